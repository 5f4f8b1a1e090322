import { mapped } from "@/lib/mapped";
import { refuse } from "@/lib/refusal";
import { adventurers, combatant, fightOf, inMarchingOrder, knownName, nameOf, sideOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Combatant, Id, Place } from "../state";

/** A combatant together with its place. */
export interface Entrant {
  who: Combatant;
  place: Place;
  /** Its number in the order of adding. */
  added: number;
}

/** A fight with its ids looked up. */
export interface Lineup {
  asAdded: readonly Entrant[];
  inTurn: Entrant[];
  /** The `fight.order` that it stands for. */
  order: readonly Id[];
}

/** The context keeps it until the fight has another order, as it does whenever someone joins or leaves. */
export function lineupOf(scene: ReadContext): Lineup {
  const { lineup } = scene;
  return lineup !== undefined && lineup.order === scene.table.fight?.order ? lineup : (scene.lineup = lineUp(scene));
}

function lineUp(scene: ReadContext): Lineup {
  const { places, order } = fightOf(scene);
  const asAdded = mapped(places, (place, added) => ({ who: combatant(scene, place.id), place, added }));
  const inTurn = mapped(order, (id, index) =>
    places[index]!.id === id ? asAdded[index]! : asAdded.find(({ place }) => place.id === id)!,
  );
  return { asAdded, inTurn, order };
}

export function entrantOf(scene: ReadContext, who: Combatant): Entrant {
  const { asAdded } = lineupOf(scene);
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
  const lineup = lineupOf(play);
  const { inTurn } = lineup;
  let at = inTurn.indexOf(entrant);
  if (at === index) return;
  const order = lineup.order.slice();
  for (const step = Math.sign(index - at); at !== index; at += step) {
    inTurn[at] = inTurn[at + step]!;
    order[at] = order[at + step]!;
  }
  inTurn[index] = entrant;
  order[index] = entrant.who.id;
  fightOf(play).order = lineup.order = order;
}

/** The fight's combatants in turn order or, with no fight, the party. */
export function inOrder(scene: ReadContext): Combatant[] {
  const { fight } = scene.table;
  return fight ? mapped(lineupOf(scene).inTurn, ({ who }) => who) : inMarchingOrder(scene);
}

/** Those on the field whom this audience can see, on the same side as `who` or the other. */
export function around(scene: ReadContext, who: Combatant, which: "allies" | "enemies"): Combatant[] {
  const side = sideOf(scene, who);
  if (!scene.table.fight) return which === "allies" ? adventurers(scene).filter((other) => other !== who) : [];
  const found: Combatant[] = [];
  for (const other of lineupOf(scene).inTurn) {
    if (other.who === who || !isOnField(other) || (other.place.side === side) !== (which === "allies")) continue;
    if (scene.audience === "referee" || knownName(scene, other.who) !== null) found.push(other.who);
  }
  return found;
}
