import { capitalised, plural, signed } from "@/lib/words";
import { attackNamed } from "@/lib/rules/engine/combat/attacks";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import type { ReadContext } from "@/lib/rules/engine/context";
import { nonZero, sumOf } from "@/lib/rules/engine/rolls";
import type { Character, Creature } from "@/lib/rules/engine/state";
import { chanceToHit, criticalChance, deadlinessPercent, meanCriticalDice } from "./arithmetic";
import { armsOf, attemptOf, chanceWith, diceOf } from "./weapons";
import { meanDamage } from "./mean-damage";
import { groundOf } from "./ground";
import { monsterAttacks } from "../monsters/monster-attacks";
import { describeBlow, qualityOf } from "../monsters/monster-blows";
import { acOf, evasionOf, monsterOf } from "../numbers";
import { bashOdds } from "./shield-bash";
import { guardOf } from "./to-hit";
import { isMartialArtist } from "./bare-hands";

const exact = (share: number): string => `${Number((share * 100).toFixed(3))}%`;
const figure = (amount: number): string => String(Number(amount.toFixed(3)));

/** Each step from the sheet to the chance and the damage, a line each. */
export function working(scene: ReadContext, order: AttackOrder): string {
  const { attacker: who } = order;
  return (who.kind === "character" ? characterSteps(scene, who, order) : monsterSteps(scene, who, order))
    .filter(Boolean)
    .join("\n");
}

function toHitStep(skill: number, beat: number): string {
  return skill > beat
    ? `5% + 90% × ${skill - beat}/${skill} = ${exact(chanceToHit(skill, beat))}`
    : `5%, since ${skill} cannot beat ${beat}`;
}

function characterSteps(scene: ReadContext, who: Character, order: AttackOrder): (string | false)[] {
  const [{ target }] = order.aims;
  const arm = attackNamed(scene, who, armsOf(who), order.name);
  const attempt = attemptOf(scene, who, arm, target, order);
  const { skill, toHit, unseen, cover, slay, criticals, criticalSkill, specialist, sides, flat } = attempt;
  const [ac, hits, mean] = [attempt.ac ?? 0, chanceWith(arm, attempt) ?? 0, meanDamage(who, arm, attempt)];
  const [bashes, outOf] = arm.how === "melee" ? bashOdds(scene, who, arm, target, order.options) : [0, 1];
  const factors = [
    arm.launcher && `launcher ×${arm.launcher.multiplier}`,
    slay > 10 && `slay ×${slay / 10}`,
    `deadliness ${signed(arm.deadliness)} (×${(100 + deadlinessPercent(arm.deadliness)) / 100})`,
  ];
  return [
    `Skill ${sumOf(skill)}: ${nonZero(skill)
      .map(({ label, amount }) => `${label} ${signed(amount)}`)
      .join(", ")}`,
    unseen && `Unseen, so halved to ${toHit}`,
    `AC ${ac + cover}${cover ? `: ${ac}, ${groundOf(scene, target)} ${signed(cover)}` : ""}`,
    `To hit: ${toHitStep(toHit, ac + cover)}${arm.launcher?.power === "accuracy" ? `, or ${exact(hits)} with accuracy` : ""}`,
    `Critical: ${exact(criticalChance(criticals, criticalSkill, specialist))}, for ${figure(meanCriticalDice(criticals))} more dice`,
    arm.dice
      ? `Dice: ${arm.dice}, ${factors.filter(Boolean).join(", ")}, so ${diceOf(who, arm, 0)}d${figure(sides / 1000)}${flat ? signed(flat) : ""}`
      : isMartialArtist(who)
        ? "Dice: by the rank that each hit rolls"
        : "Dice: none for bare hands, which deal 1 and what Strength adds",
    `Damage: ${mean.toFixed(1)} a hit, and ${(mean * hits * arm.blows).toFixed(1)} a turn from ${plural(arm.blows, arm.how === "melee" ? "blow" : "shot")}`,
    bashes > 0 && `Shield bash first: ${exact(Math.min(1, bashes / outOf))}`,
  ];
}

function monsterSteps(scene: ReadContext, who: Creature, order: AttackOrder): (string | false)[] {
  const [{ target }] = order.aims;
  const chosen = attackNamed(scene, who, monsterAttacks(scene, who), order.name);
  if (chosen.shape !== "blows") return [`No roll to hit. Damage: ${chosen.dice} ${chosen.kind}`.trim()];
  const guard = guardOf(scene, target, order.options) ?? 0;
  return [
    `AC ${acOf(scene, target)} on ${groundOf(scene, target)}: three quarters is ${guard}`,
    ...monsterOf(scene, who).blows.map(
      (blow) =>
        `${capitalised(describeBlow(blow))}: ${blow.effect ? toHitStep(qualityOf(scene, who, blow) + order.modifier, guard) : "needs no roll"}`,
    ),
    evasionOf(target) > 0 && `Then evasion avoids ${evasionOf(target)}%`,
  ];
}
