"use client";

import { Autocomplete } from "@base-ui/react/autocomplete";
import type { ReactNode } from "react";
import { useCreatures } from "@/components/bestiary/creature-list";
import { classes } from "@/components/ui/classes";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";
import { searchCreatures } from "@/lib/client/search";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { useLineForm } from "../play/line-form";
import { LineProblem } from "../play/line-problem";
import { Button } from "../ui/button";
import { POPUP_ITEM } from "../ui/menu";

const MOST_SHOWN = 200;
const COUNTS = ["1", "2", "3", "4", "5", "6", "8", "10"];

export function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const creatures = useCreatures();
  const form = useLineForm("add", "Adding to the fight", { typed: "", hidden: false }, onClose);
  const { typed, hidden } = form.value;
  const [, count = "", name = ""] = /^\s*(\d*)\s*(.*)$/.exec(typed) ?? [];
  const improvised = name.includes("=");
  const among = (all: CreatureSummary[] = []): CreatureSummary[] =>
    improvised ? [] : searchCreatures(all, name).slice(0, MOST_SHOWN);
  const found = among(creatures.data);
  const add = (chosen: CreatureSummary | undefined): void =>
    form.sendLine(() => `add ${count} ${chosen ? `@${chosen.id}` : name}${hidden ? " hidden" : ""}`);
  // Typing can outrun the list's arrival, so the choice is made once it is here.
  const addFirst = async (): Promise<void> => add(among(creatures.data ?? (await creatures.refetch()).data)[0]);

  return (
    <Dialog title="Add to the fight" onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), void addFirst())} className="flex flex-col gap-2">
        <Autocomplete.Root
          inline
          open
          mode="none"
          autoHighlight="always"
          items={found}
          itemToStringValue={() => typed}
          value={typed}
          onValueChange={(text, { reason }) => reason === "input-change" && form.change({ typed: text })}
        >
          <Autocomplete.Input
            render={
              <Input
                data-focus
                aria-label="How many, and what"
                placeholder="5 gob, or: Ogre hp=90"
                onFocus={({ target }) => target.select()}
              />
            }
          />
          <div role="group" aria-label="How many" className="flex gap-1">
            {COUNTS.map((each) => (
              <Button
                key={each}
                size="small"
                tabIndex={-1}
                className="min-w-0! flex-1"
                aria-pressed={each === (count || "1")}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => form.change({ typed: `${each} ${name}` })}
              >
                {each}
              </Button>
            ))}
          </div>
          <LineProblem form={form} />
          <Problem error={creatures.error} />
          <Autocomplete.List aria-label="Creatures" className="max-h-80 overflow-y-auto">
            {(creature: CreatureSummary) => (
              <Autocomplete.Item
                key={creature.id}
                value={creature}
                onClick={() => add(creature)}
                className={classes(POPUP_ITEM, "justify-between gap-3")}
              >
                <span className="font-semibold">
                  {count && `${count} × `}
                  {creature.name}
                </span>
                <span className="text-right text-xs text-muted">{creature.summary}</span>
              </Autocomplete.Item>
            )}
          </Autocomplete.List>
        </Autocomplete.Root>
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
          onChange={({ target }) => form.change({ hidden: target.checked })}
        />
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
