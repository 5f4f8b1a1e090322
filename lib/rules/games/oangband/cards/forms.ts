import { CLASSES, RACES, SHAPES, SHIELDS, SLAYS } from "@/content/oangband/characters";
import { SPECIALTIES } from "@/content/oangband/specialties";
import { BREATHS, HURLED, OTHER_SPELLS } from "@/content/oangband/ranged";
import { keysOf } from "@/lib/json";
import { capitalised } from "@/lib/words";
import {
  choice,
  gearSection,
  list,
  NAME_FIELD,
  NOTES_FIELD,
  numbers,
  options,
  section,
  text,
  toggle,
} from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { BLOW_EFFECTS, BLOW_METHODS } from "../monsters/monster";
import { FLAG_WORDS } from "./monster-card";
import {
  ARMOUR_SLOTS,
  BASE_ELEMENTS,
  LAUNCHER_KINDS,
  LAUNCHER_POWERS,
  PROTECTIONS,
  RARER_KINDS,
  RESISTANCES,
  SLOTS,
  STAT_STEPS,
  statName,
  THROWING,
  WEAPON_KINDS,
} from "../characters/sheet";

const several = (key: string, label: string, values: readonly string[]): Field => ({
  key,
  label,
  type: "choices",
  options: options(values),
});
const inWords = (key: string, label: string, words: [string, string][]): Field => ({
  key,
  label,
  type: "choices",
  options: words.map(([value, shown]) => ({ value, label: shown })),
});

export const monsterForm: Field[] = [
  NAME_FIELD,
  ...numbers({ level: "Level", hp: "Hit points", ac: "AC", speed: "Speed", experience: "Experience" }),
  text("hitDice", "Hit dice", "If hit points are rolled"),
  toggle("mook", "Mook"),
  toggle("mindless", "Never checks morale"),
  list("blows", "Blows", "blow", { method: "hit", effect: "attack", dice: "1d6" }, [
    choice("method", "Method", BLOW_METHODS),
    choice("effect", "Effect", BLOW_EFFECTS.slice(1), "none"),
    text("dice", "Dice"),
  ]),
  inWords("flags", "Nature", Object.entries(FLAG_WORDS)),
  section(
    "Ranged attacks and spells",
    [
      ...numbers({ castsOneIn: "On 1 turn in", spellPower: "Spell power", mana: "Mana" }),
      inWords("ranged", "It has", [
        ["lash", "lash"],
        ...Object.entries(HURLED).map(([flag, { name }]): [string, string] => [flag, name]),
        ...Object.entries(BREATHS).map(([flag, { kind }]): [string, string] => [flag, `${kind} breath`]),
        ...Object.entries(OTHER_SPELLS).map(([flag, [name]]): [string, string] => [flag, name]),
      ]),
    ],
    { folded: true },
  ),
  { key: "description", label: "Description", type: "long-text" },
  { key: "notes", label: "Your notes", type: "long-text" },
];

export const instantForm: Field[] = [
  ...numbers({ level: "Level", hp: "Hit points", ac: "AC", speed: "Speed" }),
  text("damage", "Each blow's dice"),
];

const statOptions = STAT_STEPS.map((step) => ({ value: String(step), label: statName(step) }));
const plusses = numbers({ weight: "Pounds", toHit: "To hit", deadliness: "Deadliness" });
const slays = section("Slays and brands", [several("slays", "It has", keysOf(SLAYS))], { folded: true });

export const sheetForm: Field[] = [
  choice("race", "Race", keysOf(RACES)),
  choice("class", "Class", keysOf(CLASSES)),
  ...numbers({ level: "Level", xp: "Experience", coins: "Gold" }),
  section(
    "Stats",
    ABILITIES.map((ability) => ({
      key: `abilities.${ability}`,
      label: capitalised(ability),
      type: "choice",
      options: statOptions,
    })),
  ),
  ...numbers({ ac: "AC", speed: "Speed" }),
  section(
    "Numbers of your own",
    numbers({ hp: "Hit points", mana: "Mana", save: "Saving throw, %", disarming: "Disarming" }),
    {
      hint: "One that is empty or 0 is worked out from race, class, level and stats.",
    },
  ),
  list("weapons", "Weapons", "weapon", { name: "Long sword", kind: "sword", dice: "2d5", weight: 13 }, [
    NAME_FIELD,
    choice("kind", "Kind", WEAPON_KINDS),
    text("dice", "Dice"),
    ...plusses,
    choice("throwing", "For throwing", THROWING.slice(1), "no"),
    toggle("blessed", "Blessed"),
    slays,
  ]),
  list(
    "launchers",
    "Launchers",
    "launcher",
    { name: "Short bow", kind: "bow", multiplier: 2, dice: "1d4", weight: 3 },
    [
      NAME_FIELD,
      choice("kind", "Kind", LAUNCHER_KINDS),
      text("dice", "Missile's dice"),
      ...numbers({ multiplier: "Multiplier", ammunition: "Missiles" }),
      ...plusses,
      choice("power", "Of", LAUNCHER_POWERS.slice(1), "nothing"),
      slays,
    ],
  ),
  section(
    "Armour and other gear",
    [
      choice("shield", "Shield", keysOf(SHIELDS), "none"),
      ...numbers({
        "worn.toHit": "To hit",
        "worn.deadliness": "Deadliness",
        "worn.device": "Device skill",
        "worn.bodyArmour": "Body armour's base AC",
        "worn.shieldAc": "Shield's base AC",
        "worn.weight": "Pounds of armour",
        weight: "Own weight",
      }),
      toggle("worn.plainGloves", "Plain gloves"),
      section(
        "Plusses to AC",
        [
          ...numbers(Object.fromEntries(ARMOUR_SLOTS.map((slot) => [`enchantments.${slot}`, capitalised(slot)]))),
          several("artifacts", "Artifacts", SLOTS),
        ],
        { hint: "Count them in the AC too. Disenchantment lowers both.", folded: true },
      ),
    ],
    { folded: true },
  ),
  section(
    "Resistances",
    [
      several("resists", "Resists", RESISTANCES),
      several("resistsTwice", "Resists from a second item", RARER_KINDS),
      several("immune", "Immune to", BASE_ELEMENTS),
      several("protections", "Has", PROTECTIONS),
    ],
    { folded: true },
  ),
  section(
    "Specialties and shape",
    [several("specialties", "Specialties", keysOf(SPECIALTIES)), choice("shape", "Shape", keysOf(SHAPES))],
    { folded: true },
  ),
  section(
    "Skills of your own",
    [
      ...numbers({
        "typed.melee": "Melee",
        "typed.missile": "Missile",
        "typed.device": "Devices",
        "typed.blows": "Blows",
      }),
      text("bareHands", "Bare hands' dice"),
    ],
    { hint: "Empty ones are derived from the tables. ", folded: true },
  ),
  gearSection([list("pack", "Pack", "item", { name: "Ration of food" }, [NAME_FIELD])]),
  NOTES_FIELD,
];
