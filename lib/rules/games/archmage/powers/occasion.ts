import { z } from "zod";
import { meanOf } from "@/lib/dice/mean";
import { memoized, memoizedByText } from "@/lib/memoized";
import type { ReadContext } from "@/lib/rules/engine/context";
import { findCombatant, findPlace, isFighting, isMob, whoseTurn } from "@/lib/rules/engine/context";
import { rollSchema } from "@/lib/rules/engine/events";
import type { Character, Combatant, Id } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import { attackSchema } from "../attack-schema";
import type { Attack } from "../attack-schema";
import { magicOf } from "../catalogue/entries";
import { diceOf, numberOf } from "../catalogue/formulas";
import type { Known, KnownTrigger } from "../catalogue/known";
import { drawsOnCatalogue, powersOf } from "../catalogue/known";
import type { Formula } from "../catalogue/vocabulary";
import { itemBonus, recoveryDieOf, standingDefence } from "../characters/derive";
import { escalation } from "../combat/escalation";
import { profileOf, sheetOf } from "../profile";
import { archmageState } from "../state";

// What a rule is judged against. It is plain data, so that it can wait in a prompt.

export const amountSchema = z.object({ total: z.number(), rolls: z.array(rollSchema) });

/** A trigger, by its key, with who knows it and to whom it applies. */
export const heldIdsSchema = z.object({ key: z.string(), owner: z.string(), bearer: z.string(), stacks: z.int() });
export type HeldIds = z.infer<typeof heldIdsSchema>;

/** How one attack came from another. */
export const grantedSchema = z.object({
  entry: z.string(),
  /** Those attacked so far, in order. */
  struck: z.array(z.string()),
  /** Those whom the line named to come next. */
  queue: z.array(z.string()),
  plain: z.boolean(),
  /** A chain keeps the first attack's riders and its damage roll. */
  taken: z.array(heldIdsSchema),
  damage: amountSchema.nullable(),
});
export type Granted = z.infer<typeof grantedSchema>;

export const strikeFactsSchema = z.object({
  attack: attackSchema.extend({
    power: z.string().optional(),
    arms: z.enum(["basic", "weapon"]).optional(),
    alwaysHits: z.boolean().optional(),
  }),
  attacker: z.string(),
  /** The mooks that strike and are struck. */
  by: z.int().nullable(),
  at: z.int().nullable(),
  opportunity: z.boolean(),
  newlyEngaged: z.boolean(),
  granted: grantedSchema.nullable(),
  queue: z.array(z.string()),
  /** The powers that the line named after `with`. */
  riders: z.array(z.string()),
  taken: z.array(heldIdsSchema),
  natural: z.int().nullable(),
  outcome: z.enum(["hit", "critical", "miss"]).nullable(),
  /** How far the total is above the defence. */
  margin: z.number().nullable(),
  missedDice: z.int(),
  /** How many the whole attack is rolled against. */
  targets: z.int(),
  /** The attack's own damage roll. */
  base: amountSchema.nullable(),
  /** The damage before the target's powers lessen it. */
  blow: z.number(),
  /** How many it brought down, counting each mook. */
  felled: z.int(),
});
export type StrikeFacts = z.infer<typeof strikeFactsSchema>;

export interface Occasion {
  /** To whom it is happening. */
  self: Combatant;
  /** The other party: whom it attacks, or who attacks it. */
  target: Combatant | null;
  strike: StrikeFacts | null;
  /** The power that is being used. */
  used: KnownTrigger | null;
  /** Those who were engaged with it, when it has just fallen. */
  near?: Combatant[];
}

/** An occasion, as one character's entry sees it. */
export interface Situation extends Occasion {
  scene: ReadContext;
  owner: Character;
  known: Known;
  stacks: number;
}

export interface Held {
  trigger: KnownTrigger;
  owner: Character;
  bearer: Combatant;
  stacks: number;
}

export function occasionOf(
  self: Combatant,
  target: Combatant | null = null,
  strike: StrikeFacts | null = null,
): Occasion {
  return { self, target, strike, used: null };
}

export function situationOf(
  scene: ReadContext,
  { self, target, strike, used }: Occasion,
  { trigger, owner, stacks }: Held,
): Situation {
  return { scene, self, target, strike, used, owner, known: trigger.known, stacks };
}

/** An attack that is not yet rolled, with nothing special about it. */
export function strikeFactsFor(attacker: Combatant, attack: Attack): StrikeFacts {
  const own = attack.power ? [{ key: attack.power, owner: attacker.id, bearer: attacker.id, stacks: 1 }] : [];
  return {
    attack,
    attacker: attacker.id,
    by: null,
    at: null,
    opportunity: false,
    newlyEngaged: false,
    granted: null,
    queue: [],
    riders: [],
    taken: own,
    natural: null,
    outcome: null,
    margin: null,
    missedDice: 0,
    targets: 1,
    base: null,
    blow: 0,
    felled: 0,
  };
}

export function idsOf({ trigger, owner, bearer, stacks }: Held): HeldIds {
  return { key: trigger.key, owner: owner.id, bearer: bearer.id, stacks };
}

