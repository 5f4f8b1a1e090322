import { abilitiesStep, newcomer, rollScores } from "@/lib/rules/games/ability-scores";
import type { Scores } from "@/lib/rules/games/ability-scores";
import { keysOf } from "@/lib/json";
import { SPECIALTIES } from "@/content/oangband/specialties";
import {
  STARTING_ARMOUR,
  STARTING_GOLD,
  STARTING_LAUNCHERS,
  STARTING_PACK,
  STARTING_WEAPONS,
  USUAL_KITS,
} from "@/content/oangband/starting-kit";
import type { Creation, CreationStep } from "@/lib/rules/engine/ruleset";
import { checked } from "@/lib/refusal";
import { BY_CLASS, LEVELS_AT } from "@/content/oangband/advancement";
import { capitalised } from "@/lib/words";
import { SPELL_LISTS } from "@/content/oangband/spells";
import { choice, numbers } from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { armourLimits, hitDieOf, TOP_LEVEL, trainedSkill } from "./vitals";
import { sheetSchema } from "./sheet";
import type { OangbandSheet } from "./sheet";
import { bornSkill } from "./skills";
import { callingOf, CLASSES, RACES } from "@/content/oangband/characters";
import { z } from "zod";

const kit = <Name extends string>(names: readonly Name[]): z.ZodDefault<z.ZodLiteral<Name | "usual" | "none">> =>
  z.literal(["usual", "none", ...names]).default("usual");

const draftSchema = newcomer.extend({
  race: z.enum(keysOf(RACES)).default("human"),
  class: z.enum(keysOf(CLASSES)).default("warrior"),
  level: z.int().min(1).max(TOP_LEVEL).default(1),
  specialty: z.enum(["", ...keysOf(SPECIALTIES)]).default(""),
  weapon: kit(keysOf(STARTING_WEAPONS)),
  launcher: kit(keysOf(STARTING_LAUNCHERS)),
  armour: kit(keysOf(STARTING_ARMOUR)),
});
type Draft = z.infer<typeof draftSchema> & { scores: Scores };

export const creation: Creation = {
  guide(input, dice) {
    const given = checked(draftSchema, input);
    const draft = { ...given, scores: given.scores ?? rollScores(dice) };
    const sheet = sheetFrom(draft);
    const advice =
      "Mages, rogues, necromancers and assassins cast with Int, and the other casters with Wis. Str and Dex give blows, and Con hit points.";
    const steps = [
      abilitiesStep(draft, null, advice),
      callingStep(sheet),
      specialtyStep(draft),
      gearStep(draft, sheet),
    ];
    return { draft, steps, name: draft.name, sheet };
  },
};

function chosen<Name extends string>(choice: Name | "usual" | "none", usual: Name | ""): Name | "" {
  return choice === "usual" ? usual : choice === "none" ? "" : choice;
}

function sheetFrom(draft: Draft): OangbandSheet {
  const usual = USUAL_KITS[draft.class];
  const [weapon, launcher, armour] = [
    chosen(draft.weapon, usual[0]),
    chosen(draft.launcher, usual[1]),
    chosen(draft.armour, usual[2]),
  ];
  const { ac, weight } = armour ? STARTING_ARMOUR[armour] : { ac: 0, weight: 0 };
  return sheetSchema.parse({
    race: draft.race,
    class: draft.class,
    level: draft.level,
    xp: LEVELS_AT[draft.level - 2] ?? 0,
    abilities: draft.scores,
    specialties: draft.specialty ? [draft.specialty] : [],
    weapons: weapon ? [{ name: weapon, ...STARTING_WEAPONS[weapon] }] : [],
    launchers: launcher ? [{ name: launcher, ...STARTING_LAUNCHERS[launcher] }] : [],
    ac,
    worn: { bodyArmour: ac, weight },
    coins: STARTING_GOLD,
    pack: STARTING_PACK.map((name) => ({ name })),
  });
}

function callingStep(sheet: OangbandSheet): CreationStep {
  const { castsWith } = callingOf(sheet.class);
  const skills = `Melee ${bornSkill(sheet, "melee")}, missiles ${bornSkill(sheet, "missile")}, devices ${bornSkill(sheet, "device")} and disarming ${trainedSkill(sheet, "disarming")}, before stats. The hit die is ${hitDieOf(sheet)}.`;
  const casting = castsWith
    ? `A ${sheet.class} casts with ${capitalised(castsWith)}, from level ${BY_CLASS[sheet.class].mana!.from}.`
    : "";
  const lacking =
    castsWith && !SPELL_LISTS[sheet.class]
      ? "The rules text lacks this class's spells, so they are left to the referee."
      : "";
  return {
    title: "Race and class",
    text: [skills, casting, lacking].filter(Boolean).join(" "),
    fields: [
      choice("race", "Race", keysOf(RACES)),
      choice("class", "Class", keysOf(CLASSES)),
      ...numbers({ level: "Level" }),
    ],
    problem: "",
  };
}

function specialtyStep({ specialty }: Draft): CreationStep {
  const shown = specialty ? [specialty] : keysOf(SPECIALTIES);
  return {
    title: "Specialty",
    text: shown.map((name) => `${capitalised(name)}: ${SPECIALTIES[name]}`).join("\n"),
    fields: [choice("specialty", "Specialty", keysOf(SPECIALTIES), "none yet")],
    problem: "",
  };
}

function gearStep({ class: calling }: Draft, sheet: OangbandSheet): CreationStep {
  const field = (key: string, usual: string, labels: [name: string, note: string][]): Field => ({
    key,
    label: capitalised(key),
    type: "choice",
    options: [
      { value: "usual", label: `The usual: ${usual.toLowerCase() || "none"}` },
      ...labels.map(([value, note]) => ({ value, label: `${value}, ${note}` })),
      { value: "none", label: "None" },
    ],
  });
  const arms = (table: Record<string, { dice: string; weight: number }>): [string, string][] =>
    Object.entries(table).map(([name, { dice, weight }]) => [name, `${dice}, ${weight} lb`]);
  const [weapon, launcher, armour] = USUAL_KITS[calling];
  const limits = armourLimits(sheet);
  return {
    title: "Gear",
    text: `You also have ${STARTING_GOLD} gold, food, a torch and a flask of oil.${limits ? ` Armour over ${limits.allowance} lb costs you mana.` : ""}`,
    fields: [
      field("weapon", weapon, arms(STARTING_WEAPONS)),
      field("launcher", launcher, arms(STARTING_LAUNCHERS)),
      field(
        "armour",
        armour,
        Object.entries(STARTING_ARMOUR).map(([name, { ac, weight }]) => [name, `AC ${ac}, ${weight} lb`]),
      ),
    ],
    problem: "",
  };
}
