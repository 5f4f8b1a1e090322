import { refuse } from "@/lib/refusal";
import { NOTICE_CHANNEL, RECHECK } from "../live/bus";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { writeOnce } from "./receipts";

export interface Locked {
  tx: Transaction;
  /** The revision that this write makes. */
  revision: number;
  /** Runs once the write is on disk, before anyone is told of it. */
  afterCommit(deed: () => void): void;
}

/** Who may write: the campaign's owner, or a seat whose access the caller has checked. */
export interface Claim {
  campaignId: string;
  ownerId: string;
}

/**
 * One write to a campaign: lock its row, work, commit, and only then publish. Reading before locking would lose
 * updates on a real server, though PGlite would hide that by running one transaction at a time.
 */
export async function withCampaign<T>(
  { campaignId, ownerId }: Claim,
  work: (locked: Locked) => Promise<T>,
  evenDeleted = false,
): Promise<T> {
  const { bus } = runtime();
  const deeds: (() => void)[] = [];
  const { result, revision } = await writeOnce(async (tx) => {
    // The notice goes out to other processes only when this commits.
    const [row] = await tx.$queryRaw<{ revision: number }[]>`
      UPDATE "Campaign" SET revision = revision + 1, "playedAt" = ${new Date()}
      WHERE id = ${campaignId} AND "ownerId" = ${ownerId} AND ("deletedAt" IS NULL OR ${evenDeleted})
      RETURNING revision, pg_notify(${NOTICE_CHANNEL}, ${`${bus.id} ${campaignId} `} || revision)::text`;
    if (!row) refuse("There is no such campaign.", "not-found");
    const done = await work({ tx, revision: row.revision, afterCommit: (deed) => deeds.push(deed) });

    return { result: done, revision: row.revision };
  });
  for (const deed of deeds) deed();
  bus.publish(campaignId, revision);
  return result;
}

/** Has every process's streams check their access, or with a seat, tells them that it was heard from. */
export async function notifyOthers(campaignId: string, seatId = ""): Promise<void> {
  const { pool, bus, shared } = runtime();
  if (shared)
    await pool.query("SELECT pg_notify($1, $2)", [NOTICE_CHANNEL, `${bus.id} ${campaignId} ${RECHECK} ${seatId}`]);
}
