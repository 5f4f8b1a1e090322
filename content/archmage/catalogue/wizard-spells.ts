import type { AttackRule, EntryData, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  attacks,
  bonus,
  charmPerson,
  condition,
  damage,
  described,
  during,
  feat,
  feats,
  FRIEND,
  HALF_ON_MISS,
  HALVED,
  has,
  nextAttack,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  rechargeOn,
  regain,
  REROLL,
  resist,
  ruling,
  setting,
  stance,
  tag,
  to,
  used,
  whenever,
} from "./blocks";

const arcane = (rest: Partial<AttackRule>): AttackRule => ({
  range: "ranged",
  with: "int",
  vs: "pd",
  damage: "$dice",
  ...rest,
});
const mental = (rest: Partial<AttackRule>): AttackRule =>
  arcane({ vs: "md", damage: "", only: ["target hp $hp"], ...rest });
const DAILY = { usage: "daily" } as const;
const DAILY_HALF = { ...DAILY, bonuses: [HALF_ON_MISS] };
const CYCLIC = { usage: "battle", kept: ["escalation even"] } satisfies Partial<Trigger>;
const BACK_IF_MISSED = onMiss(regain("this", { atRest: true }));
const after = (tests: Test[], ...steps: Step[]): Trigger =>
  whenever("struck", ["this attack", ...tests], { do: steps });
const FAR = feat("It reaches far away.");
const FIREBALL = arcane({ type: "fire", targets: "$targets" });
const METEOR = arcane({ type: "fire", targets: "1d4", then: [to("allies on target", damage("ownRoll/4"))] });

