import { refuse } from "@/lib/refusal";
import { describeSpan } from "@/lib/words";
import { endEffects } from "../combat/effects";
import { secret, seen } from "../events";
import { partyMembers, partyOf } from "../context";
import type { CommandContext } from "../context";
import { reminder, suggest } from "../prompts/prompts";
import type { Id } from "../state";
import { playOutLastGasp } from "../combat/last-gasp";

const MOST_TIMERS = 100;

/** Moves game time on, and ends whatever it outlasts. */
export function advanceClock(play: CommandContext, minutes: number): void {
  // Nobody rests through a last gasp. Saves that are still waiting are rolled first.
  if (!play.table.fight?.started) for (const who of partyMembers(play)) playOutLastGasp({ ...play, asks: false }, who);
  const party = partyOf(play);
  const now = (party.clock += minutes);
  for (const who of [...partyMembers(play), ...(play.table.fight?.creatures ?? [])]) {
    endEffects(
      play,
      who,
      who.effects.filter(({ ends }) => ends.kind === "clock" && ends.at <= now),
    );
  }
  const over = party.timers.filter(({ at }) => at <= now);
  party.timers = party.timers.filter(({ at }) => at > now);
  for (const timer of over) {
    play.emit?.((timer.public ? seen : secret)(play, "timer-ends", null, { facts: { name: timer.name } }));
    if (!play.rules.hooks.timerEnds?.(play, timer.name))
      suggest(play, reminder, [], { title: `Time is up: ${timer.name}.`, text: "" });
  }
  play.rules.hooks.timePasses?.(play, minutes);
}

export function setTimer(play: CommandContext, name: string, minutes: number, isPublic: boolean): void {
  const { timers, clock } = partyOf(play);
  if (timers.length >= MOST_TIMERS) refuse(`At most ${MOST_TIMERS} timers can run at once.`, "too-large");
  timers.push({ id: play.newId(), name, at: clock + minutes, public: isPublic });
  play.emit?.((isPublic ? seen : secret)(play, "timer", null, { facts: { name, span: describeSpan(minutes) } }));
}

export function dropTimer(play: CommandContext, id: Id): void {
  const party = partyOf(play);
  const timer = party.timers.find((each) => each.id === id) ?? refuse("That timer is over already.", "stale");
  party.timers = party.timers.filter((each) => each !== timer);
  play.emit?.((timer.public ? seen : secret)(play, "timer-dropped", null, { facts: { name: timer.name } }));
}
