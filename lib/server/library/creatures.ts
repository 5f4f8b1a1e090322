import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import type { AgainstBaseline, Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id, StatBlock } from "@/lib/rules/engine/state";
import { editBase, name } from "@/lib/rules/engine/schemas";
import type { CardView } from "@/lib/rules/views/card";
import { statBlockView } from "@/lib/rules/views/stat-block";
import { FORMAT_VERSION, stored } from "../formats/stored";
import { bestiaryOf, blockIn, creatureRow, withBestiary } from "./bestiary";
import type { Creature } from "../database/generated/client";
import { deletion, json } from "../database/formats";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { withEdit } from "@/lib/merge";
import { creatureToken } from "@/lib/rules/views/tokens";
import { planSchema } from "@/lib/rules/prep/plans";

export interface CreatureSummary {
  id: Id;
  name: string;
  summary: string;
  rank: number;
  token: string;
  mook: boolean;
  facets: Record<string, string>;
  custom: boolean;
  deleted: boolean;
}

export interface CreatureDraft {
  block: StatBlock;
  card: CardView;
}

export type CreatureDetail = CreatureDraft & { id: Id; custom: boolean };

export async function listCreatures(ownerId: Id, rules: Ruleset): Promise<CreatureSummary[]> {
  const { summary, rank } = rules.stats;
  const entries = await bestiaryOf(runtime().db, ownerId, rules, true);
  const gone = new Set(entries.flatMap(({ id, takenBack }) => (takenBack ? id : [])));
  // One that an encounter still uses is listed as deleted, so that it has a name there and can be restored.
  const used = new Set((await encountersUsing(ownerId, gone)).flatMap(({ cast }) => cast));
  return entries
    .filter(({ id }) => !gone.has(id) || used.has(id))
    .map(({ id, custom, deleted = false, block }) => ({
      id,
      name: block.name,
      summary: summary(block),
      rank: rank(block),
      token: creatureToken(rules, block),
      mook: block.mook,
      facets: rules.planning.facets(block),
      custom,
      deleted,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The referee's encounters that have any of these creatures. */
export async function encountersUsing(ownerId: Id, creatures: Set<Id>): Promise<{ name: string; cast: Id[] }[]> {
  if (creatures.size === 0) return [];
  const rows = await runtime().db.encounter.findMany({
    where: { deletedAt: null, campaign: { ownerId, deletedAt: null } },
  });
  return rows
    .map((row) => ({
      name: row.name,
      cast: stored("plan", planSchema, row, row.plan).groups.map(({ creature }) => creature),
    }))
    .filter(({ cast }) => cast.some((id) => creatures.has(id)));
}

export async function getCreature(ownerId: Id, rules: Ruleset, id: Id): Promise<CreatureDetail> {
  const shipped = shippedCreatures(rules).find((entry) => entry.id === id);
  const block = shipped?.block ?? blockIn(await ownRow(runtime().db, ownerId, rules, id), rules);
  return { id, custom: !shipped, block, card: statBlockView(rules, block) };
}

export async function createCreature(ownerId: Id, rules: Ruleset, body: unknown): Promise<{ id: Id }> {
  const block = checked(rules.stats.block, checked(z.strictObject({ block: z.looseObject({}) }), body).block, [
    "block",
  ]);
  return withBestiary(ownerId, (tx, revision) =>
    tx.creature.create({ data: creatureRow(ownerId, rules, block, revision), select: { id: true } }),
  );
}

const change = z.strictObject({ block: z.looseObject({}).optional(), deleted: z.boolean().optional(), base: editBase });

export async function changeCreature(ownerId: Id, rules: Ruleset, id: Id, body: unknown): Promise<void> {
  const { deleted, base, ...changes } = checked(change, body);
  if (shippedCreatures(rules).some((entry) => entry.id === id))
    refuse("A shipped creature cannot be changed. Make a copy of it instead.", "forbidden");
  await withBestiary(ownerId, async (tx, revision) => {
    const present = { block: blockIn(await ownRow(tx, ownerId, rules, id), rules) };
    const block = checked(rules.stats.block, withEdit(present, changes, base).block, ["block"]);
    const data = {
      name: block.name,
      block: json(block),
      formatVersion: FORMAT_VERSION,
      revision,
      ...deletion(deleted),
    };
    await tx.creature.update({ where: { id }, data });
  });
}

const fromKeys = z.strictObject({ name, keys: z.record(z.string(), z.union([z.string(), z.number()]).nullable()) });
const fromBlock = z.strictObject({ block: z.looseObject({}), variant: z.looseObject({}).optional() });

/** A stat block that is not stored: an instant creature, a variant, or what the editor holds just now. */
export function draftCreature(rules: Ruleset, body: unknown): CreatureDraft & { baseline: AgainstBaseline[] } {
  const asked = "keys" in checked(z.looseObject({}), body) ? checked(fromKeys, body) : checked(fromBlock, body);
  const { improviseBlock, variants } = rules.stats;
  let block: StatBlock;
  if ("keys" in asked) {
    const keys = Object.entries(asked.keys).flatMap(([key, value]) =>
      value === null || value === "" ? [] : [[key, String(value)]],
    );
    block = improviseBlock(asked.name, Object.fromEntries(keys), { mook: false, mindless: false });
  } else {
    block = checked(rules.stats.block, asked.block, ["block"]);
    if (asked.variant) block = (variants ?? refuse(`${rules.title} has no variants.`)).make(block, asked.variant);
  }
  return { block, card: statBlockView(rules, block), baseline: rules.planning.compare(block) };
}

async function ownRow(tx: Transaction, ownerId: Id, rules: Ruleset, id: Id): Promise<Creature> {
  return (
    (await tx.creature.findFirst({ where: { id, ownerId, ruleset: rules.name } })) ??
    refuse("There is no such creature.", "not-found")
  );
}
