"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { NightButton } from "@/components/journal/night-button";
import { ActionGroups } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input, Labelled, TextArea } from "@/components/ui/inputs";
import { TitleBar } from "@/components/ui/panel";
import { quoted } from "@/lib/words";
import { nextLine, stepLine } from "./shortcuts";
import type { TableDialog } from "./table-screen";

export function FightHeader({ open }: { open: (dialog: TableDialog) => void }): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  const [managing, setManaging] = useState(false);
  const { fight } = view;
  const party = view.parties.find(({ id }) => id === view.partyId)?.name;

  return (
    <TitleBar
      title={fight ? fight.name || (view.massBattle ? "A mass battle" : "A fight") : party}
      beside={fight && !fight.started && "not started"}
    >
      {fight?.started && (
        <p className="mr-1 text-muted">
          {fight.round === 0 ? (
            "Surprise round"
          ) : (
            <>
              Round <b className="text-xl font-bold text-ink">{fight.round}</b>
            </>
          )}
        </p>
      )}
      {fight?.gauges.map(({ label, value }) => (
        <button
          key={label}
          type="button"
          onClick={() => setManaging(true)}
          className="touch-target mr-1 flex items-center gap-2 text-muted"
        >
          {label}{" "}
          <b className="grid size-8 place-items-center rounded-lg bg-accent text-xl font-bold text-on-accent">
            {value}
          </b>
        </button>
      ))}
      {fight?.decided && (
        <Button look="suggested" onClick={() => send("end")}>
          End fight
        </Button>
      )}
      {!fight && <NightButton look="quiet" />}
      {!view.massBattle && (
        <Button shortcut="A" onClick={() => open("add")}>
          Add
        </Button>
      )}
      <Button shortcut="R" onClick={() => open("dice")}>
        Rolls
      </Button>
      <Button shortcut="Ctrl Z" disabled={!view.undo} onClick={() => send(stepLine(view, "undo"))}>
        Undo
      </Button>
      <Button disabled={!view.redo} onClick={() => send(stepLine(view, "redo"))}>
        Redo
      </Button>
      {fight && <Button onClick={() => setManaging(true)}>Fight…</Button>}
      {fight?.started && (
        <Button look="primary" shortcut="N" onClick={() => send(nextLine(view))}>
          {fight.phase ? "Next phase" : "Next turn"}
        </Button>
      )}
      {fight && !fight.started && (
        <Button look="primary" shortcut="S" onClick={() => send("start")}>
          Start fight
        </Button>
      )}
      {managing && fight && <FightDialog name={fight.name} notes={fight.notes} onClose={() => setManaging(false)} />}
    </TitleBar>
  );
}

function FightDialog({ name, notes, onClose }: { name: string; notes: string; onClose: () => void }): ReactNode {
  const { view } = useCampaign();
  const { send, ownDice, setOwnDice } = useLines();
  const [draft, setDraft] = useState({ title: name, notes });
  const close = (): void => {
    if (draft.title.trim() && draft.title !== name) send(`title ${quoted(draft.title)}`);
    if (draft.notes !== notes) send(`notes ${quoted(draft.notes)}`);
    onClose();
  };
  return (
    <Dialog title="This fight" onClose={close}>
      <div className="flex flex-col gap-3">
        <div
          onClick={({ target }) => (target as Element).closest("button") && close()}
          className="flex flex-col gap-3 empty:hidden"
        >
          <ActionGroups groups={view.massBattle ? [] : view.actions} />
        </div>
        <Labelled label="Name">
          {(control) => (
            <Input
              {...control}
              maxLength={80}
              value={draft.title}
              onChange={({ target }) => setDraft({ ...draft, title: target.value })}
            />
          )}
        </Labelled>
        <Labelled label="Your notes">
          {(control) => (
            <TextArea
              {...control}
              maxLength={10_000}
              value={draft.notes}
              onChange={({ target }) => setDraft({ ...draft, notes: target.value })}
            />
          )}
        </Labelled>
        <Checkbox
          label="Ask for my real dice whenever a button rolls"
          checked={ownDice}
          onChange={({ target }) => setOwnDice(target.checked)}
        />
        <div className="grid grid-cols-2 gap-2">
          <Button onClick={() => (close(), send("pause"))}>Pause the fight</Button>
          <Button onClick={() => (close(), send("end"))}>End the fight</Button>
        </div>
      </div>
    </Dialog>
  );
}
