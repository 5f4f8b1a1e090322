import { numbers, options, section } from "../forms";
import type { Field } from "../forms";
import { ARMOR_NAMES, CLASS_NAMES, RACE_NAMES, WEAPONS } from "./schemas";

const name: Field = { key: "name", label: "Name", type: "text", wide: true };
const weapon = (label: string): Field => ({ key: "weapon", label, type: "choice", options: options(WEAPONS) });

const blows: Field = {
  key: "blows",
  label: "Attacks",
  type: "list",
  noun: "attack",
  blank: { weapon: "short sword" },
  fields: [
    { key: "name", label: "Name", type: "text" },
    weapon("Strikes as"),
    { key: "count", label: "How many", type: "number", hint: "Empty: as a warrior" },
    { key: "damage", label: "Damage", type: "text", hint: "Empty: 1d6" },
    { key: "onHit", label: "On a hit", type: "long-text", hint: "Comes up under Due now" },
  ],
};

export const monsterForm: Field[] = [
  name,
  ...numbers({
    hd: "Hit dice",
    hdPips: "Hit-die pips",
    hp: "Hit points",
    ac: "AC",
    penalty: "Penalty to hit it",
    treasureType: "Treasure type",
  }),
  { key: "move", label: "Move", type: "text" },
  { key: "mook", label: "Mook", type: "toggle" },
  { key: "mindless", label: "Never checks morale", type: "toggle" },
  {
    key: "routines",
    label: "Attack routines",
    type: "list",
    noun: "routine",
    blank: { blows: [{ weapon: "short sword" }] },
    fields: [name, blows],
  },
  { key: "specials", label: "Special abilities", type: "long-text" },
  { key: "description", label: "Description", type: "long-text" },
  { key: "notes", label: "Your notes", type: "long-text" },
];

export const instantForm: Field[] = [
  ...numbers({ hd: "Hit dice", ac: "AC" }),
  { key: "weapon", label: "Weapon", type: "choice", options: options(WEAPONS, "short sword") },
];

export const sheetForm: Field[] = [
  { key: "class", label: "Class", type: "choice", options: options(CLASS_NAMES) },
  { key: "race", label: "Race", type: "choice", options: options(RACE_NAMES) },
  ...numbers({ level: "Level", hp: "Hit points" }),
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
    { key: "armor", label: "Armor", type: "choice", options: options(ARMOR_NAMES, "not recorded") },
    { key: "magicArmor", label: "Magic armor bonus", type: "number" },
    { key: "shield", label: "Shield", type: "toggle" },
    {
      key: "weapons",
      label: "Weapons",
      type: "list",
      noun: "weapon",
      blank: { weapon: "long sword" },
      fields: [
        weapon("Weapon"),
        { key: "name", label: "Its own name", type: "text" },
        { key: "bonus", label: "Magic bonus", type: "number" },
      ],
    },
  ]),
  section(
    "Overrides",
    numbers({ "overrides.ac": "AC", "overrides.attacks": "Attacks a round", "overrides.pips": "Attack pips" }),
    { folded: true },
  ),
  section(
    "Gear",
    [
      { key: "coins", label: "Gold", type: "number" },
      { key: "gear", label: "Carried", type: "long-text" },
    ],
    { folded: true },
  ),
];
