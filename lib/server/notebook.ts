import { merged } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/rulesets";
import type { Claim } from "./locking";
import { playMove } from "./table/play";

/** Changes the referee's own tables, as a step that can be undone. */
export async function changeNotebook(claim: Claim, body: unknown): Promise<void> {
  await playMove(claim, ({ table }) => {
    const { notebook, title } = rulesetNamed(table.ruleset);
    const { schema } = notebook ?? refuse(`${title} has no tables to edit.`, "not-found");
    return { command: { do: "notebook", notebook: checked(schema, merged(table.notebook ?? {}, body)) } };
  });
}
