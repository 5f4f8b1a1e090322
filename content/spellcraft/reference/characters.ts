import { keysOf } from "@/lib/json";
import { capitalised, listed, signed } from "@/lib/words";
import { EQUIPMENT, STARTING_COINS } from "../equipment";
import { ABILITY_MODIFIERS, ARMORS, CLASSES, HIRELING_LIMITS, RACES, TRAINING } from "../tables";
import { CLASS_TRAITS, RACE_TRAITS } from "../traits";
import { banded } from "./entries";
import type { Entry } from "./entries";

export const CHARACTERS: Entry[] = [
  {
    slug: "abilities",
    title: "Abilities and new characters",
    paragraphs: [
      `Guided creation rolls the best three of 4d6 for each ability, and lets you swap them about. Race, class and a wizard's spells follow, and then shopping with ${STARTING_COINS} gp.`,
      "A warrior who starts with Strength 18 adds 1d6−1 to it. Scores past the end of the table use its last row.",
    ],
    table: { head: ["Score", "Modifier"], rows: banded(ABILITY_MODIFIERS, 3, ({ modifier }) => [signed(modifier)]) },
  },
  {
    slug: "races",
    title: "Races",
    paragraphs: [
      ...Object.values(RACE_TRAITS),
      "Vanishing and shooting on the run are yours to rule. Speeds are in feet a round.",
    ],
    table: {
      head: ["Race", "Classes", "Morale", "No armor", "Light", "Medium", "Heavy"],
      rows: Object.entries(RACES).map(([race, { classes, morale, move }]) => [
        capitalised(race),
        listed(classes, "or"),
        signed(morale),
        ...move,
      ]),
    },
  },
  {
    slug: "classes",
    title: "Classes and training",
    paragraphs: [
      ...Object.values(CLASS_TRAITS),
      "An untrained weapon is at −2 to hit. Untrained armor gives −2 to attacks, ability checks and casting, and a wizard in metal casts at −4. Whether a class may carry a shield is yours to enforce.",
    ],
    table: {
      head: ["Class", "Prime requisite", "Heaviest AC", "Shield", "Weapons"],
      rows: Object.entries(TRAINING).map(([name, { prime, heaviestAc, shield, weapons }]) => [
        capitalised(name),
        capitalised(prime),
        heaviestAc,
        shield ? "Yes" : "No",
        weapons ? listed(weapons) : "All",
      ]),
    },
  },
  {
    slug: "armor",
    title: "Armor and shields",
    paragraphs: [
      "A higher AC is heavier armor. It picks a column of the matrix, and some weapons do better against the heavier columns. Magic, and any AC past 8, come off the attacker's roll instead.",
      "A shield adds 1 to AC. A house rule makes it −1 to the rolls of the one foe that you face, or whichever of the two helps more.",
      "Armor is the only load that slows anyone. Magic armor is one step lighter for each +2, or part of it.",
    ],
    table: {
      head: ["Armor", "AC", "Weight", "Metal"],
      rows: Object.entries(ARMORS).map(([name, { ac, bulk, metal }]) => [
        capitalised(name),
        ac,
        ["None", "Light", "Medium", "Heavy"][bulk]!,
        metal ? "Yes" : "No",
      ]),
    },
    commands: ["WHO face TARGET"],
  },
  {
    slug: "advancement",
    title: "Advancement",
    paragraphs: [
      "Hit dice are d6s, and each row gives the total so far. The tables end at level 3. Beyond it, put the full game's numbers in the sheet's overrides.",
    ],
    table: {
      head: ["Class", "Level", "XP", "Hit dice", "Attacks", "Pips", "Level 1 spells", "Level 2 spells"],
      rows: keysOf(CLASSES).flatMap((name) =>
        CLASSES[name].map(({ xp, hitDice, hitPips, attacks, pips, spells }, index) => [
          capitalised(name),
          index + 1,
          xp,
          `${hitDice}${hitPips ? signed(hitPips) : ""}`,
          attacks,
          signed(pips),
          ...spells,
        ]),
      ),
    },
  },
  {
    slug: "price-list",
    title: "Price list",
    paragraphs: [
      "Buying takes the gold from the purse, and puts the goods on the sheet. Price anything else yourself. The app uses up torches, oil and rations, and does not count arrows.",
    ],
    table: {
      head: ["Goods", "Kind", "Price in gp"],
      rows: EQUIPMENT.toSorted((a, b) => a.shelf.localeCompare(b.shelf)).map(({ name, shelf, price, bundle }) => [
        `${capitalised(name)}${bundle ? ` (${bundle})` : ""}`,
        shelf,
        price,
      ]),
    },
    commands: ["WHO buy [N] GOODS"],
  },
  {
    slug: "hirelings",
    title: "Hirelings",
    paragraphs: [
      "A hireling takes a quarter share of experience, and 10 gp a day for each level. The wage comes from the employer's purse, and then from the stash.",
      "A hireling's morale adds the employer's Charisma in place of Wisdom. The app marks an employer who has too many, and sets no limit on their level.",
    ],
    table: { head: ["Charisma", "Most hirelings"], rows: banded(HIRELING_LIMITS, 3, ({ most }) => [most]) },
    commands: ["pc NAME employer=WHO"],
  },
];
