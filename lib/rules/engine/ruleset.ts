import type { ZodType } from "zod";
import type { DiceSource } from "@/lib/dice/source";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import type { Builder, CatalogueRow } from "./building";
import type { StateDeclaration } from "./declared-state";
import type { Field } from "./forms";
import type { Aim, AttackOrder } from "./combat/attacks";
import type { Action, Card, Chip } from "./cards";
import type { CalledHit, Encounter } from "./commands";
import type { Modifier, Phrasebook } from "./events";
import type { Blow } from "./combat/hit-points";
import type { HouseRules } from "./house-rules";
import type { RulesModule } from "./modules";
import type { ReferenceEntry } from "./reference";
import type { Item } from "./roster/loot";
import type { Sample } from "./sample";
import type { Entrant } from "./turns/lineup";
import type { CommandContext, ReadContext } from "./context";
import type { PromptKind } from "./prompts/prompts";
import type { Check } from "./rolls";
import type { Character, Combatant, Creature, Effect, Gauge, Sheet, Side, StatBlock, Status, Table } from "./state";
import type { Corrected } from "./history/corrections";
import type { WrittenCheck } from "@/lib/story/rolls";

/** Everything that one game decides for itself. The engine never asks which game it is. */
export interface Ruleset {
  name: string;
  title: string;
  /** The published game that it follows. */
  game: string;
  houseRules: HouseRules;
  /** What it keeps on combatants, fights and parties. */
  state: readonly StateDeclaration[];
  /** What each condition does, in a few words. */
  conditions: Record<string, string>;
  /** The stats that `mod` can change, beside attacks, damage and saves. */
  defences: readonly string[];
  stats: Stats;
  schedule: Schedule;
  combat: Combat;
  hooks: Hooks;
  verbs: Record<string, Verb>;
  prompts: readonly PromptKind<Combatant | undefined>[];
  phrases: Phrasebook;
  display: Display;
  checks: Checks;
  planning: Planning;
  tactics: Tactics;
  /** For a game that lists any modules. */
  moduleAdapter?: ModuleAdapter;
  findHoard(play: CommandContext, type: number, untilSomething: boolean): void;
  content: GameContent;
  /** The keys of the modules that are part of this game. A new campaign starts with the others switched off. */
  ownModules: readonly string[];
  /** The rules that its campaigns can borrow. */
  modules: readonly RulesModule[];
  /** The rules of a fight that names these, such as a mass battle, in this ruleset's campaigns. With no name, its own. */
  under?(name: string | undefined): Ruleset;
  /** Its own magic items in place of those that a hoard names only by their kind. */
  nameItems?(play: CommandContext, items: Item[]): Item[];
  /** Tables that the referee may edit. */
  notebook?: { title: string; hint: string; schema: ZodType<object>; form: Field[] };
  creation?: Creation;
  /** Where there is one, the screens use it in place of `creation`. */
  builder?: Builder;
  /** What characters are built from. */
  catalogue?(): CatalogueRow[];
}

export interface GameContent {
  /** Stat blocks, by permanent slug. */
  creatures: Record<string, unknown>;
  sample: Sample<unknown>;
  reference: ReferenceEntry[];
}

/** Guided making of a character. The draft travels with the person, and each call fills in the dice that it lacks. */
export interface Creation {
  guide(draft: unknown, dice: DiceSource): { draft: object; steps: CreationStep[]; name: string; sheet: Sheet };
}

export interface CreationStep {
  title: string;
  text: string;
  fields: Field[];
  /** What still has to be put right on this step. */
  problem: string;
}

