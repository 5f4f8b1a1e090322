"use client";

import type { ReactNode } from "react";
import { usePreference } from "@/lib/client/preference";
import type { Forecast } from "@/lib/forecast/figures";
import { plural } from "@/lib/words";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/states";
import { Figures } from "./figures";
import { LeftOut } from "./forecast-panel";
import { usePlayedOut } from "./forecasting";

const FIGHTS = 2000;

export default function OddsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [spread] = usePreference("forecast-spread");
  const { figures, stale, done, error } = usePlayedOut<Forecast>("odds", {
    fights: FIGHTS,
    tactics: spread ? "spread" : "focused",
  });
  return (
    <Dialog title="The odds from here" onClose={onClose}>
      <div aria-busy={!done} className={classes("flex min-h-72 flex-col gap-3.5", stale && "opacity-60")}>
        <Problem error={error} />
        {figures && <Figures figures={figures} />}
        {!error && (
          <p className="text-xs text-muted">
            {figures ? `${plural(figures.fights, "fight")}${done ? ". Players are not shown this." : "…"}` : "Playing…"}
          </p>
        )}
        {figures && <LeftOut unplayed={figures.unplayed} />}
      </div>
    </Dialog>
  );
}
