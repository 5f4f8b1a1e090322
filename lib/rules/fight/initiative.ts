import { refuse } from "@/lib/refusal";
import { signed } from "@/lib/words";
import { secret, seen } from "./events";
import type { Roll } from "./events";
import {
  combatant,
  fightOf,
  findCombatant,
  findPlace,
  houseRule,
  isPresent,
  nameOf,
  placeOf,
  placeWithId,
} from "./play";
import type { Play, Scene } from "./play";
import { isAsked, suggest } from "./prompts";
import type { PromptKind } from "./prompts";
import { rollFor, sumOf } from "./rolls";
import type { Combatant, Id, Place } from "./state";

export const initiativeCall: PromptKind = {
  name: "initiative",
  forPlayers: true,
  isDue: (scene, { all }) => all.some((who) => findPlace(scene, who)?.initiative === null && isPresent(scene, who)),
  question(scene, { who, all }) {
    const { dice, modifiers } = scene.rules.schedule.initiative(scene, who);
    const bonus = sumOf(modifiers);
    return {
      title: `${all.length > 1 ? "The party" : nameOf(scene, who)} rolls initiative.`,
      detail: `${dice}${bonus ? ` ${signed(bonus)}` : ""}`,
      dice,
    };
  },
  resolve: (play, { all }) =>
    rollInitiative(
      play,
      all.filter((who) => findPlace(play, who)),
    ),
};

export function isAwaitingInitiative({ table }: Scene): boolean {
  return table.prompts.length > 0 && table.prompts.some(({ kind }) => kind === initiativeCall.name);
}

/** Rolls, in the order of adding, for those who have no initiative. At the table, characters are asked instead. */
export function callForInitiative(play: Play, among?: Combatant[]): void {
  const { places } = fightOf(play);
  if (places.every(({ initiative }) => initiative !== null)) return;
  const sharers = new Map<string, Combatant[]>();
  for (const { id, initiative } of places) {
    const who = combatant(play, id);
    if (
      initiative !== null ||
      (among && !among.includes(who)) ||
      !isPresent(play, who) ||
      isAsked(play, initiativeCall, who)
    )
      continue;
    const key = play.rules.schedule.rollsWith(play, who);
    if (!sharers.get(key)?.push(who)) sharers.set(key, [who]);
  }
  const asksCharacters = play.asks && houseRule(play, "character_initiative") === "ask";
  for (const all of sharers.values()) {
    const characters = asksCharacters ? all.filter(({ kind }) => kind === "character") : [];
    if (characters.length > 0) suggest(play, initiativeCall, [...new Set([...characters, ...all])]);
    else rollInitiative(play, all);
  }
}

/** Late arrivals take the count that they are given, or that of others of their kind, or roll their own. */
export function admitLate(play: Play, newcomers: Combatant[], count: number | null = null): void {
  const { started, places } = fightOf(play);
  if (!started || play.rules.schedule.phases) return;
  const { rollsWith } = play.rules.schedule;
  for (const who of newcomers) {
    if (!isPresent(play, who) || placeOf(play, who).initiative !== null) continue;
    const key = rollsWith(play, who);
    const kin = places.find(
      ({ id, initiative }) => initiative !== null && rollsWith(play, combatant(play, id)) === key,
    );
    placeOf(play, who).initiative = count ?? kin?.initiative ?? null;
    sortIntoOrder(play, who);
  }
  callForInitiative(play, newcomers);
}

export function rollInitiative(play: Play, all: Combatant[]): void {
  const [first] = all as [Combatant];
  const { dice, modifiers } = play.rules.schedule.initiative(play, first);
  const roll = rollFor(play, first, dice, play.emit ? `${first.name}'s initiative` : "initiative", modifiers);
  setInitiative(play, all, roll.total, [roll]);
}

