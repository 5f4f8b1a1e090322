"use client";

import type { ReactNode } from "react";
import type { EncounterGroup } from "@/lib/rules/prep/plans";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { dotted, rounded } from "@/lib/words";
import { Button } from "../ui/button";
import { NumberInput } from "../ui/inputs";
import type { Numeric } from "../ui/inputs";
import { Problem } from "../ui/states";
import { nameInCast } from "./cast";

interface Props {
  group: EncounterGroup;
  creature: Pick<CreatureSummary, "name" | "summary" | "mook"> | undefined;
  worth: number | null | undefined;
  problem: string | undefined;
  open: boolean;
  onToggle: () => void;
  /** Null removes it. */
  onChange: (group: EncounterGroup | null) => void;
  /** Shown while it is open. */
  children: ReactNode;
}

export function describeGroup({ hidden, alias, ally, block }: EncounterGroup, creature: Props["creature"]): string {
  return dotted(
    creature?.summary,
    creature?.mook && "one mob",
    hidden && "hidden",
    alias && `known as ${alias}`,
    ally && "an ally",
    block && "changed here",
  );
}

export function GroupRow({ group, creature, worth, problem, open, onToggle, onChange, children }: Props): ReactNode {
  const name = nameInCast(creature);
  const count = Number(group.count) || 0;
  const setCount = (value: Numeric): void => onChange({ ...group, count: value as number });
  return (
    <div role="group" aria-label={name} className="flex flex-col gap-3 border-b border-line py-2">
      <div className="flex items-center gap-1.5">
        <button
          type="button"
          aria-expanded={open}
          onClick={onToggle}
          className="min-w-0 flex-1 text-left hover:text-gold"
        >
          <span className="block font-semibold">
            {name}{" "}
            <span aria-hidden className="text-xs text-muted">
              {open ? "▴" : "▾"}
            </span>
          </span>
          <span className="block text-xs text-muted">{describeGroup(group, creature)}</span>
        </button>
        <span className="mr-1 text-xs text-muted tabular-nums">{worth ? rounded(worth) : worth === null && "?"}</span>
        <Button
          aria-label={count > 1 ? "One fewer" : "Remove"}
          onClick={() => (count > 1 ? setCount(count - 1) : onChange(null))}
        >
          −
        </Button>
        <NumberInput
          aria-label="How many"
          aria-invalid={problem !== undefined}
          className="w-11 px-1! text-center"
          value={group.count}
          onValue={setCount}
        />
        <Button aria-label="One more" onClick={() => setCount(count + 1)}>
          +
        </Button>
      </div>
      <Problem error={problem ? { message: problem } : null} />
      {open && children}
    </div>
  );
}
