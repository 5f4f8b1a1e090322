import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { JSONParser } from "@streamparser/json";
import yauzl from "yauzl";
import type { Find, SourceFile } from "@/lib/import/finds";
import { CAMPAIGN_LISTS, campaignRow, FILE_VERSION } from "@/lib/import/own-files";
import type { CampaignFile, CampaignPart, CampaignRow, CampaignSource } from "@/lib/import/own-files";
import { isRefusal, refuse } from "@/lib/refusal";
import { MOST_PICTURE_BYTES, PICTURE_TOO_LARGE } from "@/lib/story/kinds";
import { rulesetNamed } from "@/lib/rules/games";

const OPENING = /^\{"format":"tableside","version":(\d+),"kind":"campaign","campaign":/;
const ROW_PATHS = ["$.campaign", ...CAMPAIGN_LISTS.map((list) => `$.${list}.*`)];

/** For a file that was read whole, such as an export that someone has indented or put in a folder. */
export function sourceInMemory(file: CampaignFile, beside: SourceFile[]): CampaignSource {
  return {
    rows: () => [
      { part: "campaign", row: file.campaign },
      ...CAMPAIGN_LISTS.flatMap((part) => file[part].map((row) => ({ part, row }) as CampaignRow)),
    ],
    picture: async (hash) => beside.find(({ name }) => name.includes(hash))?.bytes,
  };
}

/**
 * The campaign in a file on the disk, if that is a campaign's export just as we wrote it. Null for any other file,
 * which the usual readers then get, and say what is wrong with.
 */
export async function campaignOnDisk(path: string, file: string): Promise<Find | null> {
  try {
    const entries = await zipEntries(path).catch(() => null);
    const json = entries?.find(({ fileName }) => fileName === "campaign.json");
    if (entries && (!json || entries.some((entry) => entry !== json && !entry.fileName.startsWith("pictures/"))))
      return null;
    const open = async (): Promise<Readable> => (json ? openEntry(path, json) : createReadStream(path));
    const source: CampaignSource = {
      rows: () => rowsIn(open),
      async picture(hash) {
        const entry = entries?.find(({ fileName }) => fileName.includes(hash));
        if (entry && entry.uncompressedSize > MOST_PICTURE_BYTES) refuse(PICTURE_TOO_LARGE, "too-large");
        return (
          entry &&
          openEntry(path, entry)
            .then(buffer)
            .catch(() => refuse("Its file in the export is damaged."))
        );
      },
    };
    for await (const { part, row } of source.rows())
      if (part === "campaign")
        return {
          kind: "campaign",
          name: row.name,
          ruleset: rulesetNamed(row.ruleset).name,
          rows: source,
          file,
          line: null,
          remarks: [],
        };
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return null;
}

async function* rowsIn(open: () => Promise<Readable>): AsyncGenerator<CampaignRow> {
  const parser = new JSONParser({ paths: ROW_PATHS, keepStack: false, stringBufferSize: 65_536 });
  const found: CampaignRow[] = [];
  parser.onValue = ({ value, key, stack }) => {
    found.push(campaignRow((stack[1]?.key ?? key) as CampaignPart, value, Number(key)));
  };
  try {
    let isFirst = true;
    for await (const chunk of await open()) {
      const version = isFirst ? Number(OPENING.exec(String(chunk))?.[1]) : 0;
      if (!(version <= FILE_VERSION.campaign)) refuse("This is not a campaign that this version exported.");
      isFirst = false;
      parser.write(chunk);
      yield* found.splice(0);
      await setImmediate();
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (isRefusal(error)) throw error;
    refuse(`The file is damaged or cut short, and nothing of it was kept: ${(error as Error).message.slice(0, 100)}`);
  }
}

function openZip(path: string): Promise<yauzl.ZipFile> {
  return promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, { lazyEntries: true });
}

async function zipEntries(path: string): Promise<yauzl.Entry[]> {
  const zip = await openZip(path);
  const entries: yauzl.Entry[] = [];
  return new Promise((listed, fail) => {
    zip.on("entry", (entry) => (entries.push(entry), zip.readEntry()));
    zip
      .on("end", () => listed(entries))
      .on("error", fail)
      .readEntry();
  });
}

/** The zip's file is closed when the stream ends. */
async function openEntry(path: string, entry: yauzl.Entry): Promise<Readable> {
  const zip = await openZip(path);
  return new Promise<Readable>((opened, fail) =>
    zip.openReadStream(entry, (error, stream) => (error ? fail(error) : opened(stream))),
  ).finally(() => zip.close());
}
