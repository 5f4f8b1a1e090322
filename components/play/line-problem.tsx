import type { ReactNode } from "react";
import { isUnanswered } from "@/lib/client/api";
import type { Editor } from "@/lib/client/editor";
import { Button } from "../ui/button";
import { DraftNotice } from "../ui/draft-notice";
import { Problem } from "../ui/states";

/** Why a form's command has not gone through. `marked` says that the form shows each field's own fault. */
export function LineProblem({
  form,
  marked = false,
}: {
  form: Pick<Editor<object>, "key" | "problem" | "discard">;
  marked?: boolean;
}): ReactNode {
  const { problem } = form;
  if (!problem || !isUnanswered(problem)) return marked ? <DraftNotice editor={form} /> : <Problem error={problem} />;
  return (
    <div className="flex items-center gap-2">
      <DraftNotice editor={form} />
      <Button size="small" onClick={form.discard}>
        Stop trying
      </Button>
    </div>
  );
}
