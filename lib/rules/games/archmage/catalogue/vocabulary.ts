// What the catalogue in content/archmage/catalogue is written in. docs/characters.md explains it by example.

import type { Chakra } from "@/content/archmage/items/chakras";
import type { ClassName, ITEM_STATS, RaceName, Tier } from "@/content/archmage/tables";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { Defence, DURATIONS, MODIFIED_STATS } from "../effect-schema";
import type { CONDITION_NAMES } from "../requirement-schema";
import type { FACTS, FACTS_WITH_DETAIL } from "../powers/facts";

/** Dice notation with words in it, such as `$dice + wis*tier`. See `formulas.ts`. */
export type Formula = string | number;

export type Fact = keyof typeof FACTS | `${keyof typeof FACTS_WITH_DETAIL} ${string}`;
export type Claim = Fact | `not ${Fact}`;
/** Of a list, any one will do. */
export type Test = Claim | Claim[];

export type Stat =
  // The sheet's own numbers.
  | "hp"
  | "initiative"
  | "initiativeRolls"
  | "recoveries"
  | "recoveryDie"
  | "martialWeapons"
  | "martialMissiles"
  | "backgrounds"
  | "iconPoints"
  | "feats"
  | "talents"
  | "powersKnown"
  | "spellSlots"
  | "skill"
  | "deathFailures"
  | "diesAtFullHp"
  // Its attacks.
  | "attack"
  | "d20s"
  | "crit"
  | "critOnTwo"
  | "critTimes"
  | "escalates"
  | "ignoresResistance"
  | "sureHit"
  | "versus"
  | "noProvoking"
  | "noFumble"
  | "damage"
  | "damageTimes"
  | "damageType"
  | "missDamage"
  | "halfOnMiss"
  | "noMissDamage"
  | "weaponDie"
  | "weaponSteps"
  | "extraDice"
  | "otherDice"
  | "maximised"
  | "rerollUpTo"
  | "lowestFace"
  // Attacks on it.
  | Defence
  | "attackAgainst"
  | "critAgainst"
  | "damageAgainst"
  | "damageTaken"
  | "damageStopped"
  | "missChance"
  | "noCrit"
  | "resist"
  // Its other rolls.
  | "saves"
  | "deathSaves"
  | "savesEarly"
  | "disengage"
  | "disengageFrom"
  | "disengageFromMany"
  | "fearless"
  | "healing"
  | "freeRecovery"
  | "recoveryRerolls"
  | "ownHealing"
  | "halfHealing"
  | "reuse"
  | "keepsFocus"
  // What it summons.
  | "summonCount"
  | "summonHp"
  | "minionHp";

/** Whom a rule is about, where that is not the one who has it. */
export type Reach = "allies" | "party" | "enemies" | "companion" | "summons" | "minion";

interface RuleBase {
  if?: Test[];
  /** Any one of these rules it out. A feat can change it and leave `if` alone. */
  unless?: Claim[];
  /** It holds only during this stance, and for whoever is in it. */
  while?: string;
  for?: Reach;
  /** For its card, in place of the words that would be made for it. Empty for mere bookkeeping. */
  words?: string;
}

export interface Bonus extends RuleBase {
  stat: Stat | Stat[];
  /** A stat that is only on or off needs none. */
  amount?: Formula;
  /** A damage type. For `skill` it is an ability, and for `versus` a defence or "weakest". */
  type?: string;
}

export type Moment =
  | "use"
  | "called"
  | "used"
  | "battle-start"
  | "turn-start"
  | "turn-end"
  | "staggered"
  | "drops"
  | "dies"
  | "death-save"
  | "death-save-failed"
  | "foe-held"
  | "disengaged"
  | "held"
  | "recovers"
  | "rallies"
  | "focus-kept"
  | "focus-spent"
  // Its own attack: before the roll, between the roll and the damage, and afterwards.
  | "declare"
  | "roll"
  | "struck"
  // An attack on it, at the same three moments.
  | "targeted"
  | "attacked"
  | "after-attacked";

/** What is used "once" is an item that is gone afterwards. */
export type Usage = "at-will" | "turn" | "round" | "battle" | "recharge" | "daily" | "once";
export type ActionKind = "standard" | "move" | "quick" | "free" | "interrupt";

/** Whom its owner picks. A friend may be the owner, and an ally may not. */
export interface Aim {
  at: "ally" | "friend" | "companion" | "enemy" | "another enemy";
  count?: Formula;
  /** What each of them must be. */
  only?: Test[];
}

