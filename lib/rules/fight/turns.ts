import { refuse } from "@/lib/refusal";
import { answerPrompt } from "./due-now";
import { secret, seen } from "./events";
import { admitLate, initiativeCall, isAwaitingInitiative, moveBeside } from "./initiative";
import { lastGaspTurnEnds, lastGaspTurnStarts } from "./last-gasp";
import { fightOf, inOrder, isPresent, nameOf, placeOf, whoseTurn } from "./play";
import type { Play } from "./play";
import { announce } from "./roster";
import { sufferAndSave } from "./saves";
import type { Combatant, Id } from "./state";
import { countEnd, countStart } from "./timers";

/** With `group`, also ends the turns of the like creatures that follow. */
export function nextTurn(play: Play, turn: Id | null, group: boolean): void {
  const fight = fightOf(play);
  if (turn !== null && fight.turn?.id !== turn) refuse("That turn is over already.", "stale");
  if (!fight.started) refuse("The fight has not started. Type: start.");
  for (const prompt of play.table.prompts) if (prompt.turnsLeft) prompt.turnsLeft--;

  const ending = whoseTurn(play);
  if (!ending) {
    if (!canGoOn(play)) refuse("Nobody is left to take a turn. Type: end.");
    for (const { id, kind } of play.table.prompts) if (kind === initiativeCall.name) answerPrompt(play, id, "roll");
    return advance(play);
  }
  const { round } = fight;
  const isKin = (who: Combatant | undefined): who is Combatant =>
    who?.kind === "creature" && ending.kind === "creature" && who.group === ending.group && fight.round === round;
  for (let who: Combatant | undefined = ending; who === ending || (group && isKin(who)); who = whoseTurn(play)) {
    endTurn(play, who);
    advance(play);
    if (whoseTurn(play) === ending) return;
  }
}

/** Finds whose turn it is, when it is nobody's. */
export function advance(play: Play): void {
  const fight = fightOf(play);
  while (fight.turn === null && !isAwaitingInitiative(play) && canGoOn(play)) {
    const who = play.rules.schedule.nextUp(play);
    if (!who) {
      play.rules.schedule.closeRound?.(play);
      openRound(play, fight.round + 1);
    } else if (isPresent(play, who)) startTurn(play, who);
    else passOver(play, who);
  }
}

export function openRound(play: Play, round: number): void {
  const fight = fightOf(play);
  fight.round = round;
  for (const place of fight.places) place.turn = "due";
  const arriving = fight.creatures.filter((creature) => (placeOf(play, creature).arrives ?? Infinity) <= round);
  for (const creature of arriving) placeOf(play, creature).arrives = null;

  play.rules.schedule.openRound(play);
  announce(play, arriving);
  admitLate(play, arriving);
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
  return inOrder(play).some(
    (who) => isPresent(play, who) || (who.status !== "dead" && placeOf(play, who).arrives !== null),
  );
}

function startTurn(play: Play, who: Combatant): void {
  const place = placeOf(play, who);
  const { waiting } = place;
  Object.assign(place, { turn: "taken", waiting: null });
  if (waiting) play.emit?.(seen(play, "wait-lost", who));
  // A lost turn still ends, or delaying would put off ongoing damage for ever.
  if (waiting === "delay") endTurn(play, who);
  if (!isPresent(play, who)) return;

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
