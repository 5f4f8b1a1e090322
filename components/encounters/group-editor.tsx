"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Input, Labelled, NumberInput } from "@/components/ui/inputs";
import type { EncounterGroup } from "@/lib/rules/plans";
import type { CreatureSummary } from "@/lib/server/creatures";
import { dotted } from "@/lib/words";

interface Props {
  group: EncounterGroup;
  creature: CreatureSummary | undefined;
  problem: (field: keyof EncounterGroup) => string | undefined;
  onShow: () => void;
  /** Null removes it. */
  onChange: (group: EncounterGroup | null) => void;
}

export function GroupEditor({ group, creature, problem, onShow, onChange }: Props): ReactNode {
  const name = creature?.name ?? "…";
  const set = (fields: Partial<Record<keyof EncounterGroup, unknown>>): void =>
    onChange({ ...group, ...fields } as EncounterGroup);
  const count = Number(group.count) || 0;
  return (
    <div role="group" aria-label={name} className="flex flex-col gap-2 border-b border-line pb-3">
      <div className="flex items-center gap-1.5">
        <button type="button" onClick={onShow} className="min-w-0 flex-1 text-left">
          <span className="block font-semibold">{name}</span>
          <span className="block text-xs text-muted">{dotted(creature?.summary, creature?.mook && "one mob")}</span>
        </button>
        <Button
          aria-label={count > 1 ? "One fewer" : "Remove"}
          onClick={() => (count > 1 ? set({ count: count - 1 }) : onChange(null))}
        >
          −
        </Button>
        <NumberInput
          aria-label="How many"
          aria-invalid={problem("count") !== undefined}
          className="w-14 px-1! text-center"
          value={group.count}
          onValue={(value) => set({ count: value })}
        />
        <Button aria-label="One more" onClick={() => set({ count: count + 1 })}>
          +
        </Button>
        <Button look="quiet" size="small" aria-label={`Remove ${name}`} onClick={() => onChange(null)}>
          ✕
        </Button>
      </div>
      {problem("count") && (
        <p role="alert" className="text-xs text-bad">
          {problem("count")}
        </p>
      )}
      <div className="grid grid-cols-[1fr_7rem_auto] items-start gap-3">
        <Labelled label="Players know it as" problem={problem("alias")}>
          {(control) => (
            <Input
              {...control}
              placeholder={name}
              value={group.alias}
              onChange={({ target }) => set({ alias: target.value })}
            />
          )}
        </Labelled>
        <Labelled label="Arrives in round" problem={problem("round")}>
          {(control) => <NumberInput {...control} value={group.round} onValue={(round) => set({ round })} />}
        </Labelled>
        <div className="pt-5">
          <Checkbox label="Hidden" checked={group.hidden} onChange={({ target }) => set({ hidden: target.checked })} />
        </div>
      </div>
    </div>
  );
}
