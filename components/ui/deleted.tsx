"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import { Button } from "./button";
import { useToast } from "./toasts";

interface Named {
  id: string;
  name: string;
}

/** Deleting asks no question. It offers to take it back, now and later. */
export function useDeleting(path: string): { remove: (item: Named) => void; restore: (item: Named) => void } {
  const toast = useToast();
  const { mutateAsync } = useWrite(({ id, deleted }: { id: string; deleted: boolean }) =>
    api("PATCH", `${path}/${id}`, { deleted }),
  );
  const complain = ({ message }: Error): void => toast({ text: message, bad: true });
  const restore = ({ id }: Named): void => void mutateAsync({ id, deleted: false }).catch(complain);
  const remove = (item: Named): void =>
    void mutateAsync({ id: item.id, deleted: true }).then(
      () => toast({ text: `${item.name} is deleted.`, action: { label: "Undo", run: () => restore(item) } }),
      complain,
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
