"use client";

import { createContext, useContext } from "react";
import type { Answer } from "@/lib/server/play/play";
import type { OwnDiceRequest } from "./own-dice";

export interface Lines {
  /** Of the campaign or the seat. Null in a preview, which sends nothing. */
  path: string | null;
  /** Sends a button's line. */
  send: (line: string, selected?: string[], onDone?: (answer: Answer) => void) => void;
  /** Sends a line that was typed. It is kept until the link returns, and rejects with a refusal. */
  run: (line: string, selected?: string[]) => Promise<Answer>;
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

export const ONLY_A_PREVIEW = "This is only a preview.";

export const LinesContext = createContext<Lines | null>(null);

export function useLines(): Lines {
  return useContext(LinesContext)!;
}
