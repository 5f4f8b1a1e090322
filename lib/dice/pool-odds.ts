import { refuse } from "@/lib/refusal";
import { clamped, facesOf, kept, matches, scored } from "./tree";
import type { Pool } from "./tree";
import { addWeight, certain, combined, relabelled, totalWeight } from "./weights";
import type { Budget, Weights } from "./weights";

/** How many times in a row the odds let one die explode. */
export const EXPLOSION_DEPTH = 20;

export function poolWeights(pool: Pool, budget: Budget): Weights {
  const { explode, select } = pool;
  const worth = (face: number): number => scored(pool, clamped(pool, face));
  const addsDice = explode !== undefined && explode.style !== "compound";
  if (addsDice && select) refuse("There are no exact odds for keeping among exploding dice. With !! there are.");

  const die = explodedWeights(pool, addsDice ? worth : (face) => face, budget);
  if (select)
    return keptWeights(
      relabelled(die, (face) => clamped(pool, face)),
      pool,
      kept(select, pool.count),
      budget,
    );

  const one = addsDice ? die : relabelled(die, worth);
  let total = certain(0);
  for (let count = 0; count < pool.count; count++) total = combined(total, one, (a, b) => a + b, budget);
  return total;
}

function rerolledWeights(pool: Pool): Weights {
  const faces = facesOf(pool);
  const { reroll } = pool;
  const again = new Set(reroll ? faces.filter((face) => matches(face, reroll.when)) : []);
  if (!reroll || reroll.repeats) return new Map(faces.filter((face) => !again.has(face)).map((face) => [face, 1n]));
  const weights: Weights = new Map();
  for (const face of faces) addWeight(weights, face, BigInt(again.size + (again.has(face) ? 0 : faces.length)));
  return weights;
}

/** One die together with the run that it sets off, built from the far end of the run. */
function explodedWeights(pool: Pool, worth: (face: number) => number, budget: Budget): Weights {
  const { explode } = pool;
  if (!explode) return rerolledWeights(pool);
  const plain: Weights = new Map(facesOf(pool).map((face) => [face, 1n]));
  const later = (face: number): number => worth(explode.style === "penetrate" ? face - 1 : face);

  const leadInto = (die: Weights, value: (face: number) => number, run: Weights): Weights => {
    const runTotal = totalWeight(run);
    const result: Weights = new Map();
    for (const [face, weight] of die) {
      if (!matches(face, explode.when)) {
        addWeight(result, value(face), weight * runTotal);
        continue;
      }
      budget.spend(run.size);
      for (const [rest, restWeight] of run) addWeight(result, value(face) + rest, weight * restWeight);
    }
    return result;
  };

  let run = relabelled(plain, later);
  for (let depth = explode.style === "once" ? 1 : EXPLOSION_DEPTH; depth > 1; depth--)
    run = leadInto(plain, later, run);
  return leadInto(rerolledWeights(pool), worth, run);
}

/**
 * Walks the faces from the kept end, choosing how many dice show each. Listing the rolls instead would take
 * 10^16 steps for 8d100k4.
 */
function keptWeights(die: Weights, pool: Pool, keep: ReturnType<typeof kept>, budget: Budget): Weights {
  const faces = [...die].sort(([a], [b]) => (keep.end === "highest" ? b - a : a - b));
  const result: Weights = new Map();
  if (keep.count === 0) return certain(0);

  let remaining = totalWeight(die);
  let byPlaced = new Map([[0, certain(0)]]);
  for (const [face, weight] of faces) {
    remaining -= weight;
    const next = new Map<number, Weights>();
    for (const [placed, sums] of byPlaced) {
      const free = pool.count - placed;
      let ways = 1n;
      for (let showing = 0; showing <= free; showing++) {
        budget.spend((sums.size + 1) * (1 + pool.count / 20));
        const full = placed + showing >= keep.count;
        const gain = scored(pool, face) * Math.min(showing, keep.count - placed);
        // Once the kept dice are placed, the others may show any face that is still to come.
        const factor = ways * weight ** BigInt(showing) * (full ? remaining ** BigInt(free - showing) : 1n);
        const into = full ? result : (next.get(placed + showing) ?? new Map<number, bigint>());
        if (!full) next.set(placed + showing, into);
        for (const [sum, sumWeight] of sums) addWeight(into, sum + gain, sumWeight * factor);
        ways = (ways * BigInt(free - showing)) / BigInt(showing + 1);
      }
    }
    byPlaced = next;
  }
  return result;
}
