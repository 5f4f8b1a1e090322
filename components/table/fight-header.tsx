"use client";

import dynamic from "next/dynamic";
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
import { useEditor, whenSaved } from "@/lib/client/editor";
import { useOpenDialog } from "@/lib/client/storage";
import type { CampaignView } from "@/lib/server/play/views";
import { DraftNotice } from "../ui/draft-notice";
import { nextLine, stepLine } from "./shortcuts";
import type { TableDialog } from "./table-screen";
import { useTablePage } from "../story/opening";

const OddsDialog = dynamic(() => import("../forecast/odds-dialog"));

export function FightHeader({ open }: { open: (dialog: TableDialog) => void }): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  const [managing, setManaging] = useOpenDialog(`${view.fight?.id} managing`, false);
  const [showsOdds, setShowsOdds] = useState(false);
  const { fight } = view;
  const { showsPages, toggle } = useTablePage();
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
        <Button look="suggested" onClick={() => send(`end @${fight.id}`)}>
          End fight
        </Button>
      )}
      {!fight && <NightButton look="quiet" />}
      {(view.storyRevision > 0 || showsPages) && (
        <Button shortcut="P" onClick={toggle}>
          {showsPages ? (fight ? "The fight" : "Sheets") : "The page"}
        </Button>
      )}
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
      {managing && fight && (
        <FightDialog fight={fight} onOdds={() => setShowsOdds(true)} onClose={() => setManaging(false)} />
      )}
      {showsOdds && fight && <OddsDialog onClose={() => setShowsOdds(false)} />}
    </TitleBar>
  );
}

function FightDialog({
  fight: { id, name, notes },
  onOdds,
  onClose,
}: {
  fight: NonNullable<CampaignView["fight"]>;
  onOdds: () => void;
  onClose: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const { send, ownDice, setOwnDice } = useLines();
  const editor = useEditor({
    path: `${path}/fights/${id}`,
    label: "The fight’s name and notes",
    stored: { name, notes },
  });
  // Each save is a step in the log, so there is one for the whole visit.
  const close = (): void => (editor.dirty && editor.submit(), onClose());
  const leave = (verb: string): void => {
    const line = `${verb} @${id}`;
    whenSaved(editor.key).then(
      () => (onClose(), send(line)),
      () => null,
    );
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
              value={editor.value.name}
              onChange={({ target }) => editor.change({ name: target.value })}
            />
          )}
        </Labelled>
        <Labelled label="Your notes">
          {(control) => (
            <TextArea
              {...control}
              maxLength={10_000}
              value={editor.value.notes}
              onChange={({ target }) => editor.change({ notes: target.value })}
            />
          )}
        </Labelled>
        <DraftNotice editor={editor} />
        <Checkbox
          label="Ask for my real dice whenever a button rolls"
          checked={ownDice}
          onChange={({ target }) => setOwnDice(target.checked)}
        />
        <div className="grid grid-cols-2 gap-2">
          {!view.massBattle && (
            <Button className="col-span-2" onClick={() => (close(), onOdds())}>
              The odds from here
            </Button>
          )}
          <Button onClick={() => leave("pause")}>Pause the fight</Button>
          <Button onClick={() => leave("end")}>End the fight</Button>
        </div>
      </div>
    </Dialog>
  );
}
