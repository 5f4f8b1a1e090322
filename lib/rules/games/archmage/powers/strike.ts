import { z } from "zod";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { isMob } from "@/lib/rules/engine/context";
import { modifierSchema, rollSchema, seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { copied } from "@/lib/rules/engine/history/copy";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { Check } from "@/lib/rules/engine/rolls";
import { makeCheck, nonZero, passes, rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import type { Defence } from "../effect-schema";
import { DEFENCES } from "../effect-schema";
import { powersOf } from "../catalogue/known";
import type { AttackInProgress, Strike, Swing } from "../combat/strikes";
import { attackCheck, firingLines } from "../combat/strikes";
import { defenceIn, profileOf, sheetOf } from "../profile";
import { archmageState } from "../state";
import { bestBonus, bonusesTo, hasBonus, isFor, modifiersFrom, totalBonus, triggersAt } from "./bonuses";
import { baseDamage, damageType, damageWithPowers } from "./damage";
import { allHold } from "./facts";
import { diceIn, heldBy, heldIdsSchema, idsOf, occasionOf, situationOf, strikeFactsSchema } from "./occasion";
import type { Held, Occasion, StrikeFacts } from "./occasion";
import { candidatesFor } from "./subjects";
import { announce, answerTo, carryOut, chooserOf, fire, isWorthAsking, runSteps, takeTrigger } from "./triggers";

// One roll to hit, where powers are in play. Between the d20 and the damage, first the attacker and then the target
// may be offered something, and the strike waits under Due now until they or the referee go on.

export const openStrikeSchema = z.object({
  strike: strikeFactsSchema,
  target: z.string(),
  stage: z.enum(["roll", "attacked"]),
  /** Every d20 rolled for it. */
  dice: rollSchema.shape.dice,
  nudge: z.int(),
  modifiers: z.array(modifierSchema),
  needs: z.number().nullable(),
  critsFrom: z.int(),
  /** What a person said, where that did not tell the natural roll. */
  said: z.object({ passed: z.boolean(), total: z.number().nullable(), critical: z.boolean() }).nullable(),
  /** The d100 for an attack that may miss whatever its roll. */
  luck: z.int().nullable(),
  /** What is on offer while it waits. */
  offers: z.array(heldIdsSchema),
  /** Those who have said no at this stage. */
  declined: z.array(z.string()),
  /** Faces that a person gave for the damage. */
  faces: z.array(z.int()),
});
export type OpenStrike = z.infer<typeof openStrikeSchema>;

export const STRIKE_OFFER = { name: "strike-offer", facts: openStrikeSchema };

const UNSEEN: Roll = { dice: [], modifiers: [], total: null, open: false };

interface Sides {
  mine: Occasion;
  theirs: Occasion;
}

export function sidesOf(attacker: Combatant, target: Combatant, strike: StrikeFacts): Sides {
  return { mine: occasionOf(attacker, target, strike), theirs: occasionOf(target, attacker, strike) };
}

/** `check` is the roll as it would be without powers, and is changed in place. */
export function checkWithPowers(scene: ReadContext, check: Check, { mine, theirs }: Sides): Check {
  const { defence } = mine.strike!.attack;
  // The check has the defence's standing bonuses already, and here it gains those that depend on the attack.
  const guard = totalBonus(scene, defence, theirs) - totalBonus(scene, defence, occasionOf(theirs.self));
  const wider = totalBonus(scene, "crit", mine) + totalBonus(scene, "critAgainst", theirs);
  const d20s = bestBonus(scene, "d20s", mine);
  if (d20s > 1) check.dice = `${d20s}d20kh1`;
  check.modifiers.push(...modifiersFrom(scene, "attack", mine), ...modifiersFrom(scene, "attackAgainst", theirs));
  if (check.needs !== null) check.needs += guard;
  check.passesFrom = Math.max(2, check.passesFrom! - wider);
  return check;
}

/** Null while it waits for an answer. */
export function rollWithPowers(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  swing: Swing,
): Strike | null {
  const { attacker, powers, shared } = assault;
  const strike = { ...powers!.strike };
  [strike.by, strike.at, strike.taken] = [swing.by, swing.at, strike.taken.slice()];
  strike.newlyEngaged = !powers!.engaged.includes(target.id);
  strike.base ??= shared?.damage ?? null;
  const sides = sidesOf(attacker, target, strike);
  const type = damageType(play, sides.mine);
  const defence = defenceStruck(play, sides.mine);
  if (type !== strike.attack.type || defence !== strike.attack.defence)
    strike.attack = { ...strike.attack, type, defence };
  for (const held of triggersAt(play, "targeted", sides.theirs)) {
    takeTrigger(play, held);
    strike.taken.push(idsOf(held));
  }
  const check = checkWithPowers(
    play,
    attackCheck(
      play,
      strike.attack === assault.attack ? assault : { ...assault, attack: strike.attack },
      target,
      swing,
    ),
    sides,
  );
  const open = openStrike(strike, target, check);
  const chosen = strike.taken.flatMap((ids) => heldBy(play, ids)?.trigger.natural ?? [])[0];
  if (assault.coupDeGrace || strike.attack.alwaysHits)
    open.said = { passed: true, total: null, critical: assault.coupDeGrace };
  else if (chosen) open.dice = [{ sides: 20, face: chosen, dropped: false }];
  else if (play.given === null)
    open.dice = rollD20s(play, check.label, Math.max(strike.attack.d20s ?? 1, bestBonus(play, "d20s", sides.mine)));
  else {
    const { passed, natural, roll } = makeCheck(play, attacker, check);
    if (natural === null) open.said = { passed, total: roll.total, critical: false };
    else open.dice = [{ sides: 20, face: natural, dropped: false }];
  }
  return goOn(play, assault, target, open);
}

/** A power may turn an attack against another defence. */
function defenceStruck(scene: ReadContext, occasion: Occasion): Defence {
  const wanted = bonusesTo(scene, "versus", occasion)[0]?.bonus.type;
  if (wanted === undefined) return occasion.strike!.attack.defence;
  const height = (defence: Defence): number => defenceIn(profileOf(scene, occasion.target!), defence) ?? Infinity;
  return DEFENCES.find((each) => each === wanted) ?? DEFENCES.toSorted((a, b) => height(a) - height(b))[0]!;
}

export function openStrike(
  strike: StrikeFacts,
  target: Combatant,
  { modifiers, needs, passesFrom }: Check,
): OpenStrike {
  return {
    strike,
    target: target.id,
    stage: "roll",
    dice: [],
    nudge: 0,
    modifiers: nonZero(modifiers),
    needs,
    critsFrom: passesFrom!,
    said: null,
    luck: null,
    offers: [],
    declined: [],
    faces: [],
  };
}

function rollD20s(play: CommandContext, label: string, count: number): Roll["dice"] {
  const dice: Roll["dice"] = [];
  while (dice.length < count) dice.push({ sides: 20, face: play.dice(20, label), dropped: false });
  return dice;
}

function standingFaces({ dice }: OpenStrike): number[] {
  return dice.filter(({ dropped }) => !dropped).map(({ face }) => face);
}

/** Works out the facts afresh from the dice and whatever has been taken. */
function judge(play: CommandContext, open: OpenStrike, { mine, theirs }: Sides): void {
  const { strike, said, needs, modifiers, critsFrom } = open;
  const faces = standingFaces(open);
  const check = { label: "", dice: "d20", modifiers, needs, failsOn: 1, passesFrom: critsFrom };
  const hitsOn = (face: number): boolean => passes(check, face, face + sumOf(modifiers));
  const natural = (strike.natural =
    faces.length > 0 ? Math.max(1, Math.min(20, Math.max(...faces) + open.nudge)) : null);
  const total = said ? said.total : natural! + sumOf(modifiers);
  strike.margin = total === null || needs === null ? null : total - needs;
  strike.missedDice = faces.filter((face) => !hitsOn(face)).length;
  strike.outcome = (said ? said.passed : hitsOn(natural!)) || hasBonus(play, "sureHit", mine) ? "hit" : "miss";
  if (strike.outcome === "miss") return;
  const missChance = bestBonus(play, "missChance", theirs);
  if (missChance >= 100 || (missChance > 0 && (open.luck ??= play.dice(100, "the chance to miss")) <= missChance))
    strike.outcome = "miss";
  else if (hasBonus(play, "noCrit", theirs)) return;
  else if (
    said?.critical ??
    (natural! >= critsFrom ||
      (faces.length > 1 && Math.min(...faces) >= (bestBonus(play, "critOnTwo", mine) || Infinity)))
  )
    strike.outcome = "critical";
}

export function rollShown(open: OpenStrike, attacker: Combatant, target: Combatant): Roll {
  const { strike, said, needs } = open;
  const best = open.dice.findIndex(({ face, dropped }) => !dropped && face === Math.max(...standingFaces(open)));
  const modifiers = said ? [] : nonZero([{ label: "nudge", amount: open.nudge }, ...open.modifiers]);
  return {
    dice: open.dice.map((die, index) => ({ ...die, dropped: index !== best })),
    modifiers,
    total: said ? said.total : strike.natural! + sumOf(open.modifiers),
    ...(!strike.attack.alwaysHits && {
      needs: { value: needs, label: strike.attack.defence.toUpperCase(), secret: target.kind === "creature" },
    }),
    open: attacker.kind === "character",
  };
}

/** Takes what is taken without asking, and stops at the first choice. Null while it waits. */
export function goOn(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  open: OpenStrike,
): Strike | null {
  const sides = sidesOf(assault.attacker, target, open.strike);
  judge(play, open, sides);
  for (;;) {
    const occasion = open.stage === "roll" ? sides.mine : sides.theirs;
    const possible = triggersAt(play, open.stage, occasion).filter((held) => canJoin(play, open, held, occasion));
    const next = possible.find((held) => answerTo(play, held, open.strike) === "take");
    if (next) {
      take(play, open, next, sides);
      judge(play, open, sides);
      continue;
    }
    const offers = possible.filter(
      (held) =>
        answerTo(play, held, open.strike) === "ask" &&
        !open.declined.includes(chooserOf(held).id) &&
        !isOnOffer(play, held),
    );
    if (offers.length > 0) {
      // Each player is asked alone, beginning with the one whom it concerns.
      const choosers = offers.map(chooserOf);
      const chooser = choosers.find((who) => who === occasion.self) ?? choosers[0];
      return waitFor(
        play,
        assault,
        target,
        open,
        offers.filter((held) => chooserOf(held) === chooser),
      );
    }
    if (open.stage === "attacked") return finishStrike(play, assault, target, open);
    [open.stage, open.declined] = ["attacked", []];
  }
}

function canJoin(scene: ReadContext, { strike, said }: OpenStrike, held: Held, occasion: Occasion): boolean {
  const { key, name, offer, reroll, nudge, natural, aim } = held.trigger;
  if (!isWorthAsking(scene, held, occasion)) return false;
  const taken = strike.taken.flatMap((ids) => (ids.owner === held.owner.id ? (heldBy(scene, ids)?.trigger ?? []) : []));
  if (
    taken.some(
      (other) =>
        other.key === key ||
        (offer && other.offer && other.name === name) ||
        (offer === "flexible" && other.offer === offer),
    )
  )
    return false;
  if (said !== null && (reroll || nudge || natural)) return false;
  return !aim || candidatesFor(aim, situationOf(scene, occasion, held)).length > 0;
}

/** Of a mob's many hits, only the first waits for the same reaction. */
function isOnOffer({ table }: ReadContext, { trigger, owner }: Held): boolean {
  return (
    trigger.on === "attacked" &&
    table.prompts.some(
      ({ kind, facts }) =>
        kind === STRIKE_OFFER.name &&
        openStrikeSchema.parse(facts).offers.some((ids) => ids.key === trigger.key && ids.owner === owner.id),
    )
  );
}

/** What changes the roll does so now. Its steps come after the damage, unless it says `now`. */
export function take(play: CommandContext, open: OpenStrike, held: Held, sides: Sides): void {
  const { trigger } = held;
  const situation = situationOf(play, trigger.on === "roll" ? sides.mine : sides.theirs, held);
  if (trigger.offer) announce(play, held);
  takeTrigger(play, held);
  open.strike.taken.push(idsOf(held));
  open.nudge += trigger.nudge ?? 0;
  if (trigger.natural) open.nudge = trigger.natural - Math.max(...standingFaces(open));
  if (trigger.now) carryOut(play, held, trigger.on === "roll" ? sides.mine : sides.theirs);
  if (trigger.reroll) {
    const old = standingFaces(open);
    const fresh = rollD20s(play, `${trigger.name}, the new roll`, old.length);
    const gain = Math.max(...fresh.map(({ face }) => face)) - Math.max(...old);
    const isKept = { new: true, higher: gain > 0, lower: gain < 0 }[trigger.reroll.keep];
    open.dice = [
      ...open.dice.map((die) => ({ ...die, dropped: die.dropped || isKept })),
      ...fresh.map((die) => ({ ...die, dropped: !isKept })),
    ];
  }
  for (const bonus of trigger.bonuses ?? []) {
    if (!allHold(bonus.if, situation)) continue;
    const amount = (): number => rollFor(play, held.owner, diceIn(situation, bonus.amount!), trigger.name).total;
    if (isFor(bonus, "attack") || isFor(bonus, "attackAgainst"))
      open.modifiers = nonZero([...open.modifiers, { label: trigger.name, amount: amount() }]);
    if (isFor(bonus, open.strike.attack.defence) && open.needs !== null) open.needs += amount();
    if (isFor(bonus, "crit")) open.critsFrom = Math.max(2, open.critsFrom - amount());
  }
}

function waitFor(
  play: CommandContext,
  { attacker, shared }: AttackInProgress,
  target: Combatant,
  open: OpenStrike,
  offers: Held[],
): null {
  const { strike } = open;
  // The other targets need the same damage roll, and a target likes to know what is coming.
  if (strike.attack.damage && (strike.targets > 1 || (open.stage === "attacked" && strike.outcome !== "miss"))) {
    const base = baseDamage(play, occasionOf(attacker, target, strike));
    if (shared) shared.damage = base;
  }
  const faces = strike.targets > 1 || strike.by !== null ? [] : (play.faces?.splice(0) ?? []);
  play.emit?.(
    seen(play, "strike-waits", attacker, {
      other: target,
      numbers: { attack: strike.attack.name },
      rolls: [rollShown(open, attacker, target)],
    }),
  );
  suggest(play, STRIKE_OFFER, [chooserOf(offers[0]!)], copied({ ...open, offers: offers.map(idsOf), faces }));
  return null;
}

export function finishStrike(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  open: OpenStrike,
): Strike {
  const { strike: facts } = open;
  const { by, at, natural } = facts;
  const outcome = facts.outcome!;
  const { mine, theirs } = sidesOf(assault.attacker, target, facts);
  const lines = firingLines(play, assault, target, facts, outcome, natural);
  const replaced = lines.some(({ instead }) => instead);
  const damage = damageWithPowers(play, assault, mine, theirs, replaced);
  if (assault.shared && facts.base) assault.shared.damage = facts.base;
  facts.felled = headsOf(target);
  return {
    by,
    at,
    outcome,
    natural,
    roll: play.emit ? rollShown(open, assault.attacker, target) : UNSEEN,
    lines,
    replaced,
    damage,
    facts,
  };
}

function headsOf(who: Combatant): number {
  return who.status !== "up" ? 0 : isMob(who) ? who.mob.members.length : 1;
}

/** Once the damage has landed. */
export function afterPowers(play: CommandContext, attacker: Combatant, target: Combatant, strike: StrikeFacts): void {
  // Until now, it held how many were standing.
  strike.felled = Math.max(0, strike.felled - headsOf(target));
  const { mine, theirs } = sidesOf(attacker, target, strike);
  for (const ids of strike.taken) {
    const held = heldBy(play, ids);
    if (!held || held.trigger.now) continue;
    const { attack: rule, do: steps = [] } = held.trigger;
    if (steps.some((step) => "amount" in step && String(step.amount).includes("blow")) && strike.outcome === "miss")
      strike.blow = baseDamage(play, mine).total;
    if (!rule) carryOut(play, held, held.bearer === attacker ? mine : theirs);
    // A natural 1 does nothing to the target.
    else
      runSteps(
        play,
        held,
        mine,
        rule.then?.filter(({ to }) => strike.natural !== 1 || to === "self" || to === "owner"),
        [],
        "target",
      );
  }
  fire(play, "after-attacked", theirs);
  fire(play, "struck", mine);
  if (attacker.kind === "character" && powersOf(sheetOf(attacker)).known.length > 0)
    archmageState.attacked.set(attacker, target.id, true);
}
