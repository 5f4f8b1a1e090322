"use client";

import { useState } from "react";
import type { KeyboardEvent, ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button, Key } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input, Select } from "@/components/ui/inputs";
import { capitalised, listed, plural, quoted } from "@/lib/words";
import { useLineForm } from "../play/line-form";
import { LineProblem } from "../play/line-problem";
import { OngoingDialog } from "./ongoing-dialog";
import { named } from "./selection";
import { latinKey } from "../ui/keys";

interface Choice {
  key: string;
  label: string;
  hint?: string;
  words: string;
}

const ONGOING: Choice = {
  key: "o",
  label: "Ongoing damage",
  hint: "At the end of each turn, until a save",
  words: "ongoing",
};

/** Two keys or two clicks: what, and for how long. */
export function ConditionDialog({ who, onClose }: { who: string[]; onClose: () => void }): ReactNode {
  const { view, guide } = useCampaign();

  const [what, setWhat] = useState<Choice | null>(null);
  const [mook, setMook] = useState("");
  const form = useLineForm("condition", "A condition", { ongoing: "", other: "" }, onClose);
  const apply = (words: string): void => form.sendLine(() => `${named(who)}${mook && `#${mook}`} ${words}`);
  const rows = view.rows.filter(({ id }) => who.includes(id));
  const acting = view.rows.find(({ id }) => id === view.fight?.turn?.who);

  const taken = new Set([ONGOING.key]);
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
  const choices = most ? degrees : what ? durations : [ONGOING, ...conditions];
  const choose = (choice: Choice): void => {
    if (!what && guide.degrees[choice.words] !== 1) setWhat(choice);
    else apply(`${what?.words ?? ""} ${choice.words}`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    const choice =
      what && /^[1-9]$/.test(event.key)
        ? { key: "", label: "", words: event.key }
        : choices.find(({ key }) => key === latinKey(event));
    if (!choice) return;
    // Or the letter would be typed into the box that the choice opens.
    event.preventDefault();
    choose(choice);
  };
  const chooseOther = (): void => {
    const text = form.value.other.trim();
    if (/^\d/.test(text)) apply(`ongoing ${text}`);
    else if (text)
      setWhat({ key: "", label: text, words: /^[+-]\d/.test(text) ? `mod ${text}` : `tag ${quoted(text)}` });
  };

  const title = `${what?.label ?? "A condition"} on ${listed(rows.map(({ name }) => name))}`;
  if (what === ONGOING) return <OngoingDialog title={title} form={form} onApply={apply} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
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
        {!what && (
          <form onSubmit={(event) => (event.preventDefault(), chooseOther())} className="mb-2 flex gap-2">
            <Input
              aria-label="Something else"
              placeholder="Pick below, or type: +2 attacks, any label"
              value={form.value.other}
              onChange={({ target }) => form.change({ other: target.value })}
            />
            <Button type="submit">Add</Button>
          </form>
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
        <LineProblem form={form} />{" "}
        {what && (
          <Button size="small" className="self-start" onClick={() => setWhat(null)}>
            Back
          </Button>
        )}
      </div>
    </Dialog>
  );
}
