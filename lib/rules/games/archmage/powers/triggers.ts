import { z } from "zod";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import type { Who } from "@/lib/rules/engine/commands";
import { findCombatant } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { copied } from "@/lib/rules/engine/history/copy";
import { isAsked, REMINDER_TURNS, rollsOwnSaves, suggest } from "@/lib/rules/engine/prompts/prompts";
import { addModifier, makeCheck, rollCount, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Keys } from "@/lib/rules/engine/ruleset";
import type { Character, Combatant, Id } from "@/lib/rules/engine/state";
import type { KnownTrigger } from "../catalogue/known";
import type { Moment, Step, Subject } from "../catalogue/vocabulary";
import { archmageState } from "../state";
import { modifiersFrom, totalBonus, triggersAt } from "./bonuses";
import { allHold, ruleHolds, stancesOf } from "./facts";
import {
  diceIn,
  heldBy,
  heldIdsSchema,
  idsOf,
  numberIn,
  occasionOf,
  situationOf,
  strikeFactsSchema,
  usesCatalogue,
} from "./occasion";
import type { Held, Occasion, Situation, StrikeFacts } from "./occasion";
import { powerUsesLeft, spendPowerUse } from "./power-uses";
import { applyStep, endStance } from "./steps";
import { candidatesFor, subjectsOf } from "./subjects";
import { maySpendDaily } from "./pacing";

// Sets off the rules whose moment has come, and stops where a player has something to choose or to roll.

/** A trigger that waits for its player. */
export const waitingFacts = z.object({
  held: heldIdsSchema,
  target: z.string().nullable(),
  strike: strikeFactsSchema.nullable(),
  used: z.string().nullable(),
  /** Those who are picked already. */
  chosen: z.array(z.string()),
  /** How many more can be picked. */
  picks: z.int(),
});
export type Waiting = z.infer<typeof waitingFacts>;

export const WAITS = {
  offer: { name: "offer", facts: waitingFacts },
  aim: { name: "power-aim", facts: waitingFacts },
  check: { name: "power-roll", facts: waitingFacts },
};

/** Whose choice it is: whoever is in the stance, if that is a character. */
export function chooserOf({ trigger, owner, bearer }: Held): Character {
  return trigger.while && !trigger.for && bearer.kind === "character" ? bearer : owner;
}

/** Scripts decline what their line does not name, and a forecast takes whatever it can afford. */
export function answerTo(play: CommandContext, held: Held, strike: StrikeFacts | null): "take" | "ask" | "decline" {
  const { offer, name } = held.trigger;
  if (powerUsesLeft(play, held) < 1) return "decline";
  if (!offer) return "take";
  if (chooserOf(held).status !== "up" || (strike?.granted?.plain && strike.attacker === held.bearer.id))
    return "decline";
  if (strike?.riders.includes(name)) return "take";
  if (play.simulated) return held.trigger.usage !== "daily" || maySpendDaily(play, held.owner) ? "take" : "decline";
  if (!play.asks) return "decline";
  const habit = habitOf(chooserOf(held), held.trigger);
  return habit === "always" ? "take" : habit === "never" ? "decline" : "ask";
}

export function isWorthAsking(scene: ReadContext, held: Held, occasion: Occasion): boolean {
  const { worth, name } = held.trigger;
  return (
    worth === undefined ||
    occasion.strike?.riders.includes(name) === true ||
    allHold(worth, situationOf(scene, occasion, held))
  );
}

export function habitOf(who: Character, { name, offer }: KnownTrigger): "ask" | "always" | "never" {
  const habit = archmageState.offers.of(who, name.toLowerCase());
  return habit !== "usual" ? habit : offer === "usual" ? "always" : "ask";
}

export function fire(play: CommandContext, moment: Moment, occasion: Occasion): void {
  if (!usesCatalogue(play)) return;
  for (const held of triggersAt(play, moment, occasion)) {
    const { aim, offer } = held.trigger;
    if (aim && candidatesFor(aim, situationOf(play, occasion, held)).length === 0) continue;
    if (!isWorthAsking(play, held, occasion)) continue;
    const answer = answerTo(play, held, occasion.strike);
    if (answer === "ask" && !isWaiting(play, held)) wait(play, WAITS.offer, held, occasion);
    if (answer !== "take") continue;
    if (offer) announce(play, held);
    const [next] = occasion.strike?.queue ?? [];
    takeTrigger(play, held);
    carryOut(play, held, occasion, aim && next ? [findCombatant(play, next) ?? []].flat() : []);
  }
}

function isWaiting(scene: ReadContext, held: Held): boolean {
  return isAsked(scene, WAITS.offer, chooserOf(held), { held: idsOf(held) });
}

