import { count, countForEach, declareState, flag, flagForEach } from "@/lib/rules/engine/declared-state";

export const unitState = declareState("massBattle", {
  wounds: count("combatant"),
  paralysed: count("combatant"),
  openFormation: flag("combatant"),
  outOfCommand: flag("combatant"),
  commanderKilled: flag("combatant"),
  attackingWithoutOrders: flag("combatant"),
  lossesToMagic: flag("combatant"),
  foughtInRound: count("combatant"),
  ralliedInRound: count("combatant"),
  rallyTriedInRound: count("combatant"),
  breathedInRound: count("combatant"),
  /** By the name of the unit that causes it. */
  facedFearOf: flagForEach("combatant"),
  /** By round: the fallen figures that rise as it ends. */
  risingInRound: countForEach("combatant"),
  burntWounds: count("combatant"),
  /** Enemy figures that stand over its fallen. */
  guards: count("combatant"),

  phase: count("fight"),
});
