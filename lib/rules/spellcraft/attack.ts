import { refuse } from "@/lib/refusal";
import { attackNamed, callOut, reportStrikes, shareOut } from "../fight/attacks";
import type { Aim, AttackOrder, Outcome } from "../fight/attacks";
import type { CalledHit } from "../fight/commands";
import { hasCondition, modifiersTo } from "../fight/effects";
import { breakEngagements, closeWith, engagedWith } from "../fight/engagement";
import { secret, seen } from "../fight/events";
import type { Roll } from "../fight/events";
import { hurt } from "../fight/hit-points";
import { findPlace, isFighting, isMob, nameOf, sideOf } from "../fight/play";
import type { Play, Scene } from "../fight/play";
import { remind } from "../fight/prompts";
import { chanceOf, makeCheck, nonZero, passes, rollFor, sumOf } from "../fight/rolls";
import type { Check } from "../fight/rolls";
import type { Combatant } from "../fight/state";
import { missileOf, rowFor, weaponNamed } from "./matrix";
import { defenceOf, sheetOf } from "./numbers";
import { routinesOf } from "./routines";
import type { Blow } from "./routines";
import type { Weapon } from "./schemas";

const NATURAL_CRITICAL = 12;
/** Monsters have no Strength score, and throw as an ordinary person does. */
const ORDINARY_REACH = 11;

interface Swing {
  blow: Blow;
  by: number | null;
}

export function attack(play: Play, order: AttackOrder): void {
  const { attacker } = order;
  const routine = attackNamed(play, attacker, routinesOf(play, attacker), order.name);
  const { fight } = play.table;
  // A free action from surprise is one attack, not a routine.
  const blows = fight?.started && fight.round === 0 ? routine.blows.slice(0, 1) : routine.blows;
  const swings = order.mooks.flatMap((by) => blows.map((blow) => ({ blow, by })));

  for (const [aim, share] of shareOut(play, order, swings)) {
    if (share.some(({ blow }) => !missileOf(blow.weapon))) closeWith(play, attacker, aim.target);
    if (share.length > 0 && defenceOf(play, aim.target).ac === null && !(play.given && "outcome" in play.given))
      readOut(play, order, aim, share);
    else if (isMob(attacker)) strike(play, order, aim, share);
    // One at a time, so that a routine stops when its target falls.
    else
      for (const swing of share)
        if (aim.target.status === "up" || swing === share[0]) strike(play, order, aim, [swing]);
  }
}

export function chance(scene: Scene, order: AttackOrder): number | null {
  const [aim] = order.aims;
  const [blow] = attackNamed(scene, order.attacker, routinesOf(scene, order.attacker), order.name).blows;
  return defenceOf(scene, aim.target).ac === null
    ? null
    : chanceOf(attackCheck(scene, order, aim, { blow, by: order.mooks[0] ?? null }));
}

/** The total has the player's own bonuses in it. The app adds what depends on the target. */
export function calledHit(
  play: Play,
  actor: Combatant | undefined,
  target: Combatant,
  mook: number | null,
  call: CalledHit,
): void {
  const { natural, options } = call;
  if (natural !== null && (natural < 2 || natural > 12)) refuse(`2d6 cannot show ${natural}.`);
  const attacker = actor === target ? undefined : actor;
  const weapon = options.with ? weaponNamed(options.with) : usualWeapon(play, attacker);
  const { ac, modifiers } = defenceOf(play, target, mook);
  if (ac === null) refuse(`${target.name}'s AC is not on the sheet. Ask the player, and deal the damage with -N.`);

  const needs = rowFor(weapon, options.range, reachOf(attacker))[ac - 1] ?? null;
  const total = call.total + sumOf(modifiers);
  const hit = passes({ label: "", dice: "2d6", modifiers, needs }, null, total);
  const roll: Roll = {
    dice: [],
    modifiers: modifiers.length > 0 ? [{ label: "called", amount: call.total }, ...modifiers] : [],
    total,
    needs: { value: needs, label: `${weapon} on AC ${ac}:`, secret: target.kind === "creature" },
    open: attacker?.kind === "character",
  };
  const critical = hit && natural === NATURAL_CRITICAL;
  if (attacker && !missileOf(weapon)) closeWith(play, attacker, target);
  reportStrikes(play, attacker, target, "", [{ outcome: critical ? "critical" : hit ? "hit" : "miss", roll }]);
  if (!hit) return;

  // The called damage is taken as the first die plus the attacker's own bonus.
  const bonus = attacker
    ? sumOf(routinesOf(play, attacker).find(({ blows }) => blows[0].weapon === weapon)?.blows[0].toDamage ?? [])
    : 0;
  const extra = critical ? criticalDice(play, attacker ?? null, call.damage - bonus === 6) : [];
  const amount = call.damage + extra.reduce((sum, die) => sum + die.total, 0);
  hurt(play, target, amount, {
    type: call.type,
    rolls: extra,
    first: mook ? [mook] : [],
    working: critical ? `${call.damage} and the critical dice` : "",
  });
}

/** There is no check: each engaged foe is owed one parting attack. */
export function retreat(play: Play, who: Combatant): void {
  const foes = engagedWith(play, who).filter(
    (other) => sideOf(play, other) !== sideOf(play, who) && isFighting(play, other),
  );
  if (engagedWith(play, who).length === 0) refuse(`${nameOf(play, who)} is not engaged with anyone.`);
  play.emit?.(seen(play, "retreats", who));
  for (const foe of foes) remind(play, foe, `${foe.name} gets a parting attack on ${who.name}.`, "One plain attack.");
  breakEngagements(play, who);
}

