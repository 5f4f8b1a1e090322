import { monsterAttacks } from "../monsters/monster-attacks";
import { HELPLESS, isKnockedOut, monsterOf } from "../numbers";
import { adviseOnCondition, attackNamed } from "@/lib/rules/engine/combat/attacks";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { popFree } from "@/lib/rules/engine/combat/engagement";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combat } from "@/lib/rules/engine/ruleset";
import { advise } from "@/lib/rules/engine/events";
import { armsOf, attemptOf, chanceWith } from "./weapons";
import { characterAttack } from "./character-attack";
import { blowChance, monsterBlows } from "../monsters/monster-blows";
import { missileEvasion, monsterRanged } from "../monsters/monster-ranged";
import { damageTo } from "./resistance";
import { calledHit } from "./to-hit";
import { working } from "./working";

export function attack(play: CommandContext, order: AttackOrder): void {
  const { attacker: who } = order;
  if (play.emit) for (const condition of HELPLESS) adviseOnCondition(play, order, condition, "cannot act just now");
  if (isKnockedOut(who)) advise(play, who, "is knocked out, and cannot act");
  if (who.kind === "character")
    return characterAttack(play, who, attackNamed(play, who, armsOf(who), order.name), order);
  const chosen = attackNamed(play, who, monsterAttacks(play, who), order.name);
  if (chosen.shape === "blows") monsterBlows(play, who, order);
  else monsterRanged(play, who, chosen, order);
}

function chanceOfAttack(scene: ReadContext, order: AttackOrder): number | null {
  const {
    attacker: who,
    aims: [{ target }],
  } = order;
  if (who.kind === "character") {
    const arm = attackNamed(scene, who, armsOf(who), order.name);
    return chanceWith(arm, attemptOf(scene, who, arm, target, order));
  }
  const { shape } = attackNamed(scene, who, monsterAttacks(scene, who), order.name);
  if (shape === "blows") return blowChance(scene, who, monsterOf(scene, who).blows[0]!, target, order);
  return shape === "missile" ? 1 - missileEvasion(target) / 300 : 1;
}

export const combat: Combat = {
  options: { attack: ["range", "unseen", "dark", "pierced", "stray", "supershot"], hit: ["range", "dark"] },
  attack,
  chance: chanceOfAttack,
  working,
  calledHit,
  /** The game has no parting blows. */
  disengage: (play, who) => popFree(play, who),
  typedDamage: damageTo,
  /** A character dies only below 0. */
  statusOf: (_, who) => (who.hp > 0 || (who.hp === 0 && who.kind === "character") ? "up" : "dead"),
  healedHp: (who, amount) => who.hp + amount,
  dyingEvents: [],
  moraleModifiers: () => [],
};
