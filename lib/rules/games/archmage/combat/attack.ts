import { refuse } from "@/lib/refusal";
import { adviseOnCondition, attackNamed, callOut, reportStrikes, shareOut } from "@/lib/rules/engine/combat/attacks";
import type { Aim, AttackOrder, Outcome } from "@/lib/rules/engine/combat/attacks";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise, secret } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { isMob, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { chanceOf, makeCheck, rollCount } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { endSooner } from "@/lib/rules/engine/combat/effects";
import { plainName } from "../catalogue/entries";
import { hasBonus } from "../powers/bonuses";
import { declare, finishAttack } from "../powers/declaring";
import { heldAttack, occasionOf, usesCatalogue } from "../powers/occasion";
import { afterPowers, checkWithPowers, rollWithPowers, sidesOf } from "../powers/strike";
import type { Cause, FreeAttack } from "./causes";
import { isUnderground } from "../monsters/burrowing";
import { isHelpless } from "./conditions";
import { describeHit, describeLine } from "../cards/describe";
import { spikyBits } from "../monsters/dire";
import { noteHitOnGrabber, offerFumble } from "./movement";
import { defenceIn, isDire, profileOf } from "../profile";
import type { Profile } from "../profile";
import { provoke } from "./opportunity-attacks";
import { describeRequirement, holds } from "./requirements";
import { assaultBy, attackCheck, firingLines, rollStrike } from "./strikes";
import type { AttackInProgress, Strike, Swing } from "./strikes";
import { inPlay, spendUse, usesLeft } from "./uses";
import { followsSave } from "../attack-schema";
import type { Attack } from "../attack-schema";
import { mapped } from "../../../../mapped";
import { sufferBacklash } from "./attack-effects";
import { react, reactionsToRoll, remindOfTraits } from "./reactions";
import { applyLines } from "./trigger-lines";

const MAX_FOLLOW_UPS = 8;

export function attack(play: CommandContext, order: AttackOrder, chosen = chosenAttack(play, order)): void {
  const { attacker, options } = order;
  const opportunity = options.opportunity !== undefined;
  const hasPowers = usesCatalogue(play) || order.riders?.[0] !== undefined;
  const { aims, powers } = hasPowers ? declare(play, order, chosen) : { aims: order.aims, powers: null };
  for (const { target } of aims)
    if (isUnderground(target)) refuse(`${nameOf(play, target)} is underground, and safe from attacks.`);
  if (play.emit) adviseOn(play, order, chosen);
  // A fumble that is rolled again is the same shot: it costs and provokes nothing more.
  if (options.again === undefined && order.granted === undefined) {
    spendUse(play, attacker, chosen);
    if (
      chosen.range === "ranged" &&
      play.asks &&
      !(powers && hasBonus(play, "noProvoking", occasionOf(attacker, null, powers.strike)))
    )
      provoke(play, attacker, chosen.spell ? [] : aims.map(({ target }) => target));
  }

  if (attacker.effects.length > 0)
    sufferBacklash(
      play,
      attacker,
      mapped(aims, ({ target }) => target),
    );
  const rolls = opportunity ? 1 : rollsOf(play, attacker, chosen);
  const oneBlow = order.mooks[0] === null && rolls === 1;
  const assault: AttackInProgress = {
    attacker,
    profile: profileOf(play, attacker),
    attack: chosen,
    modifier: order.modifier,
    coupDeGrace: options.coup !== undefined,
    shared: oneBlow && !heldAttack(play, attacker, chosen)?.trigger.attack?.separate ? { damage: null } : null,
    targets: aims.length === 1 ? (aims[0]!.count ?? 1) : aims.length,
    tally: { hits: 0, misses: 0 },
    depth: 0,
    powers,
  };
  // Targets are fixed before anyone falls, so that every mook in a blast takes its own roll.
  const volleys = oneBlow
    ? mapped(aims, (aim) => blowAt(play, aim))
    : mapped(shareOut(play, order, strikersOf(order, rolls, opportunity)), ({ aim, share }) => swingsAt(aim, share));
  for (let index = 0; index < aims.length; index++) {
    const { target } = aims[index]!;
    const swings = volleys[index]!;
    if (swings.length === 0) continue;
    if (chosen.range === "melee" && !opportunity) closeWith(play, attacker, target);
    strikeAt(play, assault, target, swings);
  }
  if (powers !== null) finishAttack(play, assault);
}

function rollsOf(play: CommandContext, attacker: Combatant, { attacks, attacksRolled, name }: Attack): number {
  if (!attacksRolled) return attacks;
  const roll = rollCount(play, attacker, attacksRolled, "how many attacks");
  play.emit?.(
    secret(play, "reaches", attacker, { facts: { power: name, count: roll.total, what: "attacks" }, rolls: [roll] }),
  );
  return Math.max(1, Math.min(attacks, roll.total));
}

/** The mook behind each roll. */
function strikersOf({ mooks }: AttackOrder, rolls: number, opportunity: boolean): (number | null)[] {
  const strikers: (number | null)[] = [];
  for (const mook of opportunity ? mooks.slice(0, 1) : mooks)
    for (let roll = 0; roll < rolls; roll++) strikers.push(mook);
  return strikers;
}

export function chance(scene: ReadContext, order: AttackOrder): number | null {
  const [{ target, mook }] = order.aims;
  const assault = { ...assaultBy(scene, order.attacker, chosenAttack(scene, order)), modifier: order.modifier };
  const plain = attackCheck(scene, assault, target, { by: order.mooks[0] ?? null, at: mook });
  const check = assault.powers
    ? checkWithPowers(scene, plain, sidesOf(order.attacker, target, assault.powers.strike))
    : plain;
  if (isUnderground(target)) return 0;
  return assault.attack.alwaysHits ? 1 : check.needs === null ? null : chanceOf(check);
}

/** A free attack that a line or a trait calls for. */
export function followUp(
  play: CommandContext,
  { attacker, by, name, targets: named, single }: FreeAttack,
  depth: number,
): void {
  const targets = named.filter((target) => target !== attacker && target.status !== "dead" && !isUnderground(target));
  if (targets.length === 0) return;
  if (depth >= MAX_FOLLOW_UPS)
    return advise(play, attacker, `${name} is not rolled, after ${MAX_FOLLOW_UPS} free attacks in a row`);
  const chosen = attackNamed(play, attacker, profileOf(play, attacker).attacks, name);
  if (usesLeft(play, attacker, chosen) < 1)
    return advise(play, attacker, `${chosen.name} is not rolled, having no use left`);
  spendUse(play, attacker, chosen);
  const rolls = single ? 1 : rollsOf(play, attacker, chosen);
  const assault = Object.assign(assaultBy(play, attacker, chosen), {
    depth: depth + 1,
    targets: targets.length,
    shared: rolls === 1 ? { damage: null } : null,
  });
  targets.forEach((target, index) => {
    const share = Math.max(1, Math.ceil((rolls - index) / targets.length));
    strikeAt(
      play,
      assault,
      target,
      swingsAt({ target, mook: null, count: null }, Array<number | null>(share).fill(by)),
    );
  });
}

function chosenAttack(scene: ReadContext, { attacker, name, options, riders }: AttackOrder): Attack {
  const attacks = inPlay(attacker, profileOf(scene, attacker).attacks);
  if (name) return attackNamed(scene, attacker, attacks, basicCalled(attacks, name) ?? name);
  // `with` can name a power that is an attack of its own.
  const own = riders?.flatMap((rider) =>
    attacks.filter((each) => each.power && plainName(each.name) === plainName(rider)),
  )[0];
  return (
    own ??
    attackNamed(
      scene,
      attacker,
      "opportunity" in options ? attacks.filter(({ range }) => range === "melee") : attacks,
      "",
    )
  );
}

/** A basic attack has its weapon's name, and answers to "melee" or "ranged" too. */
function basicCalled(attacks: Attack[], name: string): string | undefined {
  const [, range] = /^(?:basic )?(melee|ranged)(?: attack)?$/i.exec(name) ?? [];
  return attacks.find((each) => each.arms === "basic" && each.range === range?.toLowerCase())?.name;
}

/** One blow on several mooks strikes a different one each time. */
function blowAt(scene: ReadContext, { target, mook, count }: Aim): Swing[] {
  if (count === null || count === 1) return [{ by: null, at: inFront(target, mook) }];
  const members = !isMob(target) ? [null] : mook ? [mook] : target.mob.members.toReversed();
  if (count > Math.max(1, members.length))
    refuse(`One attack rolls once for each target, and ${nameOf(scene, target)} makes ${members.length}.`);
  return members.slice(0, count).map((at) => ({ by: null, at }));
}

export function swingsAt({ target, mook }: Aim, strikers: (number | null)[]): Swing[] {
  return mapped(strikers, (by) => ({ by, at: inFront(target, mook) }));
}

function inFront(target: Combatant, mook: number | null): number | null {
  return isMob(target) ? (mook ?? target.mob.members.at(-1) ?? null) : null;
}

/** Returns how many are known to have hit. */
export function strikeAt(play: CommandContext, assault: AttackInProgress, target: Combatant, swings: Swing[]): number {
  if (swings.length === 1) return strikeOnce(play, assault, target, swings[0]!);
  const theirs = profileOf(play, target);
  if (isUnjudged(play, assault, theirs)) return callOutSwings(play, assault, target, swings);

  const strikes = assault.powers
    ? swings.flatMap((swing) => rollWithPowers(play, assault, target, swing) ?? [])
    : mapped(swings, (swing) => rollStrike(play, assault, target, theirs, swing));
  reportStrikes(play, assault.attacker, target, assault.attack.name, strikes);
  dealTogether(play, target, (strikes[0]?.facts ?? assault).attack.type, strikes);
  let [hits, misses] = [0, 0];
  for (const strike of strikes)
    afterStrike(play, assault, target, theirs, strike, strike.outcome === "miss" ? ++misses : ++hits);
  return hits;
}

function strikeOnce(play: CommandContext, assault: AttackInProgress, target: Combatant, swing: Swing): number {
  const theirs = profileOf(play, target);
  if (isUnjudged(play, assault, theirs)) return callOutSwings(play, assault, target, [swing]);

  const strike = assault.powers
    ? rollWithPowers(play, assault, target, swing)
    : rollStrike(play, assault, target, theirs, swing);
  return strike ? land(play, assault, target, strike, theirs) : 0;
}

/** Logs one strike, deals its damage, and applies what follows. Returns 1 for a hit. */
export function land(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  strike: Strike,
  theirs = profileOf(play, target),
): number {
  if (play.emit !== null) reportStrikes(play, assault.attacker, target, assault.attack.name, [strike]);
  const { damage, at } = strike;
  if (damage !== null) {
    const { amount, rolls, working } = damage;
    hurt(play, target, amount, {
      type: (strike.facts ?? assault).attack.type,
      first: at === null ? [] : [at],
      rolls,
      working,
    });
  }
  afterStrike(play, assault, target, theirs, strike, 1);
  return strike.outcome === "miss" ? 0 : 1;
}

/** The defence is on a paper sheet, and nobody has said how the roll turned out. */
function isUnjudged(
  { given }: CommandContext,
  { attack: made, coupDeGrace }: AttackInProgress,
  theirs: Profile,
): boolean {
  return defenceIn(theirs, made.defence) === null && !coupDeGrace && !made.alwaysHits && !(given && "outcome" in given);
}

function callOutSwings(play: CommandContext, assault: AttackInProgress, target: Combatant, swings: Swing[]): 0 {
  const { attacker, attack: made } = assault;
  const { diceScale } = profileOf(play, attacker);
  const strikes = swings.map((swing) => {
    const check = attackCheck(play, assault, target, swing);
    const { natural, roll } = makeCheck(play, attacker, check);
    const critical = natural !== null && natural >= check.passesFrom!;
    const outcomes: Outcome[] = critical ? ["critical"] : natural === 1 ? ["miss"] : ["hit", "miss"];
    const lines = outcomes.flatMap((outcome) => firingLines(play, assault, target, swing, outcome, natural));
    const cause = causeOfStrike(play, assault, target, { ...swing, natural, outcome: "hit", damage: null });
    remindOfTraits(play, cause, made, outcomes);
    return { natural, roll, critical, lines };
  });
  const naturals = strikes.flatMap(({ natural, critical }) =>
    critical
      ? `Natural ${natural}: a critical hit whatever the defence, for double damage`
      : natural === 1
        ? "Natural 1: a miss, with no miss damage"
        : [],
  );
  const lines = inPlay(attacker, made.lines).flatMap((line) => {
    const firing = strikes.filter((strike) => strike.lines.includes(line)).flatMap(({ natural }) => natural ?? []);
    if (line.faces !== "" && firing.length > 0)
      return `The die shows ${firing.join(", ")}. ${describeLine(line, diceScale)}`;
    return strikes.some((strike) => strike.natural === null || strike.lines.includes(line) || followsSave(line))
      ? describeLine(line, diceScale)
      : [];
  });
  const rolls = strikes.map(({ roll }) => roll);
  const onHit = [describeHit(made, diceScale), ...lines].join(". ");
  callOut(play, attacker, target, rolls, `vs ${made.defence.toUpperCase()}`, onHit, naturals);
  return 0;
}

/** The strikes on one target land as one blow, and the mooks that were hit hardest fall first. */
function dealTogether(play: CommandContext, target: Combatant, type: string, strikes: Strike[]): void {
  const parts: (NonNullable<Strike["damage"]> & Pick<Swing, "at">)[] = [];
  let total = 0;
  for (const { damage, at } of strikes) {
    if (damage === null) continue;
    parts.push({ amount: damage.amount, working: damage.working, rolls: damage.rolls, at });
    total += damage.amount;
  }
  if (parts.length === 0) return;
  const first = isMob(target)
    ? mapped(
        parts.toSorted((a, b) => b.amount - a.amount),
        ({ at }) => at!,
      )
    : [];
  if (!play.emit) return hurt(play, target, total, { type, first, rolls: [], working: "" });
  const working = parts.length > 1 ? parts.map(({ amount }) => amount).join(" + ") : parts[0]!.working;
  hurt(play, target, total, { type, first, rolls: [...new Set(parts.flatMap(({ rolls }) => rolls))], working });
}

/** It is the `nth` of this attack's hits on the target, or of its misses. */
function afterStrike(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  theirs: Profile,
  strike: Strike,
  nth: number,
): void {
  const { attacker, profile, attack: made } = assault;
  const hit = strike.outcome !== "miss";
  assault.tally[hit ? "hits" : "misses"]++;
  if (attacker.effects.length > 0) spendBonuses(play, attacker, hit);
  const effects = hit && !strike.replaced && (made.effects.length > 0 || isDire(profile, "poison"));
  const hasLines = effects || strike.lines.length > 0 || strike.natural === null;
  if (hasLines || profile.traits.length > 0 || theirs.traits.length > 0) {
    const cause = causeOfStrike(play, assault, target, strike);
    const reactions = reactionsToRoll(play, cause, made, strike.outcome);
    if (hasLines) applyLines(play, assault, cause, strike, nth);
    react(play, reactions);
  }
  if (hit) afterHit(play, attacker, strike.by, target, made.range, theirs);
  else if (strike.natural === 1 && made.range === "ranged" && !hasBonus(play, "noFumble", occasionOf(attacker)))
    offerFumble(play, attacker, target, made);
  if (strike.facts === undefined) return;
  assault.powers?.landed.push(strike.facts);
  afterPowers(play, attacker, target, strike.facts);
}

export function spendBonuses(play: CommandContext, attacker: Combatant, hit: boolean): void {
  endSooner(play, attacker, attacker, "attack");
  if (hit) endSooner(play, attacker, attacker, "hit");
}

function causeOfStrike(
  play: CommandContext,
  { attacker, attack: made, depth, targets }: AttackInProgress,
  target: Combatant,
  { by, at, natural, outcome, damage }: Pick<Strike, "by" | "at" | "natural" | "outcome" | "damage">,
): Cause {
  return {
    source: attacker,
    name: made.name,
    target,
    by,
    mook: at,
    attack: made,
    natural,
    critical: outcome === "critical",
    blow: damage?.amount ?? 0,
    targets,
    followUp: (next) => followUp(play, next, depth),
  };
}

export function afterHit(
  play: CommandContext,
  attacker: Combatant,
  by: number | null,
  target: Combatant,
  range: Attack["range"],
  theirs = profileOf(play, target),
): void {
  if (attacker.effects.length > 0) noteHitOnGrabber(play, attacker, target);
  if (range !== "melee") return;
  spikyBits(play, theirs, attacker, by);
  play.rules.hooks.struck?.(play, attacker, target);
}

function adviseOn(play: CommandContext, order: AttackOrder, chosen: Attack): void {
  const { attacker, aims, options } = order;
  const limited = chosen.usage !== "at-will" && chosen.usage !== "triggered";
  const hindrances = {
    stunned: "stunned, so can take no actions, by the rules",
    hampered: (limited || attacker.kind === "creature") && "hampered, so plain attacks only",
    confused: "confused, so this should be an at-will attack on a random nearby ally",
    grabbed: chosen.range === "ranged" && "grabbed, so no ranged attacks",
  };
  for (const [condition, words] of Object.entries(hindrances))
    if (words) adviseOnCondition(play, order, condition, words);
  const advice = [
    attacker.status === "down" && "can take no actions, by the rules",
    !holds(play, chosen.only, attacker, aims[0].target) &&
      `${chosen.name} is only for when ${describeRequirement(chosen.only)}`,
    isUnderground(attacker) && "still underground, and should surface first",
    "coup" in options && !isHelpless(play, aims[0].target, aims[0].mook) && "a coup de grace needs a helpless target",
  ];
  for (const words of advice) if (words) advise(play, attacker, words);
}
