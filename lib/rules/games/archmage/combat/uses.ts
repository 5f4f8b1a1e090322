import { memoized } from "@/lib/memoized";
import { refuse } from "@/lib/refusal";
import { folded, listed, plural } from "@/lib/words";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { fightOf, isPresent, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck, rollCount } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Effect, Sheet } from "@/lib/rules/engine/state";
import { heldAttack } from "../powers/occasion";
import type { Held } from "../powers/occasion";
import { describePowerUses, powerUsesLeft, spendPowerUse } from "../powers/power-uses";
import { monsterOf, profileOf, profileOfSheet } from "../profile";
import type { Profile } from "../profile";
import type { Attack, Trait } from "../attack-schema";
import { archmageState } from "../state";
import { isSame } from "@/lib/json";
import { inOrder } from "@/lib/rules/engine/turns/lineup";

export type Usable = Attack | Trait;

const { usesSpent, usesRolled, readyInRound, groupUsesSpent, groupSize } = archmageState;

const keyOf = memoized(({ name }: Usable) => name.toLowerCase());

export function isNasty(who: Combatant): boolean {
  return archmageState.nastier.of(who);
}

/** Without the nastier specials, until the referee switches them on. */
export function inPlay<T extends { nastier: boolean }>(who: Combatant, all: T[]): T[] {
  for (const { nastier } of all) if (nastier && !isNasty(who)) return all.filter((each) => !each.nastier);
  return all;
}

/** Those that were typed in. `powers/power-uses.ts` counts the catalogue's. */
export function usablesOf(scene: ReadContext, who: Combatant): Usable[] {
  const profile = profileOf(scene, who);
  const attacks = who.kind === "character" ? typedAttacks(profile) : profile.attacks;
  return profile.traits.length === 0 ? attacks : [...attacks, ...profile.traits];
}

export const typedAttacks = memoized(({ attacks }: Profile): Attack[] => attacks.filter(({ power }) => !power));

function heldAs(scene: ReadContext, who: Combatant, usable: Usable): Held | undefined {
  return who.kind === "character" && "power" in usable ? heldAttack(scene, who, usable) : undefined;
}

export function usesLeft(scene: ReadContext, who: Combatant, usable: Usable): number {
  const held = heldAs(scene, who, usable);
  if (held) return powerUsesLeft(scene, held);
  if (isAwaitingSave(scene, who, usable)) return 0;
  if (isResting(scene, who, usable)) return 0;
  switch (usable.usage) {
    case "at-will":
    case "triggered":
      return Infinity;
    case "round":
    case "cooldown":
      return Number(readyInRound.of(who, keyOf(usable)) <= (scene.table.fight?.round ?? 0));
    case "group": {
      const { fight } = scene.table;
      const size = groupSize.of(fight, keyOf(usable)) || countGroup(scene, usable);
      return Math.ceil(size / usable.uses) - groupUsesSpent.of(fight, keyOf(usable));
    }
    default:
      return (usesRolled.of(who, keyOf(usable)) || usable.uses) - usesSpent.of(who, keyOf(usable));
  }
}

function isResting({ table }: ReadContext, who: Combatant, usable: Usable): boolean {
  return Boolean(usable.rests || usable.onceARound) && readyInRound.of(who, keyOf(usable)) > (table.fight?.round ?? 0);
}

function isAwaitingSave(scene: ReadContext, who: Combatant, usable: Usable): boolean {
  const isIts = ({ ends }: Effect): boolean =>
    ends.kind === "save" && ends.from?.who === who.id && ends.from.attack === usable.name;
  return (
    "untilSaved" in usable &&
    usable.untilSaved === true &&
    scene.table.fight !== null &&
    inOrder(scene).some(({ effects }) => effects.some(isIts))
  );
}

export function spendUse(play: CommandContext, who: Combatant, usable: Usable): void {
  const held = heldAs(play, who, usable);
  if (held) return spendPowerUse(play, held);
  const left = usesLeft(play, who, usable);
  if (left < 1) return advise(play, who, `${usable.name} had no use left`);
  const { fight } = play.table;
  if ((usable.rests || usable.onceARound) && fight)
    readyInRound.set(who, keyOf(usable), fight.round + (usable.rests ? 2 : 1));
  if (left === Infinity) return;
  if (usable.usesRolled && !usesRolled.of(who, keyOf(usable)))
    usesRolled.set(
      who,
      keyOf(usable),
      Math.max(1, rollCount(play, who, usable.usesRolled, `uses of ${usable.name}`).total),
    );
  if (usable.usage === "cooldown") readyInRound.set(who, keyOf(usable), fight ? fight.round + usable.uses + 1 : 0);
  else if (usable.usage === "round") readyInRound.set(who, keyOf(usable), fight ? fight.round + 1 : 0);
  else if (usable.usage === "group" && fight) groupUsesSpent.add(fight, keyOf(usable));
  else usesSpent.add(who, keyOf(usable));
}

export function regainUse(play: CommandContext, who: Combatant, usable: Usable): void {
  const key = keyOf(usable);
  if (usable.usage !== "group") usesSpent.set(who, key, Math.max(0, usesSpent.of(who, key) - 1));
  else if (groupUsesSpent.of(fightOf(play), key) > 0) groupUsesSpent.add(fightOf(play), key, -1);
  readyInRound.set(who, keyOf(usable), 0);
}

