"use client";

import { useEffect, useEffectEvent } from "react";
import type { ReactNode } from "react";
import { Numbers } from "@/components/play/stat-block";
import { Button } from "@/components/ui/button";
import { Fields } from "@/components/ui/fields";
import { Problem } from "@/components/ui/states";
import { useEditor } from "@/lib/client/editor";
import { useAnswer } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import { newWrite } from "@/lib/client/writes";
import type { CreationView } from "@/lib/server/campaigns/creation";
import { DraftNotice } from "../ui/draft-notice";
import { Empty } from "../ui/states";

interface Props {
  /** Where each step is worked out. */
  path: string;
  /** Where the finished draft is sent, and what goes with it. */
  into: string;
  partyId?: string;
  onDone: () => void;
}

interface Progress {
  /** Null until the server has rolled the dice. */
  draft: object | null;
  step: number;
}

/** The server rolls the dice once, and then says after each choice what the next ones are. */
export function CreationSteps({ path, into, partyId, onDone }: Props): ReactNode {
  const editor = useEditor<Progress>({
    key: `${into} new`,
    label: "A new character",
    minor: true,
    stored: { draft: null, step: 0 },
    onSaved: onDone,
  });
  const { draft, step: at } = editor.value;
  const answer = useAnswer<CreationView>(path, { draft: draft ?? {} });
  // The form stays on screen while what is typed in it is refused.
  const [known, setKnown] = useKept<CreationView | null>(`${into} steps`, null);
  const good = answer.data ?? known;
  const keepSteps = useEffectEvent(setKnown);
  useEffect(() => answer.data && keepSteps(answer.data), [answer.data]);
  const keepRolls = useEffectEvent((rolled: object) => editor.change((now) => ({ draft: now.draft ?? rolled })));
  const rolled = draft === null && !answer.isPlaceholderData ? answer.data?.draft : undefined;
  useEffect(() => rolled && keepRolls(rolled), [rolled]);

  const startAgain = (
    <Button look="quiet" onClick={editor.discard}>
      Start again
    </Button>
  );
  if (!good || !draft)
    return (
      <Empty>
        {answer.error ? <Problem error={answer.error} /> : "Loading…"}
        {answer.error && draft && startAgain}
      </Empty>
    );
  const { steps, card } = good;
  const step = steps[at] ?? steps.at(-1)!;
  const last = step === steps.at(-1);
  const blocked = step.problem !== "" || answer.error !== null;
  const faulty = Object.keys(answer.error?.fields ?? {}).length > 0;
  return (
    <div className="flex flex-col gap-3">
      <h3 className="font-semibold">
        Step {steps.indexOf(step) + 1}: {step.title}
      </h3>
      <Fields
        fields={step.fields}
        value={draft}
        onChange={(changed) => editor.change({ draft: changed })}
        problems={answer.error?.fields}
      />
      <p className="text-sm whitespace-pre-line text-muted">{step.text}</p>
      <div className="sticky -bottom-5 flex flex-col gap-2 bg-panel pb-5">
        {at > 0 && <Numbers card={card} />}
        {editor.problem ? (
          <DraftNotice editor={editor} />
        ) : (
          <Problem error={faulty ? { message: Object.values(answer.error!.fields)[0]! } : answer.error} />
        )}
        <div className="flex items-center gap-2">
          {at > 0 ? <Button onClick={() => editor.change({ step: at - 1 })}>Back</Button> : startAgain}
          <p role="status" className="flex-1 text-right text-sm text-gold">
            {!answer.error && step.problem}
          </p>
          <Button
            look="primary"
            disabled={blocked || answer.isPlaceholderData}
            onClick={() =>
              last ? editor.submit(newWrite("POST", into, { draft, partyId })) : editor.change({ step: at + 1 })
            }
          >
            {last ? "Join the party" : "Next"}
          </Button>
        </div>
      </div>
    </div>
  );
}
