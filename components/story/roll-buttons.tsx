"use client";

import type { ReactNode } from "react";
import { notationOf, type Roller } from "@/lib/story/rolls";
import { MenuButton } from "../ui/menu";
import { quoted } from "@/lib/words";
import { useCampaign, charactersAt } from "../campaign/context";
import { useLines } from "../play/lines";
import { usePage } from "./page-context";
import { Button } from "../ui/button";
import { toast } from "../ui/toasts";

const PILL = "rounded-md bg-accent/15 px-1.5 font-sans text-[0.88em] font-semibold text-gold";

function Pill({
  title,
  onClick,
  children,
}: {
  title: string;
  onClick: (shiftKey: boolean) => void;
  children: ReactNode;
}): ReactNode {
  if (usePage().still) return <b>{children}</b>;
  return (
    <button
      type="button"
      title={title}
      className={`${PILL} text-left hover:bg-accent/30`}
      onClick={({ shiftKey }) => onClick(shiftKey)}
    >
      {children}
    </button>
  );
}

/** Sends a line that rolls, and says what came of it, since the log may not be on the screen. */
export function useRollLine(): (title: string, line: string, ownDice?: boolean) => void {
  const lines = useLines();
  return (title, line, ownDice = false) =>
    ownDice || lines.ownDice
      ? lines.roll({ title, line }, true)
      : lines.send(line, [], ({ result }) => {
          const outcome = result && ("text" in result ? result.text : "total" in result && result.total);
          if (outcome !== null && outcome !== false) toast({ id: "rolled", text: `${title}: ${outcome}` });
        });
}

export function tableLine(pageId: string | null, name: string, secret: boolean, column = ""): string {
  return [secret ? "secret on" : "roll on", pageId && `@${pageId}`, quoted(name), column && `column=${quoted(column)}`]
    .filter(Boolean)
    .join(" ");
}

/** What is rolled from a page's running text is for the referee alone. */
export function RollButton({ roller }: { roller: Roller }): ReactNode {
  const { story, page } = usePage();
  const roll = useRollLine();
  if ("dice" in roller)
    return (
      <Pill
        title="Roll it. With Shift, give your own dice"
        onClick={(shift) => roll(roller.dice, `secret ${notationOf(roller.dice)}`, shift)}
      >
        {roller.dice}
      </Pill>
    );
  const found = story.table(roller.link, page, true);
  if (!found)
    return (
      <span title="No table is there" className="text-muted line-through">
        {roller.link.part || roller.link.target}
      </span>
    );
  const name = roller.link.label || roller.column || found.table.name;
  return (
    <Pill
      title={`Roll ${found.table.dice} on this table, in secret`}
      onClick={(shift) => roll(name, tableLine(found.page.id, found.table.name, true, roller.column), shift)}
    >
      {name}
    </Pill>
  );
}

export function CheckButton({ text }: { text: string }): ReactNode {
  const { send } = useLines();
  const { view } = useCampaign();
  const ask = (who: string): void =>
    send(`ask ${quoted(text)}${who && ` of @${who}`}`, [], () => toast({ id: "asked", text: `Asked for: ${text}.` }));
  return (
    <>
      <Pill title="Ask the party for this roll" onClick={() => ask("")}>
        {text}
      </Pill>
      {!usePage().still && (
        <MenuButton
          look="quiet"
          aria-label={`Ask one character for ${text}`}
          className="min-h-0! px-0.5! font-sans"
          items={charactersAt(view)}
          onChoose={ask}
        >
          ▾
        </MenuButton>
      )}
    </>
  );
}

export function TableButtons({ pageId, name, dice }: { pageId: string | null; name: string; dice: string }): ReactNode {
  const roll = useRollLine();
  return (
    <span role="group" aria-label={name} className="flex shrink-0 gap-1.5 font-sans">
      <Button
        size="small"
        title="Players see the result"
        onClick={({ shiftKey }) => roll(name, tableLine(pageId, name, false), shiftKey)}
      >
        Roll {dice}
      </Button>
      <Button size="small" onClick={({ shiftKey }) => roll(name, tableLine(pageId, name, true), shiftKey)}>
        In secret
      </Button>
    </span>
  );
}