/** What helps a referee to weigh creatures before a fight. */
export interface Planning {
  /** What the builder's total is called, and what it counts. */
  budget: { title: string; unit: string };
  /** What one of them adds to that total against this party. Null when the rules do not say. */
  worth(party: Character[], block: StatBlock): number | null;
  /** The total that makes a fair fight. Null in a game that has no such thing. */
  fair(party: Character[]): number | null;
  /** The share of a fair fight that one of them makes, for generating one. Null if it does not suit this party. */
  share(party: Character[], block: StatBlock): number | null;
  /** Things to know about this many of them. */
  cautions(party: Character[], block: StatBlock, count: number): string[];
  /** What the bestiary can be filtered by, such as Role. */
  facets(block: StatBlock): Record<string, string>;
  /** Its numbers, beside those of an ordinary creature of its rank. */
  compare(block: StatBlock): AgainstBaseline[];
}

export interface AgainstBaseline {
  label: string;
  value: number;
  usual: number;
}

export type Aiming = "focused" | "spread";

/** How both sides play when nobody is there to play them. */
export interface Tactics {
  /** It is not stunned, held or the like. */
  canAct(who: Combatant): boolean;
  /** `foes` are those who can be attacked, and there is at least one. */
  takeTurn(play: CommandContext, up: Entrant, foes: readonly Combatant[], aiming: Aiming): void;
  /** A turn with nobody to attack, while a wave is yet to come. */
  bide(play: CommandContext, who: Combatant): void;
  /** Before any fight: ends what these tactics cannot play on from. */
  prepare?(play: CommandContext): void;
  /** A fuller sheet for one that says too little to fight with. Null if it says enough. */
  standIn(sheet: Sheet): { sheet: Sheet; label: string } | null;
  /** Gives back everything that the longest rest would. */
  rest(play: CommandContext): void;
  /** What the party does between two fights of one day, beyond `bide`. */
  shortRest?(play: CommandContext): void;
  /** The party can break off a fight at no risk, and take its fallen along. */
  fleesFreely?: true;
  /** Running counts of what a character uses up, beside hit points. */
  resources: Record<string, (who: Character) => number>;
  /** What it has left for the rest of the day. */
  reserves: Record<string, (scene: ReadContext, who: Character) => number>;
  /** What it has that these tactics never use and that could change a fight, the weightiest first. */
  unplayed(scene: ReadContext, who: Combatant): string[];
}

/** How rules that are borrowed from other games, such as creature powers and mass battles, meet this one's numbers. */
export interface ModuleAdapter {
  /** The nearest thing to a check on 2d12 against this number, of which 15 is an ordinary one. */
  save(scene: ReadContext, who: Combatant, ability: "dex" | "con" | "wis", against: number): Check;
  /** One missile, by this game's roll to hit and its criticals. True if it is known to have hit. */
  shoot(play: CommandContext, who: Combatant, aim: Aim, missile: Missile): boolean;
  /** What gets through its resistances when there is no roll to hit. */
  areaDamage(scene: ReadContext, who: Combatant, amount: number, type: string): { amount: number; working: string };
  /** An ordinary creature's blow at this rank, and the bonus that its missile would have. */
  usualAt(rank: number): { damage: number; bonus: number };
  instant(name: string, rank: number): StatBlock;
  /** For a game in which more than the condition can blind. */
  isBlind?(scene: ReadContext, who: Combatant): boolean;
  /** What Oangband's damage is usually divided by. */
  damageScale: number;
  /** The keys of a `unit` line that would make troops of it. */
  muster(block: StatBlock): Keys;
}

export interface Missile {
  name: string;
  bonus: number;
  damage: string;
  type: string;
}

/** The rolls that a referee can ask the whole party for. */
export interface Checks {
  menu: { label: string; word: string }[];
  /** Words that can follow one, to make it easier or harder. */
  difficulties: { label: string; word: string }[];
  /** The plain roll first, and then any others that the player may choose, such as one with a background. */
  ways(scene: ReadContext, who: Character, words: string): [Way, ...Way[]];
  /** The words of `ask` for a check as a page writes it, perhaps in another game's terms. A remark says what was left out. */
  fromPage?(check: WrittenCheck): { words: string; remark?: string };
  /** For a game in which a trap rolls to hit. */
  hazardAttack?(scene: ReadContext, who: Combatant, bonus: number, defence: string): Check;
}

