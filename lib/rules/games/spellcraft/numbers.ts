import type { KINDS, SpecialName } from "@/content/spellcraft/specials";
import { ABILITY_MODIFIERS, CLASSES, RACES } from "@/content/spellcraft/tables";
import { capitalised } from "@/lib/words";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import { hitDiceMorale } from "@/lib/rules/engine/combat/morale";
import { blockOf, findCombatant } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { RACE_SPECIALS } from "@/content/spellcraft/traits";
import { abilityLoss } from "@/lib/rules/modules/creature-powers/graded-conditions";
import { kitOf } from "./characters/equipment";
import type { Item, Monster, Special, SpellcraftSheet } from "./schemas";
import { spellcraftState } from "./state";

export const TOP_LEVEL = 3;
export const MINUTES_A_TURN = 10;
const GIANT_STRENGTH = 6;
const LEAST_GIANT_SCORE = 19;

export function sheetOf(who: Character): SpellcraftSheet {
  return who.sheet as SpellcraftSheet;
}

export function changeSheet(who: Character, changes: Partial<SpellcraftSheet>): void {
  who.sheet = { ...sheetOf(who), ...changes };
}

export function monsterOf(scene: ReadContext, who: Creature): Monster {
  return blockOf(scene, who) as Monster;
}

const KEPT_IN_HUMAN_FORM: SpecialName[] = ["alternate form", "darkvision", "nightvision", "enhanced sense"];

export function isInHumanForm(who: Combatant): boolean {
  return hasCondition(who, "in human form");
}

export function specialOf(scene: ReadContext, who: Combatant, name: SpecialName): Special | undefined {
  if (who.kind === "character") {
    const detail = RACE_SPECIALS[sheetOf(who).race]?.[name];
    return detail === undefined ? undefined : { name, amount: null, dice: "", detail };
  }
  if (isInHumanForm(who) && !KEPT_IN_HUMAN_FORM.includes(name)) return undefined;
  const { specials } = monsterOf(scene, who);
  for (let index = 0; index < specials.length; index++) if (specials[index]!.name === name) return specials[index];
  return undefined;
}

/** Whether the special's list, such as "fire, acid", names any of these. */
export function specialNames(scene: ReadContext, who: Combatant, name: SpecialName, any: readonly string[]): boolean {
  return (
    specialOf(scene, who, name)
      ?.detail.split(/\s*,\s*/)
      .some((each) => each !== "" && any.includes(each)) ?? false
  );
}

export function kindsOf(scene: ReadContext, who: Combatant): (typeof KINDS)[number][] {
  return who.kind === "creature" ? monsterOf(scene, who).kinds : ["humanoid"];
}

/** A character's level, or a monster's hit dice less any that were drained. */
export function levelOf(scene: ReadContext, who: Combatant): number {
  return who.kind === "character"
    ? sheetOf(who).level
    : monsterOf(scene, who).hd - spellcraftState.hitDiceDrained.of(who);
}

const CLASS_ABILITIES = { warrior: "warrior abilities", thief: "thief abilities", wizard: "wizard abilities" } as const;

export function isOfClass(scene: ReadContext, who: Combatant, calling: SpellcraftSheet["class"]): boolean {
  if (hasCondition(who, "amnesia")) return false;
  return who.kind === "character"
    ? sheetOf(who).class === calling
    : calling !== "priest" && specialOf(scene, who, CLASS_ABILITIES[calling]) !== undefined;
}

export function isOfRace(scene: ReadContext, who: Combatant, race: SpellcraftSheet["race"]): boolean {
  return who.kind === "character" ? sheetOf(who).race === race : specialNames(scene, who, "racial traits", [race]);
}

export function modifierFor(score: number): number {
  return rowFor(ABILITY_MODIFIERS, score).modifier;
}

/** With items, potions and poison. */
export function strengthOf(who: Character): number {
  const own = kitOf(sheetOf(who)).strength - abilityLoss(who, "str");
  return hasCondition(who, "mighty") ? Math.max(own, LEAST_GIANT_SCORE) : own;
}

export function wears(who: Combatant, name: Item["item"]): boolean {
  return who.kind === "character" && sheetOf(who).items.some(({ item, equipped }) => equipped && item === name);
}

export function abilityModifier(who: Character, ability: Ability): Modifier {
  const sheet = sheetOf(who);
  const label = capitalised(ability);
  if (ability === "str")
    return { label, amount: hasCondition(who, "mighty") ? GIANT_STRENGTH : modifierFor(strengthOf(who)) };
  const amount = modifierFor(sheet.abilities[ability] - abilityLoss(who, ability));
  return {
    label,
    amount:
      ability === "dex" && (hasCondition(who, "stunned") || hasCondition(who, "blind")) ? Math.min(0, amount) : amount,
  };
}

export function levelBonus(level: number): Modifier {
  return { label: "level", amount: 1 + Math.floor(level / 3) };
}

/** The tables end at level 3, and stay there unless the sheet overrides them. */
export function advancement({
  class: calling,
  level,
}: Pick<SpellcraftSheet, "class" | "level">): (typeof CLASSES)["warrior"][number] {
  return CLASSES[calling][Math.min(level, TOP_LEVEL) - 1]!;
}

export interface Prowess {
  attacks: number;
  /** Shared among the round's attacks, as bonuses to hit. */
  pips: number;
}

/** Fits every figure that the book prints for warriors and monsters. */
export function warriorProwess(level: number): Prowess {
  return { attacks: level - Math.floor(level / 5), pips: Math.floor(level / 2) + 1 };
}

export function prowessOf(sheet: SpellcraftSheet): Prowess {
  const usual = sheet.class === "warrior" ? warriorProwess(sheet.level) : advancement(sheet);
  return { attacks: sheet.overrides.attacks ?? usual.attacks, pips: sheet.overrides.pips ?? usual.pips };
}

/** A hireling's nerve rests on the employer's Charisma, where a character's rests on Wisdom. */
export function moraleModifiers(scene: ReadContext, who: Combatant): Modifier[] {
  if (who.kind === "creature") return hitDiceMorale(levelOf(scene, who), "hit dice");
  const { race, level } = sheetOf(who);
  const employer = findCombatant(scene, who.employerId);
  const nerve =
    employer?.kind === "character"
      ? { ...abilityModifier(employer, "cha"), label: `${employer.name}'s Cha` }
      : abilityModifier(who, "wis");
  return [nerve, levelBonus(level), { label: race, amount: RACES[race].morale }];
}
