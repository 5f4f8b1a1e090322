import { z } from "zod";
import { parsedJson } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetName } from "../campaigns/campaigns";
import { progressively } from "../http/progress";
import { finishOnce } from "../database/receipts";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { importFinds } from "./importing";
import type { ImportResult } from "./importing";
import { readAll } from "./reading";
import type { Progress } from "./reading";
import { text } from "@/lib/rules/engine/schemas";
import { readUpload } from "./uploads";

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
  campaign: text(64).optional(),
  preview: z.boolean().default(false),
  ruleset: rulesetName.optional(),
  rows: z.enum(["creatures", "characters"]).optional(),
  columns: z.record(z.string(), z.string()).optional(),
});

/** An upload: any number of `files`, and `options` as JSON. */
export async function importUpload(ownerId: Id, request: Request): Promise<Response> {
  const upload = await readUpload(request);
  try {
    const {
      campaign: campaignId = null,
      preview,
      ...options
    } = checked(asked, parsedJson(upload.options), ["options"]);
    if (upload.names.length === 0) refuse("Send at least one file, in the field called files.");
    const ruleset =
      options.ruleset ?? (campaignId ? (await currentSnapshot({ campaignId, ownerId })).table.ruleset : undefined);
    const run = async (tell: (progress: Progress) => void): Promise<ImportResult> => {
      const reading = await readAll(runtime().workers, upload.files, { ...options, ruleset }, tell);
      reading.finds.push(...upload.campaigns);
      return importFinds(reading, { ownerId, campaignId }, preview ? null : nameForImport(upload.names), tell);
    };
    return progressively((tell) => (preview ? run(tell) : finishOnce(() => run(tell))).finally(upload.discard));
  } catch (error) {
    await upload.discard();
    throw error;
  }
}

export function nameForImport(names: string[]): string {
  const [first, ...others] = new Set(names.map((name) => name.split("/")[0]));
  return `${first}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}
