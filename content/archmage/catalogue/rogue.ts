import type { Claim, EntryData, Patch, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ANOTHER_ENEMY,
  attacks,
  bonus,
  condition,
  damage,
  during,
  endStance,
  ENEMY,
  feat,
  feats,
  HALVED,
  has,
  nextAttack,
  note,
  offered,
  ongoing,
  onHit,
  onSelf,
  POP_FREE,
  REROLL,
  ruling,
  save,
  setting,
  stance,
  strike,
  tag,
  used,
  when,
  whenever,
} from "./blocks";

const BLADE = { range: "melee", with: "dex", damage: "weapon+dex*tier", miss: "level" } as const;
const SNEAK = [bonus("damage", "($sneakDice)d$sneakDie")];
const OPENINGS: Claim[] = ["target flanked"];
const WEAKNESSES: Claim[] = ["confused", "dazed", "stunned", "vulnerable", "weakened"].map(
  (name): Claim => `target is ${name}`,
);
const SLOW_FIRST: Test[] = [
  ["target flanked", "first round"],
  ["target flanked", "target slower"],
];
const SPEND = onSelf(endStance("Momentum"));

const power = (name: string, level: number, rest: Partial<EntryData>): EntryData => ({
  name,
  kind: "power",
  level,
  ...rest,
});
const reaction = (on: Trigger["on"], tests: Test[], terms: Omit<Trigger, "on">): Trigger =>
  offered(on, ["has Momentum", ...tests], { action: "interrupt", ...terms });
/** Sneak Attack damage from some other cause. */
const alsoSneaks = (rules: Patch["rules"]): Pick<Patch, "changes"> => ({ changes: { "Sneak Attack": { rules } } });
const sneakWhen = (...tests: Test[]): Trigger =>
  offered("roll", tests, { offer: "usual", pool: "Sneak Attack", bonuses: SNEAK });

