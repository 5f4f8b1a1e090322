import { z } from "zod";
import { merged } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/bestiary";
import type { BestiaryEntry } from "@/lib/rules/bestiary";
import type { Ruleset } from "@/lib/rules/fight/ruleset";
import type { Id, StatBlock } from "@/lib/rules/fight/state";
import { name } from "@/lib/rules/schemas";
import type { CardView } from "@/lib/rules/views/card";
import { statBlockView } from "@/lib/rules/views/stat-block";
import type { Creature } from "./database/generated/client";
import { deletion, FORMAT_VERSION, json, stored } from "./formats";
import { newId } from "./ids";
import { runtime } from "./runtime";
import type { Transaction } from "./runtime";

export interface CreatureSummary {
  id: Id;
  name: string;
  summary: string;
  rank: number;
  mook: boolean;
  custom: boolean;
  deleted: boolean;
}

export interface CreatureDraft {
  block: StatBlock;
  card: CardView;
}

export type CreatureDetail = CreatureDraft & { id: Id; custom: boolean };

/** The referee's own come first, so that one of theirs wins over a shipped one of the same name. */
export async function bestiaryOf(
  tx: Transaction,
  ownerId: Id,
  rules: Ruleset,
  deletedToo = false,
): Promise<(BestiaryEntry & { deleted?: boolean })[]> {
  const rows = await tx.creature.findMany({
    where: { ownerId, ruleset: rules.name, ...(!deletedToo && { deletedAt: null }) },
    orderBy: { createdAt: "desc" },
  });
  return [
    ...rows.map((row) => ({ id: row.id, custom: true, deleted: row.deletedAt !== null, block: blockOf(row, rules) })),
    ...shippedCreatures(rules),
  ];
}

export async function listCreatures(ownerId: Id, rules: Ruleset): Promise<CreatureSummary[]> {
  const { summary, rank } = rules.stats;
  const entries = await bestiaryOf(runtime().db, ownerId, rules, true);
  return entries
    .map(({ id, custom, deleted = false, block }) => ({
      id,
      name: block.name,
      summary: summary(block),
      rank: rank(block),
      mook: block.mook,
      custom,
      deleted,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export async function getCreature(ownerId: Id, rules: Ruleset, id: Id): Promise<CreatureDetail> {
  const shipped = shippedCreatures(rules).find((entry) => entry.id === id);
  const block = shipped?.block ?? blockOf(await ownRow(runtime().db, ownerId, rules, id), rules);
  return { id, custom: !shipped, block, card: statBlockView(rules, block) };
}

export async function createCreature(ownerId: Id, rules: Ruleset, body: unknown): Promise<{ id: Id }> {
  const block = checked(rules.stats.block, checked(z.strictObject({ block: z.looseObject({}) }), body).block, [
    "block",
  ]);
  const data = {
    id: newId(),
    ownerId,
    ruleset: rules.name,
    name: block.name,
    block: json(block),
    formatVersion: FORMAT_VERSION,
  };
  return runtime().db.creature.create({ data, select: { id: true } });
}

const change = z.strictObject({ block: z.looseObject({}).optional(), deleted: z.boolean().optional() });

export async function changeCreature(ownerId: Id, rules: Ruleset, id: Id, body: unknown): Promise<void> {
  const { block: patch, deleted } = checked(change, body);
  if (shippedCreatures(rules).some((entry) => entry.id === id))
    refuse("A shipped creature cannot be changed. Make a copy of it instead.", "forbidden");
  await runtime().db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Creature" WHERE id = ${id} FOR UPDATE`;
    const block = checked(rules.stats.block, merged(blockOf(await ownRow(tx, ownerId, rules, id), rules), patch), [
      "block",
    ]);
    const data = { name: block.name, block: json(block), formatVersion: FORMAT_VERSION, ...deletion(deleted) };
    await tx.creature.update({ where: { id }, data });
  });
}

const fromKeys = z.strictObject({ name, keys: z.record(z.string(), z.union([z.string(), z.number()]).nullable()) });
const fromBlock = z.strictObject({ block: z.looseObject({}), variant: z.looseObject({}).optional() });

/** A stat block that is not stored: an instant creature, a variant, or what the editor holds just now. */
export function draftCreature(rules: Ruleset, body: unknown): CreatureDraft {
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
  return { block, card: statBlockView(rules, block) };
}

async function ownRow(tx: Transaction, ownerId: Id, rules: Ruleset, id: Id): Promise<Creature> {
  return (
    (await tx.creature.findFirst({ where: { id, ownerId, ruleset: rules.name } })) ??
    refuse("There is no such creature.", "not-found")
  );
}

function blockOf(row: Creature, rules: Ruleset): StatBlock {
  return stored(rules.stats.block, row, row.block);
}
