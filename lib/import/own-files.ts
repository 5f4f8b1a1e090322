import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { changeSchema } from "@/lib/rules/engine/history/changes";
import { eventSchema } from "@/lib/rules/engine/events";
import type { Id, StatBlock } from "@/lib/rules/engine/state";
import { planSchema } from "@/lib/rules/prep/plans";
import type { Plan } from "@/lib/rules/prep/plans";
import { rulesetNamed } from "@/lib/rules/games";
import { name, prose, text } from "@/lib/rules/engine/schemas";
import type { Finder } from "./finds";
import { dig, listAt, textAt } from "./values";
import { MOST_TITLE_CHARACTERS, PAGE_KINDS } from "@/lib/story/kinds";
import { pinsSchema } from "@/lib/story/pins";

/** Raise it when an exported file changes shape, and go on reading the older ones. */
export const FILE_VERSION = { campaign: 2, library: 1 };

const id = z.string().regex(/^[0-9a-z]{14}$/, "This is not one of Tableside's ids.");
const word = z.string().regex(/^[\w-]{1,64}$/);
const moment = z.iso.datetime();
const data = z.looseObject({});
const row = { id, formatVersion: z.int(), createdAt: moment };
const deletedAt = moment.nullable();
const revision = z.int().min(0).max(1_000_000_000);

/** A campaign's rows. Seats, display links and join codes belong to an installation, and stay behind. */
const campaignRows = {
  campaign: z.object({
    ...row,
    name,
    ruleset: text(40),
    revision,
    state: data,
    partyId: id,
    fightId: id.nullable(),
    playedAt: moment,
  }),
  parties: z.array(z.object({ ...row, deletedAt, name, joinLocked: z.boolean(), state: data })),
  characters: z.array(
    z.object({
      id,
      formatVersion: z.int(),
      deletedAt,
      partyId: id,
      position: z.int32(),
      name,
      player: text(80),
      paper: z.boolean(),
      absent: z.boolean(),
      notes: text(10_000),
      employerId: id.nullable(),
      sheet: data,
      body: data,
    }),
  ),
  creatures: z.array(z.object({ ...row, deletedAt, name, block: data })),
  encounters: z.array(z.object({ ...row, deletedAt, name, notes: text(10_000), position: z.int32(), plan: data })),
  fights: z.array(
    z.object({ ...row, name: text(80), state: data, blocks: data, pause: data.nullable(), endedAt: moment.nullable() }),
  ),
  log: z.array(
    z.object({
      ...row,
      revision,
      kind: z.enum(["play", "undo", "redo"]),
      partyId: id,
      fightId: id.nullable(),
      actor: word,
      commandId: word,
      line: z.string(),
      events: z.array(eventSchema),
      changes: z.array(changeSchema),
      answer: data,
      public: z.boolean(),
      notable: z.boolean(),
      undoneAt: revision.nullable(),
    }),
  ),
  nights: z.array(
    z.object({
      id,
      number: z.int32(),
      title: text(80),
      notes: z.string(),
      story: z.string(),
      shared: z.boolean(),
      partyId: id.nullable().default(null),
      untilRevision: revision.nullable(),
      startedAt: moment,
      endedAt: moment.nullable(),
    }),
  ),
  pages: z
    .array(
      z.object({
        id,
        parentId: id.nullable(),
        position: z.number(),
        title: text(MOST_TITLE_CHARACTERS),
        kind: z.enum(PAGE_KINDS),
        text: z.string(),
        tonight: z.boolean(),
        done: z.boolean(),
        bound: z.record(z.string(), z.string()),
        revision,
        deletedAt,
      }),
    )
    .default([]),
  /** A picture's bytes are in `data`, as base64, or else beside this file in the zip, named by their hash. */
  pictures: z
    .array(
      z.object({
        id,
        path: text(2000),
        hash: z.string().regex(/^[\da-f]{64}$/),
        width: z.int32(),
        height: z.int32(),
        pins: pinsSchema,
        portraitOf: text(200).nullable(),
        revision,
        deletedAt,
        data: z.string().optional(),
      }),
    )
    .default([]),
  handouts: z
    .array(
      z.object({ id, title: z.string(), text: z.string(), source: z.string(), pageId: id.nullable(), shownAt: moment }),
    )
    .default([]),
};
const campaignFile = z.object(campaignRows);
export type CampaignFile = z.infer<typeof campaignFile>;

