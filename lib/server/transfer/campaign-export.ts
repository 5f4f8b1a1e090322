import { CAMPAIGN_LISTS, campaignRow, ownFile } from "@/lib/import/own-files";
import type { CampaignFile, CampaignList, CampaignPart } from "@/lib/import/own-files";
import { readMoment } from "../database/moment";
import type { Source } from "../database/moment";
import { inSlices } from "../database/slices";
import { download, streamOf, zipDownload } from "../http/downloads";
import { currentSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { pictureBytes } from "../story/picture-files";
import type { Claim } from "../database/locking";

const OLDEST_FIRST = `"createdAt", id`;

/** Where each of a file's lists is stored, and the order of its rows. */
export const CAMPAIGN_TABLES: Record<CampaignList, Pick<Source, "table" | "order">> = {
  parties: { table: "Party", order: OLDEST_FIRST },
  characters: { table: "Character", order: "position, name" },
  creatures: { table: "Creature", order: OLDEST_FIRST },
  encounters: { table: "Encounter", order: "position" },
  fights: { table: "Fight", order: OLDEST_FIRST },
  log: { table: "LogEntry", order: "revision" },
  nights: { table: "Night", order: "number" },
  pages: { table: "Page", order: "position, title" },
  handouts: { table: "Handout", order: `"shownAt"` },
  pictures: { table: "Picture", order: "path" },
};

/** A deleted creature goes along only if an encounter still has it. */
const OWN_CREATURES = `"ownerId" = $2 AND ruleset = $3 AND ("deletedAt" IS NULL OR id IN
  (SELECT jsonb_path_query(plan, '$.groups[*].creature') #>> '{}' FROM "Encounter" WHERE "campaignId" = $1))`;

type Stored = Record<CampaignPart, Buffer[]>;

/** One file of JSON. As a zip its pictures stand beside it, and are not written out as text. */
export async function campaignExport(claim: Claim, asZip: boolean): Promise<Response> {
  const { id, name, table } = await currentSnapshot(claim);
  const [campaign, ...lists] = await readMoment(runtime().pool, [
    { table: "Campaign", where: "id = $1", values: [id] },
    ...CAMPAIGN_LISTS.map((list) => ({
      ...CAMPAIGN_TABLES[list],
      ...(list === "creatures"
        ? { where: OWN_CREATURES, values: [id, claim.ownerId, table.ruleset] }
        : { where: `"campaignId" = $1`, values: [id] }),
    })),
  ]);
  const stored = {
    campaign,
    ...Object.fromEntries(CAMPAIGN_LISTS.map((list, index) => [list, lists[index]])),
  } as Stored;
  return asZip
    ? zipDownload(zipped(stored), `${name}.zip`)
    : download(streamOf(fileText(stored, true)), `${name}.json`, "application/json");
}

/** Postgres writes its moments with no zone, and ours are all UTC. */
function rowOf<Row>(part: CampaignPart, json: Buffer): Row {
  const row: Record<string, unknown> = JSON.parse(String(json));
  for (const [column, value] of Object.entries(row))
    if (column.endsWith("At") && typeof value === "string") row[column] = new Date(`${value}Z`).toISOString();
  return campaignRow(part, row).row as Row;
}

async function* fileText(stored: Stored, withPictureData: boolean): AsyncGenerator<Uint8Array> {
  const campaign = rowOf<CampaignFile["campaign"]>("campaign", stored.campaign[0]!);
  yield Buffer.from(ownFile("campaign", { campaign }).slice(0, -1));
  for (const list of CAMPAIGN_LISTS) {
    yield Buffer.from(`,"${list}":[`);
    const texts =
      list === "pictures" && withPictureData
        ? picturesWithData(stored)
        : inSlices(stored[list], (rows) => rows.map((json) => JSON.stringify(rowOf(list, json))).join());
    let comma = "";
    for await (const text of texts) {
      yield Buffer.from(comma + text);
      comma = ",";
    }
    yield Buffer.from("]");
  }
  yield Buffer.from("}");
}

function picturesOf(stored: Stored): CampaignFile["pictures"] {
  return stored.pictures.map((json) => rowOf("pictures", json));
}

async function* picturesWithData(stored: Stored): AsyncGenerator<string> {
  for (const picture of picturesOf(stored)) {
    const bytes = await pictureBytes(picture.hash);
    yield JSON.stringify({ ...picture, data: bytes ? Buffer.from(bytes).toString("base64") : undefined });
  }
}

async function* zipped(stored: Stored): AsyncGenerator<[string, Uint8Array | AsyncGenerator<Uint8Array>]> {
  yield ["campaign.json", fileText(stored, false)];
  for (const [hash, path] of new Map(picturesOf(stored).map((picture) => [picture.hash, picture.path]))) {
    const bytes = await pictureBytes(hash);
    if (bytes) yield [`pictures/${hash}.${path.split(".").at(-1)}`, bytes];
  }
}
