import { adventurers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { freshBody } from "@/lib/rules/engine/state";
import type { Combatant } from "@/lib/rules/engine/state";
import { die } from "@/lib/rules/modules/traps-and-devices/dice";
import { keysOf } from "@/lib/json";
import { TURNS_A_MINUTE } from "@/lib/rules/modules/traps-and-devices/devices";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { refuse } from "@/lib/refusal";
import { seen } from "@/lib/rules/engine/events";
import { describeSpan } from "@/lib/words";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { oangbandState } from "../state";
import { COUNTERS } from "../combat/ailments";
import { hurtBy } from "../combat/kills";
import { hasSpecialty, sheetOf } from "./sheet";
import type { Specialty } from "./sheet";
import { byStat, gainMana, manaOf } from "../numbers";

const { ceil, floor, min } = Math;

const MORTAL_WOUND = 1000;
/** What a round gives back, in 65,536ths of a point: so many for each point of the maximum, and a base. */
const REGENERATION = { each: 197, hp: 1442, mana: 524, whole: 65_536 };

/**
 * Poison and cuts do their damage each round, and then all three counters fall.
 * Returns how many of the rounds were spent ailing.
 */
export function sufferAilments(play: CommandContext, who: Combatant, rounds: number): number {
  const { poison, cuts, stun } = oangbandState;
  const taken = { poison: 0, cuts: 0 };
  const survives = (): boolean => who.maxHp === null || taken.poison + taken.cuts <= who.hp + who.temp;
  let round = 0;
  for (; round < rounds && poison.of(who) + cuts.of(who) + stun.of(who) > 0 && survives(); round++) {
    taken.poison += die(play, min(20, ceil(poison.of(who) / 15)), "poison");
    taken.cuts += [0, 100, 200].filter((step) => cuts.of(who) > step).length;
    for (const name of COUNTERS) {
      const now = oangbandState[name].of(who);
      if (name !== "cuts" || now <= MORTAL_WOUND) oangbandState[name].set(who, now - min(now, decayOf(who, name)));
    }
  }
  for (const cause of keysOf(taken))
    if (taken[cause] > 0 && who.status !== "dead")
      hurtBy(play, null, who, taken[cause], { type: `from ${cause}`, edged: false });
  return round;
}

function decayOf(who: Combatant, counter: (typeof COUNTERS)[number]): number {
  if (who.kind === "creature") return 1;
  const { race } = sheetOf(who);
  const usual = byStat(who, "con", "recovery") + 1 + Number(race === "hobbit" && counter !== "stun");
  return race === "maia" ? floor((3 * usual) / 2) : usual;
}

/** Between fights, with the clock already moved. Hit points return only once the ailing is over. */
export function timePasses(play: CommandContext, minutes: number): void {
  if (play.table.fight?.started) return;
  const [rounds, now] = [minutes * TURNS_A_MINUTE, partyOf(play).clock * TURNS_A_MINUTE];
  // Counting from the clock's start loses no fraction, however the time is cut up.
  const regained = (most: number, base: number, times: number, over: number): number => {
    const rate = (most * REGENERATION.each * times + base) / REGENERATION.whole;
    return floor(now * rate) - floor((now - over) * rate);
  };
  for (const who of adventurers(play)) {
    for (const passing of [oangbandState.fury, oangbandState.heightened])
      passing.set(who, Math.max(0, passing.of(who) - 10 * rounds));
    const healthy = rounds - sufferAilments(play, who, rounds);
    if (who.status === "dead") continue;
    const pace = hasCondition(who, "poisoned") ? 0.5 : 1;
    const times = (specialty: Specialty): number => pace * (hasSpecialty(who, specialty) ? 2 : 1);
    const hp = min(
      (who.maxHp ?? 0) - who.hp,
      regained(who.maxHp ?? 0, REGENERATION.hp, times("regeneration"), healthy),
    );
    if (hp > 0 && !hasCondition(who, "paralysed")) heal(play, who, hp);
    gainMana(play, who, regained(manaOf(play, who).most, REGENERATION.mana, times("meditation"), rounds));
  }
}

export function wait(play: CommandContext, minutes: number): void {
  if (play.table.fight?.started) refuse("In a fight, time goes by the round. End it first.");
  play.emit?.(seen(play, "waits", null, { facts: { span: describeSpan(minutes) } }));
  advanceClock(play, minutes);
}

/** Restores all but drained stats. Traps that were set stay set. */
export function rest(who: Combatant): void {
  const { drains, conStrained, trapsSet } = oangbandState;
  const [drained, strained, set] = [Object.entries(drains.all(who)), conStrained.of(who), trapsSet.of(who)];
  Object.assign(who, freshBody(who.maxHp));
  for (const [ability, times] of drained) drains.set(who, ability, times);
  conStrained.set(who, strained);
  trapsSet.set(who, set);
}
