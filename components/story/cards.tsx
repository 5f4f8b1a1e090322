"use client";

import type { ReactNode } from "react";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { readEncounter } from "@/lib/story/cards";
import type { Card } from "@/lib/story/cards";
import { MenuButton } from "../ui/menu";
import { ICONS } from "@/lib/story/icons";
import { charactersAt, useCampaign } from "../campaign/context";
import { castOf } from "../encounters/cast";
import { useRunning } from "../encounters/running";
import { Verdict } from "../forecast/verdict";
import { ActionButton } from "../play/actions";
import { useLines } from "../play/lines";
import { usePage } from "./page-context";
import { Token } from "../play/token";
import { Button, LinkButton } from "../ui/button";
import { toast } from "../ui/toasts";
import { useTablePage } from "./opening";

function Frame({
  token,
  tone,
  title,
  detail,
  children,
}: {
  token: string;
  tone: string;
  title: string;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role="group"
      aria-label={title}
      className="flex break-inside-avoid flex-wrap items-center gap-x-3 gap-y-2 rounded-xl bg-raised px-3.5 py-3 font-sans text-[15px] leading-snug"
    >
      <Token face={{ token, portrait: null }} className={`size-11 ${tone}`} />
      <div className="min-w-40 flex-1">
        <p className="font-semibold">{title}</p>
        <div className="text-[13px] text-muted">{detail}</div>
      </div>
      {!usePage().still && children}
    </div>
  );
}

function UsedMark({ name, label }: { name: string; label: string }): ReactNode {
  return (
    <ActionButton
      look="quiet"
      className="text-good!"
      action={{ label: `✓ ${label}`, hint: "Mark it as unused", line: `mark ${name} unused` }}
    />
  );
}

/** `name` is its key among those that were played. */
function RunButton({ name, line }: { name: string; line: string }): ReactNode {
  const { view, path } = useCampaign();
  const running = useRunning();
  const { showOrder } = useTablePage();
  if (view.story.fighting.includes(name))
    return (
      <LinkButton look="primary" href={path} onClick={showOrder}>
        To the fight
      </LinkButton>
    );
  return (
    <>
      <Button
        look={view.story.used.includes(name) ? "plain" : "primary"}
        title={running.label}
        onClick={() => running.startLine(line)}
      >
        Run
      </Button>
      {running.dialog}
    </>
  );
}

export function PreparedCard({ encounter }: { encounter: EncounterView }): ReactNode {
  const { creatures } = usePage();
  const { used } = useCampaign().view.story;

  const { id, name, groups, ambush, massBattle, loot } = encounter;
  const played = used.includes(id);
  const token = creatures.find((each) => each.id === groups[0]?.creature)?.token ?? ICONS.encounter;
  return (
    <Frame token={token} tone="text-bad" title={name} detail={castOf(encounter, creatures)}>
      {played ? <UsedMark name={id} label="Played" /> : !massBattle && <Verdict plan={{ groups, ambush }} />}
      {played && loot && !used.includes(`${id}/loot`) && (
        <ActionButton action={{ label: "Hand out its loot", hint: loot, line: `parcel @${id}` }} />
      )}
      <RunButton name={id} line={`run @${id}`} />
    </Frame>
  );
}

/** A parcel, a hazard, or an encounter that is written out on the page. `children` are its text. */
export function WrittenCard({ card, children }: { card: Card; children?: ReactNode }): ReactNode {
  const { page, story, creatures } = usePage();
  const { view } = useCampaign();
  const { send } = useLines();

  const { kind, key, title, text } = card;
  const [name, address] = [`${page?.id}/${key}`, `@${page?.id} @${key}`];
  const used = view.story.used.includes(name);
  if (kind === "parcel")
    return (
      <Frame token={ICONS.parcel} tone="text-gold" title={title} detail={children}>
        {page &&
          (used ? (
            <UsedMark name={name} label="Taken" />
          ) : (
            <Button
              onClick={() => send(`parcel ${address}`, [], () => toast({ text: `${title} is in the party’s stash.` }))}
            >
              Hand out
            </Button>
          ))}
      </Frame>
    );
  const party = charactersAt(view);
  if (kind === "hazard") {
    const victims = [...party, { id: party.map(({ id }) => id).join(",@"), name: "Everyone" }];
    return (
      <Frame token={ICONS.hazard} tone="text-bad" title={title} detail={children}>
        {used && <UsedMark name={name} label="Sprung" />}
        {page && (
          <MenuButton size="normal" items={victims} onChoose={(id) => send(`spring ${address} on @${id}`)}>
            Spring…
          </MenuButton>
        )}
      </Frame>
    );
  }
  const groups = readEncounter(text).map((group) => ({ ...group, found: story.find(group.name, page, "creature") }));
  const detail = groups
    .map(
      ({ count, name: called, found }) =>
        `${count === "1" ? "" : `${count} × `}${found?.name ?? `${called} (not in the bestiary)`}`,
    )
    .join(", ");
  const isFixed = groups.every(({ count, found }) => found && /^\d+$/.test(count));
  const token = creatures.find(({ id }) => id === groups[0]?.found?.id)?.token ?? ICONS.encounter;
  return (
    <Frame token={token} tone="text-bad" title={title} detail={detail || "It lists no creatures"}>
      {used ? (
        <UsedMark name={name} label="Played" />
      ) : (
        isFixed && (
          <Verdict
            plan={{
              groups: groups.map(({ count, found, ally }) => ({ creature: found!.id, count: Number(count), ally })),
            }}
          />
        )
      )}
      {page && <RunButton name={name} line={`meet ${address}`} />}
    </Frame>
  );
}
