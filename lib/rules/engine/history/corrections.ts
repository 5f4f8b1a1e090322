import { refuse } from "@/lib/refusal";
import { copied } from "./copy";
import { belongsToFight } from "../combat/effects";
import { closeWith } from "../combat/engagement";
import { secret, seen, type GameEvent } from "../events";
import { type PastEntry, type Moment, momentsOf, type HealthStep, replayMoment, healthStepIn } from "./health-history";
import { hpChange, settle } from "../combat/hit-points";
import {
  combatant,
  findCombatant,
  findPlace,
  isFighting,
  isMob,
  partyOf,
  type CommandContext,
  type ReadContext,
} from "../context";
import type { Id, Combatant, Effect } from "../state";

export const CORRECTIONS = ["reverse", "halve", "move", "reinstate"] as const;

/** What one line of damage in the log should have been. `index` is its event's place in the entry. */
export interface Correction {
  entry: Id;
  index: number;
  how: (typeof CORRECTIONS)[number];
  /** Who takes it instead, when it is moved. */
  onto: Id | null;
}

/** What a game is told after a correction, so that it can forget what no longer happened. */
export interface Corrected {
  /** As it stood before the corrected entry. */
  before: Combatant;
  /** The fewest hit points that it has had since then, as corrected. */
  lowest: number;
  /** If it is no longer dead: the events that followed its death, in the entry that killed it. */
  afterDeath: GameEvent[];
}

export function correctionIn({ kind, facts, other }: GameEvent): Correction | undefined {
  const how = CORRECTIONS.find((each) => kind === `correction-${each}`);
  return how && { entry: String(facts?.entry), index: Number(facts?.index), how, onto: other?.id ?? null };
}

/** The latest correction of one line, among corrections that are listed oldest first. */
export function correctionOf(all: Correction[], entry: Id, index: number): Correction | undefined {
  return all.findLast((each) => each.entry === entry && each.index === index);
}

/** Leaves everyone concerned as they would be, had the entry been right. `log` is the recent past, oldest first. */
export function correctDamage(play: CommandContext, log: PastEntry[], correction: Correction): void {
  const { entry, index, how, onto } = correction;
  const wound = log.find(({ id }) => id === entry)?.events[index];
  if (wound?.kind !== "damage" || !wound.who)
    refuse("That damage is undone, or too far back in the log. Set the hit points by hand.", "conflict");
  const victim = combatant(play, wound.who.id);
  const earlier = log.flatMap(correctionsIn);
  const replaced = correctionOf(earlier, entry, index);
  if (how === (replaced?.how ?? "reinstate") && onto === (replaced?.onto ?? null))
    refuse("That is how it stands already.", "stale");
  if (onto === victim.id) refuse(`${victim.name} took that damage. Name someone else to move it to.`);

  const other = onto === null ? undefined : combatant(play, onto);
  const amount = Number(wound.facts?.amount);
  const facts = { entry, index, amount, half: Math.floor(amount / 2) };
  play.emit?.((wound.public ? seen : secret)(play, `correction-${how}`, victim, { other, facts }));

  const entries = log.slice(firstAffected(log, entry));
  // All are worked out before any is changed, since the past is read by rewinding the present.
  const outcomes = [...new Set([victim, other, findCombatant(play, replaced?.onto)])].flatMap((who) =>
    who ? replayed(play, who, entries, [...earlier, correction]) : [],
  );
  for (const outcome of outcomes) settleOutcome(play, outcome);
}

function correctionsIn({ events }: PastEntry): Correction[] {
  return events.flatMap((event) => correctionIn(event) ?? []);
}

/** The replay must start before every line that is corrected by an entry within it. */
function firstAffected(log: PastEntry[], entry: Id): number {
  let first = log.findIndex(({ id }) => id === entry);
  for (let at = log.length - 1; at >= first; at--)
    for (const correction of correctionsIn(log[at]!)) {
      const target = log.findIndex(({ id }) => id === correction.entry);
      if (target >= 0) first = Math.min(first, target);
    }
  return first;
}

interface Outcome {
  who: Combatant;
  /** A copy, with the hit points and the status that it should have. */
  right: Combatant;
  lowest: number;
  moments: Moment[];
}

function replayed(scene: ReadContext, who: Combatant, entries: PastEntry[], corrections: Correction[]): Outcome {
  const moments = momentsOf(scene, who.id, entries);
  const right = copied(moments.find(({ before }) => before)?.before ?? who);
  const isReplaced = ({ entry }: Correction): boolean => entries.some(({ id }) => id === entry);
  const isDyingEvent = (event: GameEvent): boolean =>
    event.who?.id === who.id && scene.rules.combat.dyingEvents.includes(event.kind);
  let lowest = right.hp;
  // Damage that is moved to someone who came later lands as soon as they are there.
  let steps: HealthStep[] = [];
  const present = { entry: { id: "", changes: [], events: [] }, round: 0, before: who, after: who, engaged: [] };
  for (const moment of [...moments, present]) {
    const { entry, before, after } = moment;
    if (correctionsIn(entry).some(isReplaced)) continue;
    if (right.status !== "down" && entry.events.some(isDyingEvent)) continue;
    steps.push(...correctedSteps(entry, before && after, who.id, corrections));
    if (!before || !after) continue;
    replayMoment(scene, right, moment, steps);
    steps = [];
    lowest = Math.min(lowest, right.hp);
  }
  return { who, right, lowest, moments };
}

