"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionButton } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { LogLineView } from "@/components/play/log-line";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Caption, Panel } from "@/components/ui/panel";
import { Empty, Loaded } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import type { LogLine } from "@/lib/rules/views/narrate";
import type { RefereeLogEntry } from "@/lib/server/play/views";
import { MenuButton } from "../ui/menu";

type Audience = "referee" | "players";

export function Log(): ReactNode {
  const { view } = useCampaign();
  const [as, setAs] = useState<Audience>("referee");
  return (
    <Panel aria-label="Log" className="flex max-h-96 flex-col md:max-h-none md:min-h-0 md:flex-1">
      <header className="mx-3.5 flex items-center border-b border-line py-1.5">
        <Caption className="mr-auto text-muted">Log</Caption>
        <Button size="small" look="quiet" aria-pressed={as === "referee"} onClick={() => setAs("referee")}>
          All
        </Button>
        <Button size="small" look="quiet" aria-pressed={as === "players"} onClick={() => setAs("players")}>
          Players’ view
        </Button>
      </header>
      <div className="min-h-0 overflow-y-auto px-3.5 pb-2">
        {as === "players" ? <Page as={as} /> : <Entries entries={view.log} as={as} />}
        {view.log.length === 0 && <Empty>Every roll and ruling is written here, with its working.</Empty>}
      </div>
    </Panel>
  );
}

function Page({ as, before }: { as: Audience; before?: number }): ReactNode {
  const { view, path } = useCampaign();
  const page = useApi<RefereeLogEntry[]>(
    `${path}/log?as=${as}${before === undefined ? "" : `&before=${before}`}`,
    view.revision,
  );
  return <Loaded query={page}>{(entries) => <Entries entries={entries} as={as} />}</Loaded>;
}

/** Fewer than this cannot be a full page, so there is nothing older to ask for. */
const FULL_PAGE = 40;

function Entries({ entries, as }: { entries: RefereeLogEntry[]; as: Audience }): ReactNode {
  const [older, setOlder] = useState(false);
  const last = entries.at(-1);
  return (
    <>
      <ol>
        {entries
          .filter(({ lines }) => lines.length > 0)
          .map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
      </ol>
      {last &&
        entries.length >= FULL_PAGE &&
        (older ? (
          <Page as={as} before={last.revision} />
        ) : (
          <Button size="small" look="quiet" className="mt-2" onClick={() => setOlder(true)}>
            Show older
          </Button>
        ))}
    </>
  );
}

function Entry({ entry: { id, lines, undone, fromPhone } }: { entry: RefereeLogEntry }): ReactNode {
  const [open, setOpen] = useState(false);
  const step = undone ? "redo" : "undo";
  return (
    <li className="group relative flex flex-col gap-1 border-b border-line py-2 pr-5 text-sm">
      {lines.map((line, index) => (
        <div key={index} className={classes(undone && "text-muted line-through **:text-muted")}>
          <div className={classes(line.correction?.made && "text-muted line-through")}>
            <LogLineView line={line} />
          </div>
          {line.correction?.made && <p className="text-xs text-gold">Corrected: {CORRECTED[line.correction.made]}</p>}
          {open && !undone && line.correction && <Corrections {...line.correction} onDone={() => setOpen(false)} />}
        </div>
      ))}
      {fromPhone && <p className="text-xs text-muted">from a phone</p>}
      {open && (
        <div onClick={() => setOpen(false)}>
          <ActionButton action={{ label: undone ? "Redo this" : "Undo this", line: `${step} @${id}` }} />
        </div>
      )}
      <button
        type="button"
        aria-label="Undo or correct"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="touch-target absolute top-1 -right-2 size-7 rounded-lg text-muted hover:bg-raised hover:text-ink"
      >
        ⋯
      </button>
    </li>
  );
}

const CORRECTED = { reverse: "reversed", halve: "halved", move: "moved", reinstate: "" };

function Corrections({
  line,
  victim,
  made,
  onDone,
}: NonNullable<LogLine["correction"]> & { onDone: () => void }): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  const correct = (how: string): void => (send(`${line} ${how}`), onDone());
  const button = (label: string, how: string): ReactNode => (
    <Button size="small" disabled={how === made} onClick={() => correct(how)}>
      {label}
    </Button>
  );
  return (
    <div className="my-1 flex flex-wrap gap-1.5">
      {button("Reverse", "reverse")}
      {button("Halve", "halve")}
      <MenuButton items={view.rows.filter(({ id }) => id !== victim)} onChoose={(id) => correct(`move @${id}`)}>
        Move to…
      </MenuButton>
      {made && button("As it was", "reinstate")}
    </div>
  );
}