export interface Way {
  label: string;
  check: Check;
}

export type Keys = Record<string, string>;

export interface Stats {
  block: ZodType<StatBlock>;
  sheet: ZodType<Sheet>;
  blockForm: Field[];
  sheetForm: Field[];
  /** The keys that make a usable creature in a moment. */
  instantForm: Field[];
  /** Ways to turn one stat block into another, such as adding levels. */
  variants?: { form: Field[]; make(block: StatBlock, choices: unknown): StatBlock };
  /** From the `key=value` words of `add` and `pc`. */
  improviseBlock(name: string, keys: Keys, flags: { mook: boolean; mindless: boolean }): StatBlock;
  improviseSheet(keys: Keys): Sheet;
  /** Null when the sheet does not say. A game may leave a paper sheet's to its player. */
  maxHp(sheet: Sheet, paper?: boolean): number | null;
  /** The sheet with names in place of any ids, for the log. */
  withNames?(sheet: Sheet): object;
  /** The sheet with one more thing carried. */
  withItem(sheet: Sheet, name: string, table: Table): Sheet;
  /** A line for lists, such as "Level 3 troop". */
  summary(block: StatBlock): string;
  /** Dice for how many are met at once. */
  appearing?(block: StatBlock): string;
  /** Orders the bestiary: a level, or hit dice. */
  rank(block: StatBlock): number;
}

export interface Schedule {
  /** For a game whose rounds have phases and no turns. `next` then ends a phase. */
  phases?: Phases;
  /** Turns are rolled again each round, so durations count from the round's start. */
  rerolls: boolean;
  /** Some have several turns in a round and some have none, so durations count from the round's start here too. */
  uneven?: boolean;
  /** Missile users are told apart in the order. */
  missilesFirst: boolean;
  initiative(scene: ReadContext, who: Combatant): { dice: string; modifiers: Modifier[] };
  /** Those with the same key share one initiative roll. */
  rollsWith(scene: ReadContext, who: Combatant): string;
  /** Negative when `a` acts before `b`, and 0 to leave it to the order of adding. */
  compare(scene: ReadContext, a: Entrant, b: Entrant): number;
  openRound(play: CommandContext): void;
  /** Whose count is next, or nobody when the round is over. */
  nextUp(play: CommandContext): Entrant | undefined;
  closeRound?(play: CommandContext): void;
  /** Who acts after the present turn, where that is not the next in the order. */
  following?(scene: ReadContext): Combatant | undefined;
  /** Before the start: this side has the other by surprise. */
  surprise(play: CommandContext, ahead: Side, newcomers?: Combatant[]): void;
}

export interface Phases {
  names: readonly string[];
  /** What the referee does in each. */
  hints: readonly string[];
  current(scene: ReadContext): number;
  close(play: CommandContext): void;
}

export interface Combat {
  /** Words that an attack and a called hit take, such as `behind` and `range=60`. */
  options: Record<"attack" | "hit", readonly string[]>;
  /** An attack can name powers after `with`. */
  takesRiders?: boolean;
  attack(play: CommandContext, order: AttackOrder): void;
  /** That the order's first strike hits. Null when the target's defence is not known. */
  chance(scene: ReadContext, order: AttackOrder): number | null;
  /** Each step by which `chance` and the damage come about. */
  working?(scene: ReadContext, order: AttackOrder): string;
  calledHit(
    play: CommandContext,
    attacker: Combatant | undefined,
    target: Combatant,
    mook: number | null,
    call: CalledHit,
  ): void;
  disengage(play: CommandContext, who: Combatant): void;
  /** What damage of a named type comes to for this target, where no roll is needed to tell. */
  typedDamage?(scene: ReadContext, who: Combatant, amount: number, type: string): { amount: number; working: string };
  /** What its present hit points make of it. */
  statusOf(scene: ReadContext, who: Combatant): Status;
  /** Its hit points after this much healing, before the cap at its maximum. */
  healedHp(who: Combatant, amount: number, scene: ReadContext): number;
  /** The kinds of event that befall only the dying. A correction that keeps someone on their feet cancels those. */
  dyingEvents: readonly string[];
  moraleModifiers(scene: ReadContext, who: Combatant): Modifier[];
  /** What powers add to a save. */
  saveModifiers?(scene: ReadContext, who: Combatant): Modifier[];
  /** It has made this turn's saves already. */
  savedEarly?(scene: ReadContext, who: Combatant): boolean;
}

