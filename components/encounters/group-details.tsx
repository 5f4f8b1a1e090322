"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { FieldProblems } from "@/lib/refusal";
import type { Field } from "@/lib/rules/forms";
import type { EncounterGroup } from "@/lib/rules/plans";
import type { CreatureDraft } from "@/lib/server/creatures";
import type { PlanView } from "@/lib/server/planning";
import { BlockDialog } from "../bestiary/block-dialog";
import { GivePowerButton } from "../bestiary/power-catalogue";
import { useCampaign } from "../campaign/context";
import { StatBlock } from "../play/stat-block";
import { Button } from "../ui/button";
import { Fields } from "../ui/fields";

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
  const [editing, setEditing] = useState(false);
  const appearing = useWrite((dice: string) =>
    api<{ total: number }>("POST", `${campaign.path}/planning/rolls`, { dice }),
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
          <Button
            size="small"
            onClick={() =>
              appearing.mutate(weighed.appearing, { onSuccess: ({ total }) => onChange({ ...group, count: total }) })
            }
          >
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
        <BlockDialog
          title={`${weighed.name}, in this encounter only`}
          confirm="Done"
          block={weighed.block}
          save={async (block, changes) => {
            const checked = await api<CreatureDraft>("POST", `/rulesets/${campaign.guide.name}/drafts`, { block });
            if (changes) onChange({ ...group, block: { ...checked.block }, variant: null });
            setEditing(false);
          }}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
