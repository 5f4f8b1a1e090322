import { meanOf } from "@/lib/dice/mean";
import { refuse } from "@/lib/refusal";
import { at } from "@/lib/rules/engine/cards";
import type { Who } from "@/lib/rules/engine/commands";
import type { CommandContext } from "@/lib/rules/engine/context";
import { combatant } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { answerPrompt } from "@/lib/rules/engine/prompts/due-now";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { listed } from "@/lib/words";
import { describeTests } from "../catalogue/describe-tests";
import { fitting, plainName } from "../catalogue/entries";
import { diceOf } from "../catalogue/formulas";
import type { KnownTrigger } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import { profileOfSheet, sheetOf } from "../profile";
import { archmageState } from "../state";
import { allHold } from "./facts";
import { occasionOf, ownHeld, situationOf } from "./occasion";
import type { Held } from "./occasion";
import { gainPoints, regainPowerUse } from "./power-uses";
import { candidatesFor } from "./subjects";
import { announce, attackWith, carryOut, fire, takeTrigger } from "./triggers";

// The lines that use a catalogue power, give one back, and say what to do with its offer.

/** Those that a line can name, best first. With `name` they are one power's ways of being used. */
function triggersNamed(who: Combatant, typed: string): KnownTrigger[] {
  if (who.kind !== "character") return [];
  const { attacks, traits } = profileOfSheet(who.sheet);
  const typedIn = [...attacks.filter(({ power }) => !power), ...traits];
  if (typedIn.some(({ name }) => plainName(name) === plainName(typed))) return [];
  const all = [...powersOf(sheetOf(who)).byKey.values()];
  const isUsed = ({ on }: KnownTrigger): boolean => on === "use";
  const ofEntry = all.filter((each) => isUsed(each) && plainName(each.known.entry.name) === plainName(typed));
  const isOwnName = all.some(({ name }) => plainName(name) === plainName(typed));
  const found = isOwnName || ofEntry.length === 0 ? fitting(all, typed, isUsed) : ofEntry;
  const entries = [...new Set(found.map(({ known }) => known.entry.name))];
  if (entries.length > 1) refuse(`"${typed}" could be ${listed(entries, "or")}.`);
  const siblings =
    found[0]?.known.triggers.filter(
      ({ on, pool, offer, name }) => (on === "use" || offer) && (pool === found[0]!.name || name === found[0]!.name),
    ) ?? [];
  return [...found, ...siblings];
}

/** False if the catalogue has no such power of theirs. An attack with no target is one that was rolled at the table. */
export function useCataloguePower(play: CommandContext, who: Combatant, name: string, targets: Who[]): boolean {
  const ways = triggersNamed(who, name);
  if (who.kind !== "character") return false;
  if (ways.length === 0) return useWithoutRules(play, who, name);
  const chosen = targets.map(({ id }) => combatant(play, id));
  const suits = ({ aim, known }: KnownTrigger): boolean =>
    !aim ||
    ((aim.at !== "ally" || !chosen.includes(who)) &&
      chosen.length <= Math.max(1, meanOf(diceOf(aim.count ?? 1, known.numbers)) * 2 - 1));
  const trigger = ways.find((way) => way.on === ways[0]!.on && suits(way)) ?? ways[0]!;
  const held = ownHeld(who, trigger);
  const waiting = play.table.prompts.find(
    ({ kind, who: asked, facts }) =>
      asked.includes(who.id) &&
      ["offer", "strike-offer"].includes(kind) &&
      ways.some(({ key }) => JSON.stringify(facts.offers ?? facts.held).includes(`"${key}"`)),
  );
  if (waiting)
    answerPrompt(play, waiting.id, waiting.kind === "offer" ? (chosen[0] ? at(chosen[0]) : "yes") : trigger.name);
  else if (trigger.attack && targets.length > 0) attackWith(play, held, targets);
  else usePowerOn(play, held, chosen);
  return true;
}

export function usePowerOn(play: CommandContext, held: Held, chosen: Combatant[]): void {
  const { trigger, owner } = held;
  const occasion = { ...occasionOf(owner, chosen[0]), used: trigger };
  const isOwnTurnsWork = trigger.on === "use" && !trigger.attack;
  if (
    isOwnTurnsWork &&
    trigger.aim &&
    chosen.length === 0 &&
    candidatesFor(trigger.aim, situationOf(play, occasion, held)).length === 0
  )
    refuse(`${trigger.name} has nobody to be used on.`);
  const unfit = chosen.find((target) => !allHold(trigger.aim?.only, situationOf(play, { ...occasion, target }, held)));
  if (unfit) refuse(`${trigger.name} works only ${describeTests(trigger.aim!.only)}.`);
  announce(play, held);
  if (owner.status !== "up") advise(play, owner, "can take no actions, by the rules");
  if (isOwnTurnsWork && !allHold(trigger.if, situationOf(play, occasion, held)))
    advise(play, owner, `${trigger.name} is meant to be used ${describeTests(trigger.if)}`);
  if (trigger.aim?.at === "ally" && chosen.includes(owner))
    advise(play, owner, `${trigger.name} is for an ally, by the rules`);
  takeTrigger(play, held);
  if (!isOwnTurnsWork) return;
  carryOut(play, held, occasion, chosen);
  fire(play, "used", occasion);
}

/** An entry that is only text can still be announced. */
function useWithoutRules(play: CommandContext, who: Character, name: string): boolean {
  const known = powersOf(sheetOf(who)).known.find(
    ({ entry, triggers }) => triggers.length === 0 && plainName(entry.name) === plainName(name),
  );
  if (known) play.emit?.(seen(play, "uses", who, { facts: { power: known.entry.name } }));
  return known !== undefined;
}

export function regainCataloguePower(play: CommandContext, who: Combatant, name: string): boolean {
  const trigger = triggersNamed(who, name).find(({ usage, pool }) => usage ?? pool);
  if (!trigger || who.kind !== "character") return false;
  if (trigger.counter) return (gainPoints(play, who, trigger.name, 1), true);
  regainPowerUse(who, trigger);
  play.emit?.(seen(play, "recharged", who, { facts: { power: trigger.name } }));
  return true;
}

export function setOffer(play: CommandContext, who: Character, typed: string, habit: "ask" | "always" | "never"): void {
  const offers = [...powersOf(sheetOf(who)).byKey.values()].filter(({ offer }) => offer);
  const { name } = fitting(offers, typed)[0] ?? refuse(`${who.name} is never offered anything called "${typed}".`);
  archmageState.offers.set(who, name.toLowerCase(), habit);
  play.emit?.(seen(play, `offer-${habit}`, who, { facts: { power: name } }));
}
