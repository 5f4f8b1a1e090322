"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { ActionGroups } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { ChipTags, HpBar } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/inputs";
import { Panel } from "@/components/ui/panel";
import type { OwnSheet } from "@/lib/rules/views/players";
import { BuilderButton } from "../builder/builder-button";
import { ActionButton, ActionButtons } from "../play/actions";
import { Rows } from "../play/stat-block";
import { EditSheet } from "./edit-sheet";
import { PowerCards } from "./power-cards";
import { Stepper } from "./stepper";

export function isCarried({ placement }: { placement?: string }): boolean {
  return placement === "carried";
}

export function SheetTab({ sheet }: { sheet: OwnSheet }): ReactNode {
  const { ownDice, setOwnDice } = useLines();
  const { id, hp, chips } = sheet;
  const others = sheet.actions.filter(({ placement }) => !placement);
  const stats = sheet.stats.length > 4 ? sheet.stats.filter(({ minor }) => !minor) : sheet.stats;
  return (
    <>
      <Panel aria-label="Hit points" className="flex flex-col gap-2 p-2.5 empty:hidden">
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
          <div key={label} className="flex-auto rounded-xl border border-line bg-panel px-1 py-1 text-center">
            <dt className="text-[11px] font-semibold tracking-wider text-muted uppercase">{label}</dt>
            <dd className="text-xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>

      <QuickRow sheet={sheet} />
      <Errands sheet={sheet} due />
      <ActionGroups groups={sheet.actions.filter(({ placement }) => placement === "top")} />
      <PowerCards sheet={sheet} />
      <ActionGroups groups={sheet.actions.filter(({ placement }) => placement === "turn")} />
      <Checkbox label="I roll real dice" checked={ownDice} onChange={({ target }) => setOwnDice(target.checked)} />
      <div>
        {sheet.sections
          .filter(({ placement }) => !placement)
          .map(({ title, rows }) => (
            <Fold key={title} title={`${title || "About"} (${rows.length})`}>
              <Rows rows={rows} />
            </Fold>
          ))}
        {others.length > 0 && (
          <Fold title="More">
            <ActionGroups groups={others} />
          </Fold>
        )}
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Errands sheet={sheet} />
        <EditSheet label="Edit the sheet" sheet={sheet} />
      </div>
    </>
  );
}

function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="border-t border-line">
      <summary className="touch-target content-center text-muted">{title}</summary>
      <div className="flex flex-col gap-2 pb-3">{children}</div>
    </details>
  );
}

/** What every turn may need, such as Rally. A button with several things behind it opens them underneath. */
function QuickRow({ sheet }: { sheet: OwnSheet }): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const groups = sheet.actions.filter(({ placement }) => placement === "quick");
  const menus = [
    ...groups
      .filter(({ menu }) => menu)
      .map(({ label, actions }) => ({ label, body: <ActionButtons actions={actions} /> })),
    ...sheet.sections
      .filter(({ placement }) => placement === "quick")
      .map(({ title, rows }) => ({ label: title.split(" ")[0]!, body: <Rows rows={rows} /> })),
  ];
  return (
    <>
      <div className="flex gap-2 *:flex-1 empty:hidden">
        {groups
          .filter(({ menu }) => !menu)
          .map(({ label, actions }) => (
            <ActionButton key={label} size="normal" action={actions[0]!} />
          ))}
        {menus.map(({ label }) => (
          <Button
            key={label}
            aria-expanded={open === label}
            className="px-2!"
            look={open === label ? "suggested" : "plain"}
            onClick={() => setOpen(open === label ? null : label)}
          >
            {label}
          </Button>
        ))}
      </div>
      {menus.map(
        ({ label, body }) =>
          open === label && (
            <Panel key={label} className="flex flex-col gap-2 p-3">
              {body}
            </Panel>
          ),
      )}
    </>
  );
}

function Errands({
  sheet: { id, name, sheet, errands = [] },
  due = false,
}: {
  sheet: OwnSheet;
  due?: boolean;
}): ReactNode {
  const { path } = useLines();
  return errands
    .filter((each) => (each.due ?? false) === due)
    .map((errand) => (
      <BuilderButton
        key={errand.errand}
        {...errand}
        look={due ? "primary" : "plain"}
        disabled={path === null}
        path={`${path}/builder`}
        character={{ name, sheet, path: `${path}/sheets/${id}` }}
      />
    ));
}
