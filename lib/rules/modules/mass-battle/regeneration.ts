import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { changeStatus } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import type { Losses } from "./losses";
import { unitState } from "./state";
import { roundOf, unitOf } from "./unit-state";

const ROUNDS = 2;
const HELD_BY_ONE = 2;

export function fallenOf(who: Combatant): number {
  return Object.values(unitState.risingInRound.all(who)).reduce((sum, count) => sum + count, 0);
}

export function noteFallen(play: CommandContext, who: Creature, figures: number, { burnt, wounds }: Losses): void {
  if (!unitOf(play, who).regenerates) return;
  if (!burnt) unitState.risingInRound.add(who, String(roundOf(play) + ROUNDS), figures);
  if (wounds > 0 || !unitState.wounds.of(who))
    unitState.burntWounds.set(who, Number(burnt === true && unitState.wounds.of(who) > 0));
}

/** As a round ends. Being guarded starts a fallen figure's count again. */
export function regenerate(play: CommandContext, who: Creature): void {
  const round = roundOf(play);
  const burnt = unitState.burntWounds.of(who);
  if (unitState.wounds.of(who) > burnt && round - unitState.foughtInRound.of(who) >= ROUNDS) {
    unitState.wounds.set(who, burnt);
    play.emit?.(seen(play, "wound-lifts", who));
  }
  let guarded = unitState.guards.of(who) * HELD_BY_ONE;
  for (const due of [round, round + 1]) {
    const held = Math.min(guarded, unitState.risingInRound.of(who, String(due)));
    guarded -= held;
    unitState.risingInRound.add(who, String(due), -held);
    unitState.risingInRound.add(who, String(round + ROUNDS), held);
  }
  const rising = unitState.risingInRound.of(who, String(round));
  if (rising === 0) return;
  unitState.risingInRound.set(who, String(round), 0);
  who.hp += rising;
  unitState.wounds.add(who, rising);
  unitState.foughtInRound.set(who, round);
  play.emit?.(seen(play, "figures-rise", who, { facts: { figures: plural(rising, "figure") } }));
  changeStatus(play, who, "up");
}
