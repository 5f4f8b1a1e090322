import { z } from "zod";
import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import type { DiceSource } from "@/lib/dice/source";
import { capitalised, signed } from "@/lib/words";
import type { CreationStep } from "@/lib/rules/engine/ruleset";
import { NAME_FIELD } from "@/lib/rules/engine/forms";
import { ABILITIES, text } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";

const ROLLED_RANGE = "A new character's scores are whole numbers from 3 to 18.";
const rolled = z.int(ROLLED_RANGE).min(3, ROLLED_RANGE).max(18, ROLLED_RANGE);

/** What guided creation starts from, in the games that have the six abilities. */
export const newcomer = z.object({
  name: text(80).default(""),
  scores: z.object({ str: rolled, dex: rolled, con: rolled, int: rolled, wis: rolled, cha: rolled }).optional(),
});
export type Scores = Record<Ability, number>;

export function rollScores(dice: DiceSource): Scores {
  const { tree } = compileDice("4d6kh3");
  return Object.fromEntries(ABILITIES.map((ability) => [ability, rollDice(tree, dice, ability).total])) as Scores;
}

export function abilitiesStep(
  { name, scores }: { name: string; scores: Scores },
  modifierFor: ((score: number) => number) | null,
  advice: string,
): CreationStep {
  const labels = ABILITIES.map((value) => ({
    value,
    label: modifierFor ? `${capitalised(value)} ${signed(modifierFor(scores[value]))}` : capitalised(value),
  }));
  return {
    title: "Abilities",
    text: `Each is the best three of 4d6. Swap them about, or type what your own dice gave. ${advice}`,
    fields: [NAME_FIELD, { key: "scores", label: "Scores", type: "arrange", options: labels }],
    problem: name ? "" : "Give your character a name.",
  };
}
