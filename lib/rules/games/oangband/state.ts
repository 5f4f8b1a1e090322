import { choiceForEach, count, countForEach, declareState } from "@/lib/rules/engine/declared-state";

export const GROUNDS = ["floor", "rubble", "trees", "water", "lava"] as const;

export const oangbandState = declareState("oangband", {
  manaSpent: count("combatant"),
  poison: count("combatant"),
  cuts: count("combatant"),
  stun: count("combatant"),
  /** By ability. */
  drains: countForEach("combatant"),
  /** In tenths of a point of speed. */
  fury: count("combatant"),
  /** In tenths of a caster level. */
  heightened: count("combatant"),

  /** Those that have passed in this round. */
  gameTurns: count("fight"),
  /** By combatant, beyond its initiative. */
  energy: countForEach("fight"),
  /** By combatant. */
  ground: choiceForEach("fight", GROUNDS),
});
