import type { Duration } from "@/lib/rules/engine/commands";
import { addEffect, SAVES } from "@/lib/rules/engine/combat/effects";
import { closeWith, isEngaged, popFree } from "@/lib/rules/engine/combat/engagement";
import { secret, seen } from "@/lib/rules/engine/events";
import type { Modifier, Roll } from "@/lib/rules/engine/events";
import { grantTemp, heal, hurt } from "@/lib/rules/engine/combat/hit-points";
import { setInitiative } from "@/lib/rules/engine/turns/initiative";
import { startLastGasp } from "@/lib/rules/engine/combat/last-gasp";
import { findPlace, isFighting, isMob } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { EffectKind, Combatant, Id } from "@/lib/rules/engine/state";
import { enemiesEngagedWith } from "../../../engine/combat/engagement";
import { around } from "../../../engine/turns/lineup";
import { archmageState } from "../state";
import { resists } from "./conditions";
import { describeEffects } from "../cards/describe";
import { offerFreeAttack } from "./free-attacks";
import { profileOf } from "../profile";
import { regainUse, usableNamed } from "./uses";
import type { Attack, AttackEffect, DURATIONS } from "../attack-schema";

/** Where a list of effects comes from, and how the roll behind it fell. */
export interface Cause {
  source: Combatant;
  name: string;
  /** The mook of the source that acted, and the mook of the target that was struck. */
  by: number | null;
  mook: number | null;
  target: Combatant | null;
  attack: Attack | null;
  natural: number | null;
  critical: boolean;
  followUp: (attack: string, target: Combatant) => void;
  /** Made by the first effect that shares its save. */
  link?: Id;
}

export interface Amount {
  total: number;
  rolls: Roll[];
}

export function rollAmount(
  play: CommandContext,
  source: Combatant,
  dice: string,
  label: string,
  modifiers: Modifier[] = [],
): Amount {
  const roll = rollFor(play, source, dice, label, modifiers);
  const { diceScale } = profileOf(play, source);
  const rolled = roll.dice.length > 0;
  const extra = diceScale === 1 ? 0 : sumOf(roll.modifiers);
  const total = rolled && diceScale !== 1 ? Math.round((roll.total - extra) * diceScale) + extra : roll.total;
  return { total, rolls: rolled || roll.modifiers.length > 0 ? [roll] : [] };
}

/** A crit doubles first, and resistance halves what results. */
export function damageAfter(amount: number, critical: boolean, resisted: boolean): { amount: number; working: string } {
  const doubled = Math.max(0, amount) * (critical ? 2 : 1);
  if (!resisted) return { amount: doubled, working: critical ? `${amount} doubled` : "" };
  return {
    amount: Math.floor(doubled / 2),
    working: `${amount} ${critical ? "doubled, then " : ""}halved by resistance`,
  };
}

export function applyEffects(play: CommandContext, cause: Cause, effects: AttackEffect[]): void {
  for (const effect of effects) {
    if (effect.kind === "extraAttack" && effect.subject === "other") {
      offerFreeAttack(play, cause, effect.attack);
      continue;
    }
    const subjects = isLeftToReferee(effect) ? null : subjectsOf(play, cause, effect);
    if (subjects === null) {
      leaveToReferee(play, cause, describeEffects([effect], profileOf(play, cause.source).diceScale));
      continue;
    }
    for (const who of subjects) if (who.status !== "dead") applyEffect(play, cause, effect, who);
  }
}

/** Whom "another creature" is, or whom the allies would attack, is the referee's choice. */
export function isLeftToReferee({ kind, subject }: AttackEffect): boolean {
  return kind === "note" || subject === (kind === "extraAttack" ? "allies" : "other");
}
/** What the vocabulary cannot do is shown at the moment when it matters. */
export function leaveToReferee(play: CommandContext, { source, target, name }: Cause, text: string): void {
  play.emit?.(secret(play, "text-line", source, { facts: { name, text } }));
  remind(play, source, `${source.name}: ${name}${target && target !== source ? `, on ${target.name}` : ""}`, text);
}

function subjectsOf(play: CommandContext, { source, target }: Cause, { subject }: AttackEffect): Combatant[] | null {
  if (subject === "self") return [source];
  if (subject === "engaged" || subject === "beside")
    return enemiesEngagedWith(play, source).filter((enemy) => subject === "engaged" || enemy !== target);
  if (subject === "random") {
    const others = around({ ...play, audience: "referee" }, source, "enemies").filter(
      (enemy) => enemy !== target && isFighting(play, enemy),
    );
    return others.length > 1 ? [others[play.dice(others.length, "which enemy") - 1]!] : others;
  }
  if (subject === "allies")
    return around({ ...play, audience: "referee" }, source, "allies").filter((ally) => isFighting(play, ally));
  return subject === "target" && target ? [target] : null;
}

