import { z } from "zod";
import { MOST_BYTES, refuseTooLarge } from "@/lib/import/unpack";
import { tidied } from "@/lib/import/values";
import { parsedJson } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetName } from "../campaigns/campaigns";
import { progressively } from "../http/progress";
import { readForm } from "../http/requests";
import { finishOnce } from "../database/receipts";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { importFinds } from "./importing";
import type { ImportResult } from "./importing";
import { readAll } from "./reading";
import type { Progress } from "./reading";
import { MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";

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
