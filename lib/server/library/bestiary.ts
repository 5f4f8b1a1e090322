import { setImmediate } from "node:timers/promises";
import { KnownCreatures } from "@/lib/import/duplicates";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import type { BestiaryEntry } from "@/lib/rules/prep/bestiary";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id, StatBlock } from "@/lib/rules/engine/state";
import type { Creature, Prisma } from "../database/generated/client";
import { json } from "../database/formats";
import { FORMAT_VERSION, stored } from "../formats/stored";
import { newId } from "../ids";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { writeOnce } from "../database/receipts";

export interface OwnEntry extends BestiaryEntry {
  deleted: boolean;
  /** It went with its import, and so is not listed among the deleted. */
  takenBack: boolean;
  createdAt: number;
}

/** One referee's creatures under one ruleset, parsed, as of a revision of their bestiary. */
export interface Shelf {
  table: string;
  revision: number;
  entries: OwnEntry[];
}

const PAGE = 200;
/** A large import is taken back in one transaction. */
const LONGEST_WRITE_MS = 600_000;

/** The referee's own come first, newest first, so that one of theirs wins over a shipped one of the same name. */
export async function bestiaryOf(
  tx: Transaction,
  ownerId: Id,
  rules: Ruleset,
  deletedToo = false,
): Promise<(BestiaryEntry & Partial<OwnEntry>)[]> {
  const own = await ownCreatures(tx, ownerId, rules);
  return [...(deletedToo ? own : own.filter(({ deleted }) => !deleted)), ...shippedCreatures(rules)];
}

/** Only the rows that have changed are read again. It must not be called in a transaction that has written creatures. */
export async function ownCreatures(tx: Transaction, ownerId: Id, rules: Ruleset): Promise<OwnEntry[]> {
  const { bestiaries } = runtime();
  // A restore makes the tables anew, which any process can tell by their ids.
  const [now] = await tx.$queryRaw<
    Omit<Shelf, "entries">[]
  >`SELECT tableoid::text AS "table", "bestiaryRevision" AS revision FROM "Referee" WHERE id = ${ownerId}`;
  const key = `${ownerId} ${rules.name}`;
  const shelf = bestiaries.get(key)?.table === now?.table ? bestiaries.get(key) : undefined;
  if (!now || (shelf && shelf.revision >= now.revision)) return shelf?.entries ?? [];

  const byId = new Map(shelf?.entries.map((entry) => [entry.id, entry]));
  const where = { ownerId, ruleset: rules.name, revision: { gt: shelf?.revision ?? -1 } };
  for (let after = "", more = true; more;) {
    const rows = await tx.creature.findMany({
      where: { ...where, id: { gt: after } },
      orderBy: { id: "asc" },
      take: PAGE,
      include: { import: { select: { takenBackAt: true, takingBeganAt: true } } },
    });
    for (const row of rows) {
      const [deleted, createdAt] = [row.deletedAt !== null, row.createdAt.getTime()];
      byId.set(row.id, {
        id: row.id,
        custom: true,
        deleted,
        takenBack:
          deleted &&
          Boolean(row.import?.takenBackAt) &&
          row.deletedAt! >= (row.import!.takingBeganAt ?? row.deletedAt!),
        createdAt,
        block: blockIn(row, rules),
      });
    }
    [after, more] = [rows.at(-1)?.id ?? "", rows.length === PAGE];
    await setImmediate();
  }
  const entries = [...byId.values()].sort((a, b) => b.createdAt - a.createdAt);
  bestiaries.set(key, { ...now, entries });
  return entries;
}

/** One write to a referee's creatures, whose rows must carry the revision that it is given. */
export function withBestiary<T>(ownerId: Id, work: (tx: Transaction, revision: number) => Promise<T>): Promise<T> {
  const write = async (tx: Transaction): Promise<T> => {
    const [row] = await tx.$queryRaw<
      { next: number }[]
    >`SELECT "bestiaryRevision" + 1 AS next FROM "Referee" WHERE id = ${ownerId} FOR NO KEY UPDATE`;
    const result = await work(tx, row!.next);
    // Raised last, so that reading the bestiary before writing to it caches nothing under this revision.
    await tx.referee.update({ where: { id: ownerId }, data: { bestiaryRevision: row!.next } });
    return result;
  };
  return writeOnce(write, LONGEST_WRITE_MS);
}
export async function knownCreatures(tx: Transaction, ownerId: Id, rules: Ruleset): Promise<KnownCreatures> {
  return new KnownCreatures(
    rules,
    (await ownCreatures(tx, ownerId, rules)).filter(({ deleted }) => !deleted),
  );
}

export function blockIn(row: Creature, rules: Ruleset): StatBlock {
  return stored("block", rules.stats.block, row, row.block);
}

export function creatureRow(
  ownerId: Id,
  rules: Ruleset,
  block: StatBlock,
  revision: number,
): Prisma.CreatureCreateManyInput & { id: Id } {
  return {
    id: newId(),
    ownerId,
    ruleset: rules.name,
    name: block.name,
    block: json(block),
    formatVersion: FORMAT_VERSION,
    revision,
  };
}
