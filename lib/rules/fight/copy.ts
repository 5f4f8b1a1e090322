import type { Table } from "./state";

/** A copy that rules may change freely. Sheets and stat blocks are shared, since they are only ever replaced. */
export function copyTable(table: Table): Table {
  const { characters, fight, paused, ...rest } = table;
  return {
    ...copied(rest),
    paused,
    characters: characters.map(({ sheet, ...character }) => ({ ...copied(character), sheet })),
    fight: fight && { ...copied({ ...fight, blocks: null }), blocks: { ...fight.blocks } },
  };
}

/** Plain data only, which makes it several times faster than `structuredClone`. */
export function copied<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copied) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copied(copy[key]);
  return copy;
}
