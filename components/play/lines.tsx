"use client";

import { createContext, useContext, useRef, useState } from "react";
import type { ReactNode } from "react";
import { useToast } from "@/components/ui/toasts";
import { ApiError } from "@/lib/client/api";
import { isUnanswered, prepareCommand } from "@/lib/client/commands";
import { usePreference } from "@/lib/client/preference";
import type { SheetPatch } from "@/lib/rules/fight/sheets";
import type { Answer } from "@/lib/server/table/play";
import { OwnDiceDialog } from "./own-dice";
import type { OwnDiceRequest } from "./own-dice";

interface Lines {
  /** Rejects with the refusal, for callers that show it beside what was typed. */
  run: (line: string, selected?: string[]) => Promise<Answer>;
  send: (line: string, selected?: string[]) => void;
  /** Sends a line that rolls, first asking for real dice if that is wanted. */
  roll: (request: OwnDiceRequest, ownDice?: boolean) => void;
  /** Changes a sheet that this phone holds. */
  patch: (id: string, patch: SheetPatch) => Promise<Answer>;
  /** Something has been sent, and not yet answered. */
  sending: boolean;
  /** The log entry of the last line that this device sent. */
  latest: string | null;
  ownDice: boolean;
  setOwnDice: (always: boolean) => void;
  /** Opens the reference at a topic, where it has one. */
  explain: (slug: string | undefined) => (() => void) | undefined;
  referee: boolean;
}

/** Any later, the same words are more likely a new deed than a second try. */
const RESUMED_WITHIN_MS = 60_000;
const Context = createContext<Lines | null>(null);

export function useLines(): Lines {
  return useContext(Context)!;
}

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
  const toast = useToast();
  const [ownDice, setOwnDice] = usePreference("own dice");
  const [sending, setSending] = useState(0);
  const [asking, setAsking] = useState<OwnDiceRequest | null>(null);
  const [latest, setLatest] = useState<string | null>(null);
  // Commands with no answer yet, by what they say. The same again resumes one, and so cannot apply it twice.
  const unanswered = useRef(new Map<string, () => Promise<Answer>>());
  const commandFor = (method: "POST" | "PATCH", part: string, body: object): (() => Promise<Answer>) => {
    if (path === null) return () => Promise.reject(new ApiError("This is only a preview.", "forbidden"));
    const key = JSON.stringify([part, body]);
    const forget = (): void => void (unanswered.current.get(key) === command && unanswered.current.delete(key));
    const post = prepareCommand(method, path + part, body);
    const command = async (): Promise<Answer> => {
      // The referee may well mean the same line twice in a row. A second tap on a slow phone does not.
      if (!explain) unanswered.current.set(key, command);
      setSending((count) => count + 1);
      try {
        const answer = await post();
        forget();
        setLatest(answer.entry);
        return answer;
      } catch (error) {
        unanswered.current.set(key, command);
        if (isUnanswered(error as ApiError)) setTimeout(forget, RESUMED_WITHIN_MS);
        else forget();
        throw error;
      } finally {
        setSending((count) => count - 1);
      }
    };
    return unanswered.current.get(key) ?? command;
  };
  const fire = (command: () => Promise<Answer>): void =>
    void command().catch((error: ApiError) => {
      const action = { label: "Try again", run: () => fire(command) };
      if (isUnanswered(error)) toast({ text: `That may not have gone through. ${error.message}`, bad: true, action });
      // A second tap on the same thing is no error.
      else if (error.code !== "stale") toast({ text: error.message, bad: true });
    });
  const run: Lines["run"] = (line, selected = []) => commandFor("POST", "/commands", { line, selected })();
  const send: Lines["send"] = (line, selected = []) => fire(commandFor("POST", "/commands", { line, selected }));
  const roll: Lines["roll"] = (request, asked = ownDice) => (asked ? setAsking(request) : send(request.line));
  return (
    <Context
      value={{
        run,
        send,
        roll,
        patch: (id, patch) => commandFor("PATCH", `/sheets/${id}`, patch)(),
        sending: sending > 0,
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
