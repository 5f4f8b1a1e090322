"use client";

import { useEffect, useRef } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Input, Labelled } from "@/components/ui/inputs";
import type { PromptView } from "@/lib/rules/views/prompts";
import { useLineForm } from "../play/line-form";
import { LineProblem } from "../play/line-problem";
import { folded } from "./folding";
import { named } from "./selection";
import { latinKey } from "../ui/keys";

/** The players call their numbers round the table: type, Tab, type, Enter. */
export function InitiativeStrip({ calls }: { calls: PromptView[] }): ReactNode {
  const { view, guide } = useCampaign();

  const form = useRef<HTMLFormElement>(null);
  const strip = useLineForm<Record<string, string>>(`initiative ${view.fight?.id}`, "Initiative", {});
  const typed = strip.value;
  const nameOf = ({ who }: PromptView): string =>
    who.length > 1 ? "The party" : (view.rows.find(({ id }) => id === who[0])?.name ?? "");
  const submit = (): void =>
    strip.sendLine(() => {
      const wrong = calls.find(({ id }) => !/^(?:-?\d{1,3})?$/.test(typed[id]?.trim() ?? ""));
      if (wrong) throw new Error(`${nameOf(wrong)}: "${typed[wrong.id]}" is not a whole number.`);
      return `initiative ${calls.map(({ id, who }) => `@${who[0]}=${typed[id]?.trim() || "roll"}`).join(" ")}`;
    });
  // It takes the focus, unless the referee is typing somewhere else.
  useEffect(
    () => void (document.activeElement?.matches("input, textarea") || form.current?.querySelector("input")?.focus()),
    [],
  );

  return (
    <form
      ref={form}
      aria-label="Initiative"
      onSubmit={(event) => (event.preventDefault(), submit())}
      className="flex flex-col gap-2"
    >
      <div className="flex items-center justify-between gap-2">
        <p>
          <b className="font-semibold">Initiative.</b>{" "}
          <span className="text-[13px] text-muted">Type the called totals. Any left empty are rolled.</span>
        </p>
        <Button type="submit" look="primary" shortcut="↵">
          Go
        </Button>
      </div>
      <div className="flex flex-wrap items-end gap-2">
        {calls.map((call) => (
          <Labelled key={call.id} label={nameOf(call)} className="w-18 *:truncate">
            {(control) => (
              <Input
                {...control}
                inputMode="numeric"
                placeholder={call.detail.replace(" ", "")}
                className="w-full px-1! text-center placeholder:text-xs"
                value={typed[call.id] ?? ""}
                onChange={({ target }) => strip.change({ [call.id]: target.value })}
                onKeyDown={(event) => {
                  if (event.key === "Escape") event.currentTarget.blur();
                  if (latinKey(event) !== "n" || event.ctrlKey || event.metaKey) return;
                  event.preventDefault();
                  if (!event.repeat) submit();
                }}
              />
            )}
          </Labelled>
        ))}
      </div>
      <LineProblem form={strip} />
      {guide.missilesFirst && <Shooters />}
    </form>
  );
}

function Shooters(): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  const standing = view.rows.filter(({ status, offstage }) => status === "up" && !offstage);
  // By name, so that a button stays where it is when its owner moves up the order.
  const groups = folded(standing.map((row) => ({ ...row, employerId: null }))).sort(
    (a, b) => Number(b.rows[0].character) - Number(a.rows[0].character) || a.rows[0].kind.localeCompare(b.rows[0].kind),
  );
  return (
    <div role="group" aria-label="Who shoots" className="flex flex-wrap items-center gap-1.5">
      <span className="text-xs text-muted">Shooting, and so first:</span>
      {groups.map(({ rows }) => {
        const [{ id, shoots, kind }] = rows;
        return (
          <Button
            key={id}
            size="small"
            aria-pressed={shoots}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => send(`${named(rows.map((row) => row.id))} ${shoots ? "melee" : "shoots"}`)}
          >
            {shoots && "✓ "}
            {kind}
          </Button>
        );
      })}
    </div>
  );
}
