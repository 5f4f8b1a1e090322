import { TREASURE_TYPES } from "@/content/spellcraft/treasure";
import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { capitalised, plural, signed } from "@/lib/words";
import { CLASSES, DIFFICULTIES, GOLD_PER_HEAL_UP, HP_MULTIPLIERS, LOOT, OBSTACLES, TIERS } from "../tables";

function describeLoot({ potions, lowerTier, choice }: (typeof LOOT)[number]): string {
  if (potions === 0) return "Nothing of value";
  const what = choice ? `${potions} potions, oils or runes` : plural(potions, "healing potion");
  return `${what} of ${lowerTier ? "the tier below" : "the character's tier"}`;
}

export const AROUND_THE_FIGHT: Omit<ReferenceEntry, "section">[] = [
  {
    slug: "building-battles",
    title: "Building a battle",
    paragraphs: [
      "A fair battle has monsters worth as much as there are characters. A normal monster of the party's level is worth 1. From level 5 it takes a monster one level higher to be worth 1, and from level 8, two levels higher.",
      "From that level, a monster one lower is worth 0.7 and two lower 0.5. One higher is worth 1.5, two higher 2, three higher 3 and four higher 4. Large monsters count about double and huge ones about triple. Five mooks make one monster, or three against a party of level 1 or 2, and four at level 3 or 4.",
      "Nastier specials, reinforcements, sheer numbers and ground that favours the monsters all make a battle harder than its sum.",
    ],
  },
  {
    slug: "skill-checks",
    title: "Skill checks",
    paragraphs: [
      "Roll a d20 and add an ability modifier, the character's level and the points of one background that applies. A total that reaches the DC succeeds. A natural 1 fails.",
      "With no DC given, the app reports the total for you to judge.",
    ],
    commands: ["WHO check ABILITY [background] [DC]"],
  },
  {
    slug: "difficulty-classes",
    title: "Difficulty classes by tier",
    paragraphs: [
      "The DC goes by the tier of the place, whoever is visiting it. Parties of levels 1 to 4 mostly see adventurer places, 5 to 7 champion ones and 8 to 10 epic ones, with a mix at levels 5 and 8.",
    ],
    table: {
      head: ["Place", "Normal", "Hard", "Ridiculously hard"],
      rows: TIERS.map((tier) => [
        capitalised(tier),
        ...DIFFICULTIES.map((difficulty) => OBSTACLES[tier][difficulty].dc),
      ]),
    },
  },
  {
    slug: "traps",
    title: "Traps and obstacles",
    paragraphs: [
      "A trap attacks like a monster, and deals less to each when it catches several. Disarming one takes a check against its DC, and a failure sets it off.",
      "Unless you say otherwise, the app takes the first victim's tier, normal difficulty, an attack against PD and the gentler dice. Harsh picks the other dice.",
    ],
    table: {
      head: ["Place", "Difficulty", "DC", "Attack", "One target", "Several"],
      rows: TIERS.flatMap((tier) =>
        DIFFICULTIES.map((difficulty) => {
          const { dc, attack, one, several } = OBSTACLES[tier][difficulty];
          return [
            capitalised(tier),
            capitalised(difficulty),
            dc,
            signed(attack),
            one.join(" or "),
            several.join(" or "),
          ];
        }),
      ),
    },
    commands: ["WHO hazard [tier] [normal|hard|ridiculous] [ac|pd|md] [harsh]"],
  },
  {
    slug: "gold",
    title: "Gold per full heal-up",
    paragraphs: [
      "This is the most gold that one character should find between two full heal-ups.",
      "The app adds the whole amount to the sheet of each living character who is present. Hirelings get none.",
    ],
    table: {
      head: ["Level", "Gold in gp"],
      rows: GOLD_PER_HEAL_UP.map((gold, index) => [index + 1, gold]),
    },
    commands: ["loot gold"],
  },
  {
    slug: "loot",
    title: "Loot per full heal-up",
    paragraphs: [
      "Instead of counting gold, each player can roll a d20 at a full heal-up.",
      "The app adds the results to the sheets as healing potions, and any swap for an oil or a rune is left to you. There is no tier below adventurer, so it gives an adventurer potion there.",
    ],
    table: {
      head: ["d20", "Loot"],
      rows: LOOT.map((row, index) => [`${(LOOT[index - 1]?.upTo ?? 0) + 1}–${row.upTo}`, describeLoot(row)]),
    },
    commands: ["loot"],
  },
  {
    slug: "hoard",
    title: "Hoards and the stash",
    paragraphs: [
      `13th Age has no hoard tables, so the app lends those of Spellcraft. A treasure type from 1 to ${TREASURE_TYPES.length} sets the chances of coins, gems, extraordinary items and magic. A hoard can be empty, unless you ask for something.`,
      "A new hoard waits in the party's stash, where the players cannot see it. Revealing it adds its coins and items to the stash, or you can throw it away. Its worth is not scaled to the gold for a full heal-up.",
    ],
    commands: ["treasure TYPE [something]", "stash +N", "stash -N", "stash add ITEM"],
  },
  {
    slug: "icon-relationships",
    title: "Icon relationships",
    paragraphs: [
      "A character has 3 points of relationships with the great powers of the setting, and gains another at levels 5 and 8. Each is positive, conflicted or negative.",
      "At the start of a game, or when an icon's agents are involved, roll a d6 for each point. Every 6 is an advantage from that icon. Every 5 is an advantage that comes with a complication.",
      "The app keeps results until they are spent, and a new roll replaces what is left. You name the icons yourself, and the limits on points are left to you.",
    ],
    table: {
      head: ["Icon", "Most positive", "Most conflicted", "Most negative"],
      rows: [
        ["Heroic", 3, 3, 1],
        ["Ambiguous", 3, 3, 2],
        ["Villainous", 1, 2, 2],
      ],
    },
    commands: ["icons", "WHO spend 5|6 ICON"],
  },
  {
    slug: "offer",
    title: "Powers and offers",
    paragraphs: [
      "A character that is built from the catalogue has its class's features, and the talents, powers and feats that were chosen. The Library lists them all, and says which are left to you.",
      "A flexible attack, a rider or a reaction is offered when its moment comes, to its player and under Due now. The damage waits for the answer, and the next turn declines it. A character has one flexible attack for each roll, and one interrupt in a round.",
    ],
    commands: [
      "WHO learn NAME [slot=N]",
      "WHO feat NAME [TIER]",
      "WHO forget NAME",
      "WHO link",
      "WHO homebrew NAME",
      "WHO attack TARGET with NAME",
      "WHO offers POWER ask|always|never",
    ],
  },
  {
    slug: "magic-items",
    title: "Magic items",
    paragraphs: [
      "A true magic item gives its chakra's bonus while it is in use, and a character uses one item in each chakra. Past as many items as their level, the items' quirks take charge. An item of a higher tier counts for more.",
      "An oil or a rune lasts for one battle, and the two do not add up. The Library lists every item, and makes one of your own from a copy.",
    ],
    commands: [
      "WHO gain ITEM [TIER]",
      "WHO equip ITEM",
      "WHO unequip ITEM",
      "WHO stow ITEM",
      "newitem ITEM name=NAME",
      "dropitem NAME",
    ],
  },
  {
    slug: "character-numbers",
    title: "Character numbers",
    paragraphs: [
      `An ability modifier is the score less 10, halved and rounded down. Hit points are the class's base plus the Constitution modifier, times a multiplier that runs ${HP_MULTIPLIERS.join(", ")} from level 1 to 10.`,
      "Each defence is its base, plus the level, plus the middle one of three modifiers: Con, Dex and Wis for AC; Str, Con and Dex for PD; Int, Wis and Cha for MD. A shield adds 1 to AC. Initiative is the Dexterity modifier plus the level.",
      "An attack adds an ability modifier, the level and any magic item's bonus. A weapon deals one die for each level plus the modifier, which is doubled from level 5 and tripled from level 8.",
      "The app works all this out from the class, its talents and its feats. Any of these numbers can be overridden on the sheet.",
    ],
    table: {
      head: ["Class", "Base hp", "AC: none / light / heavy", "Attack: heavy / shield", "PD", "MD", "Recoveries"],
      rows: Object.entries(CLASSES).map(([name, numbers]) => [
        capitalised(name),
        numbers.hp,
        numbers.ac.join(" / "),
        [numbers.heavyPenalty, numbers.shieldPenalty].map(signed).join(" / "),
        numbers.pd,
        numbers.md,
        `${numbers.recoveries}, d${numbers.recoveryDie}`,
      ]),
    },
    commands: ["WHO levelup"],
  },
  {
    slug: "incremental-advances",
    title: "Levels and incremental advances",
    paragraphs: [
      "The whole party gains a level after three or four full heal-ups, or about twelve to sixteen battles.",
      "In between, you can award an incremental advance after a good game. Each player takes one piece of the next level early, such as its hit points, feat, new power or +1 to skill checks. Only the new power can be picked more than once, and no pick is binding when the level comes.",
      "Tick advances on the sheet. The app applies those for hit points and skills, and only records the rest. Clear them when you raise the level.",
    ],
  },
];
