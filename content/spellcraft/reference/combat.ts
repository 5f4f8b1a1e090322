import { keysOf } from "@/lib/json";
import { capitalised } from "@/lib/words";
import { MELEE_MATRIX, MISSILES } from "../tables";
import type { MatrixRow, Missile } from "../tables";
import { condition } from "./entries";
import type { Entry } from "./entries";

const COLUMNS = MELEE_MATRIX.dagger.map((_, index) => `AC ${index + 1}`);
const cells = (row: MatrixRow): (string | number)[] => row.map((cell) => cell ?? "–");

function missileRows(name: string, { ranges, rows }: Missile): (string | number)[][] {
  const limits = ranges === "strength" ? ["Str ÷ 4", "Str ÷ 2", "Str"] : ranges;
  return rows.map((row, band) => [capitalised(name), limits[band]!, ...cells(row)]);
}

export const COMBAT: Entry[] = [
  {
    slug: "surprise",
    title: "Surprise",
    paragraphs: [
      "Before the start, each side rolls a d6 and is surprised on 2 or less. If both are, the higher roll has the advantage, and a tie gives it to neither.",
      "The side with the advantage gets a move and one attack before round 1. A spell begun then waits until that side first acts in round 1, or in round 2 if it is delayed.",
    ],
    commands: ["surprise [PARTY'S ±N] [FOES' ±N]", "surprised party|foes|nobody"],
  },
  {
    slug: "initiative",
    title: "Initiative",
    paragraphs: [
      "A round is a minute, and each begins with new rolls: 1d6 and Dexterity for a character, and 1d6 for each group of monsters. A house rule rolls one die for each side.",
      "Those who shoot act before all the rest. Ties go to the higher modifier, then to characters, and then to whoever was added first.",
    ],
    commands: ["WHO init [N]", "WHO shoots", "WHO melee"],
  },
  {
    slug: "attacks",
    title: "Attacks and damage",
    paragraphs: [
      "Roll 2d6, and reach the weapon's number for the target's AC. No roll hits or misses by itself. Strength adds to hitting and to damage in melee, and Dexterity to hitting with missiles. Pips are bonuses to hit, which the app spreads over the round's attacks unless you share them out.",
      "A weapon deals 1d6, and at least 1. A hit on a natural 12 adds a die, and one more if both that die and the first show 6.",
      "From behind is +4. A thief who is only unnoticed has +3, and in either case doubles the damage. A warrior in melee has an extra attack for each level against foes of one hit die.",
    ],
    commands: ["WHO attack TARGET [name] [behind|unnoticed] [pips=2/0]", "WHO hit TOTAL DAMAGE [with=WEAPON] [nat N]"],
  },
  {
    slug: "melee-matrix",
    title: "Melee matrix",
    paragraphs: [
      "Each cell is the total needed on 2d6, and a dash cannot be hit. A knife counts as a dagger. A spear, pole arm or halberd uses the lance's row against a rider or a charge.",
      "A fist at an exposed spot strikes AC 1. Its damage is temporary unless it wears a metal gauntlet: that can knock out, never kills, and heals a point an hour.",
    ],
    table: {
      head: ["Weapon", ...COLUMNS],
      rows: keysOf(MELEE_MATRIX).map((name) => [capitalised(name), ...cells(MELEE_MATRIX[name])]),
    },
    commands: ["WHO attack TARGET [name] [charge] [exposed] [gauntlets]"],
  },
  {
    slug: "missile-matrix",
    title: "Missile matrix",
    paragraphs: [
      "Each weapon has a row for short, medium and long range. The app assumes short unless you say otherwise.",
      "Bows shoot twice a round, light crossbows and thrown weapons once, and heavy crossbows every second round. A sling has +1, and as many shots as its user has melee attacks. A halfling slings and throws on the short bow's rows, with another +1.",
    ],
    table: {
      head: ["Weapon", "Up to, in feet", ...COLUMNS],
      rows: keysOf(MISSILES).flatMap((name) => missileRows(name, MISSILES[name])),
    },
    commands: ["WHO attack TARGET [name] range=medium|long|FEET"],
  },
  {
    slug: "cover",
    title: "Cover and concealment",
    paragraphs: [
      "Rate either from 1 to 6. After a hit the app rolls a d6, and the hit is lost on the rating or less.",
      "A shot into a melee has 1 of cover for each other combatant engaged with the target, up to 4, and a hit lost that way strikes one of them. Giving cover yourself replaces this.",
    ],
    commands: ["WHO attack TARGET [cover=N] [concealed=N]"],
  },
  {
    slug: "parting-attack",
    title: "Retreat and parting attacks",
    paragraphs: [
      "Leaving a melee needs no roll, but each foe that was engaged may make one attack. The app offers these under Due now.",
    ],
    commands: ["WHO disengage", "WHO free [TARGET]"],
  },
  {
    slug: "bleeding-save",
    title: "Dying and bleeding",
    paragraphs: [
      "A character is unconscious at 0 hit points, bleeds below 0, and dies on going further below than their Constitution score.",
      "As each round ends, the bleeding make a Con save, at −1 for each two points below 0. A failure costs 1 hit point, and a success stops the bleeding until the next wound. The first healing of any size brings them to exactly 0, and they wake at 1.",
    ],
  },
  {
    slug: "riding-check",
    title: "Keeping the saddle",
    paragraphs: [
      "A rider makes a Dex check as each of its turns starts, unless it is a warrior who has mastered riding. An attack to unhorse is rolled against AC 8. If it hits, a total of 11 or more that beats the rider's Dex roll throws the rider.",
      "A fall is a d6. On 1 the rider lands upright, and otherwise prone. A 3 or 4 also stuns for a round, a 5 for two, and a 6 for three.",
    ],
    commands: ["WHO attack TARGET [name] unhorse"],
  },
  condition(
    "mounted",
    "Mounted",
    "A rider has +1 to hit those on foot. They have −1 in melee against the rider, except with a spear, pole arm, halberd or lance. Each turn brings a Dex check to keep the saddle.",
  ),
  condition("prone", "Prone", "It attacks at −4, or at +3 with a crossbow. Its attackers have +4, and deal 1d6 more."),
  condition(
    "stunned",
    "Stunned",
    "It cannot act, which the app points out and you enforce. Its attackers have +2, and it loses any bonus from Dexterity, a warrior's reflexes included.",
  ),
  condition(
    "blind",
    "Blind",
    "Its hits are lost on 4 in 6 until one lands, and then on 3 in 6. Attackers who can see have +2. It moves at half speed, makes Dex checks at −4, and loses a warrior's reflexes.",
  ),
  {
    ...condition(
      "afraid",
      "Afraid",
      "It has −2 to attacks, checks and saves.",
      "Fear calls for a Wis save, and a failure for a morale check. Whoever holds is afraid for 1d6 rounds, and whoever breaks flees for as long. A monster's own fear skips the morale check: failing the save is enough to flee.",
    ),
    commands: ["WHO frighten", "WHO afraid [duration]", "WHO no afraid"],
  },
  condition(
    "shaken",
    "Shaken",
    "It has −2 to attacks, checks and saves. Bane of the Dead does this to ghouls, until you end it.",
  ),
  condition(
    "paralysed",
    "Paralysed",
    "It cannot act, which the app points out and you enforce. From a monster's hit it lasts 1d6 turns of ten minutes, unless a Con save passes. Elves are immune.",
  ),
];
