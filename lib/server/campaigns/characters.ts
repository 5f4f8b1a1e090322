import { Prisma } from "../database/generated/client";
import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import type { CharacterDetails } from "@/lib/rules/engine/commands";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { patchedSheet } from "@/lib/rules/engine/roster/sheets";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed, rulesFor } from "@/lib/rules/games";
import { editBase, name, text } from "@/lib/rules/engine/schemas";
import { cardView } from "@/lib/rules/views/card";
import type { CardView } from "@/lib/rules/views/card";
import { sheetView } from "@/lib/rules/views/stat-block";
import { draftField, finishCreation } from "./creation";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { playMove } from "../play/play";
import { currentSnapshot } from "../play/snapshot";
import { characterFrom, detailsOf } from "../play/store";
import { withEdit } from "@/lib/merge";
import { characterToken } from "@/lib/rules/views/tokens";

const fields = z
  .strictObject({
    name,
    player: text(80),
    paper: z.boolean(),
    absent: z.boolean(),
    partyId: text(64),
    employerId: text(64)
      .nullable()
      .transform((id) => id || null),
    notes: text(10_000),
    sheet: z.looseObject({}),
  })
  .partial();

export interface Roster {
  characters: (CharacterDetails & { id: Id; token: string; card: CardView })[];
  deleted: { id: Id; name: string }[];
}

export async function listCharacters(claim: Claim): Promise<Roster> {
  const { id: campaignId, table } = await currentSnapshot(claim);
  const scene = { table, rules: rulesFor(table), audience: "referee" } as const;
  const characters = table.characters.map((who) => ({
    id: who.id,
    ...detailsOf(who),
    sheet: who.sheet,
    card: cardView(scene, who),
    token: characterToken(scene.rules, who.sheet),
  }));
  const where = { campaignId, deletedAt: { not: null }, party: { deletedAt: null } };
  return {
    characters,
    // What was summoned for one battle is nothing to bring back.
    deleted: await runtime().db.character.findMany({
      where: { ...where, sheet: { path: ["summoned"], equals: Prisma.AnyNull } },
      orderBy: { deletedAt: "desc" },
      select: { id: true, name: true },
    }),
  };
}

/** A sheet that is not stored, worked out for the editor to show. */
export function draftSheet(rules: Ruleset, body: unknown): { card: CardView } {
  const given = checked(fields.pick({ name: true, sheet: true }), body);
  return {
    card: sheetView(rules, given.name ?? "New character", checked(rules.stats.sheet, given.sheet ?? {}, ["sheet"])),
  };
}

export async function createCharacter(claim: Claim, body: unknown, actor?: string): Promise<{ id: Id }> {
  const { draft, ...typed } = checked(fields.extend({ draft: draftField.optional() }), body);
  const { result } = await playMove(
    claim,
    ({ table }) => {
      const rules = rulesetNamed(table.ruleset);
      const given = checked(fields.required({ name: true }), { ...typed, ...(draft && finishCreation(rules, draft)) });
      const sheet = checked(rules.stats.sheet, given.sheet ?? {}, ["sheet"]);
      const blank = { player: "", paper: false, absent: false, partyId: table.partyId, employerId: null, notes: "" };
      return { command: { do: "enlist", details: { ...blank, ...given, sheet } } };
    },
    actor,
  );
  return result as { id: Id };
}

/** Only the fields that are sent change, so an open form cannot undo what a phone did meanwhile. */
export async function changeCharacter(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { deleted, was, base, ...changes } = checked(
    fields.extend({ deleted: z.boolean().optional(), was: fields.shape.sheet, base: editBase }),
    body,
  );
  await playMove(claim, async ({ table }, tx) => {
    if (deleted) return { command: { do: "retire", id } };
    const character = table.characters.find((each) => each.id === id);
    if (!character && deleted === false) {
      const row = await tx.character.findFirst({
        where: { id, campaignId: claim.campaignId, deletedAt: { not: null } },
      });
      if (row) return { command: { do: "reinstate", character: characterFrom(row, table.ruleset) } };
    }
    if (!character) refuse("There is no such character.", "not-found");
    const present = { ...detailsOf(character), sheet: character.sheet };
    const { sheet: edited, ...details } = checked(fields, withEdit(present, changes, base));
    const scene = { table, rules: rulesetNamed(table.ruleset), audience: "referee" } as const;
    return {
      command: {
        do: "edit",
        id,
        details: { ...details, sheet: patchedSheet(scene, character, { sheet: edited!, was }) },
      },
    };
  });
}
