import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { freshParty } from "@/lib/rules/engine/state";
import type { Id } from "@/lib/rules/engine/state";
import { editBase, name } from "@/lib/rules/engine/schemas";
import { deletion, json } from "../database/formats";
import { FORMAT_VERSION } from "../formats/stored";
import { newId, newJoinCode } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { withEdit } from "@/lib/merge";

export interface PartySummary {
  id: Id;
  name: string;
  deleted: boolean;
}

export async function listParties(claim: Claim): Promise<PartySummary[]> {
  const { id: campaignId } = await currentSnapshot(claim);
  const rows = await runtime().db.party.findMany({ where: { campaignId }, orderBy: { createdAt: "asc" } });
  return rows.map((row) => ({ id: row.id, name: row.name, deleted: row.deletedAt !== null }));
}

export function createParty(claim: Claim, body: unknown): Promise<{ id: Id }> {
  const given = checked(z.strictObject({ name }), body);
  return withCampaign(claim, ({ tx }) => insertParty(tx, claim.campaignId, given.name));
}

export async function insertParty(tx: Transaction, campaignId: Id, called: string): Promise<{ id: Id }> {
  const { id, ...state } = freshParty(newId());
  const data = {
    id,
    campaignId,
    name: called,
    joinCode: await unusedCode(tx),
    state: json(state),
    formatVersion: FORMAT_VERSION,
  };
  return tx.party.create({ data, select: { id: true } });
}

const change = z
  .strictObject({ name, joinLocked: z.boolean(), newCode: z.boolean(), deleted: z.boolean(), base: editBase })
  .partial();

export function changeParty(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { newCode, deleted, joinLocked, base, ...changes } = checked(change, body);
  return withCampaign(claim, async ({ tx }) => {
    const party = await tx.party.findFirst({
      where: { id, campaignId: claim.campaignId },
      include: { atTableOf: { select: { id: true } } },
    });
    if (!party) refuse("There is no such party.", "not-found");
    if (deleted && party.atTableOf)
      refuse(`${party.name} is at the table. Bring another party to the table first.`, "conflict");
    const edited = checked(z.object({ name }), withEdit({ name: party.name }, changes, base));
    await tx.party.update({
      where: { id },
      data: { ...edited, joinLocked, ...deletion(deleted), ...(newCode && { joinCode: await unusedCode(tx) }) },
    });
  });
}

export async function unusedCode(tx: Transaction): Promise<string> {
  const joinCode = newJoinCode();
  return (await tx.party.count({ where: { joinCode } })) === 0 ? joinCode : unusedCode(tx);
}
