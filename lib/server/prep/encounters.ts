import { z } from "zod";
import type { Context } from "@/lib/commands/context";
import { checked, refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import type { Plan } from "@/lib/rules/prep/plans";
import { rulesetNamed } from "@/lib/rules/games";
import { editBase, name, text } from "@/lib/rules/engine/schemas";
import { FORMAT_VERSION, stored } from "../formats/stored";
import { bestiaryOf } from "../library/bestiary";
import type { Encounter as EncounterRow } from "../database/generated/client";
import { deletion, json } from "../database/formats";
import { newId } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { withEdit } from "@/lib/merge";
import { bindLinksTo } from "../story/links";

const words = z.object({ name, notes: text(10_000).default("") });

export interface EncounterView extends Plan {
  id: Id;
  name: string;
  notes: string;
  deleted: boolean;
}

export async function listEncounters(claim: Claim): Promise<EncounterView[]> {
  return (await rowsOf(runtime().db, (await currentSnapshot(claim)).id)).map(viewOf);
}

export function createEncounter(claim: Claim, body: unknown, importId: Id | null = null): Promise<{ id: Id }> {
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx }) => {
    const position = await tx.encounter.count({ where: { campaignId } });
    return tx.encounter.create({
      data: { id: newId(), campaignId, importId, position, ...(await columnsOf(tx, claim, body)) },
      select: { id: true },
    });
  });
}

/** `position` counts from 0 among those that are not deleted. */
export function changeEncounter(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { deleted, position, base, ...changes } = checked(
    z.looseObject({ deleted: z.boolean().optional(), position: z.int().min(0).optional(), base: editBase }),
    body,
  );
  return withCampaign(claim, async (locked) => {
    const { tx } = locked;
    const { campaignId } = claim;
    const row =
      (await tx.encounter.findFirst({ where: { id, campaignId } })) ??
      refuse("There is no such encounter.", "not-found");
    if (changes.name !== undefined) await bindLinksTo(locked, claim.campaignId, row.name);
    const present = { name: row.name, notes: row.notes, ...stored("plan", planSchema, row, row.plan) };
    await tx.encounter.update({
      where: { id },
      data: { ...(await columnsOf(tx, claim, withEdit(present, changes, base))), ...deletion(deleted) },
    });
    if (position === undefined) return;
    await tx.$executeRaw`
      WITH others AS (
        SELECT id, row_number() OVER (ORDER BY "deletedAt" IS NOT NULL, position) - 1 AS place, "deletedAt"
        FROM "Encounter" WHERE "campaignId" = ${campaignId} AND id <> ${id}),
      gap AS (SELECT least(${position}::bigint, count(*) FILTER (WHERE "deletedAt" IS NULL)) AS place FROM others),
      places AS (
        SELECT others.id, others.place + (others.place >= gap.place)::int AS place FROM others, gap
        UNION ALL SELECT ${id}, place FROM gap)
      UPDATE "Encounter" own SET position = place FROM places WHERE own.id = places.id AND position <> place`;
  });
}

/** Each is made ready only if it is run, so that a fault in one stops no other. A creature that was deleted since still takes its part. */
export async function preparedEncounters(
  tx: Transaction,
  campaignId: Id,
  ownerId: Id,
  rules: Ruleset,
): Promise<Context["encounters"]> {
  const bestiary = await bestiaryOf(tx, ownerId, rules, true);
  return (await rowsOf(tx, campaignId))
    .filter(({ deletedAt }) => !deletedAt)
    .map((row) => ({ id: row.id, name: row.name, ready: () => encounterOf(rules, viewOf(row), bestiary) }));
}

async function columnsOf(
  tx: Transaction,
  { campaignId, ownerId }: Claim,
  fields: unknown,
): Promise<Pick<EncounterRow, "name" | "notes" | "formatVersion"> & { plan: ReturnType<typeof json> }> {
  const { name: called, notes, ...plan } = checked(planSchema.extend(words.shape), fields);
  const rules = rulesetNamed(
    (await tx.campaign.findUniqueOrThrow({ where: { id: campaignId }, select: { ruleset: true } })).ruleset,
  );
  encounterOf(rules, plan, await bestiaryOf(tx, ownerId, rules, true));
  return { name: called, notes, plan: json(plan), formatVersion: FORMAT_VERSION };
}

function rowsOf(tx: Transaction, campaignId: Id): Promise<EncounterRow[]> {
  return tx.encounter.findMany({ where: { campaignId }, orderBy: { position: "asc" } });
}

function viewOf(row: EncounterRow): EncounterView {
  return {
    id: row.id,
    name: row.name,
    notes: row.notes,
    deleted: row.deletedAt !== null,
    ...stored("plan", planSchema, row, row.plan),
  };
}