export function setInitiative(play: Play, all: Combatant[], initiative: number, rolls: Roll[] = []): void {
  for (const who of all) {
    placeOf(play, who).initiative = initiative;
    sortIntoOrder(play, who);
  }
  if (!play.emit) return;
  const [first] = all as [Combatant];
  const tell = all.every(({ kind }) => kind === "character") ? seen : secret;
  play.emit(tell(play, "initiative", first, { facts: { initiative, more: all.length - 1 || "" }, rolls }));
}

/** A character's call also counts for those who share the roll, as a side does. */
export function sharersOf(scene: Scene, who: Combatant): Combatant[] {
  if (who.kind === "creature") return [who];
  const { rollsWith } = scene.rules.schedule;
  const others = fightOf(scene).places.map(({ id }) => combatant(scene, id));
  return [who, ...others.filter((other) => other !== who && rollsWith(scene, other) === rollsWith(scene, who))];
}

export function setShoots(play: Play, who: Combatant, shoots: boolean): void {
  if (!play.rules.schedule.missilesFirst) refuse(`Under ${play.rules.title}, shooting does not change the order.`);
  placeOf(play, who).shoots = shoots;
  sortIntoOrder(play, who);
  play.emit?.(secret(play, shoots ? "shoots" : "melee", who));
}

/** Moves one combatant only, so that an order arranged by hand stays as it was. */
function sortIntoOrder(play: Play, who: Combatant): void {
  const fight = fightOf(play);
  const own = placeOf(play, who);
  fight.order.splice(fight.order.indexOf(who.id), 1);
  let index = 0;
  while (index < fight.order.length && compare(play, who, own, placeWithId(fight, fight.order[index]!)!) >= 0) index++;
  insert(play, who, index);
}

export function moveBeside(play: Play, who: Combatant, where: "before" | "after", other: Combatant): void {
  if (who === other) refuse(`Name someone else to move ${who.name} ${where}.`);
  placeOf(play, who).initiative = placeOf(play, other).initiative;
  const { order } = fightOf(play);
  order.splice(order.indexOf(who.id), 1);
  insert(play, who, order.indexOf(other.id) + (where === "after" ? 1 : 0));
}

/** A count that has passed does not come back, and nobody gets two turns in a round. */
function insert(play: Play, who: Combatant, index: number): void {
  const fight = fightOf(play);
  fight.order.splice(index, 0, who.id);
  const place = placeOf(play, who);
  if (place.turn === "taken") return;
  place.turn = fight.turn && index < fight.order.indexOf(fight.turn.who) ? "missed" : "due";
}

function compare(scene: Scene, who: Combatant, own: Place, other: Place): number {
  const ruling =
    own.initiative === null || other.initiative === null
      ? Number(own.initiative === null) - Number(other.initiative === null)
      : scene.rules.schedule.compare(scene, who, combatant(scene, other.id));
  if (ruling !== 0) return ruling;
  const { places } = fightOf(scene);
  return places.indexOf(own) - places.indexOf(other);
}

/** For a ruleset's schedule: the higher number first. */
export function byInitiative(scene: Scene, a: Combatant, b: Combatant): number {
  return (
    (placeOf(scene, b).initiative ?? 0) - (placeOf(scene, a).initiative ?? 0) || bonusOf(scene, b) - bonusOf(scene, a)
  );
}

function bonusOf(scene: Scene, who: Combatant): number {
  return sumOf(scene.rules.schedule.initiative(scene, who).modifiers);
}

/** For a ruleset's schedule: the first in the order whose turn is still due. */
export function firstDue(scene: Scene, mayAct?: (who: Combatant) => boolean): Combatant | undefined {
  const { places, order } = fightOf(scene);
  let first: Id | undefined;
  // Looks up only those who are due, and only as far as the best so far.
  let best = order.length;
  for (let index = 0; index < places.length; index++) {
    const { id, turn } = places[index]!;
    if (turn !== "due") continue;
    let rank = 0;
    while (rank < best && order[rank] !== id) rank++;
    if (rank === best || (mayAct && !mayAct(combatant(scene, id)))) continue;
    best = rank;
    first = id;
  }
  return findCombatant(scene, first);
}
