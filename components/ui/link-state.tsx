import type { ReactNode } from "react";
import type { Link } from "@/lib/client/live";
import { classes } from "./classes";

const WORDS = { connecting: "Connecting…", stale: "Out of date · reconnecting", closed: "Disconnected" };

export function LinkState({ link, live }: { link: Link; live: string }): ReactNode {
  const lost = link.state === "stale" || link.state === "closed";
  return (
    <span
      role="status"
      className={classes(
        "flex items-center gap-1.5 text-xs leading-tight max-sm:min-w-0 sm:shrink-0",
        lost ? "font-semibold text-bad" : "text-muted",
      )}
    >
      <span
        className={classes(
          "size-1.5 shrink-0 rounded-full",
          link.state === "live" ? "bg-good" : lost ? "bg-bad" : "bg-muted",
        )}
      />
      {link.state === "live" ? live : WORDS[link.state]}
    </span>
  );
}
