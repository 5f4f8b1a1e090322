"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import type { PromptView } from "@/lib/rules/views/prompts";
import { ActionButton } from "./actions";
import { useLines } from "./lines";
import type { OwnDiceRequest } from "./own-dice";
import { BigDie } from "./power-card";
import { ChipTags, Pips } from "./vitals";

export function ownDiceFor({ title, answer, roll }: PromptView): OwnDiceRequest {
  return { title, line: answer, dice: roll?.dice ?? "", outcomes: roll?.judged ? ["Pass", "Fail"] : null };
}

/** `first` marks the one that the keyboard answers. A `brief` roll waits its turn on one line. */
export function PromptCard({
  prompt,
  first = false,
  brief = false,
}: {
  prompt: PromptView;
  first?: boolean;
  brief?: boolean;
}): ReactNode {
  const { send, roll, explain, referee } = useLines();
  const rule = explain(prompt.kind);
  const key = (name: string): string | undefined => (first ? name : undefined);
  const wide = referee ? undefined : "flex-1 basis-2/5";
  const slim = brief && prompt.roll !== null;
  const all = slim ? [] : prompt.choices;
  // Offers say what each would do, and so take a line each.
  const offers = prompt.kind === "strike-offer" ? all.filter(({ hint }) => hint) : [];
  const choices = all.filter((choice) => !offers.includes(choice));
  const size = slim ? "small" : "normal";
  return (
    <div role="group" aria-label={prompt.title} className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {prompt.natural !== null && !referee && <BigDie face={prompt.natural} />}
      <div
        className={classes(
          "min-w-0",
          slim ? "flex-1 text-[13px]" : referee ? "flex-auto" : prompt.natural === null ? "basis-full" : "flex-1",
        )}
        title={prompt.detail}
      >
        <p className="flex items-center justify-between gap-2 font-semibold">
          {prompt.title}
          {prompt.pips && <Pips pips={prompt.pips} />}
        </p>
        <p hidden={slim} className={classes("text-muted", referee && "text-[13px]")}>
          {prompt.detail}{" "}
          {rule && (
            <button type="button" onClick={rule} className="underline">
              Rule
            </button>
          )}
        </p>
        <ChipTags chips={prompt.chips} className="mt-1 *:text-[13px]" />
      </div>{" "}
      {offers.map((offer) => (
        <ActionButton
          key={offer.line}
          action={offer}
          look="suggested"
          className="basis-full flex-col items-start! gap-0! py-1.5 text-left"
        >
          <span className="font-normal text-muted">{offer.hint}</span>
        </ActionButton>
      ))}
      <div className={classes("flex flex-wrap gap-2", wide)}>
        {prompt.roll && (
          <>
            <Button size={size} look="primary" className={wide} shortcut={key("↵")} onClick={() => send(prompt.answer)}>
              {referee ? "Roll" : `Roll ${prompt.roll.dice}`}
            </Button>
            <Button size={size} className={wide} shortcut={key("M")} onClick={() => roll(ownDiceFor(prompt), true)}>
              {referee ? "My dice" : "Enter my roll"}
            </Button>
          </>
        )}
        {choices.map((choice) => (
          <ActionButton key={choice.line} action={choice} size={prompt.roll ? "small" : "normal"} />
        ))}
        {(referee || prompt.skip) && (
          <Button size={size} shortcut={key("X")} onClick={() => send(`${prompt.answer} skip`)}>
            {prompt.skip ?? (prompt.roll ? "Skip" : prompt.choices.length > 0 ? "Leave it" : "Done")}
          </Button>
        )}
      </div>
    </div>
  );
}
