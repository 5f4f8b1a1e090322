import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { secret, seen } from "../events";
import type { CommandContext } from "../context";
import type { SheetPatch } from "../roster/sheets";
import { isAsked, suggest } from "./prompts";
import type { PromptKind } from "./prompts";
import type { Combatant } from "../state";

const patchSchema: z.ZodType<SheetPatch> = z.object({
  sheet: z.looseObject({}),
  was: z.looseObject({}).optional(),
  base: z.looseObject({}).optional(),
});

/** A player's change, kept as it was sent until the referee nods. `words` say what it would do. */
const playerRequestFacts = z.union([
  z.object({ words: z.string(), line: z.string() }),
  z.object({ words: z.string(), patch: patchSchema }),
]);
export type PlayerRequest = z.infer<typeof playerRequestFacts>;

export function makeRequest(play: CommandContext, who: Combatant, facts: PlayerRequest): void {
  if (isAsked(play, playerRequest, who, facts)) refuse("The referee has that request already.", "conflict");
  if (
    play.table.prompts.filter((prompt) => prompt.kind === playerRequest.name && prompt.who[0] === who.id).length >=
    MOST_WAITING
  ) {
    refuse(`${MOST_WAITING} requests are waiting already. Give the referee a moment.`, "too-many");
  }
  suggest(play, playerRequest, [who], facts);
  play.emit?.(secret(play, "request", who, { facts: { words: facts.words } }));
}

const MOST_WAITING = 10;

/** Allowing one is not done here: the command language reads its line again, and sends that in the answer's place. */
export const playerRequest: PromptKind<Combatant, PlayerRequest> = {
  name: "request",
  facts: playerRequestFacts,
  forPlayers: true,
  isDue: () => true,
  question: ({ audience }, { who, facts }, answer) => ({
    title: `${who.name} ${facts.words}.`,
    ...(audience === "referee"
      ? { detail: "Asked from a phone", choices: [{ label: "Allow", line: answer }], skip: "Refuse" }
      : { detail: "Waiting for the referee’s nod", skip: "Take it back" }),
  }),
  skipped: (play, { who, facts }) => play.emit?.(seen(play, "request-dropped", who, { facts: { words: facts.words } })),
};
