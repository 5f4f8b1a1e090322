import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import type { Given, Result } from "./commands";
import type { GameEvent } from "./events";
import type { Ruleset } from "./ruleset";
import type { Character, Combatant, Creature, Fight, Id, Mob, Party, Place, Side, StatBlock, Table } from "./state";
import type { Lineup } from "./turns/lineup";
import type { RollableTable } from "./story/random-tables";

export type Audience = "referee" | "players";

/** Enough to read the rules off a table, without changing it. */
export interface ReadContext {
  table: Table;
  rules: Ruleset;
  /** Who will read any words that are made. */
  audience: Audience;
  /** Filled in by `lineupOf`. */
  lineup?: Lineup;
}

/** One command at work on its own copy of the table. */
export interface CommandContext extends ReadContext {
  dice: DiceSource;
  newId: () => Id;
  /** Those that can be summoned. */
  bestiary: readonly StatBlock[];
  /** Call as `emit?.(…)`, so that no event is built when nobody listens. */
  emit: ((event: GameEvent) => void) | null;
  /** People are at hand to answer prompts. Otherwise rolls are made at once and suggestions are dropped. */
  asks: boolean;
  /** A forecast is playing. Suggested morale checks are made, as a referee would make them, and no experience is given. */
  simulated?: boolean;
  /** A total or outcome from a person, which stands in for the next roll. */
  given: Given | null;
  /** The faces from a person that no roll has used yet. `dice` takes them from the front. */
  faces?: number[];
  /** The table of wandering monsters for where the party is, if the pages have one. */
  wanderers?: RollableTable | undefined;
  result: Result;
}

export function fightOf({ table }: ReadContext): Fight {
  return table.fight ?? refuse("There is no fight. Add a creature to begin one.");
}

export function partyOf({ table }: ReadContext): Party {
  return table.parties.find((party) => party.id === table.partyId) ?? refuse("No party is at the table.");
}

// The look-ups are plain loops, since a forecast makes millions of them a second.
export function findCombatant(
  { table: { characters, fight } }: ReadContext,
  id: Id | null | undefined,
): Combatant | undefined {
  if (typeof id !== "string") return undefined;
  for (let index = 0; index < characters.length; index++) if (characters[index]!.id === id) return characters[index];
  if (fight === null) return undefined;
  const { creatures } = fight;
  for (let index = 0; index < creatures.length; index++) if (creatures[index]!.id === id) return creatures[index];
  return undefined;
}

export function combatant(scene: ReadContext, id: Id): Combatant {
  return findCombatant(scene, id) ?? refuse("That combatant is no longer here.", "not-found");
}

export function findPlace({ table: { fight } }: ReadContext, { id }: { id: Id }): Place | undefined {
  if (fight === null) return undefined;
  const { places } = fight;
  for (let index = 0; index < places.length; index++) if (places[index]!.id === id) return places[index];
  return undefined;
}

export function placeOf(scene: ReadContext, who: Combatant): Place {
  return findPlace(scene, who) ?? refuse(`${nameOf(scene, who)} is not in a fight.`);
}

export function blockOf(scene: ReadContext, creature: Creature): StatBlock {
  return fightOf(scene).blocks[creature.blockId]!;
}

export function partyMembers({ table }: ReadContext): Character[] {
  return table.characters.filter((character) => character.partyId === table.partyId);
}

/** The members who are here tonight. Those with no place yet bring up the rear, hirelings behind their employers. */
export function inMarchingOrder(scene: ReadContext): Character[] {
  const members = partyMembers(scene);
  const unplaced = members.flatMap(({ id, employerId }) =>
    employerId ? [] : [id, ...members.filter((other) => other.employerId === id).map((other) => other.id)],
  );
  const ids = [...partyOf(scene).marchingOrder, ...unplaced];
  return members.filter(({ absent }) => !absent).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function adventurers(scene: ReadContext): Character[] {
  return inMarchingOrder(scene).filter(({ status }) => status !== "dead");
}

export function heroesOf(party: Character[]): Character[] {
  return party.filter(({ employerId }) => !employerId);
}

export function asCharacter(scene: ReadContext, who: Combatant): Character {
  return who.kind === "character" ? who : refuse(`That is for characters, and ${nameOf(scene, who)} is a monster.`);
}

export function whoseTurn(scene: ReadContext): Combatant | undefined {
  return findCombatant(scene, scene.table.fight?.turn?.who);
}

export function loseTurn({ table }: CommandContext, who: Combatant): void {
  if (table.fight?.turn?.who === who.id) table.fight.turn.lost = true;
}

export function sideOf(scene: ReadContext, who: Combatant): Side {
  return findPlace(scene, who)?.side ?? "party";
}

/** Still on the field: not dead, not fled, and not yet to arrive. */
export function isPresent(scene: ReadContext, who: Combatant): boolean {
  if (who.status === "dead") return false;
  const place = findPlace(scene, who);
  return !place || (place.broken !== "fled" && place.arrives === null);
}

/** On its feet and willing. */
export function isFighting(scene: ReadContext, who: Combatant): boolean {
  if (who.status !== "up") return false;
  const place = findPlace(scene, who);
  return !place || (place.broken === null && place.arrives === null);
}

export function isMob(who: Combatant): who is Mob {
  return who.kind === "creature" && who.mob !== null;
}

/** The name that players know, or null while they know nothing of it. */
export function knownName(scene: ReadContext, who: Combatant): string | null {
  if (who.kind === "character") return who.name;
  // Until the start the referee is still setting up, and may yet hide it or give it an alias.
  const onStage = scene.table.fight?.started && !who.hidden && findPlace(scene, who)?.arrives === null;
  return onStage ? who.knownAs : null;
}

export function nameOf(scene: ReadContext, who: Combatant): string {
  return scene.audience === "referee" ? who.name : (knownName(scene, who) ?? "someone");
}

export function houseRule({ table, rules }: ReadContext, key: string): string {
  return table.houseRules[key] ?? rules.houseRules[key]!.choices[0].value;
}
