import type { Duration } from "@/lib/rules/engine/commands";
import { addEffect, describeEffectKind, endCondition, SAVES } from "@/lib/rules/engine/combat/effects";
import { closeWith, enemiesEngagedWith, isEngaged, popFree } from "@/lib/rules/engine/combat/engagement";
import { seen } from "@/lib/rules/engine/events";
import type { Modifier, Roll } from "@/lib/rules/engine/events";
import { grantTemp, heal, hurt } from "@/lib/rules/engine/combat/hit-points";
import { setInitiative } from "@/lib/rules/engine/turns/initiative";
import { startLastGasp } from "@/lib/rules/engine/combat/last-gasp";
import { findCombatant, findPlace, isMob } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant, EffectKind, Id } from "@/lib/rules/engine/state";
import { archmageState } from "../state";
import { resists } from "./conditions";

import { profileOf } from "../profile";
import { regainUse, usableNamed } from "./uses";
import { followsSave } from "../attack-schema";
import type { DURATIONS, EffectOf, PlainEffect } from "../effect-schema";
import { z } from "zod";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import { isSame } from "../../../../json";
import { saveKey, saveToEnd } from "../../../engine/combat/saves";
import type { Cause } from "./causes";
import { timesOf } from "./effect-subjects";
import { escalation, MAX_ESCALATION, setEscalation } from "./escalation";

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

/** Those that need no choice, no save and no roll to hit. */
export type DirectEffect = Exclude<PlainEffect, { kind: "extraAttack" | "basicAttack" | "move" }>;

/** `until` stands in for the effect's own duration. */
export function applyEffect(
  play: CommandContext,
  cause: Cause,
  effect: DirectEffect,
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
    until ?? traced(cause, durationOf(duration, source, who, shared ? (cause.link ??= play.newId()) : undefined));

  if (effect.kind === "damage") {
    const amount = scaledAmount(play, cause, effect);
    return amount ? deal(amount, effect.type) : undefined;
  }
  if (effect.kind === "multiply") {
    // Double damage makes a crit triple, and not fourfold.
    const more = Math.floor((cause.blow * (effect.times - 1)) / (cause.critical ? 2 : 1));
    const working = effect.times === 2 ? "double damage" : `damage ×${effect.times}`;
    return hurt(play, who, more, { type: attack?.type ?? "", working, first: mook ? [mook] : [] });
  }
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
        effect.stacks ?? 1,
      );
    case "backlash": {
      const facts: Backlash = {
        source: source.id,
        amount: effect.amount,
        type: effect.type,
        onSource: effect.onSource,
      };
      const text = `${effect.amount} ${effect.type || "damage"} for each attack${effect.onSource ? " on its source" : ""}`;
      who.effects = who.effects.filter(({ what }) => what.kind !== "pending" || !isSame(what.facts, facts));
      return addEffect(play, who, mook, { kind: "pending", text, facts }, lasting(effect.duration, effect.shared));
    }
    case "worsen":
      return worsen(play, cause, who, rollAmount(play, source, effect.amount, cause.name).total);
    case "cure":
      return effect.names.forEach((name) => endCondition(play, who, name));
    case "disengage":
      return enemiesEngagedWith(play, who).length > 0 ? play.rules.combat.disengage(play, who) : undefined;
    case "escalation":
      return play.table.fight
        ? setEscalation(play, Math.max(0, Math.min(MAX_ESCALATION, escalation(play) + effect.bonus)))
        : undefined;
    case "popFree":
      return findPlace(play, who) && popFree(play, who, effect.fromAll ? [] : leftBy(cause, effect, who));
    case "shakeOff": {
      const save = who.effects.map(saveKey).find(Boolean);
      return save ? callForSave(play, saveToEnd, who, { save }) : undefined;
    }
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
      const amount = scaledAmount(play, cause, effect);
      const wasted = effect.kind === "heal" && who.maxHp !== null && who.hp >= who.maxHp;
      return wasted || !amount
        ? undefined
        : (effect.kind === "heal" ? heal : grantTemp)(play, who, amount.total, amount.rolls);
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

