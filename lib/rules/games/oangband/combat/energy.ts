import { TURNS_A_MINUTE } from "@/lib/rules/modules/traps-and-devices/devices";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { secret } from "@/lib/rules/engine/events";
import { byInitiative, callForInitiative, charactersFirst } from "@/lib/rules/engine/turns/initiative";
import { isOnField, lineupOf } from "@/lib/rules/engine/turns/lineup";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { fightOf, findPlace, knownName } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { openFight } from "@/lib/rules/engine/roster/roster";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import type { Combatant, Place } from "@/lib/rules/engine/state";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { inOrder } from "../../../engine/turns/lineup";
import { oangbandState } from "../state";
import { energyAt } from "./arithmetic";
import { speedOf } from "../numbers";

export const AN_ACTION = 100;
const GAME_TURNS_A_ROUND = 10;

/** Its initiative is the energy that it began with. */
export function energyOf(scene: ReadContext, who: Combatant): number {
  const place = findPlace(scene, who);
  return place ? energyIn(scene, place) : 0;
}

function energyIn(scene: ReadContext, { id, initiative }: Place): number {
  return (initiative ?? 0) + oangbandState.energy.of(fightOf(scene), id);
}

export function gainEnergy({ table }: CommandContext, who: Combatant, amount: number): void {
  if (table.fight?.started) oangbandState.energy.add(table.fight, who.id, amount);
}

/** Those who gain energy. In a surprise round, they are the side that is ahead. */
function movers(scene: ReadContext): Entrant[] {
  const { round, surprise } = fightOf(scene);
  return lineupOf(scene).inTurn.filter(
    ({ place }) => place.initiative !== null && (round > 0 || place.side === surprise?.ahead),
  );
}

/** The first to have the energy for an action, and after how many game turns. Then the most energy wins, and then the order. */
function soonest(scene: ReadContext, among: Entrant[]): { up: Entrant; wait: number } | undefined {
  let best: { up: Entrant; wait: number; energy: number } | undefined;
  for (const up of among) {
    const now = energyIn(scene, up.place);
    const rate = energyAt(speedOf(scene, up.who));
    const wait = Math.max(0, Math.ceil((AN_ACTION - now) / rate));
    if (!best || wait < best.wait || (wait === best.wait && now + wait * rate > best.energy))
      best = { up, wait, energy: now + wait * rate };
  }
  return best;
}

export const schedule: Schedule = {
  rerolls: false,
  uneven: true,
  missilesFirst: false,
  initiative: () => ({ dice: "1d100-1", modifiers: [] }),
  rollsWith: (_, who) => (who.kind === "creature" ? who.group : who.id),
  compare: (scene, a, b) => byInitiative(scene, a, b) || charactersFirst(a, b),
  openRound(play) {
    oangbandState.gameTurns.set(fightOf(play), 0);
    headRound(play);
    callForInitiative(play);
  },
  nextUp(play) {
    const fight = fightOf(play);
    const all = movers(play);
    const next = soonest(play, all);
    const left = GAME_TURNS_A_ROUND - oangbandState.gameTurns.of(fight);
    const passing = Math.min(left, next?.wait ?? left);
    oangbandState.gameTurns.add(fight, passing);
    if (passing > 0) for (const { who } of all) gainEnergy(play, who, passing * energyAt(speedOf(play, who)));
    if (!next || next.wait > left) return undefined;
    gainEnergy(play, next.up.who, -AN_ACTION);
    return next.up;
  },
  following: (scene) =>
    soonest(
      scene,
      movers(scene).filter(
        (each) => isOnField(each) && (scene.audience === "referee" || knownName(scene, each.who) !== null),
      ),
    )?.up.who,
  closeRound(play) {
    for (const who of inOrder(play)) fade(who);
    const { round } = fightOf(play);
    if (round > 0 && round % TURNS_A_MINUTE === 0) advanceClock(play, 1);
  },
  surprise(play, ahead) {
    openFight(play).surprise = { ahead, leader: null };
    play.emit?.(secret(play, "ambush", null, { facts: { ahead } }));
  },
};

/** Fury and Heighten Magic are kept in tenths. */
function fade(who: Combatant): void {
  const [fury, heightened] = [oangbandState.fury.of(who), oangbandState.heightened.of(who)];
  if (fury > 0) oangbandState.fury.set(who, Math.max(0, fury - 10));
  if (heightened > 0)
    oangbandState.heightened.set(
      who,
      Math.max(0, heightened - 10 - [55, 110, 165].filter((step) => heightened >= step).length),
    );
}
