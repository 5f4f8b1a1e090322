"use client";

import { useEffect, useRef } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionGroups } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { Button, LinkButton } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Empty } from "@/components/ui/states";
import { dotted } from "@/lib/words";
import type { AmountQuestion } from "../play/amount-dialog";
import { Sortable, SortableRow } from "../ui/sortable";
import { folded } from "./folding";
import { GroupRow, OrderRow } from "./order-rows";
import { named } from "./selection";
import type { Selection } from "./selection";

/** With more lines than this, each gives up its second row so that all of them fit. */
const ROOMY_UP_TO = 8;

export function Order({
  selection,
  ask,
  onAdd,
}: {
  selection: Selection;
  ask: (question: AmountQuestion) => void;
  onAdd: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const { send } = useLines();
  const list = useRef<HTMLOListElement>(null);

  const folds = folded(view.rows);
  const followed = selection.subjects.at(-1);
  useEffect(() => {
    const panel = list.current!.parentElement!;
    // On a phone it is the page that would scroll, and take Next turn from under the thumb.
    if (panel.scrollHeight > panel.clientHeight)
      panel.querySelector(`[data-id="${followed}"]`)?.scrollIntoView({ block: "nearest" });
  }, [followed]);

  const move = (from: number, to: number): void => {
    const beside = to < from ? `before @${folds[to]!.rows[0].id}` : `after @${folds[to]!.rows.at(-1)!.id}`;
    send(`${named(folds[from]!.rows.map(({ id }) => id))} ${beside}`);
  };
  const shared = {
    selection,
    ask,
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
      <Sortable ids={folds.map(({ rows }) => rows[0].id)} disabled={view.fight === null} onMove={move}>
        <ol ref={list} className="flex flex-col gap-0.5">
          {folds.map((fold) => (
            <SortableRow key={fold.rows[0].id} id={fold.rows[0].id}>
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
            </SortableRow>
          ))}
        </ol>
      </Sortable>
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