function correctedSteps(
  entry: PastEntry,
  after: Combatant | undefined,
  id: Id,
  corrections: Correction[],
): HealthStep[] {
  return entry.events.flatMap((event, index): HealthStep | [] => {
    const { how = "reinstate", onto } = correctionOf(corrections, entry.id, index) ?? {};
    const amount = Number(event.facts?.amount);
    if (onto === id) return { kind: "damage", amount };
    if (event.who?.id !== id || !after) return [];
    if (how === "reinstate") return healthStepIn(event, after) ?? [];
    return how === "halve" ? { kind: "damage", amount: Math.floor(amount / 2) } : [];
  });
}

function settleOutcome(play: CommandContext, { who, right, lowest, moments }: Outcome): void {
  const [hpBefore, was] = [who.hp, who.status];
  const lastWhen = (isSo: (before: Combatant) => boolean): Moment | undefined =>
    moments.findLast(({ before }) => before && isSo(before));
  const death = was === "dead" && right.status !== "dead" ? lastWhen(({ status }) => status !== "dead") : undefined;
  const fall = was !== "up" && right.status === "up" ? lastWhen(({ status }) => status === "up") : undefined;

  if (isMob(who) && isMob(right)) {
    for (const mook of right.mob.members.filter((each) => !who.mob.members.includes(each)))
      giveBackEffects(
        play,
        who,
        lastWhen((then) => isMob(then) && then.mob.members.includes(mook)),
        mook,
      );
    who.mob.members = right.mob.members.toSorted((a, b) => a - b);
    who.effects = who.effects.filter(({ mook }) => mook === null || who.mob.members.includes(mook));
  }
  [who.hp, who.temp] = [right.hp, right.temp];
  if (who.maxHp !== null)
    play.emit?.((who.kind === "character" ? seen : secret)(play, "hp-set", who, { numbers: hpChange(who, hpBefore) }));
  if (death) {
    giveBackEffects(play, who, death, null);
    who.lastGasp = death.before!.lastGasp;
    play.emit?.(seen(play, "not-dead", who));
  }
  settle(play, who, hpBefore, right.status);
  if (fall) giveBackEngagements(play, who, fall);

  const events = death?.entry.events ?? [];
  const died = events.findIndex(({ kind, who: slain }) => slain?.id === who.id && ["dead", "wiped-out"].includes(kind));
  const before = moments.find((moment) => moment.before)?.before ?? who;
  play.rules.hooks.corrected?.(play, who, { before, lowest, afterDeath: died < 0 ? [] : events.slice(died + 1) });
}

/** Those that it had then, less any whose time has run out since. */
function giveBackEffects(play: CommandContext, who: Combatant, moment: Moment | undefined, mook: number | null): void {
  const { fight } = play.table;
  const stillLasts = (effect: Effect): boolean => {
    const { ends } = effect;
    if (ends.kind === "clock") return ends.at > partyOf(play).clock;
    if (!fight) return !belongsToFight(effect);
    return ends.kind !== "turns" || fight.round - moment!.round <= ends.left;
  };
  who.effects.push(...(moment?.before?.effects.filter((effect) => effect.mook === mook && stillLasts(effect)) ?? []));
}

function giveBackEngagements(play: CommandContext, who: Combatant, { before, engaged }: Moment): void {
  for (const then of engaged) {
    const other = findCombatant(play, then.id);
    if (!other || !isFighting(play, other)) continue;
    closeWith(play, who, other);
    giveBackEffect(other, then, ({ what }) => what.kind === "condition" && what.by === who.id);
    giveBackEffect(who, before!, ({ what }) => what.kind === "condition" && what.by === other.id);
  }
  const { engaged: near = [] } = findPlace(play, who) ?? {};
  who.effects = who.effects.filter(({ what }) => what.kind !== "condition" || !what.by || near.includes(what.by));
}

/** Puts back the effects of one kind that it had then, and has lost. */
export function giveBackEffect(who: Combatant, then: Combatant, isOfKind: (effect: Effect) => boolean): void {
  who.effects.push(
    ...then.effects.filter((effect) => isOfKind(effect) && !who.effects.some(({ id }) => id === effect.id)),
  );
}

/** For a game in which a wound wakes a sleeper. */
export function sleepOnIfUnhurt(who: Combatant, { before, lowest }: Corrected): void {
  if (lowest >= before.hp)
    giveBackEffect(who, before, ({ what }) => what.kind === "condition" && what.name === "asleep");
}
