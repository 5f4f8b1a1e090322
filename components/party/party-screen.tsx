"use client";

import type { ReactNode } from "react";
import { useChange } from "@/components/campaign/changes";
import { useCampaign } from "@/components/campaign/context";
import { SeatList } from "@/components/campaign/seats";
import { CreationSteps } from "@/components/creation/creation-steps";
import { ImportButton } from "@/components/import/import-button";

import { PrintedCard } from "@/components/play/printed-card";
import { Numbers, StatBlock } from "@/components/play/stat-block";
import { ChipTags, HpBar } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { DeletedList, useDeleting } from "@/components/ui/deleted";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/inputs";
import { Caption, Panel, TitleBar } from "@/components/ui/panel";
import { PrintButton } from "@/components/ui/printing";
import { Empty, Loaded } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import { useKept, useOpenDialog } from "@/lib/client/storage";
import type { Roster } from "@/lib/server/campaigns/characters";
import type { PartySummary } from "@/lib/server/campaigns/parties";
import { dotted } from "@/lib/words";
import { BuilderButton } from "../builder/builder-button";
import { CharacterEditor } from "./character-editor";
import { PartyDialog } from "./party-dialog";
import { Stash } from "./stash";
import { PortraitButtons } from "../story/uploading";
import { Token } from "../play/token";
import { ActionGroups } from "../play/actions";
import { DueNow } from "../table/due-now";
import { LatestEntry } from "./latest-entry";
import type { ActionGroup } from "@/lib/rules/engine/cards";

type Open = { kind: "edit" | "sheet" | "party" | "roll"; id: string | null };

/** Their keys work only on the table screen. */
function withoutKeys(groups: ActionGroup[]): ActionGroup[] {
  return groups.map((group) => ({ ...group, actions: group.actions.map((action) => ({ ...action, key: undefined })) }));
}

