"use client";

import { acceptCompletion, autocompletion, startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";
import { MenuButton } from "../ui/menu";
import { SNIPPETS } from "@/lib/story/templates";
import { firstSelection, insertBlock, leaveQuote, linkCompletions, markLines, wrapSelection } from "./editor-commands";
import { usePage } from "./page-context";
import { useUpload, PictureButton } from "./uploading";
import { Button } from "../ui/button";
import { releaseKeys } from "../ui/type-ahead";

const COLOURS = HighlightStyle.define([
  { tag: tags.heading, fontWeight: "600", fontSize: "1.15em" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.link, color: "var(--color-hero)" },
  { tag: tags.monospace, color: "var(--color-gold)" },
  { tag: tags.processingInstruction, color: "var(--color-muted)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-sans)", lineHeight: "1.55" },
  ".cm-content": { padding: "0.75rem 0.5rem", caretColor: "var(--color-ink)" },
  ".cm-placeholder": { color: "var(--color-muted)" },
  ".cm-tooltip": {
    background: "var(--color-panel)",
    border: "1px solid var(--color-line)",
    borderRadius: "0.5rem",
    overflow: "hidden",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-sans)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3rem 0.6rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--color-raised)", color: "var(--color-gold)" },
  ".cm-completionDetail": { color: "var(--color-muted)", fontSize: "0.8em", fontStyle: "normal" },
});

const INSERTS = Object.keys(SNIPPETS).map((name) => ({ id: name, name }));

interface Props {
  text: string;
  onChange: (text: string) => void;
  /** Esc, when no list of completions is open. */
  onLeave: () => void;
  /** For a picture that arrives after the editor has closed. */
  onAppend: (text: string) => void;
}

export default function MarkdownEditor({ text, onChange, onLeave, onAppend }: Props): ReactNode {
  const { story } = usePage();
  const upload = useUpload();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const addPicture = (file: File): void =>
    upload(file, null, (name) =>
      editor.current ? insertBlock(editor.current, `![[${name}]]`) : onAppend(`![[${name}]]`),
    );

  const changed = useEffectEvent(onChange);
  const left = useEffectEvent(onLeave);
  const targets = useEffectEvent(() => story.targets.all);
  const firstText = useEffectEvent(() => text);
  const tookFiles = useEffectEvent((data: DataTransfer | null): boolean => {
    // Word puts a picture of copied text beside the text.
    const files = data?.getData("text/plain") && data.types.includes("text/html") ? [] : [...(data?.files ?? [])];
    files.forEach(addPicture);
    return files.length > 0;
  });

  useLayoutEffect(() => {
    const doc = firstText();
    const view = (editor.current = new EditorView({
      parent: host.current!,
      doc,
      selection: firstSelection(doc),
      extensions: [
        history(),
        Prec.high(keymap.of([{ key: "Enter", run: leaveQuote }])),
        markdown({ base: markdownLanguage, completeHTMLTags: false }),
        syntaxHighlighting(COLOURS),
        autocompletion({
          override: [linkCompletions(() => targets())],
          icons: false,
          interactionDelay: 0,
          activateOnTypingDelay: 0,
        }),
        keymap.of([
          { key: "Mod-b", run: (own) => wrapSelection(own, "**") },
          { key: "Mod-i", run: (own) => wrapSelection(own, "*") },
          { key: "Tab", run: acceptCompletion },
          { key: "Escape", run: () => (left(), true) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        placeholder("Write here. Type [[ to link to a page or a creature, and paste pictures straight in."),
        THEME,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": "The page’s text",
          spellcheck: "true",
          autocapitalize: "sentences",
        }),
        EditorView.domEventHandlers({
          paste: ({ clipboardData }) => tookFiles(clipboardData),
          drop: ({ dataTransfer }) => tookFiles(dataTransfer),
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
            changed(state.doc.toString());
        }),
      ],
    }));
    view.focus();

    return () => ((editor.current = null), view.destroy());
  }, []);

  // Someone else's change replaces only what differs, so that the cursor stays where it is.
  useLayoutEffect(() => {
    const view = editor.current!;
    const shown = view.state.doc.toString();
    if (shown.trim() === text.trim()) return;
    let [start, end] = [0, 0];
    while (start < shown.length && shown[start] === text[start]) start++;
    while (end < Math.min(shown.length, text.length) - start && shown.at(-1 - end) === text.at(-1 - end)) end++;
    const changes = { from: start, to: shown.length - end, insert: text.slice(start, text.length - end) };
    view.dispatch({ changes, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
  }, [text]);

  // This comes last, or the step above would take it for a difference to remove.
  useLayoutEffect(() => {
    const view = editor.current!;
    const typed = releaseKeys();
    if (typed) view.dispatch(view.state.replaceSelection(typed));
  }, []);

  const tools: [string, (view: EditorView) => unknown][] = [
    ["Bold", (view) => wrapSelection(view, "**")],
    ["Italic", (view) => wrapSelection(view, "*")],
    ["Heading", (view) => markLines(view, "## ")],
    ["List", (view) => markLines(view, "- ")],
    ["Tick box", (view) => markLines(view, "- [ ] ")],
    ["Link", (view) => (wrapSelection(view, "[[", "]]"), startCompletion(view))],
  ];
  return (
    <div className="flex min-h-72 min-w-0 flex-col rounded-xl border border-line bg-page focus-within:border-muted">
      <div role="toolbar" aria-label="Formatting" className="flex flex-wrap gap-0.5 border-b border-line p-1">
        {tools.map(([label, use]) => (
          <Button
            key={label}
            size="small"
            look="quiet"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => use(editor.current!)}
          >
            {label}
          </Button>
        ))}
        <PictureButton size="small" look="quiet" onFile={addPicture}>
          Picture
        </PictureButton>
        <MenuButton
          look="quiet"
          items={INSERTS}
          finalFocus={() => editor.current!.contentDOM}
          onChoose={(name) => insertBlock(editor.current!, SNIPPETS[name]!)}
        >
          Insert ▾
        </MenuButton>
      </div>
      <div ref={host} className="min-h-0 flex-1 pointer-coarse:text-base" />
    </div>
  );
}
