import { refuse } from "@/lib/refusal";
import { copied } from "../history/copy";
import { belongsToFight } from "../combat/effects";
import { breakEngagements } from "../combat/engagement";
import { secret, seen } from "../events";
import { fightOf, findPlace, inMarchingOrder } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Combatant, Fight, Id, PausedFight } from "../state";
import { inOrder } from "./lineup";

/** Sets the fight aside, with its prompts and what it had timed. Wounds stay on the characters. */
export function pauseFight(play: CommandContext): void {
  const { table } = play;
  const fight = fightOf(play);
  play.emit?.((fight.started ? seen : secret)(play, "fight-paused", null, { numbers: { name: fight.name } }));
  const effects: PausedFight["effects"] = {};
  for (const who of inOrder(play)) {
    const timed = who.effects.filter(belongsToFight);
    if (who.kind === "creature" || timed.length === 0) continue;
    effects[who.id] = timed;
    who.effects = who.effects.filter((effect) => !timed.includes(effect));
  }
  const paused = { id: fight.id, partyId: table.partyId, fight, prompts: table.prompts, effects };
  Object.assign(table, { fight: null, prompts: [], paused: inPausedOrder([...table.paused, paused]) });
}

export function inPausedOrder(paused: PausedFight[]): PausedFight[] {
  return paused.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

export function pausedFights({ table }: ReadContext): PausedFight[] {
  return table.paused.filter(({ partyId }) => partyId === table.partyId);
}

/** Goes on with today's sheets. A fight that is running waits in its turn. */
export function resumeFight(play: CommandContext, id: Id): void {
  const { table } = play;
  const waiting = pausedFights(play).find((each) => each.id === id) ?? refuse("That fight is not paused.", "stale");
  if (table.fight) pauseFight(play);
  const { fight, prompts, effects } = copied(waiting);
  table.paused = table.paused.filter((each) => each !== waiting);
  table.fight = fight;
  table.prompts.push(...prompts);

  const party = inMarchingOrder(play);
  for (const who of party) if (who.status !== "dead") who.effects.push(...(effects[who.id] ?? []));
  keepOnly(fight, [...party, ...fight.creatures]);
  for (const who of party) if (who.status !== "up" && findPlace(play, who)) breakEngagements(play, who);
  play.emit?.((fight.started ? seen : secret)(play, "fight-resumes", null, { numbers: { name: fight.name } }));
}

/** Drops every trace of the characters who have left the party, or are absent, since the pause. */
function keepOnly(fight: Fight, present: Combatant[]): void {
  const isHere = (id: Id | null | undefined): boolean => present.some((who) => who.id === id);
  fight.places = fight.places.filter(({ id }) => isHere(id));
  fight.order = fight.order.filter(isHere);
  for (const place of fight.places) place.engaged = place.engaged.filter(isHere);
  if (!isHere(fight.turn?.who)) fight.turn = null;
  for (const who of present) {
    who.effects = who.effects.filter(({ what }) => what.kind !== "condition" || !what.by || isHere(what.by));
    for (const { ends } of who.effects) {
      if (ends.kind === "turns" && !isHere(ends.who)) Object.assign(ends, { who: null, edge: "start" });
    }
  }
}

export function bringParty(play: CommandContext, id: Id): void {
  const { table } = play;
  if (!table.parties.some((party) => party.id === id)) refuse("There is no such party.", "not-found");
  if (id === table.partyId) return;
  if (table.fight) pauseFight(play);
  table.partyId = id;
  play.emit?.(secret(play, "party-brought", null));
}
