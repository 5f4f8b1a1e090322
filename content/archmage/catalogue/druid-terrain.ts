import type {
  AttackRule,
  Bonus,
  EntryData,
  Feat,
  Patch,
  Test,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  bonus,
  call,
  called,
  condition,
  counter,
  damage,
  during,
  endStance,
  feat,
  feats,
  free,
  FRIEND,
  gain,
  HALF_ON_MISS,
  has,
  heal,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  recover,
  regain,
  REROLL,
  resist,
  ruling,
  stance,
  summon,
  tag,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { adept } from "./druid";
import { natureAttack } from "./druid-elements";

const TERRAIN_SPELLS = "Terrain spells";
type Terms = Omit<Trigger, "on">;

interface Spell extends Partial<EntryData> {
  name: string;
  use: Terms;
}

interface Terrain {
  name: string;
  /** Its feat gives this spell, for any terrain. */
  anywhere: Spell;
  champion: Feat;
  dailies: Spell[];
}

const striking = (vs: AttackRule["vs"], rule: Partial<AttackRule> = {}, terms: Terms = {}): Terms => ({
  attack: natureAttack(vs, rule),
  ...terms,
});
const HALF = { bonuses: [HALF_ON_MISS] };
const QUICK = { action: "quick" } as const;
const D8S = ["1d8", "3d6", "5d6", "5d8", "8d10"];
const GREATER = ["2d8", "6d6", "6d10", "10d8", "3d6*10"];
/** The same spell's greater dice, against some targets. */
const greater = (test: Test): Bonus =>
  worded(
    bonus("otherDice", "$greater", test),
    `it deals {$greater+wis*tier} ${test === "target mook" ? "to a mook" : "to one that you are engaged with"}`,
  );

const TERRAINS: Terrain[] = [
  {
    name: "Caves",
    anywhere: {
      name: "Ways of the Dark",
      text: "If you move to engage it, it can attack you after all.",
      values: { dice: ["1d8", "2d8", "3d8", "5d8", "7d8"] },
      use: striking("md", {
        damage: "$dice",
        type: "psychic",
        miss: "level",
        then: [onHit(tag("Cannot attack the druid", "end-target"), "natural even")],
      }),
    },
    champion: ruling("Once a battle, out of bright sunlight, a hit on your MD is rolled again.", {
      dark: offered("attacked", ["hit", "vs md"], { name: "Mind in the dark", usage: "battle", reroll: REROLL }),
    }),
    dailies: [
      {
        name: "Spider Climb",
        text: "You climb walls and ceilings for the battle. From a level 5 slot you fall 100 feet unhurt. At level 7 it lasts an hour and takes an ally, and at level 9, 1d4+1.",
        use: { ...QUICK, do: [onSelf(stance("Climbing"))] },
        levels: {
          3: {
            rules: {
              again: during(
                "Climbing",
                offered("roll", ["natural odd"], { name: "A blow from the ceiling", usage: "battle", reroll: REROLL }),
              ),
            },
          },
        },
      },
      {
        name: "Fungal Ambuscade",
        level: 3,
        values: { hit: [15, 25, 50, 90], miss: [5, 10, 20, 40] },
        left: "It takes two saves to end, so put it back after the first.",
        use: striking("pd", {
          damage: undefined,
          then: [onHit(ongoing("$hit", "poison")), onMiss(ongoing("$miss", "poison"))],
        }),
      },
      {
        name: "Spikestones",
        level: 5,
        values: { dice: ["7d6", "7d10", "9d10"] },
        summary:
          "For the battle, an enemy that moves takes $dice unless it saves on 11+, once a turn. An ally takes half unless they save on 6+.",
        use: { do: [onSelf(tag("Spikestones"))] },
      },
    ],
  },
  {
    name: "Forest",
    anywhere: {
      name: "Rain of Acorns",
      values: { dice: ["1d4", "2d4", "2d6", "4d6", "6d6"] },
      use: striking("pd", { targets: "1d3", miss: "level" }),
      feats: feats(null, ruling("It catches 1d4.", { use: { attack: { targets: "1d4" } } })),
    },
    champion: ruling("Once a battle, a beast that Rain of Acorns hits is confused until the end of your next turn.", {
      beast: offered("struck", ["using Rain of Acorns", "hit", "target is beast"], {
        name: "Madden the beast",
        usage: "battle",
        do: [condition("confused")],
      }),
    }),
    dailies: [
      {
        name: "Barkskin",
        use: { ...QUICK, aim: FRIEND, do: [stance("Barkskin")] },
        rules: { bark: during("Barkskin", bonus("ac", 3, "not deals fire", "not heavy armor")) },
        levels: {
          5: { rules: { bark: { stat: ["ac", "pd"] } } },
          9: { rules: { use: { aim: { at: "friend", count: 2 } } } },
        },
      },
      {
        name: "Entangle",
        level: 3,
        values: { dice: ["5d6", "5d10", "6d10", "10d10"], hp: [80, 135, 220, 350] },
        use: striking("pd", {
          targets: "1d3",
          miss: "level",
          then: [
            onHit(condition("stuck", "save"), "target hp $hp"),
            onMiss(condition("stuck", "easy"), "target hp $hp"),
          ],
        }),
      },
      {
        name: "Plantwalk",
        level: 5,
        values: { row: [5, 7, 9] },
        text: "This turn, a move takes you into one tree and out of another of its kind, up to a mile off. From a level 9 slot, it can be any that you know well.",
        left: "Its elemental comes only once a level.",
        use: { ...QUICK, do: [worded(onSelf({ ...POP_FREE, fromAll: true }))] },
        rules: {
          guard: offered("used", ["using Plantwalk"], {
            name: "Plantwalk’s elemental",
            do: [summon("Earth elemental $row")],
          }),
        },
      },
    ],
  },
  {
    name: "Ice",
    anywhere: {
      name: "Frost Touch",
      values: { dice: ["2d6", "4d6", "5d10", "8d10", "2d6*10"], greater: ["3d6", "6d6", "6d10", "10d10", "2d8*10"] },
      use: striking(
        "pd",
        { range: "close", type: "cold", miss: "level" },
        { usage: "battle", bonuses: [greater("target engaged"), has("halfOnMiss", "natural even")] },
      ),
    },
    champion: ruling("Resist cold 16+, and nothing resists your spells’ cold.", {
      warm: resist("cold", 16),
      bitter: has("ignoresResistance", "spell", "deals cold"),
    }),
    dailies: [
      {
        name: "Ice Shield",
        values: { dice: ["1d10", "4d6", "6d6", "6d10", "10d10"] },
        use: { ...QUICK, do: [onSelf(stance("Ice shield"))] },
        rules: {
          bite: during(
            "Ice shield",
            whenever("after-attacked", ["natural 1-15", "target engaged"], { do: [damage("$dice", "cold")] }),
          ),
        },
      },
      {
        name: "Icicle",
        level: 3,
        values: { dice: ["5d10", "7d10", "10d12", "2d10*10"] },
        use: striking(
          "pd",
          {
            type: "cold",
            then: [
              onHit(condition("hampered", "easy"), "natural even"),
              onHit(condition("stuck", "easy"), "natural odd"),
              onMiss(condition("stuck", "end-target")),
            ],
          },
          HALF,
        ),
      },
      {
        name: "Cone of Cold",
        level: 5,
        values: { dice: ["10d6", "10d10", "2d8*10"] },
        use: striking(
          "pd",
          { type: "cold", targets: "1d4", then: [onHit(condition("stuck", "save"), "natural even")] },
          HALF,
        ),
      },
    ],
  },
  {
    name: "Migration Route",
    anywhere: {
      name: "Whoomph",
      values: { dice: D8S, greater: GREATER },
      use: striking(
        "pd",
        { range: "close", miss: "level" },
        { bonuses: [greater("target mook"), has("noMissDamage", "target mook")] },
      ),
    },
    champion: feat("After Whoomph, you can cast The Beast Shrugs in any terrain for that battle."),
    dailies: [
      {
        name: "The Beast Shrugs",
        level: 3,
        values: { dice: ["4d6", "6d6", "7d10", "10d10"] },
        summary:
          "For the battle, you or an ally can heal $dice with a quick action, once a turn, while not staggered. It is offered as their turn starts.",
        use: { ...QUICK, aim: FRIEND, do: [stance("Shrugging")] },
        rules: {
          shrug: during(
            "Shrugging",
            offered("turn-start", ["not staggered", "not unhurt"], {
              name: "Shrug it off",
              do: [onSelf(heal("$dice"))],
            }),
          ),
        },
      },
      {
        name: "Stomp!",
        level: 5,
        values: { dice: ["7d12", "3d4*10", "3d8*10"] },
        left: "After a miss, cast it again with your next standard action, or take its damage yourself and lose it.",
        use: striking("pd", {
          only: ["target large"],
          then: [onMiss(regain()), onMiss(worded(gain(TERRAIN_SPELLS, 1)))],
        }),
      },
      {
        name: "Migratory Teleport",
        level: 7,
        peaceful: true,
        text: "You and four allies arrive near any migrating herd, or on a d20 of 1 near the wrong one. Spells on you end. From a level 9 slot, it can be anywhere on a herd’s route.",
        use: {},
      },
    ],
  },
  {
    name: "Mountains",
    anywhere: {
      name: "Spark",
      values: { dice: D8S, greater: GREATER },
      use: striking("pd", { range: "close", type: "lightning", miss: "level" }),
      rules: {
        flier: offered("declare", ["this attack"], {
          name: "At a flier",
          bonuses: [worded(bonus("otherDice", "$greater"), "it deals {$greater+wis*tier}")],
        }),
      },
    },
    champion: ruling("Once a day, follow a recovery with a free one.", {
      second: offered("recovers", ["not unhurt"], {
        name: "Mountain’s strength",
        usage: "daily",
        do: [onSelf(recover({ free: true }))],
      }),
    }),
    dailies: [
      {
        name: "Rumble",
        values: { dice: [0, "1d6", "2d6", "3d6", "4d6"] },
        use: { ...QUICK, do: [onSelf(stance("Rumbling"))] },
        rules: {
          shake: during(
            "Rumbling",
            whenever("turn-end", [], { do: [to("engaged enemies", damage("$dice+wis", "thunder"))] }),
          ),
        },
      },
      {
        name: "Stoneskin",
        level: 3,
        values: { from: [16, 16, 16, 18] },
        summary:
          "You or an ally resist attacks on AC $from+, and from a level 5 slot on PD too, until two natural 16+ rolls have hit that AC.",
        use: { ...QUICK, aim: FRIEND, do: [stance("Stoneskin")] },
        rules: {
          stone: during("Stoneskin", resist("all", "$from", "vs ac")),
          cracks: during(
            "Stoneskin",
            whenever("after-attacked", ["hit", "vs ac", "natural 16+"], {
              do: [
                when(onSelf(endStance("Stoneskin")), "has Cracked"),
                when(onSelf(stance("Cracked")), "has Stoneskin"),
              ],
            }),
          ),
        },
        levels: { 5: { rules: { stone: { if: [["vs ac", "vs pd"]] } } } },
      },
      {
        name: "Call Lightning",
        level: 7,
        values: { dice: ["5d12", "7d12"] },
        summary:
          "For each point on the escalation die, a bolt falls on a foe by lot: {wis+level} vs PD for {$dice+wis*tier} lightning, or {level} on a miss.",
        use: { do: [1, 2, 3, 4, 5, 6].map((least) => when(call("bolt"), `escalation ${least}+`)) },
        rules: {
          bolt: called({
            name: "Called lightning",
            attack: natureAttack("pd", { range: "close", type: "lightning", miss: "level", pick: "random" }),
          }),
        },
      },
    ],
  },
  {
    name: "Plains",
    anywhere: {
      name: "Sunbeams",
      values: { dice: ["1d4", "3d4", "2d8", "4d6", "4d12"] },
      use: striking("pd", { type: "fire", targets: 2 }),
    },
    champion: feat("Once a battle, one spell reaches far away for the rest of it."),
    dailies: [
      {
        name: "Heat Metal",
        values: { dice: ["3d6", "5d6", "5d10", "9d10", "10d12"], burn: [10, 15, 25, 40, 50] },
        text: "Only on one who wears or wields metal.",
        use: striking(
          "pd",
          {
            type: "fire",
            then: [
              { ...ongoing("$burn", "fire"), oneSave: true },
              onHit({ ...condition("dazed", "save"), oneSave: true }),
            ],
          },
          {},
        ),
      },
      {
        name: "Air & Fire",
        level: 3,
        summary:
          "On your next turn, cast for free any daily air or fire spell of an elemental caster, at level {slot}. It cannot be a summons.",
        use: { ...QUICK, do: [onSelf(tag("An air or fire spell", "end-source"))] },
      },
      {
        name: "Harmony",
        level: 5,
        values: { count: [2, 3, 4] },
        summary:
          "For the battle, among $count friends who are on their feet, damage to any goes to the one with the most hit points.",
        use: { ...QUICK, aim: { at: "friend", count: "$count" }, do: [tag("In harmony")] },
      },
    ],
  },
  {
    name: "Ruins",
    anywhere: {
      name: "Ruination",
      values: { dice: ["2d6", "4d6", "6d6", "9d6", "6d12"] },
      use: striking(
        "md",
        {
          damage: "$dice",
          pick: "highest md",
          then: [
            onHit(worded(to("other enemies", damage("ownRoll")), "on a hit, every other foe or mob takes as much")),
          ],
        },
        { usage: "battle" },
      ),
    },
    champion: feat("Once a day, as you fall, a save of 11+ heals you with a recovery.", {
      left: "Failing counts as a failed death save.",
      rules: {
        stand: whenever("drops", [], {
          name: "Stand in the ruins",
          usage: "daily",
          now: true,
          check: { needs: 11, stat: "saves" },
          do: [onSelf(recover())],
        }),
      },
    }),
    dailies: [
      {
        name: "Inevitable Collapse",
        values: { dice: ["2d6", "5d6", "5d10", "8d10", "10d12"], hit: [10, 15, 20, 25, 40], miss: [5, 5, 10, 15, 20] },
        left: "It rolls no save until your side attacks it, or it starts a turn staggered.",
        use: striking("pd", { then: [onHit(ongoing("$hit")), onMiss(ongoing("$miss"))] }),
      },
      {
        name: "How Things End",
        level: 5,
        values: { dice: ["6d10", "10d10", "2d8*10"] },
        use: striking(
          "md",
          {
            type: "psychic",
            targets: 3,
            only: ["target staggered"],
            then: [onHit(tag("Cannot attack the druid", "end-target"), "natural even")],
          },
          HALF,
        ),
      },
      {
        name: "Devastation",
        level: 9,
        peaceful: true,
        text: "Once a level, a skill check makes a building that mortals raised fall down within the hour. It fails above and below the world, and against an icon’s own wards.",
        use: {},
      },
    ],
  },
  {
    name: "Swamp",
    anywhere: {
      name: "Poison Thorns",
      values: { harm: [5, 8, 13, 20, 30] },
      use: striking("pd", { damage: "$harm", pick: "random", then: [onHit(ongoing("$harm", "poison"))] }),
    },
    champion: ruling("Resist poison 16+.", { hardened: resist("poison", 16) }),
    dailies: [
      {
        name: "The Big Muddy",
        values: { hp: [50, 80, 140, 200, 320] },
        text: "It misses those who fly.",
        use: striking("pd", {
          damage: undefined,
          pick: "all",
          only: ["target hp $hp"],
          then: [onHit(condition("stuck", "save"))],
        }),
      },
      {
        name: "Reclamation",
        level: 3,
        text: "It strikes the two with the fewest.",
        values: { dice: ["5d6", "6d8", "10d8", "2d8*10"] },
        use: striking(
          "md",
          { pick: "fewest hp", targets: 2, only: ["not target mook"], then: [onHit(tag("Cannot heal", "hard"))] },
          HALF,
        ),
      },
      {
        name: "Purification Chant",
        level: 7,
        values: { dice: ["2d6*10", "2d10*10"] },
        left: "Then each of your party saves at +5 against what the target did to them. After a miss, you and 1d3 allies save with no bonus.",
        use: striking("md", { type: "psychic" }, HALF),
      },
    ],
  },
];

const entry = ({ use, ...spell }: Spell, terms: Terms): EntryData => ({
  kind: "spell",
  granted: true,
  ...spell,
  ...used({ ...terms, ...use }, spell.rules),
});
const spellsADay = (counts: string): Patch => ({ values: { spells: `[${counts}]` } });

export const TERRAIN_CASTER: EntryData[] = [
  {
    name: "Terrain Caster",
    kind: "talent",
    ...spellsADay("1 1 2 2 2 3 3 3 3 3"),
    summary:
      "Say where you are, and that terrain’s daily spells are shown until the battle ends. You cast {$spells} a day, and none twice. Its feats give spells for anywhere.",
    grants: TERRAINS.flatMap(({ dailies }) => dailies.map(({ name }) => name)),
    rules: {
      ...Object.fromEntries(TERRAINS.map(({ name }) => [name, free({ name, do: [onSelf(stance(name))] })])),
      spells: counter(TERRAIN_SPELLS, "Terrain", "daily", "$spells"),
    },
  },
  adept("Terrain Caster", "You have about twice as many daily spells.", spellsADay("1 2 3 4 5 5 6 6 7 7")),
  ...TERRAINS.flatMap(({ name, anywhere, champion, dailies }): EntryData[] => [
    {
      name: `${name} Lore`,
      kind: "feat",
      needs: "Terrain Caster",
      feats: feats(
        feat(`You can cast ${anywhere.name}, in any terrain.`, { grants: [anywhere.name] }),
        champion,
        ruling("One of its daily spells does not count against your day’s.", {
          spare: whenever("used", [`group ${name}`], { usage: "daily", do: [gain(TERRAIN_SPELLS, 1)] }),
        }),
      ),
    },
    entry(anywhere, {}),
    ...dailies.map((spell) =>
      entry(spell, { usage: "daily", alsoSpends: TERRAIN_SPELLS, group: name, if: [`has ${name}`] }),
    ),
  ]),
];
