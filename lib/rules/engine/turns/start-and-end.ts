import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Encounter } from "../commands";
import { engineState } from "../engine-state";
import { copied } from "../history/copy";
import { settlePrompts } from "../prompts/due-now";
import { belongsToFight, endEffects } from "../combat/effects";
import { secret, seen } from "../events";
import type { Details } from "../events";
import { admitLate } from "./initiative";
import { nameForPlayers } from "../roster/naming";
import { blockOf, fightOf, isFighting, knownName, partyMembers, partyOf, placeOf, sideOf, whoseTurn } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { addCreatures, openFight } from "../roster/roster";
import type { Creature, Facts } from "../state";
import { inOrder } from "./lineup";
import { openRound } from "./turns";
import { playOutLastGasp } from "../combat/last-gasp";
import { awaitVictory, offerLoot } from "../story/parcels";
import { isSubdued } from "../combat/captives";

/** Brings a prepared encounter to the table, or into the fight that is running. */
export function runEncounter(play: CommandContext, encounter: Encounter): void {
  const { name, notes, arrivals, ambush, hoards } = encounter;
  const fight = openFight(play);
  fight.name ||= name;
  fight.notes = [fight.notes, notes].filter(Boolean).join("\n\n");
  if (name) play.emit?.(secret(play, "encounter", null, { facts: { name } }));
  // Its rounds count from the one in which it joins.
  const elapsed = Math.max(0, fight.round - 1);
  const creatures = arrivals.flatMap((arrival) =>
    addCreatures(play, { ...arrival, round: arrival.round && arrival.round + elapsed }),
  );
  admitLate(play, creatures);
  if (ambush && !fight.started) play.rules.schedule.surprise(play, ambush, creatures);
  // Unrevealed, and with no prompt, since the party has yet to win it.
  const waiting = hoards.map((hoard) => ({ ...copied(hoard), id: play.newId() }));
  partyOf(play).stash.hoards.push(...waiting);
  if (play.asks)
    awaitVictory(
      play,
      encounter,
      waiting.map(({ id }) => id),
    );
  if (hoards.length > 0 || encounter.loot) engineState.treasureIsPrepared.set(fight, true);
  play.rules.hooks.encounterRuns?.(play, encounter);
}

export function describeFight(play: CommandContext, words: { name?: string; notes?: string }): void {
  const fight = openFight(play);
  const { name = fight.name, notes = fight.notes } = words;
  if (name !== fight.name) play.emit?.(secret(play, "title", null, { facts: { text: name || "nothing" } }));
  if (notes !== fight.notes) {
    engineState.notesChanged.set(fight, true);
    play.emit?.(secret(play, "notes", null, { facts: { text: notes } }));
  }
  Object.assign(fight, { name, notes });
}

export function startFight(play: CommandContext): void {
  const fight = openFight(play);
  if (fight.started) refuse("The fight has started already. Type next to go on, or end to finish.", "stale");
  if (fight.places.length === 0) refuse("Nobody is in the fight. Add a creature or a character first.");
  play.rules.hooks.beforeFight?.(play);
  fight.started = true;
  nameForPlayers(play, fight.creatures);
  play.emit?.(seen(play, "fight-starts", null));
  play.rules.hooks.fightStarts?.(play);
  openRound(play, fight.surprise ? 0 : 1);
  // Players are shown the first round even if a hidden creature opens it.
  if (play.emit) showPlayers(play);
}

/** Wounds and lasting conditions stay on the characters. What was timed by the fight goes with it. */
export function endFight(play: CommandContext): void {
  const fight = fightOf(play);
  settlePrompts(play, "fightEnds");
  play.emit?.(fight.started ? seen(play, "fight-ends", null, summaryOf(play)) : secret(play, "fight-dropped", null));
  if (fight.notes && engineState.notesChanged.of(fight))
    play.emit?.(secret(play, "jot", null, { facts: { text: fight.notes } }));
  for (const who of inOrder(play)) {
    if (who.kind === "creature") continue;
    endEffects(play, who, who.effects.filter(belongsToFight));
  }
  play.rules.hooks.fightEnds?.(play);
  if (fight.started && play.asks) offerLoot(play);
  play.table.fight = null;
  if (fight.started) for (const who of partyMembers(play)) playOutLastGasp(play, who);
}

/** Players are told of the foes that they met, by the names that they knew. */
function summaryOf(scene: ReadContext): Details {
  const { name, round, seen: shown, creatures } = fightOf(scene);
  const foes = creatures.filter((who) => sideOf(scene, who) === "foes" && placeOf(scene, who).arrives === null);
  const met = foes.filter((who) => knownName(scene, who) !== null);
  const told = (some: Creature[], rounds: number, kindOf: (who: Creature) => string): Facts => {
    const heads = new Map<string, number>();
    for (const who of some)
      heads.set(kindOf(who), (heads.get(kindOf(who)) ?? 0) + (who.mob ? Math.round(who.maxHp! / who.mob.each) : 1));
    const standing = some.reduce(
      (sum, who) => sum + (isFighting(scene, who) && !isSubdued(who) ? (who.mob?.members.length ?? 1) : 0),
      0,
    );
    return {
      rounds: rounds || "",
      foes: listed([...heads].map(([kind, count]) => (count > 1 ? `${count} × ${kind}` : kind))),
      outcome: some.length === 0 ? "" : standing === 0 ? "All beaten" : `${standing} still standing`,
    };
  };
  return {
    facts: told(met, shown.round, (who) => who.alias || blockOf(scene, who).name),
    numbers: { name, ...told(foes, round, (who) => blockOf(scene, who).name) },
  };
}
/** Moves the players' marker, unless the turn belongs to a creature that they cannot see. */
export function showPlayers(play: CommandContext): void {
  const { fight } = play.table;
  const who = whoseTurn(play);
  if (!fight || (who && knownName(play, who) === null)) return;
  fight.seen = { who: who?.id ?? null, round: fight.round, gauges: play.rules.display.gauges(play) };
}
