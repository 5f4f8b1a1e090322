import { capitalised, listed, signed } from "@/lib/words";
import { DIFFICULTIES, FORCING, POISONS, THIEF_SKILLS } from "../tables";
import { banded } from "./entries";
import type { Entry } from "./entries";

export const CHECKS: Entry[] = [
  {
    slug: "ability-check",
    title: "Checks and contests",
    paragraphs: [
      "Roll 2d6 with the ability's modifier, the level bonus and the difficulty, and 11 succeeds. The level bonus is +1, and one more at every third level. A natural 2 always fails, and a natural 12 always succeeds.",
      "In a contest both roll and the higher wins. It is a deadlock if they tie, or if neither reaches 11.",
    ],
    table: {
      head: ["Difficulty", "Modifier"],
      rows: Object.entries(DIFFICULTIES).map(([name, amount]) => [capitalised(name), signed(amount)]),
    },
    commands: ["WHO check ABILITY [difficulty|±N]", "WHO contest TARGET ABILITY"],
  },
  {
    slug: "saving-throw",
    title: "Saving throws",
    paragraphs: [
      "A save is rolled like a check, with +2 in the abilities that the class favours. Dwarves add 4 against magic, and halflings count four more levels against fear.",
      "When a spell or a monster calls for a save, the app applies what comes of it. A save that you type only reports whether it passed.",
    ],
    commands: ["WHO save ABILITY [magic|fear|evil] [difficulty|±N]"],
  },
  {
    slug: "thief-skills",
    title: "Thief skills",
    paragraphs: [
      "The skill's bonus takes the place of the level bonus. Where two abilities are listed, the better counts. Each point of worn AC over 4 takes 1 off.",
      "Stealth or pockets against someone gains 1 for each three levels that the thief has over them, and loses 1 for each two under. Failing to remove a trap with 7 or less springs it. Failing at a pocket with 6 or less gives the mark a Wis check to notice.",
    ],
    table: {
      head: ["Skill", "Ability", "Level 1", "Level 2", "Level 3", "By race"],
      rows: Object.entries(THIEF_SKILLS).map(([name, { abilities, levels, races }]) => [
        capitalised(name),
        listed(
          abilities.map((ability) => capitalised(ability)),
          "or",
        ),
        ...levels.map((bonus) => (bonus === null ? "–" : signed(bonus))),
        Object.entries(races)
          .map(([race, bonus]) => `${race} ${signed(bonus)}`)
          .join(", ") || "–",
      ]),
    },
    commands: ["WHO skill NAME [±N] [on TARGET]"],
  },
  {
    slug: "doors",
    title: "Doors and stonework",
    paragraphs: [
      "These take one d6, and low succeeds. An elf finds a secret door on 4 in 6 by searching, and on 2 in 6 in passing. A dwarf notices odd stonework on 4 in 6. Forcing a door goes by Strength.",
    ],
    table: {
      head: ["Strength", "A door, in 6", "Held by magic, in 6"],
      rows: banded(FORCING, 3, ({ door, held }) => [door, held]),
    },
    commands: ["WHO try door|held|search|stonework", "WHO try notice a secret door"],
  },
  {
    slug: "poison",
    title: "Poison",
    paragraphs: [
      "The victim makes a Con save at once, and another every ten minutes while the poison runs. Each failure deals its damage, and one success ends it. The damage of class 0 is temporary.",
    ],
    table: {
      head: ["Class", "Damage", "Turns", "Five doses, in gp", "Weeks to make"],
      rows: POISONS.map(({ damage, turns, cost, weeks }, rank) => [rank, damage, turns, cost, weeks]),
    },
    commands: ["WHO poison CLASS"],
  },
  {
    slug: "save",
    title: "Effects that a save ends",
    paragraphs: [
      "This is borrowed from Archmage, for effects of your own making. Give one the duration easy, save or hard, and its bearer rolls a d20 at the end of each of its turns, needing 6, 11 or 16. Ongoing damage lands just before the roll.",
    ],
    commands: ["WHO CONDITION save", "WHO ongoing N [type] [easy|hard]"],
  },
  {
    slug: "last-gasp-save",
    title: "Last-gasp saves",
    paragraphs: [
      "This is borrowed from Archmage, and starts only when you say so. The victim gets one more action, and then a d20 save each turn in place of acting. A 16 or more ends it, and the fourth failure seals the victim's fate.",
    ],
    commands: ["WHO lastgasp [fate]", "WHO no lastgasp"],
  },
  {
    slug: "assisted-save",
    title: "Helping in a last gasp",
    paragraphs: [
      "An ally's help gives the victim of a last gasp an extra d20 save, which needs 11. A failure is not counted.",
    ],
    commands: ["WHO assist TARGET"],
  },
];
