import { fightOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { SIDES } from "@/lib/rules/engine/state";
import type { Side } from "@/lib/rules/engine/state";
import { rollFor } from "@/lib/rules/engine/rolls";
import { secret } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { openFight } from "@/lib/rules/engine/roster/roster";
import { refuse } from "@/lib/refusal";
import { fightRolled } from "@/lib/rules/engine/story/random-tables";
import { wanderersMet } from "../characters/crawl";

const SURPRISED_UP_TO = 2;

/** A d6 for the party and then one for its foes, each with its own modifier. If both are surprised, the higher acts. */
export function rollSurprise(play: CommandContext, modifiers: Record<Side, number>): void {
  const rolls = SIDES.map((side) =>
    rollFor(play, null, "1d6", `surprise of the ${side}`, [{ label: "situation", amount: modifiers[side] }]),
  );
  const [party, foes] = rolls.map(({ total }) => total) as [number, number];
  const caught = party !== foes && Math.min(party, foes) <= SURPRISED_UP_TO;
  setSurprised(play, caught ? (party < foes ? "party" : "foes") : null, rolls);
}

export function setSurprised(play: CommandContext, side: Side | null, rolls: Roll[] = []): void {
  const fight = openFight(play);
  if (fight.started) refuse("Surprise is settled before the fight starts.");
  fight.surprise = side && { ahead: side === "party" ? "foes" : "party", leader: null };
  play.emit?.(secret(play, `surprised-${side ?? "nobody"}`, null, { rolls }));
}

/** A fight that starts straight from a roll on a table is a chance meeting, so either side may be surprised. */
export function surpriseWanderers(play: CommandContext): void {
  const isChance = play.table.prompts.some(({ kind }) => kind === wanderersMet.name || kind === fightRolled.name);
  if (isChance && !fightOf(play).surprise) rollSurprise(play, { party: 0, foes: 0 });
}
