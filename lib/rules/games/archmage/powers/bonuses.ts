import type { ReadContext } from "@/lib/rules/engine/context";
import { isPresent, sideOf } from "@/lib/rules/engine/context";
import type { Modifier } from "@/lib/rules/engine/events";
import { addModifier } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import type { Known, KnownBonus, KnownTrigger } from "../catalogue/known";
import type { Bonus, Moment, Reach, Stat } from "../catalogue/vocabulary";
import { ruleHolds } from "./facts";
import { isCompanionOf, isSummonedBy } from "./followers";
import type { Held, Occasion, Situation } from "./occasion";
import { heldBy, numberIn, situationOf } from "./occasion";
import { ruleIndexOf } from "./rule-index";

// Finds the rules that apply to someone: their own, those of the stances they are in, and those that reach them.

export interface Applied {
  bonus: Bonus;
  /** Where it comes from. */
  label: string;
  situation: Situation;
}

const NONE: Applied[] = [];

export function bonusesTo(scene: ReadContext, stat: Stat, occasion: Occasion): Applied[] {
  const index = ruleIndexOf(scene);
  const standing = index.bonuses.get(stat);
  const taken = occasion.strike !== null && index.ofStrikes.has(stat) ? occasion.strike.taken : undefined;
  if (standing === undefined && !taken?.length) return NONE;
  let found = NONE;
  const { self, target, strike, used } = occasion;
  const consider = (bonus: Bonus, label: string, owner: Character, known: Known, stacks: number): void => {
    // A card has an attack and no target, and cannot count on what the target is or is not.
    if (strike && !target && /\btarget\b/.test(String(bonus.if))) return;
    const situation = { scene, self, target, strike, used, owner, known, stacks };
    if (ruleHolds(bonus, situation)) found = [...found, { bonus, label, situation }];
  };
  for (const { owner: place, rule } of standing ?? []) {
    const owner = scene.table.characters[place]!;
    const stacks = stacksOn(scene, rule, owner, self);
    if (stacks > 0) consider(rule, rule.known.entry.name, owner, rule.known, stacks);
  }
  for (const ids of taken ?? []) {
    const held = ids.bearer === self.id ? heldBy(scene, ids) : undefined;
    for (const bonus of held?.trigger.bonuses ?? [])
      if (isFor(bonus, stat)) consider(bonus, held!.trigger.name, held!.owner, held!.trigger.known, ids.stacks);
  }
  return found;
}

export function isFor({ stat }: Bonus, wanted: Stat): boolean {
  return typeof stat === "string" ? stat === wanted : stat.includes(wanted);
}

export function amountOf({ bonus, situation }: Applied): number {
  return numberIn(situation, bonus.amount ?? 1);
}

export function modifiersFrom(scene: ReadContext, stat: Stat, occasion: Occasion): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const each of bonusesTo(scene, stat, occasion)) addModifier(modifiers, each.label, amountOf(each));
  return modifiers;
}

export function totalBonus(scene: ReadContext, stat: Stat, occasion: Occasion): number {
  let total = 0;
  for (const each of bonusesTo(scene, stat, occasion)) total += amountOf(each);
  return total;
}

/** For stats that do not add up. With none, it is 0. */
export function bestBonus(scene: ReadContext, stat: Stat, occasion: Occasion): number {
  let best = 0;
  for (const each of bonusesTo(scene, stat, occasion)) best = Math.max(best, amountOf(each));
  return best;
}

export function hasBonus(scene: ReadContext, stat: Stat, occasion: Occasion): boolean {
  return bonusesTo(scene, stat, occasion).length > 0;
}

/** Those whose moment it is and whose tests hold, whether or not they have a use left. */
export function triggersAt(scene: ReadContext, moment: Moment, occasion: Occasion): Held[] {
  const found: Held[] = [];
  for (const { owner: place, rule: trigger } of ruleIndexOf(scene).triggers.get(moment) ?? []) {
    const owner = scene.table.characters[place]!;
    const stacks = stacksOn(scene, trigger, owner, occasion.self);
    if (stacks === 0) continue;
    const held = { trigger, owner, bearer: occasion.self, stacks };
    if (ruleHolds(trigger, situationOf(scene, occasion, held))) found.push(held);
  }
  return found;
}

/** 0 if the owner's rule does not apply to `who`. */
function stacksOn(scene: ReadContext, rule: KnownBonus | KnownTrigger, owner: Character, who: Combatant): number {
  if (rule.for !== undefined && !reaches(scene, rule.for, owner, who)) return 0;
  const bearer = rule.for === undefined ? who : owner;
  if (rule.while === undefined) return Number(bearer === owner);
  for (const { what } of bearer.effects)
    if (
      what.kind === "stance" &&
      what.name === rule.while &&
      what.owner === owner.id &&
      what.power === rule.known.entry.id
    )
      return what.stacks;
  return 0;
}

/** With no map, everyone in the fight is nearby. */
function reaches(scene: ReadContext, reach: Reach, owner: Character, who: Combatant): boolean {
  if (reach === "companion") return isCompanionOf(owner, who);
  if (reach === "summons" || reach === "minion") return isSummonedBy(owner, who, reach);
  if (
    owner.absent ||
    owner.partyId !== scene.table.partyId ||
    (owner.status !== "up" && owner !== who) ||
    !isPresent(scene, owner)
  )
    return false;
  const isFriend = sideOf(scene, owner) === sideOf(scene, who);
  return reach === "enemies" ? !isFriend : isFriend && (reach === "party" || who !== owner);
}
