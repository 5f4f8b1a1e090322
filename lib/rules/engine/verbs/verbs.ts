import { refuse } from "@/lib/refusal";
import { asCharacter, combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Verb, VerbCall } from "@/lib/rules/engine/ruleset";
import type { Character, Combatant } from "@/lib/rules/engine/state";

export type VerbHandler<Who> = (play: CommandContext, who: Who, call: VerbCall) => void;

export function onAnyone(usage: string, summary: string, deed: VerbHandler<Combatant>, forPlayers = false): Verb {
  const names = /^WHO \w+ TARGET/.test(usage) ? "subject and target" : "subject";
  return { usage, summary, names, forPlayers, run: (play, call) => call.who.forEach((who) => deed(play, who, call)) };
}

export function onCharacter(usage: string, summary: string, deed: VerbHandler<Character>): Verb {
  return onAnyone(usage, summary, (play, who, call) => deed(play, asCharacter(play, who), call), true);
}

export function onlyRolls(verb: Verb): Verb {
  return { ...verb, forPlayers: true, onlyRolls: true };
}
export function onTable(usage: string, summary: string, deed: (play: CommandContext, word: string) => void): Verb {
  return { usage, summary, names: "nobody", run: (play, { words }) => deed(play, words.join(" ").toLowerCase()) };
}

export const said = ({ words }: VerbCall): string => words.join(" ").toLowerCase();
export const target = (play: CommandContext, { targets }: VerbCall): Combatant => combatant(play, targets[0]!.id);
export const whole = (call: VerbCall, what: string): number =>
  /^[+-]?\d{1,3}$/.test(said(call)) ? Number(said(call)) : refuse(`Give ${what}.`);
