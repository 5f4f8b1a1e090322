"use client";

import { useEffect, useRef, useState } from "react";
import type { DragEvent, ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionGroups } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { Button, LinkButton } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Panel } from "@/components/ui/panel";
import { Empty } from "@/components/ui/states";
import { dotted } from "@/lib/words";
import { folded } from "./folding";
import type { Fold } from "./folding";
import { GroupRow, OrderRow } from "./order-rows";
import { named } from "./selection";
import type { Selection } from "./selection";

/** With more lines than this, each gives up its second row so that all of them fit. */
const ROOMY_UP_TO = 8;

export function Order({
  selection,
  type,
  onAdd,
}: {
  selection: Selection;
  type: (text: string) => void;
  onAdd: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const { send } = useLines();
  const list = useRef<HTMLOListElement>(null);
  const [dragged, setDragged] = useState<Fold | null>(null);
  const folds = folded(view.rows);
  const followed = selection.subjects.at(-1);
  useEffect(() => {
    const panel = list.current!.parentElement!;
    // On a phone it is the page that would scroll, and take Next turn from under the thumb.
    if (panel.scrollHeight > panel.clientHeight)
      panel.querySelector(`[data-id="${followed}"]`)?.scrollIntoView({ block: "nearest" });
  }, [followed]);

  const drop = (event: DragEvent, { rows }: Fold): void => {
    if (!dragged || dragged.rows[0].id === rows[0].id) return;
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const above = event.clientY < top + height / 2;
    send(`${named(dragged.rows.map(({ id }) => id))} ${above ? "before" : "after"} @${rows.at(above ? 0 : -1)!.id}`);
  };
  const shared = {
    selection,
    type,
    acting: view.fight?.turn?.who,
    compact:
      folds.length +
        folds.flatMap(({ hirelings }) => hirelings).length +
        folds.reduce((extra, { rows }) => extra + Math.max(0, rows[0].chips.length - 2), 0) / 3 >
      ROOMY_UP_TO,
    ordered: view.fight !== null,
  };

  return (
    <Panel aria-label="Order" className="p-2 md:min-h-0 md:overflow-y-auto">
      <ol ref={list} className="flex flex-col gap-0.5">
        {folds.map((fold) => (
          <li
            key={fold.rows[0].id}
            draggable={view.fight !== null}
            onDragStart={() => setDragged(fold)}
            onDragEnd={() => setDragged(null)}
            onDragOver={(event) => dragged && event.preventDefault()}
            onDrop={(event) => drop(event, fold)}
            className={classes(dragged?.rows[0].id === fold.rows[0].id && "opacity-40")}
          >
            {fold.rows.length > 1 ? (
              <GroupRow rows={fold.rows} {...shared} />
            ) : (
              <OrderRow row={fold.rows[0]} {...shared} />
            )}
            {fold.hirelings.map((row) => (
              <div key={row.id} className="ml-6 border-l border-line pl-1">
                <OrderRow row={row} {...shared} compact />
              </div>
            ))}
          </li>
        ))}
      </ol>
      {folds.length === 0 && (
        <Empty>
          Nobody is at the table yet.
          <div className="flex gap-2">
            <LinkButton href={`${path}/party`}>Add characters</LinkButton>
            <Button onClick={onAdd}>Add creatures</Button>
          </div>
        </Empty>
      )}
      {view.paused.length > 0 && (
        <div className="p-3">
          <ActionGroups
            groups={[
              {
                label: "Paused fights",
                actions: view.paused.map(({ id, name, round }) => ({
                  label: dotted(`Resume ${name || "the fight"}`, round > 0 && `round ${round}`),
                  line: `resume @${id}`,
                })),
              },
            ]}
          />
        </div>
      )}
      {view.bench.length > 0 && (
        <div className="p-3">
          <ActionGroups
            groups={[
              {
                label: "Not in this fight",
                actions: view.bench.map(({ id, name }) => ({ label: `Bring in ${name}`, line: `@${id} join` })),
              },
            ]}
          />
        </div>
      )}
    </Panel>
  );
}
