import { createHash } from "node:crypto";
import { campaignFile, ownFile } from "@/lib/import/own-files";
import type { CampaignFile } from "@/lib/import/own-files";
import { checked, isRefusal, refuse } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import type { Id } from "@/lib/rules/engine/state";
import { planSchema } from "@/lib/rules/prep/plans";
import { rulesetNamed } from "@/lib/rules/games";
import { FORMAT_VERSION, stored } from "../formats/stored";
import { knownCreatures, withBestiary } from "../library/bestiary";
import { Prisma } from "../database/generated/client";
import { json } from "../database/formats";
import { download, zipDownload, streamOf } from "../http/downloads";
import { newId } from "../ids";
import type { Claim } from "../database/locking";
import { unusedCode } from "../campaigns/parties";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { currentSnapshot, loadSnapshot } from "../play/snapshot";
import { campaignView } from "../play/views";
import type { Destination } from "./importing";
import type { SourceFile } from "@/lib/import/finds";
import { pictureBytes, cleanPicture, keepPictureFile } from "../story/picture-files";

const BATCH = 200;

/** One file of JSON. As a zip its pictures stand beside it, and are not written out as text. */
export async function campaignExport(claim: Claim, asZip: boolean): Promise<Response> {
  const { id, name, table } = await currentSnapshot(claim);
  const where = { campaignId: id };
  const read = async (tx: Transaction): Promise<object> => {
    const encounters = await tx.encounter.findMany({ where, orderBy: { position: "asc" } });
    const cast = encounters.flatMap((row) =>
      stored("plan", planSchema, row, row.plan).groups.map(({ creature }) => creature),
    );
    const own = { ownerId: claim.ownerId, ruleset: table.ruleset, OR: [{ deletedAt: null }, { id: { in: cast } }] };
    const inOrder = { orderBy: [{ createdAt: "asc" }, { id: "asc" }] } satisfies Prisma.PartyFindManyArgs;
    return {
      campaign: await tx.campaign.findUnique({ where: { id } }),
      parties: await tx.party.findMany({ where, ...inOrder }),
      characters: await tx.character.findMany({ where, orderBy: [{ position: "asc" }, { name: "asc" }] }),
      creatures: await tx.creature.findMany({ where: own, ...inOrder }),
      encounters,
      fights: await tx.fight.findMany({ where, ...inOrder }),
      log: await tx.logEntry.findMany({ where, orderBy: { revision: "asc" } }),
      nights: await tx.night.findMany({ where, orderBy: { number: "asc" } }),
      pages: await tx.page.findMany({ where, orderBy: [{ position: "asc" }, { title: "asc" }] }),
      pictures: await tx.picture.findMany({ where, orderBy: { path: "asc" } }),
      handouts: await tx.handout.findMany({ where, orderBy: { shownAt: "asc" } }),
    };
  };
  const rows = await runtime().db.$transaction(read, { isolationLevel: "RepeatableRead" });
  // The file's own schema picks the columns, so nothing of the installation's goes with it.
  const file = campaignFile.parse(JSON.parse(JSON.stringify(rows)));
  return asZip
    ? zipDownload(zipped(file), `${name}.zip`)
    : download(streamOf(inOnePiece(file)), `${name}.json`, "application/json");
}

async function* zipped(file: CampaignFile): AsyncGenerator<[string, string | Uint8Array]> {
  yield ["campaign.json", ownFile("campaign", file)];
  for (const [hash, path] of new Map(file.pictures.map((picture) => [picture.hash, picture.path]))) {
    const bytes = await pictureBytes(hash);
    if (bytes) yield [`pictures/${hash}.${path.split(".").at(-1)}`, bytes];
  }
}

