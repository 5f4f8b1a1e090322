import { refuse } from "@/lib/refusal";
import { attackNamed, callOut, reportStrikes, shareOut } from "../fight/attacks";
import type { Aim, AttackOrder } from "../fight/attacks";
import { hasCondition } from "../fight/effects";
import { closeWith } from "../fight/engagement";
import { advise } from "../fight/events";
import { hurt } from "../fight/hit-points";
import { isMob, nameOf } from "../fight/play";
import type { Play, Scene } from "../fight/play";
import { remind } from "../fight/prompts";
import { chanceOf, makeCheck } from "../fight/rolls";
import { addToCounter } from "../fight/state";
import type { Combatant } from "../fight/state";
import { applyEffects, leaveToReferee } from "./attack-effects";
import type { Cause } from "./attack-effects";
import { isUnderground } from "./burrowing";
import { isHelpless } from "./conditions";
import { describeHit, describeLine } from "./describe";
import { direPoison, spikyBits } from "./dire";
import { noteHitOnGrabber, offerFumble, provoke } from "./movement";
import { profileOf } from "./profile";
import { describeProviso, holds } from "./provisos";
import { attackCheck, rollStrike } from "./strikes";
import type { Assault, Strike, Swing } from "./strikes";
import { inPlay, spendUse, usesLeft } from "./uses";
import type { Attack } from "./vocabulary";

const MAX_FOLLOW_UPS = 8;
/** Starts the counters of lines that fire once in a turn. */
export const FIRED = "fired ";

export function attack(play: Play, order: AttackOrder): void {
  const { attacker, aims, options } = order;
  const opportunity = "opportunity" in options;
  const chosen = chosenAttack(play, order);
  const buried = aims.find(({ target }) => isUnderground(target));
  if (buried) refuse(`${nameOf(play, buried.target)} is underground, and safe from attacks.`);
  adviseOn(play, order, chosen);
  // A fumble that is rolled again is the same shot: it costs and provokes nothing more.
  if (!("again" in options)) {
    spendUse(play, attacker, chosen);
    if (chosen.range === "ranged") provoke(play, attacker, chosen.spell ? [] : aims.map(({ target }) => target));
  }

  const rolls = opportunity ? 1 : chosen.attacks;
  const oneBlow = order.mooks[0] === null && rolls === 1;
  const assault: Assault = {
    attacker,
    attack: chosen,
    modifier: order.modifier,
    coupDeGrace: "coup" in options,
    shared: oneBlow ? {} : null,
    depth: 0,
  };
  const plan: [Aim, (number | null)[]][] = oneBlow
    ? aims.map((aim) => [aim, Array<null>(aim.count ?? 1).fill(null)])
    : shareOut(
        play,
        order,
        (opportunity ? order.mooks.slice(0, 1) : order.mooks).flatMap((mook) => Array<number | null>(rolls).fill(mook)),
      );

  // Targets are fixed before anyone falls, so that every mook in a blast takes its own roll.
  const volleys = plan.map(([aim, strikers]) => ({
    target: aim.target,
    swings: swingsAt(play, aim, strikers, oneBlow),
  }));
  for (const { target, swings } of volleys) {
    if (swings.length > 0 && chosen.range === "melee" && !opportunity) closeWith(play, attacker, target);
    if (swings.length > 0) strikeAt(play, assault, target, swings);
  }
}

export function chance(scene: Scene, order: AttackOrder): number | null {
  const [{ target, mook }] = order.aims;
  const check = attackCheck(scene, { ...order, attack: chosenAttack(scene, order) }, target, {
    by: order.mooks[0] ?? null,
    at: mook,
  });
  if (isUnderground(target)) return 0;
  return check.needs === null ? null : chanceOf(check);
}

/** A free attack that a line or a trait calls for. */
export function followUp(
  play: Play,
  attacker: Combatant,
  by: number | null,
  name: string,
  target: Combatant,
  depth: number,
): void {
  if (attacker === target || target.status === "dead" || isUnderground(target)) return;
  if (depth >= MAX_FOLLOW_UPS)
    return advise(play, attacker, `${name} is not rolled, after ${MAX_FOLLOW_UPS} free attacks in a row`);
  const chosen = attackNamed(play, attacker, profileOf(play, attacker).attacks, name);
  if (usesLeft(play, attacker, chosen) < 1)
    return advise(play, attacker, `${chosen.name} is not rolled, having no use left`);
  spendUse(play, attacker, chosen);
  if (chosen.targets)
    remind(
      play,
      attacker,
      `${attacker.name}: ${chosen.name} was rolled on ${target.name} alone.`,
      `It reaches ${chosen.targets}.`,
    );
  const swings = swingsAt(
    play,
    { target, mook: null, count: null },
    Array<number | null>(chosen.attacks).fill(by),
    false,
  );
  strikeAt(
    play,
    { attacker, attack: chosen, modifier: 0, coupDeGrace: false, shared: null, depth: depth + 1 },
    target,
    swings,
  );
}

function chosenAttack(scene: Scene, { attacker, name, options }: AttackOrder): Attack {
  const attacks = inPlay(attacker, profileOf(scene, attacker).attacks);
  const melee = attacks.filter(({ range }) => range === "melee");
  return attackNamed(scene, attacker, "opportunity" in options && !name ? melee : attacks, name);
}