export function announce(play: CommandContext, held: Held): void {
  play.emit?.(seen(play, "uses", chooserOf(held), { facts: { power: held.trigger.name } }));
}

/** Pays for it. */
export function takeTrigger(play: CommandContext, held: Held): void {
  spendPowerUse(play, held);
  if (held.trigger.ends) endStance(play, held.trigger.for ? held.owner : held.bearer, held.trigger.while!);
}

/** Its check, and then its steps. `chosen` are those whom the line named. */
export function carryOut(play: CommandContext, held: Held, occasion: Occasion, chosen: Combatant[] = []): void {
  if (!held.trigger.check) return runSteps(play, held, occasion, held.trigger.do, chosen);
  if (held.trigger.on !== "use" && !held.trigger.now && rollsOwnSaves(play, held.owner))
    return wait(play, WAITS.check, held, occasion);
  rollCheck(play, held, occasion, chosen);
}

export function checkOf(scene: ReadContext, held: Held, occasion: Occasion): Check {
  const { needs, die = 20, stat, bonus = 0, under } = held.trigger.check!;
  const situation = situationOf(scene, occasion, held);
  const modifiers =
    stat === "saves" ? d20Save(scene, held.bearer, 0, "").modifiers : stat ? modifiersFrom(scene, stat, occasion) : [];
  addModifier(modifiers, "bonus", numberIn(situation, bonus));
  return {
    label: held.trigger.name,
    dice: `d${numberIn(situation, die)}`,
    modifiers,
    needs: numberIn(situation, needs),
    under: under ?? false,
  };
}

export function rollCheck(play: CommandContext, held: Held, occasion: Occasion, chosen: Combatant[] = []): void {
  const { passed, roll } = makeCheck(play, held.owner, checkOf(play, held, occasion));
  if (held.trigger.check!.under) delete roll.needs;
  play.emit?.(
    seen(play, passed ? "power-works" : "power-fails", chooserOf(held), {
      facts: { power: held.trigger.name },
      rolls: [roll],
    }),
  );
  runSteps(play, held, occasion, passed ? held.trigger.do : held.trigger.else, chosen);
}

/** `usual` is whom a step is for when it does not say. */
export function runSteps(
  play: CommandContext,
  held: Held,
  occasion: Occasion,
  steps: Step[] = [],
  chosen: Combatant[] = [],
  usual: Subject = held.trigger.aim ? "chosen" : "target",
): void {
  const situation = situationOf(play, occasion, held);
  let isAimed = false;
  for (const step of steps) {
    const to = step.to ?? usual;
    if (step.kind === "table" || step.kind === "call") {
      if (!allHold(step.if, situation)) continue;
      // With a subject, it is gone through once for each of them.
      const occasions = step.to
        ? subjectsOf(play, step, situation, step.to).map((target) => ({ ...occasion, target }))
        : [occasion];
      for (const each of occasions) branch(play, step, held, each, chosen, usual);
    } else if (step.kind === "focus") {
      if (allHold(step.if, situation)) spendFocus(play, numberIn(situation, step.keptOn), situation);
    } else if (to !== "chosen")
      applyTo(play, step, subjectsOf(play, step, situation, to, occasion.near), held, situation);
    else if (!isAimed) {
      isAimed = true;
      aimAndApply(play, held, occasion, chosen);
    }
  }
}

function branch(
  play: CommandContext,
  step: Step & { kind: "table" | "call" },
  held: Held,
  occasion: Occasion,
  chosen: Combatant[],
  usual: Subject,
): void {
  if (step.kind === "call") {
    const key = step.rule.includes("/") ? step.rule : `${held.trigger.known.entry.id}/${step.rule}`;
    const called = heldBy(play, { ...idsOf(held), key });
    if (called && !ruleHolds(called.trigger, situationOf(play, occasion, called))) return;
    if (called?.trigger.attack)
      return attackWith(
        play,
        called,
        chosen.length > 0 || called.trigger.attack.pick || !occasion.target ? chosen : [occasion.target],
      );
    return called && carryOut(play, called, { ...occasion, used: called.trigger }, chosen);
  }
  const roll = rollFor(play, held.owner, `d${step.die}`, held.trigger.name);
  const row = step.rows.find(({ upTo }) => roll.total <= upTo) ?? step.rows.at(-1)!;
  const facts = { power: held.trigger.name, result: row.name ?? "" };
  play.emit?.(seen(play, "power-table", held.owner, { facts, rolls: [roll] }));
  runSteps(play, held, occasion, row.do, chosen, usual);
}

