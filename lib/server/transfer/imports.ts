import { z } from "zod";
import { MOST_BYTES, refuseTooLarge } from "@/lib/import/unpack";
import { tidied } from "@/lib/import/values";
import { parsedJson } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { withBestiary } from "../library/bestiary";
import { changeCampaign, rulesetName } from "../campaigns/campaigns";
import { changeCharacter } from "../campaigns/characters";
import { changeEncounter } from "../prep/encounters";
import { deletion } from "../database/formats";
import { progressively } from "../http/progress";
import { readForm } from "../http/requests";
import { finishOnce } from "../database/receipts";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { takeBackHomebrew } from "./homebrew-import";
import { importFinds, type ImportResult } from "./importing";
import { readAll, type Progress } from "./reading";
import { MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";
import { withCampaign } from "../database/locking";

export interface ImportSummary {
  id: Id;
  name: string;
  createdAt: string;
  made: Record<"creatures" | "characters" | "encounters" | "campaigns" | "pages" | "pictures", number>;
  /** False while it runs, and for good if the app was stopped meanwhile. */
  finished: boolean;
  takenBack: boolean;
  /** The campaign that its pages, characters or encounters went into. */
  into: string | null;
}

export async function listImports(ownerId: Id): Promise<ImportSummary[]> {
  const _count = {
    select: { creatures: true, characters: true, encounters: true, campaigns: true, pages: true, pictures: true },
  };
  const first = { take: 1, select: { campaign: { select: { name: true } } } };
  const rows = await runtime().db.import.findMany({
    where: { ownerId },
    orderBy: { createdAt: "desc" },
    take: 50,
    include: { _count, pages: first, characters: first, encounters: first },
  });
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    createdAt: row.createdAt.toISOString(),
    made: row._count,
    into: [...row.pages, ...row.characters, ...row.encounters][0]?.campaign.name ?? null,
    finished: row.finishedAt !== null,
    takenBack: row.takenBackAt !== null,
  }));
}

/** Deletes all that an import made, or brings it back. As with any deleting here, nothing is erased. */
export async function changeImport(ownerId: Id, importId: Id, body: unknown): Promise<void> {
  const { takenBack } = checked(z.strictObject({ takenBack: z.boolean() }), body);
  await finishOnce(() => setTakenBack(ownerId, importId, takenBack));
}

async function setTakenBack(ownerId: Id, importId: Id, deleted: boolean): Promise<void> {
  const { db } = runtime();
  if ((await db.import.count({ where: { id: importId, ownerId } })) === 0)
    refuse("There is no such import.", "not-found");
  const where = { importId, deletedAt: deleted ? null : { not: null } };
  const parts = { where: { ...where, campaign: { deletedAt: null } }, select: { id: true, campaignId: true } };
  for (const { id, campaignId } of await db.character.findMany(parts))
    await changeCharacter({ campaignId, ownerId }, id, { deleted });
  for (const { id, campaignId } of await db.encounter.findMany(parts))
    await changeEncounter({ campaignId, ownerId }, id, { deleted });
  await takeBackHomebrew(ownerId, importId, deleted);
  const written = [...(await db.page.findMany(parts)), ...(await db.picture.findMany(parts))];
  for (const campaignId of new Set(written.map((row) => row.campaignId)))
    await withCampaign({ campaignId, ownerId }, async ({ tx, revision }) => {
      const change = { where: { ...where, campaignId }, data: { ...deletion(deleted), revision } };
      await tx.page.updateMany(change);
      await tx.picture.updateMany(change);
    });
  for (const { id } of await db.campaign.findMany({ where, select: { id: true } }))
    await changeCampaign({ campaignId: id, ownerId }, { deleted });
  await withBestiary(ownerId, async (tx, revision) => {
    await tx.creature.updateMany({ where, data: { ...deletion(deleted), revision } });
    await tx.import.update({ where: { id: importId }, data: { takenBackAt: deleted ? new Date() : null } });
  });
}

const asked = z.strictObject({
  campaign: z.string().max(64).optional(),
  preview: z.boolean().default(false),
  ruleset: rulesetName.optional(),
  rows: z.enum(["creatures", "characters"]).optional(),
  columns: z.record(z.string(), z.string()).optional(),
});

/** An upload: any number of `files`, and `options` as JSON. */
export async function importUpload(ownerId: Id, request: Request): Promise<Response> {
  const form = await readForm(request, MOST_BYTES + MOST_IMPORTED_PICTURE_BYTES, refuseTooLarge);
  const {
    campaign: campaignId = null,
    preview,
    ...options
  } = checked(asked, parsedJson(String(form.get("options") ?? "{}")), ["options"]);
  const uploads = form.getAll("files").filter((file) => typeof file !== "string");
  if (uploads.length === 0) refuse("Send at least one file, in the field called files.");
  const ruleset =
    options.ruleset ?? (campaignId ? (await currentSnapshot({ campaignId, ownerId })).table.ruleset : undefined);
  const files = await Promise.all(
    uploads.map(async (file) => ({
      name: tidied(file.name.replace(/\p{Cc}/gu, "")),
      bytes: new Uint8Array(await file.arrayBuffer()),
      incidental: file.name.includes("/"),
    })),
  );
  const run = async (tell: (progress: Progress) => void): Promise<ImportResult> => {
    const reading = await readAll(runtime().workers, files, { ...options, ruleset }, tell);
    return importFinds(reading, { ownerId, campaignId }, preview ? null : nameForImport(files), tell);
  };
  return progressively((tell) => (preview ? run(tell) : finishOnce(() => run(tell))));
}

export function nameForImport(files: { name: string }[]): string {
  const [first, ...others] = new Set(files.map(({ name }) => name.split("/")[0]));
  return `${first}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}
