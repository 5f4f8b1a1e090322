import type { RollableTable, RowPart } from "@/lib/rules/engine/story/random-tables";
import { withoutSecrets } from "@/lib/story/blocks";
import { isPictureName, nameKey, plainWords, readLink, type WrittenLink } from "@/lib/story/links";
import type { RandomTable } from "@/lib/story/random-tables";
import { DICE, notationOf, readRoller } from "@/lib/story/rolls";
import type { Story } from "@/lib/story/story";
import { refuse } from "@/lib/refusal";
import type { WholePage } from "./context";

const LINK_OR_CODE = /(`[^`]+`|!?\[\[[^[\]]+\]\]|!?\[[^[\]]*\]\([^()]+\))/;
const COUNT = String.raw`${DICE.source}|(?<![\p{L}\d.,+-])\d{1,3}(?![\p{L}\d])`;
const COUNT_AT_END = new RegExp(String.raw`(${COUNT})\s+(?:[×x]\s+)?$`, "u");
const MOST_WORDS_IN_A_NAME = 4;

/** With `column`, only that one is read. */
export function rollable(
  story: Story<WholePage>,
  { page, table }: { page: WholePage; table: RandomTable },
  column = "",
): RollableTable {
  const only = column ? table.columns.findIndex((each) => nameKey(each) === nameKey(column)) : -1;
  if (column && only < 0 && table.columns.length > 0) refuse(`${table.name} has no column called ${column}.`);
  return {
    name: only < 0 || table.columns.length === 1 ? table.name : table.columns[only]!,
    dice: table.dice,
    rowAt(total) {
      const cells = table.rows.find(({ from, to }) => from <= total && total <= to)?.cells;
      const read = cells && (only < 0 ? cells : cells.slice(only, only + 1)).filter(Boolean);
      return (
        read?.flatMap((cell, index) => [...(index > 0 ? [{ text: " · " }] : []), ...partsOf(story, page, cell)]) ?? null
      );
    },
  };
}

function partsOf(story: Story<WholePage>, page: WholePage, cell: string): RowPart[] {
  const parts: RowPart[] = [];
  const pieces = withoutSecrets(cell).split(LINK_OR_CODE);
  const linked = (link: WrittenLink, isRoller: boolean, column = ""): RowPart => {
    const table = story.table(link, page, isRoller);
    if (table) return { table: rollable(story, table, column) };
    const found = story.find(link.target, page);
    if (found?.kind === "encounter") return { encounter: { id: found.id, name: found.name } };
    const text = isPictureName(link.target) ? "" : link.label || link.target.split("/").at(-1) || link.part;
    return found?.kind === "creature"
      ? { creature: { id: found.id, name: found.name }, count: "", called: text }
      : { text };
  };
  for (let index = 0; index < pieces.length; index += 2) {
    const marked = pieces[index + 1] ?? "";
    const roller = marked.startsWith("`") ? readRoller(marked.slice(1, -1)) : null;
    const link = /^[![]/.test(marked) ? readLink(marked) : null;
    const next: RowPart = roller
      ? "dice" in roller
        ? roller
        : linked(roller.link, true, roller.column)
      : link
        ? linked(link, false)
        : { text: plainWords(marked) };
    let words = plainWords(pieces[index]!);
    if ("count" in next) {
      const [counted = "", count = ""] = COUNT_AT_END.exec(words) ?? [];
      const before = parts.at(-1);
      words = words.slice(0, words.length - counted.length);
      next.count = notationOf(count);
      // The dice may stand in a roller of their own, just before the link.
      if (!count && !words.trim() && before && "dice" in before) {
        [next.count, words] = [before.dice, ""];
        parts.pop();
      }
    }
    parts.push(...looseParts(story, page, words, pieces.length === 1), next);
  }
  return parts;
}

/** A creature needs no link after a number, or where its name is the whole row. */
function looseParts(story: Story<WholePage>, page: WholePage, text: string, isWholeCell: boolean): RowPart[] {
  const creatureCalled = (name: string): { id: string; name: string } | undefined => {
    const found = name.trim() ? story.find(name, page, "creature") : undefined;
    return found && { id: found.id, name: found.name };
  };
  const alone = isWholeCell && creatureCalled(text.replace(/^an? |\.$/gi, ""));
  if (alone) return [{ creature: alone, count: "", called: text }];
  const pieces = text.split(new RegExp(`(${COUNT})`, "u"));
  const parts: RowPart[] = [{ text: pieces[0]! }];
  for (let index = 1; index < pieces.length; index += 2) {
    const [count, rest] = [pieces[index]!, pieces[index + 1]!];
    const words = /^ ([\p{L}'’ -]+)/u.exec(rest)?.[1]?.trim().split(" ").slice(0, MOST_WORDS_IN_A_NAME) ?? [];
    const name = words.map((_, cut) => words.slice(0, words.length - cut).join(" ")).find(creatureCalled);
    if (name)
      parts.push(
        { creature: creatureCalled(name)!, count: notationOf(count), called: name },
        { text: rest.slice(name.length + 1) },
      );
    else parts.push(count.includes("d") ? { dice: notationOf(count) } : { text: count }, { text: rest });
  }
  return parts;
}
