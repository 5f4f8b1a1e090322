import { refuse } from "@/lib/refusal";
import { plural } from "@/lib/words";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { endEffects } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { changeStatus, heal } from "@/lib/rules/engine/combat/hit-points";
import { endFight } from "@/lib/rules/engine/turns/start-and-end";
import { adventurers, fightOf, partyMembers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { inOrder } from "../../../engine/turns/lineup";
import { entryById } from "../catalogue/entries";
import { discardUsedItems } from "../items/carrying";
import { rechargePowers, refreshPowers } from "../powers/power-uses";
import { dismissAll } from "../powers/summons";
import { archmageState } from "../state";
import { isStaggered, sheetOf } from "../profile";
import { spendRecovery } from "./recoveries";
import { refresh, rollRecharges } from "../combat/uses";
import { recoveriesLeft } from "./reserves";

export const BATTLES_PER_HEAL_UP = 4;
/** The rules give no lengths. These are for what is timed by other games' clocks. */
const MINUTES = { quickRest: 5, fullHealUp: 480 };

export function battlesFought(scene: ReadContext): number {
  return archmageState.battles.of(partyOf(scene));
}

export function battleEnds(play: CommandContext): void {
  if (!fightOf(play).started) return;
  archmageState.battles.add(partyOf(play));
  dismissAll(play);
  for (const who of inOrder(play)) if (who.kind === "character") forgetBattle(play, who);
}

/** The staggered must try to heal, so each spends one recovery. Any more are the player's choice. */
export function quickRest(play: CommandContext): void {
  mustBeAtPeace(play);
  play.emit?.(seen(play, "quick-rest", null));
  advanceClock(play, MINUTES.quickRest);
  dismissAll(play);
  for (const who of adventurers(play)) {
    forgetBattle(play, who);
    if (who.status === "down" || (isStaggered(who) && recoveriesLeft(play, who) > 0)) spendRecovery(play, who);
    rollRecharges(play, who);
    rechargePowers(play, who);
  }
}

export function fullHealUp(play: CommandContext): void {
  mustBeAtPeace(play);
  const battles = battlesFought(play);
  const early = battles < BATTLES_PER_HEAL_UP - 1 ? "Taken early, it costs a campaign loss" : "";
  play.emit?.(seen(play, "full-heal-up", null, { facts: { battles: plural(battles, "battle"), early } }));
  archmageState.battles.set(partyOf(play), 0);
  advanceClock(play, MINUTES.fullHealUp);
  dismissAll(play);
  for (const who of partyMembers(play).filter(({ status }) => status !== "dead")) {
    forgetBattle(play, who);
    refresh(play, who, ["daily", "recharge"]);
    refreshPowers(who, "day");
    archmageState.mayChooseSpells.set(
      who,
      sheetOf(who).build?.picks.some(({ id }) => entryById.get(id)?.kind === "spell") ?? false,
    );
    archmageState.recoveriesSpent.set(who, 0);
    endEffects(
      play,
      who,
      who.effects.filter(({ ends }) => ends.kind !== "never"),
    );
    if (who.maxHp !== null && who.hp < who.maxHp) heal(play, who, who.maxHp);
    changeStatus(play, who, "up");
  }
}

/** Everyone gets away, the fallen included, with no roll. */
export function fleeBattle(play: CommandContext): void {
  if (!fightOf(play).started) refuse("There is no battle to flee from yet.");
  play.emit?.(seen(play, "party-flees", null));
  endFight(play);
}

function forgetBattle(play: CommandContext, who: Character): void {
  who.temp = 0;
  archmageState.failedDeathSaves.set(who, 0);
  archmageState.rallies.set(who, 0);
  archmageState.wasStaggered.set(who, false);
  refresh(play, who, ["battle", "round", "cooldown"]);
  refreshPowers(who, "battle");
  discardUsedItems(who);
}

function mustBeAtPeace({ table }: CommandContext): void {
  if (table.fight?.started) refuse("End the fight before resting.");
}
