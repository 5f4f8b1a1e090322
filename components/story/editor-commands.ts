import type { CompletionSource } from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import type { Target } from "@/lib/story/targets";
import { linkName } from "@/lib/story/links";
import { dotted } from "@/lib/words";
import { TEMPLATES } from "@/lib/story/templates";

/** In a template that is still untouched, the first words typed replace those to read aloud. */
export function firstSelection(text: string): { anchor: number; head?: number } {
  const isTemplate = Object.values(TEMPLATES).some((template) => template.text.trim() === text.trim());
  const found = isTemplate && /(?<=\[!read-aloud\]\n> ).+/.exec(text);
  return found
    ? { anchor: found.index, head: found.index + found[0].length }
    : { anchor: text.length < 2000 ? text.length : 0 };
}

/** Enter on an empty line of a quote ends it, so that the notes that follow are not read aloud. */
export function leaveQuote(view: EditorView): boolean {
  const { head, empty } = view.state.selection.main;
  const { from, to, text } = view.state.doc.lineAt(head);
  if (!empty || text.trim() !== ">") return false;
  view.dispatch({ changes: { from, to, insert: "\n" }, selection: { anchor: from + 1 }, scrollIntoView: true });
  return true;
}

/** Puts marks around the selection, or takes them off. With nothing selected it opens them, or steps out of them. */
export function wrapSelection(view: EditorView, open: string, close = open): boolean {
  const { state } = view;
  const { from, to: end, empty } = state.selection.main;
  // A closing mark after a space would not count.
  const to = empty ? end : from + state.sliceDoc(from, end).trimEnd().length;
  const stars = (text: string): number => /^\**/.exec(text)![0].length;
  const isClosed =
    state.sliceDoc(to, to + close.length) === close && (close !== "*" || stars(state.sliceDoc(to, to + 3)) !== 2);
  const isOpened = state.sliceDoc(from - open.length, from) === open;
  if (isClosed && isOpened)
    view.dispatch({
      changes: [
        { from: from - open.length, to: from },
        { from: to, to: to + close.length },
      ],
    });
  else if (isClosed && empty) {
    const spaces = / *$/.exec(state.sliceDoc(state.doc.lineAt(to).from, to))![0];
    view.dispatch({
      changes: { from: to - spaces.length, to: to + close.length, insert: close + spaces },
      selection: { anchor: to + close.length },
    });
  } else
    view.dispatch({
      changes: [
        { from, insert: open },
        { from: to, insert: close },
      ],
      selection: { anchor: from + open.length, head: to + open.length },
    });
  view.focus();
  return true;
}

/** Starts each selected line with a mark, or takes it off if all have it. */
export function markLines(view: EditorView, mark: string): void {
  const { doc, selection } = view.state;
  const [first, last] = [doc.lineAt(selection.main.from), doc.lineAt(selection.main.to)];
  const lines = Array.from({ length: last.number - first.number + 1 }, (_, index) => doc.line(first.number + index));
  const markOf = (text: string): string => /^(?:#+ |- \[.\] |[-*] )?/.exec(text)![0];
  const insert = lines.every(({ text }) => markOf(text) === mark) ? "" : mark;
  const changes = view.state.changes(lines.map(({ from, text }) => ({ from, to: from + markOf(text).length, insert })));
  view.dispatch({ changes, selection: selection.map(changes, 1) });
  view.focus();
}

/** Puts a block on lines of its own, with its placeholder selected. A quote takes in the text that is selected. */
export function insertBlock(view: EditorView, block: string): void {
  const { doc, selection } = view.state;
  const [head, placeholder, ...more] = block.split("\n");
  const isBox = head!.startsWith("> [!") && more.length === 0;
  const takesIn = isBox && !selection.main.empty;
  const to = doc.lineAt(selection.main.to).to;
  const from = takesIn ? doc.lineAt(selection.main.from).from : to;
  const text = takesIn ? `${head}\n${doc.sliceString(from, to).replace(/^/gm, "> ")}` : block;
  const before = from === 0 ? "" : "\n\n".slice(/\n*$/.exec(doc.sliceString(Math.max(0, from - 2), from))![0].length);
  const end = from + before.length + text.length;
  const chosen = isBox && !takesIn ? { anchor: end - placeholder!.length + 2, head: end } : { anchor: end + 2 };
  view.dispatch({ changes: { from, to, insert: `${before}${text}\n\n` }, selection: chosen, scrollIntoView: true });
  view.focus();
}

/** Offers every name after `[[`, and only pictures after `![[`. */
export function linkCompletions(targets: () => Target[]): CompletionSource {
  return (context) => {
    const typed = context.matchBefore(/!?\[\[[^[\]|#]*/);
    if (!typed) return null;
    const wantsPicture = typed.text.startsWith("!");
    const all = targets().filter(({ kind }) => (kind === "picture") === wantsPicture);
    const pages = new Set(all.flatMap(({ kind, name }) => (kind === "page" ? name : [])));
    const options = all
      .filter(({ kind, name }) => kind !== "table" || !pages.has(name))
      .map(({ name, kind, folders = [] }) => ({
        label: name,
        detail: dotted(kind, folders.at(-1)),
        boost: kind === "creature" ? -20 : 0,
        apply(view: EditorView, _: unknown, from: number, to: number): void {
          const isShared = all.filter((other) => other.kind === kind && other.name === name).length > 1;
          const insert = `${[...(isShared ? folders : []), name].map(linkName).join("/")}]]`;
          view.dispatch({
            changes: { from, to: to + (view.state.sliceDoc(to, to + 2) === "]]" ? 2 : 0), insert },
            selection: { anchor: from + insert.length },
          });
        },
      }));
    return { from: typed.from + (wantsPicture ? 3 : 2), options, validFor: /^[^[\]|#]*$/ };
  };
}
