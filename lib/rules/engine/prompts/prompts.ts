import type { Action, Chip } from "../cards";
import { houseRule } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Check } from "../rolls";
import type { Combatant, Facts } from "../state";

/** A prompt with its combatants looked up. `who` is its owner. */
export interface Asking<Owner = Combatant> {
  who: Owner;
  all: Combatant[];
  facts: Facts;
}

export interface Question {
  title: string;
  detail: string;
  /** The roll that answers it, from which its odds are shown. */
  check?: Check;
  /** For a roll that has a total and no outcome. */
  dice?: string;
  /** Answers that are not rolls. */
  choices?: Action[];
  pips?: { filled: number; of: number };
  chips?: Chip[];
  /** What leaving it undone is called, where "Skip" would not do. Players are offered only this one. */
  skip?: string;
  grave?: boolean;
}

export interface PromptKind<Owner = Combatant> {
  name: string;
  /** Its owner's player may see it and answer it. */
  forPlayers?: boolean;
  /** Its failures are counted, so it waits even for a paper sheet, whose other saves clear by themselves. */
  counted?: boolean;
  isDue(scene: ReadContext, asking: Asking<Owner>): boolean;
  /** `answer` starts a line that answers this prompt, for its choices to finish. */
  question(scene: ReadContext, asking: Asking<Owner>, answer: string): Question;
  /** Rolls it, or takes the choice. A prompt without this is only a notice. */
  resolve?(play: CommandContext, asking: Asking<Owner>, choice?: string): void;
  skipped?(play: CommandContext, asking: Asking<Owner>): void;
  /** The fight is ending while it waits. */
  fightEnds?(play: CommandContext, asking: Asking<Owner>): void;
}

/** Long enough for a paper sheet's reminder to outlast the turn that follows it. */
export const REMINDER_TURNS = 2;

/** Puts a prompt under Due now, if anyone is there to read it. */
export function suggest(
  play: CommandContext,
  kind: { name: string },
  all: Combatant[],
  facts: Facts = {},
  turnsLeft: number | null = null,
): void {
  if (!play.asks) return;
  play.table.prompts.push({ id: play.newId(), kind: kind.name, who: all.map(({ id }) => id), facts, turnsLeft });
}

export function isAsked({ table }: ReadContext, kind: { name: string }, who: Combatant, facts: Facts = {}): boolean {
  return table.prompts.some(
    (prompt) =>
      prompt.kind === kind.name &&
      prompt.who.includes(who.id) &&
      Object.entries(facts).every(([key, value]) => prompt.facts[key] === value),
  );
}

export function rollsOwnSaves(play: CommandContext, who: Combatant): boolean {
  return play.asks && houseRule(play, who.kind === "character" ? "character_saves" : "monster_saves") === "ask";
}

/** A save that the rules demand: asked for, or rolled at once, as the campaign prefers. */
export function callForSave<Who extends Combatant>(
  play: CommandContext,
  kind: PromptKind<Who>,
  who: Who,
  facts: Facts = {},
): void {
  if (!rollsOwnSaves(play, who)) return kind.resolve?.(play, { who, all: [who], facts });
  suggest(play, kind, [who], facts, who.kind === "character" && who.paper && !kind.counted ? REMINDER_TURNS : null);
}

/** Text that the app does not act on, shown at the moment when it matters. */
export const reminder: PromptKind = {
  name: "reminder",
  isDue: () => true,
  question: (_, { facts }) => ({ title: String(facts.title), detail: String(facts.text) }),
};

export function remind(play: CommandContext, who: Combatant, title: string, text: string): void {
  if (play.asks && !isAsked(play, reminder, who, { title, text })) suggest(play, reminder, [who], { title, text });
}
