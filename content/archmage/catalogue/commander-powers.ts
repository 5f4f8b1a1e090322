import type { EntryData, Formula, Rule, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  bonus,
  condition,
  damage,
  during,
  endStance,
  ESCALATE,
  escalationBy,
  feat,
  feats,
  free,
  heal,
  modifier,
  nextAttack,
  offered,
  onHit,
  onSelf,
  POP_FREE,
  quick,
  rechargeOn,
  recover,
  regain,
  REROLL,
  ROLL_ESCALATION,
  ruling,
  save,
  setting,
  shared,
  stance,
  strike,
  table,
  tag,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { POINTS, points } from "./commander";

type Terms = Omit<Trigger, "on">;

const costing = (cost: Formula): Terms => ({ action: "interrupt", pool: POINTS, cost, group: "Commands" });

/** It is given from its card, on an ally's turn. */
const command = (
  name: string,
  level: number,
  cost: Formula,
  steps: Step[],
  more: Partial<EntryData> = {},
): EntryData => ({
  ...{ name, kind: "power", level, ...more },
  ...used({ ...costing(cost), aim: ALLY, do: steps }, more.rules),
});

/** It is offered at its moment, which comes to an ally. */
const prompted = (on: Trigger["on"], tests: Test[], cost: Formula, terms: Terms): Rule =>
  shared("allies", offered(on, ["own turn", ...tests], { ...costing(cost), ...terms }));

const tactic = (name: string, level: number, terms: Terms, more: Partial<EntryData> = {}): EntryData => ({
  ...{ name, kind: "power", level, ...more },
  ...used({ action: "quick", usage: "recharge", group: "Tactics", ...terms }, more.rules),
});

const EXTRA_ACTION = tag("An extra standard action", "turn");
const RALLY: Step = { kind: "rally" };
const HEARTENED = [RALLY, heal("cha*tier")];
const STEADIED = [...HEARTENED, modifier(["defences"], 2, "end-target")];
const CURE: Step = { kind: "cure" };
const CHEAPER = setting("It costs 3.", { cost: 3 });
const AT_ONCE = "The ally then makes the attack from their own card.";
const twoRecoveries = [recover(), recover()];
const backing = (...only: NonNullable<(Step & { kind: "cure" })["only"]>): Step[] => [
  table(
    20,
    [10, "no help"],
    [15, "ignored this turn", onSelf(tag("Ignores a condition", "turn"))],
    [20, "it ends", onSelf({ kind: "cure", only })],
  ),
];

export const COMMANDER_POWERS: EntryData[] = [
  command("Get Out of There!", 1, 1, [worded(POP_FREE, "pops free of one enemy, with a quick action")], {
    feats: feats(
      ruling("For 2 points, they pop free of every enemy.", {
        all: action({
          name: "Get Right Out of There!",
          ...costing(2),
          aim: ALLY,
          do: [{ ...POP_FREE, fromAll: true }],
        }),
      }),
      feat("For a point more, it reaches a second ally."),
      feat("It ends being stuck."),
    ),
  }),
  command("Rally Now!", 1, 1, [RALLY], {
    text: "For a point more, it reaches an unconscious ally.",
    rules: {
      down: shared(
        "allies",
        worded(
          offered("death-save-failed", [], { name: "Rally Now, from the ground!", ...costing(2), do: [onSelf(RALLY)] }),
        ),
      ),
    },
    feats: feats(
      feat("They heal your Cha modifier × tier more.", {
        rules: { use: { do: HEARTENED }, down: { do: HEARTENED.map(onSelf) } },
        left: "Take it back if they fail the save to rally.",
      }),
      feat("If they must save to rally, each further point adds 2 to the roll, after it is seen."),
      ruling("They have +2 to all defences until the end of their next turn.", {
        use: { do: STEADIED },
        down: { do: STEADIED.map(onSelf) },
      }),
    ),
  }),
  command("Save Now!", 1, 1, [save()], {
    rules: {
      offer: worded(
        prompted("turn-start", ["saving"], 1, { do: [onSelf(save())] }),
        "It is offered as such an ally’s turn starts",
      ),
    },
    feats: feats(
      feat("Each 2 further points add a d20, and the best counts."),
      feat("If the save fails, you gain a point."),
      ruling("They also heal 3d10 + three times your Cha modifier.", {
        use: { do: [save(), heal("3d10+3*cha")] },
        offer: { do: [onSelf(save()), onSelf(heal("3d10+3*cha"))] },
      }),
    ),
  }),
  {
    name: "Try Again",
    kind: "power",
    summary: "On their own turn, an ally rolls an attack again, and the new roll stands.",
    rules: { again: prompted("roll", ["rolled"], 2, { worth: ["miss"], reroll: REROLL }) },
    feats: feats(
      ruling("With the escalation die at 3+, the new roll adds your Cha modifier.", {
        again: { bonuses: [bonus("attack", "cha", "escalation 3+")] },
      }),
      ruling("If the new roll crits, you gain a point.", { again: { do: [when(points(1), "crit")] } }),
      feat("For 3 points, before the roll: if the ally hits, they make a free basic attack too."),
    ),
  },
  {
    name: "You Set Them Up, I Finish",
    kind: "power",
    values: { cost: 4 },
    rules: {
      setUp: prompted("roll", ["hit"], "$cost", {
        bonuses: [bonus("damage", "cha*tier")],
        do: [stance("Set up", "end-source")],
      }),
      finish: bonus("attack", 2, "melee", "target has Set up"),
    },
    summary:
      "An ally’s hit on their turn deals {cha*tier} more. On your next turn you have +2 to melee attacks on that enemy.",
    feats: feats(
      feat("The ally’s other attacks on that enemy this turn add it too."),
      CHEAPER,
      ruling("Your hits with that bonus add three times your Cha modifier.", {
        harder: bonus("damage", "3*cha", "melee", "target has Set up"),
      }),
    ),
  },
  tactic(
    "Basic Tactical Strike",
    1,
    { recharge: 11, aim: ALLY, do: [strike("basic")] },
    {
      feats: feats(
        ruling("A hit adds your Cha modifier.", { harder: shared("allies", bonus("damage", "cha", "this attack")) }),
        ruling("The attack roll adds it too.", { surer: shared("allies", bonus("attack", "cha", "this attack")) }),
        rechargeOn(6),
      ),
    },
  ),
  tactic(
    "Enforce Clarity",
    1,
    { aim: ALLY, do: [CURE] },
    {
      text: "It cannot end a last gasp.",
      feats: feats(
        rechargeOn(11),
        ruling("It reaches two allies.", { use: { aim: { at: "ally", count: 2 } } }),
        rechargeOn(6),
      ),
    },
  ),
  tactic(
    "Just Stay Calm",
    1,
    { if: ["escalation 2+"], aim: { at: "ally", count: "1d3" }, do: [recover(), escalationBy(-1)] },
    {
      feats: feats(
        ruling("It reaches 1d3+1.", { use: { aim: { at: "ally", count: "1d3+1" } } }),
        ruling("You can be one of them.", { use: { aim: { at: "friend" } } }),
        ruling("For a command point, the escalation die stays where it is.", {
          steady: quick({
            name: "Just Stay Calm, and press on",
            pool: "Just Stay Calm",
            alsoSpends: POINTS,
            group: "Tactics",
            if: ["escalation 2+"],
            aim: { at: "friend", count: "1d3+1" },
            do: [recover()],
          }),
        }),
      ),
    },
  ),
  tactic(
    "Outmaneuver",
    1,
    {
      usage: "round",
      if: [`out of ${POINTS}`],
      attack: { range: "close", with: "cha", vs: "md", pick: "highest md", then: [onHit(points(1))] },
    },
    {
      feats: feats(
        feat("When engaged, you can take the highest MD among those who engage you."),
        ruling("A natural even hit brings 2.", {
          even: whenever("struck", ["this attack", "hit", "natural even"], { do: [points(1)] }),
        }),
        ruling("Once a battle, a hit deals 1d10 psychic for each point on the escalation die.", {
          cut: offered("struck", ["this attack", "hit"], {
            name: "Outwit",
            usage: "battle",
            do: [damage("(escalation)d10", "psychic")],
          }),
        }),
      ),
    },
  ),

  command("Charge!", 3, 1, [stance("Charging", "turn")], {
    text: "The ally moves and makes a basic attack with one standard action.",
    feats: feats(
      feat("For a point more, it can be any melee attack."),
      ruling("That melee attack adds your Cha modifier.", {
        surer: during("Charging", bonus("attack", "cha", "melee")),
      }),
      ruling("An enemy that you are engaged with is vulnerable to it.", {
        open: during("Charging", bonus("crit", 2, "target engaged")),
      }),
    ),
  }),
  {
    name: "Hit Harder",
    kind: "power",
    level: 3,
    summary: "When an ally hits on their own turn, they roll damage dice again, and the new rolls stand.",
    left: "By the book the ally sees the dice and picks which to roll again. The app rolls again those that show 3 or less.",
    rules: { harder: prompted("roll", ["hit"], 1, { bonuses: [bonus("rerollUpTo", 3)] }) },
    feats: feats(
      ruling("The hit adds your Cha modifier × tier.", {
        harder: { bonuses: [bonus("rerollUpTo", 3), bonus("damage", "cha*tier")] },
      }),
      feat("For a point more, it adds another of its damage dice."),
      feat("On an ally’s opportunity attack, it is a free action."),
    ),
  },
  {
    name: "You Are a Precious Snowflake!",
    kind: "power",
    level: 3,
    text: "For an ally who is not human, as they use their racial power.",
    ...used({ ...costing(1), aim: ALLY, check: { needs: 11 }, do: [regain("racial", { to: "chosen" })] }),
  },
  tactic(
    "Finish This!",
    3,
    {
      if: ["escalation $from+", "foes $foes"],
      alsoSpends: POINTS,
      do: [onSelf(stance("Finish this", "battle", { stacks: 5 }))],
    },
    {
      values: { from: 4, foes: 1, most: 3 },
      summary:
        "With the escalation die at $from+ and at most $foes foe left, spend 1 to $most command points. Your allies crit on 1 lower for each, until foes have scored two crits.",
      rules: {
        more: free({
          name: "Finish This, a point more",
          group: "Tactics",
          if: ["has Finish this"],
          pool: POINTS,
          cost: 1,
          do: [onSelf(stance("Finish this", "battle", { stacks: 5 }))],
        }),
        crit: during("Finish this", shared("allies", bonus("crit", "stacks"))),
        count: during(
          "Finish this",
          shared(
            "party",
            whenever("after-attacked", ["crit"], {
              do: [
                when(to("owner", endStance("Finish this")), "owner has One crit taken"),
                to("owner", stance("One crit taken")),
              ],
            }),
          ),
        ),
      },
      feats: feats(
        setting("The escalation die need be only 3+.", { from: 3 }),
        setting("Two foes can be left.", { foes: 2 }),
        setting("You can spend up to 5.", { most: 5 }),
      ),
    },
  ),
  tactic(
    "Scramble",
    3,
    { aim: { at: "ally", count: "1d3" }, do: [stance("Scrambling", "turn"), onSelf(stance("Scrambling", "turn"))] },
    {
      summary: "You and 1d3 allies each take a free move action now, in the order that you choose.",
      feats: feats(
        ruling("They have +5 to disengage with it.", { slip: during("Scrambling", bonus("disengage", 5)) }),
        rechargeOn(11),
        feat("Each can then make a free basic attack."),
      ),
    },
  ),
  tactic(
    "Swordwork",
    3,
    { action: "free", if: ["escalation $from+"], do: [onSelf(stance("Swordwork"))] },
    {
      values: { from: 4 },
      summary:
        "With the escalation die at $from+: for the rest of the battle, make a basic melee attack once a turn as a quick action. It brings no command points.",
      rules: {
        cut: quick({
          name: "Swordwork attack",
          usage: "turn",
          group: "Tactics",
          if: ["has Swordwork"],
          attack: { range: "melee", with: "aim", damage: "weapon+might*tier", miss: "level" },
        }),
      },
      feats: feats(
        setting("The escalation die need be only 3+.", { from: 3 }),
        feat("Its hits bring command points.", {
          changes: { "Fight from the Front": { rules: { hit: { if: ["melee", "hit", "own turn"] } } } },
        }),
        rechargeOn(11),
      ),
    },
  ),

  command("Hit ’Em from Here!", 5, 1, [tag("Can reach one far foe", "turn")], {
    feats: feats(
      null,
      feat("The ally can be far away too."),
      feat("A power with several targets can reach several far ones."),
    ),
  }),
  command("Strike Here!", 5, "$cost", [EXTRA_ACTION], {
    values: { cost: 4 },
    text: "For an ally who is engaged with an enemy that you are engaged with.",
    feats: feats(
      null,
      CHEAPER,
      ruling("If it is an attack, it crits lower by the escalation die.", {
        use: { do: [EXTRA_ACTION, stance("Strike here", "turn")] },
        crit: nextAttack("Strike here", [bonus("crit", "escalation")]),
      }),
    ),
  }),
  {
    name: "We’ve Got Your Back!",
    kind: "power",
    level: 5,
    left: "On 11–15, take the condition’s penalty off this turn’s rolls.",
    summary:
      "As a confused, dazed or weakened ally’s turn starts, roll a d20. On 11+ they ignore one such condition this turn, and on 16+ it ends.",
    rules: {
      back: prompted("turn-start", [["is confused", "is dazed", "is weakened"]], 1, {
        do: backing("confused", "dazed", "weakened"),
      }),
    },
    feats: feats(
      null,
      feat("After the first in a round, it is a free action until your next turn."),
      ruling("It works on hampered and stunned too.", {
        back: {
          if: ["own turn", ["is confused", "is dazed", "is weakened", "is hampered", "is stunned"]],
          do: backing("confused", "dazed", "weakened", "hampered", "stunned"),
        },
      }),
    ),
  },
  tactic(
    "Advanced Tactical Strike",
    5,
    { aim: ALLY, do: [tag("A free at-will attack", "turn")] },
    {
      text: AT_ONCE,
      feats: feats(
        null,
        feat(
          "After its first use in a battle, roll to recharge it as your next turn starts, adding the escalation die.",
        ),
        rechargeOn(11),
      ),
    },
  ),
  tactic(
    "Buck Up!",
    5,
    { aim: { at: "ally", count: "1d4" }, do: [temp("recoveryRoll+$more"), onSelf(temp("ownRecovery+$more"))] },
    {
      values: { more: 0 },
      summary: "You and 1d4 allies gain temporary hp, each as many as their own average recovery.",
      feats: feats(
        null,
        setting("Each gains twice your Cha modifier more.", { more: "2*cha" }),
        feat("One of them can heal with a recovery too."),
      ),
    },
  ),

  {
    name: "Chain of Commands",
    kind: "power",
    level: 7,
    ...used({
      ...costing(1),
      action: "free",
      do: [worded(regain("interrupt"), "after a command, you can interrupt again this round")],
    }),
  },
  command("You Know What to Do!", 7, "$cost", [EXTRA_ACTION], {
    values: { cost: 4 },
    feats: feats(
      null,
      CHEAPER,
      ruling("They gain 3d10 + three times your Cha modifier in temporary hp.", {
        use: { do: [EXTRA_ACTION, temp("3d10+3*cha")] },
      }),
    ),
  }),
  tactic(
    "Climactic Battle",
    7,
    { do: [table(20, [10, "it stays"], [20, "it rises", ESCALATE])] },
    {
      summary: "The escalation die becomes a d8 for this battle. On a d20 of 11+, it rises by 1 now.",
      left: "The app’s escalation die stops at 6. Add the rest to attacks yourselves.",
      feats: feats(
        null,
        ruling("On 16+ it rises by 2.", {
          use: { do: [table(20, [10, "it stays"], [15, "it rises", ESCALATE], [20, "it leaps", escalationBy(2)])] },
        }),
        feat("When it reaches 8, gain 1d6 command points and roll to recharge every tactic."),
      ),
    },
  ),
  tactic(
    "On Your Feet, Maggots!",
    7,
    { aim: { at: "ally", count: 2 }, do: [...twoRecoveries, condition("dazed", "end-target")] },
    {
      summary:
        "Up to two staggered or fallen allies each heal with two recoveries, and are dazed until the end of their next turn.",
      feats: feats(
        null,
        ruling("With the escalation die at 3+, they are not dazed.", {
          use: { do: [...twoRecoveries, when(condition("dazed", "end-target"), "not escalation 3+")] },
        }),
        ruling("It reaches 1d4+1.", { use: { aim: { at: "ally", count: "1d4+1" } } }),
      ),
    },
  ),
  tactic(
    "Saving Will",
    7,
    { aim: ALLY, do: [modifier(["saves"], 5, "end-source")] },
    {
      feats: feats(
        null,
        ruling("It is a free action.", { use: { action: "free" } }),
        feat("The ally can be far away."),
      ),
    },
  ),

  command("Natural Command", 9, 2, [tag("One odd roll counts as even, or an even as odd", "turn")], {
    feats: feats(null, null, feat("With the escalation die at 3+, it costs 1.")),
  }),
  {
    name: "You’ll Die When I Tell You to Die!",
    kind: "power",
    level: 9,
    summary:
      "As an interrupt before an ally’s death save, spend all your command points, one press for each. Each adds 2 to the save.",
    ...used(
      { ...costing(1), action: "free", aim: ALLY, do: [stance("Ordered to live", "end-target", { stacks: 20 })] },
      { live: during("Ordered to live", bonus("deathSaves", "2*stacks")) },
    ),
    feats: feats(null, null, feat("If they make it, they take their turn as usual.")),
  },
  tactic(
    "Force a Conclusion",
    9,
    { action: "free", if: ["escalation 2+"], do: [ROLL_ESCALATION] },
    {
      feats: feats(
        null,
        null,
        ruling("You gain that many command points.", { use: { do: [ROLL_ESCALATION, points("escalation")] } }),
      ),
    },
  ),
  tactic(
    "Now, Not Later!",
    9,
    { action: "free", aim: ALLY, do: [regain("recharge", { to: "chosen" })] },
    {
      text: "For an ally who has just used a recharge power.",
      feats: feats(null, null, feat("The roll adds your Cha modifier.")),
    },
  ),
  tactic(
    "Supreme Tactical Strike",
    9,
    { aim: ALLY, do: [tag("A free standard attack", "turn")] },
    {
      text: AT_ONCE,
      feats: feats(
        null,
        null,
        ruling("If it hits, it crits.", {
          use: { do: [stance("Supreme strike", "turn")] },
          crit: during(
            "Supreme strike",
            whenever("roll", ["hit"], { ends: true, bonuses: [worded(bonus("crit", 19), "it is a crit")] }),
          ),
        }),
      ),
    },
  ),
];
