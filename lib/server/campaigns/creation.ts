import { z } from "zod";
import { secureDice } from "@/lib/dice/source";
import { checked, refuse } from "@/lib/refusal";
import type { Creation, CreationStep, Ruleset } from "@/lib/rules/engine/ruleset";
import type { Sheet } from "@/lib/rules/engine/state";
import type { CardView } from "@/lib/rules/views/card";
import { sheetView } from "@/lib/rules/views/stat-block";

export interface CreationView {
  draft: object;
  steps: CreationStep[];
  card: CardView;
}

export const draftField = z.looseObject({});

function guided(rules: Ruleset, draft: unknown): ReturnType<Creation["guide"]> {
  return (rules.creation ?? refuse(`${rules.title} has no guided creation.`, "not-found")).guide(draft, secureDice);
}

export function guideCreation(rules: Ruleset, body: unknown): CreationView {
  const { draft, steps, name, sheet } = guided(
    rules,
    checked(z.strictObject({ draft: draftField.default({}) }), body).draft,
  );
  return { draft, steps, card: sheetView(rules, name || "New character", sheet) };
}

export function finishCreation(rules: Ruleset, draft: unknown): { name: string; sheet: Sheet } {
  const { steps, name, sheet } = guided(rules, draft);
  const problem = steps.find((step) => step.problem)?.problem;
  return problem ? refuse(problem) : { name, sheet };
}
