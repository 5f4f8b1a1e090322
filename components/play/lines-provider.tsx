"use client";

import { useEffect, useState, type ReactNode } from "react";
import { onOutcome, post } from "@/lib/client/outbox";
import { usePreference } from "@/lib/client/preference";
import { isCommand, newWrite, writeFor } from "@/lib/client/writes";
import type { Answer } from "@/lib/server/play/play";
import { act } from "../ui/acting";
import { toast } from "../ui/toasts";
import { LinesContext, ONLY_A_PREVIEW, type Lines } from "./lines";
import { OwnDiceDialog, type OwnDiceRequest } from "./own-dice";

/** Every button in play sends a line of the command language through here. With no `path` it is only a preview. */
export function LinesProvider({
  path,
  explain,
  children,
}: {
  path: string | null;
  explain?: Lines["explain"];
  children: ReactNode;
}): ReactNode {
  const [ownDice, setOwnDice] = usePreference("own dice");

  const [asking, setAsking] = useState<OwnDiceRequest | null>(null);
  const [latest, setLatest] = useState<string | null>(null);
  useEffect(
    () =>
      onOutcome(
        ({ draft, answer, refusal }) =>
          refusal || (isCommand(draft.sending!.write) && setLatest((answer as Answer).entry)),
      ),
    [],
  );

  const send: Lines["send"] = (line, selected = [], onDone) => {
    if (path === null) return toast({ text: ONLY_A_PREVIEW, bad: true });
    // The referee may well mean the same line twice in a row. A second tap on a slow phone does not.
    const write = writeFor("POST", `${path}/commands`, { line, selected }, explain !== undefined);
    act<Answer>(write, (answer) => (setLatest(answer.entry), onDone?.(answer)));
  };
  const run: Lines["run"] = (line, selected = []) =>
    post<Answer>(
      "A line that you typed",
      { line: line.replace(/^(?:jot|ruling) "(.*)"$/s, "$1") },
      newWrite("POST", `${path}/commands`, { line, selected }),
    );
  const roll: Lines["roll"] = (request, asked = ownDice) => (asked ? setAsking(request) : send(request.line));
  return (
    <LinesContext
      value={{
        path,
        run,
        send,
        roll,
        latest,
        ownDice,
        setOwnDice,
        explain: explain ?? (() => undefined),
        referee: explain !== undefined,
      }}
    >
      {children}
      {asking && <OwnDiceDialog request={asking} onClose={() => setAsking(null)} />}
    </LinesContext>
  );
}
