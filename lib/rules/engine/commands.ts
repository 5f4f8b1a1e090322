import type { AttackOrder } from "./combat/attacks";
import type { Hoard, RolledAhead } from "./roster/loot";
import type { Correction } from "./history/corrections";
import type { PastEntry } from "./history/health-history";
import type { PlayerRequest } from "./prompts/player-requests";
import type { SheetPatch } from "./roster/sheets";
import type { EffectKind, Break, Character, Id, Side, StatBlock, Ending } from "./state";
import type { StoryCommand } from "./story/commands";

/** A combatant, or one mook of a mob. `count` is its share of several attacks. */
export interface Who {
  id: Id;
  mook?: number;
  count?: number;
}

export type Given = { total: number } | { outcome: "pass" | "fail" };

export type Duration =
  | { kind: "never" }
  | { kind: "minutes"; minutes: number }
  | Extract<Ending, { kind: "battle" | "save" }>
  | { kind: "until"; edge: "start" | "end"; who: Id }
  | { kind: "rounds"; rounds: number }
  | { kind: "this-turn" };

export interface Arrival {
  block: StatBlock;
  /** Null rolls `dice`, or else the number appearing. */
  count: number | null;
  dice?: string;
  hidden: boolean;
  alias: string;
  /** The round in which it arrives; null for now. */
  round: number | null;
  side: Side;
}

export interface Encounter {
  /** Of the fight, where it is not the campaign's. */
  ruleset?: string | undefined;
  name: string;
  notes: string;
  arrivals: Arrival[];
  /** The side that has the other by surprise. */
  ambush: Side | null;
  hoards: RolledAhead[];
  /** Names it among those that have been played. */
  key?: string | undefined;
  /** What winning gives, as the referee wrote it. */
  loot?: string | undefined;
}

export type CharacterDetails = Pick<
  Character,
  "name" | "player" | "paper" | "absent" | "partyId" | "employerId" | "notes" | "sheet"
>;

/** "19 to hit, 14 damage". */
export interface CalledHit {
  total: number;
  damage: number;
  type: string;
  natural: number | null;
  options: Record<string, string>;
}

export type Command =
  | StoryCommand
  | { do: "add"; arrival: Arrival; start?: boolean; ruleset?: string }
  | { do: "notebook"; notebook: object }
  | { do: "march"; who: Who[]; place: number }
  | { do: "run"; encounter: Encounter; start?: boolean }
  | { do: "enlist"; details: CharacterDetails }
  | { do: "edit"; id: Id; details: Partial<CharacterDetails> }
  | { do: "retire"; id: Id }
  | { do: "reinstate"; character: Character }
  | { do: "patch"; id: Id; patch: SheetPatch }
  | { do: "request"; id: Id; request: PlayerRequest }
  | { do: "start" }
  | { do: "end" | "pause"; fight?: Id | null }
  | { do: "correct"; correction: Correction; log: PastEntry[] }
  | { do: "describe-fight"; name: string; notes: string }
  | { do: "resume" | "party"; id: Id }
  | { do: "jot" | "ruling"; text: string }
  | { do: "ask"; who: Who[]; words: string; remark?: string | undefined }
  | { do: "stash-split"; who: Who[]; amount: number | null }
  | { do: "next"; turn: Id | null; group: boolean }
  | { do: "title" | "notes"; text: string }
  | { do: "house-rule"; key: string; value: string }
  | { do: "initiative"; calls: { id: Id; total: number | null }[] }
  | { do: "answer"; prompt: Id | null; answer: string }
  | { do: "roll"; dice: string; note?: string; secret: boolean; by: Id | null }
  | { do: "treasure"; type: number; untilSomething: boolean }
  | { do: "stash-coins"; amount: number }
  | { do: "stash-item"; name: string }
  | { do: "stash-sell"; ids: Id[] }
  | { do: "stash-drop" | "stash-reveal"; id: Id }
  | ({ do: "attack"; who: Who[]; targets: Who[] } & Pick<AttackOrder, "name" | "modifier" | "options" | "riders">)
  | { do: "odds"; who: Who[]; target: Who; name: string; modifier: number; options: Record<string, string> }
  | { do: "morale"; who: Who[]; modifier: number }
  | { do: "move"; who: Who[]; where: "before" | "after"; other: Id }
  /** `words` and `targets` are for telling the referee what a player asks. */
  | { do: "verb"; verb: string; who: Who[]; values: object; words: string[]; targets: Who[] }
  | ({ who: Who[] } & TargetedCommand);

/** What can be done to several combatants, one after another. */
export type TargetedCommand =
  | { do: "damage"; dice: string; type: string }
  | { do: "heal" | "temp"; dice: string }
  | { do: "set-hp" | "set-max" | "coins"; amount: number }
  | { do: "take"; item: Id }
  | { do: "restore"; hp: number; temp: number; onto: Who | null; amount: number }
  | { do: "hit"; call: CalledHit }
  | { do: "add-effect"; what: EffectKind; duration: Duration }
  | { do: "remove-effect"; name: string }
  | { do: "last-gasp"; fate: string }
  | { do: "assist"; target: Id }
  | { do: "engage" | "free"; targets: Who[] }
  | { do: "break"; how: Break | null }
  | { do: "side"; side: Side | null }
  | { do: "shoots"; shoots: boolean }
  | { do: "split" | "reinforce"; count: number }
  | { do: "alias" | "rename"; name: string }
  | { do: "hide" | "show" | "remove" | "join" | "delay" | "ready" | "act" | "disengage" | "kill" | "down" };

export type Result =
  { total: number } | { chance: number } | Hoard | { id: Id } | { traps: string[] } | { text: string } | null;
