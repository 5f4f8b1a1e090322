import { z } from "zod";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { at } from "@/lib/rules/engine/cards";
import { isFighting, isMob } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import type { Cause } from "./attack-effects";

/** A free attack on someone other than the one just struck, whom the referee picks. With nobody to ask, the first will do. */
export function offerFreeAttack(play: CommandContext, { source, target, followUp }: Cause, attack: string): void {
  const facts = { attack, spared: target?.id ?? "" };
  const [first] = candidates(play, { who: source, all: [source], facts });
  if (first && !play.asks) followUp(attack, first);
  else if (first) suggest(play, freeAttack, [source], facts, 1);
}

const freeAttackFacts = z.object({ attack: z.string(), spared: z.string() });
type FreeAttackFacts = z.infer<typeof freeAttackFacts>;

export const freeAttack: PromptKind<Combatant, FreeAttackFacts> = {
  name: "free-attack",
  facts: freeAttackFacts,
  isDue: (scene, asking) => isFighting(scene, asking.who) && candidates(scene, asking).length > 0,
  question: (scene, asking, answer) => ({
    title: `${asking.who.name} gets a free ${asking.facts.attack} attack.`,
    detail: "On someone else:",
    choices: candidates(scene, asking).map((enemy) => ({
      label: enemy.name,
      line: `${answer} ${at(enemy)}`,
      rolls: true,
    })),
  }),
  resolve(play, asking, choice) {
    const enemies = candidates(play, asking);
    const target = enemies.find((each) => at(each) === choice) ?? enemies[0]!;
    const rest = { name: asking.facts.attack, modifier: 0, options: {} };
    const attacker = isMob(asking.who) ? { id: asking.who.id, mook: asking.who.mob.members[0]! } : asking.who;
    play.rules.combat.attack(play, attackOrder(play, [attacker], [target], rest));
  },
};

function candidates(scene: ReadContext, { who, facts }: Asking<Combatant, FreeAttackFacts>): Combatant[] {
  return around({ ...scene, audience: "referee" }, who, "enemies").filter(
    ({ id, status }) => id !== facts.spared && status === "up",
  );
}
