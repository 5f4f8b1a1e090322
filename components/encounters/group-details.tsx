"use client";

import type { StatBlock as Block } from "@/lib/rules/engine/state";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useEditor } from "@/lib/client/editor";
import { useOpenDialog } from "@/lib/client/storage";
import { writeFor } from "@/lib/client/writes";
import type { FieldProblems } from "@/lib/refusal";
import type { Field } from "@/lib/rules/engine/forms";
import type { EncounterGroup } from "@/lib/rules/prep/plans";
import type { PlanView } from "@/lib/server/prep/planning";
import { BlockDialog } from "../bestiary/block-dialog";
import { GivePowerButton } from "../bestiary/power-catalogue";
import { useCampaign } from "../campaign/context";
import { StatBlock } from "../play/stat-block";
import { act } from "../ui/acting";
import { Button } from "../ui/button";
import { Fields } from "../ui/fields";
import { toast } from "../ui/toasts";

const FIELDS: Field[] = [
  { key: "alias", label: "Players know it as", type: "text" },
  { key: "round", label: "Arrives in round", type: "number" },
  { key: "hidden", label: "Hidden", type: "toggle" },
  { key: "ally", label: "The party's ally", type: "toggle" },
];

const WORTH: Field = { key: "worth", label: "Worth, each", hint: "Your own reckoning", type: "number" };

interface Props {
  group: EncounterGroup;
  weighed: PlanView["groups"][number] | undefined;
  /** The budget's table has no worth for it. */
  offTable: boolean;
  problems: FieldProblems;
  path: string;
  onChange: (group: EncounterGroup | null) => void;
}

export function GroupDetails({ group, weighed, offTable, problems, path, onChange }: Props): ReactNode {
  const campaign = useCampaign();
  const { variant } = campaign.guide.forms;
  const key = `${campaign.path} ${useParams<{ id: string }>().id} ${path} ${group.creature}`;
  const [editing, setEditing] = useOpenDialog(key, false);
  const rollAppearing = (dice: string): void =>
    act<{ total: number }>(writeFor("POST", `${campaign.path}/planning/rolls`, { dice }), ({ total }) =>
      onChange({ ...group, count: total }),
    );
  return (
    <>
      <Fields
        fields={offTable ? [...FIELDS, WORTH] : FIELDS}
        value={group}
        onChange={onChange}
        problems={problems}
        path={path}
      />
      {variant && (
        <Fields
          fields={variant}
          value={group.variant ?? {}}
          onChange={(choices) => onChange({ ...group, variant: choices })}
          problems={problems}
        />
      )}
      {variant && group.block && (
        <p className="text-xs text-muted">
          These add to its changed stat block, which holds whatever was chosen before the change.
        </p>
      )}
      <div className="flex flex-wrap gap-1.5">
        <Button size="small" disabled={!weighed} onClick={() => setEditing(true)}>
          Change its stat block here
        </Button>
        {weighed && (
          <GivePowerButton
            block={weighed.block}
            onChange={(block) => onChange({ ...group, block: { ...block }, variant: null })}
          />
        )}
        {(group.block ?? group.variant) && (
          <Button size="small" onClick={() => onChange({ ...group, block: null, variant: null })}>
            As in the bestiary
          </Button>
        )}
        {weighed?.appearing && (
          <Button size="small" onClick={() => rollAppearing(weighed.appearing)}>
            Roll the number appearing
          </Button>
        )}
        <Button size="small" look="quiet" onClick={() => onChange(null)}>
          Remove {weighed?.name}
        </Button>
      </div>
      {weighed && (
        <div className="mb-1 rounded-xl border border-line p-3">
          <StatBlock card={weighed.card} />
        </div>
      )}
      {editing && weighed && (
        <OwnBlockDialog
          draftKey={key}
          block={weighed.block}
          onChange={(block) => onChange({ ...group, block: { ...block }, variant: null })}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** Its stat block goes into the encounter, which saves itself. */
function OwnBlockDialog(props: {
  draftKey: string;
  block: Block;
  onChange: (block: Block) => void;
  onClose: () => void;
}): ReactNode {
  const { draftKey: key, block, onChange, onClose } = props;
  const title = `${block.name}, in this encounter only`;
  const editor = useEditor({ key, label: title, stored: { block } });
  const finish = (faulty: boolean): void => {
    if (faulty) return toast({ text: "A marked field needs a look first.", bad: true });
    if (editor.dirty) onChange(editor.value.block);
    editor.discard();
    onClose();
  };
  return <BlockDialog title={title} confirm="Done" editor={editor} onSubmit={finish} onClose={onClose} />;
}
