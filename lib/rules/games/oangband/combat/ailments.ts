import { capitalised } from "@/lib/words";
import { TURNS_A_MINUTE } from "@/lib/rules/modules/traps-and-devices/devices";
import { chance, die, pick, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import type { Ailment } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { addEffect, endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { freshBody } from "@/lib/rules/engine/state";
import type { Combatant } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { hasNoKeys } from "../../../engine/declared-state";
import { hasFlag, percentCheck, saveOf, statOf, TRAINED_BY } from "../numbers";
import { oangbandState } from "../state";
import { resistsAlways } from "./resistance";
import { amend, hasSpecialty, isProtected, sheetOf, statName } from "../characters/sheet";
import type { Launcher, Weapon } from "../characters/sheet";

const { ceil, floor, min } = Math;

export const COUNTERS = ["poison", "cuts", "stun"] as const;

const MOST_TURNS = 200;

/** Sets a condition's turns, or adds to them. Between fights they are counted in minutes. */
export function prolong(play: CommandContext, who: Combatant, name: string, turns: number, most = Infinity): void {
  const running = who.effects.filter(
    ({ what, ends }) => what.kind === "condition" && what.name === name && ends.kind === "turns",
  );
  const rounds = min(most, turns + Math.max(0, ...running.map(({ ends }) => (ends.kind === "turns" ? ends.left : 0))));
  if (who.status === "dead" || rounds < 1) return;
  addEffect(
    play,
    who,
    null,
    { kind: "condition", name },
    play.table.fight?.started
      ? { kind: "rounds", rounds }
      : { kind: "minutes", minutes: ceil(rounds / TURNS_A_MINUTE) },
  );
}

/** A monster that is stunned or confused already gets only half as much more. */
export function daze(play: CommandContext, who: Combatant, name: "stunned" | "confused", turns: number): void {
  const immune =
    name === "stunned"
      ? hasFlag(play, who, "brth_sound", "brth_force", "no_stun")
      : hasFlag(play, who, "no_conf", "brth_confu", "brth_chaos");
  if (!immune) prolong(play, who, name, hasCondition(who, name) ? floor(turns / 2) : turns, MOST_TURNS);
}

export function frighten(play: CommandContext, who: Combatant, turns: number): void {
  prolong(play, who, "afraid", turns, MOST_TURNS);
}

export function wound(play: CommandContext, who: Combatant, counter: (typeof COUNTERS)[number], amount: number): void {
  if (amount <= 0 || who.status === "dead") return;
  const now = oangbandState[counter].add(who, amount);
  play.emit?.(seen(play, "ails", who, { facts: { counter }, numbers: { amount, now } }));
}

export function poison(play: CommandContext, who: Combatant, dose: number): void {
  const [lasting, passing] = [resistsAlways(who, "poison"), hasCondition(who, "resisting poison")];
  if ((lasting && passing) || hasFlag(play, who, "im_pois")) return;
  const felt = lasting || passing ? floor(dose / (passing && hasSpecialty(who, "enhance magic") ? 18 : 3)) : dose;
  const over = oangbandState.poison.of(who) ? 3 : 2;
  wound(play, who, "poison", (over === 2 ? 4 : 0) + floor(felt / over) + die(play, ceil(felt / over), "poison"));
}

export function drain(play: CommandContext, who: Combatant, ability: Ability, times: number): void {
  if (who.kind === "creature" || who.status === "dead") return;
  const trained = TRAINED_BY[ability];
  if (
    isProtected(who, `sustain ${ability}`) ||
    (trained && hasSpecialty(who, trained) && chance(play, 1, 2, "a partial sustain"))
  )
    return tell(play, who, `keeps their ${capitalised(ability)}`);
  oangbandState.drains.add(who, ability, times);
  tell(play, who, `has ${capitalised(ability)} drained to ${statName(statOf(who, ability))}`);
}

const SLOTS = ["weapon", "bow", "body armour", "cloak", "shield", "helmet", "gloves", "boots"];

/** Only the weapon and the bow have plusses of their own on the sheet. */
export function disenchant(play: CommandContext, who: Combatant): void {
  if (who.kind === "creature" || resistsAlways(who, "disenchantment") || sheetOf(who).shape !== "normal") return;
  const slot = pick(play, SLOTS, "what is disenchanted");
  const { weapons, launchers } = sheetOf(who);
  const lower = (plus: number): number =>
    plus <= 0 ? plus : plus - 1 - Number(plus >= 7 && chance(play, 1, 5, "a second point"));
  const first = <Item extends Weapon | Launcher>(items: Item[]): Item[] =>
    items.map((item, index) =>
      index > 0 ? item : { ...item, toHit: lower(item.toHit), deadliness: lower(item.deadliness) },
    );
  if (slot === "weapon") amend(who, { weapons: first(weapons) });
  if (slot === "bow") amend(who, { launchers: first(launchers) });
  tell(
    play,
    who,
    `has their ${slot} disenchanted${slot === "weapon" || slot === "bow" ? "" : ": each plus that it has falls by 1"}`,
  );
}

export function cure(play: CommandContext, who: Combatant, ailment: Ailment): void {
  const counter = COUNTERS.find((each) => each === ailment);
  const isDrained = ailment === "drained stats" && !hasNoKeys(oangbandState.drains.all(who));
  if (isDrained || (counter && oangbandState[counter].of(who) > 0)) tell(play, who, `is cured of ${ailment}`);
  if (isDrained) oangbandState.drains.clear(who);
  if (counter) oangbandState[counter].set(who, 0);
  endCondition(play, who, ailment === "stun" ? "stunned" : ailment);
}

export function saves(play: CommandContext, who: Combatant, sides = 100): boolean {
  const { passed, roll } = makeCheck(play, who, percentCheck("saving throw", saveOf(play, who), sides));
  play.emit?.(seen(play, passed ? "save-made" : "save-failed", who, { rolls: [roll] }));
  return passed;
}

export function isProofAgainst(scene: ReadContext, who: Combatant, name: string): boolean {
  if (name === "paralysed") return isProtected(who, "free action") || hasFlag(scene, who, "no_sleep");
  if (name === "afraid") return resistsAlways(who, "fear") || hasFlag(scene, who, "no_fear");
  return name === "blind"
    ? resistsAlways(who, "blindness")
    : name === "confused" && (resistsAlways(who, "confusion") || hasFlag(scene, who, "no_conf"));
}

export function rest(who: Combatant): void {
  const drains = Object.entries(oangbandState.drains.all(who));
  Object.assign(who, freshBody(who.maxHp));
  for (const [ability, times] of drains) oangbandState.drains.set(who, ability, times);
}
