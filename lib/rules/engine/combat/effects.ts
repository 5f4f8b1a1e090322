import { refuse } from "@/lib/refusal";
import { capitalised, describeSpan, folded, plural, signed } from "@/lib/words";
import type { Duration } from "../commands";
import { secret, seen } from "../events";
import type { Modifier } from "../events";
import { findCombatant, isMob, nameOf, partyOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { addModifier } from "../rolls";
import type { EffectKind, Combatant, Effect, Ending } from "../state";

export const SAVES = { easy: 6, save: 11, hard: 16 } as const;

export function addEffect(
  play: CommandContext,
  who: Combatant,
  mook: number | null,
  what: EffectKind,
  duration: Duration,
): void {
  // Ongoing damage comes off the pool once, so one mook has to carry it.
  const carrier = mook ?? (what.kind === "ongoing" && isMob(who) ? (who.mob.members[0] ?? null) : null);
  const effect: Effect = { id: play.newId(), what, ends: endingOf(play, duration), mook: carrier };

  const twin = who.effects.find(
    (other) => other.mook === carrier && isSameCondition(other.what, what) && !areRivalTimers(other.ends, effect.ends),
  );
  if (twin && severity(twin.ends) > severity(effect.ends)) return report(play, "effect-kept", who, twin);
  who.effects = [...who.effects.filter((other) => other !== twin), effect];

  report(play, "effect", who, effect);
}

export function endEffects(play: CommandContext, who: Combatant, ending: Effect[]): void {
  if (ending.length === 0) return;
  who.effects = who.effects.filter((effect) => !ending.includes(effect));
  for (const effect of ending) {
    const goesOn = who.effects.some((other) => other.mook === effect.mook && isSameCondition(other.what, effect.what));
    if (!goesOn) report(play, "effect-ends", who, effect);
  }
}

/** Ends those of the bearer's effects that were to last until `who` did this. */
export function endSooner(
  play: CommandContext,
  bearer: Combatant,
  who: Combatant,
  on: "attack" | "hit" | "fall",
): void {
  endEffects(
    play,
    bearer,
    bearer.effects.filter(({ ends }) => ends.kind === "battle" && ends.sooner?.who === who.id && ends.sooner.on === on),
  );
}

export function endCondition(play: CommandContext, who: Combatant, name: string): void {
  if (who.effects.length === 0) return;
  endEffects(
    play,
    who,
    who.effects.filter(({ what }) => what.kind === "condition" && what.name === name),
  );
}

/** Takes away effects by id, or by the word that made them. */
export function removeEffect(play: CommandContext, who: Combatant, mook: number | null, name: string): void {
  const named = who.effects.filter(
    (effect) =>
      (mook === null || effect.mook === mook) &&
      [`@${effect.id}`, ...wordsFor(effect.what)].some((word) => folded(word) === folded(name)),
  );
  if (named.length === 0) {
    const has = who.effects.map(({ what }) => wordsFor(what)[0]).join(", ") || "nothing";
    refuse(`${nameOf(play, who)} has no "${name}" to lose. It has: ${has}.`);
  }
  endEffects(play, who, named);
}

/** The effects on a combatant, or on one mook together with those on its whole mob. */
export function effectsOn(who: Combatant, mook: number | null): Effect[] {
  return who.effects.filter((effect) => effect.mook === null || effect.mook === mook);
}

export function hasCondition(who: Combatant, name: string, mook: number | null = null): boolean {
  return who.effects.length > 0 && isAmong(who.effects, name, mook);
}

function isAmong(effects: Effect[], name: string, mook: number | null): boolean {
  for (const { what, mook: carrier } of effects) {
    if (what.kind === "condition" && what.name === name && (carrier === null || carrier === mook)) return true;
  }
  return false;
}

/** What its effects add to any of these stats. */
export function modifiersTo(who: Combatant, stats: readonly string[], mook: number | null = null): Modifier[] {
  const modifiers: Modifier[] = [];
  if (who.effects.length > 0) addModifiersTo(modifiers, who, stats, mook);
  return modifiers;
}

export function addModifiersTo(
  modifiers: Modifier[],
  who: Combatant,
  stats: readonly string[],
  mook: number | null,
): void {
  for (const { what, mook: carrier } of who.effects) {
    if (carrier !== null && carrier !== mook) continue;
    if (what.kind === "modifier" && stats.includes(what.stat)) addModifier(modifiers, "modifier", what.amount);
    if (what.kind === "condition" && what.modifiers)
      for (const stat of stats) addModifier(modifiers, what.name, what.modifiers[stat] ?? 0);
  }
}

export function describeEffectKind(what: EffectKind): string {
  switch (what.kind) {
    case "condition":
      return capitalised(what.name) + ((what.degrees ?? 0) > 1 ? ` ${what.degrees}` : "");
    case "modifier":
      return `${signed(what.amount)} ${what.stat.length === 2 ? what.stat.toUpperCase() : what.stat}`;
    case "ongoing":
      return `${what.amount} ongoing ${what.type || "damage"}`;
    case "stance":
      return what.stacks > 1 ? `${what.text} ×${what.stacks}` : what.text;
    case "tag":
    case "pending":
      return what.text;
  }
}

/** For players, an ending that is timed by a creature goes unsaid: its name could give it away. */
export function describeEnding(scene: ReadContext, ends: Ending, bearer: Combatant): string {
  if (ends.kind === "never") return "";
  if (ends.kind === "battle")
    return ends.sooner
      ? { attack: "next attack", hit: "until it hits", fall: "until its source falls" }[ends.sooner.on]
      : "this fight";
  if (ends.kind === "clock") return `${describeSpan(ends.at - partyOf(scene).clock)} left`;
  if (ends.kind === "save") return `save ${ends.needs}+`;
  const anchor = findCombatant(scene, ends.who);
  if (!anchor || ends.left > 1) return plural(ends.left, "round");
  if (scene.audience === "players" && anchor.kind === "creature") return "under a round";
  const whose = anchor === bearer ? "own" : `${anchor.name}'s`;
  return `until ${ends.edge} of ${whose} ${ends.left === 0 ? "turn" : "next turn"}`;
}

/** It cannot outlast the fight that timed it. */
export function belongsToFight({ ends, what }: Effect): boolean {
  return (ends.kind !== "never" && ends.kind !== "clock") || (what.kind === "condition" && what.by !== undefined);
}

/** Tags and modifiers on a creature are the referee's own notes. */
export function isVisible(who: Combatant, { kind }: EffectKind): boolean {
  return who.kind === "character" || kind === "condition" || kind === "ongoing" || kind === "stance";
}

function report(play: CommandContext, kind: string, who: Combatant, effect: Effect): void {
  play.emit?.(
    (isVisible(who, effect.what) ? seen : secret)(play, kind, who, {
      mook: effect.mook,
      facts: { effect: describeEffectKind(effect.what) },
      numbers: {
        ending: describeEnding(who.kind === "character" ? { ...play, audience: "players" } : play, effect.ends, who),
      },
    }),
  );
}

function endingOf(play: CommandContext, duration: Duration): Ending {
  const { table, rules } = play;
  if (duration.kind === "minutes") return { kind: "clock", at: partyOf(play).clock + duration.minutes };
  if (duration.kind === "until") return { kind: "turns", who: duration.who, left: 1, edge: duration.edge };
  if (duration.kind === "this-turn")
    return table.fight?.turn ? { kind: "turns", who: table.fight.turn.who, left: 0, edge: "end" } : { kind: "battle" };
  if (duration.kind !== "rounds") return duration;
  const who = rules.schedule.rerolls || rules.schedule.uneven ? null : (table.fight?.turn?.who ?? null);
  // Before the fight, the opening of its first round must not use one up.
  return { kind: "turns", who, left: duration.rounds + (table.fight?.started ? 0 : 1), edge: "start" };
}

function isSameCondition(a: EffectKind, b: EffectKind): boolean {
  return a.kind === "condition" && b.kind === "condition" && a.name === b.name && a.by === b.by;
}

/** Which of two such timers ends later depends on the order, which can change, so both are kept. */
function areRivalTimers(a: Ending, b: Ending): boolean {
  return a.kind === "turns" && b.kind === "turns" && (a.who !== b.who || a.edge !== b.edge);
}

/** A condition applies once, for the worse of two durations. */
function severity(ends: Ending): number {
  if (ends.kind === "turns") return ends.left;
  if (ends.kind === "clock") return 1e4 + ends.at / 1e3;
  return ends.kind === "save" ? 1e6 + ends.needs : ends.kind === "battle" ? 2e6 : 3e6;
}

function wordsFor(what: EffectKind): string[] {
  switch (what.kind) {
    case "condition":
      return [what.name];
    case "modifier":
      return ["mod", `mod ${what.stat}`];
    case "ongoing":
      return ["ongoing", `ongoing ${what.type}`, what.type];
    case "stance":
    case "pending":
      return [what.text];
    case "tag":
      return [what.text, "tag", `tag ${what.text}`];
  }
}
