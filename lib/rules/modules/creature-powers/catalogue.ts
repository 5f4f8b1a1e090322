import { flag, integer, keyed, nameOfA, optional } from "@/lib/rules/engine/verbs/arguments";
import { POWER_TABLES, UNTABLED } from "@/content/powers";
import { refuse } from "@/lib/refusal";
import { folded, listed } from "@/lib/words";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { StatBlock } from "@/lib/rules/engine/state";
import { adapterOf } from "../../engine/modules";
import { powerSchema } from "./schema";
import type { Power, Powered } from "./schema";

export interface CatalogueRow {
  creature: string;
  power: Power;
}

export const CATALOGUE: CatalogueRow[] = [...POWER_TABLES, UNTABLED].flatMap((table) =>
  Object.entries(table).map(([creature, power]) => ({ creature, power: powerSchema.parse(power) })),
);

export const CATALOGUED = [...new Set(CATALOGUE.map(({ creature }) => creature))];

export function powersNamed(creature: string): Power[] {
  return CATALOGUE.filter((row) => folded(row.creature) === folded(creature)).map(({ power }) => power);
}

/** By its whole name, or by words that only one name has. */
export function cataloguedAs(typed: string): string {
  const exact = CATALOGUED.filter((name) => folded(name) === folded(typed));
  const near =
    exact.length > 0
      ? exact
      : CATALOGUED.filter((name) => typed !== "" && ` ${folded(name)}`.includes(` ${folded(typed)}`));
  if (near.length === 1) return near[0]!;
  return refuse(
    near.length > 1
      ? `"${typed}" could be ${listed(near.slice(0, 8), "or")}.`
      : `The catalogue of powers has no "${typed}". Try fire drake, basilisk or black pudding.`,
  );
}

/** Against an ordinary blow of that level. Those that strike many at once, or unasked, are weaker. */
const STRENGTHS = { breath: 1.25, throw: 1, burst: 0.75, flask: 0.5 };

/** The same die, as many times as suits this level. */
export function scaledTo(rules: Ruleset, power: Power, level: number): Power {
  if (!("damage" in power) || power.damage === "") return power;
  const { damage, bonus } = adapterOf(rules).usualAt(level);
  const sides = Number(/d(\d+)/i.exec(power.damage)?.[1] ?? 6);
  const dice = `${Math.min(200, Math.max(1, Math.round((damage * STRENGTHS[power.kind]) / ((sides + 1) / 2))))}d${sides}`;
  return power.kind === "throw" ? { ...power, damage: dice, bonus } : { ...power, damage: dice };
}

/** Each takes the place of any of its kind. */
export function withPowers(block: StatBlock, given: Power[]): Powered {
  const kept = (block as Powered).powers.filter(({ kind }) => !given.some((power) => power.kind === kind));
  return { ...block, powers: [...kept, ...given] };
}

export const GIVEN_POWERS = {
  creature: nameOfA("NAME", CATALOGUED.toSorted()),
  scaled: flag("scaled"),
  level: keyed(optional(integer("the level", 0, 99), null)),
};
