"use client";

import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import type { CardRow } from "@/lib/rules/engine/cards";
import type { AttackView } from "@/lib/rules/views/card";
import type { OwnSheet } from "@/lib/rules/views/players";
import { quoted } from "@/lib/words";
import { ActionButtons } from "../play/actions";
import { AttackButtons } from "../play/attack-card";
import { useLines } from "../play/lines";
import { Details, PowerCard, UsageTag } from "../play/power-card";
import { Rows } from "../play/stat-block";
import { Button } from "../ui/button";
import { Caption, Panel } from "../ui/panel";

interface Listed extends Omit<ComponentProps<typeof PowerCard>, "open" | "onToggle"> {
  heading: string;
  timely?: boolean | undefined;
}

const FIRST = ["Attacks", "Standard action", "Quick action"];

/** Attacks and powers, under the action that they take. What is spent sinks to the bottom, and one card is open at a time. */
export function PowerCards({ sheet }: { sheet: OwnSheet }): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const close = (): void => setOpen(null);
  const sections = (wanted: string): OwnSheet["sections"] =>
    sheet.sections.filter(({ placement }) => placement === wanted);
  const rowBody = ({ power, actions = [], difficulties }: CardRow): ReactNode => (
    <>
      <Details lines={power?.lines} />
      <ActionButtons actions={actions} difficulties={difficulties} />
    </>
  );
  const cards: Listed[] = [
    ...sheet.attacks.map((attack) => ({
      ...{ name: attack.name, summary: attack.summary, usage: attack.usage, state: attack.state, spent: attack.spent },
      heading: attack.heading ?? "Attacks",
      timely: attack.timely,
      children: <AttackBody by={sheet.id} attack={attack} onRolled={close} />,
    })),
    ...sections("powers").flatMap(({ title, rows }) =>
      rows.map((row) => ({
        ...{
          name: row.label,
          summary: row.power ? row.text.replace(`${row.power.state} · `, "") : row.text,
          usage: row.power?.usage,
          state: row.power?.state ?? "",
          spent: row.power?.spent ?? false,
        },
        heading: title || "Powers",
        timely: row.power?.timely,
        children: rowBody(row),
      })),
    ),
  ];
  const headingOf = ({ heading, spent }: Listed): string => (spent ? "Spent" : heading);
  // What is open only just now comes first, and then the heading of the best attack.
  const leading = [...cards.filter(({ timely }) => timely), ...cards.slice(0, Math.min(1, sheet.attacks.length))];
  const headings = new Set([
    ...leading.map(({ heading }) => heading),
    ...FIRST,
    ...cards.map(({ heading }) => heading),
    "Spent",
  ]);
  const under = (heading: string): ReactNode => {
    const own = cards.filter((card) => headingOf(card) === heading);
    return (
      own.length > 0 && (
        <div key={heading} className="flex flex-col gap-1.5">
          <Caption className="mt-1 text-muted">{heading}</Caption>
          {own.map((card, index) => (
            <PowerCard
              key={card.name + index}
              {...card}
              open={open === card.name}
              onToggle={() => setOpen(open === card.name ? null : card.name)}
            />
          ))}
        </div>
      )
    );
  };
  return (
    <>
      {[...headings].map(under)}
      {sections("offers").map(({ title, rows }) => (
        <div key={title} className="flex flex-col gap-1.5">
          <Caption className="mt-1 text-muted">{title}</Caption>
          <div className="flex flex-wrap gap-1.5">
            {rows.map(({ label, power }) => (
              <Button
                key={label}
                size="small"
                aria-expanded={open === `offer ${label}`}
                onClick={() => setOpen(open === `offer ${label}` ? null : `offer ${label}`)}
              >
                {label} <UsageTag usage={power?.usage} state={power?.state.replace(/[^●○]/g, "") ?? ""} />
              </Button>
            ))}
          </div>
          {rows.map(
            (row) =>
              open === `offer ${row.label}` && (
                <Panel key={row.label} className="p-3">
                  <Rows rows={[row]} />
                </Panel>
              ),
          )}
        </div>
      ))}
    </>
  );
}

/** With no target in sight, it rolls its bare dice. */
function AttackBody({ by, attack, onRolled }: { by: string; attack: AttackView; onRolled: () => void }): ReactNode {
  const { roll } = useLines();
  return (
    <>
      <AttackButtons attack={attack} onRolled={onRolled} />
      <Details lines={attack.lines} />
      {attack.targets.length === 0 && (
        <div className="flex gap-1.5">
          {attack.dice.map(({ label, text }) => (
            <Button
              key={label}
              size="small"
              onClick={() =>
                roll({ title: attack.name, line: `@${by} rolls ${text} ${quoted(attack.name)}`, outcomes: null })
              }
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
