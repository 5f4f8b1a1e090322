import { HIRELING_LIMITS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { listed, plural } from "@/lib/words";
import { advise, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { adventurers, partyMembers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { spellcraftState } from "../state";
import { betweenFights, describeClock } from "./crawl";
import { isBleeding } from "../combat/dying";
import { takeFromPacks } from "./goods";
import { abilityModifier, changeSheet, sheetOf } from "../numbers";

const MINUTES_A_DAY = 1440;
export const UPKEEP_PER_LEVEL = 10;

export function hirelingsOf(scene: ReadContext, employer: Character): Character[] {
  return partyMembers(scene).filter(({ employerId, status }) => employerId === employer.id && status !== "dead");
}

export function hirelingLimit(employer: Character): number {
  return rowFor(HIRELING_LIMITS, sheetOf(employer).abilities.cha).most;
}

/** A day goes by: healing, rations, upkeep, and the morning's study and prayer. */
export function passDay(play: CommandContext, spent: "rest" | "active"): void {
  if (play.table.fight?.started) refuse("End the fight before a day goes by.");

  advanceClock(play, MINUTES_A_DAY);
  const party = adventurers(play);
  const unfed = party.filter((who) => !takeFromPacks([who, ...party], "ration"));
  const eaten = unfed.length < party.length ? plural(party.length - unfed.length, "ration") : "";
  play.emit?.(seen(play, `day-${spent}`, null, { facts: { clock: describeClock(play), eaten } }));
  betweenFights(play);

  for (const who of play.table.fight?.creatures ?? []) spellcraftState.breathsToday.set(who, 0);
  const hungry = unfed.filter(({ paper }) => !paper);
  if (hungry.length > 0)
    play.emit?.(seen(play, "hungry", null, { facts: { names: listed(hungry.map(({ name }) => name)) } }));
  for (const who of party) {
    healNaturally(play, who, spent === "rest");
    spellcraftState.spellsLost.clear(who);
    spellcraftState.healingTouchSpent.set(who, 0);
    spellcraftState.baneUsed.set(who, false);
    spellcraftState.usedToday.clear(who);
    for (const hireling of hirelingsOf(play, who).filter(({ absent }) => !absent)) payUpkeep(play, who, hireling);
  }
}

/** Someone who fell below 0 first spends 1d6 days in bed, unless magic is used. */
function healNaturally(play: CommandContext, who: Character, resting: boolean): void {
  if (who.maxHp === null || who.hp >= who.maxHp || isBleeding(who)) return;
  if (spellcraftState.nearlyDied.of(who)) {
    spellcraftState.nearlyDied.set(who, false);
    spellcraftState.daysInBed.set(who, rollFor(play, who, "1d6", "days in bed").total);
  }
  if (spellcraftState.daysInBed.of(who))
    return advise(play, who, `days in bed still needed: ${spellcraftState.daysInBed.add(who, resting ? -1 : 0)}`);
  const full = sheetOf(who).level + abilityModifier(who, "con").amount;
  const amount = resting ? Math.max(1, full) : Math.floor(full / 2);
  if (amount > 0) heal(play, who, amount);
}

/** From the employer's purse, and then from the stash. */
function payUpkeep(play: CommandContext, employer: Character, hireling: Character): void {
  const { stash } = partyOf(play);
  const wage = UPKEEP_PER_LEVEL * sheetOf(hireling).level;
  const own = Math.min(wage, sheetOf(employer).coins);
  if (own + stash.coins < wage) {
    play.emit?.(seen(play, "unpaid", hireling, { facts: { wage } }));
    return remind(play, hireling, `${hireling.name} went unpaid.`, "That may be worth a morale check.");
  }
  changeSheet(employer, { coins: sheetOf(employer).coins - own });
  stash.coins -= wage - own;
  play.emit?.(seen(play, "upkeep", employer, { other: hireling, facts: { wage, fromStash: wage - own || "" } }));
}
