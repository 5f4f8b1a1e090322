"use client";

import type { ReactNode } from "react";
import type { Link } from "@/lib/client/live";
import { useKept } from "@/lib/client/storage";
import type { SeatView } from "@/lib/server/play/views";
import { PromptCard } from "../play/prompt-card";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Banner } from "./turn-banner";

/** Everything that wants the player's eye. It stays in sight wherever the sheet is scrolled to. */
export function Attention({ view, link }: { view: SeatView; link: Link }): ReactNode {
  const [dismissed, setDismissed] = useKept<string[]>("dismissed notices", []);
  const notices = view.notices.filter(({ id }) => !dismissed.includes(id));
  return (
    <div className="sticky top-1 z-10 flex max-h-[70dvh] flex-col gap-2 overflow-y-auto not-has-[p]:hidden">
      <Banner view={view} link={link} />
      {notices.map(({ id, text }) => (
        <div
          key={id}
          role="alert"
          className="flex items-center gap-2 rounded-xl border border-bad bg-panel py-1 pr-1 pl-3"
        >
          <p className="flex-1">{text}</p>
          <Button look="quiet" aria-label="Dismiss" onClick={() => setDismissed([...dismissed.slice(-20), id])}>
            ✕
          </Button>
        </div>
      ))}
      {view.prompts.map((prompt) => (
        <section
          key={prompt.id}
          className={classes(
            "rounded-xl border bg-panel p-3.5 shadow-lg",
            prompt.grave ? "border-bad" : "border-gold",
            link.state !== "live" && "text-muted grayscale",
          )}
        >
          <PromptCard prompt={prompt} />
        </section>
      ))}
    </div>
  );
}
