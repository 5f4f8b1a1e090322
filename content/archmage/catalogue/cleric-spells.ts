import type { AttackRule, EntryData, Rule, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  ANOTHER_ENEMY,
  attacks,
  bonus,
  condition,
  damage,
  described,
  during,
  feat,
  feats,
  FRIEND,
  HALF_ON_MISS,
  has,
  modifier,
  nextAttack,
  offered,
  onHit,
  onMiss,
  onSelf,
  rechargeOn,
  recover,
  regain,
  REROLL,
  ruling,
  save,
  setting,
  shared,
  stance,
  strike,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";

const prayer = (rest: Partial<AttackRule>): AttackRule => ({
  range: "ranged",
  with: "wis",
  vs: "md",
  type: "holy",
  ...rest,
});

/** Cast for power on one ally, or broadly on three. `steps` is given the prefix of the values to use. */
function twoWays(
  name: string,
  steps: (way: "$power" | "$broad") => Step[],
  terms: Omit<Trigger, "on"> = { action: "quick" },
): Record<string, Trigger> {
  return {
    use: action({ usage: "daily", aim: ALLY, do: steps("$power"), ...terms }),
    broad: action({
      name: `${name}, broadly`,
      pool: name,
      aim: { at: "friend", count: 3 },
      do: steps("$broad"),
      ...terms,
    }),
  };
}

const ward = (stats: ("ac" | "pd" | "md")[]): Record<string, Rule> => ({
  ...twoWays("Shield of Faith", (way) => [modifier(stats, way, "battle"), worded(stance("Shield of Faith"), "")]),
  hurt: during("Shield of Faith", bonus(stats, "$staggered", "staggered")),
});

const DESTROYS: Test = ["hit by 12", "natural 20"];
const TURNED: Step[] = [
  onHit(condition("dazed"), "not hit by 8"),
  when(damage("1d10*level", "holy"), "hit by 4", "not hit by 8", "not natural 20"),
  when(condition("dazed", "save"), "hit by 8", "not target mook"),
  when(damage("targetMaxHp/2", "holy"), "hit by 8", "not hit by 12", "not natural 20", "not target mook"),
  when(damage("4d10*level", "holy"), "hit by 8", "not hit by 12", "not natural 20", "target mook"),
  when({ kind: "destroy" }, DESTROYS, "not target mook"),
  when(damage("4d20*level", "holy"), DESTROYS, "target mook"),
];

function circle(defence: "ac" | "pd" | "md"): Record<string, Rule> {
  const name = `Circle (${defence.toUpperCase()})`;
  const start = { action: "quick", do: [onSelf(stance(name))] } satisfies Partial<Trigger>;
  return {
    [defence === "ac" ? "use" : defence]: action(
      defence === "ac"
        ? { usage: "daily", ...start }
        : { name: `Circle of Protection, for ${defence.toUpperCase()}`, pool: "Circle of Protection", ...start },
    ),
    [`${defence}Guard`]: during(name, shared("party", bonus(defence, 1))),
    [`${defence}Hamper`]: during(
      name,
      shared(
        "party",
        whenever("after-attacked", ["miss", `vs ${defence}`], { do: [condition("hampered", "end-target")] }),
      ),
    ),
  };
}

export const CLERIC_SPELLS: EntryData[] = [
  {
    name: "Bless",
    kind: "spell",
    values: { power: [2, 2, 2, 3], broad: [1, 1, 1, 2], each: [0, 1, 2, 2, 3] },
    rules: twoWays("Bless", (way) => [modifier(["attacks"], way, "battle"), temp(`(${way}*$each)d10`)]),
  },
  {
    name: "Cure Wounds",
    kind: "spell",
    ...used({ usage: "daily", action: "quick", aim: FRIEND, do: [recover({ free: true })] }),
    levels: {
      3: { rules: { use: { do: [recover({ free: true }), save({ each: true })] } } },
      5: { rules: { use: { usage: "recharge" } } },
      7: { rules: { use: { do: [recover({ free: true }), recover({ free: true }), save({ each: true })] } } },
      9: { rules: { use: { recharge: 11 } } },
    },
  },
  {
    name: "Hammer of Faith",
    kind: "spell",
    ...used(
      { usage: "daily", do: [onSelf(stance("Hammer of Faith"))] },
      { die: during("Hammer of Faith", bonus("weaponDie", 12, "melee", ["basic", "using Combat Boon"])) },
    ),
    levels: {
      3: { rules: { use: { action: "quick" } } },
      5: { rules: { half: during("Hammer of Faith", has("halfOnMiss", "melee", ["basic", "using Combat Boon"])) } },
      7: {
        rules: {
          again: during(
            "Hammer of Faith",
            offered("roll", ["melee", ["basic", "using Combat Boon"], "miss"], {
              name: "Hammer of Faith, again",
              usage: "battle",
              reroll: REROLL,
            }),
          ),
        },
      },
      9: {
        rules: {
          floor: during("Hammer of Faith", bonus("lowestFace", "escalation", "melee", ["basic", "using Combat Boon"])),
        },
      },
    },
  },
  {
    name: "Javelin of Faith",
    kind: "spell",
    values: { dice: ["1d6", "3d6", "6d6", "6d10", "8d10"] },
    ...attacks(prayer({ vs: "pd", damage: "$dice+wis*tier", miss: "level" })),
    feats: feats(
      ruling("Against the unhurt it adds 1d6: 2d6 from level 5, and 4d6 from level 8.", {
        fresh: bonus("damage", "(max(tier,2*tier-2))d6", "this attack", "target unhurt"),
      }),
      feat("It reaches far away, at −2."),
      ruling("A natural 18+ throws it again at someone else.", {
        again: whenever("struck", ["this attack", "natural 18+", "not granted"], {
          aim: ANOTHER_ENEMY,
          do: [strike("same")],
        }),
      }),
    ),
  },
  {
    name: "Shield of Faith",
    kind: "spell",
    text: "From a level 5 slot, it is 1 more while they are staggered.",
    values: { power: [2, 2, 2, 2, 4], broad: [1, 1, 1, 1, 2], staggered: [0, 0, 1] },
    rules: ward(["ac"]),
    levels: { 3: { rules: ward(["ac", "pd"]) }, 7: { rules: ward(["ac", "pd", "md"]) } },
  },
  {
    name: "Spirits of the Righteous",
    kind: "spell",
    values: { dice: ["4d6", "7d6", "7d10", "10d12", "2d8*10"] },
    ...attacks(
      prayer({
        damage: "$dice+wis*tier",
        then: [
          onHit(to("weakest ally", modifier(["ac"], 4, "end-source"))),
          onMiss(to("weakest ally", modifier(["ac"], 2, "end-source"))),
        ],
      }),
      { usage: "battle" },
    ),
    feats: feats(
      null,
      ruling("On a hit, you have the bonus too.", {
        own: whenever("struck", ["this attack", "hit"], { do: [onSelf(modifier(["ac"], 4, "end-source"))] }),
      }),
    ),
  },
  {
    name: "Turn Undead",
    kind: "spell",
    values: { hp: [55, 90, 150, 240, 400], more: 0 },
    summary:
      "A hit dazes. By 4, it also deals 1d10 × your level. By 8, it takes half the target’s hit points and the daze needs a save. By 12, or on a natural 20, it destroys. Mooks take 4d10 or 4d20 × your level.",
    ...attacks(
      prayer({
        range: "close",
        with: "wis+cha",
        targets: "1d4",
        only: ["target is undead", "target hp $hp+$more"],
        then: TURNED,
      }),
      { usage: "daily" },
    ),
    feats: feats(
      ruling("You can give it up for another use of Heal.", {
        trade: action({
          name: "Turn Undead into Heal",
          action: "free",
          pool: "Turn Undead",
          do: [regain("Heal", { extra: 1 })],
        }),
      }),
      ruling("It can turn demons instead.", {
        use: { attack: { only: [["target is undead", "target is demon"], "target hp $hp+$more"] } },
      }),
      setting("Its limit is 100 hp higher.", { more: 100 }),
    ),
  },

  {
    name: "Cause Fear",
    kind: "spell",
    level: 3,
    values: { hp: [75, 120, 190, 300] },
    left: "On a hit, it spends its next turn getting away from you. On a miss, it hates you.",
    ...attacks(prayer({ only: ["target hp $hp"], then: [onHit(condition("weakened", "end-target"))] }), {
      usage: "daily",
    }),
  },
  {
    name: "Combat Boon",
    kind: "spell",
    level: 3,
    values: { edge: [0, 1, 1, 2], count: [1, 1, 2] },
    ...attacks(
      { range: "melee", with: "aim", damage: "weapon+might*tier", miss: "level" },
      {},
      {
        boon: whenever("struck", ["this attack", "hit"], {
          aim: { at: "friend", count: "$count" },
          do: [when(save({ bonus: "$edge" }), "target saving")],
        }),
      },
    ),
    feats: feats(
      ruling("After a crit, the save cannot fail.", {
        boon: {
          do: [
            when(save({ bonus: "$edge" }), "target saving", "not crit"),
            when(save({ bonus: 20 }), "target saving", "crit"),
          ],
        },
      }),
      ruling("After a miss, one ally can still save.", {
        miss: whenever("struck", ["this attack", "miss"], {
          aim: ALLY,
          do: [when(save({ bonus: "$edge" }), "target saving")],
        }),
      }),
    ),
  },
  {
    name: "Divine Endurance",
    kind: "spell",
    level: 3,
    values: { power: [40, 60, 80, 100], broad: [20, 30, 40, 50] },
    rules: twoWays("Divine Endurance", (way) => [temp(way)]),
  },
  {
    name: "Judgment",
    kind: "spell",
    level: 3,
    values: { dice: ["5d10", "8d10", "2d6*10", "2d10*10"] },
    ...attacks(prayer({ damage: "$dice+wis*tier", miss: "level", pick: "all", only: ["target staggered"] }), {
      usage: "daily",
    }),
    feats: feats(null, ruling("A miss deals half damage.", { use: { bonuses: [HALF_ON_MISS] } }), rechargeOn(16)),
  },
  {
    name: "Mighty Healing",
    kind: "spell",
    level: 3,
    values: { power: [2, 2, 3], broad: [1, 1, 1.5] },
    text: "From a level 5 slot, it reaches far allies.",
    rules: twoWays("Mighty Healing", (way) => [recover({ times: way })], {}),
    levels: { 9: { rules: twoWays("Mighty Healing", (way) => [recover({ times: way, free: true })], {}) } },
    feats: feats(null, feat("It is cast at close quarters, and so provokes nobody.")),
  },
  {
    name: "Strength of the Gods",
    kind: "spell",
    level: 3,
    values: { power: ["2d8", "4d6", "4d10", "6d10"], broad: ["1d8", "2d6", "2d10", "3d10"] },
    rules: {
      ...twoWays("Strength of the Gods", (way) => [stance(way === "$power" ? "Godly strength" : "Shared strength")]),
      one: during("Godly strength", bonus("damage", "$power", "melee")),
      three: during("Shared strength", bonus("damage", "$broad", "melee")),
    },
  },

  {
    name: "Crisis of Faith",
    kind: "spell",
    level: 5,
    values: { hp: [100, 160, 250] },
    ...used(
      { usage: "daily", action: "quick", do: [onSelf(stance("Crisis of Faith"))] },
      {
        doubt: during("Crisis of Faith", shared("enemies", bonus("md", "-cha", "hp $hp"))),
        sting: during(
          "Crisis of Faith",
          shared("enemies", whenever("struck", ["miss", "hp $hp"], { do: [onSelf(damage("2*level", "holy"))] })),
        ),
      },
    ),
  },
  {
    name: "Sanctuary",
    kind: "spell",
    level: 5,
    values: { hp: [100, 160, 250] },
    left: "The referee keeps those enemies from attacking, until the escalation die reaches 6.",
    ...used(
      { usage: "daily", aim: FRIEND, do: [stance("Sanctuary", "battle", { label: "Sanctuary from $hp hp or fewer" })] },
      { broken: nextAttack("Sanctuary", []) },
    ),
  },
  {
    name: "Sphere of Radiance",
    kind: "spell",
    level: 5,
    values: { dice: ["7d8", "8d12", "2d8*10"] },
    ...attacks(prayer({ range: "close", damage: "$dice+cha*tier", targets: 2 }), {
      usage: "daily",
      bonuses: [HALF_ON_MISS],
      aim: FRIEND,
      do: [recover({ free: true })],
    }),
  },

  {
    name: "Circle of Protection",
    kind: "spell",
    level: 7,
    rules: { ...circle("ac"), ...circle("pd"), ...circle("md") },
    summary:
      "Choose AC, PD or MD. While you stand, your side has +1 to it, and a miss against it hampers the attacker through its next turn. From a level 9 slot, attacks on it cannot crit.",
    levels: {
      9: {
        rules: Object.fromEntries(
          (["ac", "pd", "md"] as const).map((defence) => [
            `${defence}Crit`,
            during(`Circle (${defence.toUpperCase()})`, shared("party", has("noCrit", `vs ${defence}`))),
          ]),
        ),
      },
    },
    feats: feats(null, null, rechargeOn(16)),
  },
  described(
    "Resurrection",
    7,
    "Once a level, bring back the dead from most of a body, or from none in a level 9 slot. It costs you a slot until your next level. It is slower and dearer each time in your life, and the fifth casting kills you.",
  ),
  described(
    "Overworld Travel",
    9,
    "Cast outdoors, it carries your group to a place that you name, above ground, in an hour to a day.",
  ),
  {
    name: "Prayer for Readiness",
    kind: "spell",
    level: 9,
    left: "It can be spent on a save or a check instead.",
    ...used(
      { usage: "daily", aim: { at: "ally", count: 5 }, do: [stance("Ready")] },
      { again: during("Ready", offered("roll", ["miss"], { name: "Prayer’s reroll", ends: true, reroll: REROLL })) },
    ),
    feats: feats(null, null, ruling("It takes only a quick action.", { use: { action: "quick" } })),
  },
];
