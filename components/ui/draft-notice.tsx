"use client";

import { lazy, Suspense, type ReactNode } from "react";
import { isUnanswered } from "@/lib/client/api";
import { fieldLabel, type Editor } from "@/lib/client/editor";
import { drafts } from "@/lib/client/outbox";
import { useStored } from "@/lib/client/storage";
import { Problem } from "./states";

const ClashChooser = lazy(() => import("./clash-chooser").then((module) => ({ default: module.ClashChooser })));

/** Why a draft is not saved, if anything is in its way. */
export function DraftNotice({
  editor: { key, problem },
}: {
  editor: Pick<Editor<object>, "key" | "problem">;
}): ReactNode {
  const draft = useStored(drafts, key) ?? {};
  if (!problem) return null;
  if (problem.current)
    return (
      <Suspense fallback={<Problem error={problem} />}>
        <ClashChooser draftKey={key} />
      </Suspense>
    );
  if (isUnanswered(problem))
    return <Problem error={{ message: `${problem.message} This is kept, and will be sent by itself.` }} />;
  const faults = Object.entries(problem.fields).map(([path, fault]) =>
    path ? `${fieldLabel(draft, path)}: ${fault}` : fault,
  );
  return <Problem error={{ message: `Not saved. ${faults.slice(0, 2).join(" ") || problem.message}` }} />;
}
