import { refuse } from "@/lib/refusal";
import { signed } from "@/lib/words";
import { secret, seen } from "../events";
import type { Roll } from "../events";
import { entrantOf, isOnField, lineupOf, moveInOrder } from "./lineup";
import type { Entrant } from "./lineup";
import { combatant, fightOf, findPlace, houseRule, isPresent, nameOf, placeOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { isAsked, NO_FACTS, suggest } from "../prompts/prompts";
import type { PromptKind } from "../prompts/prompts";
import { rollFor, sumOf } from "../rolls";
import type { Combatant } from "../state";

export const initiativeCall: PromptKind = {
  name: "initiative",
  facts: NO_FACTS,
  forPlayers: true,
  isDue: (scene, { all }) => all.some((who) => findPlace(scene, who)?.initiative === null && isPresent(scene, who)),
  question(scene, { who, all }) {
    const { dice, modifiers } = scene.rules.schedule.initiative(scene, who);
    const bonus = sumOf(modifiers);
    return {
      title: `${all.some((other) => other !== who && !(other.kind === "character" && other.employerId === who.id)) ? "The party" : nameOf(scene, who)} rolls initiative.`,
      detail: `${dice}${bonus ? ` ${signed(bonus)}` : ""}`,
      dice,
    };
  },
  resolve: (play, { all }) =>
    rollInitiative(
      play,
      all.filter((who) => findPlace(play, who)),
    ),
  skipped(play, { who, all }) {
    // With no count they go last, and still have their turn.
    for (const each of all) if (findPlace(play, each)) sortIntoOrder(play, entrantOf(play, each));
    play.emit?.(secret(play, "skipped", null, { facts: { title: `${who.name}'s initiative` } }));
  },
};

export function isAwaitingInitiative({ table }: ReadContext): boolean {
  return table.prompts.length > 0 && table.prompts.some(({ kind }) => kind === initiativeCall.name);
}

/** Rolls, in the order of adding, for those who have no initiative. At the table, characters are asked instead. */
export function callForInitiative(play: CommandContext, among?: Combatant[]): void {
  const { asAdded } = lineupOf(play);
  if (asAdded.every(hasRolled)) return;
  const sharers = new Map<string, Combatant[]>();
  for (const entrant of asAdded) {
    const { who } = entrant;
    if (
      hasRolled(entrant) ||
      !isOnField(entrant) ||
      (among && !among.includes(who)) ||
      isAsked(play, initiativeCall, who)
    )
      continue;
    const key = play.rules.schedule.rollsWith(play, who);
    if (!sharers.get(key)?.push(who)) sharers.set(key, [who]);
  }
  const asksCharacters = play.asks && houseRule(play, "character_initiative") === "ask";
  for (const all of sharers.values()) {
    const characters = asksCharacters ? all.filter(({ kind }) => kind === "character") : [];
    if (characters.length > 0) suggest(play, initiativeCall, [...new Set([...characters, ...all])], {});
    else rollInitiative(play, all);
  }
}

function hasRolled({ place }: Entrant): boolean {
  return place.initiative !== null;
}

/** Late arrivals take the count that they are given, or that of others of their kind, or roll their own. */
export function admitLate(play: CommandContext, newcomers: Combatant[], count: number | null = null): void {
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
    if (placeOf(play, who).initiative !== null) sortIntoOrder(play, entrantOf(play, who));
  }
  callForInitiative(play, newcomers);
}

export function rollInitiative(play: CommandContext, all: Combatant[]): void {
  const [first] = all as [Combatant];
  const { dice, modifiers } = play.rules.schedule.initiative(play, first);
  const roll = rollFor(play, first, dice, play.emit ? `${first.name}'s initiative` : "initiative", modifiers);
  setInitiative(play, all, roll.total, [roll]);
}

export function setInitiative(play: CommandContext, all: Combatant[], initiative: number, rolls: Roll[] = []): void {
  for (const who of all) {
    const entrant = entrantOf(play, who);
    entrant.place.initiative = initiative;
    sortIntoOrder(play, entrant);
  }
  if (!play.emit) return;
  const [first] = all as [Combatant];
  const tell = all.every(({ kind }) => kind === "character") ? seen : secret;
  play.emit(tell(play, "initiative", first, { facts: { initiative, more: all.length - 1 || "" }, rolls }));
}

