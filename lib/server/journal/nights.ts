import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/fight/state";
import { text } from "@/lib/rules/schemas";
import type { Night } from "../database/generated/client";
import { newId } from "../ids";
import { withCampaign } from "../locking";
import type { Claim } from "../locking";
import type { Transaction } from "../runtime";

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
  const { ended, ...given } = checked(words.extend({ ended: z.boolean().optional() }), body);
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx, revision }) => {
    const night =
      (await tx.night.findFirst({ where: { id, campaignId } })) ?? refuse("There is no such night.", "not-found");
    const moves = ended !== undefined && ended !== (night.endedAt !== null);
    if (moves && (await lastNight(tx, campaignId))?.id !== id)
      refuse("Only the latest night can be opened again.", "conflict");
    const ending = ended ? { endedAt: new Date(), untilRevision: revision } : { endedAt: null, untilRevision: null };
    await tx.night.update({ where: { id }, data: { ...given, ...(moves && ending) } });
  });
}

function lastNight(tx: Transaction, campaignId: Id): Promise<Night | null> {
  return tx.night.findFirst({ where: { campaignId }, orderBy: { number: "desc" } });
}
