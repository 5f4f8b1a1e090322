import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { RULESETS } from "@/lib/rules/games";
import { folded } from "@/lib/words";
import { changeCampaign } from "../campaigns/campaigns";
import { changeCharacter } from "../campaigns/characters";
import { deletion } from "../database/formats";
import { withCampaign } from "../database/locking";
import { finishOnce } from "../database/receipts";
import { blockIn, knownCreatures, withBestiary } from "../library/bestiary";
import { encountersUsing } from "../library/creatures";
import { changeEncounter } from "../prep/encounters";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { takeBackHomebrew } from "./homebrew-import";

export interface TakenBack {
  /** The names of encounters that still use creatures that went. They play as before. */
  stillUsedBy: string[];
  /** How many things stayed away, because others like them have come in since. */
  duplicates: number;
}

type Rows = { importId: Id; deletedAt: null | { not: null } | { gte: Date } };

/** Deletes all that an import made, or brings back what that deleted. As with any deleting here, nothing is erased. */
export async function changeImport(ownerId: Id, importId: Id, body: unknown): Promise<TakenBack> {
  const { takenBack } = checked(z.strictObject({ takenBack: z.boolean() }), body);
  return finishOnce(() => setTakenBack(ownerId, importId, takenBack));
}

async function setTakenBack(ownerId: Id, importId: Id, deleted: boolean): Promise<TakenBack> {
  const { db } = runtime();
  const { takingBeganAt: began, takenBackAt } =
    (await db.import.findFirst({ where: { id: importId, ownerId } })) ??
    refuse("There is no such import.", "not-found");
  if (!deleted && !began && !takenBackAt) return { stillUsedBy: [], duplicates: 0 };
  if (deleted && !began && !takenBackAt)
    await db.import.update({ where: { id: importId }, data: { takingBeganAt: new Date() } });
  // An import that an older version took back has no beginning on record.
  const where: Rows = { importId, deletedAt: deleted ? null : began ? { gte: began } : { not: null } };

  let duplicates = await moveNamed(ownerId, where, deleted);
  await takeBackHomebrew(ownerId, importId, deleted);
  duplicates += await movePages(ownerId, where, deleted);
  for (const { id } of await db.campaign.findMany({ where, select: { id: true } }))
    await changeCampaign({ campaignId: id, ownerId }, { deleted });
  const moved = await withBestiary(ownerId, async (tx, revision) => {
    const all = await tx.creature.findMany({ where, select: { id: true } });
    const twins = deleted ? new Set() : await creaturesKnownAlready(tx, ownerId, where);
    const ids = all.map(({ id }) => id).filter((id) => !twins.has(id));
    duplicates += twins.size;
    await tx.creature.updateMany({ where: { id: { in: ids } }, data: { ...deletion(deleted), revision } });
    // While anything stays away, the beginning is kept, so that a later putting back still finds it.
    await tx.import.update({
      where: { id: importId },
      data: deleted
        ? { takenBackAt: new Date() }
        : { takenBackAt: null, ...(duplicates === 0 && { takingBeganAt: null }) },
    });
    return ids;
  });
  const users = deleted ? await encountersUsing(ownerId, new Set(moved)) : [];
  return { stillUsedBy: users.map(({ name }) => name), duplicates };
}

/** Characters and encounters. Returns how many stay away for another of their name. */
async function moveNamed(ownerId: Id, where: Rows, deleted: boolean): Promise<number> {
  const { db } = runtime();
  const select = { id: true, campaignId: true, name: true } as const;
  const kinds = [
    { find: (asked: object) => db.character.findMany({ where: asked, select }), change: changeCharacter },
    { find: (asked: object) => db.encounter.findMany({ where: asked, select }), change: changeEncounter },
  ];
  let duplicates = 0;
  for (const { find, change } of kinds) {
    const keyOf = ({ campaignId, name }: { campaignId: Id; name: string }): string => `${campaignId} ${folded(name)}`;
    const present = new Set(deleted ? [] : (await find({ deletedAt: null, campaign: { ownerId } })).map(keyOf));
    for (const row of await find({ ...where, campaign: { deletedAt: null } })) {
      if (present.has(keyOf(row))) duplicates++;
      else await change({ campaignId: row.campaignId, ownerId }, row.id, { deleted });
    }
  }
  return duplicates;
}

/** Pages hang on each other, so in a campaign they all stay away if every one of them is there again, and else all return. */
async function movePages(ownerId: Id, where: Rows, deleted: boolean): Promise<number> {
  const { db } = runtime();
  const parts = { where: { ...where, campaign: { deletedAt: null } }, select: { campaignId: true } };
  const written = [...(await db.page.findMany(parts)), ...(await db.picture.findMany(parts))];
  let duplicates = 0;
  for (const campaignId of new Set(written.map((row) => row.campaignId)))
    await withCampaign({ campaignId, ownerId }, async ({ tx, revision }) => {
      const texts = async (asked: object): Promise<string[]> =>
        (await tx.page.findMany({ where: { ...asked, campaignId }, select: { title: true, text: true } })).map((page) =>
          JSON.stringify(page),
        );
      const [away, present] = deleted
        ? [[], new Set()]
        : [await texts(where), new Set(await texts({ deletedAt: null }))];
      if (away.length > 0 && away.every((page) => present.has(page))) return void (duplicates += away.length);
      const change = { where: { ...where, campaignId }, data: { ...deletion(deleted), revision } };
      await tx.page.updateMany(change);
      await tx.picture.updateMany(change);
    });
  return duplicates;
}

async function creaturesKnownAlready(tx: Transaction, ownerId: Id, where: Rows): Promise<Set<Id>> {
  const twins = new Set<Id>();
  for (const rules of RULESETS) {
    const rows = await tx.creature.findMany({ where: { ...where, ruleset: rules.name } });
    const known = rows.length > 0 ? await knownCreatures(tx, ownerId, rules) : undefined;
    for (const row of rows) if (known!.find(blockIn(row, rules))) twins.add(row.id);
  }
  return twins;
}
