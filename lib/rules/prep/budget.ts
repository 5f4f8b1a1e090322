import type { Arrival } from "@/lib/rules/engine/commands";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";

export interface Budget {
  title: string;
  unit: string;
  total: number;
  /** Null in a game that has no such thing. */
  fair: number | null;
  /** For each arrival, all of it together. Null when neither the rules nor the referee say. */
  worths: (number | null)[];
  cautions: string[];
}

/** `reckoned` are the referee's own values for one of each. Allies count for nothing, so no addition ever lowers the total. */
export function budgetOf(
  { planning }: Ruleset,
  party: Character[],
  arrivals: Arrival[],
  reckoned: (number | null)[] = [],
): Budget {
  const worths = arrivals.map(({ block, count, side }, index) => {
    const each = side === "party" ? 0 : (reckoned[index] ?? planning.worth(party, block));
    return each && each * (count ?? 1);
  });
  const cautions = arrivals.flatMap(({ block, count, side }) =>
    side === "foes" ? planning.cautions(party, block, count ?? 1) : [],
  );
  const total = worths.reduce<number>((sum, worth) => sum + (worth ?? 0), 0);
  return {
    ...planning.budget,
    total: Number(total.toFixed(6)),
    fair: planning.fair(party),
    worths,
    cautions: [...new Set(cautions)],
  };
}
