import type { Database } from "./database/open";
import { newId, newToken } from "./ids";
import { setRuntime } from "./runtime";
import type { Address } from "./runtime";

/** Held while the first rows are made, in case two processes start together. */
const START_LOCK = 72707370;

/** Makes the database this process's own, and returns a fresh sign-in token for the first referee. */
export async function startRuntime(
  { db, bus, shared }: Database,
  address: Address,
): Promise<{ token: string; refereeId: string }> {
  const { token, tokenHash } = newToken();
  const { installationId, refereeId } = await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${START_LOCK})`;
    const installation =
      (await tx.installation.findFirst()) ?? (await tx.installation.create({ data: { id: newId() } }));
    const referee =
      (await tx.referee.findFirst({ orderBy: { createdAt: "asc" } })) ??
      (await tx.referee.create({ data: { id: newId(), name: "Referee" } }));
    await tx.signInLink.deleteMany({ where: { OR: [{ expiresAt: null }, { expiresAt: { lt: new Date() } }] } });
    await tx.signInLink.create({ data: { tokenHash, refereeId: referee.id } });
    return { installationId: installation.id, refereeId: referee.id };
  });
  setRuntime({ db, bus, shared, installationId, address, snapshots: new Map(), wrongCodes: new Map() });
  return { token, refereeId };
}