/** With nobody named, its own rule for targets is followed from the enemy at hand. */
export function attackWith(play: CommandContext, held: Held, targets: Who[]): void {
  const [first] = candidatesFor({ at: "enemy" }, situationOf(play, occasionOf(held.owner), held));
  if (targets.length === 0 && !first) return;
  const options: Keys = targets.length > 0 ? {} : { spread: "" };
  const rest = { name: held.trigger.name, modifier: 0, options };
  play.rules.combat.attack(play, attackOrder(play, [held.owner], targets.length > 0 ? targets : [first!], rest));
}

/** A step's tests about its target are asked of each subject but the one whose rule it is. */
function applyTo(play: CommandContext, step: Step, subjects: Combatant[], held: Held, situation: Situation): void {
  const isAboutSubject = step.to !== "self" && step.to !== "owner";
  for (const who of subjects)
    if (
      who.status !== "dead" &&
      allHold(step.if, isAboutSubject && who !== situation.target ? { ...situation, target: who } : situation)
    )
      applyStep(play, step, who, held, situation);
}

function aimedSteps({ trigger }: Held): Step[] {
  return (trigger.do ?? []).filter(({ kind, to = "chosen" }) => to === "chosen" && kind !== "table" && kind !== "call");
}

/** Whoever is not named is asked for, or with nobody to ask, is the likeliest. */
function aimAndApply(play: CommandContext, held: Held, occasion: Occasion, named: Combatant[]): void {
  const situation = situationOf(play, occasion, held);
  const { aim } = held.trigger;
  const steps = aimedSteps(held);
  const open = candidatesFor(aim!, situation).filter((who) => !named.includes(who));
  const isPointless = (who: Combatant): boolean =>
    !steps.some((step) => allHold(step.if, { ...situation, target: who }));
  if (named.length === 0 && open.every(isPointless)) return;
  const count = rollCount(play, held.owner, diceIn(situation, aim!.count ?? 1), "how many").total;
  if (named.length > count) advise(play, held.owner, `${held.trigger.name} reaches only ${count}`);
  // An attack waits even for its only target, so that it can be rolled with real dice.
  const isObvious = open.length <= count - named.length && !steps.some(({ kind }) => kind === "attack");
  const chosen = named.length > 0 || (play.asks && !isObvious) ? named : open.slice(0, count);
  applyToChosen(play, held, occasion, chosen, [], count);
}

/** `earlier` have had it already. The player is asked for any more that it can reach. */
export function applyToChosen(
  play: CommandContext,
  held: Held,
  occasion: Occasion,
  chosen: Combatant[],
  earlier: Id[],
  picks: number,
): void {
  const situation = situationOf(play, occasion, held);
  for (const who of chosen) for (const step of aimedSteps(held)) applyTo(play, step, [who], held, situation);
  if (picks > chosen.length)
    wait(play, WAITS.aim, held, occasion, [...earlier, ...chosen.map(({ id }) => id)], picks - chosen.length);
}

function wait(
  play: CommandContext,
  kind: typeof WAITS.offer,
  held: Held,
  { target, strike, used }: Occasion,
  chosen: Id[] = [],
  picks = 1,
): void {
  if (!play.asks) return;
  const facts = {
    held: idsOf(held),
    target: target?.id ?? null,
    strike: copied(strike),
    used: used?.key ?? null,
    chosen,
    picks,
  };
  // Its use is spent already, so the first choice of whom it is for waits until it is made.
  const isOwed = kind === WAITS.aim && chosen.length === 0;
  suggest(play, kind, [chooserOf(held)], facts, isOwed ? null : REMINDER_TURNS);
}

const FOCUS = "Focus";

/** A spell with no attack of its own rolls a d20 for it. */
function spendFocus(play: CommandContext, keptOn: number, situation: Situation): void {
  const { owner, strike } = situation;
  if (!stancesOf(owner).some(({ name }) => name === FOCUS)) return;
  const occasion = occasionOf(owner, situation.target);
  const most = keptOn && keptOn + totalBonus(play, "keepsFocus", occasion);
  const roll = most > 0 && strike?.attacker !== owner.id ? rollFor(play, owner, "d20", "to keep focus") : undefined;
  const isKept = (roll?.total ?? strike?.natural ?? Infinity) <= most;
  if (isKept || roll)
    play.emit?.(seen(play, isKept ? "focus-kept" : "focus-lost", owner, { rolls: roll ? [roll] : [] }));
  if (!isKept) endStance(play, owner, FOCUS);
  fire(play, isKept ? "focus-kept" : "focus-spent", { ...occasion, used: situation.used, strike });
}
