import { choiceForEach, count, countForEach, declareState, flag } from "@/lib/rules/engine/declared-state";

export const GROUNDS = ["floor", "rubble", "trees", "water", "lava"] as const;

export const oangbandState = declareState("oangband", {
  manaSpent: count("combatant"),
  poison: count("combatant"),
  cuts: count("combatant"),
  stun: count("combatant"),
  /** By ability. */
  drains: countForEach("combatant"),
  /** The points of Constitution that casting without the mana has cost. */
  conStrained: count("combatant"),
  trapsSet: count("combatant"),
  /** A monster's own spell has hasted it, which can wear off in any round. */
  selfHasted: flag("combatant"),
  depth: count("party"),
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
