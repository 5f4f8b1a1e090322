"use client";

import type { ReactNode } from "react";
import { useAct } from "./acting";
import { Button } from "./button";
import { toast } from "./toasts";

interface Named {
  id: string;
  name: string;
}

/** Deleting asks no question. It offers to take it back, now and later. */
export function useDeleting(path: string): { remove: (item: Named) => void; restore: (item: Named) => void } {
  const act = useAct();
  const restore = ({ id }: Named): void => act("PATCH", `${path}/${id}`, { deleted: false });
  const remove = (item: Named): void =>
    act("PATCH", `${path}/${item.id}`, { deleted: true }, () =>
      toast({ id: item.id, text: `${item.name} is deleted.`, action: { label: "Undo", run: () => restore(item) } }),
    );
  return { remove, restore };
}

export function DeletedList({ what, items, path }: { what: string; items: Named[]; path: string }): ReactNode {
  const { restore } = useDeleting(path);
  if (items.length === 0) return null;
  return (
    <details className="mt-4 text-sm text-muted">
      <summary className="touch-target content-center">
        Deleted {what} ({items.length})
      </summary>
      <ul className="mt-2 flex flex-wrap gap-2">
        {items.map((item) => (
          <li key={item.id}>
            <Button size="small" onClick={() => restore(item)}>
              Restore {item.name}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
