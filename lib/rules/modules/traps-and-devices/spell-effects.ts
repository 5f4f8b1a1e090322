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
  "wake",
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
  | "fortified"
  | "seeing invisible"
  | "superstealthy"
  | "recalling"
  | "ready to run"
  | `resisting ${"acid" | "lightning" | "fire" | "cold" | "poison"}`;
export type Ailment =
  "blind" | "confused" | "afraid" | "poison" | "cuts" | "stun" | "drained stats" | "drained experience";

/** Dice in which L is the user's level, as in `(6+L/10)d8`, `2d(4+L/10)` or `30+3*L/2`. Division rounds down. */
export type Formula = string;

export interface Projection {
  does: "project";
  kind: DamageKind | StatusSpell;
  power: Formula;
  /** `near` reaches those next to the user, and `sight` every monster that the user can see. */
  shape: "bolt" | "beam" | "ball" | "cloud" | "arc" | "sphere" | "near" | "sight";
  radius?: Formula;
  /** An arc's degrees, or a sphere's second number. */
  width?: number;
  /** The chance in 100 that a bolt is a beam. */
  beams?: Formula;
  /** It spreads from the user, so it needs no aiming. */
  centred?: true;
}

export interface TimedBoon {
  does: "boon";
  name: Boon;
  turns: Formula;
  /** What a second use does while it runs: adds these turns, starts it afresh, or ends it. Without this, it adds `turns`. */
  again?: Formula | "replaces" | "cancels";
  /** A rogue's own figures. */
  rogue?: { turns: Formula; again: Formula };
}

/** One thing that a spell or a device does. Its description is made from these. */
export type SpellEffect =
  | Projection
  | TimedBoon
  | { does: "heal"; amount: Formula }
  | { does: "cure"; names: Ailment[] }
  /** Any halving comes first. */
  | { does: "lessen"; counter: "poison" | "cuts"; halves?: true; by: number }
  | { does: "mana"; amount: Formula }
  | { does: "teleport"; squares: Formula }
  | { does: "summon"; count: Formula }
  | { does: "earthquake"; radius: number }
  | { does: "destruction"; radius: Formula }
  /** Each shot lands on one of so many squares, at random, and one of `of` happens there. */
  | { does: "volley"; shots: Formula; squares: number; of: Projection[][] }
  /** It harms a user who is no mage. */
  | { does: "backlash"; amount: number }
  | { does: "recharge"; strength: number }
  | { does: "tap" }
  | { does: "disarm" }
  | { does: "probe"; roughly?: true }
  /** The app does not apply this part, and says so. */
  | { does: "by hand"; text: string }
  /** Each list is as likely as the next. It acts again one time in `repeats`. */
  | { does: "one of"; of: SpellEffect[][]; repeats?: number };

export interface Device {
  depth: number;
  value: number;
  /** A wand's or a staff's base charges, or a rod's timeout in turns. */
  charges: number;
  artifact?: true;
  effects: SpellEffect[];
}

export interface Spell {
  name: string;
  book: string;
  level: number;
  mana: number;
  failure: number;
  xp: number;
  /** None where the source points to an entry that it lacks. */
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
