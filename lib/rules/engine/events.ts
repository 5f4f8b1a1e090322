import { z } from "zod";
import { isMob, knownName } from "./context";
import type { CommandContext, ReadContext } from "./context";
import { factsSchema } from "./state";
import type { Combatant, Facts } from "./state";

/** A combatant as each audience knew it at the time. */
const mention = z.object({
  id: z.string(),
  name: z.string(),
  /** Null while it was hidden. */
  knownAs: z.string().nullable(),
  /** Its numbers are no secret. */
  open: z.boolean(),
  mob: z.boolean(),
});

export type Mention = z.infer<typeof mention>;

export const modifierSchema = z.object({ label: z.string(), amount: z.number(), secret: z.boolean().optional() });
export type Modifier = z.infer<typeof modifierSchema>;

export const rollSchema = z.object({
  /** The notation, where the faces alone would not explain the total. */
  text: z.string().optional(),
  dice: z.array(z.object({ sides: z.int(), face: z.int(), dropped: z.boolean() })),
  modifiers: z.array(modifierSchema),
  /** Null when a person gave only the outcome. */
  total: z.number().nullable(),
  needs: z
    .object({ value: z.number().nullable(), label: z.string(), secret: z.boolean(), under: z.literal(true).optional() })
    .optional(),
  /** Players may see this roll. */
  open: z.boolean(),
});

export type Roll = z.infer<typeof rollSchema>;

export const eventSchema = z.object({
  /** Its key in a phrasebook. */
  kind: z.string(),
  who: mention.optional(),
  other: mention.optional(),
  facts: factsSchema.optional(),
  /** Facts that players learn only about characters. */
  numbers: factsSchema.optional(),
  rolls: z.array(rollSchema).optional(),
  /** Players may be told of it. Nothing is public unless it says so. */
  public: z.boolean(),
});

export type GameEvent = z.infer<typeof eventSchema>;

export interface Details {
  other?: Combatant | undefined;
  mook?: number | null | undefined;
  facts?: Facts;
  numbers?: Facts;
  rolls?: Roll[];
}

/** Something that players witness, unless it involves a creature that they cannot see. */
export function seen(scene: ReadContext, kind: string, who: Combatant | null, details: Details = {}): GameEvent {
  const { other, mook, ...rest } = details;
  const event: GameEvent = { kind, ...rest, public: true };
  if (who) event.who = mentioned(scene, who, mook);
  if (other) event.other = mentioned(scene, other);
  event.public = event.who?.knownAs !== null && event.other?.knownAs !== null;
  return event;
}

/** Something for the referee's eyes alone. */
export function secret(scene: ReadContext, kind: string, who: Combatant | null, details: Details = {}): GameEvent {
  return { ...seen(scene, kind, who, details), public: false };
}

/** Rules advise and do not block: the deed goes ahead, with a word to whoever may know. */
export function advise(play: CommandContext, who: Combatant, advice: string): void {
  play.emit?.((who.kind === "character" ? seen : secret)(play, "advice", who, { facts: { advice } }));
}

function mentioned(scene: ReadContext, who: Combatant, mook?: number | null): Mention {
  const suffix = mook ? ` #${mook}` : "";
  const knownAs = knownName(scene, who);
  return {
    id: who.id,
    name: who.name + suffix,
    knownAs: knownAs && (mook ? `One of ${knownAs}` : knownAs),
    open: who.kind === "character",
    mob: (isMob(who) && !mook) || (who.kind === "creature" && scene.rules.schedule.phases !== undefined),
  };
}

export const JOURNAL_TOPICS = ["Fights", "Deaths", "Loot", "Experience", "Rulings", "Notes", "Story"] as const;
export type JournalTopic = (typeof JOURNAL_TOPICS)[number];
/**
 * How one kind of event reads. `{name}` is a fact, `[…]` drops out when a fact in it is missing or withheld, and
 * `(takes|take)` agrees with the subject.
 */
export interface Phrase {
  says: string;
  detail?: string;
  tone?: "good" | "bad" | "heading";
  /** The heading under which the journal lists it. */
  journal?: JournalTopic;
  /** A number among its facts. The journal adds these up, into one line for each character. */
  totalled?: string;
}

export type Phrasebook = Record<string, Phrase>;