export function PartyScreen(): ReactNode {
  const { view, guide, path } = useCampaign();
  const change = useChange();
  const roster = useApi<Roster>(`${path}/characters`, view.revision);
  const parties = useApi<PartySummary[]>(`${path}/parties`, view.revision);
  const characters = useDeleting(`${path}/characters`);
  const { remove: removeParty } = useDeleting(`${path}/parties`);
  const [chosen, setChosen] = useKept<string | null>(`${path} party`, null);
  const [open, setOpen] = useOpenDialog<Open | null>(`${path} party dialog`, null);
  const close = (): void => setOpen(null);
  const builder = `/rulesets/${guide.name}/builder`;

  const party = view.parties.find(({ id }) => id === chosen) ?? view.parties.find(({ id }) => id === view.partyId)!;
  const atTable = party.id === view.partyId;
  const members = roster.data?.characters.filter(({ partyId }) => partyId === party.id) ?? [];
  const opened = members.find(({ id }) => id === open?.id);

  return (
    <>
      <div className="relative -mx-5 min-h-0 flex-1 overflow-y-auto px-5">
        <TitleBar title={party.name} beside={view.parties.length > 1 && atTable && "at the table"}>
          {view.parties.length > 1 && (
            <Select
              aria-label="Party"
              className="w-48"
              value={party.id}
              onChange={({ target }) => setChosen(target.value)}
            >
              {view.parties.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          {!atTable && (
            <Button look="quiet" onClick={() => removeParty(party)}>
              Delete party
            </Button>
          )}
          {!atTable && <Button onClick={() => change("PATCH", "", { partyId: party.id })}>Bring to the table</Button>}
          {atTable && <ImportButton campaign={view} />}
          <PrintButton label="Print sheets" disabled={members.length === 0}>
            {members.map(({ id, card, sheet }) => (
              <div key={id} className="not-last:break-after-page">
                <PrintedCard card={card} notes={sheet.notes} />
              </div>
            ))}
          </PrintButton>
          <Button onClick={() => setOpen({ kind: "party", id: party.id })}>Rename</Button>
          <Button onClick={() => setOpen({ kind: "party", id: null })}>New party</Button>
          <Button look={guide.guided ? "plain" : "primary"} onClick={() => setOpen({ kind: "edit", id: null })}>
            New character
          </Button>
          {guide.builds && (
            <BuilderButton
              label="Build a character"
              look="primary"
              path={builder}
              errand="all"
              into={`${path}/characters`}
              partyId={party.id}
            />
          )}
          {guide.guided && !guide.builds && (
            <Button look="primary" onClick={() => setOpen({ kind: "roll", id: null })}>
              Roll a character
            </Button>
          )}
        </TitleBar>
        <div className="grid items-start gap-3.5 lg:grid-cols-[1fr_22rem]">
          <Loaded query={roster}>
            {({ deleted }) => (
              <div>
                {members.length === 0 && (
                  <Panel>
                    <Empty>
                      Nobody is in this party yet. A name is enough for a player who keeps a paper sheet.
                      <Button onClick={() => setOpen({ kind: "edit", id: null })}>Add someone by name</Button>
                    </Empty>
                  </Panel>
                )}
                <div className="grid gap-3.5 sm:grid-cols-2">
                  {members.map(({ id, name, token, card, sheet, player, paper, absent, employerId }) => (
                    <Panel key={id} aria-label={name} className="flex flex-col gap-2.5 p-3.5">
                      <div className="flex items-center gap-3">
                        <Token face={{ token, portrait: view.portraits[id] ?? null }} className="size-12 text-hero" />
                        <div>
                          <h2 className="font-serif text-xl font-semibold">{name}</h2>
                          <p className="text-sm text-muted">
                            {dotted(
                              paper ? "Paper sheet" : card.subtitle,
                              player && `played by ${player}`,
                              employerId && `hired by ${members.find((other) => other.id === employerId)?.name}`,
                              absent && "absent",
                            )}
                          </p>
                        </div>
                      </div>
                      <Numbers card={card} />
                      {card.hp && <HpBar hp={card.hp} />}
                      <ChipTags chips={card.chips} />
                      <div className="mt-auto flex flex-wrap gap-1.5">
                        {atTable && (
                          <Button size="small" onClick={() => setOpen({ kind: "sheet", id })}>
                            Sheet
                          </Button>
                        )}
                        <Button size="small" onClick={() => setOpen({ kind: "edit", id })}>
                          Edit
                        </Button>
                        <Button size="small" onClick={() => change("PATCH", `/characters/${id}`, { absent: !absent })}>
                          {absent ? "Mark present" : "Mark absent"}
                        </Button>
                        {card.errands?.map((errand) => (
                          <BuilderButton
                            key={errand.errand}
                            {...errand}
                            size="small"
                            path={builder}
                            character={{ name, sheet, path: `${path}/characters/${id}` }}
                          />
                        ))}
                        <PortraitButtons subject={id} size="small" />
                        <Button
                          size="small"
                          look="quiet"
                          className="ml-auto"
                          onClick={() => characters.remove({ id, name })}
                        >
                          Delete
                        </Button>
                      </div>
                    </Panel>
                  ))}
                </div>
                <DeletedList what="characters" path={`${path}/characters`} items={deleted} />
                <DeletedList
                  what="parties"
                  path={`${path}/parties`}
                  items={parties.data?.filter((each) => each.deleted) ?? []}
                />
              </div>
            )}
          </Loaded>
          <div className="flex flex-col gap-3.5">
            {atTable && <Stash />}
            {atTable && !view.fight && view.actions.length > 0 && (
              <Panel className="flex flex-col gap-2.5 p-3.5">
                <ActionGroups groups={withoutKeys(view.actions)} />
              </Panel>
            )}
            {atTable && !view.fight && <DueNow keys={false} />}
            <Panel className="flex flex-col gap-2 p-3.5">
              <Caption>Phones</Caption>
              <SeatList partyId={party.id} />
            </Panel>
          </div>
        </div>
      </div>
      <LatestEntry />
      {open?.kind === "edit" && (opened || !open.id) && (
        <CharacterEditor character={opened} partyId={party.id} members={members} onClose={close} />
      )}
      {open?.kind === "sheet" && opened && (
        <Dialog title="Sheet" width="medium" onClose={close}>
          <StatBlock card={opened.card} />
        </Dialog>
      )}
      {open?.kind === "roll" && (
        <Dialog title="Roll a character" width="medium" guarded onClose={close}>
          <CreationSteps
            path={`/rulesets/${guide.name}/creation`}
            into={`${path}/characters`}
            partyId={party.id}
            onDone={close}
          />
        </Dialog>
      )}
      {open?.kind === "party" && (
        <PartyDialog party={open.id ? party : null} onSaved={(id) => (setChosen(id), close())} onClose={close} />
      )}
    </>
  );
}
