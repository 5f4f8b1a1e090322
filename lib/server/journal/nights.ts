import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { editBase, text } from "@/lib/rules/engine/schemas";
import type { Night } from "../database/generated/client";
import { newId } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim } from "../database/locking";
import type { Transaction } from "../runtime";
import { withEdit } from "@/lib/merge";

const words = z
  .strictObject({ title: text(80), notes: text(100_000), story: text(100_000), shared: z.boolean() })
  .partial();

export function startNight(claim: Claim, body: unknown): Promise<{ id: Id }> {
  const given = checked(words, body);
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx }) => {
    const last = await lastNight(tx, campaignId);
    if (last && !last.endedAt) refuse(`Night ${last.number} is still on. End it first.`, "conflict");
    const data = {
      id: newId(),
      campaignId,
      number: (last?.number ?? 0) + 1,
      title: "",
      notes: "",
      story: "",
      ...given,
    };
    return tx.night.create({ data, select: { id: true } });
  });
}

/** `ended: false` takes the ending of the latest night back. */
export function changeNight(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { ended, base, shared, partyId, ...changes } = checked(
    words.extend({ ended: z.boolean().optional(), partyId: text(64).optional(), base: editBase }),
    body,
  );
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx, revision }) => {
    const night =
      (await tx.night.findFirst({ where: { id, campaignId } })) ?? refuse("There is no such night.", "not-found");
    const moves = ended !== undefined && ended !== (night.endedAt !== null);
    if (moves && (await lastNight(tx, campaignId))?.id !== id)
      refuse("Only the latest night can be opened again.", "conflict");
    const ending = ended ? { endedAt: new Date(), untilRevision: revision } : { endedAt: null, untilRevision: null };
    const { title, story, notes } = night;
    const edited = checked(words, withEdit({ title, story, notes }, changes, base));
    if (partyId && (await tx.party.count({ where: { id: partyId, campaignId } })) === 0)
      refuse("There is no such party.", "not-found");
    const audience = partyId ?? (shared ? await partyOfNight(tx, night) : undefined);
    await tx.night.update({ where: { id }, data: { ...edited, shared, partyId: audience, ...(moves && ending) } });
  });
}

/** For a night that was started by mistake. What was played in it stays in the log, and the next night takes it in. */
export function deleteNight(claim: Claim, id: Id): Promise<void> {
  return withCampaign(claim, async ({ tx }) => {
    const night =
      (await tx.night.findFirst({ where: { id, campaignId: claim.campaignId } })) ??
      refuse("There is no such night.", "not-found");
    if ((await lastNight(tx, claim.campaignId))?.id !== id) refuse("Only the latest night can be deleted.", "conflict");
    if (night.title || night.story || night.notes)
      refuse("Clear its title, story and notes first, since a deleted night cannot be brought back.", "conflict");
    await tx.night.delete({ where: { id } });
  });
}

/** Whose recap it is: the party that was chosen, or else the last to play by its end, or else the one at the table. */
export async function partyOfNight(tx: Transaction, { campaignId, partyId, untilRevision }: Night): Promise<Id | null> {
  if (partyId) return partyId;
  const select = { partyId: true };
  const where = { campaignId, public: true, undoneAt: null, revision: { lte: untilRevision ?? undefined } };
  const last = await tx.logEntry.findFirst({ where, orderBy: { revision: "desc" }, select });
  return (last ?? (await tx.campaign.findUniqueOrThrow({ where: { id: campaignId }, select }))).partyId;
}

function lastNight(tx: Transaction, campaignId: Id): Promise<Night | null> {
  return tx.night.findFirst({ where: { campaignId }, orderBy: { number: "desc" } });
}