/** The pictures come last and one at a time, since together they can be more than a string holds. */
async function* inOnePiece({ pictures, ...rest }: CampaignFile): AsyncGenerator<Uint8Array> {
  yield Buffer.from(`${ownFile("campaign", rest).slice(0, -1)},"pictures":[`);
  for (const [index, picture] of pictures.entries()) {
    const bytes = await pictureBytes(picture.hash);
    yield Buffer.from(
      (index > 0 ? "," : "") +
        JSON.stringify({ ...picture, data: bytes ? Buffer.from(bytes).toString("base64") : undefined }),
    );
  }
  yield Buffer.from("]}");
}

/** Keeps the bytes of a file's pictures. One that is missing or broken keeps its name and pins, and `fault` is told. */
async function keptPictures(
  pictures: CampaignFile["pictures"],
  beside: SourceFile[],
  fault: (message: string) => void,
): Promise<CampaignFile["pictures"]> {
  const kept: CampaignFile["pictures"] = [];
  for (const { data, ...picture } of pictures) {
    const bytes =
      data === undefined ? beside.find(({ name }) => name.includes(picture.hash))?.bytes : Buffer.from(data, "base64");
    try {
      const clean = await cleanPicture(bytes ?? refuse("Its file is not in the export."));
      await keepPictureFile(runtime().db, clean);
      kept.push({ ...picture, hash: clean.hash });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      fault(`${picture.path}: ${error.message}`);
      // Its own hash could name another referee's picture.
      kept.push({ ...picture, hash: "0".repeat(64) });
    }
  }
  return kept;
}

/** All or nothing, and under new ids, so that it can stand beside the campaign that it came from. False if this file is in already. */
export async function importCampaign(
  { ownerId, importId }: Destination,
  whole: CampaignFile,
  beside: SourceFile[],
  fault: (message: string) => void,
): Promise<boolean> {
  // A file from before there were pages keeps the fingerprint that it had.
  const { pages, pictures, handouts, ...older } = whole;
  const fingerprint = createHash("sha256")
    .update(JSON.stringify(pages.length + pictures.length + handouts.length > 0 ? whole : older))
    .digest("hex");
  const isThere = async (tx: Transaction): Promise<boolean> =>
    (await tx.campaign.count({ where: { ownerId, fingerprint, deletedAt: null } })) > 0;
  checkWhole(whole);
  if (importId === null) return !(await isThere(runtime().db));

  const given = { ...whole, pictures: await keptPictures(pictures, beside, fault) };
  const rules = rulesetNamed(given.campaign.ruleset);
  return withBestiary(ownerId, async (tx, revision) => {
    if (await isThere(tx)) return false;
    const known = await knownCreatures(tx, ownerId, rules);
    const had = new Map(
      given.creatures.flatMap((row) => {
        const id = known.find(rules.stats.block.parse(row.block), true);
        return id ? [[row.id, id] as const] : [];
      }),
    );
    const {
      campaign: { partyId, fightId, ...campaign },
      ...file
    } = renamed({ ...given, creatures: given.creatures.filter(({ id }) => !had.has(id)) }, had);
    const own = { campaignId: campaign.id };

    await tx.campaign.create({ data: { ...campaign, state: json(campaign.state), ownerId, importId, fingerprint } });
    for (const party of file.parties)
      await tx.party.create({ data: { ...party, ...own, state: json(party.state), joinCode: await unusedCode(tx) } });
    await tx.character.createMany({
      data: file.characters.map((row) => ({ ...row, ...own, sheet: json(row.sheet), body: json(row.body) })),
    });
    await inBatches(file.creatures, (rows) =>
      tx.creature.createMany({
        data: rows.map((row) => ({ ...row, block: json(row.block), ownerId, importId, revision, ruleset: rules.name })),
      }),
    );
    await inBatches(file.encounters, (rows) =>
      tx.encounter.createMany({ data: rows.map((row) => ({ ...row, ...own, plan: json(row.plan) })) }),
    );
    await inBatches(file.fights, (rows) =>
      tx.fight.createMany({
        data: rows.map((row) => ({
          ...row,
          ...own,
          state: json(row.state),
          blocks: json(row.blocks),
          pause: row.pause ? json(row.pause) : Prisma.DbNull,
        })),
      }),
    );
    await inBatches(file.log, (rows) =>
      tx.logEntry.createMany({
        data: rows.map((row) => ({
          ...row,
          ...own,
          events: json(row.events),
          changes: json(row.changes),
          answer: json(row.answer),
        })),
      }),
    );
    await tx.night.createMany({ data: file.nights.map((row) => ({ ...row, ...own })) });
    await inBatches(file.pages, (rows) => tx.page.createMany({ data: rows.map((row) => ({ ...row, ...own })) }));
    await inBatches(file.pictures, (rows) => tx.picture.createMany({ data: rows.map((row) => ({ ...row, ...own })) }));
    await inBatches(file.handouts, (rows) => tx.handout.createMany({ data: rows.map((row) => ({ ...row, ...own })) }));
    await tx.campaign.update({ where: { id: campaign.id }, data: { partyId, fightId } });
    campaignView(await loadSnapshot(tx, campaign.id));
    return true;
  }).catch((error: unknown) => {
    const { name, code = "" } = error as NodeJS.ErrnoException;
    if (name === "ZodError" || name === "TypeError" || /^P200[23]$/.test(code))
      refuse("The file is damaged: its parts do not fit together. Nothing of it was kept.");
    throw error;
  });
}

