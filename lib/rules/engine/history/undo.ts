import { overlaps, restore } from "./changes";
import type { Change } from "./changes";
import type { Table } from "../state";

export type Taken = { ok: true; table: Table } | { ok: false; isInTheWay: (changes: Change[]) => boolean };

/** Restores an entry's values. When it cannot, it says how to recognise the later entry that stands in the way. */
export function takeBack(table: Table, changes: Change[], direction: "undo" | "redo"): Taken {
  const restored = restore(table, changes, direction);
  if (!restored.ok)
    return { ok: false, isInTheWay: (later) => later.some(({ path }) => overlaps(path, restored.path)) };
  const missing = danglingId(restored.table);
  return missing === undefined
    ? restored
    : { ok: false, isInTheWay: (later) => JSON.stringify(later).includes(missing) };
}

/** Something that the table still points to, though it is gone. */
function danglingId(table: Table): string | undefined {
  const { fight, characters, parties } = table;
  const homeless = [table, ...characters].find(({ partyId }) => !parties.some(({ id }) => id === partyId));
  if (homeless || !fight) return homeless?.partyId;
  const bodies = new Set([...characters, ...fight.creatures].map(({ id }) => id));
  const placed = new Set(fight.places.map(({ id }) => id));
  const pointers = [
    ...fight.order,
    ...fight.places.flatMap(({ engaged }) => engaged),
    ...(fight.turn ? [fight.turn.who] : []),
  ];
  return (
    [...placed].find((id) => !bodies.has(id) || !fight.order.includes(id)) ??
    pointers.find((id) => !placed.has(id)) ??
    fight.creatures.find(({ blockId }) => !fight.blocks[blockId])?.blockId
  );
}
