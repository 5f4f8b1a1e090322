"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { Power, Powered } from "@/lib/rules/modules/creature-powers/schema";
import type { PowerEntry } from "@/lib/server/library/powers";
import { folded } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { useModuleIsOn } from "../campaign/modules";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Input, NumberInput } from "../ui/inputs";
import type { Numeric } from "../ui/inputs";
import { Empty, Loaded } from "../ui/states";

/** With `onChoose`, each row can be picked. */
export function PowerCatalogue({ onChoose }: { onChoose?: (power: Power) => void }): ReactNode {
  const { path } = useCampaign();
  const [text, setText] = useKept("powers search", "");
  const [level, setLevel] = useState<Numeric>(null);
  const entries = useApi<PowerEntry[]>(`${path}/powers${typeof level === "number" ? `?level=${level}` : ""}`);
  const plain = (said: string): string => folded(said).replaceAll("ð", "d").replaceAll("æ", "ae");
  const words = plain(text).split(/\s+/);
  const matches = ({ creature, title, text: about }: PowerEntry): boolean =>
    words.every((word) => plain(`${creature} ${title} ${about}`).includes(word));
  return (
    <div className="flex flex-col gap-2">
      <div className="flex gap-2">
        <Input
          type="search"
          data-focus
          aria-label="Search the powers"
          placeholder="Search: drake, gaze, fire…"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <NumberInput
          aria-label="Scale the dice to level"
          placeholder="Scale to level"
          className="w-36 shrink-0"
          value={level}
          onValue={setLevel}
        />
      </div>
      <Loaded query={entries}>
        {(all) => (
          <ul aria-label="Powers" className="divide-y divide-line">
            {all.filter(matches).map(({ creature, title, text: about, power }) => (
              <li key={creature + title} className="flex items-center justify-between gap-3 py-2">
                <p className="min-w-0">
                  <b className="font-semibold">{creature}</b> <span className="text-xs text-effect">{title}</span>
                  <span className="block text-sm text-muted">{about}</span>
                </p>
                {onChoose && (
                  <Button
                    size="small"
                    aria-label={`Give it: ${creature}, ${title}`}
                    disabled={entries.isPlaceholderData}
                    onClick={() => onChoose(power)}
                  >
                    Give it
                  </Button>
                )}
              </li>
            ))}
            {!all.some(matches) && (
              <li>
                <Empty>No power matches.</Empty>
              </li>
            )}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

export function GivePowerButton<Block extends object>({
  block,
  onChange,
}: {
  block: Block;
  onChange: (block: Block) => void;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const { powers = [] } = block as Partial<Powered>;
  if (!useModuleIsOn("creature_powers") && powers.length === 0) return null;
  const give = (power: Power): void => {
    onChange({ ...block, powers: [...powers.filter(({ kind }) => kind !== power.kind), power] });
    setOpen(false);
  };
  return (
    <>
      <Button size="small" className="self-start" onClick={() => setOpen(true)}>
        Give it a power…
      </Button>
      {open && (
        <Dialog title="Creature powers" width="medium" onClose={() => setOpen(false)}>
          <PowerCatalogue onChoose={give} />
        </Dialog>
      )}
    </>
  );
}
