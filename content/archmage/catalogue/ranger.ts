import type { EntryData, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { ANIMAL_COMPANION } from "./animal-companion";
import {
  action,
  attacks,
  bonus,
  during,
  ENEMY,
  feat,
  feats,
  offered,
  onSelf,
  REROLL,
  ruling,
  setting,
  stance,
  strike,
  used,
  whenever,
  worded,
} from "./blocks";
import { FAMILIAR_ABILITIES } from "./familiars";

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
  ...ANIMAL_COMPANION,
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
];
