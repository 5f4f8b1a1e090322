"use client";

import { lazy, Suspense, type ReactNode } from "react";
import { isUnanswered } from "@/lib/client/api";
import type { Editor } from "@/lib/client/editor";
import { Problem } from "./states";

const ClashChooser = lazy(() => import("./clash-chooser").then((module) => ({ default: module.ClashChooser })));

/** Why a draft is not saved, if anything is in its way. `marked` says that its form shows each field's own fault. */
export function DraftNotice({
  editor: { key, problem },
  marked = true,
}: {
  editor: Pick<Editor<object>, "key" | "problem">;
  marked?: boolean;
}): ReactNode {
  if (!problem) return null;
  if (problem.current)
    return (
      <Suspense fallback={<Problem error={problem} />}>
        <ClashChooser draftKey={key} />
      </Suspense>
    );
  if (isUnanswered(problem))
    return <Problem error={{ message: `${problem.message} This is kept, and will be sent by itself.` }} />;
  const faults = marked ? Object.values(problem.fields) : [];
  const why = faults.length > 1 ? `${faults.length} fields need a look.` : (faults[0] ?? problem.message);
  return <Problem error={{ message: `Not saved. ${why}` }} />;
}
