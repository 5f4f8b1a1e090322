"use client";

import { createContext, useContext, useState } from "react";
import type { ReactNode } from "react";
import { useToast } from "@/components/ui/toasts";
import type { ApiError } from "@/lib/client/api";
import { sendLine } from "@/lib/client/commands";
import type { Answer } from "@/lib/server/table/play";
import { OwnDiceDialog } from "./own-dice";
import type { OwnDiceRequest } from "./own-dice";

interface Lines {
  /** Rejects with the refusal, for callers that show it beside what was typed. */
  run: (line: string, selected?: string[]) => Promise<Answer>;
  send: (line: string, selected?: string[]) => void;
  /** Sends a line that rolls, first asking for real dice if that is wanted. */
  roll: (request: OwnDiceRequest, ownDice?: boolean) => void;
  /** The log entry of the last line that this device sent. */
  latest: string | null;
  ownDice: boolean;
  setOwnDice: (always: boolean) => void;
  /** Opens the reference at a topic, where it has one. */
  explain: (slug: string | undefined) => (() => void) | undefined;
  referee: boolean;
}

const Context = createContext<Lines | null>(null);

export function useLines(): Lines {
  return useContext(Context)!;
}

/** Every button in play sends a line of the command language through here. */
export function LinesProvider({
  path,
  explain,
  children,
}: {
  path: string;
  explain?: Lines["explain"];
  children: ReactNode;
}): ReactNode {
  const toast = useToast();
  const [ownDice, setOwnDice] = useState(false);
  const [asking, setAsking] = useState<OwnDiceRequest | null>(null);
  const [latest, setLatest] = useState<string | null>(null);
  const run: Lines["run"] = (line, selected) =>
    sendLine(path, line, selected).then((answer) => (setLatest(answer.entry), answer));
  // A second tap on the same thing is no error.
  const send: Lines["send"] = (line, selected) =>
    void run(line, selected).catch(
      ({ code, message }: ApiError) => code === "stale" || toast({ text: message, bad: true }),
    );
  const roll: Lines["roll"] = (request, asked = ownDice) => (asked ? setAsking(request) : send(request.line));
  return (
    <Context
      value={{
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
      {asking && <OwnDiceDialog request={asking} run={run} onClose={() => setAsking(null)} />}
    </Context>
  );
}