/** A character's call also counts for those who share the roll, as a side does. */
export function sharersOf(scene: ReadContext, who: Combatant): Combatant[] {
  if (who.kind === "creature") return [who];
  const { rollsWith } = scene.rules.schedule;
  const others = fightOf(scene).places.map(({ id }) => combatant(scene, id));
  return [who, ...others.filter((other) => other !== who && rollsWith(scene, other) === rollsWith(scene, who))];
}

export function setShoots(play: CommandContext, who: Combatant, shoots: boolean): void {
  if (!play.rules.schedule.missilesFirst) refuse(`Under ${play.rules.title}, shooting does not change the order.`);
  placeOf(play, who).shoots = shoots;
  sortIntoOrder(play, entrantOf(play, who));
  play.emit?.(secret(play, shoots ? "shoots" : "melee", who));
}

/** Moves one combatant only, so that an order arranged by hand stays as it was. */
function sortIntoOrder(play: CommandContext, entrant: Entrant): void {
  const { inTurn } = lineupOf(play);
  let ahead = 0;
  for (let index = 0; index < inTurn.length; index++) {
    if (inTurn[index] === entrant) continue;
    if (compare(play, entrant, inTurn[index]!) < 0) break;
    ahead++;
  }
  insert(play, entrant, ahead);
}

export function moveBeside(play: CommandContext, who: Combatant, where: "before" | "after", other: Combatant): void {
  if (who === other) refuse(`Name someone else to move ${who.name} ${where}.`);
  placeOf(play, who).initiative = placeOf(play, other).initiative;
  const others = fightOf(play).order.filter((id) => id !== who.id);
  insert(play, entrantOf(play, who), others.indexOf(other.id) + (where === "after" ? 1 : 0));
}

/** Nobody gets two turns in a round, and a turn that is due stays due. Only a newcomer can miss a count that has passed. */
function insert(play: CommandContext, entrant: Entrant, index: number): void {
  moveInOrder(play, entrant, index);
  const { turn, order } = fightOf(play);
  const { who, place } = entrant;
  if (place.turn !== "due" && place.turn !== "missed") return;
  if (!turn || index >= order.indexOf(turn.who)) place.turn = "due";
  else if (isOnField(entrant) && !play.rules.schedule.uneven)
    play.emit?.(secret(play, place.turn === "due" ? "acts-next" : "waits-a-round", who));
}

function compare(scene: ReadContext, a: Entrant, b: Entrant): number {
  const unrolled = Number(a.place.initiative === null) - Number(b.place.initiative === null);
  return unrolled || (a.place.initiative === null ? 0 : scene.rules.schedule.compare(scene, a, b)) || a.added - b.added;
}

/** For a ruleset's schedule: the higher number first. */
export function byInitiative(scene: ReadContext, a: Entrant, b: Entrant): number {
  return (
    (b.place.initiative ?? 0) - (a.place.initiative ?? 0) ||
    (areAlike(a.who, b.who) ? 0 : bonusOf(scene, b.who) - bonusOf(scene, a.who))
  );
}

/** Those of one stat block have one bonus, and they are most of the ties. */
function areAlike(a: Combatant, b: Combatant): boolean {
  return a.kind === "creature" && b.kind === "creature" && a.blockId === b.blockId;
}

export function charactersFirst(a: Entrant, b: Entrant): number {
  return Number(b.who.kind === "character") - Number(a.who.kind === "character");
}

function bonusOf(scene: ReadContext, who: Combatant): number {
  return sumOf(scene.rules.schedule.initiative(scene, who).modifiers);
}

/** For a ruleset's schedule: the first in the order whose turn is still due. */
export function firstDue(scene: ReadContext, mayAct?: (entrant: Entrant) => boolean): Entrant | undefined {
  const { inTurn } = lineupOf(scene);
  for (let index = 0; index < inTurn.length; index++) {
    const entrant = inTurn[index]!;
    if (entrant.place.turn === "due" && (mayAct === undefined || mayAct(entrant))) return entrant;
  }
  return undefined;
}
