import { z } from "zod";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { findCombatant, isFighting, isPresent } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { enemiesEngagedWith } from "../../../engine/combat/engagement";
import type { Id } from "../../../engine/state";
import { profileOf } from "../profile";
import { assaultBy, attackCheck } from "./strikes";
import { inPlay } from "./uses";
import type { Attack } from "../attack-schema";

/** These belong to a moment, so they clear with the turn. */
export const THIS_TURN = 1;

export function provoke(play: CommandContext, who: Combatant, spared: Combatant[]): void {
  for (const enemy of enemiesEngagedWith(play, who)) {
    const unable = ["confused", "grabbed", "stunned", "helpless"].some((condition) => hasCondition(enemy, condition));
    if (!spared.includes(enemy) && !unable && meleeAttackOf(play, enemy))
      suggest(play, opportunityAttack, [enemy], { target: who.id }, THIS_TURN);
  }
}

const opportunityAttackFacts = z.object({ target: z.string() });
type OpportunityAttackFacts = z.infer<typeof opportunityAttackFacts>;

export const opportunityAttack: PromptKind<Combatant, OpportunityAttackFacts> = {
  name: "opportunity-attack",
  facts: opportunityAttackFacts,
  isDue: (scene, asking) =>
    isFighting(scene, asking.who) && !!meleeAttackOf(scene, asking.who) && !!targetOf(scene, asking),
  question(scene, asking) {
    const [attack, target] = [meleeAttackOf(scene, asking.who)!, targetOf(scene, asking)!];
    return {
      title: `${asking.who.name} gets an opportunity attack on ${target.name}.`,
      detail: attack.name,
      check: attackCheck(scene, assaultBy(scene, asking.who, attack), target, { by: null, at: null }),
    };
  },
  resolve(play, asking) {
    const rest = { name: meleeAttackOf(play, asking.who)!.name, modifier: 0, options: { opportunity: "" } };
    play.rules.combat.attack(play, attackOrder(play, [asking.who], [targetOf(play, asking)!], rest));
  },
};

function meleeAttackOf(scene: ReadContext, who: Combatant): Attack | undefined {
  return inPlay(who, profileOf(scene, who).attacks).find(
    ({ range, usage }) => range === "melee" && usage === "at-will",
  );
}

export function targetOf(scene: ReadContext, { facts }: Asking<Combatant, { target: Id }>): Combatant | undefined {
  const target = findCombatant(scene, facts.target);
  return target && isPresent(scene, target) ? target : undefined;
}
