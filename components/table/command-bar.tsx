"use client";

import { useImperativeHandle, useRef, useState } from "react";
import type { KeyboardEvent, ReactNode, Ref } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { isUnanswered } from "@/lib/client/api";
import { useUnsaved } from "@/lib/client/outbox";
import { useAnswer, useSettled } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { Preview } from "@/lib/commands/preview";
import { listed } from "@/lib/words";
import { nextLine } from "./shortcuts";

export interface BarHandle {
  /** Starts a line. Unless the text is empty, the keys go back to the table once it is sent. */
  type(text: string): void;
}

const PREVIEW_AFTER_MS = 60;

export function CommandBar({
  ref,
  selected,
  onHelp,
}: {
  ref: Ref<BarHandle>;
  selected: string[];
  onHelp: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const { run, send } = useLines();
  const input = useRef<HTMLInputElement>(null);
  const borrowed = useRef(false);
  const history = useRef({ lines: [] as string[], at: 0 });
  const [line, setLine] = useKept(`${path} command`, "");
  const [refusal, setRefusal] = useState<{ line: string; message: string } | null>(null);

  const held = useUnsaved().find(([, { problem }]) => problem && isUnanswered(problem))?.[1].problem;
  const settled = useSettled(line, PREVIEW_AFTER_MS);
  const asked = useAnswer<Preview>(
    `${path}/previews`,
    settled.trim() && line ? { line: settled, selected } : null,
    view.revision,
  );
  const preview = line.trim() && settled.trim() ? asked.data : undefined;
  const completions = settled === line && !asked.isPlaceholderData ? (preview?.completions ?? []) : [];

  useImperativeHandle(ref, () => ({
    type(text) {
      borrowed.current = text !== "";
      if (text) setLine(text);
      input.current?.focus();
    },
  }));

  const remember = (): void => {
    history.current = { lines: [...history.current.lines, line], at: history.current.lines.length + 1 };
  };

  // The bar clears at once so that the next line can be typed, and a refused line comes back.
  const submit = (): void => {
    if (!line.trim()) return;
    remember();
    setLine("");
    setRefusal(null);
    if (borrowed.current) input.current?.blur();
    run(line, selected).catch(({ message }: Error) => {
      setRefusal({ line, message });
      setLine((typed) => typed || line);
      input.current?.focus();
    });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const recall = (by: number): void => {
      const { lines, at } = history.current;
      history.current.at = Math.max(0, Math.min(lines.length, at + by));
      setLine(lines[history.current.at] ?? "");
    };
    if (key === "Enter" && !event.nativeEvent.isComposing) submit();
    else if (key === "Tab" && !shiftKey && completions[0]) setLine(completions[0].line);
    else if (key === "ArrowUp" || key === "ArrowDown") recall(key === "ArrowUp" ? -1 : 1);
    else if (key === "?" && line === "" && !ctrlKey && !metaKey) onHelp();
    else if (key === "Escape") {
      // The up arrow brings it back.
      if (line.trim()) remember();
      setLine("");
      setRefusal(null);
      input.current?.blur();
    } else return;
    event.preventDefault();
  };

  const names = view.rows.filter(({ id }) => selected.includes(id)).map(({ name }) => name);
  const subject =
    /^(?:[+-]|hit |init )/.test(line) &&
    names.length > 0 &&
    (names.length > 3 ? `${names.length} selected` : listed(names));
  return (
    <div className="sticky bottom-2 mt-3 shrink-0 md:relative md:bottom-0">
      <div className="absolute bottom-full mb-1.5 flex max-w-full flex-col items-start gap-1.5">
        {held && (
          <p role="alert" className="rounded-xl border border-bad bg-panel px-3.5 py-2 text-bad shadow-lg">
            {held.message} What you typed is kept, and will be sent by itself.
          </p>
        )}
        {refusal && (
          <p role="alert" className="rounded-xl border border-bad bg-panel px-3.5 py-2 text-bad shadow-lg">
            {refusal.line !== line && `“${refusal.line}”: `}
            {refusal.message}
          </p>
        )}
        <div className="flex flex-wrap gap-1.5 rounded-xl border border-line bg-panel p-1.5 shadow-lg empty:hidden">
          {completions.map((completion, index) => (
            <Button
              key={completion.line}
              size="small"
              tabIndex={-1}
              shortcut={index === 0 ? "Tab" : undefined}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => setLine(completion.line)}
            >
              {completion.label}
            </Button>
          ))}
        </div>
      </div>
      <div
        onClick={() => input.current?.focus()}
        className="flex h-12 cursor-text items-center gap-3 rounded-xl border border-line bg-panel pr-2 pl-4 focus-within:border-muted"
      >
        <span aria-hidden className="text-gold">
          ›
        </span>
        {subject && <span className="shrink-0 text-hero">{subject}</span>}
        <input
          ref={input}
          aria-label="Command"
          placeholder={`Press / and type: ${view.fight || view.storyRevision === 0 ? "g2 -7 fire, ada dazed save, roll 2d6" : "go cistern, ask dex, show letter, roll on names"}…`}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={line}
          // The slash that brings the focus here is often typed when it is here already.
          onChange={({ target }) => (
            setLine(target.value.replace(/^\//, "")),
            refusal?.line === line && setRefusal(null)
          )}
          onKeyDown={onKeyDown}
          onBlur={() => (borrowed.current = false)}
          style={{ width: line ? `${line.length + 3}ch` : "100%" }}
          className="h-full max-w-3/5 bg-transparent text-base outline-none"
        />
        <output
          aria-label="Preview"
          title={preview?.text}
          className={classes("min-w-0 flex-1 truncate text-muted", preview?.ok === false && "italic")}
        >
          {preview?.text}
        </output>
        {line.trim() && (
          <Button
            size="small"
            look="primary"
            shortcut="↵"
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={(event) => (event.stopPropagation(), submit())}
          >
            Apply
          </Button>
        )}
        <Button
          size="small"
          look="quiet"
          aria-label="? for help"
          onClick={(event) => (event.stopPropagation(), onHelp())}
        >
          ? <span className="-ml-1 max-md:hidden">for help</span>
        </Button>
        {/* On a phone the header's own button is a screen away from the attacks. */}
        {view.fight?.started && !line && (
          <Button
            size="small"
            look="primary"
            className="md:hidden"
            onClick={(event) => (event.stopPropagation(), send(nextLine(view)))}
          >
            Next
          </Button>
        )}
      </div>
    </div>
  );
}
