import { DEGREED } from "@/content/powers/conditions";
import type { Degreed, DegreedName } from "@/content/powers/conditions";
import { refuse } from "@/lib/refusal";
import { addEffect, describeEffectKind, endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { hurt, kill } from "@/lib/rules/engine/combat/hit-points";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { loseTurn, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import type { Combatant, Effect } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { powerState } from "./state";

/** Every product of the slowing factors divides a turn into a whole number of these. */
const A_TURN = 54;

type Dose = Effect & { what: { kind: "condition"; name: DegreedName; degrees: number; seconds: number } };

function isDose(effect: Effect): effect is Dose {
  return effect.what.kind === "condition" && effect.what.degrees !== undefined;
}

function doseOf(who: Combatant, name: DegreedName): Dose | undefined {
  return who.effects.filter(isDose).find(({ what }) => what.name === name);
}

export function degreesOf(who: Combatant, name: DegreedName): number {
  return doseOf(who, name)?.what.degrees ?? 0;
}

/** What poison and Stiffening take off an ability just now. */
export function abilityLoss(who: Combatant, ability: Ability): number {
  if (who.effects.length === 0) return 0;
  return who.effects.filter(isDose).reduce((sum, { what }) => {
    const { weakens }: Degreed = DEGREED[what.name];
    return sum + (weakens && what.degrees >= weakens.from ? (weakens.by[ability] ?? 0) : 0);
  }, 0);
}

export function addDegrees(play: CommandContext, who: Combatant, name: DegreedName, given: number): void {
  if (who.status === "dead") return;
  const { most, adds, seconds, modifiers, lingers }: Degreed = DEGREED[name];
  const had = doseOf(who, name);
  const before = had?.what.degrees ?? 0;
  const degrees = Math.min(most, adds ? before + given : Math.max(before, given));
  who.effects = who.effects.filter((effect) => effect !== had);
  const what = {
    kind: "condition",
    name,
    degrees,
    seconds: adds && had ? had.what.seconds : seconds,
    ...(modifiers && { modifiers }),
  } as const;
  addEffect(play, who, null, what, { kind: lingers ? "never" : "battle" });
  if (name === "stiffening" && degrees === most) turnToStone(play, who);
}

function turnToStone(play: CommandContext, who: Combatant): void {
  powerState.statue.set(who, true);
  kill(play, who, "turned to stone");
  play.emit?.(seen(play, "statue", who));
}

/** Takes one degree away, as a try at healing does. */
export function ease(play: CommandContext, who: Combatant, name: string): void {
  const dose = who.effects.filter(isDose).find(({ what }) => what.name.startsWith(name));
  loseDegree(
    play,
    who,
    dose ?? refuse(`${nameOf(play, who)} has no ${name ? `"${name}"` : "condition"} in degrees to ease.`),
  );
}

function loseDegree(play: CommandContext, who: Combatant, dose: Dose): void {
  if (dose.what.degrees === 1) return endEffects(play, who, [dose]);
  dose.what.degrees--;
  dose.what.seconds = DEGREED[dose.what.name].seconds;
  play.emit?.(seen(play, "eases", who, { facts: { effect: describeEffectKind(dose.what) } }));
}

export function letTimePass(play: CommandContext, who: Combatant, seconds: number): void {
  for (const dose of who.effects.filter(isDose)) {
    const { what } = dose;
    const { hurtsEvery }: Degreed = DEGREED[what.name];
    let harm = 0;
    for (let left = seconds; left > 0 && who.effects.includes(dose);) {
      const step = Math.min(left, what.seconds);
      if (hurtsEvery)
        harm += what.degrees * (Math.ceil(what.seconds / hurtsEvery) - Math.ceil((what.seconds - step) / hurtsEvery));
      left -= step;
      what.seconds -= step;
      if (what.seconds === 0) loseDegree(play, who, dose);
    }
    if (harm > 0) hurt(play, who, harm, { working: what.name, edged: false });
  }
}

/** Slowness is owed in parts of a turn, and a whole one is paid by losing it. */
export function payForSlowness(play: CommandContext, who: Combatant): void {
  const factor = who.effects
    .filter(isDose)
    .reduce((product, { what }) => product * ((DEGREED[what.name] as Degreed).slows ?? 1), 1);
  const lag = factor === 1 ? 0 : powerState.lag.of(who) + A_TURN - Math.round(A_TURN / factor);
  powerState.lag.set(who, lag % A_TURN);
  const why = lag >= A_TURN ? "too-slow" : who.kind === "creature" && doseOf(who, "frightened") ? "runs" : "";
  if (!why || who.status !== "up") return;
  loseTurn(play, who);
  play.emit?.(seen(play, why, who));
}

/** Those who are reeling wait until nobody else is due. */
export function nextSteady(play: CommandContext, nextUp: Schedule["nextUp"]): Entrant | undefined {
  const first = nextUp(play);
  return first !== undefined && hasCondition(first.who, "reeling") ? aheadOfReeling(play, nextUp, first) : first;
}

function aheadOfReeling(play: CommandContext, nextUp: Schedule["nextUp"], reeling: Entrant): Entrant {
  reeling.place.turn = "missed";
  const other = nextSteady(play, nextUp);
  reeling.place.turn = "due";
  return other && !hasCondition(other.who, "reeling") ? other : reeling;
}
