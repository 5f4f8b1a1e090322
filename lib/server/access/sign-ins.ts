import { refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { playersOrigins } from "../http/addresses";
import { RECHECK } from "../live/bus";
import { hashed, newId, newToken } from "../ids";
import { notifyOthers } from "../database/locking";
import { writeOnce } from "../database/receipts";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { deviceOf, tokenFor } from "./cookies";

const LINK_MINUTES = 10;

export interface SignedIn {
  signInId: Id;
  refereeId: Id;
}

export interface SignInSummary {
  id: Id;
  device: string;
  createdAt: string;
  current: boolean;
}

export async function findReferee(headers: Headers): Promise<SignedIn | null> {
  const token = tokenFor("referee", headers);
  const row = token
    ? await runtime().db.signIn.findUnique({
        where: { tokenHash: hashed(token) },
        select: { id: true, refereeId: true },
      })
    : null;
  return row && { signInId: row.id, refereeId: row.refereeId };
}

export async function requireReferee(headers: Headers): Promise<SignedIn> {
  return (
    (await findReferee(headers)) ??
    refuse("Sign in with the referee's link that Tableside printed when it started.", "signed-out")
  );
}

/** The name of the referee whom this link would sign out of this browser, if there is one. */
export async function displacedBy(linkToken: string, headers: Headers): Promise<string | null> {
  const { db } = runtime();
  const current = await findReferee(headers);
  const link = current && (await db.signInLink.findUnique({ where: { tokenHash: hashed(linkToken) } }));
  if (!link || link.refereeId === current.refereeId) return null;
  return (await db.referee.findUniqueOrThrow({ where: { id: current.refereeId } })).name;
}

/** Trades a link's token for a browser's own. Null when the link is no good. */
export async function signIn(linkToken: string, headers: Headers): Promise<string | null> {
  const current = await findReferee(headers);
  return runtime().db.$transaction(async (tx) => {
    const where = { tokenHash: hashed(linkToken) };
    const link = await tx.signInLink.findUnique({ where });
    if (!link) return null;
    // Deleting decides which of two racing browsers gets a single-use link.
    if (link.expiresAt && ((await tx.signInLink.deleteMany({ where })).count === 0 || link.expiresAt < new Date()))
      return null;
    if (current?.refereeId === link.refereeId) return tokenFor("referee", headers) ?? null;
    const { token, tokenHash } = newToken();
    await tx.signIn.create({ data: { id: newId(), refereeId: link.refereeId, tokenHash, device: deviceOf(headers) } });
    return token;
  });
}

/** The token of the link that is printed at the start, which puts an end to the one before it. */
export async function makeStartToken(refereeId: Id): Promise<string> {
  const { db } = runtime();
  const { token, tokenHash } = newToken();
  await db.signInLink.deleteMany({ where: { OR: [{ expiresAt: null }, { expiresAt: { lt: new Date() } }] } });
  await db.signInLink.create({ data: { tokenHash, refereeId } });
  return token;
}
/** The token of a link that works once. */
export async function makeLink(tx: Transaction, refereeId: Id, minutes: number): Promise<string> {
  const { token, tokenHash } = newToken();
  await tx.signInLink.create({ data: { tokenHash, refereeId, expiresAt: new Date(Date.now() + minutes * 60_000) } });
  return token;
}

export async function makeDeviceLink(refereeId: Id): Promise<{ url: string; minutes: number }> {
  return {
    url: `${playersOrigins()[0]}/sign-in/${await writeOnce((tx) => makeLink(tx, refereeId, LINK_MINUTES))}`,
    minutes: LINK_MINUTES,
  };
}

export async function listSignIns({ refereeId, signInId }: SignedIn): Promise<SignInSummary[]> {
  const rows = await runtime().db.signIn.findMany({ where: { refereeId }, orderBy: { createdAt: "desc" } });
  return rows.map(({ id, device, createdAt }) => ({
    id,
    device,
    createdAt: createdAt.toISOString(),
    current: id === signInId,
  }));
}

export async function revokeSignIn(refereeId: Id, id: Id): Promise<void> {
  await writeOnce(async (tx) => {
    if ((await tx.signIn.deleteMany({ where: { id, refereeId } })).count === 0)
      refuse("There is no such sign-in.", "not-found");
  });
  await recheckStreams(refereeId);
}

export async function recheckStreams(refereeId: Id): Promise<void> {
  const { db, bus } = runtime();
  for (const campaign of await db.campaign.findMany({ where: { ownerId: refereeId }, select: { id: true } })) {
    await notifyOthers(campaign.id);
    bus.publish(campaign.id, RECHECK);
  }
}
