import type { ReactNode } from "react";
import type { Item } from "@/lib/rules/engine/roster/loot";

export function LootRow({
  item: { name, value },
  count = 1,
  children,
}: {
  item: Item;
  count?: number;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex min-h-7 flex-wrap items-center justify-end gap-x-2">
      <span className="min-w-0 flex-auto">{count > 1 ? `${count} × ${name}` : name}</span>
      <span className="flex shrink-0 items-center gap-x-2">
        {value !== null && <span className="text-sm text-muted">{value.toLocaleString("en")} gp</span>}
        {children}
      </span>
    </li>
  );
}

/** Things of one name and value share a row, whose buttons act on the last of them. */
export function inPiles<Kept extends Item & { id: string }>(items: Kept[]): { item: Kept; ids: string[] }[] {
  const piles = new Map<string, { item: Kept; ids: string[] }>();
  for (const item of items) {
    const key = `${item.value} ${item.name}`;
    piles.set(key, { item, ids: [...(piles.get(key)?.ids ?? []), item.id] });
  }
  return [...piles.values()];
}
