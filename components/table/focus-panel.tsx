"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionGroups } from "@/components/play/actions";
import { DiceTray } from "@/components/play/dice-tray";
import { useLines } from "@/components/play/lines";
import { StatBlock } from "@/components/play/stat-block";
import { ChipTag } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { Chip } from "@/lib/rules/engine/cards";
import type { CardView } from "@/lib/rules/views/card";
import type { EncounterView } from "@/lib/server/prep/encounters";
import type { AmountQuestion } from "../play/amount-dialog";
import { PhasePanel } from "./phase-panel";
import { calledHitOn, damageTo, healingOf } from "./questions";
import type { Selection } from "./selection";
import { useChange } from "../campaign/changes";
import Notes from "../story/notes";

interface Props {
  selection: Selection;
  ask: (question: AmountQuestion) => void;
  onCondition: () => void;
}

/** The stat block of whoever is selected, or else of whoever's turn it is. */
export function FocusPanel({ selection, ask, onCondition }: Props): ReactNode {
  const { view, path } = useCampaign();
  const id = selection.subjects.at(-1);
  const acting = id !== undefined && id === view.card?.id;
  const fetched = useApi<CardView>(id && !acting ? `${path}/combatants/${id}` : null, view.revision).data;
  const card = id === undefined ? null : acting ? view.card : (fetched ?? view.card);
  const subjects = view.rows.filter((row) => selection.subjects.includes(row.id));

  return (
    <Panel
      key={card?.id}
      aria-label="Stat block"
      className="flex flex-1 flex-col gap-3 p-3.5 md:min-h-0 md:overflow-y-auto"
    >
      {card ? (
        // Until the next card arrives, the old one's buttons must not act for the wrong combatant.
        <div inert={card.id !== id} className="flex flex-col gap-3">
          <StatBlock card={card} shortcuts={acting ? ["F", "⇧F"] : []}>
            <div hidden={view.massBattle} className="flex flex-wrap gap-1.5">
              <Button size="small" shortcut="0–9" onClick={() => ask(damageTo(subjects))}>
                Damage
              </Button>
              <Button size="small" shortcut="+" onClick={() => ask(healingOf(subjects))}>
                Heal
              </Button>
              <Button size="small" shortcut="H" onClick={() => ask(calledHitOn(subjects))}>
                Called hit
              </Button>
              <Button size="small" shortcut="C" onClick={onCondition}>
                Condition
              </Button>
              {selection.ids.length > 1 && (
                <span className="self-center text-xs text-hero">on all {selection.ids.length} selected</span>
              )}
            </div>
            <div className="flex flex-wrap gap-1 empty:hidden">
              {card.chips
                .filter(({ clear, condition }) => clear ?? condition)
                .map((chip, index) => (
                  <LiveChip key={index} chip={chip} />
                ))}
            </div>
            <div className="flex flex-wrap gap-x-4 gap-y-2 empty:hidden">
              <ActionGroups groups={card.actions.filter(({ placement }) => placement === "top")} />
            </div>
          </StatBlock>
          <div className="flex flex-wrap gap-x-4 gap-y-2 empty:hidden">
            <ActionGroups groups={card.actions.filter(({ placement }) => placement === "turn")} />
          </div>
          <details>
            <summary className="touch-target content-center text-[13px] text-muted">
              Morale, hiding, sides and more
            </summary>
            <div className="mt-2 flex flex-wrap gap-x-4 gap-y-2">
              <ActionGroups groups={card.actions.filter(({ placement }) => !placement)} />
            </div>
          </details>
        </div>
      ) : view.massBattle ? (
        <PhasePanel />
      ) : (
        <BetweenTurns />
      )}
      {(card?.notes || view.fight?.notes) && (
        <div className="mt-auto pt-2">
          <Caption>Your notes</Caption>
          <div className="flex flex-col gap-3 text-muted">
            <Notes text={card?.notes ?? ""} />
            {view.fight && <FightNotes fight={view.fight} />}
          </div>
        </div>
      )}
    </Panel>
  );
}

function FightNotes({ fight: { id, notes } }: { fight: { id: string; notes: string } }): ReactNode {
  const change = useChange();
  return (
    <Notes text={notes} onChange={(ticked) => change("PATCH", `/fights/${id}`, { notes: ticked, base: { notes } })} />
  );
}

function LiveChip({ chip }: { chip: Chip }): ReactNode {
  const { send, explain } = useLines();
  const { guide } = useCampaign();
  const rule = explain(chip.condition);
  return (
    <span title={chip.condition && guide.conditions[chip.condition]} className="flex max-w-full">
      <ChipTag chip={chip}>
        {rule && (
          <button
            type="button"
            aria-label={`The rule for ${chip.condition}`}
            onClick={rule}
            className="touch-target px-0.5 font-bold"
          >
            ?
          </button>
        )}
        {chip.clear && (
          <button
            type="button"
            aria-label={`End: ${chip.text}`}
            onClick={() => send(chip.clear!)}
            className="touch-target px-0.5"
          >
            ✕
          </button>
        )}
      </ChipTag>
    </span>
  );
}

function BetweenTurns(): ReactNode {
  const { view, path } = useCampaign();
  const [dice, setDice] = useKept("dice", "");
  const encounters = useApi<EncounterView[]>(`${path}/encounters`).data?.filter(({ deleted }) => !deleted) ?? [];
  const prepared = {
    label: "Run a prepared encounter",
    actions: encounters.map(({ id, name }) => ({ label: name, line: `run @${id}` })),
  };
  const { fight } = view;
  return (
    <>
      <div>
        <h2 className="font-serif text-[22px] font-semibold">
          {!fight ? "Between fights" : fight.started ? "Between turns" : "Ready when you are"}
        </h2>
        <p className="text-muted">
          {fight && !fight.started
            ? "Players see nothing of this fight until you start it. Select a row for its stat block."
            : "Select a row for its sheet."}
        </p>
      </div>
      <ActionGroups
        groups={[...(!fight && encounters.length > 0 ? [prepared] : []), ...(fight?.started ? [] : view.actions)]}
      />
      <Caption className="mt-2 text-muted">Dice</Caption>
      <DiceTray dice={dice} onDice={setDice} />
    </>
  );
}