export const ROGUE: EntryData[] = [
  {
    name: "Momentum",
    kind: "feature",
    rules: {
      gain: whenever("struck", ["hit", "not using Swift Riposte"], { do: [onSelf(stance("Momentum"))] }),
      lose: during("Momentum", whenever("after-attacked", ["hit"], { ends: true })),
    },
    summary:
      "You gain momentum when you hit, and lose it when you are hit. Some of your powers need it, and some spend it.",
  },
  {
    name: "Sneak Attack",
    kind: "feature",
    values: { sneakDice: 1, sneakDie: 4 },
    levels: {
      2: { values: { sneakDie: 6 } },
      4: { values: { sneakDice: 2 } },
      6: { values: { sneakDice: 3 } },
      8: { values: { sneakDice: 5 } },
      10: { values: { sneakDice: 7 } },
    },
    rules: {
      sneak: offered("roll", ["melee", "weapon", "hit", OPENINGS], { offer: "usual", usage: "round", bonuses: SNEAK }),
    },
    feats: feats(
      ruling("In the first round, it also works on those later in initiative.", {
        sneak: { if: ["melee", "weapon", "hit", ...SLOW_FIRST] },
      }),
      ruling("It also works on the confused, dazed, stunned, vulnerable and weakened.", {
        weak: sneakWhen("melee", "weapon", "hit", WEAKNESSES, "not with Sneak Attack with d20s"),
      }),
      ruling("Once a battle, a miss deals the Sneak Attack dice in place of its miss damage.", {
        graze: offered(
          "roll",
          ["melee", "miss", [...OPENINGS, ...WEAKNESSES, "first round"], [...OPENINGS, ...WEAKNESSES, "target slower"]],
          {
            name: "Sneak Attack, on a miss",
            usage: "battle",
            bonuses: [bonus("missDamage", "($sneakDice)d$sneakDie-level")],
          },
        ),
      }),
    ),
  },
  {
    name: "Trap Sense",
    kind: "feature",
    peaceful: true,
    text: "Once each, you can try again when a check about a trap fails on an even roll, and make a trap roll again when it attacks you with an odd one.",
    feats: feats(
      feat("You can force that second roll for a nearby ally too."),
      feat("Your second try is at +3."),
      feat("Traps deal you half damage."),
    ),
  },

  {
    name: "Cunning",
    kind: "talent",
    swaps: { from: ["cha"], to: "int", in: ["rogue"] },
    rules: { lore: bonus("backgrounds", 2) },
    peaceful: true,
    text: "The extra background points are for learning.",
    left: "Add 2 to checks about traps.",
    feats: feats(
      ruling("+1 MD.", { md: bonus("md", 1) }),
      ruling("Once a battle, try a save again against something that hit your MD.", {
        use: action({ usage: "battle", action: "free", do: [onSelf(save())] }),
      }),
      ruling("You can do that once for every save.", { use: { usage: "at-will" } }),
    ),
  },
  {
    name: "Improved Sneak Attack",
    kind: "talent",
    text: "Your Sneak Attack dice are a size larger.",
    changes: { "Sneak Attack": { values: { sneakDie: 6 } } },
    levels: { 2: { changes: { "Sneak Attack": { values: { sneakDie: 8 } } } } },
    feats: feats(
      feat(
        "Once a day, add Sneak Attack to any hit.",
        alsoSneaks({
          any: offered("roll", ["hit", "not with Sneak Attack"], {
            name: "Sneak Attack, on any hit",
            usage: "daily",
            bonuses: SNEAK,
          }),
        }),
      ),
      feat(
        "Once a day, its dice are d20s.",
        alsoSneaks({
          big: offered("declare", ["melee"], {
            name: "Sneak Attack with d20s",
            alsoSpends: "Sneak Attack",
            usage: "daily",
            bonuses: [bonus("damage", "($sneakDice)d20")],
          }),
          sneak: { unless: ["with Sneak Attack with d20s"] },
        }),
      ),
      feat("For one battle a day, it is not limited to once a round.", {
        ...used({ name: "Sneak at will", usage: "daily", action: "free", do: [onSelf(stance("Sneaking at will"))] }),
        ...alsoSneaks({ sneak: { free: ["has Sneaking at will"] } }),
      }),
    ),
  },
  {
    name: "Murderous",
    kind: "talent",
    values: { crit: 2 },
    rules: { crit: bonus("crit", "$crit", "target staggered") },
    feats: feats(
      ruling("+2 to attack the staggered.", { aim: bonus("attack", 2, "target staggered") }),
      setting("You crit on 4 lower.", { crit: 4 }),
      ruling("A staggered enemy who misses you in melee is vulnerable to you for the battle.", {
        mark: whenever("after-attacked", ["melee", "miss", "target staggered"], { do: [stance("Exposed")] }),
        open: bonus("crit", 2, "target has Exposed", "not target is vulnerable"),
      }),
    ),
  },
  {
    name: "Shadow Walk",
    kind: "talent",
    text: "Aim it at the nearby enemy with the highest MD, before your standard action.",
    ...attacks(
      {
        range: "close",
        with: "cha",
        vs: "md",
        then: [
          onHit(onSelf(tag("Out of play", "start-source"))),
          onHit(onSelf(stance("From the shadows", "end-source"))),
        ],
      },
      { action: "move", if: ["not engaged"] },
      { strike: nextAttack("From the shadows", [bonus("damageTimes", 2)], "weapon") },
    ),
    feats: feats(
      feat("A miss does not cost your move."),
      ruling("Twice a day, roll the attack from the shadows again.", {
        again: offered("roll", ["with Shadow Walk", "weapon", "miss"], {
          name: "Shadow Walk’s second try",
          usage: "daily",
          uses: 2,
          reroll: REROLL,
        }),
      }),
      feat("Twice a day, you can come back somewhere nearby that you could not have walked to."),
    ),
  },
  {
    name: "Smooth Talk",
    kind: "talent",
    peaceful: true,
    values: { edge: 0 },
    text: "Talk your way in with an icon’s people.",
    left: "Add the relationship yourself.",
    ...used({
      usage: "daily",
      check: { needs: 11, stat: "saves", bonus: "$edge" },
      do: [note("That icon counts as 2 positive points for the day.")],
    }),
    feats: feats(
      setting("Add your Cha modifier to the save.", { edge: "cha" }),
      feat("The relationship is worth 3 points."),
      feat("Even a failure gives 2 conflicted points."),
    ),
  },
  {
    name: "Swashbuckle",
    kind: "talent",
    left: "Describe a daring stunt. It works with no check, though an attack in it is rolled as usual.",
    ...used({ usage: "battle", action: "quick", if: ["has Momentum"], do: [SPEND] }),
  },
  {
    name: "Thievery",
    kind: "talent",
    peaceful: true,
    text: "Five of your background points are for Thief.",
    rules: { points: bonus("backgrounds", 5) },
    feats: feats(
      feat("You know Thief’s Strike, whatever your level.", { grants: ["Thief’s Strike"] }),
      feat("Once a day, Thief’s Strike deals full damage.", {
        changes: {
          "Thief’s Strike": {
            rules: {
              full: offered("roll", ["this attack", "hit"], {
                name: "Thief’s Strike, in full",
                usage: "daily",
                bonuses: [bonus("damageTimes", 2)],
              }),
            },
          },
        },
      }),
      feat("Twice a level, it can steal something that has no weight, such as a memory."),
    ),
  },
  {
    name: "Tumble",
    kind: "talent",
    text: "A disengage check also takes you past each enemy who would intercept you.",
    rules: { away: bonus("disengage", 5) },
    feats: feats(
      ruling("Being outnumbered costs you nothing when you disengage.", { many: has("disengageFromMany") }),
      {
        ...ruling("For one battle a day, you cannot fail to disengage once in each turn.", {
          use: action({ name: "Tumbling fool", usage: "daily", action: "free", do: [onSelf(stance("Tumbling fool"))] }),
          sure: during("Tumbling fool", bonus("disengage", 20)),
        }),
        left: "A second check in one turn is rolled without it.",
      },
      feat("Against a crit, a hard save cuts the damage to the attacker’s level.", {
        rules: {
          crit: whenever("after-attacked", ["crit"], {
            do: [note("On a hard save, that crit deals only the attacker’s level.")],
          }),
        },
      }),
    ),
  },

  power("Evasive Strike", 1, {
    ...attacks({ ...BLADE, then: [onHit(onSelf(POP_FREE))] }),
    feats: feats(
      ruling("If it fells the target, you pop free of everyone.", {
        fell: whenever("struck", ["this attack", "fells 1"], { do: [onSelf({ ...POP_FREE, fromAll: true })] }),
      }),
      ruling("After an even hit, whoever next attacks you finds your AC and PD 2 higher.", {
        slip: whenever("struck", ["this attack", "hit", "natural even"], { do: [onSelf(stance("Slippery"))] }),
        guard: during("Slippery", whenever("targeted", [], { ends: true, bonuses: [bonus(["ac", "pd"], 2)] })),
      }),
      ruling("It guards MD too.", { guard: { bonuses: [bonus(["ac", "pd", "md"], 2)] } }),
    ),
  }),
  power("Deadly Thrust", 1, {
    ...attacks({ ...BLADE, with: "dex+str", only: ["target staggered", "not target mook"] }),
    feats: feats(
      ruling("A miss adds your Str modifier.", { use: { attack: { miss: "level+str" } } }),
      ruling("It works on mooks.", { use: { attack: { only: [["target staggered", "target mook"]] } } }),
      ruling("Without Sneak Attack, a hit adds five times your Str modifier.", {
        heavy: bonus("damage", "5*str", "this attack", "not with Sneak Attack"),
      }),
    ),
  }),
  power("Flying Blade", 1, {
    text: "It needs a small blade.",
    ...attacks({ ...BLADE, range: "ranged" }),
    ...alsoSneaks({ thrown: sneakWhen("using Flying Blade", "hit", "natural even", OPENINGS) }),
    feats: feats(
      ruling("A crit dazes until the end of your next turn.", {
        use: { attack: { then: [when(condition("dazed"), "crit")] } },
      }),
      feat(
        "Sneak Attack no longer needs an even roll.",
        alsoSneaks({ thrown: { if: ["using Flying Blade", "hit", OPENINGS] } }),
      ),
      feat("Any ranged weapon will do."),
    ),
  }),
  power("Roll With It", 1, {
    rules: { roll: reaction("attacked", ["hit", "melee", "vs ac"], { bonuses: [HALVED] }) },
    feats: feats(
      ruling("It works against PD too.", { roll: { if: ["has Momentum", "hit", "melee", ["vs ac", "vs pd"]] } }),
      ruling("It works against ranged attacks too.", {
        roll: { if: ["has Momentum", "hit", ["melee", "ranged"], ["vs ac", "vs pd"]] },
      }),
      ruling("Once a day, you take only the attacker’s level.", {
        least: reaction("attacked", ["hit", ["melee", "ranged"], ["vs ac", "vs pd"]], {
          name: "Roll With It, perfectly",
          usage: "daily",
          bonuses: [bonus("damageTaken", 0)],
          do: [onSelf(damage("targetLevel"))],
        }),
      }),
    ),
  }),
  power("Sure Cut", 1, {
    text: "A miss on a target that an ally engages still deals your Sneak Attack damage.",
    ...attacks(BLADE, { if: ["has Momentum", OPENINGS] }),
    ...alsoSneaks({
      sure: whenever("roll", ["using Sure Cut", "miss", "has Momentum", OPENINGS], {
        pool: "Sneak Attack",
        bonuses: [bonus("missDamage", "($sneakDice)d$sneakDie")],
      }),
    }),
    feats: feats(null, feat("That miss does not use up the round’s Sneak Attack.", alsoSneaks({ sure: { pool: "" } }))),
  }),
  power("Tumbling Strike", 1, {
    text: "Afterwards, you can try to disengage with a quick action.",
    ...attacks(
      BLADE,
      { do: [onSelf(stance("Tumbling", "turn"))] },
      { away: during("Tumbling", bonus("disengage", 5)) },
    ),
  }),

  power("Bleeding Strike", 3, {
    ...attacks({ ...BLADE, only: ["not target bleeding"], then: [onHit(ongoing("1d4*level"), "natural even")] }),
    feats: feats(
      ruling("The large and the huge bleed 1d6 × your level.", {
        use: {
          attack: {
            then: [
              onHit(ongoing("1d4*level"), "natural even", "not target large"),
              onHit(ongoing("1d6*level"), "natural even", "target large"),
            ],
          },
        },
      }),
      ruling("An even miss deals your level as ongoing damage.", {
        graze: whenever("struck", ["this attack", "miss", "natural even"], { do: [ongoing("level")] }),
      }),
      ruling("It works on those who are bleeding already.", { use: { attack: { only: [] } } }),
    ),
  }),
  power("Deflection", 3, {
    values: { share: "blow/2" },
    rules: {
      turn: reaction("attacked", ["miss", "melee", "outnumbered"], {
        aim: ANOTHER_ENEMY,
        do: [SPEND, damage("$share")],
      }),
    },
    feats: feats(
      ruling("It turns ranged attacks on AC too.", {
        turn: { if: ["has Momentum", "miss", "engaged", ["melee", "ranged"], ["melee", "vs ac"]] },
      }),
      setting("It deals full damage.", { share: "blow" }),
      ruling("You keep your momentum.", { turn: { do: [damage("$share")] } }),
    ),
  }),
  power(
    "Slick Feint",
    3,
    attacks(
      { range: "melee", with: "cha", vs: "md", then: [onHit(condition("dazed"))] },
      {},
      {
        opening: whenever("struck", ["this attack", "hit", "not granted"], {
          aim: ANOTHER_ENEMY,
          do: [strike("thrust")],
        }),
        thrust: { on: "called", name: "Slick Feint’s thrust", attack: { ...BLADE, with: "dex+2" } },
      },
    ),
  ),
  power(
    "Thief’s Strike",
    3,
    attacks(
      { ...BLADE, vs: "pd", miss: 0 },
      { bonuses: [bonus("damageTimes", 0.5)] },
      {
        pocket: whenever("struck", ["this attack", "hit"], {
          check: { needs: 11, stat: "saves" },
          do: [note("You lift something that it is not holding. On 16+, it does not notice.")],
        }),
      },
    ),
  ),

  power("Harmless Misdirection", 5, {
    rules: {
      slip: reaction("struck", ["melee", "miss", "target flanked"], {
        do: [onSelf(POP_FREE), tag("Cannot attack the rogue", "end-target")],
      }),
    },
    left: "The referee keeps it from attacking you, while your ally stays engaged with it.",
  }),
  power("Spiky Bastard", 5, {
    values: { cut: 10 },
    text: "It needs a blade.",
    ...used(
      { usage: "daily", action: "quick", do: [onSelf(stance("Spiky"))] },
      {
        cut: during(
          "Spiky",
          whenever("attacked", ["melee", "natural odd", "conscious", "not is stunned"], {
            unless: ["staggered"],
            do: [damage("$cut")],
          }),
        ),
      },
    ),
    left: "The cut comes first, so an enemy that it kills deals no damage.",
    feats: feats(
      null,
      ruling("It works while you are staggered.", { cut: { unless: [] } }),
      ruling("With the escalation die at 3+, it deals 15.", {
        cut: { do: [when(damage(10), "not escalation 3+"), when(damage(15), "escalation 3+")] },
      }),
    ),
  }),
  power("Swift Dodge", 5, {
    rules: { dodge: reaction("attacked", ["hit", "vs ac"], { reroll: REROLL }) },
    feats: feats(
      null,
      ruling("It works against PD too.", { dodge: { if: ["has Momentum", "hit", ["vs ac", "vs pd"]] } }),
      ruling("The new roll is at −2.", { dodge: { bonuses: [bonus("attackAgainst", -2)] } }),
    ),
  }),

  power("Assassin’s Gambit", 7, {
    ...attacks(
      { ...BLADE, then: [when(onSelf(tag("Extra standard action", "turn")), "target down", "not target mook")] },
      { bonuses: [bonus("damageTimes", 0.5, "hit")] },
    ),
    feats: feats(
      null,
      null,
      ruling("Once a turn, felling a mook gives the action too.", {
        mook: whenever("struck", ["this attack", "target mook", "fells 1"], {
          name: "Assassin’s Gambit, on a mook",
          usage: "turn",
          do: [onSelf(tag("Extra standard action", "turn"))],
        }),
      }),
    ),
  }),
  power("Swift Riposte", 7, {
    left: "It counts only if your natural roll is at least the enemy’s, and then it lands first. It can be a ranged attack.",
    rules: {
      answer: reaction("attacked", ["melee"], { do: [SPEND, strike("riposte")] }),
      riposte: { on: "called", name: "Swift Riposte’s thrust", attack: BLADE },
    },
    feats: feats(
      null,
      feat("If it crits, the enemy’s attack misses."),
      ruling("+2 to the riposte.", { aim: bonus("attack", 2, "this attack") }),
    ),
  }),

  power("Death’s Twin", 9, {
    ...attacks(
      BLADE,
      { if: ["has Momentum"] },
      {
        shot: action({ name: "Death’s Twin, at range", if: ["has Momentum"], attack: { ...BLADE, range: "ranged" } }),
        second: whenever("struck", ["this attack", "not granted"], { aim: ANOTHER_ENEMY, do: [SPEND, strike("same")] }),
      },
    ),
    feats: feats(
      null,
      null,
      ruling("After a natural 18+, the second can strike the same target.", {
        second: { unless: ["natural 18+"] },
        twice: whenever("struck", ["this attack", "not granted", "natural 18+"], {
          aim: ENEMY,
          do: [SPEND, strike("same")],
        }),
      }),
    ),
  }),
  power("True Targeting", 9, {
    left: "An invisible or hidden enemy is plain to you, whether it attacks you or you attack it.",
    ...used({ action: "interrupt", if: ["has Momentum"], do: [SPEND] }),
    feats: feats(null, null, feat("If its attack misses, you regain momentum.")),
  }),
];