export const WIZARD_SPELLS: EntryData[] = [
  {
    name: "Acid Arrow",
    kind: "spell",
    values: { dice: ["4d10", "5d10", "8d10", "3d4*10", "5d4*10"], burn: [5, 10, 15, 25, 40] },
    ...attacks(arcane({ type: "acid", then: [ongoing("$burn", "acid"), BACK_IF_MISSED] }), DAILY),
  },
  {
    name: "Blur",
    kind: "spell",
    values: { chance: [20, 20, 25, 30], count: [1, 1, 1, "1d2", 2] },
    ...used(
      { ...DAILY, aim: { at: "friend", count: "$count" }, do: [stance("Blurred")] },
      { blur: during("Blurred", bonus("missChance", "$chance")) },
    ),
    levels: { 3: { rules: { use: { action: "quick" } } } },
  },
  charmPerson("int"),
  {
    name: "Color Spray",
    kind: "spell",
    values: { dice: ["2d8", "4d6", "6d8", "10d6", "10d12"], hp: [10, 20, 30, 40, 60], more: 0, targets: "1d4" },
    ...attacks(
      arcane({
        range: "close",
        vs: "md",
        type: "psychic",
        targets: "$targets",
        then: [onHit(condition("weakened"), "target hp $hp+$more")],
      }),
      CYCLIC,
    ),
    feats: feats(
      setting("It weakens at 5 hp more.", { more: 5 }),
      ruling("A miss deals your level.", { use: { attack: { miss: "level" } } }),
      setting("It catches 1d4+1 enemies.", { targets: "1d4+1" }),
    ),
  },
  {
    name: "Magic Missile",
    kind: "spell",
    values: { count: [2, 2, 4, 6, 10], die: [4, 8, 6] },
    ...attacks({ range: "ranged", damage: "($count)d$die", type: "force" }),
    feats: feats(
      ruling("You can split its dice between two targets.", {
        split: action({
          name: "Magic Missile, split",
          attack: { range: "ranged", damage: "($count/2)d$die", type: "force", targets: 2, separate: true },
        }),
      }),
      feat("Roll a d20 as you cast it, and a 20 doubles the damage."),
      setting("From a level 7 slot, its dice are d8s.", { die: [4, 8, 6, 8] }),
    ),
  },
  {
    name: "Ray of Frost",
    kind: "spell",
    values: { dice: ["3d6", "4d8", "6d8", "7d10", "10d12"] },
    ...attacks(arcane({ type: "cold", miss: "level" })),
    feats: feats(
      ruling("An even hit that leaves it staggered also dazes it.", {
        use: { attack: { then: [onHit(condition("dazed"), "natural even", "target staggered")] } },
      }),
      FAR,
      ruling(
        "It can be lightning or negative energy.",
        Object.fromEntries(
          ["lightning", "negative energy"].map((type) => [
            type,
            offered("declare", ["this attack"], { name: `Ray of ${type}`, bonuses: [{ stat: "damageType", type }] }),
          ]),
        ),
      ),
    ),
  },
  {
    name: "Shield",
    kind: "spell",
    values: { guard: [0, 2, 2, 4, 6] },
    rules: {
      use: offered("attacked", ["hit", "vs ac"], {
        usage: "recharge",
        recharge: 11,
        reroll: REROLL,
        bonuses: [bonus(["ac", "pd"], "$guard")],
      }),
    },
    levels: { 5: { rules: { use: { if: ["hit", ["vs ac", "vs pd"]] } } } },
    feats: feats(
      ruling("The lower of the two rolls stands.", { use: { reroll: { keep: "lower" } } }),
      rechargeOn(6),
      ruling("You take half damage from that attack, whatever happens.", {
        use: { bonuses: [bonus(["ac", "pd"], "$guard"), HALVED] },
      }),
    ),
  },
  {
    name: "Shocking Grasp",
    kind: "spell",
    values: { count: [1, 1, 2, 3, 4], die: [4, 6] },
    text: "The target must be engaged with you.",
    ...attacks(
      arcane({
        range: "close",
        damage: "($count)d$die",
        type: "lightning",
        then: [onHit(POP_FREE), onMiss(onSelf(damage("targetLevel")))],
      }),
    ),
    feats: feats(
      ruling("It is a quick action, once a round.", { use: { action: "quick", usage: "round" } }),
      ruling("Once a battle, a hit also dazes.", {
        daze: offered("struck", ["this attack", "hit", "not target down"], {
          name: "Dazing grasp",
          usage: "battle",
          do: [condition("dazed")],
        }),
      }),
      setting("Its dice are d8s.", { die: 8 }),
    ),
  },

  {
    name: "Confusion",
    kind: "spell",
    level: 3,
    values: { hp: [100, 160, 250, 500] },
    ...attacks(mental({ then: [onHit(condition("confused", "save"))] }), { ...DAILY, do: [BACK_IF_MISSED] }),
    levels: {
      7: {
        rules: {
          two: action({
            name: "Confusion, on two",
            pool: "Confusion",
            attack: mental({ targets: 2, only: ["target hp $hp/2"], then: [onHit(condition("confused", "save"))] }),
            do: [BACK_IF_MISSED],
          }),
        },
      },
    },
    feats: feats(
      feat("If it misses everyone, you can daze them (save ends) and not get it back."),
      feat("Each failed save against it deals 6d10 psychic damage."),
      ruling("The save is a hard one.", { hard: after(["hit"], condition("confused", "hard")) }),
    ),
  },
  {
    name: "Crescendo",
    kind: "spell",
    level: 3,
    values: { dice: ["4d6", "4d12", "7d10", "10d12"] },
    text: "It strikes only those engaged with you, at −2 for two of them, −3 for three, and so on.",
    ...attacks(arcane({ range: "close", type: "thunder", miss: "level", pick: "engaged", then: [onHit(POP_FREE)] }), {
      bonuses: [bonus("attack", "-targets", "several targets")],
    }),
  },
  {
    name: "Force Salvo",
    kind: "spell",
    level: 3,
    values: { dice: ["4d10", "7d10", "10d12", "3d6*10"], bolts: 1 },
    ...attacks(arcane({ type: "force", targets: "$bolts+max(int,0)" }), DAILY),
    feats: feats(
      feat("You can keep aiming bolts at one target until one hits."),
      ruling("A miss deals your level.", { use: { attack: { miss: "level" } } }),
      setting("One more bolt.", { bolts: 2 }),
    ),
  },
  {
    name: "Hold Monster",
    kind: "spell",
    level: 3,
    values: { hp: [60, 100, 160, 250], more: 0 },
    ...attacks(
      mental({ only: ["target hp $hp+$more"], then: [onHit(condition("stuck", "hard")), onMiss(condition("dazed"))] }),
      DAILY,
    ),
    feats: feats(
      ruling("If it misses everyone, it is back at the next quick rest.", { use: { do: [BACK_IF_MISSED] } }),
      feat("It can hold two whose hit points together are within the limit."),
      setting("Its limit is 50 hp higher.", { more: 50 }),
    ),
  },
  {
    name: "Lightning Bolt",
    kind: "spell",
    level: 3,
    values: { dice: ["7d8", "10d10", "2d8*10", "3d8*10"] },
    ...attacks(arcane({ range: "close", type: "lightning", targets: "1d3+1" }), DAILY_HALF),
    feats: feats(
      null,
      ruling("An even hit adds 10 ongoing lightning.", {
        use: { attack: { then: [onHit(ongoing(10, "lightning"), "natural even")] } },
      }),
      ruling("That is 20, with a hard save.", {
        use: { attack: { then: [onHit({ ...ongoing(20, "lightning"), save: "hard" }, "natural even")] } },
      }),
    ),
  },
  {
    name: "Rebuke",
    kind: "spell",
    level: 3,
    values: { hp: [100, 160, 266, 400] },
    ...attacks(mental({ then: [onHit(condition("hampered"))] }), CYCLIC),
    feats: feats(
      ruling("An even hit deals twice your level as psychic damage.", {
        harm: after(["hit", "natural even"], damage("2*level", "psychic")),
      }),
      ruling("A hit also dazes.", { daze: after(["hit"], condition("dazed")) }),
      ruling("So does an even miss.", { graze: after(["miss", "natural even"], condition("dazed")) }),
    ),
  },
  {
    name: "Sleep",
    kind: "spell",
    level: 3,
    values: { pool: ["3d20+45", "5d20+50", "7d20+100", "9d20+200"] },
    left: "A sleeper takes no turns, and wakes on taking 10 damage or more.",
    ...attacks(
      arcane({
        vs: "md",
        damage: "",
        pick: "weakest",
        targets: "$pool",
        then: [onHit(condition("helpless", "hard")), onMiss(condition("dazed"))],
      }),
      DAILY,
    ),
  },
  {
    name: "Teleport Shield",
    kind: "spell",
    level: 3,
    values: { dice: ["", "4d10", "6d10", "10d10"] },
    text: "Use its attack as an enemy moves to engage you, before that enemy attacks. A hit sends it somewhere safe and nearby.",
    ...used(
      { ...DAILY, do: [onSelf(stance("Teleport Shield"))] },
      {
        repel: action({
          name: "Teleport Shield’s attack",
          usage: "round",
          action: "free",
          if: ["has Teleport Shield"],
          attack: arcane({ range: "close", then: [onHit({ ...POP_FREE, fromAll: true })] }),
        }),
      },
    ),
    feats: feats(
      null,
      ruling("A miss does not use up the round’s attack.", {
        repel: { do: [onMiss(regain("Teleport Shield’s attack"))] },
      }),
      feat("It can send the enemy far away."),
    ),
  },

  {
    name: "Denial",
    kind: "spell",
    level: 5,
    values: { dice: ["9d10", "3d4*10", "3d6*10"], targets: "1d4" },
    ...attacks(
      arcane({ vs: "md", type: "psychic", targets: "$targets", then: [onHit(condition("hampered"))] }),
      DAILY_HALF,
    ),
    feats: feats(
      null,
      ruling("An even miss hampers too.", { graze: after(["miss", "natural even"], condition("hampered")) }),
      setting("It catches 1d4+1 enemies.", { targets: "1d4+1" }),
    ),
  },
  {
    name: "Dimension Door",
    kind: "spell",
    level: 5,
    text: "Teleport to somewhere nearby and in sight: far away from a level 7 slot, and with an ally from a level 9.",
    ...used({ ...DAILY, action: "move", do: [onSelf({ ...POP_FREE, fromAll: true })] }),
  },
  {
    name: "Fireball",
    kind: "spell",
    level: 5,
    values: { dice: ["10d10", "12d10", "20d10"], targets: "1d3", wild: "1d3" },
    ...attacks(FIREBALL, DAILY_HALF, {
      reckless: action({
        name: "Fireball, recklessly",
        pool: "Fireball",
        bonuses: [HALF_ON_MISS],
        attack: {
          ...FIREBALL,
          targets: "$targets+$wild",
          then: [onMiss(to("allies on target", damage("ownRoll/4", "fire")))],
        },
      }),
    }),
    feats: feats(
      null,
      setting("Cast recklessly, it catches 1d4 more.", { wild: "1d4" }),
      setting("It catches 1d3+1 to begin with.", { targets: "1d3+1" }),
    ),
  },
  {
    name: "Invisibility",
    kind: "spell",
    level: 5,
    text: "Outside a fight it lasts five minutes, or an hour with High Arcana.",
    values: { count: [1, "1d3"] },
    ...used(
      { ...DAILY, aim: { at: "friend", count: "$count" }, do: [stance("Invisible")] },
      { unseen: during("Invisible", bonus("missChance", 50)), seen: nextAttack("Invisible", []) },
    ),
    levels: { 9: { left: "One time in four, it outlasts the first attack." } },
  },

  {
    name: "Blink",
    kind: "spell",
    level: 7,
    left: "Half the time, or three times in four from a level 9 slot, a move can be a short teleport. Foes who see the invisible ignore the resistance.",
    ...used({ ...DAILY, aim: FRIEND, do: [stance("Blinking")] }, { ward: during("Blinking", resist("all", 16)) }),
  },
  {
    name: "Flight",
    kind: "spell",
    level: 7,
    text: "From a level 9 slot, it lasts an hour or lifts 1d4+1 creatures.",
    ...used({ ...DAILY, aim: FRIEND, do: [tag("Flying")] }),
  },
  {
    name: "Haste",
    kind: "spell",
    level: 7,
    values: { needs: [16, 11] },
    ...used(
      { ...DAILY, aim: FRIEND, do: [stance("Hasted"), tag("Extra standard action", "end-target")] },
      {
        again: during(
          "Hasted",
          whenever("turn-start", ["escalation even"], {
            check: { needs: "$needs", bonus: "escalation" },
            do: [onSelf(tag("Extra standard action", "turn"))],
          }),
        ),
      },
    ),
  },
  {
    name: "Invisibility Purge",
    kind: "spell",
    level: 7,
    ...used(DAILY),
    text: "The referee rolls your Int + level against the MD of each invisible enemy nearby, or from a level 9 slot far away. A hit shows it for the battle, and a miss tells you that something is there.",
  },
  {
    name: "Overcome Resistance",
    kind: "spell",
    level: 7,
    values: { count: ["1d3", "1d4"] },
    ...used(
      { usage: "recharge", aim: { at: "friend", count: "$count" }, do: [stance("Piercing")] },
      { pierce: during("Piercing", has("ignoresResistance")) },
    ),
  },
  {
    name: "Transfer Enchantment",
    kind: "spell",
    level: 7,
    values: { dice: ["2d6*10", "2d10*10"] },
    left: "You or an ally beside you must bear an enemy’s condition. On a hit, the referee moves it to the target.",
    ...attacks(arcane({ vs: "md", type: "psychic" }), DAILY_HALF),
    levels: { 9: { rules: { use: { do: [BACK_IF_MISSED] } } } },
  },

  {
    name: "Disintegrate",
    kind: "spell",
    level: 9,
    values: { dice: "4d8*10" },
    text: "If it dies of this, or before it saves, nothing is left.",
    ...attacks(arcane({ then: [onHit(condition("vulnerable", "hard"))] }), DAILY_HALF),
    feats: feats(null, null, FAR),
  },
  {
    name: "Meteor Swarm",
    summary:
      "You call 1d3+1 meteors, and one falls each round: +{int+level} vs PD, 1d4 foes, {$dice} fire, or half on a miss. Each ally engaged with a target takes a quarter.",
    kind: "spell",
    level: 9,
    values: { dice: "4d4*10" },
    left: "One falls as each turn of yours begins, even if you are down. It can be cold or lightning instead, and an ally takes its quarter only once.",
    ...used(
      {
        ...DAILY,
        do: [
          {
            kind: "table",
            die: 3,
            rows: [2, 3, 4].map((count) => ({
              upTo: count - 1,
              do: [onSelf(stance("Meteors", "battle", { label: `${count} meteors` }))],
            })),
          },
        ],
      },
      {
        meteor: action({
          name: "Meteor",
          action: "free",
          usage: "round",
          if: ["has Meteors"],
          attack: METEOR,
          bonuses: [HALF_ON_MISS],
        }),
      },
    ),
    feats: feats(null, null, setting("Each deals 5d4 × 10.", { dice: "5d4*10" })),
  },
  {
    ...described(
      "Teleport",
      9,
      "You and four allies beside you go to any place that you have visited. A 1 on a d20 sends you astray, and spells on you end.",
    ),
    feats: feats(
      null,
      null,
      feat("They need only be nearby. If they are beside you, it can be a place that one of them knows."),
    ),
  },
];
