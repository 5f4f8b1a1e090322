import { refuse } from "@/lib/refusal";
import { engineState } from "../engine-state";
import { answerPrompt, settlePrompts } from "../prompts/due-now";
import { secret, seen } from "../events";
import { admitLate, initiativeCall, isAwaitingInitiative, moveBeside } from "./initiative";
import { lastGaspTurnEnds, lastGaspTurnStarts } from "../combat/last-gasp";
import { entrantOf, hasFled, isOnField, lineupOf } from "./lineup";
import type { Entrant } from "./lineup";
import { combatant, fightOf, isPresent, nameOf, placeOf, whoseTurn } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { announce } from "../roster/roster";
import { sufferAndSave } from "../combat/saves";
import type { Combatant, Creature, Id } from "../state";
import { countEnd, countStart } from "./timers";

/** With `group`, also ends the turns of the like creatures that follow. */
export function nextTurn(play: CommandContext, turn: Id | null, group: boolean): void {
  const fight = fightOf(play);
  if (turn !== null && (phaseOf(play) ?? fight.turn)?.id !== turn) refuse("That turn is over already.", "stale");
  if (!fight.started) refuse("The fight has not started. Type: start.");
  settlePrompts(play, "turnEnds");
  for (const prompt of play.table.prompts) if (prompt.turnsLeft) prompt.turnsLeft--;

  if (play.rules.schedule.phases) return play.rules.schedule.phases.close(play);
  const ending = whoseTurn(play);
  if (!ending) {
    if (!canGoOn(play)) refuse("Nobody is left to take a turn. Type: end.");
    for (const { id, kind } of play.table.prompts) if (kind === initiativeCall.name) answerPrompt(play, id, "roll");
    return void advance(play);
  }
  const { round } = fight;
  let who: Combatant | undefined = ending;
  while (who) {
    settlePrompts(play, "turnEnds");
    endTurn(play, entrantOf(play, who));
    advance(play);
    who = group && fight.round === round ? kinUp(play, ending) : undefined;
  }
}

/** `id` names this one phase, as a turn's does. */
export function phaseOf(scene: ReadContext): { id: Id; index: number; name: string } | null {
  const { fight } = scene.table;
  const { phases } = scene.rules.schedule;
  if (!phases || !fight?.started) return null;
  const index = phases.current(scene);
  return { id: `${fight.round}-${index}`, index, name: phases.names[index]! };
}

function kinUp(play: CommandContext, first: Combatant): Combatant | undefined {
  const who = whoseTurn(play);
  return who !== first && who?.kind === "creature" && first.kind === "creature" && who.group === first.group
    ? who
    : undefined;
}

/** Finds whose turn it is, when it is nobody's. Returns the entrant whose turn it started. */
export function advance(play: CommandContext): Entrant | undefined {
  const fight = fightOf(play);
  const { schedule } = play.rules;
  if (schedule.phases !== undefined) return undefined;
  while (fight.turn === null && engineState.interruptedTurns.of(fight)) resumeTurn(play);
  while (fight.turn === null && !isAwaitingInitiative(play)) {
    const entrant = schedule.nextUp(play);
    if (entrant !== undefined && isOnField(entrant)) {
      startTurn(play, entrant);
      if (fight.turn !== null) return entrant;
    } else if (!canGoOn(play)) break;
    else if (entrant !== undefined) passOver(play, entrant);
    else {
      schedule.closeRound?.(play);
      openRound(play, fight.round + 1);
    }
  }
  return undefined;
}

export function openRound(play: CommandContext, round: number): void {
  const fight = fightOf(play);
  fight.round = round;
  const arriving: Creature[] = [];
  for (const place of fight.places) {
    place.turn = "due";
    if (place.arrives === null || place.arrives > round) continue;
    place.arrives = null;
    arriving.push(combatant(play, place.id) as Creature);
  }

  play.rules.schedule.openRound(play);
  if (arriving.length > 0) {
    announce(play, arriving);
    admitLate(play, arriving);
  }
  if (round > 0) countStart(play, null);
}

