import type { EntryData, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  bonus,
  damage,
  during,
  endStance,
  feat,
  feats,
  FRIEND,
  HALF_ON_MISS,
  HALVED,
  has,
  offered,
  onSelf,
  recover,
  regain,
  ruling,
  save,
  setting,
  shared,
  stance,
  to,
  used,
  whenever,
  worded,
} from "./blocks";

const SMITE = [bonus("damage", "$dice"), HALF_ON_MISS];
const RELATIONSHIP = ruling("One more icon point.", { icon: bonus("iconPoints", 1) });
const challenge = (...first: Step[]): Step[] => [...first, stance("Challenged"), onSelf(stance("Challenging"))];

export const PALADIN: EntryData[] = [
  {
    name: "Smite Evil",
    kind: "feature",
    values: { dice: "1d12" },
    rules: { smite: offered("declare", ["melee"], { usage: "battle", spare: "cha", bonuses: SMITE }) },
    feats: feats(
      ruling("+4 to the attack.", { smite: { bonuses: [...SMITE, bonus("attack", 4)] } }),
      setting("It adds 2d12.", { dice: "2d12" }),
      setting("It adds 4d12.", { dice: "4d12" }),
    ),
  },
  {
    name: "Bastion",
    kind: "talent",
    rules: {
      ac: bonus("ac", 1),
      share: shared(
        "allies",
        offered("attacked", ["hit"], {
          usage: "battle",
          bonuses: [HALVED],
          do: [worded(to("owner", damage("blow/2")), "you take the other half")],
        }),
      ),
    },
    feats: feats(
      ruling("One more recovery.", { more: bonus("recoveries", 1) }),
      ruling("One more use each day.", { share: { spare: 1 } }),
      ruling("The ally takes nothing, and you still take only half.", {
        share: { bonuses: [bonus("damageTaken", 0)] },
      }),
    ),
  },
  {
    name: "Cleric Training",
    kind: "talent",
    borrows: { classes: ["cleric"], kind: "spell", count: 1 },
    feats: feats(
      feat("Cast it with Charisma.", { swaps: { from: ["wis"], to: "cha", in: ["cleric"] } }),
      feat("You can cast Heal twice a day.", {
        grants: ["Heal"],
        changes: { Heal: { rules: { use: { usage: "daily" } } } },
      }),
      feat("Choose a second spell.", { borrows: { classes: ["cleric"], kind: "spell", count: 2 } }),
    ),
  },
  {
    name: "Divine Domain",
    kind: "talent",
    borrows: { classes: ["cleric"], kind: "talent", count: 1 },
    left: "From level 5, a second domain can take the place of another talent.",
  },
  {
    name: "Fearless",
    kind: "talent",
    rules: {
      calm: has("fearless"),
      alone: bonus("attack", 1, "melee", "not target flanked"),
      terror: bonus("attack", 1, "melee", "not target flanked", "target fearsome"),
    },
    feats: feats(
      ruling("+1 to death saves.", { death: bonus("deathSaves", 1) }),
      ruling("+1 to your other saves.", { death: null, all: bonus("saves", 1) }),
      ruling("Your allies have +1 to death saves.", { allies: shared("allies", bonus("deathSaves", 1)) }),
    ),
  },
  {
    name: "Implacable",
    kind: "talent",
    rules: { early: has("savesEarly"), roll: whenever("turn-start", [], { do: [onSelf(save({ each: true }))] }) },
    feats: feats(
      ruling("+1 to saves.", { saves: bonus("saves", 1) }),
      ruling("Once in your turn, lose your level in hit points to try a save again.", {
        again: action({
          name: "Implacable, again",
          usage: "turn",
          action: "free",
          do: [onSelf(damage("level")), onSelf(save())],
        }),
      }),
      ruling("+1 to PD and MD.", { guard: bonus(["pd", "md"], 1) }),
    ),
  },
  {
    name: "Lay on Hands",
    kind: "talent",
    values: { extra: 0 },
    ...used({
      usage: "daily",
      uses: 2,
      action: "quick",
      aim: FRIEND,
      do: [recover({ ownerPays: true, extra: "$extra" })],
    }),
    feats: feats(
      setting("It heals twice your Cha modifier more.", { extra: "2*cha" }),
      ruling("The recovery is free.", { use: { do: [recover({ free: true, extra: "$extra" })] } }),
      ruling("Four times a day.", { use: { uses: 4 } }),
    ),
  },
  {
    name: "Paladin’s Challenge",
    kind: "talent",
    values: { penalty: -4 },
    summary:
      "When you hit in melee, you can challenge that enemy. Each of you is then at −4 to attack anyone else and to disengage from the other, until one falls or you hit someone else.",
    rules: {
      call: offered("struck", ["melee", "hit", "not target down", "not target has Challenged"], {
        do: challenge(to("enemies", endStance("Challenged"))),
      }),
      strays: whenever("roll", ["hit", "has Challenging", "not target has Challenged"], {
        do: [to("enemies", endStance("Challenged")), onSelf(endStance("Challenging"))],
      }),
      falls: during("Challenging", whenever("drops", [], { ends: true, do: [to("enemies", endStance("Challenged"))] })),
      won: during("Challenged", whenever("dies", [], { do: [to("owner", endStance("Challenging"))] })),
      own: during("Challenging", bonus("attack", -4, "not target has Challenged", "target chosen")),
      ownLeaving: during("Challenged", bonus("disengageFrom", -4, "target you")),
      theirs: during("Challenged", bonus("attack", "$penalty", "not target you", "target chosen")),
      theirLeaving: during("Challenged", bonus("disengage", "$penalty", "beside owner")),
    },
    left: "An attack on the rival lifts the penalty for the rest of that turn.",
    feats: feats(
      setting("The enemy’s penalty is the escalation die, if that is more than 4.", { penalty: "-max(4,escalation)" }),
      feat("You can hold two challenges at once.", {
        rules: { call: { do: challenge() } },
        left: "End the oldest yourself when you make a third.",
      }),
      ruling("Those you challenge are vulnerable to you.", {
        crit: bonus("crit", 2, "target has Challenged", "not target is vulnerable"),
      }),
    ),
  },
  {
    name: "Path of Universal Righteous Endeavor",
    kind: "talent",
    excludes: "Way of Evil Bastards",
    rules: { saves: shared("allies", bonus("saves", 1)) },
    feats: feats(
      feat("Once a day, roll your dice with a heroic or ambiguous icon again."),
      ruling("Whatever you strike or shoot with, its damage is holy.", {
        holy: { ...has("damageType", ["melee", "ranged"]), type: "holy" },
      }),
      RELATIONSHIP,
    ),
  },
  {
    name: "Way of Evil Bastards",
    kind: "talent",
    excludes: "Path of Universal Righteous Endeavor",
    rules: {
      keep: whenever("struck", ["with Smite Evil", "target down", "not target mook"], { do: [regain("Smite Evil")] }),
    },
    feats: feats(
      feat("Once a day, roll your dice with a villainous or ambiguous icon again."),
      ruling("Felling three mooks gives it back too.", {
        mooks: whenever("struck", ["with Smite Evil", "fells 3"], { do: [regain("Smite Evil")] }),
      }),
      RELATIONSHIP,
    ),
  },
];
