import type { EntryData, Formula, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ANOTHER_ENEMY,
  attacks,
  bonus,
  byLevel,
  counter,
  damage,
  during,
  feat,
  feats,
  forOneBattle,
  free,
  HALVED,
  has,
  heal,
  modifier,
  offered,
  onSelf,
  POP_FREE,
  recover,
  regain,
  REROLL,
  ruling,
  setting,
  stance,
  strike,
  tag,
  used,
  whenever,
  worded,
} from "./blocks";

const KI = "Ki points";
/** A ki power. Only one point can be spent in a turn. */
export const withKi = (name: string, terms: Omit<Trigger, "on">): Omit<Trigger, "on"> => ({
  name,
  alsoSpends: "Ki",
  action: "free",
  ...terms,
});

export const [OPENING, FLOW, FINISH] = ["Opening attacks", "Flow attacks", "Finishing attacks"];
export const [FLOW_NEXT, FINISH_NEXT] = ["Flow next", "Finish next"];
export const JAB = "(level)d6+str*tier";
export const PUNCH = "(level)d8+str*tier";
export const KICK = "(level)d10+str*tier";
export const ANY_FORM: Test = [`group ${OPENING}`, `group ${FLOW}`, `group ${FINISH}`];

/** What an attack of this kind leaves: its bonus to AC, and the attacks that it opens. */
const after = (group: string, ac: number, next: string | null): Trigger =>
  whenever("used", [`group ${group}`], {
    do: [
      ...[FLOW_NEXT, FINISH_NEXT]
        .filter((name) => name !== next)
        .map((name) => onSelf({ kind: "endStance", name, quietly: true })),
      ...(next ? [onSelf(stance(next, "end-source"))] : []),
      onSelf(modifier(["ac"], ac, "start-source")),
    ],
  });

const SECRET = "Of Flurry, Greeting Fist and Temple Weapon Master, you use only one in a battle.";
const ki = (nudge: number, worth: Test[], terms: Omit<Trigger, "on">): Trigger =>
  offered("roll", ["rolled", "not natural 1", nudge > 0 ? "not natural 20" : "not natural 2"], {
    nudge,
    worth,
    ...terms,
  });
const mends = (amount: Formula): Step => onSelf(heal(amount));
const SHOT_OR_BLAST: Test = ["ranged", "close"];

