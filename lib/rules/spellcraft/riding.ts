import { endEffects, hasCondition } from "../fight/effects";
import { seen } from "../fight/events";
import { nameOf } from "../fight/play";
import type { Play } from "../fight/play";
import { callForSave } from "../fight/prompts";
import type { PromptKind } from "../fight/prompts";
import { rollFor } from "../fight/rolls";
import type { Combatant } from "../fight/state";
import { abilityCheck, rollCheck, SUCCESS } from "./checks";
import { isOfClass, sheetOf } from "./numbers";
import { impose } from "./threats";

/** Rounds stunned, by the d6 of the fall. Anything but a 1 also leaves the rider prone. */
const STUNNED_FOR = [0, 0, 1, 1, 2, 3];

/** Only a warrior who has mastered riding needs no check. */
export function keepSeat(play: Play, who: Combatant): void {
  const master = who.kind === "character" && isOfClass(play, who, "warrior") && sheetOf(who).mastery === "mounted";
  if (hasCondition(who, "mounted") && !master) callForSave(play, ridingCheck, who);
}

export const ridingCheck: PromptKind = {
  name: "riding-check",
  forPlayers: true,
  isDue: (_, { who }) => hasCondition(who, "mounted"),
  question: (scene, { who }) => ({
    title: `${nameOf(scene, who)} fights from the saddle.`,
    detail: "Dex check",
    check: abilityCheck(scene, who, "dex"),
  }),
  resolve: (play, { who }) =>
    rollCheck(play, who, abilityCheck(play, who, "dex")).passed ? undefined : fall(play, who),
};

/** The rider's Dexterity against the attack's total. A deadlock leaves the rider seated. */
export function unhorse(play: Play, rider: Combatant, attackTotal: number | null): void {
  if (!hasCondition(rider, "mounted")) return;
  const against = attackTotal ?? SUCCESS;
  const roll = rollFor(play, rider, "2d6", "keeping the saddle", abilityCheck(play, rider, "dex").modifiers);
  const thrown = against > roll.total && against >= SUCCESS;
  play.emit?.(
    seen(play, thrown ? "fails" : "passes", rider, { facts: { what: "check to keep the saddle" }, rolls: [roll] }),
  );
  if (thrown) fall(play, rider);
}

function fall(play: Play, rider: Combatant): void {
  const roll = rollFor(play, rider, "1d6", "the fall");
  play.emit?.(seen(play, "unhorsed", rider, { rolls: [roll] }));
  endEffects(
    play,
    rider,
    rider.effects.filter(({ what }) => what.kind === "condition" && what.name === "mounted"),
  );
  if (roll.total > 1) impose(play, rider, "prone", null);
  if (STUNNED_FOR[roll.total - 1]) impose(play, rider, "stunned", STUNNED_FOR[roll.total - 1]!);
}
