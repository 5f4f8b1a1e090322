import type { Row } from "@/lib/rules/views/referee";

/** One line of the order: a combatant or a run of like creatures, and any hirelings beneath. */
export interface Fold {
  rows: [Row, ...Row[]];
  hirelings: Row[];
}

export function folded(rows: Row[]): Fold[] {
  const isNested = ({ employerId }: Row): boolean => rows.some(({ id }) => id === employerId);
  const folds: Fold[] = [];
  for (const row of rows.filter((each) => !isNested(each))) {
    const previous = folds.at(-1)?.rows;
    if (previous && row.group !== null && previous[0].group === row.group && previous[0].initiative === row.initiative)
      previous.push(row);
    else folds.push({ rows: [row], hirelings: rows.filter(({ employerId }) => employerId === row.id) });
  }
  return folds;
}

/** Top to bottom as they stand on the screen. */
export function shownOrder(rows: Row[]): string[] {
  return folded(rows).flatMap((fold) => [...fold.rows, ...fold.hirelings].map(({ id }) => id));
}
