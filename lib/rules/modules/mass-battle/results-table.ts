import { COLUMNS, RESULTS } from "@/content/mass-battle/tables";
import { rounded } from "@/lib/words";
import { secret } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rowFor } from "@/lib/rules/engine/tables";
import { integer, optional, word } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import type { Damage } from "./unit";

/** A campaign's corrections are kept among its house rules. */
function cellKey(row: number, sides: number): string {
  return `crt ${row} d${sides}`;
}

function cell({ table }: ReadContext, roll: number, column: number): number {
  const { upTo, cells } = rowFor(RESULTS, roll);
  return Number(table.houseRules[cellKey(upTo, COLUMNS[column]!)] ?? cells[column]);
}

/** Shifts stop at the D2. Past the D20 they count one D20, and go on from the D2. */
export function columnsAt(index: number): number[] {
  const last = COLUMNS.length - 1;
  return index <= last ? [Math.max(0, index)] : [last, ...columnsAt(index - COLUMNS.length)];
}

/** For one figure, with the working. */
export function readResult(
  scene: ReadContext,
  roll: number,
  { count, column, shift }: Damage,
): { hitDice: number; working: string } {
  const columns = columnsAt(column + shift);
  const each = columns.reduce((sum, index) => sum + cell(scene, roll, index), 0);
  const read = columns.map((index) => `D${COLUMNS[index]}`).join(" + ");
  return { hitDice: count * each, working: `${count > 1 ? `${count} × ` : ""}${rounded(each)} on ${read}` };
}

export const CELL = {
  roll: integer("the attack roll", -999, 999, "ROLL"),
  sides: word("DIE", "the column, as in: crt 16 d8 6", (said) =>
    COLUMNS.find((each) => said === `d${each}` || said === String(each)),
  ),
  value: optional(
    word("HD", "the hit dice", (said) => (/^\d{0,3}\.?\d$/.test(said) ? Number(said) : undefined)),
    undefined,
  ),
};

/** With no value, the cell goes back to what was shipped. */
export function correctCell(play: CommandContext, { roll, sides, value }: ValuesOf<typeof CELL>): void {
  const column = COLUMNS.indexOf(sides);
  const { upTo, cells } = rowFor(RESULTS, roll);
  const key = cellKey(upTo, sides);
  if (value === undefined || value === cells[column]) delete play.table.houseRules[key];
  else play.table.houseRules[key] = String(value);
  play.emit?.(secret(play, "cell-corrected", null, { facts: { roll, sides, value: value ?? cells[column]! } }));
}