/** `until` stands in for the effect's own duration. */
export function applyEffect(
  play: CommandContext,
  cause: Cause,
  effect: AttackEffect,
  who: Combatant,
  until?: Duration,
): void {
  const { source, attack } = cause;
  const struck = who === cause.target;
  const mook = struck ? cause.mook : who === source ? cause.by : null;
  // What was meant for one mook went with it when it fell.
  const fallen = mook !== null && isMob(who) && !who.mob.members.includes(mook);
  const resisted = (type: string): boolean =>
    struck && attack !== null && resists(profileOf(play, who), type, attack, cause.natural);
  const deal = ({ total, rolls }: Amount, type: string): void => {
    const { amount, working } = damageAfter(total, struck && cause.critical, resisted(type));
    hurt(play, who, amount, { type, working, rolls, first: mook ? [mook] : [] });
  };
  const lasting = (duration: (typeof DURATIONS)[number], shared: boolean): Duration =>
    until ?? durationOf(duration, source, who, shared ? (cause.link ??= play.newId()) : undefined);

  if (effect.kind === "damage") return deal(rollAmount(play, source, effect.amount, cause.name), effect.type);
  if (effect.kind === "halfDamage") {
    const full = rollAmount(play, source, attack?.damage || "0", cause.name);
    return deal({ ...full, total: Math.floor(full.total / 2) }, attack?.type ?? "");
  }
  if (fallen) return;

  switch (effect.kind) {
    case "ongoing": {
      const { amount } = damageAfter(
        rollAmount(play, source, effect.amount, "ongoing damage").total,
        false,
        resisted(effect.type),
      );
      return amount > 0
        ? addEffect(
            play,
            who,
            mook,
            { kind: "ongoing", amount, type: effect.type },
            lasting(effect.save, effect.shared),
          )
        : undefined;
    }
    case "condition": {
      const duration = lasting(effect.duration, effect.shared || effect.names.length > 1);
      // A condition that names its cause ends with their engagement.
      const by = effect.duration === "engaged" ? { by: source.id } : {};
      if (by.by && !isEngaged(play, source, who)) return;
      return effect.names.forEach((name) => addEffect(play, who, mook, { kind: "condition", name, ...by }, duration));
    }
    case "modifier":
      return applyModifier(
        play,
        who,
        mook,
        { kind: "modifier", stat: effect.stat, amount: effect.bonus, from: cause.name },
        lasting(effect.duration, effect.shared),
      );
    case "extraAttack":
      return cause.followUp(effect.attack, effect.subject === "self" ? (cause.target ?? who) : who);
    case "popFree":
      return findPlace(play, who) && popFree(play, who, struck && !effect.fromAll ? [source] : []);
    case "engage":
      return closeWith(play, source, who);
    case "tag":
      return addEffect(play, who, mook, { kind: "tag", text: effect.label }, lasting(effect.duration, effect.shared));
    case "regain":
      return regainUse(play, source, usableNamed(play, source, effect.attack));
    case "slow": {
      const initiative = findPlace(play, who)?.initiative ?? null;
      if (initiative === null) return;
      const { total, rolls } = rollAmount(play, source, effect.amount, "initiative lost");
      return setInitiative(play, [who], initiative - total, rolls);
    }
    case "grab":
      return grab(play, source, who, mook);
    case "heal":
    case "temp": {
      const { total, rolls } = rollAmount(play, source, effect.amount, cause.name);
      const wasted = effect.kind === "heal" && who.maxHp !== null && who.hp >= who.maxHp;
      return wasted ? undefined : (effect.kind === "heal" ? heal : grantTemp)(play, who, total, rolls);
    }
    case "lastGasp":
      return isMob(who)
        ? hurt(play, who, who.mob.each, { first: mook ? [mook] : [] })
        : startLastGasp(play, who, effect.fate);
    case "loseRecovery":
      if (who.kind === "character") archmageState.recoveriesSpent.add(who);
      return play.emit?.(seen(play, "loses-recovery", who));
  }
}

/** Abilities of the same name do not stack, so the same one again only renews it. */
function applyModifier(
  play: CommandContext,
  who: Combatant,
  mook: number | null,
  modifier: EffectKind & { kind: "modifier" },
  duration: Duration,
): void {
  who.effects = who.effects.filter(
    ({ what, mook: carrier }) =>
      !(what.kind === "modifier" && what.stat === modifier.stat && what.from === modifier.from && carrier === mook),
  );
  addEffect(play, who, mook, modifier, duration);
}

export function grab(play: CommandContext, grabber: Combatant, victim: Combatant, mook: number | null): void {
  // A hold ends with the engagement, so without one it would never end.
  if (
    grabber === victim ||
    grabber.status !== "up" ||
    victim.status !== "up" ||
    !findPlace(play, grabber) ||
    !findPlace(play, victim)
  )
    return;
  closeWith(play, grabber, victim);
  addEffect(play, victim, mook, { kind: "condition", name: "grabbed", by: grabber.id }, { kind: "never" });
}

export function durationOf(
  duration: (typeof DURATIONS)[number],
  source: Combatant,
  bearer: Combatant,
  link: Id | undefined,
): Duration {
  if (duration === "battle" || duration === "engaged") return { kind: "battle" };
  if (duration === "easy" || duration === "save" || duration === "hard")
    return { kind: "save", needs: SAVES[duration], ...(link && { link }) };
  const edge = duration.startsWith("start") ? "start" : "end";
  return { kind: "until", edge, who: duration.endsWith("source") ? source.id : bearer.id };
}
