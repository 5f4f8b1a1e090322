"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Dialog } from "@/components/ui/dialog";
import { Caption } from "@/components/ui/panel";
import { SHORTCUTS } from "./shortcuts";

export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { guide } = useCampaign();
  return (
    <Dialog title="Keys and commands" width="wide" onClose={onClose}>
      <div tabIndex={0} data-focus className="grid gap-x-8 gap-y-4 text-[13px] outline-none md:grid-cols-[21rem_1fr]">
        <dl className="grid grid-cols-[auto_1fr] content-start gap-x-3 gap-y-1.5">
          {SHORTCUTS.map(([keys, does]) => (
            <div key={does} className="contents">
              <dt className="font-semibold whitespace-nowrap text-gold">{keys}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <div className="flex flex-col gap-3">
          <p className="text-muted">
            WHO is a name or the start of one: ada, g2, rat3 for one mook, ada,bo for two, g* for all that match. Leave
            it out for the selected rows.
          </p>
          {guide.help.map(({ title, lines }) => (
            <section key={title}>
              <Caption>{title}</Caption>
              <dl className="mt-1 grid grid-cols-2 gap-x-4 gap-y-1">
                {lines.map(({ usage, summary }) => (
                  <div key={usage} className="contents">
                    <dt className="font-medium">{usage}</dt>
                    <dd className="text-muted">{summary}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
