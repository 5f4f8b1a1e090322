import { refuse } from "@/lib/refusal";
import type { Id, Table } from "@/lib/rules/engine/state";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { loadHistory } from "./log";
import type { History } from "./log";
import { tableFrom } from "./store";

const CENSUS_MS = 1000;

export interface SeatState {
  id: Id;
  partyId: Id;
  device: string;
  holds: Id[];
  wants: Id | null;
  notice: string | null;
}

/** Everything that any view of a campaign is made from, at one revision. It is never changed. */
export interface Snapshot {
  id: Id;
  ownerId: Id;
  revision: number;
  name: string;
  table: Table;
  parties: { id: Id; name: string; joinCode: string; joinLocked: boolean }[];
  seats: SeatState[];
  displays: Id[];
  history: History;
  /** The game night that is on. */
  night: { id: Id; number: number } | null;
  /** For each party, a digest of the recaps that are shared with it. */
  recaps: { partyId: Id | null; digest: string }[];
  /** The revision at which a page or a picture last changed. */
  storyRevision: number;
  /** Pictures' ids, by whose portrait each is. */
  portraits: Record<string, Id>;
}

/** The campaign as it is now. Pass a revision that is known to be committed, to save asking for it. */
export async function currentSnapshot({ campaignId, ownerId }: Claim, atLeast?: number): Promise<Snapshot> {
  const { db, snapshots } = runtime();
  const revision =
    atLeast ??
    (await db.campaign.findUnique({ where: { id: campaignId }, select: { revision: true } }))?.revision ??
    Infinity;
  let snapshot = snapshots.get(campaignId);
  // A reading that was under way may have begun too early. The next one cannot have.
  for (let tries = 0; tries < 2 && (!snapshot || snapshot.revision < revision); tries++)
    snapshot = await reload(campaignId);
  return snapshot?.ownerId === ownerId ? snapshot : refuse("There is no such campaign.", "not-found");
}

function reload(campaignId: Id): Promise<Snapshot> {
  const { db, loading } = runtime();
  const read = async (): Promise<Snapshot> => {
    const snapshot = await db.$transaction((tx) => loadSnapshot(tx, campaignId), { isolationLevel: "RepeatableRead" });
    remember(snapshot);
    return snapshot;
  };
  if (!loading.has(campaignId))
    loading.set(
      campaignId,
      read().finally(() => loading.delete(campaignId)),
    );
  return loading.get(campaignId)!;
}

/** For streams' beats, which are many: one query a second serves them all. */
export async function recentRevision(campaignId: Id): Promise<number | undefined> {
  const state = runtime();
  if (!state.census || performance.now() - state.census.at > CENSUS_MS) {
    const rows = state.db.campaign.findMany({
      where: { id: { in: [...state.snapshots.keys()] } },
      select: { id: true, revision: true },
    });
    state.census = {
      at: performance.now(),
      revisions: rows.then((all) => new Map(all.map(({ id, revision }) => [id, revision]))),
    };
  }
  return (await state.census.revisions).get(campaignId);
}

/** Inside a write, which has raised the revision already and changed nothing else yet. */
export async function lockedSnapshot(tx: Transaction, campaignId: Id, revision: number): Promise<Snapshot> {
  const cached = runtime().snapshots.get(campaignId);
  return cached?.revision === revision - 1 ? cached : loadSnapshot(tx, campaignId);
}

export function remember(snapshot: Snapshot): void {
  const { snapshots } = runtime();
  if ((snapshots.get(snapshot.id)?.revision ?? 0) > snapshot.revision) return;
  snapshots.set(snapshot.id, snapshot);
}

export async function loadSnapshot(tx: Transaction, campaignId: Id, evenDeleted = false): Promise<Snapshot> {
  const campaign =
    (await tx.campaign.findFirst({ where: { id: campaignId, ...(!evenDeleted && { deletedAt: null }) } })) ??
    refuse("There is no such campaign.", "not-found");
  const living = { campaignId, deletedAt: null };
  const parties = await tx.party.findMany({ where: living, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  const characters = await tx.character.findMany({
    where: { ...living, party: living },
    orderBy: [{ position: "asc" }, { id: "asc" }],
  });
  const fights = await tx.fight.findMany({ where: { campaignId, endedAt: null } });
  const night = await tx.night.findFirst({ where: { campaignId, endedAt: null }, select: { id: true, number: true } });
  const seats = await tx.seat.findMany({
    where: { party: living },
    orderBy: { createdAt: "asc" },
    include: { characters: { select: { id: true } } },
  });
  const displays = await tx.display.findMany({
    where: { campaignId },
    orderBy: { createdAt: "asc" },
    select: { id: true },
  });
  const recaps = await tx.$queryRaw<Snapshot["recaps"]>`
    SELECT "partyId", md5(string_agg(id || title || story, '' ORDER BY number)) AS digest
    FROM "Night" WHERE "campaignId" = ${campaignId} AND shared GROUP BY 1 ORDER BY 1`;
  const [story] = await tx.$queryRaw<Pick<Snapshot, "storyRevision" | "portraits">[]>`
    SELECT greatest(0, (SELECT max(revision) FROM "Page" WHERE "campaignId" = ${campaignId}), max(revision)) AS "storyRevision",
      coalesce(jsonb_object_agg("portraitOf", id) FILTER (WHERE "portraitOf" IS NOT NULL AND "deletedAt" IS NULL), '{}') AS portraits
    FROM "Picture" WHERE "campaignId" = ${campaignId}`;
  return {
    ...story!,
    id: campaign.id,
    ownerId: campaign.ownerId,
    revision: campaign.revision,
    name: campaign.name,
    table: tableFrom(campaign, parties, characters, fights),
    night,
    recaps,
    parties: parties.map(({ id, name, joinCode, joinLocked }) => ({ id, name, joinCode, joinLocked })),
    seats: seats.map(({ id, partyId, device, wantsId, notice, characters: held }) => ({
      id,
      partyId,
      device,
      notice,
      wants: wantsId,
      holds: held.map((each) => each.id),
    })),
    displays: displays.map(({ id }) => id),
    history: await loadHistory(tx, campaignId, campaign.fightId),
  };
}

export function seatOf({ seats }: Snapshot, id: Id): SeatState {
  const seat = seats.find((each) => each.id === id) ?? refuse("This phone no longer has a seat.", "signed-out");
  return seat.notice && seat.holds.length === 0 && !seat.wants ? refuse(seat.notice, "signed-out") : seat;
}
/** The characters that a seat acts for: those it holds, and their hirelings. */
export function charactersOf({ table }: Snapshot, seat: Pick<SeatState, "partyId" | "holds">): Id[] {
  const held = table.characters
    .filter(({ id, partyId }) => partyId === seat.partyId && seat.holds.includes(id))
    .map(({ id }) => id);
  const hirelings = table.characters
    .filter(({ employerId }) => employerId !== null && held.includes(employerId))
    .map(({ id }) => id);
  return [...new Set([...held, ...hirelings])];
}
