import { changeStatus } from "@/lib/rules/engine/combat/hit-points";
import { enemiesEngagedWith } from "@/lib/rules/engine/combat/engagement";
import { isFighting } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { entrantOf, lineupOf } from "@/lib/rules/engine/turns/lineup";

import { enemiesOf } from "./sides";

/** With nobody down, it takes a party this near its end, against foes twice as fresh. */
const LAST_LEGS = 0.25;

/** The share of their hit points that they have together. Those who are out of the fight have none. */
export function healthOf(all: readonly Combatant[]): number {
  let [left, most] = [0, 0];
  for (const { hp, maxHp, status } of all) {
    most += maxHp ?? 0;
    if (status === "up") left += Math.max(0, hp);
  }
  return most > 0 ? left / most : 1;
}

/** Half the party is off its feet, and the foes are in better shape than it is. One who is alone fights on. */
export function isLosing(scene: ReadContext, heroes: readonly Character[], health: number): boolean {
  if (heroes.length < 2 || health > 0.5) return false;
  const isHalfDown = heroes.filter(({ status }) => status !== "up").length * 2 >= heroes.length;
  if (!isHalfDown && health > LAST_LEGS) return false;
  const foes = lineupOf(scene).asAdded.filter(({ place }) => place.side === "foes" && place.broken === null);
  return healthOf(foes.map(({ who }) => who)) > health * (isHalfDown ? 1 : 2);
}

/** Where fleeing is not free, each foe in a melee has one more go, and whoever is then down is left behind. */
export function flee(play: CommandContext, heroes: readonly Character[]): void {
  const { tactics } = play.rules;
  if (tactics.fleesFreely) return;
  for (const foe of new Set(heroes.flatMap((who) => enemiesEngagedWith(play, who)))) {
    if (isFighting(play, foe) && enemiesEngagedWith(play, foe).length > 0)
      tactics.takeTurn(play, entrantOf(play, foe), enemiesOf(play, "foes"), "focused");
  }
  for (const who of heroes) if (who.status === "down") changeStatus(play, who, "dead");
}
