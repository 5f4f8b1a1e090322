import type { Character } from "@/lib/rules/engine/state";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import type { DungeonRules, HazardAttempt } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { seen } from "@/lib/rules/engine/events";
import { die } from "@/lib/rules/modules/traps-and-devices/dice";
import type { CommandContext } from "@/lib/rules/engine/context";
import { hazardOpenTo } from "@/lib/rules/modules/traps-and-devices/waiting-hazards";
import { refuse } from "@/lib/refusal";
import { answerPrompt } from "@/lib/rules/engine/prompts/due-now";
import { hasSpecialty } from "../characters/sheet";
import { disarmingOf, percentCheck } from "../numbers";
import { giveExperience } from "../characters/levels";
import { emptyChest } from "./treasure";
import type { Hazard } from "@/lib/rules/modules/traps-and-devices/random-traps";

const { floor } = Math;

const LEAST_CHANCE = 2;
/** A failed try sets the trap off when a die of the skill shows this or less. */
const FUMBLE = 5;

function skillNow(who: Character): number {
  const unsighted = hasCondition(who, "blind") && !hasSpecialty(who, "unlight");
  const muddled = hasCondition(who, "confused") || hasCondition(who, "hallucinating");
  return floor(disarmingOf(who) / (unsighted ? 10 : 1) / (muddled ? 10 : 1));
}

/** What is taken off the skill, and the experience for success. */
function stakes(attempt: HazardAttempt, { kind, level, depth }: Hazard): { difficulty: number; experience: number } {
  if (attempt === "unlock") return { difficulty: floor((2 * level) / 3), experience: level };
  if (kind === "chest") return { difficulty: 5 + floor(level / 2), experience: floor((level * level) / 10) };
  return { difficulty: 5 + floor(depth / 4), experience: 5 + floor(depth / 4) };
}

export const dungeon: DungeonRules = {
  chance: (_, who, attempt, hazard) => Math.max(LEAST_CHANCE, skillNow(who) - stakes(attempt, hazard).difficulty),

  attempt(play, who, attempt, hazard) {
    const deed =
      attempt === "unlock"
        ? "pick the lock"
        : hazard.kind === "chest"
          ? "disarm the chest"
          : "disarm the trap in the floor";
    const { passed, roll } = makeCheck(play, who, percentCheck(deed, dungeon.chance(play, who, attempt, hazard)));
    play.emit?.(seen(play, passed ? "manages" : "does-not-manage", who, { facts: { deed }, rolls: [roll] }));
    if (passed) giveExperience(play, who, stakes(attempt, hazard).experience);
    if (passed) return "done";
    return attempt === "disarm" && die(play, skillNow(who), "a fumble") <= FUMBLE ? "set off" : "failed";
  },

  emptyChest,
};

/** Tries the trap or the chest that has waited longest under Due now. */
export function tryHazard(play: CommandContext, who: Character, attempt: HazardAttempt): void {
  const prompt =
    hazardOpenTo(play, attempt) ??
    refuse(`No ${attempt === "disarm" ? "trap" : "locked chest"} is waiting. Roll one with: trap 10, or chest 15.`);
  answerPrompt(play, prompt.id, `@${attempt}-${who.id}`);
}
