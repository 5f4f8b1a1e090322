import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import { findPlace, houseRule } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { addModifier, addSecretModifier, sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { abilityLoss } from "@/lib/rules/modules/creature-powers/graded-conditions";
import { bonusOf, kitOf } from "../characters/equipment";
import { isOfClass, kindsOf, levelOf, monsterOf, sheetOf } from "../numbers";
import { isBlind } from "./light-and-terrain";

const HEAVIEST_AC = 8;
const GREAT_EVIL_LEVEL = 8;
const DEFENCES = ["ac", "defences"];

export interface Defence {
  /** The matrix column, or null on a paper sheet that does not give it. */
  ac: number | null;
  /** What attackers add to their roll. */
  modifiers: Modifier[];
}

/** The evil that a ward keeps off. */
export function isSupernaturalEvil(scene: ReadContext, who: Combatant): boolean {
  const { alignment } = who.kind === "creature" ? monsterOf(scene, who) : sheetOf(who);
  const kinds = kindsOf(scene, who);
  return (
    kinds.includes("undead") ||
    kinds.includes("supernatural evil") ||
    (alignment === "evil" && levelOf(scene, who) >= GREAT_EVIL_LEVEL)
  );
}

/** Null on a paper sheet that does not give it. */
export function armorClassOf(scene: ReadContext, who: Combatant): number | null {
  return who.kind === "creature" ? monsterOf(scene, who).ac : kitOf(sheetOf(who)).ac;
}

/** Each way in which its shield may count against this attacker. The defender gets the best. */
export function defencesOf(
  scene: ReadContext,
  who: Combatant,
  mook: number | null = null,
  attacker?: Combatant,
): [Defence, ...Defence[]] {
  const worn = armorClassOf(scene, who);
  const standing = (ac: number | null, shield: number): Defence => defenceIn(scene, who, mook, attacker, ac, shield);
  if (who.kind === "creature" || !kitOf(sheetOf(who)).shield || worn === null) return [standing(worn, 0)];

  const faced = findPlace(scene, who)?.engaged[0];
  const rule = houseRule(scene, "shield");
  if (rule === "minus_one") return [standing(worn, Number(!attacker || !faced || faced === attacker.id))];
  return rule === "ac_step" ? [standing(worn + 1, 0)] : [standing(worn + 1, 0), standing(worn, 1)];
}

/** What attackers lose: one for each point of Dexterity over 14, against those who can see it coming. */
export function reflexesOf(scene: ReadContext, who: Combatant): number {
  const alert =
    who.kind === "character" && who.status === "up" && !hasCondition(who, "stunned") && !isBlind(scene, who);
  return alert ? Math.min(0, 14 - sheetOf(who).abilities.dex + abilityLoss(who, "dex")) : 0;
}

function defenceIn(
  scene: ReadContext,
  who: Combatant,
  mook: number | null,
  attacker: Combatant | undefined,
  ac: number | null,
  shield: number,
): Defence {
  const modifiers: Modifier[] = [];
  addModifier(modifiers, "shield", -shield);
  // Magic, and armor past AC 8, never change the column. They come off the attacker's roll.
  const excess = Math.max(0, (ac ?? 0) - HEAVIEST_AC);
  const guard = protectionOf(scene, who, mook) + excess + sumOf(modifiersTo(who, DEFENCES, mook));
  (who.kind === "creature" ? addSecretModifier : addModifier)(modifiers, "its defence", -guard);
  if (who.kind === "character" && isOfClass(scene, who, "warrior"))
    addModifier(modifiers, "reflexes", reflexesOf(scene, who));
  if (attacker && hasCondition(who, "warded", mook) && isSupernaturalEvil(scene, attacker))
    addModifier(modifiers, "ward", -2);
  if (attacker && isProtectedFrom(scene, who, attacker)) addModifier(modifiers, "potion", -2);
  if (hasCondition(who, "prone", mook)) addModifier(modifiers, "prone target", 4);
  if (hasCondition(who, "stunned", mook)) addModifier(modifiers, "stunned target", 2);
  return { ac: ac && Math.min(ac, HEAVIEST_AC), modifiers };
}

/** By a potion of protection. */
function isProtectedFrom(scene: ReadContext, who: Combatant, attacker: Combatant): boolean {
  if (who.effects.length === 0) return false;
  const { alignment } = attacker.kind === "creature" ? monsterOf(scene, attacker) : sheetOf(attacker);
  return hasCondition(who, `protected from ${alignment}`);
}

function protectionOf(scene: ReadContext, who: Combatant, mook: number | null): number {
  if (who.kind === "creature") return monsterOf(scene, who).penalty;
  const sheet = sheetOf(who);
  const parry =
    hasCondition(who, "parrying", mook) &&
    sheet.items.find(({ item, equipped }) => equipped && item === "defending weapon");
  return kitOf(sheet).protection + (parry ? bonusOf(parry) : 0);
}
