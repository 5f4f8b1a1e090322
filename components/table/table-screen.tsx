"use client";

import { Suspense, useEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { AmountDialog } from "../play/amount-dialog";
import type { AmountQuestion } from "../play/amount-dialog";
import { AddDialog } from "./add-dialog";
import { CommandBar } from "./command-bar";
import type { BarHandle } from "./command-bar";
import { ConditionDialog } from "./condition-dialog";
import { DiceDialog } from "./dice-dialog";
import { DueNow } from "./due-now";
import { FightHeader } from "./fight-header";
import { FocusPanel } from "./focus-panel";
import { HelpDialog } from "./help-dialog";
import { Log } from "./log";
import { Order } from "./order";
import { useSelection } from "./selection";
import { useShortcuts } from "./shortcuts";
import { useTablePage } from "../story/opening";
import { useKey } from "../ui/keys";
import { NowShowing } from "./now-showing";
import { lazyPart } from "../ui/lazy-part";
import { FirstSteps } from "./first-steps";

const PagesAtTable = lazyPart(() => import("./pages-at-table"));

export type TableDialog = "add" | "condition" | "dice" | "help";

export function TableScreen(): ReactNode {
  const { view } = useCampaign();
  const selection = useSelection(view);
  const [dialog, setDialog] = useState<TableDialog | null>(null);
  const [question, setQuestion] = useState<AmountQuestion | null>(null);
  const bar = useRef<BarHandle>(null);
  const type = (text: string): void => bar.current?.type(text);
  useShortcuts({ selection, type, open: setDialog });
  const { showsPages, toggle } = useTablePage();
  useKey("p", toggle);
  // Fetched now, so that the key works even after the link is lost.
  const hasPages = view.storyRevision > 0;
  useEffect(() => void (hasPages && import("./pages-at-table").catch(() => null)), [hasPages]);
  const close = (): void => setDialog(null);

  return (
    <>
      <FightHeader open={setDialog} />
      {showsPages ? (
        <Suspense fallback={<div className="flex-1" />}>
          <PagesAtTable />
        </Suspense>
      ) : (
        <div className="grid min-h-0 flex-1 gap-3.5 md:grid-cols-2 md:grid-rows-[3fr_2fr] lg:grid-cols-[8fr_8fr_5fr] lg:grid-rows-1">
          <Order selection={selection} ask={setQuestion} onAdd={() => setDialog("add")} />
          <div className="flex min-w-0 flex-col gap-2.5 md:min-h-0 md:max-lg:row-span-2">
            <DueNow className="md:max-h-[55%]" />
            <FirstSteps />
            <FocusPanel selection={selection} ask={setQuestion} onCondition={() => setDialog("condition")} />
          </div>
          <div className="flex min-h-0 min-w-0 flex-col gap-2.5">
            <NowShowing />
            <Log />
          </div>
        </div>
      )}
      <CommandBar ref={bar} selected={selection.subjects} onHelp={() => setDialog("help")} />
      {question && <AmountDialog {...question} onClose={() => setQuestion(null)} />}
      {dialog === "add" && <AddDialog onClose={close} />}
      {dialog === "condition" && <ConditionDialog who={selection.subjects} onClose={close} />}
      {dialog === "dice" && <DiceDialog onClose={close} />}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </>
  );
}
