import { memoized } from "@/lib/memoized";
import { partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Sheet } from "@/lib/rules/engine/state";
import { powersOf } from "../catalogue/known";
import type { ArchmageSheet } from "../characters/sheet";
import { profileOfSheet } from "../profile";
import { archmageState } from "../state";
import { countOf } from "./pools";
import { BATTLES_PER_HEAL_UP } from "../characters/rests";

// How a forecast shares a character's daily powers among the battles before a full heal-up.

/** Each daily power's key, and its uses. */
const dailiesOf = memoized((sheet: Sheet): [key: string, uses: number][] => {
  const { attacks, traits } = profileOfSheet(sheet);
  const typed = [...attacks.filter(({ power }) => !power), ...traits].filter(({ usage }) => usage === "daily");
  const known = [...powersOf(sheet as ArchmageSheet).byKey.values()].filter(
    (each) => each.usage === "daily" && !each.counter && !each.known.entry.peaceful,
  );
  const all = [...typed, ...known.map((each) => ({ name: each.name, uses: countOf(each, each.uses ?? 1) }))];
  return [...new Map(all.map(({ name, uses }) => [name.toLowerCase(), uses]))];
});

export function dailiesUsed(who: Character): number {
  return dailiesOf(who.sheet).reduce((sum, [key]) => sum + Math.max(0, archmageState.usesSpent.of(who, key)), 0);
}

export function dailiesLeft(who: Character): number {
  return Math.max(0, dailiesOf(who.sheet).reduce((sum, [, uses]) => sum + uses, 0) - dailiesUsed(who));
}

/** By the end of each battle it can have spent that battle's share of them. Once anyone is down, it holds nothing back. */
export function maySpendDaily(scene: ReadContext, who: Character): boolean {
  const used = dailiesUsed(who);
  const share = (archmageState.battles.of(partyOf(scene)) + 1) / BATTLES_PER_HEAL_UP;
  return used < (used + dailiesLeft(who)) * share || scene.table.characters.some(({ status }) => status === "down");
}
