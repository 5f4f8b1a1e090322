import type { CampaignFile, CampaignList, CampaignSource } from "@/lib/import/own-files";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { insertRows } from "../backups/rows";
import { json } from "../database/formats";
import { eachSlice, Slices } from "../database/slices";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { CAMPAIGN_TABLES } from "./campaign-export";
import { surveyCampaign } from "./campaign-survey";
import type { Survey } from "./campaign-survey";
import type { Destination } from "./importing";
import { knownCreatures, withBestiary } from "../library/bestiary";
import { newId } from "../ids";
import { campaignView } from "../play/views";
import { loadSnapshot } from "../play/snapshot";
import { unusedCode } from "../campaigns/parties";
import { vacuumAndAnalyse, keepUp } from "../database/upkeep";
import { cleanPicture } from "../story/picture-files";
import { writePictureFile } from "../database/picture-bytes";

const CREATURES_AT_ONCE = 100;
const UPKEEP_EVERY_ROWS = 1500;
const ABANDONED_AFTER_MS = 86_400_000;

type Rename = <Row>(row: Row) => Row;
type Fault = (message: string) => void;

/**
 * All or nothing, and under new ids, so that it can stand beside the campaign that it came from. Its rows go in slices
 * into a campaign that stays hidden until the last. False if this file is in already.
 */
export async function importCampaign(
  { ownerId, importId }: Destination,
  source: CampaignSource,
  rules: Ruleset,
  fault: Fault,
): Promise<boolean> {
  const { db } = runtime();
  const survey = await surveyCampaign(source, rules);
  const { fingerprint } = survey;
  const isThere = async (tx: Transaction): Promise<boolean> =>
    (await tx.campaign.count({ where: { ownerId, fingerprint, deletedAt: null } })) > 0;
  if (await isThere(db)) return false;
  if (importId === null) return true;

  const known = await knownCreatures(db, ownerId, rules);
  const ids = new Map<Id, Id>();
  await eachSlice(survey.ids, (slice) => slice.forEach((id) => ids.set(id, newId())));
  const fresh: CampaignFile["creatures"] = [];
  await eachSlice(survey.creatures, (rows) => {
    for (const row of rows) {
      const had = known.find(rules.stats.block.parse(row.block), true);
      if (had) ids.set(row.id, had);
      else fresh.push(row);
    }
  });
  // Ids are long and random, so wherever one stands in the text, even inside a stored line, it is that id.
  const rename: Rename = (row) =>
    JSON.parse(JSON.stringify(row).replace(/\b[0-9a-z]{14}\b/g, (word) => ids.get(word) ?? word));
  const id = ids.get(survey.campaign.id)!;

  const addCreaturesOrReveal = async (tx: Transaction, revision: number): Promise<boolean> => {
    if (await isThere(tx)) return false;
    const rows = fresh.splice(0, CREATURES_AT_ONCE).map(rename);
    await tx.creature.createMany({
      data: rows.map((row) => ({ ...row, block: json(row.block), ownerId, importId, revision, ruleset: rules.name })),
    });
    if (fresh.length === 0)
      await tx.campaign.update({ where: { id }, data: { importing: false, deletedAt: null, importId, fingerprint } });
    return true;
  };

  try {
    await writeHidden(ownerId, survey, source, rename, fault);
    const snapshot = await loadSnapshot(db, id, true);
    // The view needs every sheet's numbers. They are remembered, so they are first worked out a few at a time.
    await eachSlice(snapshot.table.characters, (some) => some.forEach(({ sheet }) => rules.stats.maxHp(sheet, false)));
    campaignView(snapshot);
    do if (!(await withBestiary(ownerId, addCreaturesOrReveal))) return false;
    while (fresh.length > 0);
    return true;
  } catch (error) {
    const { name, code = "" } = error as NodeJS.ErrnoException;
    if (name === "ZodError" || name === "TypeError" || /^(?:P200[23]|2[23]\w{3})$/.test(code))
      refuse("The file is damaged: its parts do not fit together. Nothing of it was kept.");
    throw error;
  } finally {
    const abandoned = { deletedAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } };
    await db.campaign.deleteMany({ where: { importing: true, OR: [{ id }, abandoned] } });
  }
}

async function writeHidden(
  ownerId: Id,
  survey: Survey,
  source: CampaignSource,
  rename: Rename,
  fault: Fault,
): Promise<void> {
  const { db, pool, shared } = runtime();
  const { partyId, fightId, ...campaign } = rename(survey.campaign);
  const campaignId = campaign.id;
  const insert = (list: CampaignList, rows: object[]): Promise<void> =>
    insertRows(
      pool,
      CAMPAIGN_TABLES[list].table,
      rows.map((row) => ({ ...rename(row), campaignId })),
    );

  await db.campaign.create({
    data: { ...campaign, state: json(campaign.state), ownerId, importing: true, deletedAt: new Date() },
  });
  for (const party of survey.parties) await insert("parties", [{ ...party, joinCode: await unusedCode(db) }]);
  await eachSlice(survey.characters, (rows) =>
    insert(
      "characters",
      rows.map((row) => ({ ...row, employerId: null })),
    ),
  );
  for (const { id, employerId } of survey.characters.filter((row) => row.employerId).map(rename))
    await db.character.update({ where: { id }, data: { employerId } });

  let batch = { list: "encounters" as CampaignList, rows: [] as object[], slices: new Slices() };
  let sinceUpkeep = 0;
  const flush = async (): Promise<void> => {
    const rows = batch.rows.splice(0);
    if (rows.length > 0) await batch.slices.run(() => insert(batch.list, rows));
    if (shared || (sinceUpkeep += rows.length) < UPKEEP_EVERY_ROWS) return;
    sinceUpkeep = 0;
    await keepUp(pool);
  };
  for await (const { part, row } of source.rows()) {
    if (part === "campaign" || part === "parties" || part === "characters" || part === "creatures") continue;
    if (part !== batch.list || batch.rows.length >= batch.slices.size) await flush();
    if (part !== batch.list) batch = { list: part, rows: [], slices: new Slices() };
    batch.rows.push(part === "pictures" ? await keptPicture(row, source, fault) : row);
  }
  await flush();
  await vacuumAndAnalyse(pool);
  await db.campaign.update({ where: { id: campaignId }, data: { partyId, fightId } });
}

/** Keeps its bytes. One that is missing or broken keeps its name and pins, and `fault` is told. */
async function keptPicture(
  { data, ...picture }: CampaignFile["pictures"][number],
  source: CampaignSource,
  fault: Fault,
): Promise<object> {
  try {
    const given = data === undefined ? await source.picture(picture.hash) : Buffer.from(data, "base64");
    const { hash, bytes } = await cleanPicture(given ?? refuse("Its file is not in the export."));
    await writePictureFile(runtime().pool, hash, bytes);
    return { ...picture, hash };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    fault(`${picture.path}: ${error.message}`);
    // Its own hash could name another referee's picture.
    return { ...picture, hash: "0".repeat(64) };
  }
}