/** Whom it pops free from. With nobody named, it is everyone. */
function leftBy({ source, target }: Cause, { subject }: DirectEffect, who: Combatant): Combatant[] {
  if (subject === "flankers") return [target!];
  return who === target || subject === "engaged" || subject === "beside" ? [source] : [];
}

/** Null when it counts no times at all. */
function scaledAmount(play: CommandContext, cause: Cause, effect: EffectOf<"damage" | "heal" | "temp">): Amount | null {
  const times = "per" in effect ? timesOf(play, cause, effect) : 1;
  if (times < 1) return null;
  const fixed = Number(effect.amount) * times;
  return rollAmount(
    play,
    cause.source,
    Number.isNaN(fixed) ? Array(Math.min(times, MOST_ROLLS)).fill(effect.amount).join("+") : String(fixed),
    cause.name,
  );
}

const MOST_ROLLS = 12;

/** A save remembers the attack that called for it, if that attack says what follows one. */
function traced({ source, attack, failures = 0 }: Cause, duration: Duration): Duration {
  return duration.kind === "save" && attack && (attack.untilSaved || attack.lines.some(followsSave))
    ? { ...duration, from: { who: source.id, attack: attack.name, failures } }
    : duration;
}

function worsen(play: CommandContext, { link }: Cause, who: Combatant, more: number): void {
  for (const effect of who.effects) {
    if (effect.what.kind !== "ongoing" || saveKey(effect) !== (link ?? null)) continue;
    effect.what = { ...effect.what, amount: effect.what.amount + more };
    play.emit?.(seen(play, "worsens", who, { facts: { effect: describeEffectKind(effect.what) } }));
  }
}

const backlashSchema = z.object({ source: z.string(), amount: z.string(), type: z.string(), onSource: z.boolean() });
type Backlash = z.infer<typeof backlashSchema>;

/** The damage that some effects deal to their bearer for attacking. */
export function sufferBacklash(play: CommandContext, attacker: Combatant, targets: Combatant[]): void {
  for (const { what, mook } of attacker.effects) {
    if (what.kind !== "pending") continue;
    const { source, amount, type, onSource } = backlashSchema.parse(what.facts);
    if (onSource && !targets.some(({ id }) => id === source)) continue;
    const { total, rolls } = rollAmount(play, findCombatant(play, source) ?? attacker, amount, "damage for attacking");
    hurt(play, attacker, total, { type, rolls, working: "for attacking", first: mook ? [mook] : [] });
  }
}

/** Abilities of the same name do not stack unless they say so, so the same one again only renews it. */
function applyModifier(
  play: CommandContext,
  who: Combatant,
  mook: number | null,
  modifier: EffectKind & { kind: "modifier" },
  duration: Duration,
  stacks: number,
): void {
  const old = who.effects.find(
    ({ what, mook: carrier }) =>
      what.kind === "modifier" && what.stat === modifier.stat && what.from === modifier.from && carrier === mook,
  );
  const had =
    old?.what.kind === "modifier" && modifier.amount !== 0 ? Math.round(old.what.amount / modifier.amount) : 0;
  who.effects = who.effects.filter((effect) => effect !== old);
  addEffect(
    play,
    who,
    mook,
    { ...modifier, amount: modifier.amount * Math.min(stacks, Math.max(0, had) + 1) },
    duration,
  );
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
  if (duration === "source-falls") return { kind: "battle", sooner: { who: source.id, on: "fall" } };
  if (duration === "next-attack" || duration === "next-hit")
    return { kind: "battle", sooner: { who: bearer.id, on: duration === "next-hit" ? "hit" : "attack" } };
  if (duration === "turn") return { kind: "this-turn" };
  if (duration === "battle" || duration === "engaged") return { kind: "battle" };
  if (duration === "easy" || duration === "save" || duration === "hard")
    return { kind: "save", needs: SAVES[duration], ...(link && { link }) };
  const edge = duration.startsWith("start") ? "start" : "end";
  return { kind: "until", edge, who: duration.endsWith("source") ? source.id : bearer.id };
}
