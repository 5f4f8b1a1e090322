import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { memoizedByText } from "@/lib/memoized";

export const DAMAGE_KINDS = [
  "rock",
  "shot",
  "arrow",
  "missile",
  "dart",
  "whip",
  "acid",
  "lightning",
  "fire",
  "hellfire",
  "cold",
  "ice",
  "poison",
  "plasma",
  "weak light",
  "light",
  "dark",
  "night",
  "confusion",
  "sound",
  "shards",
  "inertia",
  "gravity",
  "force",
  "water",
  "storm",
  "nexus",
  "nether",
  "chaos",
  "disenchantment",
  "time",
  "mana",
  "holy orb",
  "meteor",
  "spirit",
  "drain",
  "stone to mud",
  "dispel undead",
  "dispel evil",
  "dispel demons",
  "dispel small",
  "dispel all",
] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** These are projected as damage is, and their power does something else. */
export const SWAYS = [
  "polymorph",
  "clone",
  "heal",
  "haste",
  "slow",
  "sleep",
  "confuse",
  "hold",
  "hold undead",
  "teleport",
  "teleport undead",
  "teleport evil",
  "frighten",
  "frighten undead",
  "frighten evil",
] as const;
export type StatusSpell = (typeof SWAYS)[number];

export function isStatusSpell(kind: DamageKind | StatusSpell): kind is StatusSpell {
  return (SWAYS as readonly string[]).includes(kind);
}

/** "Takes 7 fire" needs no more, and "takes 7 mana" would read as a gain. */
export function damageCalled(kind: string): string {
  return ["", "acid", "lightning", "fire", "cold", "poison"].includes(kind) ? kind : `${kind} damage`;
}

export type Boon =
  | "blessed"
  | "heroic"
  | "berserk"
  | "hasted"
  | "slowed"
  | "shielded"
  | "protected"
  | `resisting ${"acid" | "lightning" | "fire" | "cold" | "poison"}`;
export type Ailment = "blind" | "confused" | "afraid" | "poison" | "cuts" | "stun" | "drained stats";

/** Dice in which L is the user's level, as in `(6+L/10)d8`, `2d(4+L/10)` or `30+3*L/2`. Division rounds down. */
export type Formula = string;

export interface Projection {
  does: "project";
  kind: DamageKind | StatusSpell;
  power: Formula;
  /** `sight` reaches every monster that the user can see. */
  shape: "bolt" | "beam" | "ball" | "cloud" | "arc" | "sphere" | "sight";
  radius?: Formula;
  /** An arc's degrees, or a sphere's second number. */
  width?: number;
}

/** The part of a spell or a device that the app applies. Whatever else it does is in its text. */
export type SpellEffect =
  | Projection
  | { does: "heal"; amount: Formula }
  | { does: "boon"; name: Boon; turns: Formula }
  | { does: "cure"; names: Ailment[] }
  | { does: "recharge"; strength: number }
  /** Each list is as likely as the next. */
  | { does: "one of"; of: SpellEffect[][] };

export interface Device {
  depth: number;
  value: number;
  /** A wand's or a staff's base charges, or a rod's timeout in turns. */
  charges: number;
  artifact?: true;
  text: string;
  effects: SpellEffect[];
}

export interface Spell {
  name: string;
  book: string;
  level: number;
  mana: number;
  failure: number;
  xp: number;
  /** Null where the source points to an entry that it lacks. */
  text: string | null;
  effects: SpellEffect[];
}

/** The dice at this level, with every bracket that holds no die worked out. */
export function diceAt(formula: Formula, level: number): string {
  return (byLevel(formula)[level] ??= workedOut(formula, level));
}

const byLevel = memoizedByText((): string[] => []);

function workedOut(formula: Formula, level: number): string {
  const worked = (sum: string): string => String(rollDice(compileDice(sum).tree, () => 1, "").total);
  let dice = formula.replaceAll("L", String(level));
  for (let before = ""; dice !== before;)
    [before, dice] = [dice, dice.replace(/\(([^()d]*)\)/, (_, sum: string) => worked(sum))];
  return dice.includes("d") ? dice.replace(/\+([^d()]+)$/, (_, sum: string) => `+${worked(sum)}`) : worked(dice);
}
