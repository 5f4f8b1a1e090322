import { MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import { DELIVERIES, KINDS, SIZES, SPECIALS } from "@/content/spellcraft/specials";
import { SPELLS } from "@/content/spellcraft/spells";
import { ALIGNMENTS } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import {
  choice,
  gearSection,
  list,
  NAME_FIELD,
  NOTES_FIELD,
  numbers,
  options,
  section,
} from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { spellsOf } from "../magic/spell-memory";
import { ARMOR_NAMES, CLASS_NAMES, RACE_NAMES, WEAPONS } from "../schemas";

const folded = { folded: true };

const blows = list("blows", "Attacks", "attack", { weapon: "short sword" }, [
  { key: "name", label: "Name", type: "text" },
  choice("weapon", "Strikes as", WEAPONS),
  { key: "count", label: "How many", type: "number", hint: "Empty: as a warrior" },
  { key: "damage", label: "Damage", type: "text", hint: "Empty: 1d6" },
  section(
    "On a hit",
    [
      { key: "delivers", label: "It delivers", type: "choices", options: options(keysOf(DELIVERIES)) },
      { key: "onHit", label: "Anything else", type: "long-text", hint: "Comes up under Due now" },
    ],
    folded,
  ),
]);

/** Each special shows only the fields that its line speaks of. */
const specialField = (key: string, label: string, type: "text" | "number"): Field => ({
  key,
  label,
  type,
  when: { key: "name", is: keysOf(SPECIALS).filter((special) => SPECIALS[special].includes(`{${key}}`)) },
});

export const monsterForm: Field[] = [
  NAME_FIELD,
  ...numbers({
    hd: "Hit dice",
    hdPips: "Hit-die pips",
    hp: "Hit points",
    ac: "AC",
    penalty: "Penalty to hit it",
    move: "Move in feet",
    treasureType: "Treasure type",
  }),
  choice("size", "Size", SIZES),
  choice("alignment", "Alignment", ALIGNMENTS),
  ...numbers({ "appearing.least": "Fewest appearing", "appearing.most": "Most appearing" }),
  { key: "mook", label: "Mook", type: "toggle" },
  { key: "mindless", label: "Never checks morale", type: "toggle" },
  { key: "kinds", label: "Counts as", type: "choices", options: options(KINDS) },
  list("routines", "Attack routines", "routine", { blows: [{ weapon: "short sword" }] }, [NAME_FIELD, blows]),
  list("specials", "Special abilities", "special ability", { name: "darkvision" }, [
    choice("name", "Ability", keysOf(SPECIALS)),
    specialField("amount", "Amount", "number"),
    specialField("dice", "Dice", "text"),
    specialField("detail", "Of what", "text"),
  ]),
  section(
    "Experience",
    numbers({
      "xp.first": "Category I abilities",
      "xp.second": "Category II",
      "xp.third": "Category III",
      "xp.base": "Or a fixed base",
      "xp.perHp": "For each hp",
    }),
    {
      hint: "I: three attacks, or low spells. II: five attacks, 4d6 damage, or invisibility. III: death or stone. Past 8 hit dice, give a base.",
      folded: true,
    },
  ),
  { key: "description", label: "Description", type: "long-text" },
  { key: "notes", label: "Your notes", type: "long-text" },
];

export const instantForm: Field[] = [
  ...numbers({ hd: "Hit dice", ac: "AC" }),
  choice("weapon", "Weapon", WEAPONS, "short sword"),
];
export const variantForm: Field[] = numbers({ hd: "Hit dice" });

const magicItems = list("items", "Magic items", "magic item", { item: "ring of protection", equipped: true }, [
  choice("item", "Item", keysOf(MAGIC_ITEMS)),
  { key: "bonus", label: "Bonus", type: "number", hint: "Empty: the usual" },
  {
    ...choice("weapon", "Weapon", WEAPONS, "the usual"),
    when: { key: "item", is: ["bane weapon", "defending weapon", "flaming weapon", "luck blade"] },
  },
  {
    ...choice("detail", "Spell", keysOf(SPELLS), "from another book"),
    when: { key: "item", is: ["scroll", "wand", "potion"] },
  },
  { ...choice("detail", "Foe", KINDS, "none yet"), when: { key: "item", is: ["bane weapon"] } },
  {
    key: "charges",
    label: "Charges",
    type: "number",
    when: { key: "item", is: ["wand", "staff of healing", "staff of power"] },
  },
  { key: "equipped", label: "Equipped", type: "toggle" },
]);

export const sheetForm: Field[] = [
  choice("class", "Class", CLASS_NAMES),
  choice("race", "Race", RACE_NAMES),
  choice("alignment", "Alignment", ALIGNMENTS),
  ...numbers({ level: "Level", xp: "Experience", hp: "Hit points" }),
  section(
    "Abilities",
    numbers({
      "abilities.str": "Str",
      "abilities.dex": "Dex",
      "abilities.con": "Con",
      "abilities.int": "Int",
      "abilities.wis": "Wis",
      "abilities.cha": "Cha",
    }),
  ),
  section("Arms and armor", [
    choice("armor", "Armor", ARMOR_NAMES, "not recorded"),
    { key: "magicArmor", label: "Magic armor bonus", type: "number" },
    {
      ...choice("mastery", "Weapon Mastery", [...WEAPONS, "mounted"], "none"),
      when: { key: "class", is: ["warrior"] },
    },
    { key: "shield", label: "Shield", type: "toggle" },
    list("weapons", "Weapons", "weapon", { weapon: "long sword" }, [
      choice("weapon", "Weapon", WEAPONS),
      { key: "name", label: "Its own name", type: "text" },
      { key: "bonus", label: "Magic bonus", type: "number" },
    ]),
  ]),
  {
    ...section(
      "Spells",
      [
        {
          key: "spellbook",
          label: "Spell book",
          type: "choices",
          options: options(spellsOf("wizard")),
          when: { key: "class", is: ["wizard"] },
        },
        list("memorised", "In memory", "spell", { spell: "Light" }, [choice("spell", "Spell", keysOf(SPELLS))]),
      ],
      folded,
    ),
    when: { key: "class", is: ["wizard", "priest"] },
  },
  gearSection(
    [
      { key: "coins", label: "Gold", type: "number" },
      magicItems,
      list("pack", "Pack", "thing", { count: 1 }, [NAME_FIELD, { key: "count", label: "How many", type: "number" }]),
      { key: "gear", label: "Notes on gear", type: "long-text" },
    ],
    folded,
  ),
  { key: "languages", label: "Other languages", type: "text", wide: true },
  section(
    "Overrides",
    numbers({
      "overrides.ac": "AC",
      "overrides.attacks": "Attacks a round",
      "overrides.pips": "Attack pips",
      "overrides.move": "Move in feet",
      "overrides.nextLevelXp": "Next level at",
      "overrides.firstLevelSpells": "Level 1 spells",
      "overrides.secondLevelSpells": "Level 2 spells",
      "overrides.skills": "Thief skills, extra",
    }),
    { hint: "The Basic Game's tables end at level 3. With the full game, enter its numbers here.", folded: true },
  ),
  NOTES_FIELD,
];

export const notebookForm: Field[] = [
  { key: "checkEvery", label: "Check every", type: "number", hint: "turns; 0 for never" },
  { key: "chanceIn6", label: "Chance in 6", type: "number" },
  list("wanderers", "Wandering monsters", "monster", { creature: "Goblin", number: "1d6" }, [
    { key: "creature", label: "Creature", type: "creature" },
    { key: "number", label: "How many", type: "text", hint: "Empty: its number appearing" },
  ]),
  list("reactions", "Reactions, on 2d6 and the leader's Cha", "reaction", { upTo: 12 }, [
    { key: "upTo", label: "Up to", type: "number" },
    { key: "text", label: "Reaction", type: "text", wide: true },
  ]),
];
