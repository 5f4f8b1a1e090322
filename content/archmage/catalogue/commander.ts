import type { EntryData, Formula, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  bonus,
  counter,
  DEFENCES,
  during,
  ESCALATE,
  feat,
  feats,
  forOneBattle,
  free,
  gain,
  HALVED,
  has,
  modifier,
  offered,
  onSelf,
  quick,
  recover,
  regain,
  REROLL,
  ruling,
  setting,
  shared,
  stance,
  to,
  used,
  whenever,
  worded,
} from "./blocks";

export const POINTS = "Command points";
export const points = (amount: Formula): Step => gain(POINTS, amount);
const gains = (tests: Test[], amount: Formula): Trigger => whenever("struck", tests, { do: [points(amount)] });
const WAR_BACKGROUND = ruling("One more background point, for something military. It can pass 5.", {
  learned: bonus("backgrounds", 1),
});

export const COMMANDER: EntryData[] = [
  {
    name: "Fight from the Front",
    kind: "feature",
    values: { die: "1d3" },
    text: "Your command points stand at 1 as a battle opens, and none carry over to the next.",
    rules: {
      points: counter(POINTS, "Command", "battle", 1),
      hit: {
        ...gains(["melee", "hit", "own turn", "not using Swordwork"], "$die"),
        when: "after a melee hit on your turn",
      },
    },
    feats: feats(
      setting("A hit brings 1d4 points.", { die: "1d4" }),
      ruling("A natural even miss on your turn brings 1.", {
        miss: gains(["melee", "miss", "natural even", "own turn"], 1),
      }),
      ruling("Twice a day, a hit brings twice your Str modifier more.", {
        surge: offered("struck", ["melee", "hit"], {
          name: "Lead the charge",
          usage: "daily",
          uses: 2,
          do: [points("2*str")],
        }),
      }),
    ),
  },
  {
    name: "Weigh the Odds",
    kind: "feature",
    values: { die: "1d4" },
    ...used({ if: ["in battle"], do: [points("$die")] }),
    feats: feats(
      ruling("Once a day, add your Cha modifier.", {
        careful: action({ name: "Weigh them well", usage: "daily", do: [points("$die+cha")] }),
      }),
      ruling("Once a battle, with the escalation die at 3+, gain 1d4 as a quick action.", {
        swift: quick({ name: "Weigh them quickly", usage: "battle", if: ["escalation 3+"], do: [points("1d4")] }),
      }),
      setting("It brings 1d6.", { die: "1d6" }),
    ),
  },
  {
    name: "Armor Skills",
    kind: "talent",
    rules: { heavy: worded(bonus("attack", 2, "heavy armor"), "heavy armor costs you nothing in attack") },
    feats: feats(
      ruling("A melee miss on you with a natural 1 or 2 brings a command point.", {
        turned: whenever("after-attacked", ["melee", "miss", "natural 1-2"], { do: [points(1)] }),
      }),
      ruling("Once a day, halve a hit against your AC.", {
        half: offered("attacked", ["hit", "vs ac"], { usage: "daily", bonuses: [HALVED] }),
      }),
      feat("For one battle a day, add the escalation die to AC.", {
        rules: forOneBattle("Unbroken line", bonus("ac", "escalation")),
        left: "The bonus stops at your points with warlike or ruling icons.",
      }),
    ),
  },
  {
    name: "Battle Captain",
    kind: "talent",
    text: "Use it after a command, if 2 points are left.",
    ...used({
      usage: "battle",
      action: "free",
      do: [worded(regain("interrupt"), "you can interrupt again this round, on another ally’s turn")],
    }),
    feats: feats(
      feat("1 point left is enough."),
      ruling("Twice a battle.", { use: { uses: 2 } }),
      ruling("With the escalation die at 4+, each round brings a command point.", {
        steady: whenever("turn-start", ["escalation 4+"], { do: [points(1)] }),
      }),
    ),
  },
  {
    name: "Combat Maneuver",
    kind: "talent",
    borrows: { classes: ["fighter"], kind: "power", count: 1 },
    feats: feats(
      feat("You have its adventurer feat. Add that under Change choices, beyond the usual number."),
      feat("Choose a second maneuver.", { borrows: { classes: ["fighter"], kind: "power", count: 2 } }),
      feat("You have the adventurer and champion feats of both. Add them in the same way."),
    ),
  },
  {
    name: "Destined to Lead",
    kind: "talent",
    text: "Each 5 or 6 on your icon dice earns 2 command points, to take at any time that session. Say how the icon helps.",
    left: "Keep count of those that you have earned.",
    ...used({ action: "free", do: [points(1)] }),
    feats: feats(
      feat("A 4 earns them too."),
      feat("Once a session, roll a low icon die again."),
      feat("Each 6 gives your party +1 to death saves until a full heal-up."),
    ),
  },
  {
    name: "Forceful Command",
    kind: "talent",
    text: "When your command brings an ally a d20 roll, pay before they make it. The limit is the escalation die, or 1 point while that is 0.",
    left: "The bonus is for that one roll. Clear it if they roll again in the same turn.",
    ...used(
      { action: "free", pool: POINTS, cost: 1, aim: ALLY, do: [stance("Urged on", "turn", { stacks: 6 })] },
      { urged: worded(during("Urged on", bonus(["attack", "saves"], "2*stacks")), "+2 to the roll for each point") },
    ),
    feats: feats(
      ruling("Battles open with a command point more.", {
        start: whenever("battle-start", [], { do: [points(1)] }),
      }),
      feat("Once a battle, a command reaches an ally who is far away."),
      ruling("Once a day, an ally whom you urge on can roll the attack again.", {
        again: during(
          "Urged on",
          offered("roll", ["miss"], { name: "Urged on, again", usage: "daily", reroll: REROLL }),
        ),
      }),
    ),
  },
  {
    name: "Into the Fray",
    kind: "talent",
    text: "Use one of the two before initiative is rolled.",
    rules: {
      use: free({ name: "Into the Fray", usage: "battle", aim: { at: "ally", count: "1d4" }, do: [stance("Eager")] }),
      guard: free({
        name: "Into the Fray, guarded",
        pool: "Into the Fray",
        aim: { at: "ally", count: "1d4" },
        do: [stance("Braced")],
      }),
      eager: during("Eager", bonus("initiative", 4)),
      braced: during("Braced", bonus("ac", 2, "first round")),
    },
    feats: feats(
      ruling("You gain it too.", {
        use: { do: [stance("Eager"), onSelf(stance("Eager"))] },
        guard: { do: [stance("Braced"), onSelf(stance("Braced"))] },
      }),
      ruling("The +2 is to all defences.", { braced: { stat: DEFENCES } }),
      ruling("They gain both.", { guard: null, braced: { while: "Eager" } }),
    ),
  },
  {
    name: "Martial Training",
    kind: "talent",
    rules: { trained: has("martialWeapons"), shooting: has("martialMissiles") },
    feats: feats(
      ruling("A natural 19 or 20 in melee brings a command point.", { high: gains(["melee", "natural 19+"], 1) }),
      ruling("Twice a day, in different turns, roll a melee attack again.", {
        again: offered("roll", ["melee"], { worth: ["miss"], usage: "daily", uses: 2, reroll: REROLL }),
      }),
      feat(
        "Twice a day, in different turns, a melee hit adds 1d10 for each point, not negative, that you have with warlike or ruling icons.",
      ),
    ),
  },
  {
    name: "Moment of Glory",
    kind: "talent",
    values: { die: "1d4" },
    left: "By the book the die is rolled with initiative, so that you know it beforehand. The app rolls it when it is used.",
    rules: {
      glory: shared(
        "allies",
        offered("roll", [], { worth: ["miss"], usage: "battle", bonuses: [bonus("attack", "$die")] }),
      ),
    },
    feats: feats(
      feat("It can go to an ally’s save or risky move."),
      setting("It is a d6.", { die: "1d6" }),
      ruling("You have a d4 as well, for another turn.", {
        second: shared(
          "allies",
          offered("roll", ["not with Moment of Glory"], {
            name: "A second moment",
            worth: ["miss"],
            usage: "battle",
            bonuses: [bonus("attack", "1d4")],
          }),
        ),
      }),
    ),
  },
  {
    name: "Never Say Die",
    kind: "talent",
    rules: { rise: shared("party", offered("after-attacked", ["crit"], { usage: "battle", do: [ESCALATE] })) },
    feats: feats(
      ruling("One more use each day.", { rise: { spare: 1 } }),
      ruling("Whoever took the crit heals with a recovery.", { rise: { do: [ESCALATE, onSelf(recover())] } }),
      ruling("The party has +2 to all defences until the end of your next turn.", {
        rise: { do: [ESCALATE, onSelf(recover()), to("party", modifier(["defences"], 2, "end-source"))] },
      }),
    ),
  },
  {
    name: "Strategist",
    kind: "talent",
    swaps: { from: ["cha"], to: "int", in: ["commander"] },
    rules: { start: whenever("battle-start", [], { do: [points(1)] }) },
    feats: feats(
      WAR_BACKGROUND,
      feat("When a die says how many allies a command or a tactic reaches, add 1."),
      ruling("Once a day, add your Int modifier to your command points.", {
        use: free({ usage: "daily", do: [points("int")] }),
      }),
    ),
  },
  {
    name: "Sword of Victory",
    kind: "talent",
    values: { mooks: 3, foe: 1 },
    rules: {
      foe: gains(["melee", "fells 1", "not target mook"], "$foe"),
      mooks: gains(["melee", "target mook", "fells $mooks"], 1),
    },
    feats: feats(
      setting("Two mooks are enough.", { mooks: 2 }),
      setting("A foe that is no mook brings 2.", { foe: 2 }),
      feat("Once a day, as a quick action, gain as many points as you have with one icon of war or victory."),
    ),
  },
  {
    name: "Tactician",
    kind: "talent",
    swaps: { from: ["cha"], to: "wis", in: ["commander"] },
    left: "Once a day you can roll initiative again, and keep the new roll.",
    feats: feats(
      WAR_BACKGROUND,
      feat("After one battle a day, add your Wis modifier to your tactics’ recharge rolls."),
      feat("Once a day, use a tactic that you do not know, without its feats."),
    ),
  },
];
