import { refuse } from "@/lib/refusal";
import { answerPrompt } from "./due-now";
import { secret, seen } from "./events";
import { admitLate, initiativeCall, isAwaitingInitiative, moveBeside } from "./initiative";
import { lastGaspTurnEnds, lastGaspTurnStarts } from "./last-gasp";
import { combatant, fightOf, isPresent, nameOf, placeOf, whoseTurn } from "./play";
import type { Play, Scene } from "./play";
import { announce } from "./roster";
import { sufferAndSave } from "./saves";
import type { Combatant, Creature, Id } from "./state";
import { countEnd, countStart } from "./timers";

/** With `group`, also ends the turns of the like creatures that follow. */
export function nextTurn(play: Play, turn: Id | null, group: boolean): void {
  const fight = fightOf(play);
  if (turn !== null && (phaseOf(play) ?? fight.turn)?.id !== turn) refuse("That turn is over already.", "stale");
  if (!fight.started) refuse("The fight has not started. Type: start.");
  for (const prompt of play.table.prompts) if (prompt.turnsLeft) prompt.turnsLeft--;

  if (play.rules.schedule.phases) return play.rules.schedule.phases.close(play);
  const ending = whoseTurn(play);
  if (!ending) {
    if (!canGoOn(play)) refuse("Nobody is left to take a turn. Type: end.");
    for (const { id, kind } of play.table.prompts) if (kind === initiativeCall.name) answerPrompt(play, id, "roll");
    return advance(play);
  }
  const { round } = fight;
  let who: Combatant | undefined = ending;
  while (who) {
    endTurn(play, who);
    advance(play);
    who = group && fight.round === round ? kinUp(play, ending) : undefined;
  }
}

/** `id` names this one phase, as a turn's does. */
export function phaseOf(scene: Scene): { id: Id; index: number; name: string } | null {
  const { fight } = scene.table;
  const { phases } = scene.rules.schedule;
  if (!phases || !fight?.started) return null;
  const index = phases.current(scene);
  return { id: `${fight.round}-${index}`, index, name: phases.names[index]! };
}

function kinUp(play: Play, first: Combatant): Combatant | undefined {
  const who = whoseTurn(play);
  return who !== first && who?.kind === "creature" && first.kind === "creature" && who.group === first.group
    ? who
    : undefined;
}

/** Finds whose turn it is, when it is nobody's. */
export function advance(play: Play): void {
  const fight = fightOf(play);
  if (play.rules.schedule.phases) return;
  while (fight.turn === null && !isAwaitingInitiative(play)) {
    const who = play.rules.schedule.nextUp(play);
    if (who && isPresent(play, who)) startTurn(play, who);
    else if (!canGoOn(play)) return;
    else if (who) passOver(play, who);
    else {
      play.rules.schedule.closeRound?.(play);
      openRound(play, fight.round + 1);
    }
  }
}

export function openRound(play: Play, round: number): void {
  const fight = fightOf(play);
  fight.round = round;
  for (const place of fight.places) place.turn = "due";
  const arriving: Creature[] = [];
  for (const place of fight.places) {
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
export function headRound(play: Play): void {
  if (!play.emit) return;
  const { round } = fightOf(play);
  const gauges = play.rules.display.gauges(play).map(({ label, value }) => `${label} ${value}`);
  play.emit(
    secret(play, round === 0 ? "surprise-round" : "round", null, { facts: { round, gauges: gauges.join(" · ") } }),
  );
}

/** Delaying keeps the whole turn for later. Readying spends it, and keeps one action. */
export function wait(play: Play, who: Combatant, how: "delay" | "ready"): void {
  if (whoseTurn(play) !== who)
    refuse(`It is not ${nameOf(play, who)}'s turn. To change the order, use before or after.`);
  play.emit?.(seen(play, how, who));
  if (how === "ready") endTurn(play, who);
  placeOf(play, who).waiting = how;
  fightOf(play).turn = null;
}

/** A delayed turn follows the present one. A readied action comes just ahead of it, and leaves it running. */
export function actNow(play: Play, who: Combatant): void {
  const place = placeOf(play, who);
  const { waiting } = place;
  if (!waiting || !isPresent(play, who))
    refuse(`${nameOf(play, who)} is neither delaying nor holding a readied action.`);
  const present = whoseTurn(play) ?? refuse("Wait for the round's first turn.");
  play.emit?.(seen(play, waiting === "delay" ? "acts" : "acts-readied", who));
  Object.assign(place, { waiting: null, turn: "taken" });
  moveBeside(play, who, waiting === "delay" ? "after" : "before", present);
  if (waiting === "ready") return;
  endTurn(play, present);
  fightOf(play).turn = { id: play.newId(), who: who.id };
}

function canGoOn(play: Play): boolean {
  for (const { id, broken, arrives } of fightOf(play).places) {
    if ((broken !== "fled" || arrives !== null) && combatant(play, id).status !== "dead") return true;
  }
  return false;
}

function startTurn(play: Play, who: Combatant): void {
  const place = placeOf(play, who);
  const { waiting } = place;
  place.turn = "taken";
  place.waiting = null;
  if (waiting) play.emit?.(seen(play, "wait-lost", who));
  // A lost turn still ends, or delaying would put off ongoing damage for ever.
  if (waiting === "delay") endTurn(play, who);
  if (waiting && !isPresent(play, who)) return;

  fightOf(play).turn = { id: play.newId(), who: who.id };
  play.emit?.(secret(play, "turn", who));
  countStart(play, who.id);
  play.rules.hooks.turnStarts?.(play, who);
  lastGaspTurnStarts(play, who);
}

function endTurn(play: Play, who: Combatant): void {
  if (isPresent(play, who)) {
    lastGaspTurnEnds(play, who);
    play.rules.hooks.turnEnds?.(play, who);
    sufferAndSave(play, who);
  }
  countEnd(play, who.id);
  fightOf(play).turn = null;
}

/** The dead take no turn, but what was timed by it still runs out there. */
function passOver(play: Play, who: Combatant): void {
  placeOf(play, who).turn = "missed";
  countStart(play, who.id);
  countEnd(play, who.id);
}
