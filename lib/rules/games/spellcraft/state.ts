import { choice, count, countForEach, declareState, flag, flagForEach } from "@/lib/rules/engine/declared-state";

export const LIGHTINGS = ["lit", "shadowy", "dim", "dark", "daylight"] as const;
export const TERRAINS = ["clear", "rough", "marsh", "uphill", "downhill", "wading"] as const;

export const spellcraftState = declareState("spellcraft", {
  temporaryDamage: count("combatant"),
  stabilised: flag("combatant"),
  nearlyDied: flag("combatant"),
  daysInBed: count("combatant"),
  poisonTurns: count("combatant"),
  poisonClass: count("combatant"),
  hitDiceDrained: count("combatant"),
  /** Copies lost today, by spell. */
  spellsLost: countForEach("combatant"),
  spellsToLearn: count("combatant"),
  healingTouchSpent: count("combatant"),
  /** Bane of the Dead was used today. */
  baneUsed: flag("combatant"),
  /** Only older saves have this. A ward that is broken now ends. */
  wardBroken: flag("combatant"),
  bladePoison: count("combatant"),
  /** By the id of the poisoner. */
  sawPoisonOf: flagForEach("combatant"),
  wolfsbaneWorksUntil: count("combatant"),
  /** By magic item. */
  usedToday: flagForEach("combatant"),
  facedFear: flag("combatant"),
  foundUnseenFoe: flag("combatant"),
  bitesTaken: count("combatant"),
  reloadedInRound: count("combatant"),
  /** Those of this turn that a fallen foe did not need. The next attack goes on with them. */
  attacksLeft: count("combatant"),
  slaughterLeft: count("combatant"),
  /** In this turn. Until then the two counts above are left over from an earlier one. */
  hasAttacked: flag("combatant"),
  breathsToday: count("combatant"),
  /** By special ability. */
  readyAtMinute: countForEach("combatant"),

  lighting: choice("party", LIGHTINGS),
  ground: choice("party", TERRAINS),
  turnsExplored: count("party"),
  xpOwed: count("party"),
  /** By treasure type. */
  hoardsOwed: countForEach("party"),
});
