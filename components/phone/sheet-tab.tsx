"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { ActionGroups } from "@/components/play/actions";
import { AttackCard } from "@/components/play/attack-card";
import { useLines } from "@/components/play/lines";
import { Sections } from "@/components/play/stat-block";
import { ChipTags, HpBar } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/inputs";
import { Panel } from "@/components/ui/panel";
import type { AttackView } from "@/lib/rules/views/card";
import type { OwnSheet } from "@/lib/rules/views/players";
import { quoted } from "@/lib/words";
import { EditSheet } from "./edit-sheet";
import { Stepper } from "./stepper";

export function isCarried({ placement }: { placement?: string }): boolean {
  return placement === "carried";
}

export function SheetTab({ sheet }: { sheet: OwnSheet }): ReactNode {
  const { ownDice, setOwnDice } = useLines();
  const { id, hp, chips } = sheet;
  const stats = sheet.stats.length > 4 ? sheet.stats.filter(({ minor }) => !minor) : sheet.stats;
  return (
    <>
      <Panel aria-label="Hit points" className="flex flex-col gap-3 p-3.5 empty:hidden">
        {hp && (
          <>
            <Stepper
              less={{ title: "Take damage", ways: [{ label: "Take it", line: `@${id} -` }] }}
              more={{
                title: "Heal",
                ways: [
                  { label: "Heal it", line: `@${id} +` },
                  { label: "As temporary hit points", line: `@${id} temp ` },
                ],
              }}
              value={String(hp.now)}
              unit={`/ ${hp.max} hp`}
            />
            <HpBar hp={hp} />
          </>
        )}
        {chips.length > 0 && <ChipTags chips={chips} />}
      </Panel>
      <dl className="flex gap-2">
        {stats.map(({ label, value }) => (
          <div key={label} className="flex-auto rounded-xl border border-line bg-panel px-1 py-2 text-center">
            <dt className="text-[11px] font-semibold tracking-wider text-muted uppercase">{label}</dt>
            <dd className="text-2xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <ActionGroups groups={sheet.actions.filter(({ placement }) => placement)} />
      {sheet.attacks.map((attack, index) => (
        <FoldedAttack key={id + attack.name + index} by={id} attack={attack} />
      ))}
      <Sections sections={sheet.sections.filter((section) => !isCarried(section))} />
      <ActionGroups groups={sheet.actions.filter(({ placement }) => !placement)} />
      <Checkbox label="I roll real dice" checked={ownDice} onChange={({ target }) => setOwnDice(target.checked)} />
      <EditSheet label="Edit the sheet" sheet={sheet} />
    </>
  );
}

/** A line on the sheet, which opens to its targets. With none in sight, it rolls its bare dice. */
function FoldedAttack({ by, attack }: { by: string; attack: AttackView }): ReactNode {
  const { roll } = useLines();
  const [open, setOpen] = useState(false);
  if (open && attack.targets.length > 0) return <AttackCard attack={attack} onRolled={() => setOpen(false)} />;
  return (
    <div
      role="group"
      aria-label={attack.name}
      className="flex items-center justify-between gap-2 border-t border-line pt-2.5"
    >
      <div className="min-w-0 flex-1">
        <p className="text-base font-semibold">
          {attack.name} <span className="text-xs font-normal text-muted">{attack.state}</span>
        </p>
        <p className="text-[13px] text-muted">{attack.summary}</p>
      </div>
      {attack.targets.length > 0 ? (
        <Button aria-label={`Attack with ${attack.name}`} onClick={() => setOpen(true)}>
          Attack
        </Button>
      ) : (
        attack.dice.map(({ label, text }) => (
          <Button
            key={label}
            size="small"
            onClick={() =>
              roll({ title: attack.name, line: `@${by} rolls ${text} ${quoted(attack.name)}`, outcomes: null })
            }
          >
            {label}
          </Button>
        ))
      )}
    </div>
  );
}
