import type { Row } from "@/lib/rules/views/referee";

/** One line of the order: a combatant or a run of like creatures, and any hirelings beneath. */
export interface Fold {
  rows: [Row, ...Row[]];
  hirelings: Row[];
}

/** A hireling nests under its employer only where that keeps the true order. */
export function folded(rows: Row[]): Fold[] {
  const folds: Fold[] = [];
  for (const row of rows) {
    const previous = folds.at(-1);
    const [head] = previous?.rows ?? [];
    if (previous && row.employerId === head?.id) previous.hirelings.push(row);
    else if (previous && row.group !== null && head?.group === row.group && head.initiative === row.initiative)
      previous.rows.push(row);
    else folds.push({ rows: [row], hirelings: [] });
  }
  return folds;
}
