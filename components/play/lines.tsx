"use client";

import { createContext, useContext, useState } from "react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useToast } from "@/components/ui/toasts";
import type { ApiError } from "@/lib/client/api";
import { sendLine } from "@/lib/client/commands";
import type { Action, ActionGroup } from "@/lib/rules/fight/cards";
import type { Answer } from "@/lib/server/table/play";
import { OwnDiceDialog } from "./own-dice";
import type { OwnDiceRequest } from "./own-dice";

interface Lines {
  /** Rejects with the refusal, for callers that show it beside what was typed. */
  run: (line: string, selected?: string[]) => Promise<Answer>;
  send: (line: string, selected?: string[]) => void;
  /** Sends a line that rolls, first asking for real dice if that is wanted. */
  roll: (request: OwnDiceRequest, ownDice?: boolean) => void;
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
  const run: Lines["run"] = (line, selected) => sendLine(path, line, selected);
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

export function ActionButton({ action, ...rest }: { action: Action } & ComponentProps<typeof Button>): ReactNode {
  const { send, roll, ownDice } = useLines();
  const { label, line, hint, rolls } = action;
  return (
    <Button
      size="small"
      title={hint}
      onClick={({ shiftKey }) => (rolls ? roll({ title: label, line }, ownDice || shiftKey) : send(line))}
      {...rest}
    >
      {label}
    </Button>
  );
}

export function ActionButtons({ actions }: { actions: Action[] }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      {actions.map((action, index) => (
        <ActionButton key={action.line + index} action={action} />
      ))}
    </div>
  );
}

export function ActionGroups({ groups }: { groups: ActionGroup[] }): ReactNode {
  return groups.map(({ label, actions }) => (
    <div key={label} role="group" aria-label={label} className="flex flex-col gap-1">
      <span className="text-xs text-muted">{label}</span>
      <ActionButtons actions={actions} />
    </div>
  ));
}