async function inBatches<Row>(rows: Row[], write: (batch: Row[]) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < rows.length; from += BATCH) await write(rows.slice(from, from + BATCH));
}

/** Everything that it points to must be in it, or it could point into someone else's campaign. */
function checkWhole({ campaign, parties, characters, creatures, encounters, fights, log, pages }: CampaignFile): void {
  const rules = rulesetNamed(campaign.ruleset);
  const rows = [campaign, ...parties, ...characters, ...creatures, ...encounters, ...fights, ...log];
  if (rows.some(({ formatVersion }) => formatVersion > FORMAT_VERSION))
    refuse("This was exported by a newer version of Tableside. Update to open it.");
  for (const { name, block } of creatures) checked(rules.stats.block, block, [name]);
  for (const { name, sheet } of characters) checked(rules.stats.sheet, sheet, [name]);
  const among = (what: string, all: { id: Id }[], pointers: (Id | null)[]): void => {
    const ids = new Set(all.map(({ id }) => id));
    if (pointers.some((id) => id !== null && !ids.has(id)))
      refuse(`The file is damaged: it names a ${what} that it does not hold.`);
  };
  among(
    "party",
    parties,
    [campaign, ...characters, ...log].map(({ partyId }) => partyId),
  );
  among(
    "page",
    pages,
    pages.map(({ parentId }) => parentId),
  );
  const parents = new Map(pages.map(({ id, parentId }) => [id, parentId]));
  const depthOf = (id: Id | null | undefined, depth = 0): number =>
    id && depth < 1000 ? depthOf(parents.get(id), depth + 1) : depth;
  if (pages.some(({ id }) => depthOf(id) === 1000)) refuse("The file is damaged: one of its pages is under itself.");
  among(
    "fight",
    fights,
    [campaign, ...log].map(({ fightId }) => fightId),
  );
  among(
    "character",
    characters,
    characters.map(({ employerId }) => employerId),
  );
  among(
    "creature",
    [...creatures, ...shippedCreatures(rules)],
    encounters.flatMap(({ name, plan }) => checked(planSchema, plan, [name]).groups.map(({ creature }) => creature)),
  );
}

/** Ids are long and random, so wherever one stands in the text, even inside a stored line, it is that id. */
function renamed(file: CampaignFile, kept: Map<Id, Id>): CampaignFile {
  const { campaign, ...lists } = file;
  const ids = new Map([...kept, ...[campaign, ...Object.values(lists).flat()].map(({ id }) => [id, newId()] as const)]);
  return JSON.parse(JSON.stringify(file).replace(/\b[0-9a-z]{14}\b/g, (word) => ids.get(word) ?? word));
}
