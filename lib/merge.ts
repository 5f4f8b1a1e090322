import { diffArrays } from "diff";
import { isAlike, isFields, isSame, keysOfBoth, merged } from "./json";
import { Refusal } from "./refusal";
import { fieldInWords, listed } from "./words";

/** One thing that two people changed in different ways. A side is undefined where that person removed it. */
export interface Clash {
  path: string;
  base: unknown;
  mine: unknown;
  theirs: unknown;
}

/** Gives the value to keep, or undefined to keep none. */
export type Settle = (clash: Clash) => unknown;

/** Lists that differ by more than this many items are not lined up, which would take quadratic time. */
const MOST_EDITS = 500;

/**
 * Applies a form's changed fields to what is stored. With `base`, which is what those fields held when the form was
 * opened, other people's changes since then are kept too. A clash is refused, and the refusal carries what is stored.
 */
export function withEdit<Value extends object>(stored: Value, changes: unknown, base?: object): Value {
  if (!base) return merged(stored, changes) as Value;
  const clashes: string[] = [];
  const value = mergeEdits(
    merged(stored, base),
    merged(stored, changes),
    stored,
    ({ path }) => void clashes.push(path),
  );
  if (clashes.length === 0) return value as Value;
  throw new Refusal(
    `Someone else changed the ${listed(clashes.slice(0, 3).map(fieldInWords))} meanwhile.`,
    "conflict",
    {},
    stored,
  );
}

/** A three-way merge. Objects merge by field, lists by item, and text by line. */
export function mergeEdits(base: unknown, mine: unknown, theirs: unknown, settle: Settle, path = ""): unknown {
  if (isAlike(base, mine)) return theirs;
  if (isAlike(base, theirs) || isAlike(mine, theirs)) return mine;
  const within = (key: string | number): string => (path ? `${path}.${key}` : String(key));

  if (isFields(base) && isFields(mine) && isFields(theirs)) {
    const fields = keysOfBoth(mine, theirs).map((key) => [
      key,
      mergeEdits(base[key], mine[key], theirs[key], settle, within(key)),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    const items = mergeLists(base, mine, theirs, (index, ...sides) =>
      mergeEdits(base[index], ...sides, settle, within(index)),
    );
    if (items) return items;
  }
  if (typeof base === "string" && typeof mine === "string" && typeof theirs === "string") {
    const { text, clashed } = mergeText(base, mine, theirs);
    if (!clashed) return text;
  }
  return settle({ path, base, mine, theirs });
}

/** Where both changed the same line, theirs stands above mine. */
export function bothTexts(base: string, mine: string, theirs: string): string {
  return mergeText(base, mine, theirs).text;
}

function mergeText(base: string, mine: string, theirs: string): { text: string; clashed: boolean } {
  const linesOf = (text: string): string[] => text.trim().split("\n");
  const was = linesOf(base);
  let clashed = false;
  const lines = mergeLists(was, linesOf(mine), linesOf(theirs), (index, ours, other) => {
    if (ours === was[index] || ours === other) return other;
    if (other === was[index]) return ours;
    clashed = true;
    return [other, ours].filter((line) => line !== undefined).join("\n");
  });
  return lines ? { text: lines.join("\n"), clashed } : { text: `${theirs}\n${mine}`, clashed: true };
}

/** What became of a list: each of its items as it is now, and the new ones that stand before each and at the end. */
interface Fate {
  items: unknown[];
  added: unknown[][];
}

function mergeLists(
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  mergeItem: (index: number, mine: unknown, theirs: unknown) => unknown,
): unknown[] | undefined {
  const [ours, others] = [fateOf(base, mine), fateOf(base, theirs)];
  if (!ours || !others) return undefined;
  return ours.added.flatMap((added, index) => {
    const theirNew = others.added[index]!;
    // Two people who each add a rope have added two ropes. Two who tick one box have ticked it once.
    const myNew = added.filter((item) => isFields(item) || item === "" || !theirNew.includes(item));
    const item = index < base.length ? mergeItem(index, ours.items[index], others.items[index]) : undefined;
    return [...theirNew, ...myNew, ...(item === undefined ? [] : [item])];
  });
}

function fateOf(base: unknown[], list: unknown[]): Fate | undefined {
  const parts = diffArrays(base, list, { comparator: isSame, maxEditLength: MOST_EDITS });
  if (!parts) return undefined;
  const fate: Fate = { items: [], added: Array.from({ length: base.length + 1 }, () => []) };
  let at = 0;
  // The items just before `at` that are gone, unless one of the new ones turns out to be an edit of it.
  let gone: number[] = [];
  for (const { added, removed, value } of parts) {
    if (!added && !removed) gone = [];
    for (const [place, item] of value.entries()) {
      if (removed) gone.push(at++);
      else if (!added) fate.items[at++] = item;
      else {
        const edited = likeliestOriginal(base, gone, item, value.slice(place + 1));
        if (edited === undefined) fate.added[gone[0] ?? at]!.push(item);
        else [fate.items[edited], gone] = [item, gone.filter((index) => index > edited)];
      }
    }
  }
  return fate;
}

/** The one of `gone` that this item is most like, unless a later item is more like that one. */
function likeliestOriginal(base: unknown[], gone: number[], item: unknown, later: unknown[]): number | undefined {
  const [best] = gone.toSorted((a, b) => likeness(base[b], item) - likeness(base[a], item));
  if (best === undefined) return undefined;
  const score = likeness(base[best], item);
  return score > 0 && later.every((other) => likeness(base[best], other) <= score) ? best : undefined;
}

/** 0 for two different things. Items that name different creatures are never one item edited. */
function likeness(a: unknown, b: unknown): number {
  if (typeof a === "string" && typeof b === "string") {
    const words = new Set(a.split(" "));
    return 1 + b.split(" ").filter((word) => words.has(word)).length;
  }
  if (!isFields(a) || !isFields(b) || a.id !== b.id || a.creature !== b.creature) return 0;
  const keys = keysOfBoth(a, b);
  return 1 + keys.filter((key) => isSame(a[key], b[key])).length + (a.name === b.name ? keys.length : 0);
}
