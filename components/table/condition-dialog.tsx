"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { KeyboardEvent, ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button, Key } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input, Select } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";
import { capitalised, listed, plural, quoted } from "@/lib/words";
import { named } from "./selection";

interface Choice {
  key: string;
  label: string;
  hint?: string;
  words: string;
}

/** Two keys or two clicks: what, and for how long. */
export function ConditionDialog({ who, onClose }: { who: string[]; onClose: () => void }): ReactNode {
  const { view, guide } = useCampaign();
  const { run } = useLines();
  const [what, setWhat] = useState<Choice | null>(null);
  const [mook, setMook] = useState("");
  const [other, setOther] = useState("");
  const apply = useMutation({
    mutationFn: (words: string) => run(`${named(who)}${mook && `#${mook}`} ${words}`),
    onSuccess: onClose,
  });
  const rows = view.rows.filter(({ id }) => who.includes(id));
  const acting = view.rows.find(({ id }) => id === view.fight?.turn?.who);

  const taken = new Set<string>();
  const conditions = Object.entries(guide.conditions).map(([name, hint]): Choice => {
    const key = [...name].find((letter) => !taken.has(letter)) ?? "";
    taken.add(key);
    return { key, label: capitalised(name), hint, words: name };
  });
  const until = (key: string, edge: string, row: { id: string; name: string } | undefined): Choice[] =>
    row ? [{ key, label: `Until the ${edge} of ${row.name}’s next turn`, words: `until ${edge} @${row.id}` }] : [];
  const source = acting && !who.includes(acting.id) ? acting : undefined;
  const durations: Choice[] = [
    { key: "s", label: "Save ends, 11+", words: "save" },
    { key: "e", label: "Easy save ends, 6+", words: "easy" },
    { key: "h", label: "Hard save ends, 16+", words: "hard" },
    ...until("t", "end", rows.length === 1 ? rows[0] : undefined),
    ...until("n", "end", source),
    ...until("m", "start", acting),
    { key: "1", label: "1 round", hint: "Or any digit", words: "1" },
    { key: "b", label: "This fight", words: "battle" },
    { key: "u", label: "Until you end it", words: "" },
  ];

  const most = what && guide.degrees[what.words];
  const degrees = Array.from({ length: Math.min(9, most ?? 0) }, (_, index): Choice => ({
    key: String(index + 1),
    label: plural(index + 1, "degree"),
    words: String(index + 1),
  }));
  const choices = most ? degrees : what ? durations : conditions;
  const choose = (choice: Choice): void => {
    if (!what && guide.degrees[choice.words] !== 1) setWhat(choice);
    else if (!apply.isPending) apply.mutate(`${what?.words ?? ""} ${choice.words}`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    const choice =
      what && /^[1-9]$/.test(event.key)
        ? { key: "", label: "", words: event.key }
        : choices.find(({ key }) => key === event.key.toLowerCase());
    if (choice) choose(choice);
  };
  const chooseOther = (): void => {
    const text = other.trim();
    if (/^\d/.test(text)) apply.mutate(`ongoing ${text}`);
    else if (text)
      setWhat({ key: "", label: text, words: /^[+-]\d/.test(text) ? `mod ${text}` : `tag ${quoted(text)}` });
  };

  return (
    <Dialog title={`${what?.label ?? "A condition"} on ${listed(rows.map(({ name }) => name))}`} onClose={onClose}>
      <div
        key={what?.words}
        ref={(element) => void (what && element?.focus())}
        data-focus
        tabIndex={-1}
        onKeyDown={onKeyDown}
        className="flex flex-col gap-0.5 outline-none"
      >
        {rows.length === 1 && rows[0]!.mooks.length > 1 && (
          <Select
            aria-label="Which mook"
            className="mb-2 w-full"
            value={mook}
            onChange={({ target }) => setMook(target.value)}
          >
            <option value="">The whole mob</option>
            {rows[0]!.mooks.map((number) => (
              <option key={number} value={number}>
                Only mook {number}
              </option>
            ))}
          </Select>
        )}
        {choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            onClick={() => choose(choice)}
            className="touch-target flex items-baseline gap-2.5 rounded-lg px-2 py-1.5 text-left hover:bg-raised"
          >
            <Key>{choice.key.toUpperCase()}</Key>
            <span className="shrink-0 font-semibold">{choice.label}</span>
            <span className="text-xs text-muted">{choice.hint}</span>
          </button>
        ))}
        {!what && (
          <form onSubmit={(event) => (event.preventDefault(), chooseOther())} className="mt-2 flex gap-2">
            <Input
              aria-label="Something else"
              placeholder="Or: 5 fire, +2 attacks, any label"
              value={other}
              onChange={({ target }) => setOther(target.value)}
            />
            <Button type="submit">Add</Button>
          </form>
        )}
        <Problem error={apply.error} />
        {what && apply.error && (
          <Button size="small" className="self-start" onClick={() => (setWhat(null), apply.reset())}>
            Back
          </Button>
        )}
      </div>
    </Dialog>
  );
}
