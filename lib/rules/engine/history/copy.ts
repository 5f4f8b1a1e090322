import { mapped } from "@/lib/mapped";
import type { Character, Creature, Fight, Party, Place, Table } from "../state";

/** A copy that rules may change freely. Sheets, stat blocks and paused fights are shared, since they are only ever replaced. */
export function copyTable(table: Table): Table {
  return {
    ruleset: table.ruleset,
    houseRules: { ...table.houseRules },
    notebook: table.notebook,
    partyId: table.partyId,
    parties: mapped(table.parties, copyParty),
    characters: mapped(table.characters, copyCharacter),
    fight: table.fight && copyFight(table.fight),
    paused: table.paused,
    prompts: mapped(table.prompts, copied),
  };
}

// Every field is named, because a spread gives each generation of copies a new hidden class, and V8 then runs the
// whole engine several times slower.

function copyParty({ id, stash, state, clock, timers, marchingOrder }: Party): Party {
  return {
    id,
    stash: { coins: stash.coins, items: mapped(stash.items, copied), hoards: mapped(stash.hoards, copied) },
    state: copied(state),
    clock,
    timers: mapped(timers, copied),
    marchingOrder: mapped(marchingOrder, copied),
  };
}

function copyFight(fight: Fight): Fight {
  return {
    id: fight.id,
    name: fight.name,
    notes: fight.notes,
    ruleset: fight.ruleset,
    started: fight.started,
    round: fight.round,
    turn: copied(fight.turn),
    surprise: copied(fight.surprise),
    places: mapped(fight.places, copyPlace),
    order: mapped(fight.order, copied),
    creatures: mapped(fight.creatures, copyCreature),
    blocks: fight.blocks,
    state: copied(fight.state),
    seen: fight.seen,
  };
}

export function copyPlace({ id, side, initiative, turn, waiting, shoots, arrives, broken, engaged }: Place): Place {
  return { id, side, initiative, turn, waiting, shoots, arrives, broken, engaged: mapped(engaged, copied) };
}

function copyCharacter(who: Character): Character {
  const { kind, id, name, hp, maxHp, temp, status, partyId, player, paper, absent, employerId, notes, sheet } = who;
  const effects = mapped(who.effects, copied);
  const lastGasp = copied(who.lastGasp);
  const state = copied(who.state);
  return {
    kind,
    id,
    name,
    hp,
    maxHp,
    temp,
    status,
    effects,
    lastGasp,
    state,
    partyId,
    player,
    paper,
    absent,
    employerId,
    notes,
    sheet,
  };
}

export function copyCreature(who: Creature): Creature {
  const { kind, id, name, hp, maxHp, temp, status, blockId, group, alias, knownAs, hidden } = who;
  const effects = mapped(who.effects, copied);
  const lastGasp = copied(who.lastGasp);
  const state = copied(who.state);
  const mob = who.mob && { each: who.mob.each, members: mapped(who.mob.members, copied) };
  return {
    kind,
    id,
    name,
    hp,
    maxHp,
    temp,
    status,
    effects,
    lastGasp,
    state,
    blockId,
    group,
    alias,
    knownAs,
    hidden,
    mob,
  };
}

/** Plain data only, which makes it several times faster than `structuredClone`. */
export function copied<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return mapped(value, copied) as T;
  const copy = {} as T;
  for (const key in value) copy[key] = copied(value[key]);
  return copy;
}
