import { TURNS_A_MINUTE } from "@/lib/rules/modules/traps-and-devices/devices";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { secret } from "@/lib/rules/engine/events";
import { byInitiative, callForInitiative, charactersFirst } from "@/lib/rules/engine/turns/initiative";
import { inOrder, isOnField, lineupOf } from "@/lib/rules/engine/turns/lineup";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { fightOf, findPlace, knownName } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { openFight } from "@/lib/rules/engine/roster/roster";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import type { Combatant } from "@/lib/rules/engine/state";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { oangbandState } from "../state";
import { energyAt } from "./arithmetic";
import { speedOf } from "../numbers";
import { sufferAilments } from "../characters/time";
import { loseOwnHaste } from "../monsters/own-spells";
import { chance } from "@/lib/rules/modules/traps-and-devices/dice";

export const AN_ACTION = 100;
const GAME_TURNS_A_ROUND = 10;

/** Its initiative is the energy that it began with. */
export function energyOf(scene: ReadContext, who: Combatant): number {
  const place = findPlace(scene, who);
  return place ? (place.initiative ?? 0) + oangbandState.energy.of(fightOf(scene), place.id) : 0;
}

export function gainEnergy({ table }: CommandContext, who: Combatant, amount: number): void {
  if (table.fight?.started) oangbandState.energy.add(table.fight, who.id, amount);
}

/** One who gains energy, with what it has and what it gains in a game turn. */
interface Mover {
  up: Entrant;
  energy: number;
  rate: number;
}

/** In a surprise round, only the side that is ahead moves. */
function moversIn(scene: ReadContext): Mover[] {
  const fight = fightOf(scene);
  const gained = oangbandState.energy.all(fight);
  const movers: Mover[] = [];
  for (const up of lineupOf(scene).inTurn) {
    const { id, initiative, side } = up.place;
    if (initiative === null || (fight.round === 0 && side !== fight.surprise?.ahead)) continue;
    movers.push({
      up,
      energy: initiative + (gained[id] ?? 0),
      rate: energyAt(speedOf(scene, up.who)),
    });
  }
  return movers;
}

/** In game turns, until it has the energy for an action. */
function waitOf({ energy, rate }: Mover): number {
  return energy >= AN_ACTION ? 0 : Math.ceil((AN_ACTION - energy) / rate);
}

/** The first to have the energy for an action. Then the most energy wins, and then the order. */
function soonest(movers: Mover[]): Mover | undefined {
  let best: Mover | undefined;
  let least = Infinity;
  for (const mover of movers) {
    const wait = waitOf(mover);
    if (wait > least || (best && wait === least && mover.energy + wait * mover.rate <= best.energy + wait * best.rate))
      continue;
    best = mover;
    least = wait;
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
    const movers = moversIn(play);
    const next = soonest(movers);
    const wait = next ? waitOf(next) : Infinity;
    const left = GAME_TURNS_A_ROUND - oangbandState.gameTurns.of(fight);
    const passing = Math.min(left, wait);
    const gained = oangbandState.energy.edit(fight);
    if (passing > 0) {
      oangbandState.gameTurns.add(fight, passing);
      for (const { up, energy, rate } of movers) gained[up.place.id] = energy - up.place.initiative! + passing * rate;
    }
    if (!next || wait > left) return undefined;
    gained[next.up.place.id] = next.energy - next.up.place.initiative! + passing * next.rate - AN_ACTION;
    return next.up;
  },
  following: (scene) =>
    soonest(
      moversIn(scene).filter(
        ({ up }) => isOnField(up) && (scene.audience === "referee" || knownName(scene, up.who) !== null),
      ),
    )?.up.who,
  closeRound(play) {
    for (const who of inOrder(play)) {
      if (who.kind === "character") fade(who);
      if (who.status === "dead") continue;
      sufferAilments(play, who, 1);
      if (oangbandState.selfHasted.of(who) && chance(play, 1, 100, "its haste ending")) loseOwnHaste(play, who);
    }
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
  const fury = oangbandState.fury.of(who);
  const heightened = oangbandState.heightened.of(who);
  if (fury > 0) oangbandState.fury.set(who, Math.max(0, fury - 10));
  if (heightened > 0)
    oangbandState.heightened.set(
      who,
      Math.max(0, heightened - 10 - [55, 110, 165].filter((step) => heightened >= step).length),
    );
}
