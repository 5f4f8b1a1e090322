import type { ReactNode } from "react";
import { isUnanswered } from "@/lib/client/api";
import type { Editor } from "@/lib/client/editor";
import { DraftNotice } from "../ui/draft-notice";
import { Problem } from "../ui/states";

/** Why a form's command has not gone through. `marked` says that the form shows each field's own fault. */
export function LineProblem({
  form,
  marked = false,
}: {
  form: Pick<Editor<object>, "key" | "problem">;
  marked?: boolean;
}): ReactNode {
  const { problem } = form;
  return problem && (isUnanswered(problem) || marked) ? <DraftNotice editor={form} /> : <Problem error={problem} />;
}
