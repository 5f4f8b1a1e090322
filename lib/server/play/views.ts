import { z } from "zod";
import { checked } from "@/lib/refusal";
import { characterById } from "@/lib/rules/engine/roster/characters";
import type { GameEvent } from "@/lib/rules/engine/events";
import { combatant, partyOf } from "@/lib/rules/engine/context";
import type { Audience, ReadContext } from "@/lib/rules/engine/context";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { rulesFor } from "@/lib/rules/games";
import { cardView } from "@/lib/rules/views/card";
import type { CardView } from "@/lib/rules/views/card";
import { narrate } from "@/lib/rules/views/narrate";
import type { LogLine } from "@/lib/rules/views/narrate";
import { playersScene, playersView } from "@/lib/rules/views/players";
import type { PlayersView } from "@/lib/rules/views/players";
import { refereeView } from "@/lib/rules/views/referee";
import type { TableView } from "@/lib/rules/views/referee";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { correctionsAmong, loadEntries, LOG_TAIL } from "./log";
import type { Entry } from "./log";
import { charactersOf, currentSnapshot, seatOf } from "./snapshot";
import type { SeatState, Snapshot } from "./snapshot";
import type { Correction } from "@/lib/rules/engine/history/corrections";
import { showingFor, handoutsFor } from "@/lib/rules/engine/story/handouts";
import { hashed } from "../ids";

export interface LogEntryView {
  id: Id;
  lines: LogLine[];
}

export interface RefereeLogEntry extends LogEntryView {
  revision: number;
  undone: boolean;
  fromPhone: boolean;
}

export interface CampaignView
  extends
    TableView,
    Pick<Snapshot, "id" | "name" | "revision" | "parties" | "displays" | "night" | "storyRevision" | "portraits"> {
  ruleset: string;
  partyId: Id;
  seats: { id: Id; partyId: Id; device: string; holds: string[]; wants: string | null; connected: boolean }[];
  log: RefereeLogEntry[];
  undo: Id | null;
  redo: Id | null;
}

export interface SeatView extends PlayersView {
  campaign: string;
  party: string;
  /** While another party is at the table, this one can only read. */
  atTable: boolean;
  /** A character that this phone has asked for, while the referee decides. */
  waitingFor: string | null;
  log: LogEntryView[];
  /** What the referee has refused this phone lately. */
  notices: { id: string; text: string }[];
  /** It changes whenever the recaps that are shared with this party do. */
  recaps: string;
  /** The handout that it should show now. */
  showing: Id | null;
  /** It changes whenever the handouts that it keeps do, and is empty while there are none. */
  handouts: string;
}

/** A phone, or null for the television. */
export type Viewer = Pick<SeatState, "partyId" | "holds" | "wants" | "notice"> | null;

function refereeScene({ table }: Snapshot): ReadContext {
  return { table, rules: rulesFor(table), audience: "referee" };
}

export function campaignView(snapshot: Snapshot): CampaignView {
  const { id, name, revision, parties, displays, night, storyRevision, portraits, table, history } = snapshot;
  const names = (ids: (Id | null)[]): string[] =>
    table.characters.filter((each) => ids.includes(each.id)).map((each) => each.name);
  const seats = snapshot.seats.map((seat) => ({
    id: seat.id,
    partyId: seat.partyId,
    device: seat.device,
    holds: names(seat.holds),
    wants: names([seat.wants])[0] ?? null,
    connected: runtime().bus.presence.isHere(seat.id),
  }));
  return {
    ...{
      id,
      name,
      revision,
      parties,
      displays,
      night,
      storyRevision,
      portraits,
      ruleset: table.ruleset,
      partyId: table.partyId,
    },
    ...refereeView(refereeScene(snapshot), portraits),
    seats: seats.filter(({ holds, wants }) => holds.length > 0 || wants),
    log: refereeEntries(snapshot, history.tail, "referee", correctionsAmong(history.tail)),
    undo: history.undo,
    redo: history.redo,
  };
}

/** The one view that leaves the referee's laptop. With no seat, it is the display's. */
export function seatView(snapshot: Snapshot, seatId: Id | null): SeatView {
  return viewFrom(snapshot, seatId === null ? null : seatOf(snapshot, seatId));
}

/** What a phone that held this character would be sent, or the display with no character. */
export async function previewOf(claim: Claim, { as }: Record<string, string>): Promise<SeatView> {
  const snapshot = await currentSnapshot(claim);
  return viewFrom(snapshot, viewerHolding(snapshot, as));
}

export function viewerHolding(snapshot: Snapshot, character: Id | undefined): Viewer {
  if (!character) return null;
  return {
    partyId: characterById(refereeScene(snapshot), character).partyId,
    holds: [character],
    wants: null,
    notice: null,
  };
}

