"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { InviteDialog } from "@/components/campaign/invite-dialog";
import { Button, LinkButton } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Caption, Panel } from "@/components/ui/panel";
import { useKept } from "@/lib/client/storage";
import { useApi } from "@/lib/client/queries";
import type { EncounterView } from "@/lib/server/prep/encounters";

/** A campaign that has played this much needs no leading. */
const NEW_UP_TO_ENTRIES = 25;

/** Leads a new campaign to its first scene. Each step ticks itself off, and phones are not needed for the panel to go. */
export function FirstSteps(): ReactNode {
  const { view, path } = useCampaign();
  const [hidden, setHidden] = useKept(`${path} first steps hidden`, false);
  const [inviting, setInviting] = useState(false);
  const isNew = !hidden && !view.fight && view.log.length < NEW_UP_TO_ENTRIES;
  const { data: encounters } = useApi<EncounterView[]>(isNew ? `${path}/encounters` : null, view.revision);
  if (!isNew || !encounters) return null;

  const steps = [
    {
      title: "Characters",
      href: "/party",
      action: "Make the party",
      text: "Make them here, or let each player do it on their phone.",
      done: view.rows.length > 0,
    },
    {
      title: "Phones",
      action: "Show the QR code",
      text: "Players on your Wi-Fi scan a code. They install nothing.",
      done: view.seats.length > 0,
    },
    {
      title: "Monsters",
      href: "/encounters",
      action: "Prepare a fight",
      text: "Pick foes, and see the party's odds before you play.",
      done: encounters.some(({ groups }) => groups.length > 0),
    },
    {
      title: "A first scene",
      href: "/story",
      action: "Write a scene",
      text: "Write a page or import your notes.  It then opens here.",
      done: view.storyRevision > 0,
    },
  ];
  if (steps.every(({ done, href }) => done || !href)) return null;
  const next = steps.find(({ done }) => !done);

  return (
    <Panel aria-label="First steps" className="flex min-h-0 flex-col gap-3 overflow-y-auto p-4">
      <div className="flex items-center justify-between">
        <Caption>First steps</Caption>
        <Button size="small" look="quiet" onClick={() => setHidden(true)}>
          Hide these
        </Button>
      </div>
      <ol className="flex flex-col gap-3">
        {steps.map((step, index) => {
          const button = { size: "small", look: step === next ? "primary" : "plain", children: step.action } as const;
          return (
            <li key={step.title} className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <span className={classes("w-4 font-semibold", step.done ? "text-good" : "text-muted")}>
                {step.done ? "✓" : index + 1}
              </span>
              <span className="min-w-28 flex-1">
                <b className="block font-semibold">{step.title}</b>
                <span className="text-sm text-muted">{step.text}</span>
              </span>
              {step.href ? (
                <LinkButton href={path + step.href} {...button} />
              ) : (
                <Button onClick={() => setInviting(true)} {...button} />
              )}
            </li>
          );
        })}
      </ol>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Panel>
  );
}
