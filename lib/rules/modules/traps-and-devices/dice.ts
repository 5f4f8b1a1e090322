import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { secret, seen } from "@/lib/rules/engine/events";
import type { Audience, CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { remind } from "@/lib/rules/engine/prompts/prompts";

/** A die of no sides shows 0, and one of one side needs no roll. */
export function die(play: Pick<CommandContext, "dice">, sides: number, label: string): number {
  return sides <= 1 ? Math.max(0, Math.floor(sides)) : play.dice(Math.floor(sides), label);
}

/** `times` in `outOf`. The low faces mean yes. */
export function chance(play: Pick<CommandContext, "dice">, times: number, outOf: number, label: string): boolean {
  return times > 0 && (times >= outOf || play.dice(outOf, label) <= times);
}

export function pick<Item>(play: Pick<CommandContext, "dice">, items: readonly Item[], label: string): Item {
  return items[die(play, items.length, label) - 1]!;
}

export function total(play: Pick<CommandContext, "dice">, dice: string, label: string): number {
  return rollDice(compileDice(dice).tree, play.dice, label).total;
}

/** For dice whose sides are worked out, and may come to none. */
export function handful(play: Pick<CommandContext, "dice">, count: number, sides: number, label: string): number {
  return Array.from({ length: count }, () => die(play, sides, label)).reduce((sum, face) => sum + face, 0);
}

/** A line in the log. */
export function tell(play: CommandContext, who: Combatant | null, text: string, audience: Audience = "players"): void {
  play.emit?.((audience === "players" ? seen : secret)(play, who ? "befalls" : "aftermath", who, { facts: { text } }));
}

/** Something that the app does not apply, in the log and under Due now. */
export function leaveToReferee(play: CommandContext, who: Combatant, text: string): void {
  tell(play, who, text);
  remind(play, who, `${who.name} ${text}.`, "The app does not apply this.");
}
