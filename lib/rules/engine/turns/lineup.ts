import { mapped } from "@/lib/mapped";
import { refuse } from "@/lib/refusal";
import { combatant, fightOf, inMarchingOrder, isPresent, knownName, nameOf, sideOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Combatant, Id, Place, Table } from "../state";

/** A combatant together with its place. */
export interface Entrant {
  who: Combatant;
  place: Place;
  /** Its number in the order of adding. */
  added: number;
}

/** The fight's ids, looked up. */
export interface Lineup {
  asAdded: readonly Entrant[];
  inTurn: readonly Entrant[];
}

interface Remembered extends Lineup {
  inTurn: Entrant[];
  table: Table;
  order: readonly Id[];
}

let latest: Remembered | null = null;

/** Worked out again only when the table or its order is another, which it is whenever someone joins or leaves. */
export function lineupOf(scene: ReadContext): Lineup {
  return remembered(scene);
}

export function entrantOf(scene: ReadContext, who: Combatant): Entrant {
  const { asAdded } = remembered(scene);
  for (let index = 0; index < asAdded.length; index++) if (asAdded[index]!.who === who) return asAdded[index]!;
  return refuse(`${nameOf(scene, who)} is not in a fight.`);
}

/** `isPresent`, with nothing to look up. */
export function isOnField({ who, place }: Entrant): boolean {
  return who.status !== "dead" && place.arrives === null && !hasFled(place);
}

/** Null is ruled out first, since V8 is slow to compare text with what may not be text. */
export function hasFled({ broken }: Place): boolean {
  return broken !== null && broken === "fled";
}

/** `index` counts the others only. */
export function moveInOrder(play: CommandContext, entrant: Entrant, index: number): void {
  const lineup = remembered(play);
  const { inTurn } = lineup;
  const order = lineup.order as Id[];
  let at = inTurn.indexOf(entrant);
  for (const step = Math.sign(index - at); at !== index; at += step) {
    inTurn[at] = inTurn[at + step]!;
    order[at] = order[at + step]!;
  }
  inTurn[index] = entrant;
  order[index] = entrant.who.id;
}

function remembered(scene: ReadContext): Remembered {
  const { table } = scene;
  return latest !== null && latest.table === table && latest.order === table.fight?.order ? latest : lineUp(scene);
}

function lineUp(scene: ReadContext): Remembered {
  const { places, order } = fightOf(scene);
  const asAdded = mapped(places, (place, added) => ({ who: combatant(scene, place.id), place, added }));
  const inTurn = mapped(order, (id, index) =>
    places[index]!.id === id ? asAdded[index]! : asAdded.find(({ place }) => place.id === id)!,
  );
  return (latest = { asAdded, inTurn, table: scene.table, order });
}

/** The fight's combatants in turn order or, with no fight, the party. */
export function inOrder(scene: ReadContext): Combatant[] {
  const { fight } = scene.table;
  return fight ? mapped(lineupOf(scene).inTurn, ({ who }) => who) : inMarchingOrder(scene);
}

/** Those on the field whom this audience can see, on the same side as `who` or the other. */
export function around(scene: ReadContext, who: Combatant, which: "allies" | "enemies"): Combatant[] {
  return inOrder(scene).filter(
    (other) =>
      other !== who &&
      isPresent(scene, other) &&
      (sideOf(scene, other) === sideOf(scene, who)) === (which === "allies") &&
      (scene.audience === "referee" || knownName(scene, other) !== null),
  );
}
