import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { breakEngagements, engagedWith } from "@/lib/rules/engine/combat/engagement";
import { seen } from "@/lib/rules/engine/events";
import { findCombatant, isFighting, nameOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { REMINDER_TURNS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { AVERTING } from "@/lib/rules/modules/creature-powers/gazes-and-throws";
import { attack } from "./attack";
import { routinesOf } from "./attack-routines";
import { breakFree } from "../monsters/special-abilities";

/** There is no check: each engaged foe is owed one parting attack. */
export function retreat(play: CommandContext, who: Combatant): void {
  if (engagedWith(play, who).length === 0) refuse(`${nameOf(play, who)} is not engaged with anyone.`);
  if (hasCondition(who, "constricted")) breakFree(play, who);
  if (hasCondition(who, "constricted")) return;
  const foes = engagedWith(play, who).filter(
    (other) =>
      sideOf(play, other) !== sideOf(play, who) && !hasCondition(other, AVERTING) && routinesOf(play, other).length > 0,
  );
  play.emit?.(seen(play, "retreats", who));
  for (const foe of foes) suggest(play, partingAttack, [foe], { target: who.id }, REMINDER_TURNS);
  breakEngagements(play, who);
}

const partingAttackFacts = z.object({ target: z.string() });
type PartingAttackFacts = z.infer<typeof partingAttackFacts>;

export const partingAttack: PromptKind<Combatant, PartingAttackFacts> = {
  name: "parting-attack",
  facts: partingAttackFacts,
  isDue: (scene, { who, facts }) =>
    isFighting(scene, who) && (findCombatant(scene, facts.target)?.status ?? "dead") !== "dead",
  question: (scene, { who, facts }) => ({
    title: `${who.name} gets a parting attack on ${findCombatant(scene, facts.target)?.name}.`,
    detail: "One plain attack",
    dice: "2d6",
  }),
  resolve: (play, { who, facts }) =>
    attack(
      play,
      attackOrder(play, [who], [{ id: facts.target, count: 1 }], {
        name: "",
        modifier: 0,
        options: { parting: "" },
      }),
    ),
};
