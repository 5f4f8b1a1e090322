"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useAnswer, useSettled } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { EncounterGroup, Plan } from "@/lib/rules/prep/plans";
import { capitalised } from "@/lib/words";
import { useCreatures } from "../bestiary/creature-list";
import { useCampaign } from "../campaign/context";
import { isRough, outlook } from "../forecast/chances";
import { useForecast } from "../forecast/forecasting";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Input, Labelled } from "../ui/inputs";
import { Loaded } from "../ui/states";

const DIFFICULTIES = ["easy", "fair", "hard", "deadly"];

interface Props {
  /** What the encounter holds already. */
  present?: EncounterGroup[];
  onUse: (groups: EncounterGroup[]) => void;
  onClose: () => void;
}

export function GenerateDialog({ present = [], onUse, onClose }: Props): ReactNode {
  const { path } = useCampaign();
  const creatures = useCreatures().data;
  const [difficulty, setDifficulty] = useState("fair");
  const [theme, setTheme] = useKept(`${path} theme`, "");
  const [attempt, setAttempt] = useState(0);
  const settled = useSettled(theme, 250);
  const made = useAnswer<Plan>(`${path}/planning/generated`, { difficulty, theme: settled }, attempt);
  const groups = made.isPlaceholderData || settled !== theme ? undefined : made.data?.groups;
  const { figures, stale } = useForecast(
    groups ? { plan: { groups, ambush: null }, rested: true, tactics: "focused" } : null,
  );
  const footer = (
    <>
      <Button onClick={() => setAttempt(attempt + 1)}>Try another</Button>
      {present.length > 0 && (
        <Button disabled={!groups} onClick={() => onUse([...present, ...groups!])}>
          Add these
        </Button>
      )}
      <Button look="primary" disabled={!groups} onClick={() => onUse(groups!)}>
        {present.length > 0 ? "Use these instead" : "Use these"}
      </Button>
    </>
  );
  return (
    <Dialog title="Generate an encounter" footer={footer} onClose={onClose}>
      <div role="group" aria-label="Difficulty" className="mb-3 flex gap-1.5">
        {DIFFICULTIES.map((each) => (
          <Button key={each} className="flex-1" aria-pressed={each === difficulty} onClick={() => setDifficulty(each)}>
            {capitalised(each)}
          </Button>
        ))}
      </div>
      <Labelled label="Theme" hint="Words from a creature's name, kind or description, such as undead or goblin">
        {(control) => <Input {...control} data-focus value={theme} onChange={({ target }) => setTheme(target.value)} />}
      </Labelled>
      <div className="mt-3 min-h-40">
        <Loaded query={made}>
          {(plan) => (
            <ul aria-label="Generated" className="divide-y divide-line">
              {plan.groups.map(({ creature, count }) => {
                const { name, summary } = creatures?.find(({ id }) => id === creature) ?? {};
                return (
                  <li key={creature} className="py-2">
                    <b className="font-semibold">
                      {count} × {name}
                    </b>{" "}
                    <span className="block text-xs text-muted">{summary}</span>
                  </li>
                );
              })}
            </ul>
          )}
        </Loaded>
      </div>
      <p className="min-h-5 text-sm text-muted">
        {groups && figures && !stale && `${outlook(figures, isRough(figures))}, if fully rested.`}
      </p>
    </Dialog>
  );
}
