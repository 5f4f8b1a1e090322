"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { isSame } from "@/lib/json";
import type { FieldProblems } from "@/lib/refusal";
import type { Side } from "@/lib/rules/engine/state";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { useModuleIsOn } from "../campaign/modules";
import { Checkbox, Input, Labelled, Select, TextArea } from "../ui/inputs";
import { NotesPreview } from "../story/lazy-notes";

export const SURPRISES = { party: "The party surprises the foes", foes: "The foes surprise the party" };

interface Props {
  encounter: EncounterView;
  problems: FieldProblems;
  onChange: (changes: Partial<EncounterView>) => void;
}

/** Surprise, tags, its folder, loot and notes. */
export function EncounterDetails({ encounter, problems, onChange }: Props): ReactNode {
  // Kept as typed, or a comma would vanish before the next tag is begun.
  const [typed, setTyped] = useState("");
  const battles = useModuleIsOn("mass_battles");
  const tags = isSame(tagsIn(typed), encounter.tags) ? typed : encounter.tags.join(", ");
  const retag = (text: string): void => (setTyped(text), onChange({ tags: tagsIn(text) }));
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Labelled label="Surprise">
        {(control) => (
          <Select
            {...control}
            value={encounter.ambush ?? ""}
            onChange={({ target }) => onChange({ ambush: (target.value as Side) || null })}
          >
            <option value="">Nobody is surprised</option>
            {Object.entries(SURPRISES).map(([side, label]) => (
              <option key={side} value={side}>
                {label}
              </option>
            ))}
          </Select>
        )}
      </Labelled>
      <Labelled label="Tags" problem={Object.entries(problems).find(([field]) => field.startsWith("tags"))?.[1]}>
        {(control) => (
          <Input
            {...control}
            placeholder="marsh, night two"
            value={tags}
            onChange={({ target }) => retag(target.value)}
          />
        )}
      </Labelled>
      <Labelled label="Folder" problem={problems.folder}>
        {(control) => (
          <Input
            {...control}
            placeholder="Chapter 2"
            value={encounter.folder}
            onChange={({ target }) => onChange({ folder: target.value })}
          />
        )}
      </Labelled>
      <Labelled label="Loot" hint="Offered when the fight is won" problem={problems.loot}>
        {(control) => (
          <Input
            {...control}
            placeholder="200 gp, 2 healing potions"
            value={encounter.loot}
            onChange={({ target }) => onChange({ loot: target.value })}
          />
        )}
      </Labelled>
      {(battles || encounter.massBattle) && (
        <Checkbox
          label="Run it as a mass battle"
          checked={encounter.massBattle}
          onChange={({ target }) => onChange({ massBattle: target.checked })}
        />
      )}
      <Labelled label="Notes" hint="Only you see these" problem={problems.notes} className="sm:col-span-2">
        {(control) => (
          <TextArea {...control} value={encounter.notes} onChange={({ target }) => onChange({ notes: target.value })} />
        )}
      </Labelled>
      <div className="empty:hidden sm:col-span-2">
        <NotesPreview text={encounter.notes} onChange={(notes) => onChange({ notes })} />
      </div>
    </div>
  );
}

function tagsIn(text: string): string[] {
  return [...new Set(text.split(",").map((tag) => tag.trim()))].filter(Boolean);
}
