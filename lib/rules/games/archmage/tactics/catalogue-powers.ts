import { meanOf } from "@/lib/dice/mean";
import { memoized } from "@/lib/memoized";
import { isEngaged } from "@/lib/rules/engine/combat/engagement";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Sheet } from "@/lib/rules/engine/state";
import type { Attack } from "../attack-schema";
import { automationOf } from "../catalogue/entries";
import type { KnownTrigger } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import type { ArchmageSheet } from "../characters/sheet";
import { allHold, hpOf, ruleHolds, stancesOf } from "../powers/facts";
import { summonsOf } from "../powers/followers";
import { diceIn, heldAttack, occasionOf, ownHeld, situationOf } from "../powers/occasion";
import { maySpendDaily } from "../powers/pacing";
import { powerUsesLeft, usageOf } from "../powers/power-uses";
import { candidatesFor } from "../powers/subjects";
import { usePowerOn } from "../powers/using";
import { isStaggered, sheetOf } from "../profile";
import { blowAt, heals, worthOfSteps } from "./power-worth";

// What a forecast does with the powers that are not attacks. No power is known here by its name.

interface Option {
  trigger: KnownTrigger;
  worth: number;
  isHealing: boolean;
  isStandard: boolean;
  /** The stances that it starts. */
  stances: string[];
  summons: boolean;
}

/** A quick action, and a move action spent as another. */
const LESSER_ACTIONS = 2;

/** Healing first, and then the most useful. */
const optionsOf = memoized((sheet: Sheet): Option[] => {
  const { triggers, byKey } = powersOf(sheet as ArchmageSheet);
  const blow = blowAt(sheet.level);
  const all = (triggers.use ?? [])
    .filter(({ attack, known }) => !attack && !known.entry.peaceful)
    .map((trigger): Option => {
      const steps = trigger.do ?? [];
      const stances = steps.flatMap((step) => (step.kind === "stance" ? step.name : []));
      // A stance that other powers wait for is worth what they are.
      const opened = [...byKey.values()].filter(
        (other) =>
          other.known !== trigger.known &&
          stances.some((name) => other.while === name || other.if?.includes(`has ${name}`)),
      );
      return {
        trigger,
        worth: worthOfSteps(trigger, steps, sheet.level) + (opened.length > 1 ? blow : 0),
        isHealing: heals(trigger),
        isStandard: (trigger.action ?? "standard") === "standard",
        stances,
        summons: steps.some((step) => step.kind === "summon" && step.as === "summons"),
      };
    });
  return all
    .filter(
      ({ worth, isHealing, isStandard, trigger }) =>
        trigger.action !== "interrupt" && (isHealing || worth > (isStandard ? 0.75 * blow : 0)),
    )
    .sort((a, b) => Number(b.isHealing) - Number(a.isHealing) || b.worth - a.worth);
});

/** Uses its lesser actions, and then its standard one if a power is worth more than an attack. True if that is spent. */
export function usePowers(play: CommandContext, who: Character, hasFoes: boolean): boolean {
  const options = optionsOf(who.sheet);
  let lesser = LESSER_ACTIONS;
  for (const option of options)
    if (!option.isStandard && (hasFoes || option.isHealing) && lesser > 0 && tries(play, who, option))
      lesser -= Number(option.trigger.action !== "free");
  return options.some((option) => option.isStandard && (hasFoes || option.isHealing) && tries(play, who, option));
}

function tries(
  play: CommandContext,
  who: Character,
  { trigger, isHealing, isStandard, stances, summons }: Option,
): boolean {
  const held = ownHeld(who, trigger);
  if (who.status !== "up" || powerUsesLeft(play, held) < 1) return false;
  if (stances.length > 0 && !isHealing && stancesOf(who).some(({ name }) => stances.includes(name))) return false;
  if (trigger.while && !stancesOf(who).some(({ name }) => name === trigger.while)) return false;
  if (summons && summonsOf(play, who, "summons").length > 0) return false;
  const situation = situationOf(play, occasionOf(who), held);
  const candidates = trigger.aim ? candidatesFor(trigger.aim, situation) : [who];
  // A standard action is spent on healing only to lift someone who is down.
  const needy = isHealing
    ? candidates.filter((each) => (isStandard ? each.status === "down" : isStaggered(each)))
    : candidates.filter(({ status }) => status === "up");
  if (needy.length === 0 || !ruleHolds(trigger, situation)) return false;
  if (usageOf(who, trigger) === "daily" && !maySpendDaily(play, who)) return false;
  const count = trigger.aim ? Math.max(1, Math.floor(meanOf(diceIn(situation, trigger.aim.count ?? 1)))) : 0;
  usePowerOn(play, held, needy.slice(0, count));
  return true;
}

/** Those whom it can strike just now. */
export function openToPower(
  scene: ReadContext,
  who: Combatant,
  attack: Attack,
  foes: readonly Combatant[],
): readonly Combatant[] {
  const held = heldAttack(scene, who, attack)!;
  const { if: tests, attack: rule, known, while: stance } = held.trigger;
  if (known.entry.peaceful || (stance && !stancesOf(who).some(({ name }) => name === stance))) return [];
  if (!tests && !rule!.only && rule!.pick !== "weakest" && rule!.pick !== "engaged") return foes;
  return foes.filter((target) => {
    const situation = situationOf(scene, occasionOf(who, target), held);
    if (rule!.pick === "engaged" && !isEngaged(scene, who, target)) return false;
    if (rule!.pick === "weakest" && hpOf(target) > leastOf(diceIn(situation, rule!.targets ?? 1))) return false;
    return allHold(tests, situation) && allHold(rule!.only, situation);
  });
}

/** With every die at 1. */
function leastOf(dice: string): number {
  return meanOf(dice.replace(/(\d*)d\d+/g, (_, count: string) => count || "1"));
}

/** Its weight says how much leaving it out could matter. */
export function unplayedPowers(who: Character): { name: string; weight: number }[] {
  const played = new Set(optionsOf(who.sheet).map(({ trigger }) => trigger));
  return powersOf(sheetOf(who)).known.flatMap(({ entry, triggers, bonuses }) => {
    const isLimited = triggers.some(({ usage = "at-will" }) => usage !== "at-will");
    const isPlayed =
      bonuses.some((bonus) => !bonus.while) ||
      triggers.some((each) =>
        each.on === "use" ? each.attack || played.has(each) : !each.while && each.on !== "called",
      );
    if (entry.peaceful || entry.builtIn || (isPlayed && automationOf(entry) !== "text")) return [];
    return triggers.length > 0 || automationOf(entry) === "text" ? { name: entry.name, weight: isLimited ? 2 : 1 } : [];
  });
}
