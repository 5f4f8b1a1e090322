import { z } from "zod";
import { anyState } from "./declared-state";
import { stashSchema } from "./roster/loot";

export type Id = string;

export const MAX_COMBATANTS = 500;
export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

const id = z.string();

/** What fills the gaps in a line of the log. */
export const factsSchema = z.record(z.string(), z.union([z.string(), z.number()]));
export type Facts = z.infer<typeof factsSchema>;

/** The kind of prompt, or the game whose deed it is, has the schema for these. */
const declaredFacts = z.record(z.string(), z.unknown());

const ending = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("never") }),
  /** It can end sooner, when `who` next attacks, next hits, or falls. */
  z.object({
    kind: z.literal("battle"),
    sooner: z.object({ who: id, on: z.enum(["attack", "hit", "fall"]) }).optional(),
  }),
  /** At this minute of the party's clock. */
  z.object({ kind: z.literal("clock"), at: z.int() }),
  /** Effects with the same `link` end on one save. */
  z.object({
    kind: z.literal("save"),
    needs: z.int(),
    link: id.optional(),
    /** The attack that left it, if that says what follows a save, and how many saves have failed. */
    from: z.object({ who: id, attack: z.string(), failures: z.int() }).optional(),
  }),
  /** Counts starts of `who`'s turn (of the round, without one), and ends at that edge of the last. */
  z.object({ kind: z.literal("turns"), who: id.nullable(), left: z.int(), edge: z.enum(["start", "end"]) }),
]);
export type Ending = z.infer<typeof ending>;

const effectKind = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("condition"),
    name: z.string(),
    by: id.optional(),
    /** For one that comes in degrees: how many, and the seconds until one eases. */
    degrees: z.int().optional(),
    seconds: z.number().optional(),
    /** What it adds to stats, for one that no ruleset knows. */
    modifiers: z.record(z.string(), z.number()).optional(),
  }),
  z.object({ kind: z.literal("modifier"), stat: z.string(), amount: z.int(), from: z.string().optional() }),
  z.object({ kind: z.literal("ongoing"), amount: z.int(), type: z.string() }),
  z.object({ kind: z.literal("tag"), text: z.string() }),
  /** While it lasts, rules from one of `owner`'s powers apply to its bearer. */
  z.object({
    kind: z.literal("stance"),
    text: z.string(),
    name: z.string(),
    owner: id,
    power: z.string(),
    stacks: z.int(),
  }),
  /** A deed that is begun and takes effect later, such as a delayed spell. Its ruleset reads the facts. */
  z.object({ kind: z.literal("pending"), text: z.string(), facts: declaredFacts }),
]);
export type EffectKind = z.infer<typeof effectKind>;

/** `mook` is the one member of a mob that carries it; null means the whole combatant. */
const effect = z.object({ id, what: effectKind, ends: ending, mook: z.int().nullable() });
export type Effect = z.infer<typeof effect>;

export const bodySchema = z.object({
  hp: z.int(),
  /** Null for a paper sheet whose hit points the app does not track. */
  maxHp: z.int().nullable(),
  temp: z.int(),
  status: z.enum(["up", "down", "dead"]),
  effects: z.array(effect),
  lastGasp: z.object({ fate: z.string(), failures: z.int(), stage: z.enum(["struck", "first", "later"]) }).nullable(),
  state: anyState,
});

export type Body = z.infer<typeof bodySchema>;
export type Status = Body["status"];

/** What the engine needs of any ruleset's stat block. */
export interface StatBlock {
  name: string;
  hp: number;
  mook: boolean;
  mindless: boolean;
  description: string;
  notes: string;
}

/** What the engine needs of any ruleset's character sheet. */
export interface Sheet {
  level: number;
  coins: number;
  /** The player's own. */
  notes: string;
}

export interface Character extends Body {
  kind: "character";
  id: Id;
  partyId: Id;
  name: string;
  player: string;
  paper: boolean;
  absent: boolean;
  employerId: Id | null;
  /** The referee's own. */
  notes: string;
  /** Never changed in place, so copies of the table share it. */
  sheet: Sheet;
}

const creature = bodySchema.extend({
  kind: z.literal("creature"),
  id,
  name: z.string(),
  blockId: id,
  /** Like creatures share one: they roll initiative and morale together. */
  group: z.string(),
  alias: z.string(),
  /** The name that players know, given when it is first revealed. */
  knownAs: z.string().nullable(),
  hidden: z.boolean(),
  /** `hp` is the mob's pool, and `members` numbers the living. */
  mob: z.object({ each: z.int(), members: z.array(z.int()) }).nullable(),
});