export function refresh(scene: ReadContext, who: Combatant, usages: Usable["usage"][]): void {
  for (const usable of usablesOf(scene, who).filter(({ usage }) => usages.includes(usage))) {
    usesRolled.set(who, keyOf(usable), 0);
    usesSpent.set(who, keyOf(usable), 0);
    readyInRound.set(who, keyOf(usable), 0);
  }
}

export function rollRecharges(play: CommandContext, who: Combatant): void {
  for (const usable of usablesOf(play, who)) {
    if (usable.usage !== "recharge" || !usesSpent.of(who, keyOf(usable))) continue;
    const { passed, roll } = makeCheck(play, who, {
      label: `recharge of ${usable.name}`,
      dice: "d20",
      modifiers: [],
      needs: usable.recharge,
    });
    if (passed) usesSpent.set(who, keyOf(usable), 0);
    const tell = who.kind === "character" ? seen : secret;
    play.emit?.(
      tell(play, passed ? "recharged" : "not-recharged", who, { facts: { power: usable.name }, rolls: [roll] }),
    );
  }
}

/** A group's uses are fixed by its size when the battle starts, so losses do not take any away. */
export function countGroups(play: CommandContext, creatures = fightOf(play).creatures): void {
  const fight = fightOf(play);
  for (const creature of creatures)
    for (const usable of usablesOf(play, creature)) {
      if (usable.usage === "group" && !groupSize.of(fight, keyOf(usable)))
        groupSize.set(fight, keyOf(usable), countGroup(play, usable));
    }
}

function countGroup(scene: ReadContext, usable: Usable): number {
  const members = (scene.table.fight?.creatures ?? []).filter(
    (creature) =>
      isPresent(scene, creature) &&
      !monsterOf(scene, creature).mook &&
      usablesOf(scene, creature).some((own) => own.usage === "group" && keyOf(own) === keyOf(usable)),
  );
  return members.length;
}

export function describeUses(scene: ReadContext, who: Combatant, usable: Usable): string {
  const held = heldAs(scene, who, usable);
  if (held) return describePowerUses(scene, held);
  const left = Math.max(0, usesLeft(scene, who, usable));
  if (isAwaitingSave(scene, who, usable)) return "not until its target saves";
  const uses = usesRolled.of(who, keyOf(usable)) || usable.uses;
  const count = uses > 1 ? `${left} of ${uses}` : left ? "once" : "used";
  if (isResting(scene, who, usable)) return usable.rests ? "not two rounds running" : "used this round";
  if (usable.usesRolled && !usesRolled.of(who, keyOf(usable))) return `${usable.usesRolled} times this battle`;
  switch (usable.usage) {
    case "at-will":
      return "";
    case "triggered":
      return "only when triggered";
    case "battle":
      return `${count} this battle`;
    case "round":
      return left ? "once a round" : "used this round";
    case "daily":
      return `daily · ${count === "once" ? "ready" : count}`;
    case "recharge":
      return `recharge ${usable.recharge}+ · ${count === "once" ? "ready" : count}`;
    case "group":
      return `group · ${plural(left, "use")} left`;
    case "cooldown": {
      const wait = readyInRound.of(who, keyOf(usable)) - (scene.table.fight?.round ?? 0);
      return left ? `every ${usable.uses + 1} rounds` : `ready in ${plural(wait, "round")}`;
    }
  }
}

/**
 * Uses are kept by a power's name, so they follow it to a new one. A power is known by everything but its name, and
 * failing that, names that went are paired in order with those that came.
 */
export function followRenames(who: Character, before: Sheet): void {
  const [had, has] = [typedIn(before), typedIn(who.sheet)];
  const isAlike = (a: Usable, b: Usable): boolean => isSame({ ...a, name: "" }, { ...b, name: "" });
  for (const list of ["attacks", "traits"] as const) {
    const [went, came]: [Usable[], Usable[]] = [[...had[list]], [...has[list]]];
    const moves: [from: string, to: string][] = [];
    const pair = (fits: (old: Usable, now: Usable) => boolean): void => {
      for (const old of [...went]) {
        const index = came.findIndex((now) => fits(old, now));
        if (index >= 0) moves.push([keyOf(went.splice(went.indexOf(old), 1)[0]!), keyOf(came.splice(index, 1)[0]!)]);
      }
    };
    pair(isSame);
    pair(isAlike);
    pair((old, now) => keyOf(old) === keyOf(now));
    pair(() => true);
    for (const field of [usesSpent, readyInRound]) {
      const values = moves.map(([from]) => field.of(who, from));
      for (const [from] of moves) field.set(who, from, 0);
      moves.forEach(([, to], index) => field.set(who, to, values[index]!));
    }
  }
}

function typedIn(sheet: Sheet): Pick<Profile, "attacks" | "traits"> {
  const profile = profileOfSheet(sheet);
  return { attacks: typedAttacks(profile), traits: profile.traits };
}

export function usableNamed(scene: ReadContext, who: Combatant, name: string): Usable {
  const all = inPlay(who, usablesOf(scene, who));
  const found =
    all.find((each) => each.name === name) ??
    all.find((each) => folded(each.name) === folded(name)) ??
    all.find((each) => name !== "" && folded(each.name).includes(folded(name)));
  if (found) return found;
  const known = listed(
    all.map((each) => each.name),
    "or",
  );
  return refuse(`${nameOf(scene, who)} has no power called "${name}".${known ? ` Try ${known}.` : ""}`);
}
