import { asCharacter, combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import type { Who } from "@/lib/rules/engine/commands";
import { refuse } from "@/lib/refusal";
import type { Arguments, ValuesOf } from "./arguments";

/** A line of the command language that a game or a module adds. */
export interface Verb {
  summary: string;
  /** Whether its line begins with a WHO. */
  hasSubject: boolean;
  arguments: Arguments;
  /** Players may use it for their own characters. */
  forPlayers: boolean;
  /** It is a roll and no more, so it never waits for the referee's nod. */
  onlyRolls: boolean;
  /** It can bring creatures from the bestiary. */
  summons?: true;
  /** It is for the party, and works even in a fight under other rules. */
  inAnyFight?: true;
  /** `values` are what `readArguments` made of its `arguments`. */
  run(play: CommandContext, who: Combatant[], values: object): void;
}

export type VerbHandler<Subject, Declared extends Arguments> = (
  play: CommandContext,
  who: Subject,
  values: ValuesOf<Declared>,
) => void;

/** The deed is done once, with all whom the line names. */
export function onGroup<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: VerbHandler<Combatant[], Declared>,
): Verb {
  return { summary, hasSubject: true, arguments: declared, forPlayers: false, onlyRolls: false, run: deed };
}

export function onAnyone<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: VerbHandler<Combatant, Declared>,
): Verb {
  return onGroup(summary, declared, (play, all, values) => all.forEach((who) => deed(play, who, values)));
}

export function onCharacter<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: VerbHandler<Character, Declared>,
): Verb {
  return forPlayers(onAnyone(summary, declared, (play, who, values) => deed(play, asCharacter(play, who), values)));
}

export function onTable<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: (play: CommandContext, values: ValuesOf<Declared>) => void,
): Verb {
  return { ...onGroup(summary, declared, (play, _, values) => deed(play, values)), hasSubject: false };
}

export function forPlayers(verb: Verb): Verb {
  return { ...verb, forPlayers: true };
}

export function onlyRolls(verb: Verb): Verb {
  return { ...verb, forPlayers: true, onlyRolls: true };
}

export function maySummon(verb: Verb): Verb {
  return { ...verb, summons: true };
}

/** How its line begins, as the help shows it. */
export function commandOf(word: string, { hasSubject }: Verb): string {
  return hasSubject ? `WHO ${word}` : word;
}

export function onlyTarget(targets: Who[]): Who {
  return targets.length === 1 ? targets[0]! : refuse("That takes one target. Name only one.");
}

export function firstTarget(play: CommandContext, targets: Who[]): Combatant {
  return combatant(play, onlyTarget(targets).id);
}

export function targetIfAny(play: CommandContext, targets: Who[]): Combatant | undefined {
  return targets.length > 0 ? firstTarget(play, targets) : undefined;
}
