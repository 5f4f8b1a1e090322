import { z } from "zod";
import { BACKGROUND_POINTS, ICON_POINTS, MOST_IN_ONE_BACKGROUND } from "@/content/archmage/advancement";
import { checked } from "@/lib/refusal";
import { abilitiesStep, newcomer, rollScores } from "@/lib/rules/games/ability-scores";
import type { Scores } from "@/lib/rules/games/ability-scores";
import type { Creation, CreationStep } from "@/lib/rules/engine/ruleset";
import { choice, toggle, worded } from "@/lib/rules/engine/forms";
import { ABILITIES, prose, text } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import { modifierFor } from "./modifiers";
import { CLASS_NAMES, RELATIONSHIPS, sheetSchema } from "./sheet";
import type { ArchmageSheet } from "./sheet";
import { STORY_FIELDS } from "../cards/sheet-form";

const named = { name: text(80).default(""), points: z.int().min(1).max(MOST_IN_ONE_BACKGROUND) };
const ability = z.enum(ABILITIES);
const die = z.coerce.number().int().min(4).max(12);

const draftSchema = newcomer.extend({
  class: z.enum(CLASS_NAMES).default("fighter"),
  race: text(40).default("human"),
  raceBonus: ability.default("con"),
  classBonus: ability.default("str"),
  shield: z.boolean().default(false),
  meleeDie: die.default(8),
  meleeAbility: ability.default("str"),
  rangedDie: die.default(6),
  uniqueThing: prose,
  backgrounds: z.array(z.object(named)).max(BACKGROUND_POINTS).default([]),
  icons: z
    .array(z.object({ ...named, points: named.points.max(ICON_POINTS), relationship: z.enum(RELATIONSHIPS) }))
    .max(ICON_POINTS)
    .default([]),
});
type Draft = z.infer<typeof draftSchema> & { scores: Scores };

/** The short form behind the `/creation` routes. The screens use the builder. */
export const creation: Creation = {
  guide(input, dice) {
    const given = checked(draftSchema, input);
    const draft = { ...given, scores: given.scores ?? rollScores(dice) };
    const steps = [
      abilitiesStep(draft, modifierFor, "With point buy, type those scores. Race and class add theirs next."),
      callingStep(draft),
      storyStep(draft),
    ];
    return { draft, steps, name: draft.name, sheet: sheetFrom(draft) };
  },
};

function sheetFrom(draft: Draft): ArchmageSheet {
  const { race, shield, uniqueThing, scores } = draft;
  const raised = (each: Ability): number => scores[each] + ([draft.raceBonus, draft.classBonus].includes(each) ? 2 : 0);
  return sheetSchema.parse({
    ...{ class: draft.class, race, shield, uniqueThing },
    abilities: Object.fromEntries(ABILITIES.map((each) => [each, raised(each)])),
    melee: { die: draft.meleeDie, ability: draft.meleeAbility },
    ranged: { die: draft.rangedDie },
    backgrounds: draft.backgrounds.filter(({ name }) => name),
    icons: draft.icons.filter(({ name }) => name),
  });
}

function callingStep({ raceBonus, classBonus }: Draft): CreationStep {
  const dice = { 4: "d4", 6: "d6", 8: "d8", 10: "d10" };
  return {
    title: "Race and class",
    text: "Your race and your class each add 2 to one of the abilities that the book lists for them. Add your powers and talents afterwards, with Edit on the sheet.",
    fields: [
      choice("class", "Class", CLASS_NAMES),
      choice("classBonus", "The class adds 2 to", ABILITIES),
      { key: "race", label: "Race", type: "text" },
      choice("raceBonus", "The race adds 2 to", ABILITIES),
      worded("meleeDie", "Melee weapon", dice),
      choice("meleeAbility", "Melee attacks use", ABILITIES),
      worded("rangedDie", "Ranged weapon", dice),
      toggle("shield", "Shield"),
    ],
    problem: raceBonus === classBonus ? "Race and class cannot raise the same ability." : "",
  };
}

function storyStep({ backgrounds, icons }: Draft): CreationStep {
  const spent = (all: { points: number }[]): number => all.reduce((sum, { points }) => sum + points, 0);
  const problems = [
    [...backgrounds, ...icons].some(({ name }) => !name) && "Name each background and icon, or remove it.",
    spent(backgrounds) > BACKGROUND_POINTS && `Backgrounds share ${BACKGROUND_POINTS} points.`,
    spent(icons) > ICON_POINTS && `Icons share ${ICON_POINTS} points.`,
  ];
  return {
    title: "Story",
    text: `Backgrounds: ${spent(backgrounds)} of ${BACKGROUND_POINTS} points. Icons: ${spent(icons)} of ${ICON_POINTS}. Any of this can wait.`,
    fields: STORY_FIELDS,
    problem: problems.find(Boolean) || "",
  };
}
