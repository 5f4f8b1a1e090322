"use client";

import type { ReactNode } from "react";
import type { ShownHandout } from "@/lib/server/story/handouts";
import PlayersMarkdown from "../play/players-markdown";
import { useApi } from "@/lib/client/queries";
import { classes } from "../ui/classes";
import { Loaded } from "../ui/states";

/** What this phone has been shown, newest first. With `only`, just that one. */
export default function Shown({ from, version, only }: { from: string; version: string; only?: string }): ReactNode {
  return (
    <Loaded query={useApi<ShownHandout[]>(from, version)}>
      {(all) =>
        all
          .filter(({ id }) => !only || id === only)
          .map(({ id, title, text }) => (
            <article
              key={id}
              className={classes(
                "flex flex-col gap-2 font-serif text-lg",
                !only && "rounded-xl border border-line bg-panel p-3.5",
              )}
            >
              {title && <h2 className="text-xl font-semibold">{title}</h2>}
              <PlayersMarkdown text={text} />
            </article>
          ))
      }
    </Loaded>
  );
}
