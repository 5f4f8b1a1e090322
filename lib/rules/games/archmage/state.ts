import {
  choiceForEach,
  count,
  countForEach,
  declareState,
  flag,
  flagForEach,
  words,
  wordsForEach,
} from "@/lib/rules/engine/declared-state";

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
  /** By power: its uses in this battle, where those are rolled. */
  usesRolled: countForEach("combatant"),
  /** In this battle. */
  regenerations: count("combatant"),
  /** It took what stops its regeneration, since its last turn. */
  isSeared: flag("combatant"),
  /** In this turn, by attack and line. */
  timesFired: countForEach("combatant"),
  /** By power: the uses spent of those that a day gives beyond each battle's. */
  spareUsesSpent: countForEach("combatant"),
  /** By power: the round or the turn in which it was last used. */
  lastUsed: wordsForEach("combatant"),
  /** By power. */
  backAtRest: flagForEach("combatant"),
  /** By item, until a full heal-up. */
  rechargeFailed: flagForEach("combatant"),
  /** By power: whether its offer is put to the player. */
  offers: choiceForEach("combatant", ["usual", "ask", "always", "never"]),
  /** By combatant, in this battle. */
  attacked: flagForEach("combatant"),
  /** By combatant, when its turn began. */
  wasEngaged: flagForEach("combatant"),
  /** The random energy that it keeps for this battle. */
  energy: words("combatant"),
  /** Since a full heal-up, until the next battle. */
  mayChooseSpells: flag("combatant"),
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
