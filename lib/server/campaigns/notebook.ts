import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import type { Claim } from "../database/locking";
import { playMove } from "../play/play";
import { withEdit } from "@/lib/merge";
import { editBase } from "@/lib/rules/engine/schemas";

/** Changes the referee's own tables, as a step that can be undone. */
export async function changeNotebook(claim: Claim, body: unknown): Promise<void> {
  const { base, ...changes } = checked(z.looseObject({ base: editBase }), body);
  await playMove(claim, ({ table }) => {
    const { notebook, title } = rulesetNamed(table.ruleset);
    const { schema } = notebook ?? refuse(`${title} has no tables to edit.`, "not-found");
    const present = schema.parse(table.notebook ?? {});
    return { command: { do: "notebook", notebook: checked(schema, withEdit(present, changes, base)) } };
  });
}
