"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ImportButton } from "@/components/import/import-button";
import { useLines } from "@/components/play/lines";
import { StatBlock } from "@/components/play/stat-block";
import { Button, DownloadButton } from "@/components/ui/button";
import { DeletedList, useDeleting } from "@/components/ui/deleted";
import { Panel, TitleBar } from "@/components/ui/panel";
import { Empty, Loaded } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import { useKept, useOpenDialog } from "@/lib/client/storage";
import type { CreatureDetail } from "@/lib/server/library/creatures";
import { toast } from "../ui/toasts";
import { CreatureEditor, useUnfinishedCreature } from "./creature-editor";
import type { Editing } from "./creature-editor";
import { CreatureList, useCreatures, useCreaturesPath } from "./creature-list";
import { DraftDialog } from "./draft-dialog";
import { creatureSubject } from "@/lib/story/portraits";
import { PortraitButtons } from "../story/uploading";

export function BestiaryScreen({ shelves }: { shelves: ReactNode }): ReactNode {
  const { view, guide } = useCampaign();
  const { send } = useLines();
  const path = useCreaturesPath();
  const { remove } = useDeleting(path);
  const creatures = useCreatures();
  const [chosen, setChosen] = useKept<string | null>(`${path} chosen`, null);
  const detail = useApi<CreatureDetail>(chosen && `${path}/${chosen}`);
  const [drafting, setDrafting] = useOpenDialog<{ from: CreatureDetail | null } | null>(`${path} drafting`, null);
  const [editing, setEditing] = useOpenDialog<Editing | null>(`${path} editing`, null);
  const unfinished = useUnfinishedCreature();
  const addToFight = ({ id, block }: CreatureDetail): void =>
    send(`add @${id}`, [], () => toast({ text: `${block.name} is on the table.` }));

  return (
    <>
      <TitleBar title="Library" beside={shelves ?? guide.title}>
        <ImportButton campaign={view} />
        <Button look="primary" onClick={() => (unfinished ? setEditing(unfinished) : setDrafting({ from: null }))}>
          New creature
        </Button>
      </TitleBar>
      <div className="grid min-h-0 flex-1 gap-3.5 md:grid-cols-[minmax(16rem,24rem)_1fr]">
        <Panel className="flex min-h-0 flex-col gap-2.5 p-3.5 max-md:max-h-96">
          <CreatureList chosen={chosen} onChoose={({ id }) => setChosen(id)} />
          <DeletedList what="creatures" path={path} items={creatures.data?.filter(({ deleted }) => deleted) ?? []} />
        </Panel>
        <Panel aria-label="Stat block" className="p-5 md:overflow-y-auto">
          {chosen === null ? (
            <Empty>Pick a creature to read it, copy it or add it to the fight.</Empty>
          ) : (
            <Loaded query={detail}>
              {(creature) => (
                <div className="flex max-w-2xl flex-col gap-4">
                  <StatBlock card={creature.card} />
                  <p className="font-serif text-base text-muted italic empty:hidden">{creature.block.description}</p>
                  <p className="whitespace-pre-line text-muted empty:hidden">{creature.block.notes}</p>
                  <div className="order-first flex flex-wrap gap-2">
                    <Button onClick={() => addToFight(creature)}>Add to the fight</Button>
                    {creature.custom && (
                      <Button onClick={() => setEditing({ id: creature.id, block: creature.block })}>Edit</Button>
                    )}
                    <Button onClick={() => setEditing({ id: null, block: creature.block, copied: creature.id })}>
                      Copy and edit
                    </Button>
                    {guide.forms.variant && (
                      <Button onClick={() => setDrafting({ from: creature })}>Make a variant</Button>
                    )}
                    <PortraitButtons subject={creatureSubject(creature.block.name)} />
                    <DownloadButton look="quiet" path={`/rulesets/${guide.name}/export?id=${creature.id}`}>
                      Export
                    </DownloadButton>
                    {creature.custom && (
                      <Button
                        look="quiet"
                        onClick={() => (remove({ id: creature.id, name: creature.block.name }), setChosen(null))}
                      >
                        Delete
                      </Button>
                    )}
                  </div>
                </div>
              )}
            </Loaded>
          )}
        </Panel>
      </div>
      {drafting && (
        <DraftDialog
          from={drafting.from}
          onClose={() => setDrafting(null)}
          onDraft={(block) => (setDrafting(null), setEditing({ id: null, block, copied: drafting.from?.id }))}
        />
      )}
      {editing && (
        <CreatureEditor
          editing={editing}
          onClose={() => setEditing(null)}
          onSaved={(id) => (setEditing(null), setChosen(id))}
        />
      )}
    </>
  );
}
