"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import type { AttackView } from "@/lib/rules/views/card";
import { useLines } from "./lines";
import { Details, UsageTag } from "./power-card";

const TARGETS_SHOWN = 6;
const SITUATIONS = [
  { label: "+2", word: "+2" },
  { label: "−2", word: "-2" },
];

/** Aimed at one target, an attack that strikes several finds the rest by its own rule. */
export function attackLine(attack: AttackView, targets: string, words: string[] = []): string {
  const spread = attack.spread && !/[,:]/.test(targets) ? [attack.spread.word] : [];
  return [attack.before, targets, attack.after, ...spread, ...words].join(" ");
}

export function AttackCard({ attack, shortcut }: { attack: AttackView; shortcut?: string | undefined }): ReactNode {
  return (
    <div role="group" aria-label={attack.name} className="flex flex-col gap-1 rounded-xl bg-raised px-3 py-2.5">
      <div className="flex items-baseline justify-between gap-2">
        <p className="min-w-0 flex-1">
          <b className={classes("mr-1.5 font-semibold", attack.spent && "text-muted line-through")}>{attack.name}</b>{" "}
          <span className="text-muted">{attack.summary}</span>
        </p>
        <span className="max-w-2/5 shrink-0 text-right">
          <UsageTag usage={attack.usage} state={attack.state} />
        </span>
      </div>
      <Details lines={attack.lines} />
      <AttackButtons attack={attack} shortcut={shortcut} />
    </div>
  );
}

/** One click on a target rolls it. "More" opens what is seldom needed: modifiers, and the rest of the targets. */
export function AttackButtons({
  attack,
  shortcut,
  onRolled,
}: {
  attack: AttackView;
  shortcut?: string | undefined;
  onRolled?: () => void;
}): ReactNode {
  const { roll, ownDice, referee } = useLines();
  const [more, setMore] = useState(false);
  const [words, setWords] = useState<string[]>([]);
  const [shares, setShares] = useState<Record<string, number> | null>(null);
  const only = shares ? undefined : attack.spread?.label;
  const targets = attack.targets.slice(0, only ? 1 : more ? undefined : TARGETS_SHOWN);
  const shared = Object.entries(shares ?? {}).filter(([id]) => attack.targets.some((target) => target.id === id));

  const strike = (named: string, shiftKey: boolean): void => {
    roll(
      {
        title: attack.name,
        hint: attack.diceHint,
        line: attackLine(attack, named, words),
        outcomes: referee ? ["Hit", "Miss"] : null,
      },
      ownDice || shiftKey,
    );
    setShares(null);
    setWords([]);
    onRolled?.();
  };
  const toggle = (word: string): void =>
    setWords(
      words.includes(word)
        ? words.filter((each) => each !== word)
        : [...words.filter((each) => !each.includes("=") || !word.includes("=")), word],
    );
  const toggles = (all: AttackView["options"]): ReactNode => (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {all.map(({ label, word }) => (
        <Button key={word} size="small" aria-pressed={words.includes(word)} onClick={() => toggle(word)}>
          {words.includes(word) && "✓ "}
          {label}
        </Button>
      ))}
    </div>
  );
  if (targets.length === 0) return null;
  return (
    <>
      {toggles(attack.riders?.map(({ label, word }) => ({ label: `With ${label}`, word })) ?? [])}
      <div data-repeats={shares ? "" : undefined} className="mt-1 flex flex-wrap gap-1.5">
        {targets.map(({ id, name, chance }, index) => (
          <Button
            key={id}
            size="small"
            look={index === 0 && shortcut && !shares ? "suggested" : "plain"}
            shortcut={index === 0 && !shares ? shortcut : undefined}
            aria-pressed={shares ? id in shares : undefined}
            onClick={({ shiftKey }) =>
              shares ? setShares({ ...shares, [id]: (shares[id] ?? 0) + 1 }) : strike(`@${id}`, shiftKey)
            }
          >
            {only ?? name}{" "}
            <span className="font-normal text-muted">
              {shares?.[id] ? `×${shares[id]}` : words.length === 0 && !only && chance}
            </span>
          </Button>
        ))}
        {attack.spreads && (
          <Button
            size="small"
            look="quiet"
            aria-pressed={shares !== null}
            onClick={() => setShares(shares ? null : {})}
          >
            {shares ? "Cancel" : attack.spread ? "Pick each target" : "Share out"}
          </Button>
        )}
        <Button size="small" look="quiet" aria-expanded={more} onClick={() => setMore(!more)}>
          {more ? "Less" : "More"}
        </Button>
      </div>
      {more && toggles([...SITUATIONS, ...attack.options])}
      {shares && (
        <div className="flex items-center justify-between gap-2 text-[13px] text-muted">
          Pick a target once for each attack on it.
          <Button
            size="small"
            look="primary"
            disabled={shared.length === 0}
            onClick={({ shiftKey }) => strike(shared.map(([id, count]) => `@${id}:${count}`).join(","), shiftKey)}
          >
            Roll {shared.reduce((sum, [, count]) => sum + count, 0) || ""}
          </Button>
        </div>
      )}
    </>
  );
}
