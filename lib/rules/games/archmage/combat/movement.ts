import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { attackOrder } from "@/lib/rules/engine/combat/attacks";
import { at } from "@/lib/rules/engine/cards";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import { breakEngagements, closeWith, enemiesEngagedWith, engagedWith } from "@/lib/rules/engine/combat/engagement";
import { advise, seen } from "@/lib/rules/engine/events";
import { isFighting, nameOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck, nonZero } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant, Id } from "@/lib/rules/engine/state";
import { hasBonus, modifiersFrom } from "../powers/bonuses";
import { occasionOf } from "../powers/occasion";
import { fire } from "../powers/triggers";
import { archmageState } from "../state";
import { isGrabbedBy } from "./requirements";
import { profileOf } from "../profile";
import { provoke, targetOf, THIS_TURN } from "./opportunity-attacks";
import type { Attack } from "../attack-schema";
import { traitModifiers } from "./trait-bonuses";

export function disengageCheck(scene: ReadContext, who: Combatant): Check {
  const enemies = enemiesEngagedWith(scene, who);
  const held = enemies.some((enemy) => isGrabbedBy(who, enemy)) && !hasHitGrabber(scene, who);
  const modifiers = nonZero([
    { label: "bonus", amount: profileOf(scene, who).disengage },
    {
      label: "outnumbered",
      amount: hasBonus(scene, "disengageFromMany", occasionOf(who)) ? 0 : Math.min(0, 1 - enemies.length),
    },
    ...modifiersFrom(scene, "disengage", occasionOf(who)),
    ...enemies.flatMap((enemy) => modifiersFrom(scene, "disengageFrom", occasionOf(enemy, who))),
    ...traitModifiers(scene, who, "disengage"),
    ...modifiersTo(who, ["disengage"]),
    { label: "grabbed", amount: held ? -5 : 0 },
  ]);
  return { label: "disengage check", dice: "d20", modifiers, needs: 11 };
}

export function disengage(play: CommandContext, who: Combatant): void {
  mustBeEngaged(play, who);
  const { passed, roll } = makeCheck(play, who, disengageCheck(play, who));
  play.emit?.(seen(play, passed ? "disengaged" : "not-disengaged", who, { rolls: [roll] }));
  const enemies = enemiesEngagedWith(play, who);
  if (passed) breakEngagements(play, who);
  else for (const enemy of enemies) fire(play, "foe-held", occasionOf(enemy, who));
  fire(play, passed ? "disengaged" : "held", occasionOf(who, enemies[0]));
  play.rules.hooks.triedToDisengage?.(play, who, enemies, passed);
}

/** Walking away needs no check, and gives each enemy a free attack. */
export function moveAway(play: CommandContext, who: Combatant): void {
  mustBeEngaged(play, who);
  if (hasCondition(who, "grabbed")) advise(play, who, "grabbed, so it takes a disengage check to leave");
  play.emit?.(seen(play, "moves-away", who));
  provoke(play, who, []);
  breakEngagements(play, who);
}

export function intercept(play: CommandContext, who: Combatant, mover: Combatant): void {
  if (who === mover) refuse(`${nameOf(play, who)} needs someone else to intercept.`);
  if (enemiesEngagedWith(play, who).length > 0) advise(play, who, "engaged already, so cannot intercept by the rules");
  closeWith(play, who, mover);
  play.emit?.(seen(play, "intercepts", who, { other: mover }));
}

/** A ranged fumble into a melee is rolled again at an ally, whom the referee picks. */
export function offerFumble(play: CommandContext, attacker: Combatant, target: Combatant, attack: Attack): void {
  const facts = { target: target.id, attack: attack.name };
  if (bystanders(play, { who: attacker, all: [attacker], facts }).length > 0)
    suggest(play, fumbledShot, [attacker], facts, THIS_TURN);
}

const fumbledShotFacts = z.object({ target: z.string(), attack: z.string() });
type FumbledShotFacts = z.infer<typeof fumbledShotFacts>;

export const fumbledShot: PromptKind<Combatant, FumbledShotFacts> = {
  name: "fumbled-shot",
  facts: fumbledShotFacts,
  isDue: (scene, asking) => isFighting(scene, asking.who) && bystanders(scene, asking).length > 0,
  question: (scene, asking, answer) => ({
    title: `${asking.who.name} fumbled a shot into a melee.`,
    detail: "Roll it again at an ally:",
    choices: bystanders(scene, asking).map((ally) => ({
      label: ally.name,
      line: `${answer} ${at(ally)}`,
      rolls: true,
    })),
  }),
  resolve(play, asking, choice) {
    const allies = bystanders(play, asking);
    const ally = allies.find((each) => at(each) === choice) ?? allies[0]!;
    const rest = { name: asking.facts.attack, modifier: 0, options: { again: "" } };
    play.rules.combat.attack(play, attackOrder(play, [asking.who], [{ id: ally.id, count: 1 }], rest));
  },
};

export function noteHitOnGrabber({ table: { fight } }: CommandContext, attacker: Combatant, target: Combatant): void {
  if (isGrabbedBy(attacker, target) && fight?.turn?.who === attacker.id)
    archmageState.hitGrabberInRound.set(fight, attacker.id, fight.round + 1);
}

/** In this very turn. */
function hasHitGrabber({ table: { fight } }: ReadContext, who: Combatant): boolean {
  return fight?.turn?.who === who.id && archmageState.hitGrabberInRound.of(fight, who.id) === fight.round + 1;
}

function mustBeEngaged(play: CommandContext, who: Combatant): void {
  if (engagedWith(play, who).length === 0) refuse(`${nameOf(play, who)} is not engaged with anyone.`);
  if (hasCondition(who, "stuck")) advise(play, who, "stuck, so cannot move by the rules");
}

function bystanders(scene: ReadContext, asking: Asking<Combatant, { target: Id }>): Combatant[] {
  const target = targetOf(scene, asking);
  return target
    ? engagedWith(scene, target).filter(
        (other) => other !== asking.who && sideOf(scene, other) === sideOf(scene, asking.who),
      )
    : [];
}
