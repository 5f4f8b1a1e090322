import { isFields, isSame, merged } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { fieldInWords, listed } from "@/lib/words";
import { seen } from "../events";
import type { CommandContext, ReadContext } from "../context";
import type { Character, Sheet } from "../state";
import { withEdit } from "@/lib/merge";

const MOST_NAMED = 8;

export interface SheetPatch {
  /** The fields that changed. */
  sheet: object;
  /** What they held. The change is refused if any has moved on. */
  was?: object | undefined;
  /** What they held. The change is merged with whatever has happened to them since. */
  base?: object | undefined;
}

export function patchedSheet({ rules }: ReadContext, who: Character, { sheet, was = {}, base }: SheetPatch): Sheet {
  const moved = Object.keys(was).filter((key) => {
    const now = { [key]: fieldOf(who.sheet, key) };
    return !isSame(now, merged(now, { [key]: fieldOf(was, key) }));
  });

  if (moved.length > 0)
    refuse(
      `${who.name}'s ${listed(moved.slice(0, MOST_NAMED).map((key) => fieldInWords(key.slice(0, 40))))} changed meanwhile. Open the sheet again.`,
      "conflict",
    );
  const edited = withEdit({ sheet: who.sheet }, { sheet }, base && { sheet: base });
  return checked(rules.stats.sheet, edited.sheet, ["sheet"]);
}

/** Such as "level 2 → 3, gear". */
export function describeChanges({ rules: { stats } }: ReadContext, before: Sheet, after: Sheet): string {
  return describeFields(stats.withNames?.(before) ?? before, stats.withNames?.(after) ?? after);
}

function describeFields(before: object, after: object): string {
  const changes = Object.entries(after).flatMap(([key, now]) => {
    const was = fieldOf(before, key);
    if (isSame(was, now)) return [];
    if (isFields(now)) return describeFields(isFields(was) ? was : {}, now);
    if (Array.isArray(now)) return describeList(fieldInWords(key), Array.isArray(was) ? was : [], now);
    if (was === undefined && !now) return [];
    return String(was).length + String(now).length > 40
      ? fieldInWords(key)
      : `${fieldInWords(key)} ${shown(was)} → ${shown(now)}`;
  });
  return changes.join(", ");
}

function describeList(key: string, before: unknown[], after: unknown[]): string {
  const missing = (from: unknown[], among: unknown[]): string[] =>
    from
      .filter((item) => !among.some((other) => isSame(item, other)))
      .map((item) => String(isFields(item) ? (item.name ?? Object.values(item)[0]) : item));
  const [gained, lost] = [missing(after, before), missing(before, after)];
  const items = [
    ...gained.map((name) => (lost.includes(name) ? name : `+ ${name}`)),
    ...lost.filter((name) => !gained.includes(name)).map((name) => `− ${name}`),
  ];
  return items.length > 0 ? `${key} (${items.join(", ")})` : key;
}

export function changePurse(play: CommandContext, who: Character, amount: number): void {
  setCoins(play, who, who.sheet.coins + amount);
  const facts = { change: amount < 0 ? "loses" : "gains", amount: Math.abs(amount), coins: who.sheet.coins };
  play.emit?.(seen(play, "purse", who, { facts }));
}

export function setCoins(scene: ReadContext, who: Character, coins: number): void {
  if (coins < 0) refuse(`${who.name} has only ${who.sheet.coins} gp.`);
  who.sheet = patchedSheet(scene, who, { sheet: { coins } });
}

function fieldOf(fields: object, key: string): unknown {
  return (fields as Record<string, unknown>)[key];
}

function shown(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null || value === undefined || value === "" ? "none" : String(value);
}
