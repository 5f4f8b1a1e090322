import { z } from "zod";
import { EQUIPMENT, STARTING_COINS } from "@/content/spellcraft/equipment";
import type { Ware } from "@/content/spellcraft/equipment";
import { SPELLS } from "@/content/spellcraft/spells";
import { ALIGNMENTS, ARMORS, RACES, SPELLBOOK_LIMITS, TRAINING } from "@/content/spellcraft/tables";
import { CLASS_TRAITS, RACE_TRAITS } from "@/content/spellcraft/traits";
import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { checked } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { abilitiesStep, newcomer, rollScores } from "@/lib/rules/games/ability-scores";
import type { Creation, CreationStep } from "@/lib/rules/engine/ruleset";
import { options } from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { text } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { withWare } from "./shop";
import { isTrainedWith } from "./equipment";
import { spellsOf } from "../magic/spell-memory";
import { advancement, modifierFor } from "../numbers";
import { ARMOR_NAMES, CLASS_NAMES, RACE_NAMES, sheetSchema, WEAPONS } from "../schemas";
import type { SpellcraftSheet } from "../schemas";

const FIRST_SPELLS = 4;

const die = z.int().min(1).max(6).optional();

const draftSchema = newcomer.extend({
  race: z.enum(RACE_NAMES).default("human"),
  class: z.enum(CLASS_NAMES).default("warrior"),
  alignment: z.enum(ALIGNMENTS).default("good"),
  mastery: z.enum(["mounted", ...WEAPONS]).default("long sword"),
  hitDie: die,
  strengthDie: die,
  spells: z.array(z.enum(spellsOf("wizard", 1))).default([]),
  cart: z.record(text(80), z.int().min(0).max(75)).default({}),
});
type Draft = Required<z.infer<typeof draftSchema>> & { scores: object; hitDie: number; strengthDie: number };

export const creation: Creation = {
  guide(input, dice) {
    const given = checked(draftSchema, input);
    const roll = (notation: string, label: string): number => rollDice(compileDice(notation).tree, dice, label).total;

    const draft: Draft = {
      ...given,
      scores: given.scores ?? rollScores(dice),
      hitDie: given.hitDie ?? roll("1d6", "hit points"),
      strengthDie: given.strengthDie ?? roll("1d6", "exceptional Strength"),
    };
    const sheet = sheetFrom(draft);
    const steps = [
      abilitiesStep(draft, modifierFor, "Warriors want Str, thieves Dex, wizards Int and priests Wis."),
      callingStep(draft, sheet),
      ...(draft.class === "wizard" ? [spellsStep(draft)] : []),
      shoppingStep(draft, sheet),
    ];
    return { draft, steps, name: draft.name, sheet: { ...sheet, coins: Math.max(0, sheet.coins) } };
  },
};

const isExceptional = (draft: Draft): boolean => draft.class === "warrior" && draft.scores.str === 18;

function sheetFrom(draft: Draft): SpellcraftSheet {
  const { class: calling, race, alignment, scores } = draft;
  const spellbook = calling === "wizard" ? draft.spells : [];
  const bare = sheetSchema.parse({
    ...{ class: calling, race, alignment, spellbook, armor: "none", coins: STARTING_COINS },
    abilities: { ...scores, str: scores.str + (isExceptional(draft) ? draft.strengthDie - 1 : 0) },
    hp: Math.max(
      1,
      Math.max(1, draft.hitDie + modifierFor(scores.con)) + advancement({ class: calling, level: 1 }).hitPips,
    ),
    mastery: calling === "warrior" ? draft.mastery : "",
    memorised: spellbook.slice(0, 1).map((spell) => ({ spell })),
  });
  return EQUIPMENT.reduce(
    (sheet, ware) => (draft.cart[ware.name] ? withWare(sheet, ware, draft.cart[ware.name]!) : sheet),
    bare,
  );
}

function callingStep(draft: Draft, sheet: SpellcraftSheet): CreationStep {
  const { classes } = RACES[draft.race];
  const fields: (Field | false)[] = [
    { key: "race", label: "Race", type: "choice", options: options(RACE_NAMES) },
    { key: "class", label: "Class", type: "choice", options: options(CLASS_NAMES) },
    { key: "alignment", label: "Alignment", type: "choice", options: options(ALIGNMENTS) },
    { key: "hitDie", label: "Hit die", type: "number", hint: `A d6, which gives ${sheet.hp} hp` },
    draft.class === "warrior" && {
      key: "mastery",
      label: "Weapon Mastery",
      type: "choice",
      options: options([...WEAPONS, "mounted"]),
    },
    isExceptional(draft) && {
      key: "strengthDie",
      label: "Exceptional Strength",
      type: "number",
      hint: `A d6, which gives Str ${sheet.abilities.str}`,
    },
  ];
  const barred = !classes.includes(draft.class) && `The ${draft.race} can be a ${listed(classes, "or")}.`;
  return {
    title: "Race and class",
    text: `${RACE_TRAITS[draft.race]}\n\n${CLASS_TRAITS[draft.class]}`,
    fields: fields.filter((field) => field !== false),
    problem:
      barred || (draft.class === "priest" && draft.alignment === "unaligned" ? "A priest cannot be unaligned." : ""),
  };
}

function spellsStep({ spells, scores }: Draft): CreationStep {
  const count = Math.min(FIRST_SPELLS, rowFor(SPELLBOOK_LIMITS, scores.int).most);
  return {
    title: "Spells",
    text: [
      `Your book holds ${count}. The first that you pick is in memory today.`,
      ...spells.map((spell) => `${spell}: ${SPELLS[spell]!.text}`),
    ].join("\n\n"),
    fields: [{ key: "spells", label: "Spell book", type: "choices", options: options(spellsOf("wizard", 1)) }],
    problem:
      new Set(spells).size === count && spells.length === count
        ? ""
        : `Pick ${count} spells. You have ${spells.length}.`,
  };
}

function shoppingStep(draft: Draft, sheet: SpellcraftSheet): CreationStep {
  const wares = EQUIPMENT.map((ware) => ({
    name: ware.name,
    price: ware.price,
    shelf: ware.shelf,
    note: noteOn(draft, ware),
  }));

  return {
    title: "Shopping",
    text: `You have ${STARTING_COINS} gp. Clothes, boots and a belt are free.`,
    fields: [{ key: "cart", label: "Goods", type: "shop", wares, purse: STARTING_COINS }],
    problem: sheet.coins < 0 ? `That is ${-sheet.coins} gp more than you have.` : "",
  };
}

function noteOn(draft: Draft, { name, shelf, bundle }: Ware): string {
  const armor = ARMOR_NAMES.find((each) => each === name);
  const { heaviestAc, shield } = TRAINING[draft.class];
  if (armor) return `AC ${ARMORS[armor].ac}${ARMORS[armor].ac > heaviestAc ? ", untrained" : ""}`;
  if (name === "shield") return shield ? "+1 AC" : "not for your class";
  return shelf === "Weapons" && !isTrainedWith(draft, name) ? "untrained" : bundle ? `${bundle} of them` : "";
}
