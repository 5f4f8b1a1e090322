import { rewind, type Change } from "./changes";
import { copied } from "./copy";
import type { GameEvent } from "../events";
import { loseHp, regainHp, statusNow } from "../combat/hit-points";
import { setPool } from "../combat/mobs";
import { findCombatant, findPlace, isMob, type ReadContext } from "../context";
import type { Id, Combatant } from "../state";

/** A log entry that has not been undone. */
export interface PastEntry {
  id: Id;
  changes: Change[];
  events: GameEvent[];
}

/** One combatant on either side of a log entry. It is undefined while it was not at the table. */
export interface Moment {
  entry: PastEntry;
  round: number;
  before: Combatant | undefined;
  after: Combatant | undefined;
  /** Just before the entry: those it was engaged with. */
  engaged: Combatant[];
}

/** What an event asked for, before the combatant's hit points limited it. */
export type HealthStep = { kind: "damage" | "heal" | "temp" | "set"; amount: number };

/** Reads one combatant's past off the log, oldest first. */
export function momentsOf(scene: ReadContext, id: Id, entries: PastEntry[]): Moment[] {
  const past = { ...scene, table: copied(scene.table) };
  const moments: Moment[] = [];
  let after = copied(findCombatant(past, id));
  for (const entry of entries.toReversed()) {
    rewind(past.table, entry.changes);
    const before = copied(findCombatant(past, id));
    const engaged = copied(findPlace(past, { id })?.engaged.flatMap((other) => findCombatant(past, other) ?? []) ?? []);
    moments.push({ entry, round: past.table.fight?.round ?? 0, before, after, engaged });
    after = before;
  }
  return moments.reverse();
}

export function healthStepIn({ kind, facts, numbers }: GameEvent, after: Combatant): HealthStep | undefined {
  const amount = Number(numbers?.offered ?? numbers?.amount ?? facts?.amount ?? 0);
  if (kind === "damage" || kind === "already-dead") return { kind: "damage", amount };
  if (kind === "heal" || kind === "past-healing") return { kind: "heal", amount };
  if (kind === "temp" || kind === "temp-kept") return { kind: "temp", amount };
  return kind === "hp-set" ? { kind: "set", amount: after.hp } : undefined;
}

/**
 * Takes a copy of a combatant through one entry, with other steps in place of those that were logged. No dice are
 * rolled and no trait fires. What the entry did beside its steps, such as a kill or a new maximum, is done too.
 */
export function replayMoment(
  scene: ReadContext,
  who: Combatant,
  { entry, before, after }: Moment,
  steps: HealthStep[],
): void {
  if (!before || !after) return;
  const fallen = isMob(before) && isMob(after) ? without(before.mob.members, after.mob.members) : [];
  const logged = entry.events.flatMap((event) => (event.who?.id === who.id && healthStepIn(event, after)) || []);
  const explained = copied(before);
  who.state = explained.state = after.state;
  for (const step of logged) takeStep(scene, explained, step, fallen);
  for (const step of steps) takeStep(scene, who, step, fallen);

  who.maxHp = after.maxHp;
  if (after.temp !== explained.temp) who.temp = after.temp;
  if (isMob(who) && isMob(after) && isMob(explained)) {
    const [left, joined] = [
      without(explained.mob.members, after.mob.members),
      without(after.mob.members, explained.mob.members),
    ];
    who.mob.members = [...new Set([...without(who.mob.members, left), ...joined])];
  }
  if (after.hp !== explained.hp) {
    const amount = Math.min(who.hp + after.hp - explained.hp, Math.max(after.hp, after.maxHp ?? 0));
    if (who.status !== "dead" || after.status !== "dead") takeStep(scene, who, { kind: "set", amount }, fallen);
  }
  if (after.status === "dead" && explained.status !== "dead" && isMob(who)) setPool(who, 0);
  if (after.status !== explained.status && (who.status !== "dead" || explained.status === "dead"))
    who.status = after.status;
}

function takeStep(scene: ReadContext, who: Combatant, { kind, amount }: HealthStep, fallen: number[]): void {
  if (who.status === "dead" && kind !== "set") return;
  if (kind === "temp") who.temp = amount > 0 ? Math.max(who.temp, amount) : 0;
  else if (kind === "damage") loseHp(who, amount, fallen);
  else if (kind === "heal") regainHp(scene, who, amount);
  else if (isMob(who)) setPool(who, amount, fallen);
  else who.hp = amount;
  if (kind !== "temp") who.status = statusNow(scene, who);
  if (who.status === "dead" && who.kind === "creature") who.hp = Math.max(0, who.hp);
}

function without(mooks: number[], others: number[]): number[] {
  return mooks.filter((mook) => !others.includes(mook));
}
