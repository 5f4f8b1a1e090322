import { refuse } from "@/lib/refusal";
import type { Move } from "@/lib/rules/engine/apply-move";
import type { ReadContext } from "@/lib/rules/engine/context";
import { playerRequest } from "@/lib/rules/engine/prompts/player-requests";
import type { Id } from "@/lib/rules/engine/state";
import { promptViews } from "@/lib/rules/views/prompts";
import type { Step } from "./parse";

/** A seat acts for its own characters only, and only in the ways listed here. */
export function checkSeatMay(scene: ReadContext, parsed: Move | Step, mine: Id[]): asserts parsed is Move {
  if ("step" in parsed || !seatMay(scene, parsed, mine)) refuse("Only the referee can do that.", "forbidden");
}

function seatMay(scene: ReadContext, { command, given }: Move, mine: Id[]): boolean {
  const own = "who" in command && command.who.length > 0 && command.who.every(({ id }) => mine.includes(id));
  switch (command.do) {
    case "roll":
      return !command.secret && command.by !== null && mine.includes(command.by);
    case "answer": {
      const prompt = scene.table.prompts.find(({ id }) => id === command.prompt);
      // One that is gone is let through, to be told that it was answered already.
      if (!prompt) return command.prompt !== null;
      const shown = promptViews({ ...scene, audience: "players" }, mine).find(({ id }) => id === prompt.id);
      if (!shown) return false;
      // A player skips only where the phone offers it, and cannot allow a request of their own.
      return command.answer === "skip" ? shown.skip !== null : prompt.kind !== playerRequest.name;
    }
    case "attack":
      // Whether a total hits is the app's to say, since a player does not know the defence.
      return own && !(given && "outcome" in given) && !("coup" in command.options);
    case "damage":
    case "heal":
    case "temp":
    case "assist":
    case "disengage":
    case "shoots":
    case "coins":
    case "take":
      return own;
    case "verb":
      return own && scene.rules.verbs[command.verb]?.forPlayers === true;
    default:
      return false;
  }
}
