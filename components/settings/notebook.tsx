"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form-dialog";
import { Caption, Panel } from "@/components/ui/panel";
import { api, changedFields } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { RulesetGuide } from "@/lib/server/rulesets";
import { CreatureFields } from "../bestiary/creature-fields";

type Guide = NonNullable<RulesetGuide["notebook"]>;

export function Notebook({ guide }: { guide: Guide }): ReactNode {
  const [editing, setEditing] = useState(false);
  return (
    <Panel className="flex flex-col items-start gap-2 p-4">
      <Caption>{guide.title}</Caption>
      <p className="text-sm text-muted">{guide.hint}</p>
      <Button onClick={() => setEditing(true)}>Edit the tables</Button>
      {editing && <Editor guide={guide} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

function Editor({ guide, onClose }: { guide: Guide; onClose: () => void }): ReactNode {
  const { view, path } = useCampaign();
  const [first] = useState(view.notebook ?? {});
  const [value, setValue] = useState(first);
  const changes = changedFields(first, value);
  const save = useWrite(async () => (changes && (await api("PATCH", `${path}/notebook`, changes)), onClose()));
  return (
    <FormDialog
      title={guide.title}
      width="medium"
      confirm="Done"
      dirty={changes !== undefined}
      write={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <CreatureFields fields={guide.form} value={value} onChange={setValue} problems={save.error?.fields} />
    </FormDialog>
  );
}
