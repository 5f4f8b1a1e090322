/** The first row that reaches this roll or score, or else the last. */
export function rowFor<Row extends { upTo: number }>(rows: readonly Row[], roll: number): Row {
  return rows.find(({ upTo }) => roll <= upTo) ?? rows.at(-1)!;
}
