"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { KeyboardEvent, ReactNode } from "react";
import { useCreatures } from "@/components/bestiary/creature-list";
import { useLines } from "@/components/play/lines";
import { classes } from "@/components/ui/classes";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";
import { searchCreatures } from "@/lib/client/search";

const SHOWN = 8;

export function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { run } = useLines();
  const creatures = useCreatures();
  const [typed, setTyped] = useState("");
  const [at, setAt] = useState(0);
  const [hidden, setHidden] = useState(false);
  const [, count = "", name = ""] = /^\s*(\d*)\s*(.*)$/.exec(typed) ?? [];
  const improvised = name.includes("=");
  const found = improvised ? [] : searchCreatures(creatures.data ?? [], name).slice(0, SHOWN);

  const add = useMutation({
    // Typing can outrun the list's arrival, so the choice is made once it is here.
    async mutationFn(index: number) {
      const chosen = improvised
        ? undefined
        : searchCreatures(creatures.data ?? (await creatures.refetch()).data ?? [], name)[index];
      return run(`add ${count} ${chosen ? `@${chosen.id}` : name}${hidden ? " hidden" : ""}`);
    },
    onSuccess: onClose,
  });
  const choose = (index: number): void => void (add.isPending || add.mutate(index));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter") choose(at);
    else if (event.key === "ArrowDown") setAt(Math.min(at + 1, found.length - 1));
    else if (event.key === "ArrowUp") setAt(Math.max(at - 1, 0));
    else return;
    event.preventDefault();
  };

  return (
    <Dialog title="Add to the fight" onClose={onClose}>
      <div className="flex flex-col gap-2">
        <Input
          data-focus
          aria-label="How many, and what"
          placeholder="5 gob, or: Ogre hp=90"
          value={typed}
          onChange={({ target }) => (setTyped(target.value), setAt(0))}
          onKeyDown={onKeyDown}
        />
        <Problem error={add.error ?? creatures.error} />
        <ul>
          {found.map((creature, index) => (
            <li key={creature.id}>
              <button
                type="button"
                aria-current={index === at}
                onClick={() => choose(index)}
                className={classes(
                  "touch-target flex w-full items-baseline justify-between gap-3 rounded-lg border px-3 py-1.5 text-left hover:bg-raised",
                  index === at ? "border-gold" : "border-transparent",
                )}
              >
                <span className="font-semibold">
                  {count && `${count} × `}
                  {creature.name}
                </span>
                <span className="text-right text-xs text-muted">{creature.summary}</span>
              </button>
            </li>
          ))}
        </ul>
        {found.length === 0 && creatures.data && (
          <p className="text-sm text-muted">
            {improvised
              ? "Enter improvises it. What you leave out gets an ordinary value."
              : `Nothing is called that. Improvise it with a number, as in: ${name} hp=20`}
          </p>
        )}
        <Checkbox
          label="Hidden from the players"
          checked={hidden}
          onChange={({ target }) => setHidden(target.checked)}
        />
      </div>
    </Dialog>
  );
}
