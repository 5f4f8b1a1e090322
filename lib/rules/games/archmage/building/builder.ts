import { TOP_LEVEL } from "@/content/archmage/advancement";
import { checked, refuse } from "@/lib/refusal";
import type { Builder } from "@/lib/rules/engine/building";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { capitalised, signed } from "@/lib/words";
import { ownDice } from "../catalogue/die-sizes";
import { featById, featName } from "../catalogue/entries";
import { powersOf } from "../catalogue/known";
import { deriveProfile, standingDefence } from "../characters/derive";
import type { BuiltSheet } from "../characters/sheet";
import { sheetSchema } from "../characters/sheet";
import { afterActions } from "./actions";
import { allAdvice } from "./advice";
import { asBuilt, atLevel } from "./changes";
import type { StepRule } from "./steps";
import { advanceStep } from "./advance-step";
import { powersStep, STEPS } from "./steps";

const REVIEW = "review";

/** Each reason for opening the builder: the sheet that it starts from, and the steps that it shows. */
const ERRANDS: Record<string, (sheet: BuiltSheet) => { sheet: BuiltSheet; steps: (now: BuiltSheet) => StepRule[] }> = {
  all: (sheet) => ({ sheet, steps: () => STEPS }),
  level(before) {
    if (before.level >= TOP_LEVEL) refuse(`Level ${TOP_LEVEL} is the highest.`);
    const sheet = atLevel(before, before.level + 1);
    return { sheet, steps: (now) => STEPS.filter((step) => step === powersStep || step.left(sheet) || step.left(now)) };
  },
  advance: (sheet) => ({
    sheet,
    steps: (now) => [
      advanceStep,
      ...STEPS.filter(
        (step) =>
          step.left({ ...sheet, advances: now.advances }) !== step.left(sheet) ||
          (step === powersStep && now.advances.includes("power")),
      ),
    ],
  }),
  spells: (sheet) => ({ sheet, steps: () => [powersStep, ...STEPS.filter(({ key }) => key === "feats")] }),
};

export const builder: Builder = {
  build({ sheet: stored, errand, actions, step: wanted }) {
    const before = stored
      ? asBuilt(checked(sheetSchema, stored, ["sheet"]))
      : asBuilt(sheetSchema.parse({ build: {} }));
    const start = (
      Object.hasOwn(ERRANDS, errand) ? ERRANDS[errand]! : refuse(`The builder cannot be opened for "${errand}".`)
    )(before);
    const sheet = afterActions(start.sheet, actions);
    const steps = start.steps(sheet).filter(({ applies }) => applies?.(sheet) ?? true);
    const step = wanted === REVIEW ? undefined : (steps.find(({ key }) => key === wanted) ?? steps[0]);
    const blank = { text: "", groups: [], counters: [], fields: [], advice: [], changes: [] };
    const last = { key: REVIEW, title: stored ? "What changed" : "Ready to play" };
    return {
      sheet,
      suggestedName: capitalised(sheet.class),
      steps: [...steps.map(({ key, title, left }) => ({ key, title, left: left(sheet) })), { ...last, left: "" }],
      page: step
        ? { ...blank, ...step.page(sheet), key: step.key, pick: step.pick ? `pick ${step.key}` : null }
        : {
            ...blank,
            key: REVIEW,
            pick: null,
            advice: allAdvice(sheet),
            changes: stored ? changesBetweenSheets(before, sheet) : [],
          },
      readyMade:
        !stored && sheet.class ? { label: `A ready-made level ${sheet.level} ${sheet.class}`, action: "ready" } : null,
    };
  },
};

function changesBetweenSheets(before: BuiltSheet, after: BuiltSheet): string[] {
  const factsOf = (sheet: BuiltSheet): Map<string, string> => {
    const { hp, initiative, recoveries, recovery, attacks } = deriveProfile(sheet);
    const numbers = {
      Level: sheet.level,
      "Hit points": hp,
      AC: standingDefence(sheet, "ac"),
      PD: standingDefence(sheet, "pd"),
      MD: standingDefence(sheet, "md"),
      Initiative: signed(initiative),
      Recoveries: recoveries,
      Recovery: recovery,
    };
    return new Map([
      ...Object.entries(numbers).map(([label, value]) => [label, String(value)] as const),
      ...ABILITIES.map((ability) => [capitalised(ability), String(sheet.abilities[ability])] as const),
      ...powersOf(sheet)
        .known.filter(({ entry }) => entry.kind !== "feat")
        .map(
          ({ entry, slot }) => [entry.name, entry.kind === "spell" && !entry.granted ? `level ${slot}` : ""] as const,
        ),
      ...attacks.map(
        ({ name, bonus, damage, alwaysHits, power }) =>
          [
            name,
            [!alwaysHits && signed(bonus), ownDice(powersOf(sheet).byKey.get(power ?? ""), damage)]
              .filter(Boolean)
              .join(", "),
          ] as const,
      ),
      ...sheet.build.feats.map((id) => [featName(featById.get(id)!), ""] as const),
      ...sheet.advances.map((name) => [`An advance in ${name}`, ""] as const),
    ]);
  };
  const [was, now] = [factsOf(before), factsOf(after)];
  const typedIn =
    Object.values(after.overrides).some((value) => value !== null && value !== "") && after.level !== before.level;
  return [
    ...[...now].flatMap(([label, value]) =>
      !was.has(label) ? `New: ${label}` : was.get(label) === value ? [] : `${label}: ${was.get(label)} → ${value}`,
    ),
    ...[...was.keys()].flatMap((label) =>
      now.has(label) || (label.startsWith("An advance") && after.level > before.level) ? [] : `Gone: ${label}`,
    ),
    ...(typedIn ? ["Numbers that were typed in have not risen. Raise or empty them under Edit."] : []),
  ];
}
