"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import type { Answer } from "@/lib/server/play/play";
import { useLines } from "./lines";

const COMMON = ["d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"];

interface Props {
  dice: string;
  onDice: (dice: string) => void;
  /** `roll` for all to see, or `secret`. */
  verb?: string;
  by?: string[];
}

export function DiceTray({ dice, onDice, verb = "roll", by }: Props): ReactNode {
  const { send } = useLines();
  const [result, setResult] = useState<Answer["result"]>(null);
  const roll = (text: string): void => send(`${verb} ${text}`, by, (answer) => setResult(answer.result));
  return (
    <div className="flex flex-col gap-2.5">
      <form onSubmit={(event) => (event.preventDefault(), roll(dice))} className="flex items-center gap-2">
        <Input
          aria-label="Dice"
          placeholder="2d6+1, 4d6kh3, 3d6!"
          autoCapitalize="none"
          value={dice}
          onChange={({ target }) => onDice(target.value)}
        />
        <Button type="submit" look="primary">
          Roll
        </Button>
        <output aria-label="Total" className="min-w-12 shrink-0 text-center text-2xl font-bold">
          {result && "total" in result ? result.total : "–"}
        </output>
      </form>

      <div className="flex flex-wrap gap-1.5">
        {COMMON.map((each) => (
          <Button key={each} size="small" onClick={() => (onDice(each), roll(each))}>
            {each}
          </Button>
        ))}
      </div>
    </div>
  );
}