/** A campaign file's lists, in the order in which they are written. */
export const CAMPAIGN_LISTS = [
  "parties",
  "characters",
  "creatures",
  "encounters",
  "fights",
  "log",
  "nights",
  "pages",
  "handouts",
  "pictures",
] as const;
export type CampaignList = (typeof CAMPAIGN_LISTS)[number];
export type CampaignPart = "campaign" | CampaignList;
export type CampaignRow =
  | { part: "campaign"; row: CampaignFile["campaign"] }
  | { [List in CampaignList]: { part: List; row: CampaignFile[List][number] } }[CampaignList];

/** A campaign's file that is read a row at a time, as often as is needed, and so can be of any size. */
export interface CampaignSource {
  rows(): AsyncIterable<CampaignRow> | Iterable<CampaignRow>;
  /** The bytes that stand beside it in its zip. */
  picture(hash: string): Promise<Uint8Array | undefined>;
}

/** The file's own schema picks the columns, so nothing of an installation's goes out or comes in. */
export function campaignRow(part: CampaignPart, given: unknown, index = 0): CampaignRow {
  if (part === "campaign") return { part, row: checked(campaignRows.campaign, given, [part]) };
  const list = campaignRows[part];
  const schema: z.ZodType = (list instanceof z.ZodDefault ? list.unwrap() : list).element;
  return { part, row: checked(schema, given, [part, String(index)]) } as CampaignRow;
}

export function refuseNewer(): never {
  return refuse("This was exported by a newer version of Tableside. Update to open it.");
}

/** Creatures and encounters to share. An encounter names its creatures by their ids in this file, or by shipped slugs. */
export interface LibraryFile {
  ruleset: string;
  creatures: { id: Id; block: StatBlock }[];
  encounters: { name: string; notes: string; plan: Plan }[];
}

export function ownFile(kind: "campaign" | "library", content: Partial<CampaignFile> | LibraryFile): string {
  return JSON.stringify(
    { format: "tableside", version: FILE_VERSION[kind], kind, ...content },
    null,
    kind === "library" ? 2 : 0,
  );
}

/** False if it is not one of ours. */
export function readOwnFile(file: unknown, finder: Finder): boolean {
  if (textAt(file, "format") !== "tableside") return false;
  const { version, kind } = checked(z.object({ version: z.int(), kind: z.string() }), file);
  if (version > FILE_VERSION[kind === "library" ? kind : "campaign"]) refuseNewer();
  if (kind === "library") readLibrary(file, finder);
  else {
    finder.record(null, textAt(file, "campaign.name"), () => {
      const rows = checked(campaignFile, file);
      return {
        kind: "campaign",
        ruleset: rulesetNamed(rows.campaign.ruleset).name,
        name: rows.campaign.name,
        rows,
      };
    });
  }
  return true;
}

function readLibrary(file: unknown, finder: Finder): void {
  const rules = rulesetNamed(textAt(file, "ruleset"));
  const own = { ruleset: rules.name, exact: true };
  const blocks = new Map<string, StatBlock>();
  for (const creature of listAt(file, "creatures")) {
    finder.record(null, textAt(creature, "block.name"), () => {
      const block = checked(rules.stats.block, dig(creature, "block"));
      blocks.set(textAt(creature, "id"), block);
      return { ...own, kind: "creature", block };
    });
  }
  for (const encounter of listAt(file, "encounters")) {
    finder.record(null, textAt(encounter, "name"), () => {
      const read = checked(z.object({ name, notes: prose, plan: planSchema }), encounter);
      const cast = read.plan.groups.flatMap(({ creature }) => {
        if (shippedCreatures(rules).some((entry) => entry.id === creature)) return [];
        return [[creature, blocks.get(creature) ?? refuse(`Its creature "${creature}" is not in the file.`)]];
      });
      return { ...own, kind: "encounter", ...read, cast: Object.fromEntries(cast) };
    });
  }
}
