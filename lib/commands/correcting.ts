import { refuse } from "@/lib/refusal";
import type { Command } from "@/lib/rules/engine/commands";
import { CORRECTIONS } from "@/lib/rules/engine/history/corrections";
import type { GameEvent } from "@/lib/rules/engine/events";
import type { Context } from "./context";
import { resolveOne, takeNames } from "./names";
import type { Words } from "./words";

/** `correct [@ENTRY:N] reverse|halve|reinstate|move WHO`. With no entry named, it is the latest damage. */
export function readCorrection(words: Words, { scene, log = [] }: Context): Command {
  const [named, place] = words.takeId()?.split(":") ?? [];
  const how =
    words.accept(...CORRECTIONS) ?? refuse("Say how to correct it: reverse, halve, reinstate, or move and a name.");
  const onto = how === "move" ? resolveOne(scene, takeNames(words, scene, "whom to move it to")).id : null;
  const isDamage = ({ kind }: GameEvent): boolean => kind === "damage";
  const found = log.findLast(({ id, events }) => (named ? id === named : events.some(isDamage)));
  const entry = named ?? found?.id ?? refuse("There is no damage in the log to correct.");
  const index = place ? Number(place) : (found?.events.findLastIndex(isDamage) ?? 0);
  return { do: "correct", correction: { entry, index, how, onto }, log };
}

export function needsLog(line: string): boolean {
  return /^\s*correct\b/i.test(line);
}
