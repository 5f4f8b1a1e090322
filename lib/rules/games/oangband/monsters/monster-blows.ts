import { oddsInPlay } from "@/lib/dice/mean";
import { memoizedByText } from "@/lib/memoized";
import { chance, die, tell, total } from "@/lib/rules/modules/traps-and-devices/dice";
import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { callOut, reportStrikes, shareOut, swingsOf } from "@/lib/rules/engine/combat/attacks";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { addEffect, hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { wound } from "../combat/ailments";
import { chanceToHit } from "../combat/arithmetic";
import { sideEffect } from "./blow-effects";
import { hurtBy } from "../combat/kills";
import type { MonsterBlow } from "./monster";
import { acOf, evasionOf, hasFlag, levelOf, monsterOf } from "../numbers";
import { damageTo, shareFelt, shareOf } from "../combat/resistance";
import type { Dealt } from "../combat/resistance";
import { guardOf, rollToHit } from "../combat/to-hit";

const { floor, min } = Math;

type Effect = MonsterBlow["effect"];

const POWERS: Partial<Record<Effect, number>> = {
  attack: 60,
  shatter: 60,
  acid: 50,
  electrify: 50,
  burn: 50,
  freeze: 50,
  poison: 25,
  disenchant: 20,
  "drain charges": 15,
  confuse: 10,
  terrify: 10,
  blind: 2,
  paralyse: 2,
  "reduce all": 2,
};

export const ELEMENT_OF: Partial<Record<Effect, DamageKind>> = {
  acid: "acid",
  electrify: "lightning",
  burn: "fire",
  freeze: "cold",
};

/** The sides of its die to hit. */
export function qualityOf(
  scene: ReadContext,
  who: Creature,
  { effect }: MonsterBlow,
  mook: number | null = null,
): number {
  const power = POWERS[effect] ?? (effect.startsWith("reduce") ? 0 : 5);
  return (
    power +
    (hasCondition(who, "stunned", mook) ? 2 : 3) * levelOf(scene, who) +
    sumOf(modifiersTo(who, ["attacks"], mook))
  );
}

/** With evasion, and not with protection from evil. */
export function blowChance(
  scene: ReadContext,
  who: Creature,
  blow: MonsterBlow,
  target: Combatant,
  { modifier, options }: AttackOrder,
): number | null {
  const guard = guardOf(scene, target, options);
  return !blow.effect
    ? 1
    : guard === null
      ? null
      : chanceToHit(qualityOf(scene, who, blow) + modifier, guard) * (1 - evasionOf(target) / 100);
}

export function describeBlow({ method, effect, dice }: MonsterBlow): string {
  return [method, effect && effect !== "attack" && `(${effect})`, dice].filter(Boolean).join(" ");
}

export function monsterBlows(play: CommandContext, who: Creature, order: AttackOrder): void {
  for (const { aim, share } of shareOut(play, order, swingsOf(order, monsterOf(play, who).blows))) {
    const { target, mook } = aim;
    closeWith(play, who, target);
    const guard = guardOf(play, target, order.options);
    for (const { blow, by } of share) {
      if (target.status === "dead" || who.status !== "up") break;
      if (!blow.effect) {
        play.emit?.(
          seen(play, blow.method === "trade" ? "offers-trade" : "gestures", who, {
            other: target,
            facts: { method: blow.method },
          }),
        );
        continue;
      }
      const { passed, roll } = rollToHit(play, who, qualityOf(play, who, blow, by) + order.modifier, guard, target);
      if (guard === null) callOut(play, who, target, [roll], "against three quarters of AC", describeBlow(blow));
      else if (passed && avoids(play, who, target)) continue;
      else {
        if (play.emit)
          reportStrikes(play, who, target, blow.method === "hit" ? "" : `its ${blow.method}`, [
            { outcome: passed ? "hit" : "miss", roll },
          ]);
        if (passed && land(play, who, blow, target, mook) === "gone") return;
      }
    }
  }
}

function avoids(play: CommandContext, who: Creature, target: Combatant): boolean {
  if (chance(play, evasionOf(target), 100, "evasion")) return (tell(play, target, "evades a blow"), true);
  if (!hasCondition(target, "protected") || !hasFlag(play, who, "evil")) return false;
  const [own, theirs] = [levelOf(play, target), levelOf(play, who)];
  const repelled =
    theirs <= floor(1.5 * own) && die(play, 101, "protection from evil") - 1 + own - floor(1.25 * theirs) > 50;
  if (repelled) tell(play, who, "is repelled");
  return repelled;
}

function softened(scene: ReadContext, target: Combatant, effect: Effect, rolled: number): Dealt {
  const element = ELEMENT_OF[effect];
  if (element && target.kind === "character") return shareOf(rolled, 1 / 3 + (2 / 3) * shareFelt(target, element));
  if (element) return damageTo(scene, target, rolled, element);
  if (effect === "paralyse" && hasCondition(target, "paralysed")) return { amount: Math.max(1, rolled), working: "" };
  const stopped =
    effect === "attack" || effect === "shatter" ? floor((rolled * min(150, acOf(scene, target)!)) / 250) : 0;
  return { amount: rolled - stopped, working: stopped ? `${rolled}, less ${stopped} for armour` : "" };
}

/** "gone" if a thief has blinked away. */
function land(
  play: CommandContext,
  who: Creature,
  blow: MonsterBlow,
  target: Combatant,
  mook: number | null,
): "gone" | undefined {
  const roll = rollFor(play, who, blow.dice || "0", "damage", modifiersTo(who, ["damage"]));
  const { amount, working } = softened(play, target, blow.effect, roll.total);
  if (blow.dice || amount > 0)
    hurtBy(play, who, target, amount, {
      type: ELEMENT_OF[blow.effect] ?? "",
      rolls: [roll],
      working,
      first: mook ? [mook] : [],
    });
  play.rules.hooks.struck?.(play, who, target);
  if (target.status === "dead") return;
  if (target.kind === "character" && blow.dice) cutOrStun(play, target, blow, amount);
  if (passesBlackBreath(play, who))
    addEffect(play, target, null, { kind: "tag", text: "Black breath" }, { kind: "never" });
  return sideEffect(play, who, target, blow.effect, amount);
}

/** The greater undead may pass it on with any blow. */
function passesBlackBreath(play: CommandContext, who: Creature): boolean {
  const level = levelOf(play, who);
  if (level < 40 || !hasFlag(play, who, "undead")) return false;
  const unique = hasFlag(play, who, "unique");
  return (unique || level >= 50) && chance(play, 1, (unique ? 250 : 500) - level, "the black breath");
}

const CUTTING = ["hit", "claw", "bite"];
const STUNNING = ["hit", "punch", "kick", "butt", "crush"];
const SEVERITY_UP_TO = [11, 18, 25, 33, 45, Infinity];
const BY_SEVERITY = {
  cuts: ["1d5", "5+1d5", "20+1d20", "50+1d50", "100+1d100", "300", "500"],
  stun: ["1d5", "8+1d8", "15+1d15", "25+1d25", "35+1d35", "60", "100"],
};

const mostOf = memoizedByText((dice) => oddsInPlay(dice).max ?? Infinity);

function cutOrStun(play: CommandContext, target: Character, { method, dice }: MonsterBlow, damage: number): void {
  const most = mostOf(dice);
  if (damage < 0.95 * most) return;
  const [cuts, stuns] = [CUTTING.includes(method), STUNNING.includes(method)];
  if (
    !(cuts || stuns) ||
    chance(play, 1, 3, "no critical") ||
    (damage < 20 && !chance(play, damage, 100, "a weak critical"))
  )
    return;
  const counter = cuts && (!stuns || chance(play, 1, 2, "a cut, and not a stun")) ? "cuts" : "stun";
  let severity = SEVERITY_UP_TO.findIndex((upTo) => damage <= upTo) + Number(damage >= most);
  while (damage >= 20 && severity < 6 && chance(play, 1, 100, "a worse critical")) severity++;
  wound(play, target, counter, total(play, BY_SEVERITY[counter][severity]!, counter));
}
