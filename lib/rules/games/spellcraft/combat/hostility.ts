import { sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { endCondition } from "@/lib/rules/engine/combat/effects";
import { isSupernaturalEvil } from "./defence";

/** What any attack ends, whether it is rolled, called or cast. */
export function openHostilities(play: CommandContext, attacker: Combatant, target: Combatant): void {
  if (attacker.effects.length > 0 && isSupernaturalEvil(play, target)) endCondition(play, attacker, "warded");
  if (target.effects.length > 0 && sideOf(play, attacker) !== sideOf(play, target))
    endCondition(play, target, "charmed");
}
