"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form-dialog";
import { Caption, Panel } from "@/components/ui/panel";
import { useEditor } from "@/lib/client/editor";
import { useOpenDialog } from "@/lib/client/storage";
import type { RulesetGuide } from "@/lib/server/library/guide";
import { Fields } from "../ui/fields";

type Guide = NonNullable<RulesetGuide["notebook"]>;

export function Notebook({ guide }: { guide: Guide }): ReactNode {
  const [editing, setEditing] = useOpenDialog(`${useCampaign().path} notebook`, false);
  return (
    <Panel className="flex flex-col items-start gap-2 p-4">
      <Caption>{guide.title}</Caption>
      <p className="text-sm text-muted">{guide.hint}</p>
      <Button onClick={() => setEditing(true)}>Edit the tables</Button>
      {editing && <NotebookDialog guide={guide} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

function NotebookDialog({ guide, onClose }: { guide: Guide; onClose: () => void }): ReactNode {
  const { view, path } = useCampaign();
  const editor = useEditor({
    path: `${path}/notebook`,
    label: guide.title,
    fields: guide.form,
    stored: view.notebook ?? {},
    onSaved: onClose,
  });
  return (
    <FormDialog title={guide.title} width="medium" confirm="Done" editor={editor} onClose={onClose}>
      <Fields fields={guide.form} value={editor.value} onChange={editor.change} problems={editor.problem?.fields} />
    </FormDialog>
  );
}