function attackCheck(
  scene: Scene,
  { attacker, modifier, options }: AttackOrder,
  { target, mook }: Aim,
  { blow, by }: Swing,
): Check {
  const { ac, modifiers } = defenceOf(scene, target, mook);
  return {
    label: `${blow.name}, to hit`,
    dice: "2d6",
    modifiers: nonZero([
      ...blow.toHit,
      ...modifiersTo(attacker, ["attacks"], by),
      { label: "prone", amount: hasCondition(attacker, "prone", by) ? -4 : 0 },
      { label: "afraid", amount: hasCondition(attacker, "afraid", by) ? -2 : 0 },
      { label: "from behind", amount: "behind" in options ? 4 : 0 },
      { label: "situation", amount: modifier },
      ...modifiers,
    ]),
    needs: ac && (rowFor(blow.weapon, options.range, reachOf(attacker))[ac - 1] ?? null),
    against: ac ? `${blow.weapon} on AC ${ac}:` : "",
    secretNumber: target.kind === "creature",
  };
}

function strike(play: Play, order: AttackOrder, aim: Aim, swings: Swing[]): void {
  const { attacker } = order;
  const strikes = swings.map((swing) => {
    const { passed, natural, roll } = makeCheck(play, attacker, attackCheck(play, order, aim, swing));
    const outcome: Outcome = !passed ? "miss" : natural === NATURAL_CRITICAL ? "critical" : "hit";
    return {
      ...swing,
      outcome,
      roll,
      damage: passed ? rollDamage(play, order, aim, swing, outcome === "critical") : null,
    };
  });
  reportStrikes(play, attacker, aim.target, [...new Set(swings.map(({ blow }) => blow.name))].join(", "), strikes);

  const hits = strikes.flatMap(({ damage }) => damage ?? []);
  if (hits.length === 0) return;
  const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
  hurt(play, aim.target, amount, {
    rolls: hits.flatMap(({ rolls }) => rolls),
    first: aim.mook ? [aim.mook] : [],
    working: hits[0]!.working,
  });
  for (const text of new Set(strikes.flatMap(({ damage, blow }) => (damage && blow.onHit) || []))) {
    if (aim.target.status === "dead") return;
    play.emit?.(secret(play, "on-hit", attacker, { other: aim.target, facts: { text } }));
    remind(play, aim.target, `${attacker.name} hit ${aim.target.name}.`, text);
  }
}

function rollDamage(
  play: Play,
  { attacker, options }: AttackOrder,
  aim: Aim,
  { blow, by }: Swing,
  critical: boolean,
): { amount: number; rolls: Roll[]; working: string } {
  const base = rollFor(play, attacker, blow.damage, `${blow.name}, damage`, [
    ...blow.toDamage,
    ...modifiersTo(attacker, ["damage"], by),
  ]);
  const rolls = [base, ...(critical ? criticalDice(play, attacker, base.dice[0]?.face === 6) : [])];
  if (hasCondition(aim.target, "prone", aim.mook)) rolls.push(rollFor(play, attacker, "1d6", "damage to the prone"));
  const total = Math.max(
    1,
    rolls.reduce((sum, roll) => sum + roll.total, 0),
  );
  const vital = "behind" in options && attacker.kind === "character" && sheetOf(attacker).class === "thief";
  return { amount: vital ? total * 2 : total, rolls, working: vital ? `${total} doubled by Vital Strike` : "" };
}

/** A critical adds a die, and a last one when both it and the first die show 6. */
function criticalDice(play: Play, attacker: Combatant | null, firstWasSix: boolean): (Roll & { total: number })[] {
  const second = rollFor(play, attacker, "1d6", "critical damage");
  return firstWasSix && second.total === 6 ? [second, rollFor(play, attacker, "1d6", "critical damage")] : [second];
}

function readOut(play: Play, order: AttackOrder, aim: Aim, swings: Swing[]): void {
  const rolls = swings.map((swing) => makeCheck(play, order.attacker, attackCheck(play, order, aim, swing)).roll);
  const kinds = (say: (blow: Blow) => string): string => [...new Set(swings.map(({ blow }) => say(blow)))].join("; ");
  callOut(
    play,
    order.attacker,
    aim.target,
    rolls,
    `as a ${kinds(({ weapon }) => weapon)}`,
    kinds(({ damage, onHit }) => `${damage} damage. ${onHit}`.trim()),
  );
}

/** The first that suits what it is doing this round: shooting, or not. */
function usualWeapon(scene: Scene, attacker: Combatant | undefined): Weapon {
  const weapons = attacker ? routinesOf(scene, attacker).map(({ blows }) => blows[0].weapon) : [];
  const shoots = (attacker && findPlace(scene, attacker)?.shoots) ?? false;
  const weapon = weapons.find((each) => (missileOf(each) !== undefined) === shoots) ?? weapons[0];
  return weapon ?? refuse('The number to hit depends on the weapon. Add it to the line, as in with="long sword".');
}

function reachOf(attacker: Combatant | undefined): number {
  return attacker?.kind === "character" ? sheetOf(attacker).abilities.str : ORDINARY_REACH;
}
