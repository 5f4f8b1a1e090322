import { refuse } from "@/lib/refusal";
import { plural } from "@/lib/words";
import {
  adviseOnCondition,
  attackNamed,
  callOut,
  reportStrikes,
  shareOut,
  swingsOf,
} from "@/lib/rules/engine/combat/attacks";
import type { Aim, AttackOrder, Outcome } from "@/lib/rules/engine/combat/attacks";
import { endCondition } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { isMob, whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { chanceOf, makeCheck, rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { contest } from "../characters/checks";
import { spellcraftState } from "../state";
import { wound } from "./damage";
import { deliver, lands, rollDamage, weaponTypes } from "./hits";
import { missileOf, RANGES } from "./attack-matrix";
import { isOfClass, levelOf, prowessOf, sheetOf, specialOf } from "../numbers";
import { unhorse } from "./riding";
import { rateOfFire, routinesOf, withOwnPips } from "./attack-routines";
import type { Blow, Routine } from "./attack-routines";
import { attackCheck, hasTargetNumber, magicAgainst, missChances, targetNumber } from "./to-hit";
import type { Swing } from "./to-hit";
import { openHostilities } from "./hostility";

export const NATURAL_CRITICAL = 12;
export const HELPLESS = ["asleep", "bound", "held", "paralysed", "stunned"];

const THROWER_RANGES = [10, 20, 30];

/** A dwarven thrower strikes as a heavy crossbow does, at ranges of its own. */
function withOwnRange(order: AttackOrder, { item, weapon }: Blow): AttackOrder {
  if (item?.item !== "dwarven thrower" || !missileOf(weapon)) return order;
  const feet = Number.parseInt(order.options.range ?? "");
  if (Number.isNaN(feet)) return order;
  const range =
    RANGES[THROWER_RANGES.findIndex((limit) => feet <= limit)] ?? refuse("A dwarven thrower reaches only 30 ft.");
  return { ...order, options: { ...order.options, range } };
}

export function attack(play: CommandContext, given: AttackOrder, routine = chosenRoutine(play, given)): void {
  const order = withOwnRange(given, routine.blows[0]);
  const { attacker, aims, options } = order;
  const { fight } = play.table;
  // A free action from surprise, a parting blow and a try at unhorsing are each one attack, not a routine.
  const single = (fight?.started && fight.round === 0) || "unhorse" in options || "parting" in options;

  adviseOn(play, order, routine);

  const small = aims.filter(({ target }) => isSmallFry(play, target));
  const isOwnTurn = !single && !isMob(attacker) && whoseTurn(play) === attacker;
  const whole = {
    blows: single ? routine.blows.slice(0, 1) : routine.blows,
    extra: !single && small.length > 0 ? slaughterBlows(play, attacker, routine) : [],
  };
  const { blows, extra } = isOwnTurn ? stillToMake(play, attacker, whole) : whole;
  const slaughter = swingsOf(order, extra);
  const mixed = small.length < aims.length;
  const swings = swingsOf(order, blows);
  const plan = shareOut(play, order, mixed || slaughter.length === 0 ? swings : [...swings, ...slaughter]);
  if (mixed) plan.find(({ aim }) => aim === small[0])?.share.push(...slaughter);

  let spare: Swing[] = [];
  for (const { aim, share } of plan) {
    // Attacks that a fallen foe no longer needs go on to the next.
    const carried =
      aim.count === null ? spare.filter((swing) => !slaughter.includes(swing) || isSmallFry(play, aim.target)) : [];
    spare = assail(play, order, aim, carried.length > 0 ? [...carried, ...share] : share);
  }
  if (isOwnTurn) {
    const fromSlaughter = spare.filter((swing) => slaughter.includes(swing)).length;
    spellcraftState.attacksLeft.set(attacker, spare.length - fromSlaughter);
    spellcraftState.slaughterLeft.set(attacker, fromSlaughter);
    spellcraftState.hasAttacked.set(attacker, true);
  }
  if (play.emit && spare.length > 0) advise(play, attacker, `${plural(spare.length, "attack")} left for another foe`);
  endCondition(play, attacker, "invisible");
}

interface RoundOfBlows {
  blows: Blow[];
  /** From Slaughter. */
  extra: Blow[];
}

function stillToMake(play: CommandContext, who: Combatant, whole: RoundOfBlows): RoundOfBlows {
  if (!spellcraftState.hasAttacked.of(who)) return whole;
  const [blows, extra] = [spellcraftState.attacksLeft.of(who), spellcraftState.slaughterLeft.of(who)];

  const left = { blows: blows > 0 ? whole.blows.slice(-blows) : [], extra: whole.extra.slice(0, extra) };
  if (left.blows.length + left.extra.length > 0) return left;
  advise(
    play,
    who,
    `has ${extra > 0 ? "attacks left only for foes of one hit die" : "no attack left this turn"}, by the rules`,
  );
  return whole;
}

export function chance(scene: ReadContext, given: AttackOrder): number | null {
  const [blow] = chosenRoutine(scene, given).blows;
  const order = withOwnRange(given, blow);
  const {
    attacker,
    options,
    aims: [aim],
    mooks: [by = null],
  } = order;

  if (!targetNumber(scene, attacker, aim, blow.weapon, options)) return null;
  if (magicAgainst(scene, blow, aim.target) < (specialOf(scene, aim.target, "magic weapons only")?.amount ?? 0))
    return 0;
  return missChances(scene, attacker, aim.target, blow.weapon, options, by).reduce(
    (left, { upTo }) => left * (1 - upTo / 6),
    chanceOf(attackCheck(scene, order, aim, { blow, by })),
  );
}

/** A warrior's extra attack for each level, in melee with foes of one hit die. */
export function slaughterBlows(scene: ReadContext, who: Combatant, { blows }: Routine): Blow[] {
  if (!isOfClass(scene, who, "warrior") || missileOf(blows[0].weapon)) return [];
  return Array<Blow>(levelOf(scene, who)).fill(withOwnPips(blows[0], 0));
}

function isSmallFry(scene: ReadContext, who: Combatant): boolean {
  return levelOf(scene, who) <= 1;
}

/** `pips=2/0/1` shares the pips out by hand. */
function chosenRoutine(scene: ReadContext, { attacker, name, options }: AttackOrder): Routine {
  const routine = attackNamed(scene, attacker, routinesOf(scene, attacker), name);
  if (options.pips === undefined) return routine;
  const total = routine.blows.reduce((sum, { pips }) => sum + pips, 0);
  const shares = options.pips.split("/").map(Number);
  const fits =
    shares.length <= routine.blows.length && shares.every((share) => Number.isInteger(share) && share * total >= 0);
  if (!fits || shares.reduce((sum, share) => sum + share) !== total)
    refuse(`Share exactly ${total} among ${plural(routine.blows.length, "attack")}, as in pips=${total}/0.`);
  return {
    ...routine,
    blows: routine.blows.map((blow, index) => ({ ...blow, pips: shares[index] ?? 0 })) as Routine["blows"],
  };
}

/** Returns the swings that were not needed. */
function assail(play: CommandContext, order: AttackOrder, aim: Aim, swings: Swing[]): Swing[] {
  const { attacker, options } = order;
  const { target } = aim;
  if (swings.length === 0) return [];
  if (!("parting" in options) && swings.some(({ blow }) => !missileOf(blow.weapon))) closeWith(play, attacker, target);
  openHostilities(play, attacker, target);

  if (isMob(attacker) || !canJudge(play, order, aim)) strikeOrReadOut(play, order, aim, swings);
  else {
    let claws = 0;
    for (let index = 0; index < swings.length; index++) {
      const swing = swings[index]!;
      if (index > 0 && target.status !== "up") return swings.slice(index);
      const hit = strike(play, order, aim, [swing]);
      if (hit && /claw/i.test(swing.blow.name) && ++claws === 2) rend(play, attacker, aim);
    }
  }
  return [];
}

function canJudge(play: CommandContext, { attacker, options }: AttackOrder, { target }: Aim): boolean {
  return hasTargetNumber(play, attacker, target, options) || (play.given !== null && "outcome" in play.given);
}

/** Returns whether any is known to have landed. */
export function strikeOrReadOut(play: CommandContext, order: AttackOrder, aim: Aim, swings: Swing[]): boolean {
  if (canJudge(play, order, aim)) return strike(play, order, aim, swings);
  readOut(play, order, aim, swings);
  return false;
}

interface Hit {
  blow: Blow;
  /** Of the roll to hit. */
  total: number | null;
  damage: ReturnType<typeof rollDamage>;
}

/** A mob's swings go in the log as one volley. Returns whether any landed. */
function strike(play: CommandContext, order: AttackOrder, aim: Aim, swings: Swing[]): boolean {
  const { attacker, options } = order;
  const volley: { outcome: Outcome; roll: Roll }[] = [];
  const hits: Hit[] = [];
  for (const swing of swings) {
    const { blow, by } = swing;
    const { passed, natural, roll } = makeCheck(play, attacker, attackCheck(play, order, aim, swing));
    const outcome: Outcome = !passed ? "miss" : natural === NATURAL_CRITICAL ? "critical" : "hit";
    if (swings.length > 1) volley.push({ outcome, roll });
    else if (play.emit) reportStrikes(play, attacker, aim.target, blow.name, [{ outcome, roll }]);
    if (passed && lands(play, attacker, aim.target, blow, options, by))
      hits.push({ blow, total: roll.total, damage: rollDamage(play, order, aim, swing, outcome === "critical") });
  }
  if (play.emit)
    reportStrikes(play, attacker, aim.target, [...new Set(swings.map(({ blow }) => blow.name))].join(", "), volley);

  const first = hits[0];
  if (!first) return false;
  dealByType(play, aim, hits, "gauntlets" in options);
  if (!missileOf(first.blow.weapon)) play.rules.hooks.struck?.(play, attacker, aim.target);
  for (const hit of aim.target.status === "dead" ? [first] : hits) deliver(play, attacker, aim, hit.blow);
  if ("unhorse" in options && aim.target.status !== "dead") unhorse(play, aim.target, first.total);
  return true;
}

/** Blows of different kinds meet different resistances, so they land apart. */
function dealByType(play: CommandContext, { target, mook }: Aim, hits: Hit[], gauntlets: boolean): void {
  const kinds: { types: string[]; damage: Hit["damage"] }[] = [];
  for (const { blow, damage } of hits) {
    const types = weaponTypes(blow, gauntlets);
    const alike = kinds.find((kind) => kind.types.join() === types.join())?.damage;
    if (!alike) kinds.push({ types, damage });
    else {
      alike.amount += damage.amount;
      alike.rolls.push(...damage.rolls);
    }
  }
  for (const { types, damage } of kinds) {
    wound(play, target, damage.amount, types, {
      rolls: damage.rolls,
      first: mook ? [mook] : [],
      working: damage.working,
    });
    if (target.status === "dead") return;
  }
}

function rend(play: CommandContext, attacker: Combatant, { target, mook }: Aim): void {
  if (
    !specialOf(play, attacker, "rend") ||
    target.status === "dead" ||
    target === attacker ||
    contest(play, attacker, target, "str") !== attacker
  )
    return;
  const roll = rollFor(play, attacker, "2d6", "rend");
  wound(play, target, roll.total, ["edged"], { rolls: [roll], working: "rend", first: mook ? [mook] : [] });
}

function readOut(play: CommandContext, order: AttackOrder, aim: Aim, swings: Swing[]): void {
  const checks = swings.map((swing) => makeCheck(play, order.attacker, attackCheck(play, order, aim, swing)));
  const rolls = checks.map(({ roll }) => roll);
  const naturals = checks.flatMap(({ natural }) =>
    natural === NATURAL_CRITICAL ? `Natural ${natural}: a critical, if it hits` : [],
  );
  const kinds = (say: (blow: Blow) => string): string => [...new Set(swings.map(({ blow }) => say(blow)))].join("; ");
  const onHit = kinds(({ damage, delivers, onHit: text }) =>
    [`${damage} damage`, ...delivers, text].filter(Boolean).join(", "),
  );
  callOut(play, order.attacker, aim.target, rolls, `as a ${kinds(({ weapon }) => weapon)}`, onHit, naturals);
}

function adviseOn(play: CommandContext, order: AttackOrder, { blows }: Routine): void {
  const { weapon } = blows[0];
  const { attacker } = order;
  if (play.emit)
    for (const condition of HELPLESS)
      adviseOnCondition(play, order, condition, `${condition}, so can take no actions by the rules`);

  const round = play.table.fight?.round ?? 0;
  if (attacker.kind !== "character" || round === 0 || rateOfFire(weapon, prowessOf(sheetOf(attacker)).attacks) >= 1)
    return;
  if (spellcraftState.reloadedInRound.of(attacker) > round) advise(play, attacker, "still reloading, by the rules");
  spellcraftState.reloadedInRound.set(attacker, round + 2);
}
