import type { EntryData, Rule, Step, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { bonus, during, offered, onSelf, quick, REROLL, resist, stance, table, used } from "../catalogue/blocks";
import { DAMAGE_TYPES } from "../tables";
import { itemsFor, tiers } from "./blocks";

const oneUse = itemsFor("one-use item");
const ONCE = { usage: "once", uses: "carried" } as const;

/** What an oil or a rune can go on, and the attacks that it then helps. */
const SURFACES: Record<string, Test[] | null> = {
  "a melee weapon": ["melee", "weapon"],
  "a ranged weapon": ["ranged", "weapon"],
  "an implement": ["spell"],
  armor: null,
};

/** A way to use it for each surface. `more` gives what a rune adds there. */
function coating(
  noun: string,
  more: (surface: string, tests: Test[] | null) => { steps: Step[]; rules: Rule[] },
): Record<string, Rule> {
  const first = `$name, on ${Object.keys(SURFACES)[0]}`;
  const all = Object.entries(SURFACES).flatMap(([surface, tests]): [string, Rule][] => {
    const [name, way] = [`${noun} on ${surface}`, `$name, on ${surface}`];
    const { steps, rules } = more(surface, tests);
    const helps = tests
      ? bonus(["attack", "damage"], "max(plus-heldBonus,0)", ...tests)
      : bonus("ac", "max(plus-armorBonus,0)");
    return [
      [
        surface,
        quick({
          name: way,
          ...(way === first ? ONCE : { pool: first }),
          if: [`not has ${name}`],
          // An oil's bonus and a rune's do not add up.
          do: [
            onSelf({ kind: "endStance", name: `${noun === "Oil" ? "Rune" : "Oil"} on ${surface}` }),
            onSelf(stance(name)),
            ...steps,
          ],
        }),
      ],
      ...[during(name, helps), ...rules].map((rule, index): [string, Rule] => [`${surface} ${index}`, rule]),
    ];
  });
  return Object.fromEntries(all);
}

/** Each fifth of the d100 gives one: its name, and its rules. */
function runeEffects(surface: string, tests: Test[] | null): [string, ...Rule[]][] {
  if (!tests) {
    const both = bonus(["pd", "md"], "plus");
    return [
      ["PD too", bonus("pd", "plus")],
      ["MD too", bonus("md", "plus")],
      ["PD and MD too", both],
      ["PD and MD, and one save again", both],
      ["a quick first rally"],
    ];
  }
  const energy: [string, Rule] = ["energy damage", bonus("damage", "$energy", ...tests)];
  const again: [string, Rule] = [
    "one miss again",
    offered("roll", [...tests, "miss"], { name: "The rune’s second try", ends: true, reroll: REROLL }),
  ];
  return surface === "an implement"
    ? [
        ["+1 on one target", bonus("attack", 1, "spell", "not several targets")],
        energy,
        ["+1 with dailies", bonus("attack", 1, "spell", "daily")],
        ["+1 on several targets", bonus("attack", 1, "spell", "several targets")],
        again,
      ]
    : [
        ["+4 to opportunity attacks", bonus("attack", 4, ...tests, "opportunity")],
        energy,
        ["+4 in the first round", bonus("attack", 4, ...tests, "first round")],
        ["more damage from escalation 3", bonus("damage", "$rising", ...tests, "escalation 3+")],
        again,
      ];
}

function rune(surface: string, tests: Test[] | null): { steps: Step[]; rules: Rule[] } {
  const effects = runeEffects(surface, tests).map(([label, ...rules]) => ({
    label,
    rules,
    name: `${surface}: ${label}`,
  }));
  return {
    steps: [
      table(
        100,
        ...effects.map(({ label, name }, index): [number, string, Step] => [
          20 * (index + 1),
          label,
          onSelf(stance(name, "battle", { label: `Rune: ${label}` })),
        ]),
      ),
    ],
    rules: effects.flatMap(({ name, rules }) => rules.map((rule) => during(name, rule))),
  };
}

export const ONE_USE: EntryData[] = [
  oneUse("Magic Oil", "", {
    summary:
      "For a battle, a weapon or an implement has +{plus} to attack and damage, or armor has +{plus} AC. It does not add to an item’s own bonus.",
    rules: coating("Oil", () => ({ steps: [], rules: [] })),
  }),
  oneUse("Rune", "", tiers({ energy: ["1d4", "2d6", "5d6"], rising: ["1d10", "4d6", "3d20"] }), {
    summary: "As an oil of +{plus}, and a d100 adds one more power for the battle. An item bears one rune at a time.",
    left: "A save rolled again, a quick rally and the kind of energy are yours to apply.",
    rules: coating("Rune", rune),
  }),
  oneUse("Potion of Resistance", "", {
    choose: 1,
    values: { energy: "fire" },
    options: Object.fromEntries(["fire", ...DAMAGE_TYPES].map((energy) => [energy, { values: { energy } }])),
    summary: "For a battle, you resist $energy 16+ from foes of its tier or lower.",
    left: "Drinking any other potion ends it.",
    ...used(
      { ...ONCE, do: [onSelf(stance("Resisting"))] },
      { ward: during("Resisting", resist("$energy", 16, "target of its tier")) },
    ),
  }),
];
