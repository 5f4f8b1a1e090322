import { LRUCache } from "lru-cache";
import type { Id } from "@/lib/rules/engine/state";
import { firstReferee } from "./access/referees";
import type { Database } from "./database/open";
import { newId } from "./ids";
import { setRuntime } from "./runtime";
import type { Address } from "./runtime";
import type { Workers } from "./threads/workers";

/** Held while the first rows are made, in case two processes start together. */
const START_LOCK = 72707370;

/** Makes the database this process's own, and returns the first referee's id. */
export async function startRuntime(database: Database, address: Address, workers: Workers): Promise<Id> {
  const { installationId, refereeId } = await database.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${START_LOCK})`;
    const installation =
      (await tx.installation.findFirst()) ?? (await tx.installation.create({ data: { id: newId() } }));
    const referee = (await firstReferee(tx)) ?? (await tx.referee.create({ data: { id: newId(), name: "Referee" } }));
    return { installationId: installation.id, refereeId: referee.id };
  });
  setRuntime({
    ...database,
    installationId,
    address,
    workers,
    snapshots: new LRUCache({ max: 200 }),
    loading: new Map(),
    finishing: new Map(),
    bestiaries: new LRUCache({ max: 100 }),
    pageShelves: new LRUCache({ max: 20 }),
    resizedPictures: new LRUCache({ max: 100 }),
    wrongCodes: new Map(),
    seatUse: new LRUCache({ max: 10_000 }),
  });
  return refereeId;
}
