import { endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { NO_FACTS } from "../../../engine/prompts/prompts";
import { abilityCheck, rollCheck, SUCCESS } from "../characters/checks";
import { isOfClass, sheetOf } from "../numbers";
import { impose } from "./special-saves";

/** Rounds stunned, by the d6 of the fall. Anything but a 1 also leaves the rider prone. */
const STUNNED_FOR = [0, 0, 1, 1, 2, 3];

/** Only a warrior who has mastered riding needs no check. */
export function keepSeat(play: CommandContext, who: Combatant): void {
  const master = who.kind === "character" && isOfClass(play, who, "warrior") && sheetOf(who).mastery === "mounted";
  if (hasCondition(who, "mounted") && !master) callForSave(play, ridingCheck, who, {});
}

export const ridingCheck: PromptKind = {
  name: "riding-check",
  facts: NO_FACTS,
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
export function unhorse(play: CommandContext, rider: Combatant, attackTotal: number | null): void {
  if (!hasCondition(rider, "mounted")) return;
  const against = attackTotal ?? SUCCESS;
  const roll = rollFor(play, rider, "2d6", "keeping the saddle", abilityCheck(play, rider, "dex").modifiers);
  const thrown = against > roll.total && against >= SUCCESS;
  play.emit?.(
    seen(play, thrown ? "fails" : "passes", rider, { facts: { what: "check to keep the saddle" }, rolls: [roll] }),
  );
  if (thrown) fall(play, rider);
}

function fall(play: CommandContext, rider: Combatant): void {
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
