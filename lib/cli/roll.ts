import { explainDice } from "@/lib/dice/explain";
import { oddsOf } from "@/lib/dice/odds";
import { parseDice } from "@/lib/dice/parse";
import { rollDice } from "@/lib/dice/roll";
import { percent } from "@/lib/words";
import { diceFor, print } from "./output";
import type { RollingOptions } from "./output";

const BAR_WIDTH = 40;

export function roll(dice: string, options: RollingOptions & { odds?: boolean }): void {
  const { tree, text } = parseDice(dice);
  const meaning = explainDice(tree);
  if (!options.odds) {
    const rolled = rollDice(tree, diceFor(options), text);
    const faces = rolled.dice.map(({ face, dropped }) => (dropped ? `(${face})` : `[${face}]`)).join("");
    return print(options, { ...rolled, meaning }, () => [String(rolled.total), `${meaning}${faces && `: ${faces}`}`]);
  }

  const odds = oddsOf(tree);
  print(options, odds, () => {
    const rows = Object.entries(odds.chances).sort(([a], [b]) => Number(a) - Number(b));
    const tallest = rows.reduce((most, [, chance]) => Math.max(most, chance), 0);
    const shown = odds.max === null ? rows.filter(([, chance]) => chance >= 0.00005) : rows;
    return [
      `${meaning}: from ${odds.min} ${odds.max === null ? "up" : `to ${odds.max}`}, mean ${Number(odds.mean.toFixed(4))}`,
      ...shown.map(
        ([total, chance]) =>
          `${total.padStart(6)} ${percent(chance, 2).padStart(7)} ${"█".repeat(Math.round((chance / tallest) * BAR_WIDTH))}`,
      ),
    ];
  });
}
