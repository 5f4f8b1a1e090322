import type { EntryData, Feat, Rule, Step, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { Tier } from "../tables";
import {
  action,
  attacks,
  bonus,
  during,
  ENEMY,
  feat,
  feats,
  has,
  heal,
  note,
  offered,
  ongoing,
  onSelf,
  recover,
  REROLL,
  resist,
  ruling,
  setting,
  shared,
  stance,
  strike,
  temp,
  to,
  used,
  whenever,
  worded,
} from "./blocks";
import { FAMILIAR_ABILITIES } from "./familiars";

const forCompanion = <Kind extends Rule>(rule: Kind): Kind => shared("companion", rule);
const companionFeat = (name: string, tier: Tier, given: Feat): EntryData => ({
  name,
  kind: "feat",
  needs: "Animal Companion",
  feats: { [tier]: given },
});

const companionSpell = (name: string, level: number, steps: Step[], more: Partial<EntryData>): EntryData => ({
  ...{ name, kind: "spell", level, granted: true, ...more },
  ...used({ usage: "daily", action: "quick", aim: { at: "companion" }, do: steps }, more.rules),
});

function doubleAttack(name: string, range: "melee" | "ranged", tests: Test[]): EntryData {
  const first: Test[] = ["this attack", "not granted"];
  const second = { aim: ENEMY, do: [strike("same")] };
  return {
    name,
    kind: "talent",
    ...(range === "ranged" && { text: "Not with a weapon that must be reloaded." }),
    ...attacks(
      { range, with: "aim", damage: "weapon+might*tier", miss: "level" },
      { if: tests, bonuses: [worded(bonus("weaponSteps", -1), "it uses dice a size smaller than the weapon’s")] },
      { second: whenever("struck", [...first, "natural even"], second) },
    ),
    feats: feats(
      ruling("+2 to the second attack, on a different target.", {
        other: bonus("attack", 2, "this attack", "granted", "new target"),
      }),
      ruling("Once a battle, an odd roll gives the second attack.", {
        odd: offered("struck", [...first, "natural odd"], {
          name: `${name}, on an odd roll`,
          usage: "battle",
          ...second,
        }),
      }),
      feat("Once a turn, pop free of one enemy before one of its rolls. You can move between the two."),
    ),
  };
}

const FOES = [
  "aberration",
  "beast",
  "construct",
  "demon",
  "devil",
  "dragon",
  "elemental",
  "giant",
  "humanoid",
  "ooze",
  "plant",
  "spirit",
  "undead",
];

export const RANGER: EntryData[] = [
  {
    name: "Animal Companion",
    kind: "talent",
    choose: 1,
    values: { bearHp: "max(level-1,0)", venom: 2 },
    text: "It is a level below you, uses your recoveries, and has its own sheet on your phone.",
    left: "Unless you are an adept, it sits out every other battle. It also heals whenever you spend a recovery beside it. A boar’s bonus is for any move, and a wolf’s also for a foe you attacked this turn.",
    ...used({ action: "quick", do: [onSelf({ kind: "companion" })] }, { more: bonus("recoveries", 1) }),
    options: {
      Bear: { rules: { animal: forCompanion(whenever("struck", ["hit"], { do: [onSelf(temp("$bearHp"))] })) } },
      Boar: { values: { order: 1 }, rules: { animal: forCompanion(bonus("attack", 1, "target newly engaged")) } },
      Eagle: { values: { order: 1 }, rules: { animal: forCompanion(bonus("weaponSteps", -1)) } },
      Panther: { values: { order: 1 }, rules: { animal: forCompanion(bonus("crit", 2, "target slower")) } },
      Snake: {
        rules: {
          animal: forCompanion(
            whenever("struck", ["natural 18+", "not target down"], { do: [ongoing("$venom*level", "poison")] }),
          ),
        },
      },
      Wolf: { rules: { animal: forCompanion(bonus("attack", 1, "target engaged")) } },
    },
    feats: feats(
      null,
      setting("A bear gains twice as many temporary hp, and a snake’s poison is three times your level.", {
        bearHp: "2*(level-1)",
        venom: 3,
      }),
      setting("A snake’s poison is four times your level.", { venom: 4 }),
    ),
  },
  {
    name: "Animal Companion Adept",
    kind: "talent",
    needs: "Animal Companion",
    text: "A second talent, so that your companion fights every battle.",
    rules: { more: bonus("recoveries", 1) },
    grants: ["Pack Link", "Vitality", "Magic Fang", "Armor of Shell & Spirits", "Blood is Strong", "Spirit Guardian"],
    left: "Of the six companion spells that it brings, cast only one a day at level 1, two from level 2, three from 5 and four from 8.",
  },
  {
    name: "Archery",
    kind: "talent",
    rules: { again: offered("roll", ["ranged", "miss"], { usage: "battle", reroll: REROLL }) },
    feats: feats(
      ruling("The new roll is at +2, and crits on 1 lower.", {
        again: { bonuses: [bonus("attack", 2), bonus("crit", 1)] },
      }),
      ruling("One more use each day.", { again: { spare: 1 } }),
      ruling("Once a day, make a ranged hit into a crit.", {
        crit: offered("roll", ["ranged", "hit", "not crit"], {
          name: "Perfect shot",
          usage: "daily",
          bonuses: [bonus("crit", 19)],
        }),
      }),
    ),
  },
  doubleAttack("Double Melee Attack", "melee", ["two weapons"]),
  doubleAttack("Double Ranged Attack", "ranged", []),
  {
    name: "Favored Enemy",
    kind: "talent",
    choose: 1,
    values: { crit: 2 },
    text: "Humanoids cost two talents.",
    options: Object.fromEntries(
      FOES.map((type) => [
        type,
        {
          rules: {
            [type]: bonus("crit", "$crit", `target is ${type}`),
            ...(type === "humanoid" && { cost: bonus("talents", -1) }),
          },
        },
      ]),
    ),
    feats: feats(
      feat("You can choose another at each full heal-up."),
      setting("You crit on 3 lower.", { crit: 3 }),
      feat("Choose a second kind, other than humanoid.", { choose: 2 }),
    ),
  },
  {
    name: "Fey Queen’s Enchantments",
    kind: "talent",
    text: "It must be a daily or a recharge spell.",
    borrows: { classes: ["sorcerer"], kind: "spell", count: 1 },
    feats: feats(
      feat("Cast it with your best ability.", { swaps: { from: ["cha"], to: "best", in: ["sorcerer"] } }),
      feat("It can be an at-will spell."),
      feat("Choose a second spell.", { borrows: { classes: ["sorcerer"], kind: "spell", count: 2 } }),
    ),
  },
  {
    name: "First Strike",
    kind: "talent",
    values: { crit: 2 },
    rules: { first: bonus("crit", "$crit", "target fresh") },
    feats: feats(
      setting("It crits on 3 lower.", { crit: 3 }),
      ruling("Once a day, such a crit deals triple damage.", {
        triple: offered("roll", ["crit", "target fresh"], {
          name: "First Strike, tripled",
          usage: "daily",
          bonuses: [bonus("critTimes", 3)],
        }),
      }),
      feat("When it hits, roll the damage twice and keep the higher."),
    ),
  },
  {
    name: "Lethal Hunter",
    kind: "talent",
    values: { crit: 2 },
    ...used(
      { usage: "battle", action: "free", aim: ENEMY, do: [stance("Quarry")] },
      { crit: bonus("crit", "$crit", "target has Quarry") },
    ),
    feats: feats(
      setting("You crit on 3 lower.", { crit: 3 }),
      ruling("One more use each day.", { use: { spare: 1 } }),
      ruling("With the escalation die at 3+, those crits deal triple damage.", {
        triple: bonus("critTimes", 3, "target has Quarry", "escalation 3+"),
      }),
    ),
  },
  {
    name: "Ranger ex Cathedral",
    kind: "talent",
    text: "It must be a daily or a recharge spell.",
    borrows: { classes: ["cleric"], kind: "spell", count: 1 },
    feats: feats(
      feat("You can cast Heal once a battle.", {
        grants: ["Heal"],
        changes: { Heal: { rules: { use: { uses: 1 } } } },
      }),
      feat("It can be an at-will spell."),
      feat("Choose a second spell.", { borrows: { classes: ["cleric"], kind: "spell", count: 2 } }),
    ),
  },
  {
    name: "Ranger’s Pet",
    kind: "talent",
    text: "A small, ordinary animal goes everywhere with you.",
    choose: 2,
    options: FAMILIAR_ABILITIES,
    peaceful: true,
    feats: feats(
      feat("It has a third ability.", { choose: 3 }),
      feat("It has a fourth.", { choose: 4 }),
      feat("It has a fifth.", { choose: 5 }),
    ),
  },
  {
    name: "Tracker",
    kind: "talent",
    text: "Five of your background points are for Tracker, which does poorly in a busy town.",
    left: "Outside towns, roll a d6 as a battle begins. Once the escalation die reaches it, you can improvise a stunt with the terrain.",
    ...used({ name: "Terrain stunt", usage: "battle", action: "quick" }, { points: bonus("backgrounds", 5) }),
    feats: feats(
      feat("The stunt works in towns."),
      feat("You track as well in towns as in the wild."),
      feat("You can track fliers, and others that leave no trail."),
    ),
  },
  {
    name: "Two-Weapon Mastery",
    kind: "talent",
    rules: { aim: bonus("attack", 1, "melee", "two weapons") },
    feats: feats(
      ruling("Your misses with two weapons add your level again.", {
        graze: bonus("missDamage", "level", "melee", "two weapons"),
      }),
      ruling("An enemy’s natural 1 in melee against you gives you a free attack.", {
        punish: offered("after-attacked", ["melee", "natural 1", "two weapons"], { do: [strike("melee")] }),
      }),
      ruling("For one battle a day, they add it a third time.", {
        use: action({
          name: "Storm of blades",
          usage: "daily",
          action: "free",
          do: [onSelf(stance("Storm of blades"))],
        }),
        storm: during("Storm of blades", bonus("missDamage", "level", "melee", "two weapons")),
      }),
    ),
  },

  companionFeat(
    "Companion’s Flurry",
    "adventurer",
    feat("Once a day, it attacks twice with one action.", {
      rules: {
        twice: forCompanion(offered("struck", ["not granted"], { usage: "daily", aim: ENEMY, do: [strike("melee")] })),
      },
    }),
  ),
  companionFeat(
    "Companion’s Hold",
    "adventurer",
    feat("Once a battle, it makes an enemy’s disengage check fail.", used({ usage: "battle", action: "free" })),
  ),
  companionFeat(
    "Companion’s Second Try",
    "adventurer",
    ruling("Once a day, it rolls a missed attack again.", {
      again: forCompanion(offered("roll", ["miss"], { usage: "daily", reroll: REROLL })),
    }),
  ),
  companionFeat(
    "Companion’s Escalation",
    "adventurer",
    ruling("It adds the escalation die to its attacks.", { rises: forCompanion(has("escalates")) }),
  ),
  companionFeat(
    "Companion’s Dodge",
    "champion",
    ruling("Once a day, an enemy that hits it must roll again.", {
      dodge: forCompanion(offered("attacked", ["hit"], { usage: "daily", reroll: REROLL })),
    }),
  ),
  companionFeat(
    "Companion’s Quarry",
    "champion",
    feat("It shares your Lethal Hunter.", {
      changes: { "Lethal Hunter": { rules: { pet: forCompanion(bonus("crit", "$crit", "target has Quarry")) } } },
    }),
  ),
  companionFeat(
    "Companion’s Wits",
    "champion",
    ruling("It has +1 to PD and MD.", { guard: forCompanion(bonus(["pd", "md"], 1)) }),
  ),
  companionFeat(
    "Companion’s Fangs",
    "epic",
    ruling("Its damage dice are a size larger.", { die: forCompanion(bonus("weaponSteps", 1)) }),
  ),
  companionFeat("Companion’s Hide", "epic", ruling("It has +1 to AC.", { guard: forCompanion(bonus("ac", 1)) })),

  companionSpell("Pack Link", 1, [stance("Pack Link")], {
    rules: { die: during("Pack Link", bonus("weaponSteps", 1, "target engaged")) },
    levels: {
      5: { rules: { half: during("Pack Link", has("halfOnMiss", "natural even")) } },
      7: { rules: { half: { if: [] } } },
    },
  }),
  companionSpell("Vitality", 1, [recover({ free: true })], {
    values: { mend: [0, "wis", "2*wis", "3*wis"] },
    levels: {
      3: {
        rules: {
          use: { do: [recover({ free: true }), stance("Vitality")] },
          mend: during("Vitality", whenever("turn-start", [], { do: [onSelf(heal("$mend"))] })),
          falls: during("Vitality", whenever("drops", [], { ends: true })),
        },
      },
      9: { rules: { falls: { check: { needs: 11 }, do: [onSelf(recover())] } } },
    },
  }),
  companionSpell("Magic Fang", 3, [stance("Magic Fang")], {
    values: { crit: [0, 2, 2, 4] },
    rules: {
      rises: during("Magic Fang", has("escalates")),
      aim: during("Magic Fang", bonus("attack", 2, "knows Companion’s Escalation")),
    },
    levels: { 5: { rules: { crit: during("Magic Fang", bonus("crit", "$crit")) } } },
  }),
  companionSpell("Armor of Shell & Spirits", 5, [stance("Shell"), onSelf({ kind: "spendRecovery" })], {
    values: { from: [12, 12, 14] },
    rules: { shell: during("Shell", resist("all", "$from", "vs ac")) },
    levels: { 7: { rules: { shell: { if: [["vs ac", "vs pd"]] } } } },
  }),
  companionSpell("Blood is Strong", 7, [stance("Blood is Strong")], {
    values: { mend: ["1d10+wis", "2d10+2*wis"] },
    rules: {
      mend: during("Blood is Strong", whenever("struck", ["melee", "hit"], { do: [to("owner", heal("$mend"))] })),
    },
  }),
  {
    name: "Spirit Guardian",
    kind: "spell",
    level: 9,
    granted: true,
    text: "When you fall and your companion stands, you trade bodies. You fight as it does until a save, tried as a quick action, trades you back and lets you spend a recovery.",
    ...used(
      { usage: "daily", action: "free" },
      { falls: whenever("drops", [], { do: [note("You can cast this now, and take your companion’s body.")] }) },
    ),
  },
];
