import { capitalised } from "@/lib/words";
import { DELIVERIES, SPECIALS } from "../specials";
import { condition } from "./entries";
import type { Entry } from "./entries";

/** Stand-ins for what each creature's own stat block fills in. */
const BLANKS: Record<string, string> = { amount: "N", dice: "[dice]", detail: "[kind]" };

export const MONSTERS: Entry[] = [
  {
    slug: "monsters",
    title: "Monsters' numbers",
    paragraphs: [
      "A monster uses one of its routines in a round, and shares out pips of half its hit dice plus one. With a weapon it has an attack for each hit die, less one in five. It adds no Strength. A number in brackets after its AC comes off attackers' rolls.",
      "Its checks have +2 for each three hit dice, or part of three. It saves as a warrior whose level is its hit dice, with +2 for Con.",
      "It has its listed hit points and dies at 0. House rules can roll the first, and put the second below 0.",
    ],
    commands: ["add [N] NAME", "add some NAME", "add [N] NAME hd=N ac=N weapon=WEAPON"],
  },
  {
    slug: "morale-check",
    title: "Morale",
    paragraphs: [
      "Morale is 2d6, and 11 holds. A group of like monsters rolls once, with +2 for each three hit dice or part of three. A character adds Wisdom, the level bonus and a bonus for race.",
      "The app suggests a check at a group's first death and at half strength, and for a lone monster at half its hit points. Hirelings check on the party's losses. The mindless check only against Bane of the Dead.",
    ],
    commands: ["WHO morale [+N]"],
  },
  {
    slug: "broken",
    title: "Broken morale",
    paragraphs: [
      "Those who fail their morale flee, unless you have them surrender or refuse to fight. All three count as defeated for experience. Those who flee take their treasure along.",
    ],
    commands: ["WHO flee", "WHO surrender", "WHO refuse", "WHO return"],
  },
  {
    slug: "special-abilities",
    title: "Special abilities",
    paragraphs: [
      "A breath, burst, whirlwind, trample or engulfing takes the place of the routine: you say who is caught, and the app rolls the rest. It also applies defences, fear and regeneration. Movement, senses other than sight, shape-changing and unlisted magic are yours.",
    ],
    table: {
      head: ["Ability", "Does"],
      rows: Object.entries(SPECIALS).map(([name, text]) => [
        capitalised(name),
        text.replace(/ \{detail\}$/, "").replace(/\{(\w+)\}/g, (_, key: string) => BLANKS[key]!),
      ]),
    },
    commands: ["WHO use ABILITY on TARGETS"],
  },
  {
    slug: "on-a-hit",
    title: "What comes with a hit",
    paragraphs: [
      "These come on top of the damage, and the app calls for the save.",
      "Energy drain takes a level, and 4 hit points plus the Con modifier for good. Experience falls to the middle of the lower level, and a victim of level 1 dies. The course of lycanthropy is yours to run.",
    ],
    table: {
      head: ["Delivers", "Means"],
      rows: Object.entries(DELIVERIES).map(([name, text]) => [capitalised(name), capitalised(text)]),
    },
    commands: ["WHO struggle"],
  },
  condition(
    "attuned",
    "Attuned",
    "An elemental regenerates only near its element. Give it this condition while it is there, and the app heals it as each round ends.",
  ),
  condition(
    "suspended",
    "Suspended",
    "A whirlwind has lifted it. It has −2 to attacks, checks and saves, and takes 1d6 as each round ends. You say when it comes down.",
  ),
];
