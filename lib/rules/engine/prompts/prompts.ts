import { z } from "zod";
import { isSame } from "@/lib/json";
import type { Action, Chip } from "../cards";
import { houseRule } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Check } from "../rolls";
import type { Combatant } from "../state";

/** A prompt with its combatants looked up. `who` is its owner. */
export interface Asking<Owner = Combatant, Known = object> {
  who: Owner;
  all: Combatant[];
  facts: Known;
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
  /** The face of the d20 that led to it. */
  natural?: number | null;
}

export const NO_FACTS = z.object({});

export interface PromptKind<Owner = Combatant, Known = object> {
  name: string;
  /** What is stored with it. */
  facts: z.ZodType<Known>;
  /** Its owner's player may see it and answer it. */
  forPlayers?: boolean;
  /** Its failures are counted, so it waits even for a paper sheet, whose other saves clear by themselves. */
  counted?: boolean;
  isDue(scene: ReadContext, asking: Asking<Owner, Known>): boolean;
  /** `answer` starts a line that answers this prompt, for its choices to finish. */
  question(scene: ReadContext, asking: Asking<Owner, Known>, answer: string): Question;
  /** Rolls it, or takes the choice. A prompt without this is only a notice. */
  resolve?(play: CommandContext, asking: Asking<Owner, Known>, choice?: string): void;
  skipped?(play: CommandContext, asking: Asking<Owner, Known>): void;
  /** The referee is going on to the next turn while it waits, and it cannot be left hanging. */
  turnEnds?(play: CommandContext, asking: Asking<Owner, Known>): void;
  /** The fight is ending while it waits. */
  fightEnds?(play: CommandContext, asking: Asking<Owner, Known>): void;
}

/** Long enough for a paper sheet's reminder to outlast the turn that follows it. */
export const REMINDER_TURNS = 2;

/** Puts a prompt under Due now, if anyone is there to read it. */
export function suggest<Known extends object>(
  play: CommandContext,
  kind: Pick<PromptKind<never, Known>, "name" | "facts">,
  all: Combatant[],
  facts: NoInfer<Known>,
  turnsLeft: number | null = null,
): void {
  if (!play.asks) return;
  play.table.prompts.push({
    id: play.newId(),
    kind: kind.name,
    who: all.map(({ id }) => id),
    facts: Object.fromEntries(Object.entries(facts)),
    turnsLeft,
  });
}

export function isAsked<Known extends object>(
  { table }: ReadContext,
  kind: Pick<PromptKind<never, Known>, "name" | "facts">,
  who: Combatant,
  facts: Partial<NoInfer<Known>> = {},
): boolean {
  return table.prompts.some(
    (prompt) =>
      prompt.kind === kind.name &&
      prompt.who.includes(who.id) &&
      Object.entries(facts).every(([key, value]) => isSame(prompt.facts[key], value)),
  );
}

export function rollsOwnSaves(play: CommandContext, who: Combatant): boolean {
  return play.asks && houseRule(play, who.kind === "character" ? "character_saves" : "monster_saves") === "ask";
}

/** A save that the rules demand: asked for, or rolled at once, as the campaign prefers. */
export function callForSave<Who extends Combatant, Known extends object>(
  play: CommandContext,
  kind: PromptKind<Who, Known>,
  who: Who,
  facts: NoInfer<Known>,
): void {
  if (!rollsOwnSaves(play, who)) return kind.resolve?.(play, { who, all: [who], facts });
  suggest(play, kind, [who], facts, who.kind === "character" && who.paper && !kind.counted ? REMINDER_TURNS : null);
}

const reminderFacts = z.object({ title: z.string(), text: z.string() });
type ReminderFacts = z.infer<typeof reminderFacts>;

/** Text that the app does not act on, shown at the moment when it matters. */
export const reminder: PromptKind<Combatant, ReminderFacts> = {
  name: "reminder",
  facts: reminderFacts,
  isDue: () => true,
  question: (_, { facts }) => ({ title: facts.title, detail: facts.text }),
};

export function remind(play: CommandContext, who: Combatant, title: string, text: string): void {
  if (play.asks && !isAsked(play, reminder, who, { title, text })) suggest(play, reminder, [who], { title, text });
}
