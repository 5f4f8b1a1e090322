import { z } from "zod";
import { checked, Refusal, refuse } from "@/lib/refusal";
import type { Encounter } from "@/lib/rules/fight/commands";
import type { Ruleset } from "@/lib/rules/fight/ruleset";
import type { Id } from "@/lib/rules/fight/state";
import { planSchema } from "@/lib/rules/plans";
import type { EncounterGroup } from "@/lib/rules/plans";
import { rulesetNamed } from "@/lib/rules/rulesets";
import { name, text } from "@/lib/rules/schemas";
import { bestiaryOf } from "./bestiary";
import type { Encounter as EncounterRow } from "./database/generated/client";
import { deletion, FORMAT_VERSION, json, stored } from "./formats";
import { newId } from "./ids";
import { withCampaign } from "./locking";
import type { Claim } from "./locking";
import { runtime } from "./runtime";
import type { Transaction } from "./runtime";
import { currentSnapshot } from "./table/snapshot";

const fields = z.strictObject({ name, notes: text(10_000), groups: planSchema.shape.groups.unwrap() });

export interface EncounterView {
  id: Id;
  name: string;
  notes: string;
  groups: EncounterGroup[];
  deleted: boolean;
}

export async function listEncounters(claim: Claim): Promise<EncounterView[]> {
  const { id: campaignId } = await currentSnapshot(claim);
  return (await runtime().db.encounter.findMany({ where: { campaignId }, orderBy: { position: "asc" } })).map(viewOf);
}

export function createEncounter(claim: Claim, body: unknown, importId: Id | null = null): Promise<{ id: Id }> {
  const { notes = "", groups: planned = [], ...named } = checked(fields.partial({ notes: true, groups: true }), body);
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx }) => {
    await checkGroups(tx, claim, planned);
    const position = await tx.encounter.count({ where: { campaignId } });
    const data = {
      id: newId(),
      campaignId,
      importId,
      ...named,
      notes,
      position,
      plan: json({ groups: planned }),
      formatVersion: FORMAT_VERSION,
    };
    return tx.encounter.create({ data, select: { id: true } });
  });
}

export function changeEncounter(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { groups: planned, deleted, ...words } = checked(fields.extend({ deleted: z.boolean() }).partial(), body);
  return withCampaign(claim, async ({ tx }) => {
    if (planned) await checkGroups(tx, claim, planned);
    const data = {
      ...words,
      ...deletion(deleted),
      ...(planned && { plan: json({ groups: planned }), formatVersion: FORMAT_VERSION }),
    };
    const { count } = await tx.encounter.updateMany({
      where: { id, campaignId: claim.campaignId },
      data: { id, ...data },
    });
    if (count === 0) refuse("There is no such encounter.", "not-found");
  });
}

/** Ready to run. A creature that was deleted since still takes its part. */
export async function preparedEncounters(
  tx: Transaction,
  campaignId: Id,
  ownerId: Id,
  rules: Ruleset,
): Promise<(Encounter & { id: Id })[]> {
  const rows = await tx.encounter.findMany({ where: { campaignId, deletedAt: null }, orderBy: { position: "asc" } });
  const blocks = new Map((await bestiaryOf(tx, ownerId, rules, true)).map(({ id, block }) => [id, block]));
  return rows.map(viewOf).map((encounter) => ({
    ...encounter,
    arrivals: encounter.groups.map(({ creature, round, ...rest }) => ({
      ...rest,
      block: blocks.get(creature)!,
      round: round > 1 ? round : null,
      side: "foes",
    })),
  }));
}

async function checkGroups(tx: Transaction, { campaignId, ownerId }: Claim, planned: EncounterGroup[]): Promise<void> {
  const { ruleset } = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId }, select: { ruleset: true } });
  const known = new Set((await bestiaryOf(tx, ownerId, rulesetNamed(ruleset), true)).map(({ id }) => id));
  const index = planned.findIndex(({ creature }) => !known.has(creature));
  const message = `The bestiary has no creature "${planned[index]?.creature}".`;
  if (index >= 0) throw new Refusal(message, "invalid", { [`groups.${index}.creature`]: message });
}

function viewOf(row: EncounterRow): EncounterView {
  return {
    id: row.id,
    name: row.name,
    notes: row.notes,
    deleted: row.deletedAt !== null,
    ...stored(planSchema, row, row.plan),
  };
}
