"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Numbers } from "@/components/play/stat-block";
import { Button } from "@/components/ui/button";
import { Fields } from "@/components/ui/fields";
import { Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import type { ApiError } from "@/lib/client/api";
import { useAnswer } from "@/lib/client/queries";
import type { CreationView } from "@/lib/server/creation";

interface Props {
  path: string;
  finish: (draft: object) => Promise<unknown>;
}

/** The server rolls the dice once, and then says after each choice what the next ones are. */
export function CreationSteps(props: Props): ReactNode {
  const first = useQuery<CreationView, ApiError>({
    queryKey: ["creation", props.path],
    queryFn: () => api("POST", props.path, {}),
    staleTime: Infinity,
    gcTime: 0,
  });
  return <Loaded query={first}>{(start) => <Steps {...props} start={start} />}</Loaded>;
}

function Steps({ path, finish, start }: Props & { start: CreationView }): ReactNode {
  const [draft, setDraft] = useState(start.draft);
  const [at, setAt] = useState(0);
  const [good, setGood] = useState(start);
  const answer = useAnswer<CreationView>(path, { draft });
  // The form stays on screen while what is typed in it is refused.
  if (answer.data && answer.data !== good) setGood(answer.data);
  const done = useMutation({ mutationFn: () => finish(draft) });

  const { steps, card } = good;
  const step = steps[at] ?? steps.at(-1)!;
  const last = step === steps.at(-1);
  const blocked = step.problem !== "" || answer.error !== null;
  return (
    <div className="flex flex-col gap-3">
      <h3 className="font-semibold">
        Step {steps.indexOf(step) + 1}: {step.title}
      </h3>
      <Fields fields={step.fields} value={draft} onChange={setDraft} problems={answer.error?.fields} />
      <p className="text-sm whitespace-pre-line text-muted">{step.text}</p>
      <div className="sticky -bottom-5 flex flex-col gap-2 bg-panel pb-5">
        {at > 0 && <Numbers card={card} />}
        <Problem error={done.error ?? answer.error} />
        <div className="flex items-center gap-2">
          {at > 0 && <Button onClick={() => setAt(at - 1)}>Back</Button>}
          <p role="status" className="flex-1 text-right text-sm text-gold">
            {step.problem}
          </p>
          <Button
            look="primary"
            disabled={blocked || answer.isPlaceholderData || done.isPending || done.isSuccess}
            onClick={() => (last ? done.mutate() : setAt(at + 1))}
          >
            {last ? "Join the party" : "Next"}
          </Button>
        </div>
      </div>
    </div>
  );
}
