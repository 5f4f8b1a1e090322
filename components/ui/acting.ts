"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ApiError, isUnanswered, type Method } from "@/lib/client/api";
import { pressedLabel } from "@/lib/client/double-click";
import { giveUp, press, writeFor, type Write } from "@/lib/client/writes";
import { dismissToast, toast } from "./toasts";

/**
 * The one way for a button to write. A refusal becomes a toast. If no answer comes, a toast offers to try again, and
 * stays until that is done or declined.
 */
export function act<Answer>(
  write: Write,
  onDone?: (answer: Answer) => void,
  timeoutMs?: number,
  label = pressedLabel(),
): void {
  const { id } = write;
  press<Answer>(write, timeoutMs).then(
    (answer) => (dismissToast(id), onDone?.(answer)),
    (error: ApiError) => {
      if (!isUnanswered(error)) {
        dismissToast(id);
        // What was done already, as by a tap on another device, is no error.
        return error.code === "stale" || toast({ text: error.message, bad: true });
      }
      const action = { label: "Try again", run: () => act(write, onDone, timeoutMs, label ?? "") };
      toast({
        id,
        text: `${label ? `“${label}”` : "That"} may not have gone through. ${error.code === "offline" ? "Tableside gave no answer to it." : error.message}`,
        bad: true,
        action,
        onDismiss: () => giveUp(write),
      });
    },
  );
}

export type Act = <Answer>(method: Method, path: string, body?: object, onDone?: (answer: Answer) => void) => void;

/** For writes that are not commands, after which everything that was read is read again. */
export function useAct(timeoutMs?: number): Act {
  const client = useQueryClient();
  return <Answer>(method: Method, path: string, body?: object, onDone?: (answer: Answer) => void) =>
    act<Answer>(
      writeFor(method, path, body),
      (answer) => (void client.invalidateQueries({ queryKey: ["api"] }), onDone?.(answer)),
      timeoutMs,
    );
}