export type Creature = z.infer<typeof creature>;
export type Mob = Creature & { mob: NonNullable<Creature["mob"]> };
export type Combatant = Character | Creature;

export const BREAKS = ["fled", "surrendered", "refuses"] as const;
export type Break = (typeof BREAKS)[number];

/** A combatant's place in one fight, under the combatant's own id. */
const place = z.object({
  id,
  side: z.enum(SIDES),
  initiative: z.int().nullable(),
  /** This round's turn. One is missed by joining the order above the present count, and interrupted by a delayed turn. */
  turn: z.enum(["due", "missed", "taken", "interrupted"]),
  waiting: z.enum(["delay", "ready"]).nullable(),
  shoots: z.boolean(),
  /** The round in which it arrives, until it does. */
  arrives: z.int().nullable(),
  broken: z.enum(BREAKS).nullable(),
  engaged: z.array(id),
});

export type Place = z.infer<typeof place>;

const gauge = z.object({ key: z.string(), label: z.string(), value: z.number() });
export type Gauge = z.infer<typeof gauge>;

export const fightSchema = z.object({
  id,
  name: z.string(),
  notes: z.string(),
  ruleset: z.string(),
  started: z.boolean(),
  /** 0 before the start, and during a surprise round. */
  round: z.int(),
  /** `id` names this one turn, so that a repeated "next" ends only it. It is `lost` to a save that left no actions. */
  turn: z.object({ id, who: id, lost: z.boolean().optional() }).nullable(),
  surprise: z.object({ ahead: z.enum(SIDES), leader: id.nullable() }).nullable(),
  /** In the order of adding. */
  places: z.array(place),
  /** The order of turns. It is replaced, and never changed in place. */
  order: z.array(id).readonly(),
  creatures: z.array(creature),
  /** Never changed in place, so copies of the table share them. Their ruleset's schema checks them on loading. */
  blocks: z.record(id, z.custom<StatBlock>()).readonly(),
  state: anyState,
  /** What players were last shown, which stands still while a hidden creature acts. */
  seen: z.object({ who: id.nullable(), round: z.int(), gauges: z.array(gauge) }),
});

export type Fight = z.infer<typeof fightSchema>;

export const promptSchema = z.object({
  id,
  kind: z.string(),
  /** Whom it concerns. The first is its owner. */
  who: z.array(id),
  facts: declaredFacts,
  /** A reminder clears itself after this many turns. */
  turnsLeft: z.int().nullable(),
});

export type Prompt = z.infer<typeof promptSchema>;

/** What waits with a fight while it is paused. */
export const pauseSchema = z.object({
  partyId: id,
  prompts: z.array(promptSchema),
  /** What the fight had timed on each character, by the character's id. */
  effects: z.record(id, z.array(effect)),
});

export type PausedFight = z.infer<typeof pauseSchema> & { id: Id; fight: Fight };
export const partyStateSchema = z.object({
  stash: stashSchema,
  state: anyState,
  /** Minutes of game time. */
  clock: z.int(),
  timers: z.array(z.object({ id, name: z.string(), at: z.int(), public: z.boolean() })),
  marchingOrder: z.array(id),
});

export type Party = z.infer<typeof partyStateSchema> & { id: Id };

export interface Table {
  ruleset: string;
  /** Only the house rules that differ from the default. */
  houseRules: Record<string, string>;
  /** The tables that the referee has edited, in the ruleset's own shape. Null while they are as shipped. */
  notebook: object | null;
  /** The party at the table. */
  partyId: Id;
  parties: Party[];
  characters: Character[];
  fight: Fight | null;
  /** In the order of their ids. Never changed in place, so copies of the table share them. */
  paused: PausedFight[];
  prompts: Prompt[];
}

export function freshBody(maxHp: number | null): Body {
  return { hp: maxHp ?? 0, maxHp, temp: 0, status: "up", effects: [], lastGasp: null, state: {} };
}

export function freshParty(partyId: Id): Party {
  return {
    id: partyId,
    stash: { coins: 0, items: [], hoards: [] },
    state: {},
    clock: 0,
    timers: [],
    marchingOrder: [],
  };
}

export function emptyTable(ruleset: string, partyId: Id): Table {
  return {
    ruleset,
    houseRules: {},
    notebook: null,
    partyId,
    parties: [freshParty(partyId)],
    characters: [],
    fight: null,
    paused: [],
    prompts: [],
  };
}
