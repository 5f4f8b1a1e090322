import { z } from "zod";
import { eventSchema } from "@/lib/rules/engine/events";
import type { GameEvent } from "@/lib/rules/engine/events";
import type { Id } from "@/lib/rules/engine/state";
import type { LogEntry, Prisma } from "../database/generated/client";
import { stored } from "../formats/stored";
import type { Transaction } from "../runtime";
import { changeSchema, type Change } from "@/lib/rules/engine/history/changes";
import { type Correction, correctionIn } from "@/lib/rules/engine/history/corrections";
import type { PastEntry } from "@/lib/rules/engine/history/health-history";

export const REFEREE = "referee";
export const LOG_TAIL = 40;
const PLAYERS_TAIL = 15;

export interface Entry {
  id: Id;
  revision: number;
  partyId: Id;
  fromPhone: boolean;
  undone: boolean;
  events: GameEvent[];
}

/** What the views need of a campaign's log. */
export interface History {
  /** Newest first. */
  tail: Entry[];
  /** Kept apart, so that secret entries cannot push public ones out and be noticed that way. */
  publicTail: Entry[];
  undo: Id | null;
  redo: Id | null;
}

export async function loadHistory(tx: Transaction, campaignId: string, fightId: Id | null): Promise<History> {
  const newest = (where: Prisma.LogEntryWhereInput): Promise<Pick<LogEntry, "id" | "revision"> | null> =>
    tx.logEntry.findFirst({
      where: { campaignId, kind: "play", ...where },
      orderBy: { revision: "desc" },
      select: { id: true, revision: true },
    });
  const undo =
    (fightId && (await newest({ fightId, undoneAt: null }))) || (await newest({ actor: REFEREE, undoneAt: null }));

  // A new command by the referee ends the chance to redo, as it does in an editor.
  const since = (await newest({ actor: REFEREE }))?.revision ?? 0;
  const redo = await tx.logEntry.findFirst({
    where: { campaignId, undoneAt: { gt: since } },
    orderBy: { undoneAt: "desc" },
    select: { id: true },
  });
  return {
    tail: await loadEntries(tx, { campaignId }, LOG_TAIL),
    publicTail: await loadEntries(tx, { campaignId, public: true, undoneAt: null }, PLAYERS_TAIL),
    undo: undo?.id ?? null,
    redo: redo?.id ?? null,
  };
}

/** The history after one more command, worked out without asking the database. */
export function withEntry(history: History, entry: Entry, inFight: boolean): History {
  const isPublic = entry.events.some((event) => event.public);
  return {
    tail: [entry, ...history.tail].slice(0, LOG_TAIL),
    publicTail: isPublic ? [entry, ...history.publicTail].slice(0, PLAYERS_TAIL) : history.publicTail,
    undo: inFight || !entry.fromPhone ? entry.id : history.undo,
    redo: entry.fromPhone ? history.redo : null,
  };
}

export async function loadEntries(tx: Transaction, where: Prisma.LogEntryWhereInput, take?: number): Promise<Entry[]> {
  const select = {
    id: true,
    revision: true,
    partyId: true,
    actor: true,
    undoneAt: true,
    events: true,
    formatVersion: true,
  };
  const rows = await tx.logEntry.findMany({
    where: { ...where, kind: "play" },
    orderBy: { revision: "desc" },
    take,
    select,
  });
  return rows.map((row) => ({
    id: row.id,
    revision: row.revision,
    partyId: row.partyId,
    fromPhone: row.actor !== REFEREE,
    undone: row.undoneAt !== null,
    events: eventsOf(row),
  }));
}

export function eventsOf(row: Pick<LogEntry, "events" | "formatVersion">): GameEvent[] {
  return stored("events", z.array(eventSchema), row, row.events);
}

export function changesOf(row: Pick<LogEntry, "changes" | "formatVersion">, ruleset: string): Change[] {
  return stored("changes", z.array(changeSchema), row, row.changes, ruleset);
}

/** How far back a correction can reach. */
const CORRECTABLE = 1000;

/** The entries that stand, oldest first. */
export async function recentPast(tx: Transaction, campaignId: Id, ruleset: string): Promise<PastEntry[]> {
  const rows = await tx.logEntry.findMany({
    where: { campaignId, kind: "play", undoneAt: null },
    orderBy: { revision: "desc" },
    take: CORRECTABLE,
    select: { id: true, events: true, changes: true, formatVersion: true },
  });
  return rows.reverse().map((row) => ({ id: row.id, events: eventsOf(row), changes: changesOf(row, ruleset) }));
}

/** The corrections that stand among some entries, oldest first. The entries come newest first. */
export function correctionsAmong(entries: Entry[]): Correction[] {
  return entries
    .toReversed()
    .flatMap(({ undone, events }) => (undone ? [] : events.flatMap((event) => correctionIn(event) ?? [])));
}
