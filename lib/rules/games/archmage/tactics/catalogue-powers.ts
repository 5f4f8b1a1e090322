import { memoized } from "@/lib/memoized";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import type { Attack } from "../attack-schema";
import { automationOf } from "../catalogue/entries";
import type { KnownTrigger, Powers } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import { allHold, stancesOf } from "../powers/facts";
import { heldAttack, occasionOf, ownHeld, situationOf } from "../powers/occasion";
import { powerUsesLeft } from "../powers/power-uses";
import { candidatesFor } from "../powers/subjects";
import { usePowerOn } from "../powers/using";
import { isStaggered, sheetOf } from "../profile";

// What a forecast does with the catalogue: it makes the attacks, takes every offer, heals the staggered, and starts
// what a quick action can start for its owner. The rest is listed as not simulated.

function heals({ do: steps = [] }: KnownTrigger): boolean {
  return steps.some(({ kind }) => kind === "recover");
}

/** A power that costs no standard action, and either heals or needs no aim. */
function isPlayed(trigger: KnownTrigger): boolean {
  const { on, attack, action, aim, usage = "at-will", known, do: steps = [] } = trigger;
  const startsStance = !aim && steps.some(({ kind }) => kind === "stance");
  return (
    on === "use" &&
    !attack &&
    action === "quick" &&
    usage !== "at-will" &&
    !known.entry.peaceful &&
    ((heals(trigger) && aim !== undefined) || startsStance)
  );
}

const playedBy = memoized(({ triggers }: Powers) => (triggers.use ?? []).filter(isPlayed));

export function useQuickPowers(play: CommandContext, who: Character): void {
  for (const trigger of playedBy(powersOf(sheetOf(who)))) {
    const held = ownHeld(who, trigger);
    if (powerUsesLeft(play, held) < 1) continue;
    const situation = situationOf(play, occasionOf(who), held);
    const hurt = trigger.aim ? candidatesFor(trigger.aim, situation).filter(isStaggered).slice(0, 1) : [];
    const isOn = (trigger.do ?? []).some(
      (step) => step.kind === "stance" && stancesOf(who).some(({ name }) => name === step.name),
    );
    if (!isOn && allHold(trigger.if, situation) && (!trigger.aim || hurt.length > 0))
      return usePowerOn(play, held, hurt);
  }
}

/** Those whom it can strike just now. One that picks its own targets by their hit points is left alone. */
export function openToPower(
  scene: ReadContext,
  who: Combatant,
  attack: Attack,
  foes: readonly Combatant[],
): readonly Combatant[] {
  const held = heldAttack(scene, who, attack)!;
  const { if: tests, attack: rule, known } = held.trigger;
  if (rule!.pick === "weakest" || known.entry.peaceful) return [];
  if (!tests && !rule!.only) return foes;
  return foes.filter((target) =>
    allHold([...(tests ?? []), ...(rule!.only ?? [])], situationOf(scene, occasionOf(who, target), held)),
  );
}

export function unplayedPowers(who: Character): string[] {
  return powersOf(sheetOf(who)).known.flatMap(({ entry, triggers, left }) => {
    if (entry.peaceful) return [];
    const own = triggers.filter(({ on }) => on === "use");
    const isIdle =
      own.length > 0 && own.every((each) => (each.attack ? each.attack.pick === "weakest" : !isPlayed(each)));
    return isIdle || automationOf(entry) === "text" ? entry.name : left.length > 0 ? `part of ${entry.name}` : [];
  });
}
