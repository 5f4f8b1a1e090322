import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { capitalised } from "@/lib/words";
import {
  BASELINE,
  BURROWING_SAVES,
  DIRE_FEATURES,
  FEAR_THRESHOLDS,
  LEVELLING_MULTIPLIERS,
  STRENGTH_FACTORS,
  STRENGTHS,
} from "../tables";
import type { DireFeature } from "../tables";

const DIRE_EFFECTS: Record<DireFeature, string> = {
  "armor plates": "+2 AC and +1 PD",
  "spiky bits": "An enemy that hits it in melee takes twice its level",
  carnage: "Its misses deal its level, or twice that while it is staggered",
  poison: "Its main attack adds 5 ongoing poison, 10 from level 5 and 15 from level 8",
  "dire regeneration": "Heals three times its level at the start of its turn when the escalation die is even",
  fury: "While staggered, +2 to attack and +4 damage, and it takes 2d6 at the end of its turn",
};

export const MONSTERS: Omit<ReferenceEntry, "section">[] = [
  {
    slug: "mooks",
    title: "Mooks",
    paragraphs: [
      "A mob of mooks shares one initiative and one pool of hit points. The listed hit points kill one mook, and what is left over carries on to the next, even one that is out of reach. Each mook moves and attacks by itself, for fixed damage that a natural 20 doubles.",
      "Where the book is silent, the app does this. Those struck fall first. Damage never spills into another mob. An attack on several mooks rolls for each, and adds all the damage to the pool. A condition or ongoing damage belongs to one mook and goes when it falls. Healing refills only the wounded mook, and temporary hit points are one buffer for the mob.",
      "A mob can be split into several, each with its own pool and initiative. Turning a monster into mooks gives each a fifth of its hit points.",
    ],
    commands: ["add [N] NAME", "WHO split N", "WHO reinforce N", "WHO mooks [N]"],
  },
  {
    slug: "strengths",
    title: "Sizes and strengths",
    paragraphs: [
      "A large monster is double-strength and a huge one is triple-strength, unless it says otherwise: that many times the hit points and damage, and that many monsters when you build a battle. A monster of ordinary size can be as strong. Attack bonuses and defences do not change.",
      "Players are entitled to know whether they face a mook, an ordinary monster or a large one.",
    ],
    table: {
      head: ["Strength", "Worth, in normal monsters"],
      rows: STRENGTHS.map((strength) => [capitalised(strength), STRENGTH_FACTORS[strength]]),
    },
  },
  {
    slug: "roles",
    title: "Roles",
    paragraphs: ["A role says how a monster fights. Only mooks have different numbers for it."],
    table: {
      head: ["Role", "What it does"],
      rows: [
        ["Archer", "Shoots from a distance"],
        ["Blocker", "Keeps enemies off its allies"],
        ["Caster", "Fights with spells"],
        ["Leader", "Makes its allies better"],
        ["Mook", "Comes in a mob, and falls quickly"],
        ["Spoiler", "Inflicts conditions"],
        ["Troop", "Deals plain damage"],
        ["Wrecker", "Deals heavy damage"],
      ],
    },
  },
  {
    slug: "baseline-monsters",
    title: "Baseline monsters",
    paragraphs: [
      "These are the usual numbers for each level. One of PD and MD is the better and the other the lesser. The columns for strengths give damage, then hit points. A weakling has half of normal and an elite one and a half. Initiative is the level plus something from −1, for an ooze, to +9; +2 is average.",
      "To vary a monster, trade up to 3 points of attack or AC against as many from the other, or against up to 30% of its hit points. Or give it up to 40% more hit points for up to 3 off its defences. A second attack or ongoing damage at no cost is worth a whole level.",
      "When you improvise a monster, the app fills in whatever you leave out from this table.",
    ],
    table: {
      head: ["Level", "Attack", "AC", "Better", "Lesser", "Normal", "Double", "Triple", "Mook", "Fear"],
      rows: FEAR_THRESHOLDS.map((fear, level) => [
        level,
        `+${level + 5}`,
        level + 16,
        level + 14,
        level + 10,
        ...[BASELINE.normal, BASELINE.double, BASELINE.triple, BASELINE.mook].map(
          ({ damage, hp }) => `${damage[level]} / ${hp[level]}`,
        ),
        fear,
      ]),
    },
    commands: ["add [N] NAME level=N [strength=elite] [role=archer] [mook]"],
  },
  {
    slug: "levelling-monsters",
    title: "Levelling monsters",
    paragraphs: [
      "For each level added, a monster gains +1 to attacks and defences. Its hit points, damage and healing are multiplied once, from the original numbers.",
      "The app also adds 1 to initiative for each level, rounds to the nearest number, multiplies dice after rolling them, and moves a fear threshold along its table. Save numbers, triggers and resistances stay, as do numbers written in plain text. Levelling down divides by the same amounts.",
    ],
    table: {
      head: ["Levels added", "Multiplier"],
      rows: LEVELLING_MULTIPLIERS.slice(1).map((multiplier, index) => [`+${index + 1}`, multiplier]),
    },
    commands: ["WHO level +N|-N"],
  },
  {
    slug: "dire-animals",
    title: "Dire animals",
    paragraphs: [
      "A dire animal is a large version of an ordinary one, and usually has at least one dire feature, rolled on a d6.",
      "The app rolls for each such animal as it joins the fight, rerolls a feature that it has already, and applies them all. It does not count an escalation die of 0 as even.",
    ],
    table: {
      head: ["d6", "Feature", "Effect"],
      rows: DIRE_FEATURES.map((feature, index) => [index + 1, capitalised(feature), DIRE_EFFECTS[feature]]),
    },
    commands: ["WHO dire [feature]"],
  },
  {
    slug: "burrowing",
    title: "Burrowing",
    paragraphs: [
      "Digging in takes a standard action and a save that depends on the ground. Underground, a creature cannot be seen or attacked, and it normally leaves no tunnel that others can use.",
      "Coming up takes a move action, which gives it away, and a quick action to break out. That leaves a standard action to attack.",
      "In the app, digging in ends its engagements, and each surface command is one of the two steps.",
    ],
    table: {
      head: ["Ground", "Such as", "Save"],
      rows: [
        ["Soft", "Sand, loose earth, forest floor", `${BURROWING_SAVES.soft}+`],
        ["Packed", "Hard earth, rubble", `${BURROWING_SAVES.packed}+`],
        ["Rock", "Caves, dungeon floors", `${BURROWING_SAVES.rock}+`],
      ],
    },
    commands: ["WHO burrow soft|packed|rock", "WHO surface"],
  },
  {
    slug: "group-abilities",
    title: "Group abilities",
    paragraphs: [
      "Monsters with a group ability share its uses for the battle: one for every two, three or four of them, rounded up. Any of them can spend one.",
      "The app groups them by the ability's name and counts them when the battle starts, so losses take no uses away.",
      "Mooks cannot have group abilities. They are not counted, and the editor refuses to give them one.",
    ],
    commands: ["WHO use POWER [on TARGET]", "WHO regain POWER"],
  },
  {
    slug: "nastier-specials",
    title: "Nastier specials",
    paragraphs: [
      "A nastier special is an optional attack, line or trait that makes a monster harder than its level suggests.",
      "They start off. Switch them on for any one monster in the fight, and its card shows them with the rest.",
    ],
    commands: ["WHO nastier [off]"],
  },
  {
    slug: "morale-check",
    title: "Morale",
    paragraphs: [
      "13th Age has no morale rule, so the app lends one. Roll 2d6 and add 2 for every three levels or part of three. On 11 or more the creature fights on. A natural 2 always fails and a natural 12 always holds. Like creatures roll once for all, and the mindless never check.",
      "Morale prompts are a house rule that starts off under Archmage. When it is on, the app suggests a check at a group's first death and at half strength, and for a lone creature at half its hit points. You can call for a check at any time.",
    ],
    commands: ["WHO morale [+N|-N]"],
  },
  {
    slug: "broken",
    title: "Broken morale",
    paragraphs: [
      "A creature that fails a morale check flees. Its engagements end, with no opportunity attacks from the app.",
      "You can have it surrender or refuse to fight instead, bring it back later, or move it to the other side.",
    ],
    commands: ["WHO flee", "WHO surrender", "WHO refuse", "WHO return", "WHO side"],
  },
];
