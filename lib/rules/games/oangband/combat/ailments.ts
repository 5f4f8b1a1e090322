import { capitalised } from "@/lib/words";
import { TURNS_A_MINUTE } from "@/lib/rules/modules/traps-and-devices/devices";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import type { Ailment } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { addEffect, endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import { partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Effect } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import { hasFlag, HELPLESS, isKnockedOut, keepMaxHp, percentCheck, saveOf, statOf } from "../numbers";
import { TRAINED_BY } from "../characters/vitals";
import { oangbandState } from "../state";
import { resistsAlways } from "./resistance";
import { amend, hasSpecialty, isProtected, sheetOf, statName } from "../characters/sheet";
import { giveExperience } from "../characters/levels";

const { ceil, floor, min } = Math;

export const COUNTERS = ["poison", "cuts", "stun"] as const;

const MOST_TURNS = 200;
const MOST_OF_A_COUNTER = 10_000;
const SHED_BY_A_MAIA = ["afraid", "blind", "confused", "slowed", "paralysed"];

/** Sets a condition's turns, or adds to them. Between fights they are counted in minutes. */
export function prolong(play: CommandContext, who: Combatant, name: string, turns: number, most = Infinity): void {
  const roundsLeft = ({ ends }: Effect): number =>
    ends.kind === "turns" ? ends.left : ends.kind === "clock" ? (ends.at - partyOf(play).clock) * TURNS_A_MINUTE : 0;
  const running = who.effects.filter(
    (effect) => effect.what.kind === "condition" && effect.what.name === name && roundsLeft(effect) > 0,
  );
  const isBrief = who.kind === "character" && sheetOf(who).race === "maia" && SHED_BY_A_MAIA.includes(name);
  const rounds = min(most, (isBrief ? ceil(turns / 2) : turns) + Math.max(0, ...running.map(roundsLeft)));
  if (who.status === "dead" || rounds < 1) return;
  who.effects = who.effects.filter((effect) => !running.includes(effect));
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
  const now = oangbandState[counter].add(who, min(amount, MOST_OF_A_COUNTER - oangbandState[counter].of(who)));
  play.emit?.(seen(play, "ails", who, { facts: { counter }, numbers: { amount, now } }));
}

export function lessen(
  play: CommandContext,
  who: Combatant,
  counter: (typeof COUNTERS)[number],
  change: (now: number) => number,
): void {
  const was = oangbandState[counter].of(who);
  const now = Math.max(0, change(was));
  oangbandState[counter].set(who, now);
  if (now < was) tell(play, who, now > 0 ? `has ${counter} eased from ${was} to ${now}` : `is cured of ${counter}`);
}

export function poison(play: CommandContext, who: Combatant, dose: number): void {
  const [lasting, passing] = [resistsAlways(who, "poison"), hasCondition(who, "resisting poison")];
  if ((lasting && passing) || hasFlag(play, who, "im_pois")) return;
  const lessened = lasting || passing ? floor(dose / 3) : dose;
  const felt = passing && hasSpecialty(who, "enhance magic") ? ceil(lessened / 6) : lessened;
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
  if (ability === "con") keepMaxHp(play, who);
}

export function isDrained(who: Combatant, ability: Ability): boolean {
  return oangbandState.drains.of(who, ability) > 0 || (ability === "con" && oangbandState.conStrained.of(who) > 0);
}

export function cure(play: CommandContext, who: Combatant, ailment: Ailment): void {
  if (ailment === "drained stats" || ailment === "drained experience")
    return who.kind === "character" ? restore(play, who, ailment) : undefined;
  const counter = COUNTERS.find((each) => each === ailment);
  if (counter) lessen(play, who, counter, () => 0);
  endCondition(play, who, ailment === "stun" ? "stunned" : ailment === "poison" ? "poisoned" : ailment);
}

function restore(play: CommandContext, who: Character, ailment: "drained stats" | "drained experience"): void {
  const { drainedXp = 0 } = sheetOf(who);
  if (ailment === "drained experience") {
    amend(who, { drainedXp: 0 });
    return drainedXp > 0 ? giveExperience(play, who, drainedXp) : undefined;
  }
  if (!ABILITIES.some((ability) => isDrained(who, ability))) return;
  tell(play, who, `is cured of ${ailment}`);
  oangbandState.drains.clear(who);
  oangbandState.conStrained.set(who, 0);
  keepMaxHp(play, who);
}

export function saves(play: CommandContext, who: Combatant, sides = 100): boolean {
  const { passed, roll } = makeCheck(play, who, percentCheck("saving throw", saveOf(play, who), sides));
  play.emit?.(seen(play, passed ? "save-made" : "save-failed", who, { rolls: [roll] }));
  return passed;
}

export function isProofAgainst(scene: ReadContext, who: Combatant, name: string): boolean {
  if (name === "paralysed") return isProtected(who, "free action") || hasFlag(scene, who, "no_sleep");
  if (name === "hallucinating") return resistsAlways(who, "chaos");
  if (name === "afraid")
    return (
      resistsAlways(who, "fear") ||
      hasCondition(who, "heroic") ||
      hasCondition(who, "berserk") ||
      hasFlag(scene, who, "no_fear")
    );
  return name === "blind"
    ? resistsAlways(who, "blindness")
    : name === "confused" &&
        (resistsAlways(who, "confusion") ||
          hasCondition(who, "fortified") ||
          hasFlag(scene, who, "no_conf", "brth_confu", "brth_chaos"));
}

/** For casting and for devices. An attack has its own warning, which tells mooks apart. */
export function adviseIfHelpless(play: CommandContext, who: Combatant): void {
  if (isKnockedOut(who) || HELPLESS.some((condition) => hasCondition(who, condition)))
    advise(play, who, "cannot act just now");
}
