import type { EntryData, Feat, Rule, Step, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  attacks,
  bonus,
  call,
  damage,
  DEFENCES,
  during,
  endStance,
  ENEMY,
  feat,
  feats,
  has,
  heal,
  modifier,
  offered,
  onSelf,
  quick,
  recover,
  REROLL,
  ruling,
  setting,
  stance,
  strike,
  temp,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { adept } from "./druid";

const BEAST: Test = "has Beast form";
const ADEPT: Test = "knows Shifter Adept";
const EASIER = feat("An adept recharges it on 11+, until it first comes back that day.");

interface Aspect extends Partial<EntryData> {
  name: string;
  summary: string;
  /** What an adept gains as it begins. */
  begins?: Step[];
  rules: Record<string, Rule>;
}

/** It holds only in beast form, and only while this is the aspect. */
const inAspect = <Kind extends Rule>(rule: Kind): Kind =>
  rule.while ? rule : during("Aspect", { ...rule, if: [BEAST, ...(rule.if ?? [])] });
const allInAspect = (rules: Record<string, Rule>): Record<string, Rule> =>
  Object.fromEntries(Object.entries(rules).map(([key, rule]) => [key, inAspect(rule)]));
const aspectFeat = (text: string, rules: Record<string, Rule>): Feat => ruling(text, allInAspect(rules));
const taking = ({ name, begins = [] }: Pick<Aspect, "name" | "begins">, alongside?: true): Step[] => [
  onSelf(stance("Aspect", "battle", { label: name, alongside })),
  ...begins.map((step) => when(onSelf(step), ADEPT)),
];
const WRATH = onSelf(stance("Wrath"));
const endures = (free?: true): Rule =>
  whenever("staggered", [ADEPT], {
    check: { needs: "$needs", stat: "saves" },
    do: [onSelf(recover({ free })), WRATH],
    else: [onSelf(recover({ free }))],
  });
const CHITIN = [modifier(["ac"], "1d$die", "battle"), modifier(["pd"], "1d$die", "battle")];

const ASPECTS: Aspect[] = [
  {
    name: "Bear Aspect",
    summary:
      "Against mooks and foes of a lower level, +$aim to attack and +2 damage. From level 5, add its modifier×tier to that damage. An adept gains a recovery’s roll in temporary hp.",
    values: { aim: 2, harm: "2+might*tier*min(1,tier-1)" },
    begins: [temp("(level)d(recoveryDie)+con*tier")],
    rules: {
      aim: bonus("attack", "$aim", ["target mook", "target lesser"]),
      harm: bonus("damage", "$harm", ["target mook", "target lesser"]),
    },
    feats: feats(
      setting("The attack bonus is +4.", { aim: 4 }),
      aspectFeat("An adept has +2 AC.", { hide: bonus("ac", 2, ADEPT) }),
      EASIER,
    ),
  },
  {
    name: "Behemoth Aspect",
    summary:
      "+2 AC and PD. When an adept is first staggered they heal with a recovery, and on a save of $needs+ also roll two d20s in melee, until both show 10 or less.",
    values: { needs: 16 },
    left: "If the save fails, you can take the two d20s in place of the recovery.",
    rules: {
      hide: bonus(["ac", "pd"], 2),
      endures: endures(),
      wrath: during("Wrath", bonus("d20s", 2, "melee", BEAST)),
      calm: during("Wrath", whenever("struck", ["melee", "natural 1-10"], { ends: true })),
    },
    feats: feats(
      aspectFeat("That recovery is free.", { endures: endures(true) }),
      aspectFeat("An adept has +3.", { thicker: bonus(["ac", "pd"], 1, ADEPT) }),
      setting("The save is 11+.", { needs: 11 }),
    ),
  },
  {
    name: "Mantis Aspect",
    summary:
      "An enemy that fails to disengage from you takes an attack. A natural even miss that would deal your level deals half. An adept gains 1d3 AC and 1d3 PD.",
    begins: CHITIN,
    values: { die: 3 },
    rules: {
      snatch: offered("foe-held", [], { name: "The mantis strikes", do: [call("druid/beast-form-attack/use")] }),
      half: has("halfOnMiss", "natural even", "using Beast Form Attack", "granted", "feat for Beast Form Attack"),
    },
    feats: feats(
      aspectFeat("Enemies take your Str or Dex modifier off checks to disengage from you.", {
        grip: bonus("disengageFrom", "-might"),
      }),
      setting("An adept’s dice are d4s.", { die: 4 }),
      EASIER,
    ),
  },
  {
    name: "Leopard Aspect",
    summary:
      "A melee miss on you with a natural 1–4 gives you an extra standard action next turn. An adept has +2 AC, and +5 to disengage and to save while stuck, dazed or stunned.",
    rules: {
      swift: whenever("after-attacked", ["melee", "miss", "natural 1-4"], {
        do: [onSelf(stance("An extra standard action", "end-source"))],
      }),
      hide: bonus("ac", 2, ADEPT),
      slip: bonus("disengage", 5, ADEPT),
      shake: bonus("saves", 5, ADEPT, ["is stuck", "is dazed", "is stunned"]),
    },
  },
  {
    name: "Owlbear Aspect",
    summary: "You crit on 2 lower in melee. An adept has +1 to melee attacks, and +2 AC and PD.",
    rules: {
      crit: bonus("crit", 2, "melee"),
      aim: bonus("attack", 1, "melee", ADEPT),
      hide: bonus(["ac", "pd"], 2, ADEPT),
    },
    feats: feats(
      aspectFeat("A crit heals you your level + Wis × tier.", {
        feed: whenever("struck", ["crit"], { do: [onSelf(heal("level+wis*tier"))] }),
      }),
      aspectFeat("Your melee crits deal triple.", { triple: bonus("critTimes", 3, "melee") }),
      EASIER,
    ),
  },
  {
    name: "Tiger Aspect",
    summary: "A natural 2 is rolled again, and then crits on 4 lower. An adept’s beast form dice are a size larger.",
    values: { aim: 0 },
    rules: {
      again: offered("roll", ["natural 2"], {
        name: "The tiger’s second claw",
        offer: "usual",
        reroll: REROLL,
        bonuses: [bonus("crit", 4), bonus("attack", "$aim")],
      }),
      claws: bonus("weaponSteps", 1, "using Beast Form Attack", ADEPT),
    },
    feats: feats(
      setting("The new roll is at +2.", { aim: 2 }),
      aspectFeat("Once a turn, roll again a natural odd roll against a newly engaged foe.", {
        pounce: offered("roll", ["natural odd", "target newly engaged"], {
          name: "Pounce",
          usage: "turn",
          reroll: REROLL,
          bonuses: [bonus("attack", "$aim")],
        }),
      }),
      EASIER,
    ),
  },
  {
    name: "Wolverine Aspect",
    summary:
      "A melee hit on a foe with more hit points than you adds {$dice}. An adept has +2 to all defences, and one rally is a quick action.",
    values: { dice: "1d6" },
    rules: { spite: bonus("damage", "$dice", "melee", "hit", "target stronger"), hide: bonus(DEFENCES, 2, ADEPT) },
    feats: feats(
      setting("It adds 1d8 from level 2, 1d10 from 4, 2d6 from 6, 3d6 from 8 and 3d12 at 10.", {
        dice: "([1 1 1 1 1 2 2 3 3 3])d([6 8 8 10 10 6 6 6 6 12])",
      }),
      feat("It counts if the foe began the battle with more."),
      EASIER,
    ),
  },
];

const everyAspect = (change: (aspect: Aspect) => Partial<Rule>): EntryData["changes"] =>
  Object.fromEntries(ASPECTS.map((aspect) => [aspect.name, { rules: { use: change(aspect) } }]));

export const SHIFTER: EntryData[] = [
  {
    name: "Shifter",
    kind: "talent",
    text: "You take a predator’s shape to fight, and a small animal’s to scout.",
    grants: ["Beast Form", "Beast Form Attack", "Scout Form"],
    chooses: { noun: "aspects", known: [0, 0, 1, 1, 1, 1, 1, 2, 2, 2] },
  },
  adept(
    "Shifter",
    "You take beast form at will and can cast spells in it. Your aspects are more, stronger, and recharge on 16+.",
    { chooses: { noun: "aspects", known: [1, 2, 3, 3, 4, 4, 4, 5, 5, 5] } },
    {
      changes: {
        ...everyAspect(() => ({ usage: "recharge" })),
        "Beast Form": { rules: { use: { usage: "at-will" } } },
        "Scout Form": { rules: { use: { uses: "tier" } } },
      },
    },
  ),
  {
    name: "Beast Form",
    kind: "power",
    granted: true,
    summary:
      "For the battle you are a beast, with its own attack. An initiate uses no spells or item powers meanwhile. Changing back and forth takes a quick action, and no further use.",
    ...used(
      {
        action: "quick",
        usage: "daily",
        uses: "[1 1 1 1 1 2 2 2 2 2]",
        free: ["has Shifted"],
        if: ["not has Beast form"],
        do: [onSelf(stance("Beast form")), onSelf(endStance("Shifted"))],
      },
      {
        back: quick({
          name: "Your own form",
          if: [BEAST],
          do: [
            worded(onSelf(endStance("Beast form")), "you take your own shape again"),
            worded(onSelf(stance("Shifted", "battle", { label: "Can shift again" }))),
          ],
        }),
      },
    ),
  },
  {
    name: "Beast Form Attack",
    kind: "power",
    granted: true,
    ...attacks(
      { range: "melee", with: "aim", damage: "(level)d10+might*tier", unarmed: true },
      { if: [BEAST], bonuses: [worded(bonus("weaponDie", 6, "natural odd"), "a natural odd hit rolls d6s")] },
      {
        again: worded(
          whenever("struck", ["this attack", "miss", "not granted"], { aim: ENEMY, do: [strike("same")] }),
          "After a miss, attack once more",
        ),
      },
    ),
    feats: feats(
      feat("The second attack’s miss deals your level. An adept can hold two aspects at once.", {
        rules: { graze: bonus("missDamage", "level", "this attack", "granted") },
        changes: everyAspect((aspect) => ({ do: taking(aspect, true) })),
        left: "Clear the oldest aspect when you have too many.",
      }),
      feat("An initiate can use spells and items as a beast. An adept can hold three aspects."),
      ruling("An adept can be a werebeast, and end an aspect to take only 6d6 from an attack.", {
        shake: offered("attacked", ["hit", BEAST, "has Aspect", ADEPT], {
          name: "Shake It Off",
          usage: "recharge",
          bonuses: [bonus("damageTaken", 0)],
          do: [onSelf(endStance("Aspect")), onSelf(damage("6d6"))],
        }),
      }),
    ),
  },
  {
    name: "Scout Form",
    kind: "power",
    granted: true,
    peaceful: true,
    text: "You become a small animal at will, with no speech, spells or items. Only a natural 1 misses you, and damage turns you back. Spend a use to scout before a battle, with a skill check: a normal success gives +4 initiative, a hard one also a reroll for an ally, and a ridiculous one a reroll or an icon’s 6.",
    ...used({ usage: "daily", uses: "[1 1 1 1 1 1 1 2 2 2]" }),
    feats: feats(
      feat(
        "A normal success gives your allies +2 initiative. A second such feat makes your animal’s background roll a d6, at least 2.",
      ),
      feat("Its rerolls are at +2."),
      feat("A ridiculous success gives both."),
    ),
  },
  ...ASPECTS.map((aspect): EntryData => {
    const { begins, rules, ...rest } = aspect;
    return {
      ...{ kind: "power", needs: "Shifter", ...rest },
      ...used(
        { action: "quick", usage: "daily", group: "Aspects", if: [BEAST], do: taking({ name: rest.name, begins }) },
        allInAspect(rules),
      ),
    };
  }),
];
