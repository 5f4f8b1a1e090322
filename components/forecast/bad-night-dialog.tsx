"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import type { BadNight } from "@/lib/forecast/bad-night";
import { listed } from "@/lib/words";
import { LogLineView } from "../play/log-line";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loaded } from "../ui/states";
import { useStudy } from "./forecasting";
import type { Terms } from "./forecasting";

const ENDINGS = {
  won: "The party wins",
  fled: "The party flees",
  lost: "The party loses",
  "cut off": "The fight is cut off",
};

export function BadNightDialog({ terms, onClose }: { terms: Terms; onClose: () => void }): ReactNode {
  const [night, setNight] = useState(1);
  const fight = useStudy<BadNight>("bad-night", { ...terms, seed: `bad night ${night}` });
  return (
    <Dialog
      title="A bad night"
      width="medium"
      footer={<Button onClick={() => setNight(night + 1)}>Watch another</Button>}
      onClose={onClose}
    >
      <Loaded query={fight} waiting="Playing…">
        {({ ending, rounds, dead, lines }) => (
          <>
            <p role="status" className="mb-2">
              <b className="font-semibold">
                {ENDINGS[ending]} in round {rounds}, and {dead.length > 0 ? listed(dead) : "nobody"}{" "}
                {dead.length > 1 ? "die" : "dies"}.
              </b>{" "}
              <span className="text-muted">About one night in twenty goes this badly or worse.</span>
            </p>
            <div role="log" aria-label="The fight" tabIndex={0} className="flex flex-col gap-1 text-sm">
              {lines.map((line, index) => (
                <LogLineView key={index} line={line} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
