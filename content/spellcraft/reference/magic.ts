import { capitalised, describeSpan, dotted, plural } from "@/lib/words";
import { MAGIC_ITEMS } from "../magic-items";
import type { MagicItem } from "../magic-items";
import { SPELLS } from "../spells";
import type { Spell } from "../spells";
import { SPELLBOOK_LIMITS } from "../tables";
import { banded, condition } from "./entries";
import type { Entry } from "./entries";

function spellEntry([name, { wizard, priest, text, on, does, minutes, minutesPerLevel }]: [string, Spell]): Entry {
  const span = minutes ?? minutesPerLevel;
  return {
    slug: `spell-${name.toLowerCase().replaceAll(" ", "-")}`,
    title: name,
    paragraphs: [
      dotted(
        wizard !== undefined && `Wizard ${wizard}`,
        priest !== undefined && `Priest ${priest}`,
        span !== undefined && `Lasts ${describeSpan(span)}${minutes ? "" : " for each level"}`,
      ),
      text,
      ...(does ? [] : [span ? "The app times it, and the effect is yours to rule." : "The effect is yours to rule."]),
    ],
    commands: [`WHO cast ${name.toLowerCase()}${on === "foes" ? " on TARGETS" : on ? " on TARGET" : ""}`],
  };
}

export const MAGIC: Entry[] = [
  {
    slug: "casting",
    title: "Casting",
    paragraphs: [
      "A wizard rolls 2d6 and Intelligence, with no level bonus. The spell works at once on 11, less one for each level that the caster has over the spell. A priest adds Wisdom instead, and counts as one level lower.",
      "One or two short of that, the spell works on the caster's turn in the next round. Any lower, it fails and is lost for the day. A natural 2 always loses it. A spell that works stays in memory, unless a house rule spends it.",
      "Wounds do not interrupt a spell. Range is yours to judge, and so is holding the caster to one action.",
    ],
    commands: ["WHO cast SPELL [on TARGETS]"],
  },
  {
    slug: "spell-book",
    title: "Memory and spell books",
    paragraphs: [
      "A wizard memorises from the book, and a priest from the whole list. When a level's slots are full, a new spell replaces the oldest. Lost spells come back when a day passes.",
      "A wizard who misses the morning's study loses 1d6 levels of spells, the highest first. The book starts with four spells, or fewer if Intelligence is too low. After that, its limit is yours to enforce.",
    ],
    table: {
      head: ["Intelligence", "Most spells of a level"],
      rows: banded(SPELLBOOK_LIMITS, 3, ({ most }) => [most < 99 ? most : "All"]),
    },
    commands: ["WHO memorise SPELL", "WHO learn SPELL", "WHO unstudied"],
  },
  {
    slug: "counterspell",
    title: "Counterspells",
    paragraphs: [
      "A wizard who has yet to act this round can spend that action against another wizard's spell. The app holds the spell back, and offers the chance.",
      "First comes an Int check, less the spell's level, to recognise it. Then both roll Int, the one of lower level subtracting the difference, and the caster wins a tie. The loser takes 1d6, and a countered spell is lost for the day.",
    ],
    commands: ["WHO counter TARGET"],
  },
  {
    slug: "priests",
    title: "Healing Touch and Bane of the Dead",
    paragraphs: [
      "A priest can heal 3 hit points a day for each level, in any portions.",
      "Once a day, Bane of the Dead makes every undead foe with no more hit dice than the priest's level check morale, less the priest's level bonus. Those that fail flee for 1d6 rounds, or are destroyed if they are five or more levels below. Ghouls are only shaken.",
    ],
    commands: ["WHO touch [N] [on TARGET]", "WHO bane"],
  },
  {
    slug: "magic-items",
    title: "Magic items",
    paragraphs: [
      "The app counts the bonuses of whatever is equipped, adding them together, and keeps track of charges. Powers that work once a day, breaking a staff, and spells from outside the Basic Game are yours to rule.",
    ],
    table: {
      head: ["Item", "Does"],
      rows: Object.entries<MagicItem>(MAGIC_ITEMS).map(([name, { text, charges = 0, spells }]) => [
        capitalised(name),
        dotted(
          text,
          charges > 1 && plural(charges, "charge"),
          Object.entries(spells ?? {})
            .map(([spell, cost]) => `${spell} (${cost})`)
            .join(", "),
        ),
      ]),
    },
    commands: ["WHO gain ITEM [+N] [spell or foe]", "WHO use ITEM [on TARGETS]", "WHO equip ITEM", "WHO stow ITEM"],
  },
  {
    slug: "making",
    title: "Making things",
    paragraphs: [
      "A scroll costs 100 gp and a day for each level of its spell, and a potion 100 gp and a week.",
      "A permanent item costs five times the plain one, 500 gp for each point of bonus, 100 for each level of spell, and 600 for the enchanting. One with 25 charges costs three quarters of that. Either takes a week for each 100 gp. The app only quotes the cost and the time.",
    ],
    commands: [
      "making scroll|potion LEVEL",
      "making poison CLASS",
      "making item|charged BONUS SPELL-LEVELS PLAIN-PRICE",
    ],
  },
  condition(
    "asleep",
    "Asleep",
    "It cannot act, which the app points out and you enforce. A wound wakes it. What an attacker gains against a sleeper is yours to rule.",
  ),
  condition(
    "held",
    "Held",
    "It cannot act, which the app points out and you enforce. Hold Person lasts a round for each of the caster's levels.",
  ),
  condition(
    "charmed",
    "Charmed",
    "It takes the caster for a friend. The app times the charm and changes no numbers. If the creature joins in, change its side yourself.",
  ),
  condition(
    "invisible",
    "Invisible",
    "Its foes lose their hits on 4 in 6 until one lands, and then on 3 in 6. It has +2 against those who cannot see it. The condition ends when it attacks.",
  ),
  condition("blessed", "Blessed", "It has +1 to hit, and to saves against fear."),
  condition(
    "warded",
    "Warded",
    "Supernatural evil has −2 to hit it, and it saves against such foes at +1. Their melee hits do nothing until it attacks one of them.",
    "The app counts the undead, creatures marked as supernatural evil, and anything evil of 8 or more levels or hit dice.",
  ),
  condition(
    "parrying",
    "Parrying",
    "The whole bonus of its defending weapon comes off attackers' rolls, and is no longer added to its own rolls to hit.",
  ),
  ...Object.entries(SPELLS).map(spellEntry),
];
