import { refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import { MAX_HP } from "../schemas";
import type { Arrival } from "../commands";
import { copyCreature, copyPlace } from "../history/copy";
import { breakEngagements } from "../combat/engagement";
import { secret, seen } from "../events";
import { numbered } from "../combat/mobs";
import { inOrder } from "../turns/lineup";
import { creatureNames, isNameInUse, mobName, nameForPlayers } from "./naming";
import { fightOf, findPlace, placeOf } from "../context";
import type { CommandContext } from "../context";
import { rollFor } from "../rolls";
import { freshBody, MAX_COMBATANTS } from "../state";
import type { Combatant, Creature, Fight, Id, Place, StatBlock } from "../state";
import { handOverTimers } from "../turns/timers";

/** The running fight, or a new one that the party is in. */
export function openFight(play: CommandContext): Fight {
  const { table } = play;
  if (table.fight) return table.fight;
  const party = inOrder(play).filter(({ status }) => status !== "dead");
  table.fight = {
    id: play.newId(),
    name: "",
    notes: "",
    ruleset: play.rules.name,
    started: false,
    round: 0,
    turn: null,
    surprise: null,
    places: [],
    order: [],
    creatures: [],
    blocks: {},
    state: {},
    seen: { who: null, round: 0, gauges: [] },
  };
  if (!play.rules.schedule.phases) for (const character of party) takePlace(play, character, { side: "party" });
  return table.fight;
}

export function takePlace(play: CommandContext, who: Combatant, place: Partial<Place> & Pick<Place, "side">): void {
  const fight = fightOf(play);
  const blank = { initiative: null, waiting: null, shoots: false, arrives: null, broken: null, engaged: [] };
  fight.places.push(copyPlace({ id: who.id, turn: "missed", ...blank, ...place }));
  fight.order = [...fight.order, who.id];
}

export function checkRoom(play: CommandContext, more: number): void {
  if (fightOf(play).places.length + more > MAX_COMBATANTS)
    refuse(`A fight holds at most ${MAX_COMBATANTS} combatants.`, "too-large");
}

export function addCreatures(
  play: CommandContext,
  { block, count: given, dice, hidden, alias, round, side }: Arrival,
): Creature[] {
  const fight = openFight(play);
  const count = given ?? numberAppearing(play, block, dice);
  if (count < 1 || count > MAX_COMBATANTS) refuse(`Add from 1 to ${MAX_COMBATANTS} at a time.`, "too-large");
  if (block.mook && count * block.hp > MAX_HP) refuse("A mob's pool can be at most 1,000,000 hit points.", "too-large");
  const names = block.mook ? [mobName(play, block.name)] : creatureNames(play, block.name, count);
  checkRoom(play, names.length);
  const blockId = keepBlock(play, block);
  const arrives = round !== null && round > Math.max(1, fight.round) ? round : null;

  const creatures = names.map((name): Creature => {
    const id = play.newId();
    return copyCreature({
      kind: "creature",
      id,
      name,
      blockId,
      group: block.mook || play.rules.schedule.phases ? id : `${side} ${folded(block.name)}`,
      alias,
      knownAs: null,
      hidden,
      mob: block.mook ? { each: block.hp, members: numbered(count) } : null,
      ...freshBody(block.mook ? count * block.hp : block.hp),
    });
  });
  for (const creature of creatures) {
    fight.creatures.push(creature);
    takePlace(play, creature, { side, arrives });
  }
  announce(play, creatures);
  for (const creature of creatures) play.rules.hooks.added?.(play, creature);
  return creatures;
}

function numberAppearing(play: CommandContext, block: StatBlock, given?: string): number {
  const dice =
    given || play.rules.stats.appearing?.(block) || refuse(`${block.name} has no number appearing. Say how many.`);
  const roll = rollFor(play, null, dice, "number appearing");
  play.emit?.(secret(play, "appearing", null, { facts: { name: block.name, count: roll.total }, rolls: [roll] }));
  return roll.total;
}

/** The fight keeps its own copy, so that editing the bestiary changes nothing here. */
export function keepBlock(play: CommandContext, block: StatBlock): Id {
  const id = play.newId();
  const fight = fightOf(play);
  fight.blocks = { ...fight.blocks, [id]: block };
  return id;
}

/** Names the newcomers for the players, if they can be seen, and logs each kind once. */
export function announce(play: CommandContext, creatures: Creature[]): void {
  nameForPlayers(play, creatures);
  for (const blockId of new Set(creatures.map((creature) => creature.blockId))) {
    const alike = creatures.filter((creature) => creature.blockId === blockId);
    const [first] = alike as [Creature];
    const facts = { more: alike.length - 1 || "", mooks: first.mob?.members.length ?? "" };
    const numbers = { hidden: first.hidden ? "hidden" : "", round: placeOf(play, first).arrives ?? "" };
    play.emit?.(seen(play, "joins", first, { facts, numbers }));
  }
}

export function joinFight(play: CommandContext, who: Combatant): void {
  if (who.kind === "character" && play.rules.schedule.phases) return;
  openFight(play);
  const place = findPlace(play, who);
  if (place && place.arrives === null) return;
  if (place) place.arrives = null;
  else {
    checkRoom(play, 1);
    takePlace(play, who, { side: "party" });
  }
  if (who.kind === "creature") announce(play, [who]);
  else play.emit?.(seen(play, "joins", who));
}

export function removeFromFight(play: CommandContext, who: Combatant): void {
  const fight = fightOf(play);
  placeOf(play, who);
  play.emit?.(seen(play, "removed", who));
  breakEngagements(play, who);
  handOverTimers(play, who);
  fight.places = fight.places.filter(({ id }) => id !== who.id);
  fight.order = fight.order.filter((id) => id !== who.id);
  fight.creatures = fight.creatures.filter(({ id }) => id !== who.id);
  if (fight.turn?.who === who.id) fight.turn = null;
}

export function setHidden(play: CommandContext, who: Combatant, hidden: boolean): void {
  const creature = asCreature(who, "hidden from the players");
  creature.hidden = hidden;
  nameForPlayers(play, [creature]);
  play.emit?.(hidden ? secret(play, "hidden", creature) : seen(play, "shown", creature));
}

export function setAlias(play: CommandContext, who: Combatant, alias: string): void {
  const creature = asCreature(who, "given an alias");
  Object.assign(creature, { alias, knownAs: null });
  nameForPlayers(play, [creature]);
  play.emit?.(secret(play, "alias", creature, { facts: { alias: creature.knownAs ?? (alias || creature.name) } }));
}

/** Changes the referee's name for it. Players go on using the one that they know. */
export function rename(play: CommandContext, who: Combatant, name: string): void {
  const creature = asCreature(who, "renamed here; edit the sheet instead");
  if (folded(name) !== folded(creature.name) && isNameInUse(play, name)) refuse(`Someone is already called ${name}.`);
  play.emit?.(secret(play, "renamed", creature, { facts: { name } }));
  creature.name = name;
}

function asCreature(who: Combatant, deed: string): Creature {
  return who.kind === "creature" ? who : refuse(`${who.name} is a character, and cannot be ${deed}.`);
}
