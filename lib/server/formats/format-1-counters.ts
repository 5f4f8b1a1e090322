// Format 1 kept numbers in one `counters` record on each combatant, fight and party. This says where each went in
// format 2. It describes released data, so it names nothing from the rules, and must not follow their renames.

export type HolderKind = "character" | "creature" | "fight" | "party";

/** A `*` in the old name becomes the key within the field. With a list of values, the old number picks one. */
type Row = [heldBy: "combatant" | "fight" | "party", oldName: string, field: string, values?: unknown[]];

const YES = [false, true];
const LIGHTINGS = ["lit", "shadowy", "dim", "dark", "daylight"];
const TERRAINS = ["clear", "rough", "marsh", "uphill", "downhill", "wading"];
const GROUNDS = ["floor", "rubble", "trees", "water", "lava"];

const COUNTERS: Record<string, Row[]> = {
  engine: [
    ["fight", "interrupted turns", "interruptedTurns"],
    ["fight", "treasure ready", "treasureIsPrepared", YES],
    ["fight", "morale *", "moraleStage"],
  ],
  archmage: [
    ["combatant", "recoveries", "recoveriesSpent"],
    ["combatant", "rallies", "rallies"],
    ["combatant", "death saves", "failedDeathSaves"],
    ["combatant", "stable", "stabilised", YES],
    ["combatant", "was staggered", "wasStaggered", YES],
    ["combatant", "nastier", "nastier", YES],
    ["combatant", "depth", "burrowDepth"],
    ["combatant", "used *", "usesSpent"],
    ["combatant", "ready *", "readyInRound"],
    ["combatant", "fired *", "timesFired"],
    ["combatant", "icon 5 *", "iconFives"],
    ["combatant", "icon 6 *", "iconSixes"],
    ["fight", "escalation", "escalation"],
    ["fight", "escalation held", "escalationHeld", YES],
    ["fight", "used *", "groupUsesSpent"],
    ["fight", "group *", "groupSize"],
    ["fight", "hit grabber *", "hitGrabberInRound"],
    ["party", "battles", "battles"],
  ],
  spellcraft: [
    ["combatant", "temporary", "temporaryDamage"],
    ["combatant", "stable", "stabilised", YES],
    ["combatant", "nearly died", "nearlyDied", YES],
    ["combatant", "days in bed", "daysInBed"],
    ["combatant", "poison turns", "poisonTurns"],
    ["combatant", "poison class", "poisonClass"],
    ["combatant", "drained", "hitDiceDrained"],
    ["combatant", "lost *", "spellsLost"],
    ["combatant", "spells to learn", "spellsToLearn"],
    ["combatant", "touched", "healingTouchSpent"],
    ["combatant", "banished", "baneUsed", YES],
    ["combatant", "ward broken", "wardBroken", YES],
    ["combatant", "faced fear", "facedFear", YES],
    ["combatant", "found", "foundUnseenFoe", YES],
    ["combatant", "bites", "bitesTaken"],
    ["combatant", "reloaded", "reloadedInRound"],
    ["combatant", "breaths", "breathsToday"],
    ["combatant", "* at", "readyAtMinute"],
    ["party", "lighting", "lighting", LIGHTINGS],
    ["party", "ground", "ground", TERRAINS],
    ["party", "turns", "turnsExplored"],
    ["party", "xp owed", "xpOwed"],
    ["party", "hoard of type *", "hoardsOwed"],
  ],
  oangband: [
    ["combatant", "mana spent", "manaSpent"],
    ["combatant", "poison", "poison"],
    ["combatant", "cuts", "cuts"],
    ["combatant", "stun", "stun"],
    ["combatant", "drained *", "drains"],
    ["combatant", "fury", "fury"],
    ["combatant", "heightened", "heightened"],
    ["fight", "game turns", "gameTurns"],
    ["fight", "energy *", "energy"],
    ["fight", "ground *", "ground", GROUNDS],
  ],
  creaturePowers: [
    ["combatant", "mana spent", "manaSpent"],
    ["combatant", "* ready", "readyInRound"],
    ["combatant", "power used in", "usedInRound"],
    ["combatant", "summoner", "summonerNumber"],
    ["combatant", "summoned by", "summonedBy"],
    ["combatant", "experience divisor", "experienceDivisor"],
    ["combatant", "has burst", "hasBurst", YES],
    ["combatant", "has brooded", "hasBrooded", YES],
    ["combatant", "gaze met", "gazeMet", YES],
    ["combatant", "statue", "statue", YES],
    ["combatant", "lag", "lag"],
    ["fight", "summoner", "summoners"],
    ["fight", "creature powers", "inFight", YES],
  ],
  massBattle: [
    ["combatant", "wounds", "wounds"],
    ["combatant", "paralysed", "paralysed"],
    ["combatant", "open formation", "openFormation", YES],
    ["combatant", "out of command", "outOfCommand", YES],
    ["combatant", "commander killed", "commanderKilled", YES],
    ["combatant", "attacking without orders", "attackingWithoutOrders", YES],
    ["combatant", "losses to magic", "lossesToMagic", YES],
    ["combatant", "fought in", "foughtInRound"],
    ["combatant", "rallied in", "ralliedInRound"],
    ["combatant", "rally tried in", "rallyTriedInRound"],
    ["combatant", "breathed in", "breathedInRound"],
    ["combatant", "faced *", "facedFearOf", YES],
    ["combatant", "rising in *", "risingInRound"],
    ["combatant", "burnt wound", "burntWounds"],
    ["combatant", "guards", "guards"],
    ["fight", "phase", "phase"],
  ],
};

export interface Destination {
  /** Within `state`. */
  path: string[];
  valueOf(old: number): unknown;
}

export function destinationsOf(name: string, holder: HolderKind, ruleset: string): Destination[] {
  const heldBy = holder === "character" || holder === "creature" ? "combatant" : holder;
  const found = [ruleset, "engine", "creaturePowers", "massBattle"].flatMap((owner) =>
    (COUNTERS[owner] ?? []).flatMap(([kind, oldName, field, values]): Destination[] => {
      const keys = kind === heldBy && keysIn(name, oldName);
      return keys ? [{ path: [owner, field, ...keys], valueOf: (old) => (values ? values[old] : old) }] : [];
    }),
  );
  if (found.length === 0) return [{ path: ["format1", name], valueOf: (old) => old }];
  // An Oangband monster's own mana and a summons' were one counter, and each had lost all of it.
  return name === "mana spent" && holder === "creature" ? found : found.slice(0, 1);
}

/** What stands for the `*`, or null if the name does not fit. */
function keysIn(name: string, pattern: string): string[] | null {
  const [start = "", end] = pattern.split("*");
  if (end === undefined) return name === pattern ? [] : null;
  return name.startsWith(start) && name.endsWith(end) ? [name.slice(start.length, name.length - end.length)] : null;
}