/** Something that happens when it is used, or when its moment comes. */
export interface Trigger extends RuleBase {
  on: Moment;
  /** For its card, in place of the words for its moment and its tests. */
  when?: string;
  /** By default the entry's. */
  name?: string;
  usage?: Usage;
  uses?: Formula;
  /** More uses each day, for when the ordinary ones are gone. */
  spare?: Formula;
  recharge?: Formula;
  /** It spends the uses of the power of this name. */
  pool?: string;
  /** How many of them it spends, if not one. */
  cost?: Formula;
  /** Its uses are points, such as ki, that other powers spend. This is their short name, for the top of the sheet. */
  counter?: string;
  /** Its kind within the class, such as "opening". Tests can ask for it, and its card is listed under it. */
  group?: string;
  /** It needs and spends a use of this power, beside its own. */
  alsoSpends?: string;
  /** While these hold, it needs no use. */
  free?: Test[];
  /** While these hold, it needs a use and does not spend it. */
  kept?: Test[];
  action?: ActionKind;
  /** Its player chooses. Only one flexible offer is taken for an attack, and "usual" is taken unless they say not. */
  offer?: "ask" | "flexible" | "usual";
  /** It is put to its player only when these hold too. A line can always name it. */
  worth?: Test[];
  /** Its steps are done at once, and not after the damage of the strike that set it off. */
  now?: true;
  /** It ends the stance that it belongs to. */
  ends?: true;
  aim?: Aim;
  attack?: AttackRule;
  /** Its steps need this roll. `under` succeeds on the number or less, and `giveUp` is a button that fails it on purpose. */
  check?: { needs: Formula; die?: Formula; stat?: Stat; bonus?: Formula; under?: true; giveUp?: string };
  /** The attack's d20 is rolled again. */
  reroll?: { keep: "new" | "higher" | "lower" };
  /** It is added to the attack's natural roll. */
  nudge?: number;
  /** It stands in for the attack's natural roll. */
  natural?: number;
  /** For this one attack. */
  bonuses?: Bonus[];
  do?: Step[];
  /** After a failed check. */
  else?: Step[];
}

export interface AttackRule {
  range: "melee" | "close" | "ranged";
  /** The modifiers that it adds to the level. With none, it always hits. */
  with?: Formula;
  vs?: Defence;
  damage?: Formula;
  /** "random" is rolled each time, and "random once" is kept for the battle. */
  type?: string;
  miss?: Formula;
  /** How many it strikes. With `pick`, the rules say who they are, and "weakest" counts hit points. */
  targets?: Formula;
  pick?: "all" | "engaged" | "random" | "weakest" | "fewest hp" | "most hp" | "highest md";
  /** It is made with fists or claws, which a magic weapon helps as it would a blade. */
  unarmed?: true;
  /** What a target must be. */
  only?: Test[];
  /** Damage is rolled for each target. */
  separate?: true;
  /** For each target, after its damage. */
  then?: Step[];
}

export type Subject =
  | "target"
  | "chosen"
  | "self"
  | "owner"
  | "allies"
  | "party"
  | "enemies"
  | "allies on target"
  | "weakest ally"
  | "weakest friend"
  | "engaged enemies"
  | "enemy mooks"
  | "summons"
  | "companion"
  | "random allies"
  | "random hurt allies"
  | "random enemies"
  | "other enemies"
  | "random friends"
  | "random hurt friends"
  | "random other enemies";

export type Lasting = (typeof DURATIONS)[number] | "turn";

export type Step = {
  to?: Subject;
  count?: Formula;
  if?: Test[];
  words?: string;
  /** Those of one power that are marked so end on a single save. */
  oneSave?: true;
} & (
  | { kind: "damage"; amount: Formula; type?: string; half?: true }
  | { kind: "ongoing"; amount: Formula; type?: string; save?: "hard" | "easy" }
  | { kind: "heal" | "temp" | "slow" | "hasten"; amount: Formula }
  | { kind: "condition"; name: (typeof CONDITION_NAMES)[number]; lasts: Lasting }
  | { kind: "modifier"; stats: (typeof MODIFIED_STATS)[number][]; amount: Formula; lasts: Lasting }
  | { kind: "tag"; label: string; lasts: Lasting }
  /** It replaces a stance of the same name, unless it `stacks` so many times or stands `alongside` another entry's. */
  | { kind: "stance"; name: string; lasts: Lasting; label?: string; stacks?: number; alongside?: true }
  | { kind: "endStance"; name: string; quietly?: true }
  | { kind: "recover"; free?: true; ownerPays?: true; extra?: Formula; times?: Formula }
  | { kind: "save"; bonus?: Formula; each?: true; timedToo?: true; ongoing?: true }
  /** `attack` is "melee", "ranged", "basic" for either, "same" or a rule's key. A `plain` one takes no offers. */
  | { kind: "attack"; attack: string; plain?: true; chain?: true }
  | { kind: "popFree"; fromAll?: true; fromTarget?: true }
  | { kind: "disengage" | "destroy" | "rally" | "dismiss" | "provoke" }
  /** Ends the first harmful effect, or with `only`, the first of those conditions. */
  | { kind: "cure"; only?: (typeof CONDITION_NAMES)[number][] }
  /** With `set`, the amount is its new value. */
  | { kind: "escalation"; amount: Formula; set?: true }
  /** Points for the counter of this name. */
  | { kind: "gain"; counter: string; amount: Formula }
  /** Spends an occultist's focus, unless the attack's natural roll, or else a d20, is this or less. */
  | { kind: "focus"; keptOn: Formula }
  /** `creature` is a name in `SUMMONS`. Summons take the place of earlier ones, and thralls and a minion do not. */
  | { kind: "summon"; creature: string; as: "summons" | "minion" | "thralls"; number?: Formula }
  /** `power` is "this", "used", "racial", "daily", "recharge", "interrupt", "all", a group or a name. `extra` can pass its usual number of uses. */
  | { kind: "regain"; power: string; atRest?: true; needs?: Formula; extra?: Formula }
  | { kind: "spendRecovery" }
  | { kind: "table"; die: number; rows: { upTo: number; name?: string; do: Step[] }[] }
  | { kind: "call"; rule: string }
  | { kind: "companion" }
  | { kind: "note"; text: string }
);

