import { z } from "zod";
import { secret } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import { isAsked, suggest } from "@/lib/rules/engine/prompts/prompts";
import { effectSchema } from "../effect-schema";
import { stored, storedCauseSchema } from "./causes";
import type { Cause } from "./causes";

// What is stored under Due now for an effect that needs a person. `effect-prompts.ts` asks and resolves them.

const waiting = z.object({ cause: storedCauseSchema, effect: effectSchema });

export const EFFECT_CHOICE = { name: "effect-choice", facts: waiting };
export const EFFECT_SAVE = { name: "effect-save", facts: waiting.extend({ source: z.string() }) };
export const EFFECT_MOVE = { name: "effect-move", facts: z.object({ teleports: z.boolean() }) };
/** `left` more of `among` are to be picked. */
export const EFFECT_PICK = {
  name: "effect-pick",
  facts: waiting.extend({ among: z.array(z.string()), left: z.int() }),
};
export const FREE_ATTACK = {
  name: "free-attack",
  facts: z.object({
    attack: z.string(),
    /** It can be on anyone `among` these, or else on any enemy, but not on this one. */
    spared: z.string(),
    among: z.array(z.string()).optional(),
    most: z.int().default(1),
    picked: z.array(z.string()).default([]),
    single: z.boolean().default(false),
  }),
};
/** `used` are the buttons that were pressed. */
export const TEXT_LINE = {
  name: "text-line",
  facts: z.object({ cause: storedCauseSchema, text: z.string(), used: z.array(z.int()) }),
};

/** What the vocabulary cannot do is shown at the moment when it matters. With `turns`, it then clears by itself. */
export function leaveToReferee(play: CommandContext, cause: Cause, text: string, turns: number | null = null): void {
  if (!play.asks && !play.emit) return;
  const facts = { cause: stored(cause), text, used: [] };
  if (isAsked(play, TEXT_LINE, cause.source, turns === null ? facts : { text })) return;
  if (turns === null) play.emit?.(secret(play, "text-line", cause.source, { facts: { name: cause.name, text } }));
  suggest(play, TEXT_LINE, [cause.source], facts, turns);
}