/** The television keeps nothing but what is on it. */
export function handoutIdsOf(snapshot: Snapshot, viewer: Viewer): Id[] {
  const party = snapshot.table.parties.find(({ id }) => id === (viewer ?? snapshot.table).partyId)!;
  if (!viewer) return [showingFor(party, []) ?? []].flat();
  const mine = charactersOf(snapshot, viewer);
  return mine.length > 0 ? handoutsFor(party, mine) : [];
}

export function viewFrom(snapshot: Snapshot, seat: Viewer): SeatView {
  const { table, history } = snapshot;
  const partyId = seat?.partyId ?? table.partyId;
  const mine = seat ? charactersOf(snapshot, seat) : [];
  const scene = playersScene(table, partyId);
  const names = {
    atTable: partyId === table.partyId,
    campaign: snapshot.name,
    party: snapshot.parties.find(({ id }) => id === partyId)?.name ?? "",
  };
  const waitingFor = table.characters.find(({ id }) => id === seat?.wants)?.name ?? null;

  // Knowing the code is not enough to watch: a phone has to hold someone.
  if (seat && mine.length === 0)
    return {
      ...names,
      waitingFor,
      fight: null,
      rows: [],
      sheets: [],
      prompts: [],
      stash: { coins: 0, items: [] },
      log: [],
      notices: [],
      recaps: "",
      showing: null,
      handouts: "",
    };
  const entries = history.publicTail.filter((entry) => entry.partyId === partyId);
  const log = entries.map((entry) => ({ id: entry.id, lines: narrated(scene.rules, entry, "players") }));
  const refused = entries.flatMap(({ id, fromPhone, events }) =>
    events
      .filter(({ kind, who }) => kind === "request-dropped" && !fromPhone && mine.includes(who!.id))
      .map(({ who, facts }) => ({ id, text: `The referee said no to this: ${who!.name} ${facts?.words}.` })),
  );
  const notices = [...(seat?.notice ? [{ id: seat.notice, text: seat.notice }] : []), ...refused.slice(0, 1)];
  const recaps = snapshot.recaps.flatMap((each) => ((each.partyId ?? partyId) === partyId ? each.digest : [])).join();
  const kept = handoutIdsOf(snapshot, seat).join();
  const shown = { showing: showingFor(partyOf(scene), mine), handouts: kept && hashed(kept).slice(0, 12) };
  return { ...names, waitingFor, ...playersView(scene, mine, snapshot.portraits), log, notices, recaps, ...shown };
}

export async function cardOf(claim: Claim, id: Id): Promise<CardView> {
  const scene = refereeScene(await currentSnapshot(claim));
  return cardView(scene, combatant(scene, id));
}

const pageQuery = z.object({
  before: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional(),
  as: z.enum(["referee", "players"]).default("referee"),
});

/** A page of the log, newest first, as either audience reads it. */
export async function logPage(claim: Claim, query: unknown): Promise<RefereeLogEntry[]> {
  const { before, as } = checked(pageQuery, query);
  const snapshot = await currentSnapshot(claim);
  const where = {
    campaignId: snapshot.id,
    ...(before !== undefined && { revision: { lt: before } }),
    ...(as === "players" && { public: true, undoneAt: null }),
  };
  const { db } = runtime();
  const page = await loadEntries(db, where, LOG_TAIL);
  const correcting = await loadEntries(db, {
    campaignId: snapshot.id,
    revision: { gt: page.at(-1)?.revision ?? 0 },
    line: { contains: "correct", mode: "insensitive" },
  });
  return refereeEntries(snapshot, page, as, correctionsAmong(correcting));
}

function refereeEntries(
  { table }: Snapshot,
  entries: Entry[],
  audience: Audience,
  corrections: Correction[],
): RefereeLogEntry[] {
  const rules = rulesFor(table);
  return entries.map((entry) => {
    const { id, revision, undone, fromPhone, events } = entry;
    const lines =
      audience === "referee" && corrections.some((correction) => correction.entry === id)
        ? narrate(rules, events, audience, { entry: id, corrections })
        : narrated(rules, entry, audience);
    return { id, revision, undone, fromPhone, lines };
  });
}

const told = {
  referee: new WeakMap<GameEvent[], [Ruleset, LogLine[]]>(),
  players: new WeakMap<GameEvent[], [Ruleset, LogLine[]]>(),
};

/** An entry is in every view for many commands after it, and is worded only once. */
function narrated(rules: Ruleset, { id, events }: Entry, audience: Audience): LogLine[] {
  const logged = audience === "referee" ? { entry: id, corrections: [] } : undefined;
  if (told[audience].get(events)?.[0] !== rules)
    told[audience].set(events, [rules, narrate(rules, events, audience, logged)]);
  return told[audience].get(events)![1];
}
