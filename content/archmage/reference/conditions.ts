import type { ReferenceEntry } from "@/lib/rules/engine/reference";

export const CONDITIONS: Omit<ReferenceEntry, "section">[] = [
  {
    slug: "conditions",
    title: "Conditions, durations and stacking",
    paragraphs: [
      "Condition penalties do not add up. Someone who is dazed, weakened and afraid has −4 to attack, and someone who is weakened, stunned and helpless has −4 to defences. Everything else that each condition does still applies, and other modifiers add on top.",
      "A duration is easy, save or hard (a save ends it), battle, a number of rounds, or until the start or end of someone's next turn. With no duration, a condition stays until you remove it, even after the fight.",
      "When a condition lands twice, the app keeps one, with the worse duration: the battle, then a hard, normal or easy save, then a count of turns.",
    ],
    commands: ["WHO CONDITION [duration]", "WHO no CONDITION", "WHO tag TEXT [duration]"],
  },
  {
    slug: "confused",
    title: "Confused",
    paragraphs: [
      "A confused creature makes no opportunity attacks and uses no limited powers. Its next attack is a basic or at-will one, against a nearby ally picked at random.",
      "The app offers it no opportunity attacks, and reminds you when it attacks. Picking the ally is left to you.",
    ],
    commands: ["WHO confused [duration]"],
  },
  {
    slug: "dazed",
    title: "Dazed",
    paragraphs: [
      "A dazed creature has −4 to attack. This does not add to the penalty for being weakened or afraid.",
      "The app applies it to the attacks that it rolls. A total that a player calls out is taken as final.",
    ],
    commands: ["WHO dazed [duration]"],
  },
  {
    slug: "fear",
    title: "Fear",
    paragraphs: [
      "A creature in fear has −4 to attack and does not add the escalation die.",
      "Some monsters have a fear aura, with a threshold in hit points. An enemy who is engaged with one, and is at or below its threshold, is afraid with no save. It ends as soon as the hit points rise or the engagement ends. The threshold goes by level, whatever the size, and is listed under Baseline monsters.",
      "The app works out auras by itself. It does not count temporary hit points, and for a mob it uses one mook's hit points.",
    ],
    commands: ["WHO fear [duration]"],
  },
  {
    slug: "grabbed",
    title: "Grabbed",
    paragraphs: [
      "The victim is engaged with the grabber, who has +4 to attack it. It can make melee and close attacks, but no ranged or opportunity attacks.",
      "It gets away by teleporting, popping free or disengaging. The check is at −5 unless it has hit the grabber this turn.",
      "The grabber can let go as a free action, and then leave without provoking the victim. It can carry off a smaller victim, and must release any other before it moves.",
      "The app applies the +4 and the −5, and ends the grab with the engagement. Carrying is left to you.",
    ],
    commands: ["WHO grab TARGET", "WHO disengage", "WHO free"],
  },
  {
    slug: "hampered",
    title: "Hampered",
    paragraphs: [
      "A hampered creature makes basic attacks only. It moves as usual.",
      "The book does not say what a monster's basic attack is. The app leaves out a hampered monster's trigger lines, and keeps the damage and effects of the hit itself.",
    ],
    commands: ["WHO hampered [duration]"],
  },
  {
    slug: "helpless",
    title: "Helpless",
    paragraphs: [
      "Someone who is unconscious or asleep is helpless: −4 to all defences, and open to a coup de grace.",
      "The app treats a dying character as helpless without being told.",
    ],
    commands: ["WHO helpless [duration]"],
  },
  {
    slug: "stuck",
    title: "Stuck",
    paragraphs: [
      "A stuck creature cannot move, disengage, pop free or be moved. Teleporting still works, and so do its attacks.",
      "The app warns you when a stuck creature disengages or leaves, and lets you overrule it.",
    ],
    commands: ["WHO stuck [duration]"],
  },
  {
    slug: "stunned",
    title: "Stunned",
    paragraphs: [
      "A stunned creature takes no actions, and has −4 to all defences.",
      "The app still gives it a turn, so that it takes ongoing damage and rolls its saves.",
    ],
    commands: ["WHO stunned [duration]"],
  },
  {
    slug: "vulnerable",
    title: "Vulnerable",
    paragraphs: [
      "Attacks on a vulnerable creature crit on a natural roll 2 lower, which is usually 18 or more. They deal no other extra damage.",
      "A vulnerability to a damage type does the same for attacks of that type. The app does not add the two together.",
    ],
    commands: ["WHO vulnerable [duration]"],
  },
  {
    slug: "weakened",
    title: "Weakened",
    paragraphs: [
      "A weakened creature has −4 to attack and −4 to all defences. Neither adds to the penalty from another condition.",
    ],
    commands: ["WHO weakened [duration]"],
  },
  {
    slug: "staggered",
    title: "Staggered",
    paragraphs: [
      "A creature is staggered at half its maximum hit points or fewer. That brings no penalty, but some abilities depend on it. Temporary hit points do not count.",
      "The app never treats a mob as staggered. A trait that fires when its owner is staggered does so once a battle.",
    ],
  },
  {
    slug: "save",
    title: "Saves",
    paragraphs: [
      "A save is a plain d20, with no ability modifier or level. It is normal unless the effect says otherwise.",
      "An effect that a save ends is rolled against at the end of the sufferer's turn, so it always spoils one turn. Each effect has its own save, unless an attack says that one save ends several.",
      "The app rolls for monsters and asks for characters' rolls under Due now, and house rules change both. When the fight ends, characters lose every such effect with no roll.",
    ],
    table: {
      head: ["Save", "Needs"],
      rows: [
        ["Easy", `6+`],
        ["Normal", `11+`],
        ["Hard", `16+`],
      ],
    },
    commands: ["WHO save [easy|hard]", "WHO CONDITION easy|save|hard", "WHO mod +N saves [duration]"],
  },
  {
    slug: "ongoing-damage",
    title: "Ongoing damage",
    paragraphs: [
      "Ongoing damage is taken at the end of the sufferer's turn, and then a save, normally 11+, ends it. None is taken at the moment of the hit.",
      "Where the book is silent, the app keeps each dose apart with its own save, even from the same attack, and does not double it on a crit. The end of the fight clears it with no more damage.",
    ],
    commands: ["WHO ongoing N [type] [easy|hard]", "WHO no ongoing"],
  },
];
