import type { ReactNode } from "react";
import type { Item } from "@/lib/rules/engine/roster/loot";

export function LootRow({ item: { name, value }, children }: { item: Item; children?: ReactNode }): ReactNode {
  return (
    <li className="flex min-h-7 flex-wrap items-center justify-end gap-x-2">
      <span className="min-w-0 flex-auto">{name}</span>
      {value !== null && <span className="shrink-0 text-sm text-muted">{value.toLocaleString("en")} gp</span>}
      {children}
    </li>
  );
}