export type Rule = Bonus | Trigger;

/** A list has one for the entry's own level and one for each two levels above that, or for an item one for each tier. */
export type Value = Formula | Formula[];

type RulePatch = Partial<Bonus> | (Partial<Omit<Trigger, "attack">> & { attack?: Partial<AttackRule> });

/** What a level, a feat or an option changes. Objects merge, lists are replaced, and null takes a rule away. */
export interface Patch {
  /** What each `$word` stands for in its rules. `$name` is always the entry's name. */
  values?: Record<string, Value>;
  rules?: Record<string, RulePatch | null>;
  /** To other entries, by name. */
  changes?: Record<string, Patch>;
  /** Entries that come with it, by name. */
  grants?: string[];
  /** It lets its owner choose from other classes. */
  borrows?: { classes: ClassName[]; kind: "spell" | "talent" | "power"; count: number };
  /** In a class's entries, `to` stands in for `from`: if it is higher, or always where only damage is concerned. */
  swaps?: { from: Ability[]; to: Ability | "best"; in: ClassName[]; onlyDamage?: true };
  /** Its owner's spell slots, written as a class's are. */
  slots?: string;
  /** From level 1, how many its owner chooses of the powers that need it. */
  chooses?: { noun: string; known: number[] };
  /** Where an item is worn or held. */
  chakra?: Chakra;
  /** An item's bonuses. To each stat, only the best item's counts. */
  gives?: Partial<Record<Exclude<(typeof ITEM_STATS)[number], "spells"> | "arcane" | "divine", Formula>>;
  /** How many of its options are chosen. */
  choose?: number;
  /** And how many beyond that. */
  chooseMore?: number;
  /** What the players must apply themselves. */
  left?: string;
}

export type Feat = Patch & { text: string };

export interface EntryData extends Patch {
  name: string;
  kind: "feature" | "talent" | "power" | "spell" | "feat" | "racial" | "item";
  /** For an item, the first level of its lowest tier. */
  level?: number;
  /** Other names that it is found by. */
  also?: string[];
  quirk?: string;
  /** For an item, the highest tier that it comes in, if that is not epic. */
  highestTier?: Tier;
  /** Rolled loot gives it only to one who fights so. */
  suits?: "one hand" | "two hands" | "two weapons" | "missiles" | "arcane" | "divine";
  /** Rolled loot leaves it out. */
  cursed?: true;
  /** Whatever its rules do not say. */
  text?: string;
  /** Its owner's slots can hold another class's spells, which are cast so many levels lower. */
  lends?: { class: ClassName; lower: number };
  /** Stands in for the wording of its rules, where that would be hard to read. */
  summary?: string;
  races?: RaceName[];
  rules?: Record<string, Rule>;
  /** A spell's rows go by its slot, and others' by the character's level. */
  levels?: Record<number, Patch>;
  feats?: Partial<Record<Tier, Feat>>;
  options?: Record<string, Patch>;
  /** Another entry that it needs, and one that rules it out. */
  needs?: string;
  excludes?: string;
  /** It is never chosen, and only comes with another entry. */
  granted?: true;
  /** It counts as a spell, or does not, whatever its kind. */
  spell?: boolean;
  /** It does nothing in a fight. */
  peaceful?: true;
  /** The rules of other entries, or the class's own numbers, carry it out. */
  builtIn?: true;
}
