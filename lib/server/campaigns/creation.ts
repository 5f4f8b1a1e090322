import { z } from "zod";
import { secureDice } from "@/lib/dice/source";
import { checked, refuse } from "@/lib/refusal";
import type { Built } from "@/lib/rules/engine/building";
import type { Creation, CreationStep, Ruleset } from "@/lib/rules/engine/ruleset";
import { text } from "@/lib/rules/engine/schemas";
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

/** A draft with `actions` is the builder's. */
export function finishCreation(rules: Ruleset, draft: object): { name: string; sheet: Sheet } {
  if ("actions" in draft) {
    const { name, sheet } = built(rules, draft);
    return name ? { name, sheet } : refuse("Give your character a name, or choose a class.");
  }
  const { steps, name, sheet } = guided(rules, draft);
  const problem = steps.find((step) => step.problem)?.problem;
  return problem ? refuse(problem) : { name, sheet };
}

export type BuilderView = Built & { card: CardView };

const building = z.strictObject({
  name: text(80).default(""),
  sheet: z.looseObject({}).optional(),
  errand: text(40).default("all"),
  actions: z
    .array(z.union([text(200), z.looseObject({})]))
    .max(1000)
    .default([]),
  step: text(40).optional(),
});

function built({ builder, title }: Ruleset, body: unknown): Built & { name: string } {
  const request = checked(building, body);
  const made = (builder ?? refuse(`${title} has no builder.`, "not-found")).build(request);
  return { ...made, name: request.name || made.suggestedName };
}

export function guideBuilding(rules: Ruleset, body: unknown): BuilderView {
  const { name, ...made } = built(rules, body);
  return { ...made, card: sheetView(rules, name || "New character", made.sheet) };
}
