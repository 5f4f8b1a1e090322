import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { name } from "@/lib/rules/engine/schemas";
import { folded } from "@/lib/words";
import { playersOrigins } from "../http/addresses";
import { newId } from "../ids";
import { writeOnce } from "../database/receipts";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { makeLink, recheckStreams } from "./sign-ins";

const INVITATION_DAYS = 7;

export interface RefereeSummary {
  id: Id;
  name: string;
  /** The first, who invites the others and has the backups. */
  keeper: boolean;
  devices: number;
  /** Has a link that is still good. */
  invited: boolean;
}

/** The one who keeps the installation. */
export function firstReferee(tx: Transaction): Promise<{ id: Id } | null> {
  return tx.referee.findFirst({ orderBy: { createdAt: "asc" }, select: { id: true } });
}

export async function requireAdmin(refereeId: Id, what: string): Promise<void> {
  if ((await firstReferee(runtime().db))?.id !== refereeId)
    refuse(`${what} are for the referee who set this installation up.`, "forbidden");
}

export async function allReferees(tx: Transaction): Promise<RefereeSummary[]> {
  const _count = { select: { signIns: true, links: { where: { expiresAt: { gt: new Date() } } } } };
  const rows = await tx.referee.findMany({ orderBy: { createdAt: "asc" }, include: { _count } });
  return rows.map(({ id, name, _count: { signIns, links } }, index) => ({
    id,
    name,
    keeper: index === 0,
    devices: signIns,
    invited: links > 0,
  }));
}

export async function listReferees(keeperId: Id): Promise<RefereeSummary[]> {
  await requireAdmin(keeperId, "Invitations");
  return allReferees(runtime().db);
}

/** Only ever for a new referee, since a link for an old one would open their things to whoever made it. */
export async function invite(keeperId: Id, body: unknown): Promise<{ id: Id; url: string; days: number }> {
  await requireAdmin(keeperId, "Invitations");
  const { name: called } = checked(z.strictObject({ name }), body);
  return writeOnce(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Referee" WHERE id = ${keeperId} FOR NO KEY UPDATE`;
    if ((await allReferees(tx)).some((other) => folded(other.name) === folded(called)))
      refuse(`There is a referee called ${called} already.`, "conflict");
    const { id } = await tx.referee.create({ data: { id: newId(), name: called } });
    return {
      id,
      url: `${playersOrigins()[0]}/invitation/${await makeLink(tx, id, INVITATION_DAYS * 24 * 60)}`,
      days: INVITATION_DAYS,
    };
  });
}

/** Signs them out everywhere. What they made is kept, and `tableside sign-in` lets them back to it. */
export async function dismiss(keeperId: Id, id: Id): Promise<void> {
  await requireAdmin(keeperId, "Invitations");
  if (id === keeperId) refuse("The first referee cannot be shut out.");
  await writeOnce(async (tx) => {
    if ((await tx.referee.count({ where: { id } })) === 0) refuse("There is no such referee.", "not-found");
    await tx.signInLink.deleteMany({ where: { refereeId: id } });
    await tx.signIn.deleteMany({ where: { refereeId: id } });
    await tx.referee.deleteMany({
      where: { id, campaigns: { none: {} }, creatures: { none: {} }, imports: { none: {} } },
    });
  });
  await recheckStreams(id);
}
