import { count, countForEach, declareState, flag } from "./declared-state";

export const engineState = declareState("engine", {
  /** How many turns wait for a delayed turn to end. */
  interruptedTurns: count("fight"),
  /** Its encounter brought hoards, so the foes owe none of their own. */
  treasureIsPrepared: flag("fight"),
  /** Its notes were changed at the table, so the journal keeps them. */
  notesChanged: flag("fight"),
  /** By group: the last stage of losses for which a check was suggested. */
  moraleStage: countForEach("fight"),
});