export interface Hooks {
  /** It has spent a recovery, or rallied. */
  recovered?(play: CommandContext, who: Combatant, how: "recovers" | "rallies"): void;
  added?(play: CommandContext, creature: Creature): void;
  /** The last moment at which surprise can be settled. */
  beforeFight?(play: CommandContext): void;
  fightStarts?(play: CommandContext): void;
  fightEnds?(play: CommandContext): void;
  encounterRuns?(play: CommandContext, encounter: Encounter): void;
  turnStarts?(play: CommandContext, who: Combatant): void;
  /** Before ongoing damage and saves. */
  turnEnds?(play: CommandContext, who: Combatant): void;
  /** It is dead, and still has its effects. */
  dying?(play: CommandContext, who: Combatant, near: Combatant[]): void;
  /** `near` are those who were engaged with it. */
  died?(play: CommandContext, who: Combatant, near: Combatant[]): void;
  hpChanged?(play: CommandContext, who: Combatant, before: number): void;
  /** After a blow that took hit points. */
  wounded?(play: CommandContext, who: Combatant, blow: Blow): void;
  /** After each hit in melee. */
  struck?(play: CommandContext, attacker: Combatant, target: Combatant): void;
  /** `who` has closed with `other`. */
  engaged?(play: CommandContext, who: Combatant, other: Combatant): void;
  triedToDisengage?(play: CommandContext, who: Combatant, from: Combatant[], passed: boolean): void;
  /** After a save against these effects. If it passed, they are gone. */
  saveRolled?(play: CommandContext, who: Combatant, effects: Effect[], passed: boolean): void;
  /** It was dead, and is not. */
  raised?(play: CommandContext, who: Combatant): void;
  /** An old wound of its was corrected. */
  corrected?(play: CommandContext, who: Combatant, corrected: Corrected): void;
  sheetChanged?(play: CommandContext, who: Character, before: Sheet): void;
  timePasses?(play: CommandContext, minutes: number): void;
  /** True if the game has told the referee in its own way. */
  timerEnds?(play: CommandContext, name: string): boolean;
}

export interface Display {
  /** Its own words for hit points, for having fled, and for being engaged. */
  terms?: { hp: string; fled: string; engaged: string };
  /** The defences on a row of the order. */
  brief(scene: ReadContext, who: Combatant): string;
  /** What follows from the state and is not stored: staggered, afraid, bleeding. */
  chips(scene: ReadContext, who: Combatant): Chip[];
  card(scene: ReadContext, who: Combatant): Card;
  /** Numbers beside the round, such as the escalation die. */
  gauges(scene: ReadContext): Gauge[];
  /** What the referee can do to the table as a whole just now. */
  tableActions(scene: ReadContext): Card["actions"];
  /** The items and powers that the referee has made or imported, for the Library. */
  homebrew?(scene: ReadContext): CatalogueRow[];
  /** What an item of that name in the stash does, if that is known. */
  aboutItem?(scene: ReadContext, name: string): string;
  /** What matters between fights, of the party as a whole. */
  partyNotes?(scene: ReadContext): string[];
  /** And of one character. */
  betweenFights?(scene: ReadContext, who: Character): CharacterNotes;
  /** Words that say what a character looks like, such as its class, for choosing a token. */
  looks?(sheet: Sheet): string;
}

export interface CharacterNotes {
  lines: string[];
  /** Things that can be spent, such as icon results. */
  badges: Action[];
}
