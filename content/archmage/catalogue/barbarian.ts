import type { EntryData, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  attacks,
  bonus,
  during,
  ENEMY,
  feat,
  feats,
  HALF_ON_MISS,
  modifier,
  offered,
  onHit,
  onSelf,
  recover,
  resist,
  ruling,
  setting,
  stance,
  strike,
  temp,
  used,
  when,
  whenever,
} from "./blocks";

const SLAYING: Test[] = ["own turn", "target staggered", "target newly engaged"];
const FRENZY = onSelf(stance("Frenzy", "battle", { stacks: 4 }));
const OPEN_GUARD = onSelf(modifier(["ac", "pd"], "$penalty", "start-source"));

export const BARBARIAN: EntryData[] = [
  {
    name: "Barbarian Rage",
    also: ["Rage"],
    kind: "feature",
    ...used(
      { usage: "recharge", recharge: "16-con", action: "quick", do: [onSelf(stance("Raging"))] },
      {
        twoDice: during("Raging", bonus("d20s", 2, ["melee", "thrown"])),
        bothHigh: during("Raging", bonus("critOnTwo", 11, ["melee", "thrown"])),
      },
    ),
    feats: feats(
      ruling("Rage costs no use while the escalation die is 4+.", { use: { free: ["escalation 4+"] } }),
      ruling("It is free from 3+.", { use: { free: ["escalation 3+"] } }),
      ruling("It is free from 2+.", { use: { free: ["escalation 2+"] } }),
    ),
  },
  {
    name: "Barbaric Cleave",
    kind: "talent",
    rules: {
      cleave: offered("struck", ["melee", "target down"], { usage: "battle", aim: ENEMY, do: [strike("melee")] }),
    },
    feats: feats(
      ruling("+2 to that attack, and on a hit you can heal with a recovery.", {
        aim: bonus("attack", 2, "this attack"),
        mend: offered("struck", ["this attack", "hit"], {
          name: "Barbaric Cleave’s recovery",
          do: [onSelf(recover())],
        }),
      }),
      feat("With nobody engaged, you can first move to a nearby foe for free."),
      ruling("While raging, you can cleave once in every round.", {
        cleave: { free: ["has Raging", "first this round"] },
      }),
    ),
  },
  {
    name: "Building Frenzy",
    kind: "talent",
    values: { die: 4 },
    rules: {
      start: offered("struck", ["miss", "not has Frenzy"], { usage: "daily", do: [FRENZY] }),
      grows: during("Frenzy", whenever("struck", ["miss"], { do: [FRENZY] })),
      harm: during("Frenzy", bonus("damage", "(stacks)d$die", "melee", "hit")),
    },
    feats: feats(
      setting("The dice are d6s.", { die: 6 }),
      setting("The dice are d10s.", { die: 10 }),
      ruling("Two battles a day.", { start: { uses: 2 } }),
    ),
  },
  {
    name: "Slayer",
    kind: "talent",
    rules: { slay: whenever("roll", SLAYING, { bonuses: [bonus("damage", "(level)d6", "hit")] }) },
    feats: feats(
      ruling("+2 to such attacks.", { aim: bonus("attack", 2, ...SLAYING) }),
      ruling("Once a battle, such a miss deals the extra dice in place of its miss damage.", {
        graze: offered("roll", [...SLAYING, "miss"], {
          name: "Slayer, on a miss",
          usage: "battle",
          bonuses: [bonus("missDamage", "(level)d6-level")],
        }),
      }),
      ruling("Felling anyone but a mook so gives you 20 temporary hp.", {
        slay: { do: [when(onSelf(temp(20)), "target down", "not target mook")] },
      }),
    ),
  },
  {
    name: "Strongheart",
    kind: "talent",
    rules: { die: bonus("recoveryDie", 12) },
    feats: feats(
      ruling("One more recovery.", { first: bonus("recoveries", 1) }),
      feat("+1 PD, and a save whenever you heal with a recovery.", {
        rules: { pd: bonus("pd", 1) },
        left: "Roll the save yourself.",
      }),
      ruling("Another recovery.", { second: bonus("recoveries", 1) }),
    ),
  },
  {
    name: "Unstoppable",
    kind: "talent",
    rules: { surge: offered("declare", ["melee"], { usage: "battle", do: [onHit(onSelf(recover()))] }) },
    feats: feats(
      ruling("The recovery is free.", { surge: { do: [onHit(onSelf(recover({ free: true })))] } }),
      ruling("It heals twice your Con modifier more.", {
        surge: { do: [onHit(onSelf(recover({ free: true, extra: "2*con" })))] },
      }),
      ruling("Twice a battle.", { surge: { uses: 2 } }),
    ),
  },
  {
    name: "Whirlwind",
    kind: "talent",
    text: "It must be your turn’s first action.",
    values: { penalty: -4 },
    ...attacks(
      { range: "melee", with: "aim", damage: "weapon+might*tier", pick: "engaged", separate: true },
      { if: ["outnumbered"], do: [OPEN_GUARD] },
    ),
    feats: feats(
      ruling("Its misses deal your usual miss damage.", { use: { attack: { miss: "level" } } }),
      feat("The penalty is only −2, and you cannot fail to disengage that turn.", {
        values: { penalty: -2 },
        rules: {
          use: { do: [OPEN_GUARD, onSelf(stance("Whirling", "turn"))] },
          away: during("Whirling", bonus("disengage", 20)),
        },
      }),
      feat("It can come at any point in your turn."),
    ),
  },
  {
    name: "Natural Will",
    kind: "talent",
    level: 5,
    values: { md: 2 },
    ...used({ usage: "daily", action: "quick", do: [onSelf(modifier(["md"], "$md", "battle"))] }),
    feats: feats(
      ruling("Two battles a day.", { use: { uses: 2 } }),
      setting("The bonus is +4.", { md: 4 }),
      ruling("You can call on it as you are attacked.", {
        answer: offered("attacked", ["hit", "vs md"], {
          pool: "Natural Will",
          bonuses: [bonus("md", "$md")],
          do: [onSelf(modifier(["md"], "$md", "battle"))],
        }),
      }),
    ),
  },
  {
    name: "Violence",
    kind: "talent",
    level: 5,
    values: { die: "1d4" },
    rules: {
      push: offered("roll", ["melee", "miss", "not natural 1"], {
        usage: "battle",
        bonuses: [bonus("attack", "$die")],
      }),
    },
    feats: feats(
      null,
      ruling("If it still misses, it deals half damage.", {
        push: { bonuses: [bonus("attack", "$die"), HALF_ON_MISS] },
      }),
      setting("The die is a d6.", { die: "1d6" }),
    ),
  },
  {
    name: "Ancestral Warband",
    kind: "talent",
    level: 8,
    ...used(
      { usage: "daily", action: "quick", do: [onSelf(stance("Warband"))] },
      {
        spirit: during(
          "Warband",
          whenever("turn-end", ["escalation 1+"], {
            check: { die: 6, needs: "escalation", under: true },
            aim: ENEMY,
            do: [strike("melee")],
          }),
        ),
      },
    ),
    feats: feats(
      null,
      null,
      feat("The spirits always rage, and fight on for a round after you fall.", {
        left: "Roll their last attack yourself.",
        rules: { twoDice: bonus("d20s", 2, "this attack"), bothHigh: bonus("critOnTwo", 11, "this attack") },
      }),
    ),
  },
  {
    name: "Relentless",
    kind: "talent",
    level: 8,
    rules: { tough: resist("all", 12, ["has Raging", "has Relentless"]) },
    feats: feats(
      null,
      null,
      ruling("A crit of yours gives the same resistance until your next turn.", {
        crit: whenever("struck", ["crit"], { do: [onSelf(stance("Relentless", "start-source"))] }),
      }),
    ),
  },
];