export const MONK: EntryData[] = [
  {
    name: "Jab, Punch and Kick",
    kind: "feature",
    builtIn: true,
    text: "They deal a d6, a d8 and a d10 for each level, barehanded or with your tradition’s weapons. You aim by Dex and hurt by Str. Your basic attack is a punch.",
    left: "Any other melee weapon rolls its own dice, at −2 to attack.",
  },
  {
    name: "Forms",
    kind: "feature",
    summary:
      "Go from an opening to a flow attack to a finish, taking each from any form that you know. They give +1, +2 and +3 AC until your next turn. You can always open afresh, and must after a turn with no attack.",
    rules: { opening: after(OPENING, 1, FLOW_NEXT), flow: after(FLOW, 2, FINISH_NEXT), finish: after(FINISH, 3, null) },
  },
  {
    name: "Ki",
    kind: "feature",
    values: { base: 1, more: 0 },
    levels: { 2: { values: { base: 2 } }, 5: { values: { base: 3 } } },
    summary:
      "You have {$base+wis+$more} ki a day, and spend one a turn at most. A point moves a natural attack roll up or down by 1. You are asked when the roll is odd, or misses by 1.",
    rules: {
      up: ki(1, [["one short", "natural odd"]], { usage: "turn", alsoSpends: KI }),
      down: ki(-1, ["natural 3"], { name: "Ki, downward", alsoSpends: "Ki" }),
      points: counter(KI, "Ki", "daily", "$base+wis+$more"),
    },
    feats: feats(
      setting("One more point each day.", { more: 1 }),
      ruling("You can spend any number in a turn, each on a different roll or power.", { up: { free: ["conscious"] } }),
      feat("You and the referee invent a ki power that is yours alone."),
    ),
  },
  {
    name: "Two-Weapon Fighting",
    kind: "feature",
    text: "Your hands and feet count as two weapons.",
    rules: { again: offered("roll", ["melee", "weapon", "natural 2"], { offer: "usual", reroll: REROLL }) },
  },
  {
    name: "Bracers",
    kind: "feature",
    builtIn: true,
    text: "Magic bracers are your magic melee weapon. Any such weapon helps your forms, but not while you wear them.",
  },

  {
    name: "Flurry",
    kind: "talent",
    values: { from: 3 },
    text: SECRET,
    ...attacks(
      { range: "melee", with: "dex", damage: JAB, unarmed: true },
      { action: "quick", usage: "round", if: ["escalation $from+"] },
      {
        palms: offered(
          "struck",
          ["this attack", "not granted", "outnumbered"],
          withKi("A Thousand Palms", { aim: ANOTHER_ENEMY, do: [strike("same")] }),
        ),
      },
    ),
    feats: feats(
      setting("The escalation die need be only 2+.", { from: 2 }),
      ruling("A miss deals your level.", { use: { attack: { miss: "level" } } }),
      ruling("With the escalation die at 4+, it is a punch.", {
        punch: bonus("weaponDie", 8, "this attack", "escalation 4+"),
      }),
    ),
  },
  {
    name: "Greeting Fist",
    kind: "talent",
    text: SECRET,
    left: "The ki power is not offered on a crit. Spend the point yourself, and count these dice three times in all.",
    ...byLevel({ dice: ["1d8", "2d6", "2d6", "2d8", "2d8", "4d6", "4d6", "4d10", "4d10", "6d12"] }),
    rules: {
      greet: bonus("damage", "$dice", "melee", "hit", "target fresh"),
      gate: offered(
        "roll",
        ["melee", "hit", "not crit", "target fresh"],
        withKi("Opening the Death Gate", { bonuses: [bonus("damage", "$dice")] }),
      ),
    },
    feats: feats(
      feat("Once a battle, a greeting that misses can be tried again on that enemy later."),
      ruling("An enemy that you disengage from takes your level in damage.", {
        parting: whenever("disengaged", [], { do: [damage("level")] }),
      }),
      ruling("Once a battle, roll such an attack again.", {
        again: offered("roll", ["melee", "target fresh"], {
          name: "Greet again",
          worth: ["miss"],
          usage: "battle",
          reroll: REROLL,
        }),
      }),
    ),
  },
  {
    name: "Temple Weapon Master",
    kind: "talent",
    text: `It needs a weapon of your tradition in hand. ${SECRET}`,
    rules: {
      sure: offered("roll", ["melee", "weapon", "miss", "natural even"], {
        usage: "battle",
        bonuses: [has("sureHit")],
      }),
      discipline: offered(
        "struck",
        ["with Temple Weapon Master"],
        withKi("Supreme Warrior Discipline", { do: [onSelf(stance("Disciplined"))] }),
      ),
      guard: during("Disciplined", bonus("ac", "escalation")),
      ends: during("Disciplined", whenever("after-attacked", ["miss", "vs ac"], { ends: true })),
    },
    feats: feats(
      ruling("The ki power guards PD too.", {
        guard: { stat: ["ac", "pd"] },
        ends: { if: ["miss", ["vs ac", "vs pd"]] },
      }),
      feat("When you roll a natural 2 again with such a weapon, add your Str or Wis modifier.", {
        changes: { "Two-Weapon Fighting": { rules: { again: { bonuses: [bonus("attack", "max(str,wis)")] } } } },
      }),
      ruling(
        "For one battle a day, your finishing attacks’ dice are a size larger.",
        forOneBattle("Temple finish", bonus("weaponSteps", 1, `group ${FINISH}`)),
      ),
    ),
  },
  {
    name: "Diamond Focus",
    kind: "talent",
    values: { needs: 11 },
    left: "You keep your place in the forms through one round with no attack. The cards that it needs are under Not open just now.",
    rules: {
      steady: bonus("saves", 2, "not staggered"),
      soul: free(
        withKi("Diamond Soul", {
          check: { needs: "$needs", stat: "saves" },
          do: [
            worded(
              onSelf({ kind: "cure", only: ["dazed", "weakened", "stunned"] }),
              "being dazed, weakened or stunned ends",
            ),
          ],
        }),
      ),
    },
    feats: feats(
      ruling("Diamond Soul works on confused and hampered too.", {
        soul: {
          do: [
            worded(
              onSelf({ kind: "cure", only: ["dazed", "weakened", "stunned", "confused", "hampered"] }),
              "one such condition ends",
            ),
          ],
        },
      }),
      setting("Its save is 6+.", { needs: 6 }),
      feat("It works on a last gasp, and a failure is not counted."),
    ),
  },
  {
    name: "Heaven’s Arrow",
    kind: "talent",
    left: "Use the card, and then a form’s melee attack is made at range. Clear the engagement that the app assumes.",
    ...used(
      { action: "free", usage: "battle", do: [onSelf(tag("A form, at range", "turn"))] },
      {
        trained: has("martialMissiles"),
        graze: bonus("missDamage", "level", "basic", "ranged"),
        wind: free(withKi("Wind from Heaven", { do: [regain("Heaven’s Arrow")] })),
      },
    ),
    feats: feats(
      feat("It reaches far away."),
      ruling("Twice a battle.", { use: { uses: 2 } }),
      ruling("Your ranged attacks provoke nobody.", { calm: has("noProvoking") }),
    ),
  },
  {
    name: "Leaf on Wind",
    kind: "talent",
    text: "Beside a wall or a tree, you fall 30 feet for each level unhurt.",
    ...used(
      { action: "free", usage: "battle", do: [onSelf(tag("A second move", "turn"))] },
      { wind: free(withKi("Wind’s Comrade", { do: [onSelf(tag("Flying", "turn"))] })) },
    ),
    feats: feats(
      ruling("+3 to disengage.", { slip: bonus("disengage", 3) }),
      ruling("You take half damage from an attack on several targets.", {
        bend: bonus("damageTaken", 0.5, "several targets"),
      }),
      feat("After flying by ki, a save of 11+ keeps you up until the end of your next turn."),
    ),
  },
  {
    name: "Overworld Lineage",
    also: ["Phoenix-touched", "Overworld Lineage Phoenix-touched"],
    kind: "talent",
    values: { flares: 1 },
    text: "The flare costs 1 ki.",
    swaps: { from: ["wis"], to: "cha", in: ["monk"] },
    left: "The flare also burns one enemy engaged with you, for as much as it heals.",
    rules: {
      mend: whenever("struck", ["staggered", "natural even"], { do: [mends("max(str,wis)*tier")] }),
      flare: free(
        withKi("Imperial Phoenix Flare", {
          usage: "daily",
          uses: "$flares",
          if: ["staggered"],
          do: [onSelf(recover({ times: 0.5 }))],
        }),
      ),
    },
    feats: feats(
      setting("You can flare twice a day.", { flares: 2 }),
      feat("Once a day, add 4 to a death save after rolling it."),
      feat(
        "The first time that you die, you return in a place of power within four days. It counts as one of your resurrections.",
      ),
    ),
  },
  {
    name: "Spinning Willow Style",
    kind: "talent",
    values: { needs: 11 },
    summary:
      "When a ranged or close attack hits your AC, a save of $needs+ halves its damage. If that fails, a point of ki does it (The Willow Bends).",
    rules: {
      spin: whenever("attacked", ["hit", SHOT_OR_BLAST, "vs ac"], {
        now: true,
        check: { needs: "$needs", stat: "saves" },
        do: [onSelf(stance("Bending", "turn"))],
      }),
      half: during("Bending", whenever("attacked", ["hit"], { name: "Bending", ends: true, bonuses: [HALVED] })),
      bends: offered(
        "attacked",
        ["with Spinning Willow Style", "not with Bending"],
        withKi("The Willow Bends", { bonuses: [HALVED] }),
      ),
    },
    feats: feats(
      ruling("It works against PD too.", { spin: { if: ["hit", SHOT_OR_BLAST, ["vs ac", "vs pd"]] } }),
      feat("On a natural 18+ you take nothing, and an enemy takes a quarter."),
      setting("The save is 6+.", { needs: 6 }),
    ),
  },
  {
    name: "Disciple of the Hidden Flame",
    kind: "talent",
    level: 6,
    borrows: { classes: ["cleric", "sorcerer", "wizard"], kind: "spell", count: 1 },
    swaps: { from: ["int", "cha"], to: "wis", in: ["sorcerer", "wizard"] },
    left: "Keep to one class, and change the spell at each full heal-up. An at-will spell stands for a flow attack, and any other for a finish. A point of ki (Gather the Flame) casts it with all its feats up to your tier.",
  },
  {
    name: "Improbable Stunt",
    kind: "talent",
    level: 6,
    text: "Describe some wild piece of daring, and it works with no check. Any attack that follows is rolled as usual.",
    left: "You and the referee settle what it does.",
    ...used(
      { action: "quick", usage: "battle" },
      { again: free(withKi("Ludicrous Improbability Maneuver", { do: [regain("Improbable Stunt")] })) },
    ),
  },
  {
    name: "Path of the Perfect Warrior",
    kind: "talent",
    level: 6,
    text: "Perfect Breath costs 1 ki.",
    rules: {
      ...forOneBattle("Path of the Perfect Warrior", bonus("weaponSteps", 1, "melee", "weapon")),
      breath: offered(
        "recovers",
        [],
        withKi("Perfect Breath", { usage: "daily", do: [onSelf(recover({ free: true }))] }),
      ),
    },
  },
  {
    name: "Abundant Step",
    kind: "talent",
    level: 9,
    ...used({
      action: "move",
      usage: "battle",
      if: ["escalation 1+"],
      do: [worded(onSelf({ ...POP_FREE, fromAll: true }), "you teleport nearby")],
    }),
    feats: feats(null, null, feat("You can go far away.")),
  },
  {
    name: "Champion of Three Worlds",
    kind: "talent",
    level: 9,
    rules: { finish: bonus("d20s", 2, `group ${FINISH}`) },
    feats: feats(
      null,
      null,
      ruling("Once a battle, so does a flow attack.", {
        flow: offered("declare", [`group ${FLOW}`], { usage: "battle", bonuses: [bonus("d20s", 2)] }),
      }),
    ),
  },
  {
    name: "Procession of the Sun and Moon",
    also: ["Procession of the Sun and the Moon"],
    kind: "talent",
    level: 9,
    peaceful: true,
    text: "Once a level, in a quick rest, you and each willing ally roll a save of 16+. Whoever makes it has a full heal-up, but no new icon dice.",
    feats: feats(null, null, feat("The saves add your Str or Wis modifier.")),
  },
];
