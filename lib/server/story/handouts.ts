import { createHash } from "node:crypto";
import { handoutsFor, type Handout } from "@/lib/rules/engine/story/handouts";
import type { Id } from "@/lib/rules/engine/state";
import type { Claim } from "../database/locking";
import { viewFrom, handoutIdsOf, type Viewer } from "../play/views";
import { refuse } from "@/lib/refusal";
import type { Transaction } from "../runtime";
import { type Snapshot, currentSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { servePicture } from "./pictures";
import { PICTURE } from "@/lib/story/kinds";

export type ShownHandout = Pick<Handout, "id" | "title" | "text">;

/** In the form of any other id. */
export function handoutId(campaignId: Id, title: string, text: string): Id {
  const hash = createHash("sha256")
    .update(JSON.stringify([campaignId, title, text]))
    .digest("hex");
  return BigInt(`0x${hash}`).toString(36).slice(-14);
}

export async function keepHandout(tx: Transaction, campaignId: Id, { id, ...handout }: Handout): Promise<void> {
  const data = { ...handout, shownAt: new Date() };
  await tx.handout.upsert({ where: { id }, create: { id, campaignId, ...data }, update: data, select: { id: true } });
}

/** What a phone or the television has been shown, newest first. */
export function handoutsOf(snapshot: Snapshot, viewer: Viewer): Promise<ShownHandout[]> {
  return runtime().db.handout.findMany({
    where: { campaignId: snapshot.id, id: { in: handoutIdsOf(snapshot, viewer) } },
    orderBy: { shownAt: "desc" },
    select: { id: true, title: true, text: true },
  });
}

/** For the referee: everything that anyone in the party at the table has been shown. */
export async function listHandouts(claim: Claim): Promise<Handout[]> {
  const { id: campaignId, table } = await currentSnapshot(claim);
  const party = table.parties.find(({ id }) => id === table.partyId)!;
  return runtime().db.handout.findMany({
    where: {
      campaignId,
      id: {
        in: handoutsFor(
          party,
          table.characters.map(({ id }) => id),
        ),
      },
    },
    orderBy: { shownAt: "desc" },
    select: { id: true, title: true, text: true, source: true, pageId: true },
  });
}

/** A picture that is not theirs to see is answered like one that does not exist. */
export async function pictureForPlayers(snapshot: Snapshot, viewer: Viewer, id: Id, query: unknown): Promise<Response> {
  const isPortrait = viewFrom(snapshot, viewer).rows.some(({ portrait }) => portrait === id);
  const where = {
    campaignId: snapshot.id,
    id: { in: handoutIdsOf(snapshot, viewer) },
    text: { contains: `](${PICTURE}${id})` },
  };
  if (!isPortrait && (await runtime().db.handout.count({ where })) === 0)
    refuse("There is no such picture.", "not-found");
  return servePicture(snapshot, id, query);
}
