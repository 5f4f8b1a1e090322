import { count, countForEach, declareState, flag } from "@/lib/rules/engine/declared-state";

export const powerState = declareState("creaturePowers", {
  /** On summoning. */
  manaSpent: count("combatant"),
  /** By kind of power. */
  readyInRound: countForEach("combatant"),
  /** The round plus one, since a surprise round is 0. */
  usedInRound: count("combatant"),
  summonerNumber: count("combatant"),
  /** Its summoner's number. */
  summonedBy: count("combatant"),
  /** What its experience is divided by, or 0 for the whole. */
  experienceDivisor: count("combatant"),
  hasBurst: flag("combatant"),
  hasBrooded: flag("combatant"),
  gazeMet: flag("combatant"),
  statue: flag("combatant"),
  /** The part of a turn that slowness has cost so far. */
  lag: count("combatant"),

  summoners: count("fight"),
  /** Something in the fight has a power. */
  inFight: flag("fight"),
});
