import { refuse } from "@/lib/refusal";
import { secret } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { byInitiative, callForInitiative, charactersFirst, firstDue } from "@/lib/rules/engine/turns/initiative";
import { fightOf, houseRule, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import { openFight } from "@/lib/rules/engine/roster/roster";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import type { Side } from "@/lib/rules/engine/state";
import { SIDES } from "@/lib/rules/engine/state";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { roundEnds } from "../hooks";
import { abilityModifier } from "../numbers";

const SURPRISED_UP_TO = 2;

const bySide = (scene: ReadContext): boolean => houseRule(scene, "initiative_by") === "side";

export const schedule: Schedule = {
  rerolls: true,
  missilesFirst: true,
  initiative: (scene, who) => ({
    dice: "1d6",
    modifiers: who.kind === "character" && !bySide(scene) ? [abilityModifier(who, "dex")] : [],
  }),
  rollsWith: (scene, who) => (bySide(scene) ? sideOf(scene, who) : who.kind === "creature" ? who.group : who.id),

  compare: (scene, a, b) =>
    Number(b.place.shoots) - Number(a.place.shoots) ||
    byInitiative(scene, a, b) ||
    (bySide(scene) ? Number(b.place.side === "party") - Number(a.place.side === "party") : 0) ||
    charactersFirst(a, b),

  openRound(play) {
    headRound(play);
    if (fightOf(play).round > 0) callForInitiative(play);
  },

  nextUp(play) {
    const { round, surprise } = fightOf(play);
    return round > 0 ? firstDue(play) : firstDue(play, ({ place }) => place.side === surprise?.ahead);
  },

  surprise: (play, ahead) => setSurprised(play, ahead === "party" ? "foes" : "party"),
  closeRound(play) {
    const { round, places } = fightOf(play);
    if (round === 0) return;
    roundEnds(play);
    for (const place of places) place.initiative = null;
  },
};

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
