import { chance, die } from "@/lib/rules/modules/traps-and-devices/dice";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { openFight } from "@/lib/rules/engine/roster/roster";
import type { Combatant } from "@/lib/rules/engine/state";
import { isOfClass } from "../characters/sheet";
import { type GROUNDS, oangbandState } from "../state";

export type Ground = (typeof GROUNDS)[number];

const { floor } = Math;
const HOT = ["fire", "hellfire", "plasma"];
const WET = ["water", "storm"];
const COLD = ["cold", "ice"];

/** What it stands on lasts only as long as the fight. */
export function groundOf({ table }: ReadContext, who: Combatant): Ground {
  return oangbandState.ground.of(table.fight, who.id);
}

export function setGround(play: CommandContext, who: Combatant, ground: Ground): void {
  oangbandState.ground.set(openFight(play), who.id, ground);
  play.emit?.(seen(play, "ground", who, { facts: { ground } }));
}

/** What the ground adds to the AC of one whom a character attacks. Druids and rangers are not hindered by trees. */
export function coverFromCharacter(ground: Ground, ac: number, attacker: Combatant, missile: boolean): number {
  if (ground === "water") return -floor(ac / (missile ? 4 : 5));
  return ground === "rubble" || (ground === "trees" && !isOfClass(attacker, "druid", "ranger"))
    ? 5 + floor(ac / (missile ? 5 : 7))
    : 0;
}

export function coverFromMonster(ground: Ground, ac: number, defender: Combatant): number {
  if (ground === "trees") return isOfClass(defender, "druid", "ranger") ? 10 + floor(ac / 8) : 2 + floor(ac / 10);
  return ground === "rubble" ? 5 + floor(ac / 8) : ground === "water" ? -floor(ac / 3) : 0;
}

export function isShelter(ground: Ground): boolean {
  return ground === "rubble" || ground === "trees";
}

/** The whole of what the ground adds to damage against a monster. */
export function groundAdjustment(ground: Ground, kind: string, damage: number): number {
  if (isShelter(ground)) return -floor(damage / 4);
  if (ground === "water") return HOT.includes(kind) ? -floor(damage / 2) : WET.includes(kind) ? floor(damage / 3) : 0;
  if (ground === "lava")
    return HOT.includes(kind) ? floor(damage / 5) : [...COLD, ...WET].includes(kind) ? -floor(damage / 3) : 0;
  return 0;
}

/** With no map, no square is taken to have water beside it. */
export function scarGround(play: CommandContext, who: Combatant, kind: string, damage: number): void {
  const ground = groundOf(play, who);
  const beats = (least: number, most: number): boolean =>
    damage > least && (damage > most || damage > least - 1 + die(play, most - least + 1, "the ground"));
  if (!play.table.fight) return;
  if (COLD.includes(kind) && ground === "lava" && beats(301, 1200))
    setGround(play, who, chance(play, 1, 3, "a smooth floor") ? "floor" : "rubble");
  else if (WET.includes(kind) && ground === "floor" && beats(100, 499)) setGround(play, who, "water");
  else if (!HOT.includes(kind) || ground === "lava") return;
  else if (ground === "water" ? beats(201, 800) : ground === "trees" ? beats(101, 500) : beats(601, 2400))
    setGround(play, who, ground === "water" || ground === "trees" ? "floor" : "lava");
}