/** One blow on several mooks strikes a different one each time. Other attacks go to the one in front. */
function swingsAt(scene: Scene, { target, mook }: Aim, strikers: (number | null)[], oneBlow: boolean): Swing[] {
  const members = !isMob(target) ? [null] : mook ? [mook] : target.mob.members.toReversed();
  if (oneBlow && strikers.length > Math.max(1, members.length)) {
    refuse(`One attack rolls once for each target, and ${nameOf(scene, target)} makes ${members.length}.`);
  }
  return strikers.map((by, index) => ({ by, at: members[oneBlow ? index : 0] ?? null }));
}

function strikeAt(play: Play, assault: Assault, target: Combatant, swings: Swing[]): void {
  const { attacker, attack: made } = assault;
  const { diceScale } = profileOf(play, attacker);
  if (
    profileOf(play, target)[made.defence] === null &&
    !assault.coupDeGrace &&
    !(play.given && "outcome" in play.given)
  ) {
    const rolls = swings.map((swing) => makeCheck(play, attacker, attackCheck(play, assault, target, swing)).roll);
    const onHit = [
      describeHit(made, diceScale),
      ...inPlay(attacker, made.lines).map((line) => describeLine(line, diceScale)),
    ];
    return callOut(play, attacker, target, rolls, `vs ${made.defence.toUpperCase()}`, onHit.join(". "));
  }

  const strikes = swings.map((swing) => rollStrike(play, assault, target, swing));
  reportStrikes(play, attacker, target, made.name, strikes);
  const damaging = strikes.flatMap(({ damage, at }) => (damage ? { ...damage, at } : []));
  if (damaging.length > 0) {
    const amounts = damaging.map(({ amount }) => amount);
    hurt(
      play,
      target,
      amounts.reduce((sum, amount) => sum + amount),
      {
        type: made.type,
        first: damaging.toSorted((a, b) => b.amount - a.amount).flatMap(({ at }) => at ?? []),
        rolls: [...new Set(damaging.flatMap(({ rolls }) => rolls))],
        working: damaging.length > 1 ? amounts.join(" + ") : damaging[0]!.working,
      },
    );
  }
  let hits = 0;
  for (const strike of strikes) afterStrike(play, assault, target, strike, strike.outcome === "miss" ? 0 : ++hits);
}

function afterStrike(
  play: Play,
  { attacker, attack: made, depth }: Assault,
  target: Combatant,
  strike: Strike,
  nthHit: number,
): void {
  const { outcome, natural } = strike;
  const { diceScale } = profileOf(play, attacker);
  const cause: Cause = {
    source: attacker,
    name: made.name,
    target,
    by: strike.by,
    mook: strike.at,
    attack: made,
    natural,
    critical: outcome === "critical",
    followUp: (name, victim) => followUp(play, attacker, strike.by, name, victim, depth),
  };
  if (outcome !== "miss" && !strike.replaced)
    applyEffects(play, cause, [...made.effects, ...direPoison(play, attacker, made)]);
  for (const line of strike.lines) {
    if (line.onHit && line.onHit !== nthHit) continue;
    if (!line.instead && !holds(play, line.only, attacker, target, strike.at)) continue;
    if (line.once && addToCounter(attacker.counters, `${FIRED}${made.name} ${made.lines.indexOf(line)}`) > 1) continue;
    if (line.effects.length > 0) applyEffects(play, cause, line.effects);
    else leaveToReferee(play, cause, describeLine(line, diceScale));
  }
  const unjudged = natural === null ? inPlay(attacker, made.lines).filter(({ faces }) => faces !== "") : [];
  for (const line of unjudged) leaveToReferee(play, cause, `If the die says so. ${describeLine(line, diceScale)}`);

  if (outcome !== "miss") afterHit(play, attacker, strike.by, target, made.range);
  else if (natural === 1 && made.range === "ranged") offerFumble(play, attacker, target, made);
}

export function afterHit(
  play: Play,
  attacker: Combatant,
  by: number | null,
  target: Combatant,
  range: Attack["range"],
): void {
  noteHitOnGrabber(play, attacker, target);
  if (range === "melee") spikyBits(play, target, attacker, by);
}

function adviseOn(play: Play, { attacker, mooks, aims, options }: AttackOrder, chosen: Attack): void {
  const has = (condition: string): boolean => hasCondition(attacker, condition, mooks.length === 1 ? mooks[0] : null);
  const limited = chosen.usage !== "at-will" && chosen.usage !== "triggered";
  const advice = [
    (has("stunned") || attacker.status === "down") && "can take no actions, by the rules",
    has("hampered") && (limited || attacker.kind === "creature") && "hampered, so plain attacks only",
    has("confused") && "confused, so this should be an at-will attack on a random nearby ally",
    has("grabbed") && chosen.range === "ranged" && "grabbed, so no ranged attacks",
    !holds(play, chosen.only, attacker, aims[0].target) &&
      `${chosen.name} is only for when ${describeProviso(chosen.only)}`,
    isUnderground(attacker) && "still underground, and should surface first",
    "coup" in options && !isHelpless(play, aims[0].target, aims[0].mook) && "a coup de grace needs a helpless target",
  ];
  for (const words of advice) if (words) advise(play, attacker, words);
}
