import { memoized } from "@/lib/memoized";
import { plural } from "@/lib/words";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { fightOf, isPresent } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { addToCounter, setCounter } from "@/lib/rules/engine/state";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { monsterOf, profileOf, profileOfSheet } from "../profile";
import type { Attack, Trait } from "../attack-schema";

export type Usable = Attack | Trait;

const counterOf = (word: string): ((usable: Usable) => string) =>
  memoized(({ name }) => `${word} ${name.toLowerCase()}`);
const used = counterOf("used");
const readyIn = counterOf("ready");
const groupSize = counterOf("group");

export function isNasty(who: Combatant): boolean {
  return who.counters.nastier === 1;
}

/** Without the nastier specials, until the referee switches them on. */
export function inPlay<T extends { nastier: boolean }>(who: Combatant, all: T[]): T[] {
  for (const { nastier } of all) if (nastier && !isNasty(who)) return all.filter((each) => !each.nastier);
  return all;
}

export function usablesOf(scene: ReadContext, who: Combatant): Usable[] {
  const { attacks, traits } = profileOf(scene, who);
  return traits.length === 0 ? attacks : [...attacks, ...traits];
}

export function usesLeft(scene: ReadContext, who: Combatant, usable: Usable): number {
  switch (usable.usage) {
    case "at-will":
    case "triggered":
      return Infinity;
    case "cooldown":
      return Number((who.counters[readyIn(usable)] ?? 0) <= (scene.table.fight?.round ?? 0));
    case "group": {
      const counters = scene.table.fight?.counters ?? {};
      const size = counters[groupSize(usable)] ?? countGroup(scene, usable);
      return Math.ceil(size / usable.uses) - (counters[used(usable)] ?? 0);
    }
    default:
      return usable.uses - (who.counters[used(usable)] ?? 0);
  }
}

export function dailiesUsed({ sheet, counters }: Character): number {
  const { attacks, traits } = profileOfSheet(sheet);
  let count = 0;
  for (const usables of [attacks, traits])
    for (const usable of usables) if (usable.usage === "daily") count += counters[used(usable)] ?? 0;
  return count;
}
export function spendUse(play: CommandContext, who: Combatant, usable: Usable): void {
  const left = usesLeft(play, who, usable);
  if (left === Infinity) return;
  if (left < 1) return advise(play, who, `${usable.name} had no use left`);
  const { fight } = play.table;
  if (usable.usage === "cooldown") setCounter(who.counters, readyIn(usable), fight ? fight.round + usable.uses + 1 : 0);
  else addToCounter(usable.usage === "group" && fight ? fight.counters : who.counters, used(usable));
}

export function regainUse(play: CommandContext, who: Combatant, usable: Usable): void {
  const counters = usable.usage === "group" ? fightOf(play).counters : who.counters;
  setCounter(counters, used(usable), Math.max(0, (counters[used(usable)] ?? 0) - 1));
  setCounter(who.counters, readyIn(usable), 0);
}

export function refresh(scene: ReadContext, who: Combatant, usages: Usable["usage"][]): void {
  for (const usable of usablesOf(scene, who).filter(({ usage }) => usages.includes(usage))) {
    setCounter(who.counters, used(usable), 0);
    setCounter(who.counters, readyIn(usable), 0);
  }
}

export function rollRecharges(play: CommandContext, who: Combatant): void {
  for (const usable of usablesOf(play, who)) {
    if (usable.usage !== "recharge" || !who.counters[used(usable)]) continue;
    const { passed, roll } = makeCheck(play, who, {
      label: `recharge of ${usable.name}`,
      dice: "d20",
      modifiers: [],
      needs: usable.recharge,
    });
    if (passed) setCounter(who.counters, used(usable), 0);
    const tell = who.kind === "character" ? seen : secret;
    play.emit?.(
      tell(play, passed ? "recharged" : "not-recharged", who, { facts: { power: usable.name }, rolls: [roll] }),
    );
  }
}

/** A group's uses are fixed by its size when the battle starts, so losses do not take any away. */
export function countGroups(play: CommandContext, creatures = fightOf(play).creatures): void {
  const { counters } = fightOf(play);
  for (const creature of creatures)
    for (const usable of usablesOf(play, creature)) {
      if (usable.usage === "group" && !counters[groupSize(usable)])
        setCounter(counters, groupSize(usable), countGroup(play, usable));
    }
}

function countGroup(scene: ReadContext, usable: Usable): number {
  const members = (scene.table.fight?.creatures ?? []).filter(
    (creature) =>
      isPresent(scene, creature) &&
      !monsterOf(scene, creature).mook &&
      usablesOf(scene, creature).some((own) => own.usage === "group" && used(own) === used(usable)),
  );
  return members.length;
}

export function describeUses(scene: ReadContext, who: Combatant, usable: Usable): string {
  const left = Math.max(0, usesLeft(scene, who, usable));
  const count = usable.uses > 1 ? `${left} of ${usable.uses}` : left ? "once" : "used";
  switch (usable.usage) {
    case "at-will":
      return "";
    case "triggered":
      return "only when triggered";
    case "battle":
      return `${count} this battle`;
    case "daily":
      return `daily · ${count === "once" ? "ready" : count}`;
    case "recharge":
      return `recharge ${usable.recharge}+ · ${count === "once" ? "ready" : count}`;
    case "group":
      return `group · ${plural(left, "use")} left`;
    case "cooldown": {
      const wait = (who.counters[readyIn(usable)] ?? 0) - (scene.table.fight?.round ?? 0);
      return left ? `every ${usable.uses + 1} rounds` : `ready in ${plural(wait, "round")}`;
    }
  }
}
