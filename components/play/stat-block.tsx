"use client";

import type { ReactNode } from "react";
import { Caption } from "@/components/ui/panel";
import type { Card, CardRow } from "@/lib/rules/engine/cards";
import type { CardView } from "@/lib/rules/views/card";
import { classes } from "../ui/classes";
import { ActionButtons } from "./actions";
import { AttackCard } from "./attack-card";
import { Details, UsageTag } from "./power-card";

/** `shortcuts` are the keys for its first attacks. `children` go between its numbers and its attacks. */
export function StatBlock({
  card,
  shortcuts = [],
  children,
}: {
  card: CardView;
  shortcuts?: string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col gap-2.5">
      <header>
        <h2 className="font-serif text-[22px] font-semibold">{card.name}</h2>
        <p className="text-muted">{card.subtitle}</p>
      </header>
      <Numbers card={card} />
      {children}
      {card.attacks.map((attack, index) => (
        <AttackCard key={card.id + attack.name + index} attack={attack} shortcut={shortcuts[index]} />
      ))}
      <Sections sections={card.sections} />
    </div>
  );
}

export function Numbers({ card: { stats, hp } }: { card: CardView }): ReactNode {
  const all = [
    ...stats.map((stat) => ({ ...stat, of: "" })),
    ...(hp ? [{ label: hp.called ?? "Hit points", value: String(hp.now), of: ` / ${hp.max}` }] : []),
  ];
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-1 border-y border-line py-2 empty:hidden">
      {all.map(({ label, value, of }) => (
        <div key={label}>
          <dt className="text-[11px] font-semibold tracking-wider text-muted uppercase">{label}</dt>
          <dd className="text-xl font-bold">
            {value}
            <span className="text-[15px] font-normal text-muted">{of}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Sections({ sections }: { sections: Card["sections"] }): ReactNode {
  return sections.map(({ title, rows }, index) => (
    <div key={title + index} className="flex flex-col gap-2">
      {title && <Caption className="mt-2 text-muted">{title}</Caption>}
      <Rows rows={rows} />
    </div>
  ));
}

export function Rows({ rows }: { rows: CardRow[] }): ReactNode {
  return rows.map(({ label, text, power, actions, difficulties }, row) => (
    <div key={label + row} className="flex flex-col gap-1">
      <p className="whitespace-pre-line">
        <b className={classes("font-semibold", power?.spent && "text-muted line-through")}>{label}.</b>{" "}
        <span className="text-muted">{text}</span> {power && <UsageTag {...power} />}
      </p>
      <Details lines={power?.lines} />
      {actions && actions.length > 0 && <ActionButtons actions={actions} difficulties={difficulties} />}
    </div>
  ));
}