/** Nothing, if its owner has left or no longer knows it. */
export function heldBy(scene: ReadContext, ids: HeldIds): Held | undefined {
  const [owner, bearer] = [findCombatant(scene, ids.owner), findCombatant(scene, ids.bearer)];
  if (owner?.kind !== "character" || !bearer) return undefined;
  const trigger = powersOf(sheetOf(owner)).byKey.get(ids.key);
  return trigger && { trigger, owner, bearer, stacks: ids.stacks };
}

export function ownHeld(owner: Character, trigger: KnownTrigger): Held {
  return { trigger, owner, bearer: owner, stacks: 1 };
}

/** Whether anyone's rules come from the catalogue. If not, all of this is passed over. */
export function usesCatalogue({ table: { characters } }: ReadContext): boolean {
  for (let index = 0; index < characters.length; index++)
    if (drawsOnCatalogue(sheetOf(characters[index]!))) return true;
  return false;
}

/** The words of a formula that depend on the moment. */
const PASSING: Record<string, (situation: Situation) => number> = {
  escalation: ({ scene }) => escalation(scene),
  stacks: ({ stacks }) => stacks,
  healthierAllies: ({ scene, self }) => around(scene, self, "allies").filter(({ hp }) => hp > self.hp).length,
  targetLevel: ({ scene, target }) => (target ? profileOf(scene, target).level : 0),
  targetMd: ({ scene, target }) => (target && profileOf(scene, target).md) ?? 0,
  targetMaxHp: ({ target }) => target?.maxHp ?? 0,
  targets: ({ strike }) => strike?.targets ?? 1,
  blow: ({ strike }) => Math.max(0, strike?.blow ?? 0),
  ownRoll: ({ strike }) => Math.max(0, strike?.base?.total ?? 0),
  missedDice: ({ strike }) => strike?.missedDice ?? 0,
  felled: ({ strike }) => strike?.felled ?? 0,
  recoveriesSpent: ({ self, target }) => archmageState.recoveriesSpent.of(target ?? self),
  ownHp: ({ owner }) => Math.max(0, owner.hp) + owner.temp,
  targetHeads: ({ target }) => (target && isMob(target) ? target.mob.members.length : 1),
  // What a magic item gives already to this attack, and to AC.
  heldBonus: ({ owner, strike }) => {
    const { spell, range } = strike?.attack ?? {};
    return itemBonus(sheetOf(owner), spell ? magicOf(sheetOf(owner).class) : range === "ranged" ? "ranged" : "melee");
  },
  armorBonus: ({ owner }) => itemBonus(sheetOf(owner), "ac"),
  ownPd: ({ owner }) => standingDefence(sheetOf(owner), "pd") ?? 0,
  ownBonus: ({ strike }) => strike?.attack.bonus ?? 0,
  ownMiss: ({ scene, owner }) => Number(profileOf(scene, owner).attacks[0]?.miss) || 0,
  recoveryDie: ({ owner }) => recoveryDieOf(sheetOf(owner)),
  targetRecoveryDie: ({ target }) => (target?.kind === "character" ? recoveryDieOf(sheetOf(target)) : 8),
  ownRecovery: ({ scene, owner }) => Math.floor(meanOf(profileOf(scene, owner).recovery ?? "0")),
  recoveryRoll: ({ scene, self, target }) => Math.floor(meanOf(profileOf(scene, target ?? self).recovery ?? "0")),
};
const PASSING_WORD = new RegExp(`\\b(?:${Object.keys(PASSING).join("|")})\\b`, "g");

const diceFor = memoized(({ numbers }: Known) => memoizedByText((formula) => diceOf(formula, numbers)));

export function diceIn(situation: Situation, formula: Formula): string {
  if (typeof formula === "number") return String(formula);
  return diceFor(situation.known)(formula.replace(PASSING_WORD, (word) => String(PASSING[word]!(situation))));
}

export function numberIn(situation: Situation, formula: Formula): number {
  return typeof formula === "number" ? formula : numberOf(diceIn(situation, formula), {});
}

/** Shared by all the strikes of one attack. */
export interface PowersInPlay {
  strike: StrikeFacts;
  /** Those whom the attacker was engaged with when its turn began. */
  engaged: Id[];

  /** The strikes that have landed so far. */
  landed: StrikeFacts[];
}

export function heldAttack(scene: ReadContext, attacker: Combatant, { power }: Attack): Held | undefined {
  return power ? heldBy(scene, { key: power, owner: attacker.id, bearer: attacker.id, stacks: 1 }) : undefined;
}

/** For an attack that no line ordered, such as a monster's follow-up. */
export function plainPowers(scene: ReadContext, attacker: Combatant, attack: Attack): PowersInPlay {
  const onTurn = whoseTurn(scene) === attacker;
  const engaged = onTurn
    ? Object.keys(archmageState.wasEngaged.all(attacker))
    : [...(findPlace(scene, attacker)?.engaged ?? [])];
  return { strike: strikeFactsFor(attacker, attack), engaged, landed: [] };
}

export function standingEnemies(scene: ReadContext, who: Combatant): Combatant[] {
  return around(scene, who, "enemies").filter((enemy) => isFighting(scene, enemy));
}