/** For a ruleset's schedule, once its gauges are right for the new round. */
export function headRound(play: CommandContext): void {
  if (!play.emit) return;
  const { round } = fightOf(play);
  const gauges = play.rules.display.gauges(play).map(({ label, value }) => `${label} ${value}`);
  play.emit(
    secret(play, round === 0 ? "surprise-round" : "round", null, { facts: { round, gauges: gauges.join(" · ") } }),
  );
}

/** Delaying keeps the whole turn for later. Readying spends it, and keeps one action. */
export function wait(play: CommandContext, who: Combatant, how: "delay" | "ready"): void {
  if (whoseTurn(play) !== who)
    refuse(`It is not ${nameOf(play, who)}'s turn. To change the order, use before or after.`);
  play.emit?.(seen(play, how, who));
  if (how === "ready") endTurn(play, entrantOf(play, who));
  placeOf(play, who).waiting = how;
  fightOf(play).turn = null;
}

/** Either comes just ahead of the present turn. That one runs on after a readied action, and waits for a delayed turn to end. */
export function actNow(play: CommandContext, who: Combatant): void {
  const place = placeOf(play, who);
  const { waiting } = place;
  if (!waiting || !isPresent(play, who))
    refuse(`${nameOf(play, who)} is neither delaying nor holding a readied action.`);
  const present = whoseTurn(play) ?? refuse("Wait for the round's first turn.");
  play.emit?.(seen(play, waiting === "delay" ? "acts" : "acts-readied", who));
  Object.assign(place, { waiting: null, turn: "taken" });
  moveBeside(play, who, "before", present);
  if (waiting === "ready") return;
  const fight = fightOf(play);
  if (fight.turn?.lost) endTurn(play, entrantOf(play, present));
  else {
    placeOf(play, present).turn = "interrupted";
    engineState.interruptedTurns.add(fight);
  }
  fight.turn = { id: play.newId(), who: who.id };
}

/** Gives a turn back, without what happens at its start. The one interrupted last stands first in the order. */
function resumeTurn(play: CommandContext): void {
  const fight = fightOf(play);
  engineState.interruptedTurns.add(fight, -1);
  const entrant = lineupOf(play).inTurn.find(({ place }) => place.turn === "interrupted");
  if (!entrant) return;
  entrant.place.turn = "taken";
  if (!isOnField(entrant)) return endTurn(play, entrant);
  fight.turn = { id: play.newId(), who: entrant.who.id };
  play.emit?.(secret(play, "turn-resumes", entrant.who));
}

function canGoOn(play: CommandContext): boolean {
  const { asAdded } = lineupOf(play);
  for (let index = 0; index < asAdded.length; index++) {
    const { who, place } = asAdded[index]!;
    if (who.status !== "dead" && (!hasFled(place) || place.arrives !== null)) return true;
  }
  return false;
}

function startTurn(play: CommandContext, entrant: Entrant): void {
  const { who, place } = entrant;
  place.turn = "taken";
  if (place.waiting !== null && !outlastsWait(play, entrant)) return;

  fightOf(play).turn = { id: play.newId(), who: place.id };
  play.emit?.(secret(play, "turn", who));
  countStart(play, place.id);
  play.rules.hooks.turnStarts?.(play, who);
  if (who.lastGasp !== null) lastGaspTurnStarts(play, who);
}

/** What it waited for never came. A lost turn still ends, or delaying would put off ongoing damage for ever. */
function outlastsWait(play: CommandContext, entrant: Entrant): boolean {
  const { waiting } = entrant.place;
  entrant.place.waiting = null;
  play.emit?.(seen(play, "wait-lost", entrant.who));
  if (waiting === "delay") endTurn(play, entrant);
  return isOnField(entrant);
}

export function endTurn(play: CommandContext, entrant: Entrant): void {
  const { who } = entrant;
  if (isOnField(entrant)) {
    if (who.lastGasp !== null) lastGaspTurnEnds(play, who);
    play.rules.hooks.turnEnds?.(play, who);
    if (who.effects.length > 0) sufferAndSave(play, who);
  }
  countEnd(play, entrant.place.id);
  fightOf(play).turn = null;
}

/** The dead take no turn, but what was timed by it still runs out there. */
function passOver(play: CommandContext, { place }: Entrant): void {
  place.turn = "missed";
  countStart(play, place.id);
  countEnd(play, place.id);
}
