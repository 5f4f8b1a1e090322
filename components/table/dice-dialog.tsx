"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { DiceTray } from "@/components/play/dice-tray";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Select } from "@/components/ui/inputs";
import { Caption } from "@/components/ui/panel";
import { useKept } from "@/lib/client/storage";
import { named } from "./selection";

/** Rolls that belong to no one's turn: one that the whole party makes, or one behind the screen. */
export function DiceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, guide } = useCampaign();
  const { send } = useLines();
  const [difficulty, setDifficulty] = useState("");
  const [dice, setDice] = useKept("secret dice", "");
  const [excused, setExcused] = useState<string[]>([]);
  const party = view.rows.filter(({ character, status }) => character && status !== "dead");
  const asked = party.filter(({ id }) => !excused.includes(id)).map(({ id }) => id);
  const ask = (word: string): void => send(`ask ${word} ${difficulty} of ${named(asked)}`, [], onClose);
  return (
    <Dialog title="Rolls" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <Caption>Ask the players</Caption>
        <div className="flex flex-wrap items-center gap-x-4">
          {party.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={asked.includes(id)}
              onChange={({ target }) =>
                setExcused(target.checked ? excused.filter((each) => each !== id) : [...excused, id])
              }
            />
          ))}
        </div>
        <Select aria-label="Difficulty" value={difficulty} onChange={({ target }) => setDifficulty(target.value)}>
          {guide.checks.difficulties.map(({ label, word }) => (
            <option key={label} value={word}>
              {label}
            </option>
          ))}
        </Select>
        <div className="grid grid-cols-3 gap-1.5">
          {guide.checks.menu.map(({ label, word }) => (
            <Button key={word} disabled={asked.length === 0} onClick={() => ask(word)}>
              {label}
            </Button>
          ))}
        </div>

        <Caption className="mt-2 text-muted">Roll in secret</Caption>
        <DiceTray dice={dice} onDice={setDice} verb="secret" />
      </div>
    </Dialog>
  );
}
