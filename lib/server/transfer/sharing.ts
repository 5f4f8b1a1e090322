import { z } from "zod";
import { ownFile } from "@/lib/import/own-files";
import type { LibraryFile } from "@/lib/import/own-files";
import { bestiaryCsv, templateCsv } from "@/lib/import/sheets/write-sheets";
import { checked, refuse } from "@/lib/refusal";
import type { BestiaryEntry } from "@/lib/rules/prep/bestiary";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id } from "@/lib/rules/engine/state";
import { planSchema } from "@/lib/rules/prep/plans";
import { rulesetNamed } from "@/lib/rules/games";
import { bestiaryOf, ownCreatures } from "../library/bestiary";
import { listEncounters } from "../prep/encounters";
import { download } from "../http/downloads";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";

const query = z.object({ format: z.enum(["json", "csv"]).default("json"), id: z.string().optional() });

/** One creature, or all of the referee's own. As a spreadsheet, the shipped ones are in it too. */
export async function bestiaryExport(ownerId: Id, rules: Ruleset, asked: unknown): Promise<Response> {
  const { format, id } = checked(query, asked);
  const all = await bestiaryOf(runtime().db, ownerId, rules);
  const chosen = all
    .filter((entry) => (id ? entry.id === id : entry.custom || format === "csv"))
    .sort((a, b) => a.block.name.localeCompare(b.block.name));
  const name = id
    ? (chosen[0] ?? refuse("There is no such creature.", "not-found")).block.name
    : `${rules.title} bestiary`;
  if (format === "csv")
    return download(
      bestiaryCsv(
        rules.name,
        chosen.map(({ block }) => block),
      ),
      `${name}.csv`,
      "text/csv",
    );
  return libraryDownload(name, rules, chosen, []);
}

/** One encounter or all of them, with the custom creatures that they need. */
export async function encountersExport(claim: Claim, asked: unknown): Promise<Response> {
  const { id } = checked(query, asked);
  const { name, table } = await currentSnapshot(claim);
  const rules = rulesetNamed(table.ruleset);
  const chosen = (await listEncounters(claim)).filter((each) => (id ? each.id === id : !each.deleted));
  const cast = new Set(chosen.flatMap(({ groups }) => groups.map(({ creature }) => creature)));
  const creatures = (await ownCreatures(runtime().db, claim.ownerId, rules)).filter((entry) => cast.has(entry.id));
  const encounters = chosen.map((each) => ({
    name: each.name,
    notes: each.notes,
    plan: planSchema.strip().parse(each),
  }));
  return libraryDownload(
    id ? (chosen[0] ?? refuse("There is no such encounter.", "not-found")).name : `${name} encounters`,
    rules,
    creatures,
    encounters,
  );
}

function libraryDownload(
  name: string,
  rules: Ruleset,
  entries: BestiaryEntry[],
  encounters: LibraryFile["encounters"],
): Response {
  const creatures = entries.map(({ id, block }) => ({ id, block }));
  return download(
    ownFile("library", { ruleset: rules.name, creatures, encounters }),
    `${name}.json`,
    "application/json",
  );
}

export function templateDownload(rules: Ruleset, asked: unknown): Response {
  const { rows } = checked(z.object({ rows: z.enum(["creatures", "characters"]).default("creatures") }), asked);
  return download(templateCsv(rules.name, rows), `${rules.title} ${rows}.csv`, "text/csv");
}
