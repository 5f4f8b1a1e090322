import type { EntryData, Feat, Step, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { ClassName } from "../tables";
import {
  action,
  bonus,
  byLevel,
  call,
  called,
  condition,
  counter,
  damage,
  DEFENCES,
  during,
  endStance,
  feat,
  feats,
  free,
  has,
  offered,
  onSelf,
  quick,
  recover,
  REROLL,
  ruling,
  shared,
  stance,
  table,
  temp,
  to,
  whenever,
  worded,
} from "./blocks";
import { BATTLE_SPELLS, CATEGORIES, CHAOS_SPELLS, DAILY_SPELLS } from "./chaos-spells";
import { END_WEIRDNESS, HIGH_WEIRDNESS, WEIRDNESS_RULES } from "./chaos-weirdness";

const opens = (category: string): Step => onSelf(stance(category));
const warpFor = (talent: string): Step => call(`chaos-mage/${talent}-warp/warp`);
const DRAW = [call("draw")];
const { attack, defence, blood, light, twisted } = CATEGORIES;

/** A warp lasts until the end of the next turn, and its stance is named for its element. */
const warp = (element: string, label: string): Step =>
  onSelf(stance(element, "end-source", { label: `${element} warp: ${label}`, alongside: true }));
const underWarp = (...elements: string[]): Test => elements.map((element) => `has ${element}` as const);
const ALSO_WEIRD = call("chaos-mage/high-weirdness/warped");
const SECOND_TRY = feat("You can roll once more for the day’s spell, and must keep that one.");

const dabbling = (
  name: string,
  from: ClassName,
  ability: "int" | "wis" | null,
  tiers: [Feat, Feat, Feat],
): EntryData => ({
  name,
  kind: "talent",
  borrows: { classes: [from], kind: "spell", count: 1 },
  ...(ability && { swaps: { from: [ability], to: "cha", in: [from] } }),
  left: "At each full heal-up, pick it by lot among those of your highest level. It counts as an attack spell or a defence spell, and is cast when that is drawn.",
  feats: feats(...tiers),
});

export const CHAOS_MAGE: EntryData[] = [
  {
    name: "Chaos Magic",
    kind: "feature",
    ...byLevel({ daily: [2, 3, 3, 4, 4, 4, 4, 5, 5, 6], battle: [1, 1, 1, 1, 1, 2, 2, 2, 2, 2] }),
    summary:
      "As a battle starts and as each of your turns ends, a d6 draws your next kind of spell: attack, defence or iconic. Only those cards are shown. You have $daily daily spells a day, and $battle a battle of the once-a-battle ones. Rituals are closed to you.",
    grants: CHAOS_SPELLS.map(({ name }) => name),
    rules: {
      start: whenever("battle-start", [], { do: DRAW }),
      turn: whenever("turn-end", [], { do: DRAW }),
      again: free({
        name: "Draw a spell",
        do: [worded(call("draw"), "draw again, for an extra standard action or outside a battle")],
      }),
      draw: called({
        name: "the next spell",
        do: [
          ...Object.values(CATEGORIES).map((category) => onSelf({ kind: "endStance", name: category, quietly: true })),
          table(
            6,
            [2, "attack", opens(attack), warpFor("attacking")],
            [4, "defence", opens(defence), warpFor("defensive")],
            [6, "iconic", call("icon"), warpFor("iconic"), call("chaos-mage/high-weirdness/iconic")],
          ),
        ],
      }),
      icon: called({
        name: "the icon",
        do: [
          table(
            3,
            ...[blood, light, twisted].map((group, index): [number, string, Step] => [index + 1, group, opens(group)]),
          ),
        ],
      }),
      daily: counter(DAILY_SPELLS, "Daily spells", "daily", "$daily"),
      battle: counter(BATTLE_SPELLS, "Battle spells", "battle", "$battle"),
    },
    feats: feats(
      feat("Once a day, a save of 11+ keeps a limited spell of an icon that you have a point with."),
      feat("Once a day, choose such an icon in place of rolling for it."),
      feat("You can do that again, for an icon that you have 2 points with."),
    ),
  },
  {
    name: "High Weirdness",
    kind: "feature",
    summary:
      "When an enemy crits you, a d100 brings something strange, usually for the battle. A standard action rolls for another.",
    left: "Most results are told to you when they come, for the table to play.",
    rules: {
      use: action({ if: ["in battle"], do: [call("roll")] }),
      struck: whenever("after-attacked", ["crit"], { do: [call("roll")] }),
      roll: called({ do: [...END_WEIRDNESS, HIGH_WEIRDNESS] }),
      ...WEIRDNESS_RULES,
    },
    feats: feats(
      ruling("Roll for it with each warp, or if you have no warp talent, with each iconic draw.", {
        warped: called({ do: [call("roll")] }),
        iconic: called({
          unless: ["knows Attacking Warp", "knows Defensive Warp", "knows Iconic Warp"],
          do: [call("roll")],
        }),
      }),
      feat("Once a battle, roll twice and have two different results."),
      feat("For one battle a day, you always do."),
    ),
  },

  {
    name: "Attacking Warp",
    kind: "talent",
    summary:
      "When you draw an attack spell, a d6 gives a warp until the end of your next turn. Air: you fly. Earth: a melee miss on you leaves its maker stuck. Fire: a quick action pops you free of the staggered. Water: {dex} more to disengage. Metal: an enemy that disengages from you takes {dex*tier}. Void: a move action teleports you.",
    rules: {
      warp: called({
        do: [
          table(
            6,
            [1, "air", warp("Air", "flying")],
            [2, "earth", warp("Earth", "misses stick")],
            [3, "fire", warp("Fire", "slips the staggered")],
            [4, "water", warp("Water", "disengages well")],
            [5, "metal", warp("Metal", "barbed")],
            [6, "void", warp("Void", "teleports")],
          ),
          ALSO_WEIRD,
        ],
      }),
      earth: during("Earth", whenever("after-attacked", ["melee", "miss"], { do: [condition("stuck", "end-target")] })),
      water: during("Water", bonus("disengage", "dex")),
      metal: during(
        "Metal",
        shared("enemies", whenever("disengaged", ["target you"], { do: [onSelf(damage("dex*tier"))] })),
      ),
    },
    feats: feats(
      ruling("Disengaging gives you Dex × tier in temporary hp.", {
        slip: whenever("disengaged", [], { do: [onSelf(temp("dex*tier"))] }),
      }),
      feat("In flight, add your Dex modifier to disengage.", {
        rules: { air: during("Air", bonus("disengage", "dex")) },
        left: "The app does it only for the air warp.",
      }),
      feat("Your teleports reach far away."),
    ),
  },
  {
    name: "Defensive Warp",
    kind: "talent",
    summary:
      "When you draw a defence spell, a d6 gives a warp until the end of your next turn. Air: a quick action heals you with a recovery. Earth: {wis*tier} temporary hp. Fire: an enemy that closes with you takes {wis*tier} fire. Water: your recoveries heal {wis*tier} more. Metal: +2 AC. Void: lose {level} hp to have the first hit on you rolled again.",
    rules: {
      warp: called({
        do: [
          table(
            6,
            [1, "air", warp("Air", "a quick recovery"), onSelf(stance("A breath of air", "end-source"))],
            [2, "earth", warp("Earth", "tough"), onSelf(temp("wis*tier"))],
            [3, "fire", warp("Fire", "burning")],
            [4, "water", warp("Water", "heals well")],
            [5, "metal", warp("Metal", "+2 AC")],
            [6, "void", warp("Void", "elusive")],
          ),
          ALSO_WEIRD,
        ],
      }),
      air: quick({
        name: "A breath of air",
        if: ["has A breath of air"],
        do: [onSelf(endStance("A breath of air")), onSelf(recover())],
      }),
      fire: during(
        "Fire",
        whenever("after-attacked", ["melee", "target newly engaged"], { do: [damage("wis*tier", "fire")] }),
      ),
      water: during("Water", bonus("ownHealing", "wis*tier")),
      metal: during("Metal", bonus("ac", 2)),
      void: during(
        "Void",
        offered("attacked", ["hit"], { name: "Void warp", ends: true, reroll: REROLL, do: [onSelf(damage("level"))] }),
      ),
    },
    feats: feats(
      ruling("Your recoveries add the escalation die.", { rising: bonus("ownHealing", "escalation") }),
      ruling("+1 to all defences while you are unhurt.", { whole: bonus(DEFENCES, 1, "unhurt") }),
      feat("An attack on you that is rolled again takes off your Wis modifier.", {
        rules: { void: { bonuses: [bonus("attackAgainst", "-wis")] } },
        left: "The app does it only for the void warp.",
      }),
    ),
  },
  {
    name: "Iconic Warp",
    kind: "talent",
    summary:
      "When you draw an iconic spell, a d6 gives a warp until the end of your next turn. Air: a second icon to choose from. Earth: {int} more PD and MD. Fire: you have a random ally’s racial power. Water: {int} more to saves. Metal: crits on you are only hits. Void: your natural 20 makes you crit on 2 lower for the battle.",
    left: "Use the ally’s racial power by hand.",
    rules: {
      warp: called({
        do: [
          table(
            6,
            [1, "air", warp("Air", "two icons"), call("chaos-mage/chaos-magic/icon")],
            [2, "earth", warp("Earth", "PD and MD")],
            [3, "fire", warp("Fire", "an ally’s racial power")],
            [4, "water", warp("Water", "saves")],
            [5, "metal", warp("Metal", "no crits")],
            [6, "void", warp("Void", "keen")],
          ),
          ALSO_WEIRD,
        ],
      }),
      earth: during("Earth", bonus(["pd", "md"], "int")),
      water: during("Water", bonus("saves", "int")),
      metal: during("Metal", has("noCrit")),
      void: during(
        "Void",
        whenever("struck", ["natural 20"], { do: [onSelf(stance("Keen", "battle", { stacks: 9 }))] }),
      ),
      keen: during("Keen", bonus("crit", "2*stacks")),
    },
    feats: feats(
      feat("Once a battle, roll twice for this warp and choose."),
      feat("When you save with a natural 18+, an ally rolls a save."),
      ruling("Any natural 20 of yours makes you crit on 2 lower for the battle.", {
        always: whenever("struck", ["natural 20"], { do: [onSelf(stance("Keen", "battle", { stacks: 9 }))] }),
      }),
    ),
  },
  {
    name: "Separate Existence",
    kind: "talent",
    rules: { apart: has("noProvoking", "spell") },
    feats: feats(
      ruling("Under an air or a void warp, misses deal you nothing.", {
        thin: bonus("damageTaken", 0, "miss", underWarp("Air", "Void")),
      }),
      feat("When you teleport, you can heal with a recovery."),
    ),
  },
  dabbling("Stench of Necromancy", "necromancer", "int", [
    feat("For one battle a day, you have the necromancer’s Cackling Soliloquist."),
    ruling("Under an earth or a metal warp, an enemy’s fall gives you Cha × tier in temporary hp.", {
      feed: shared(
        "enemies",
        whenever("dies", [["owner has Earth", "owner has Metal"]], { do: [to("owner", temp("cha*tier"))] }),
      ),
    }),
    SECOND_TRY,
  ]),
  dabbling("Touch of Wizardry", "wizard", "int", [
    feat("Each day a d3 gives you Abjuration, Evocation or Counter-magic, for your own spells and by Cha."),
    feat("Once a day, cast a wizard’s utility spell."),
    SECOND_TRY,
  ]),
  dabbling("Trace of the Divine", "cleric", "wis", [
    feat("Each day you have one use of a random invocation, other than Healing’s."),
    ruling("Under an air or a water warp, your recoveries and those that you grant add a die.", {
      own: bonus("ownHealing", "1d6", underWarp("Air", "Water")),
      given: bonus("healing", "1d(targetRecoveryDie)", "not target you", underWarp("Air", "Water")),
    }),
    feat("You have that invocation’s domain too."),
  ]),
  dabbling("Whiff of Sorcery", "sorcerer", null, [
    feat("Twice a day you can gather power, for any spell of yours.", {
      grants: ["Gather Power"],
      changes: { "Gather Power": { rules: { use: { usage: "daily", uses: 2 }, next: { if: ["spell"] } } } },
    }),
    ruling("Under an air or a fire warp, your misses add Cha × tier.", {
      scorch: bonus("missDamage", "cha*tier", underWarp("Air", "Fire")),
    }),
    SECOND_TRY,
  ]),
];
