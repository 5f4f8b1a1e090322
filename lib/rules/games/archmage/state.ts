import { count, countForEach, declareState, flag } from "@/lib/rules/engine/declared-state";

export const archmageState = declareState("archmage", {
  recoveriesSpent: count("combatant"),
  /** In this battle. */
  rallies: count("combatant"),
  failedDeathSaves: count("combatant"),
  stabilised: flag("combatant"),
  /** In this battle. */
  wasStaggered: flag("combatant"),
  /** Its nastier specials are switched on. */
  nastier: flag("combatant"),
  burrowDepth: count("combatant"),
  /** By power. */
  usesSpent: countForEach("combatant"),
  /** By power. */
  readyInRound: countForEach("combatant"),
  /** In this turn, by attack and line. */
  timesFired: countForEach("combatant"),
  /** Unspent results, by icon. */
  iconFives: countForEach("combatant"),
  iconSixes: countForEach("combatant"),

  escalation: count("fight"),
  escalationHeld: flag("fight"),
  /** By power. */
  groupUsesSpent: countForEach("fight"),
  /** By power: how many shared it when the battle began. */
  groupSize: countForEach("fight"),
  /** By combatant. It is the round plus one, since a surprise round is 0. */
  hitGrabberInRound: countForEach("fight"),

  /** Since the last full heal-up. */
  battles: count("party"),
});
