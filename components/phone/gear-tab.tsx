"use client";

import { Fragment } from "react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/play/actions";
import { inPiles, LootRow } from "@/components/play/loot-row";
import { Sections } from "@/components/play/stat-block";
import { Caption, Panel } from "@/components/ui/panel";
import type { OwnSheet } from "@/lib/rules/views/players";
import type { SeatView } from "@/lib/server/play/views";
import { EditSheet } from "./edit-sheet";
import { isCarried } from "./sheet-tab";
import { Stepper } from "./stepper";

export function GearTab({ view: { stash }, sheet }: { view: SeatView; sheet: OwnSheet }): ReactNode {
  return (
    <>
      <Panel aria-label="Purse" className="p-3.5">
        <Stepper
          less={{ title: "Spend gold", ways: [{ label: "Spend it", line: `@${sheet.id} coins -` }] }}
          more={{ title: "Gain gold", ways: [{ label: "Add it", line: `@${sheet.id} coins +` }] }}
          value={sheet.sheet.coins.toLocaleString("en")}
          unit="gp"
        />
      </Panel>
      <Sections sections={sheet.sections.filter(isCarried)} />
      <EditSheet label="Edit gear" sheet={sheet} onlyGear />
      <Panel aria-label="Stash" className="mt-2 flex flex-col gap-1 p-3.5">
        <Caption>The party’s stash</Caption>
        <ul className="flex flex-col gap-1">
          <LootRow item={{ name: "Coins", value: stash.coins }} />
          {inPiles(stash.items).map(({ item, ids }) => (
            <Fragment key={ids[0]}>
              <LootRow item={item} count={ids.length}>
                <ActionButton
                  aria-label={`Take ${item.name}`}
                  action={{ label: "Take", line: `@${sheet.id} take @${item.id}` }}
                />
              </LootRow>
              {item.about && <li className="mb-1 text-sm text-muted">{item.about}</li>}
            </Fragment>
          ))}
        </ul>
      </Panel>
    </>
  );
}
