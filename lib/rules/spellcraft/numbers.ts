import { ABILITY_MODIFIERS, ARMORS, CLASSES, RACES } from "@/content/spellcraft/tables";
import { capitalised } from "@/lib/words";
import { hasCondition, modifiersTo } from "../fight/effects";
import type { Modifier } from "../fight/events";
import { hitDiceMorale } from "../fight/morale";
import { blockOf, findCombatant } from "../fight/play";
import type { Scene } from "../fight/play";
import { nonZero, sumOf } from "../fight/rolls";
import type { Character, Combatant, Creature } from "../fight/state";
import type { Ability } from "../schemas";
import type { Monster, SpellcraftSheet } from "./schemas";

const HEAVIEST_AC = 8;

export function sheetOf(who: Character): SpellcraftSheet {
  return who.sheet as SpellcraftSheet;
}

export function monsterOf(scene: Scene, who: Creature): Monster {
  return blockOf(scene, who) as Monster;
}

export function abilityModifier(who: Character, ability: Ability): Modifier {
  const score = sheetOf(who).abilities[ability];
  const row = ABILITY_MODIFIERS.find(({ upTo }) => score <= upTo) ?? ABILITY_MODIFIERS.at(-1)!;
  return { label: capitalised(ability), amount: row.modifier };
}

export function levelBonus(who: Character): Modifier {
  return { label: "level", amount: 1 + Math.floor(sheetOf(who).level / 3) };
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

/** The other classes' tables end at level 3, and stay there unless the sheet overrides them. */
export function prowessOf(who: Character): Prowess {
  const { class: calling, level, overrides } = sheetOf(who);
  const usual = calling === "warrior" ? warriorProwess(level) : CLASSES[calling][Math.min(level, 3) - 1]!;
  return { attacks: overrides.attacks ?? usual.attacks, pips: overrides.pips ?? usual.pips };
}

export interface Defence {
  /** The matrix column, or null on a paper sheet that does not give it. */
  ac: number | null;
  /** What attackers add to their roll. */
  modifiers: Modifier[];
}

/** Magic, and armor past AC 8, never change the column. They come off the attacker's roll. */
export function defenceOf(scene: Scene, who: Combatant, mook: number | null = null): Defence {
  const has = (condition: string): boolean => hasCondition(who, condition, mook);
  const worn = who.kind === "creature" ? monsterOf(scene, who).ac : wornClass(sheetOf(who));
  const magic = who.kind === "creature" ? monsterOf(scene, who).penalty : sheetOf(who).magicArmor;
  const armor = magic + Math.max(0, (worn ?? 0) - HEAVIEST_AC) + sumOf(modifiersTo(who, ["ac", "defences"], mook));
  const alert =
    who.kind === "character" &&
    sheetOf(who).class === "warrior" &&
    who.status === "up" &&
    !has("stunned") &&
    !has("blind");
  return {
    ac: worn && Math.min(worn, HEAVIEST_AC),
    modifiers: nonZero([
      { label: "its defence", amount: -armor, secret: who.kind === "creature" },
      { label: "reflexes", amount: alert ? Math.min(0, 14 - sheetOf(who).abilities.dex) : 0 },
      { label: "prone target", amount: has("prone") ? 4 : 0 },
      { label: "stunned target", amount: has("stunned") ? 2 : 0 },
    ]),
  };
}

function wornClass({ armor, shield, overrides }: SpellcraftSheet): number | null {
  return overrides.ac ?? (armor ? ARMORS[armor] + Number(shield) : null);
}

/** A hireling's nerve rests on the employer's Charisma, where a character's rests on Wisdom. */
export function moraleModifiers(scene: Scene, who: Combatant): Modifier[] {
  if (who.kind === "creature") return hitDiceMorale(monsterOf(scene, who).hd, "hit dice");
  const { race } = sheetOf(who);
  const employer = findCombatant(scene, who.employerId);
  const nerve =
    employer?.kind === "character"
      ? { ...abilityModifier(employer, "cha"), label: `${employer.name}'s Cha` }
      : abilityModifier(who, "wis");
  return [nerve, levelBonus(who), { label: race, amount: RACES[race].morale }];
}
