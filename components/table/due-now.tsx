"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { PromptCard } from "@/components/play/prompt-card";
import { Caption } from "@/components/ui/panel";
import { InitiativeStrip } from "./initiative-strip";
import { classes } from "../ui/classes";

/** `keys` is false on a screen whose keyboard does not answer it. */
export function DueNow({ className, keys = true }: { className?: string; keys?: boolean }): ReactNode {
  const { view } = useCampaign();
  const calls = view.prompts.filter(({ kind }) => kind === "initiative");
  const others = view.prompts.filter(({ kind }) => kind !== "initiative");
  if (view.prompts.length === 0) return null;
  return (
    <section
      aria-label="Due now"
      className={classes(
        "flex shrink-0 flex-col gap-1 overflow-y-auto rounded-xl border border-gold bg-accent/8 px-3.5 py-3",
        className,
      )}
    >
      <Caption className="text-gold">Due now{others.length > 1 && ` · ${others.length}`}</Caption>
      <div className="flex flex-col gap-2">
        {others.map((prompt, index) => (
          <PromptCard key={prompt.id} prompt={prompt} first={keys && index === 0} brief={index > 0} />
        ))}
        {calls.length > 0 && <InitiativeStrip key={view.fight?.round} calls={calls} />}
      </div>
    </section>
  );
}
