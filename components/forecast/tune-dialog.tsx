"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import type { Proposal } from "@/lib/forecast/tuning";
import { percent } from "@/lib/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loaded } from "../ui/states";
import { outlook } from "./chances";
import { useStudy } from "./forecasting";
import type { Terms } from "./forecasting";

const AIMS = [0.99, 0.95, 0.85, 0.7, 0.5];

interface Props {
  terms: Terms;
  names: string[];
  rough: boolean;
  onCounts: (counts: number[]) => void;
  onClose: () => void;
}

export function TuneDialog({ terms, names, rough, onCounts, onClose }: Props): ReactNode {
  const [win, setWin] = useState(0.95);
  const proposal = useStudy<Proposal>("tuning", { ...terms, win });
  const { groups } = terms.plan;
  const counts = proposal.data?.counts;
  const changes = counts?.some((count, index) => count !== groups[index]?.count);
  const footer = (
    <Button look="primary" disabled={!changes} onClick={() => (onCounts(counts!), onClose())}>
      Use these counts
    </Button>
  );
  return (
    <Dialog title="Tune the counts" footer={footer} onClose={onClose}>
      <div role="group" aria-label="The party should win" className="flex flex-wrap items-center gap-1.5">
        <span className="w-full text-sm text-muted">The party should win</span>
        {AIMS.map((aim) => (
          <Button key={aim} size="small" aria-pressed={aim === win} onClick={() => setWin(aim)}>
            {percent(aim)}
          </Button>
        ))}
      </div>
      <Loaded query={proposal} waiting="Trying counts…">
        {(found) => (
          <>
            <ul className="my-3 divide-y divide-line">
              {found.counts.map((count, index) => (
                <li key={index} className="flex justify-between gap-3 py-2">
                  {names[index]}
                  <span className={count === groups[index]?.count ? "text-muted" : "font-semibold text-gold"}>
                    {count === groups[index]?.count ? count : `${groups[index]?.count} → ${count || "none"}`}
                  </span>
                </li>
              ))}
            </ul>
            <p role="status">
              {outlook(found, rough)}.
              {Math.abs(found.win - win) > 0.04 && " No counts that were tried came closer. Try other creatures."}
            </p>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
