import { z } from "zod";
import { checked } from "@/lib/refusal";
import { startingHouseRules } from "@/lib/rules/engine/modules";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed, RULESETS } from "@/lib/rules/games";
import { editBase, name, text } from "@/lib/rules/engine/schemas";
import { deletion } from "../database/formats";
import { FORMAT_VERSION } from "../formats/stored";
import { newId } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim, Locked } from "../database/locking";
import { insertParty } from "./parties";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { playMove } from "../play/play";
import { withEdit } from "@/lib/merge";
import { writeOnce } from "../database/receipts";

export interface CampaignSummary {
  id: Id;
  name: string;
  ruleset: string;
  party: string;
  /** The name of the fight that is running, if one is. */
  fight: string | null;
  playedAt: string;
  /** It came from an export, and so may have the name of the campaign that it is a copy of. */
  imported: boolean;
  deleted: boolean;
}

export const rulesetName = z.enum(RULESETS.map((rules) => rules.name));

export async function listCampaigns(ownerId: Id): Promise<CampaignSummary[]> {
  const named = { select: { name: true } };
  const rows = await runtime().db.campaign.findMany({
    where: { ownerId, importing: false },
    orderBy: { playedAt: "desc" },
    include: { party: named, fight: named },
  });
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    ruleset: row.ruleset,
    party: row.party?.name ?? "",
    fight: row.fight?.name ?? null,
    playedAt: row.playedAt.toISOString(),
    imported: row.fingerprint !== null,
    deleted: row.deletedAt !== null,
  }));
}

export async function createCampaign(ownerId: Id, body: unknown): Promise<{ id: Id }> {
  const given = checked(z.strictObject({ name, ruleset: rulesetName, party: text(80).default("") }), body);
  const { id } = await writeOnce((tx) => insertCampaign(tx, ownerId, given));
  return { id };
}

export async function insertCampaign(
  tx: Transaction,
  ownerId: Id,
  given: { name: string; ruleset: string; party: string },
): Promise<{ id: Id; partyId: Id }> {
  const id = newId();
  await tx.campaign.create({
    data: {
      id,
      ownerId,
      name: given.name,
      ruleset: given.ruleset,
      formatVersion: FORMAT_VERSION,
      state: { houseRules: startingHouseRules(rulesetNamed(given.ruleset)), notebook: null, prompts: [] },
    },
  });
  const { id: partyId } = await insertParty(tx, id, given.party || "The party");
  await tx.campaign.update({ where: { id }, data: { partyId } });
  return { id, partyId };
}

const change = z.strictObject({ name, partyId: text(64), deleted: z.boolean(), base: editBase }).partial();

export async function changeCampaign(claim: Claim, body: unknown): Promise<void> {
  const { deleted, partyId, base, ...changes } = checked(change, body);
  if (partyId !== undefined) await playMove(claim, () => ({ command: { do: "party", id: partyId } }));
  const write = async ({ tx }: Locked): Promise<void> => {
    const where = { id: claim.campaignId };
    const present = await tx.campaign.findUniqueOrThrow({ where, select: { name: true } });
    const edited = checked(z.object({ name }), withEdit(present, changes, base));
    await tx.campaign.update({ where, data: { ...edited, ...deletion(deleted) } });
  };
  await withCampaign(claim, write, deleted !== undefined);
}

/** The code of the party that played last, for the address printed at start-up. */
export async function latestJoinCode(ownerId: Id): Promise<string | undefined> {
  const campaign = await runtime().db.campaign.findFirst({
    where: { ownerId, deletedAt: null },
    orderBy: { playedAt: "desc" },
    include: { party: true },
  });
  return campaign?.party?.joinCode;
}
