import type { Who } from "@/lib/rules/engine/commands";
import { secret, seen } from "@/lib/rules/engine/events";
import { combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { enemiesEngagedWith } from "../../../engine/combat/engagement";
import { followUp } from "./attack";
import { applyEffects } from "./effect-lists";
import { leaveToReferee } from "./waiting-effects";
import type { Cause } from "./causes";
import { profileOf } from "../profile";
import { inPlay, spendUse, usableNamed, usesLeft } from "./uses";
import { isAimed } from "../effect-schema";
import type { Trait } from "../attack-schema";
import { REMINDER_TURNS } from "../../../engine/prompts/prompts";
import { traitCause } from "./reactions";
import { holds } from "./requirements";

type Mark = { target: Combatant; mook: number | null };

/** Marks a use. An attack that is used so is one that the player rolled at the table. */
export function usePower(play: CommandContext, who: Combatant, name: string, targets: Who[]): void {
  const usable = usableNamed(play, who, name);
  play.emit?.((who.kind === "character" ? seen : secret)(play, "uses", who, { facts: { power: usable.name } }));
  spendUse(play, who, usable);
  const marks = targets.map(({ id, mook }) => ({ target: combatant(play, id), mook: mook ?? null }));
  if ("when" in usable) applyTrait(play, who, usable, marks, true);
}

/** `near` is given when the moment itself has broken the engagements, as death does. */
export function fireTraits(play: CommandContext, who: Combatant, moment: Trait["when"], near?: Combatant[]): void {
  const { traits } = profileOf(play, who);
  if (traits.length === 0) return;
  for (const trait of inPlay(who, traits)) {
    if (trait.when !== moment || usesLeft(play, who, trait) < 1 || !holds(play, trait.only, who, null)) continue;
    const marks = (near ?? enemiesEngagedWith(play, who))
      .filter((target) => holds(play, trait.only, who, target))
      .map((target) => ({ target, mook: null }));
    if (marks.length === 0 && trait.effects.length > 0 && trait.effects.every(isAimed)) continue;
    spendUse(play, who, trait);
    if (trait.effects.length > 0) play.emit?.(secret(play, "trait", who, { facts: { power: trait.name } }));
    else
      leaveToReferee(
        play,
        causeOf(play, who, trait, null),
        trait.text || trait.name,
        moment.startsWith("turn") ? REMINDER_TURNS - Number(moment === "turn-start") : null,
      );
    applyTrait(play, who, trait, marks, false, near);
  }
}

function applyTrait(
  play: CommandContext,
  who: Combatant,
  trait: Trait,
  marks: Mark[],
  chosen: boolean,
  near?: Combatant[],
): void {
  const aimed = trait.effects.filter(isAimed);
  applyEffects(
    play,
    { ...causeOf(play, who, trait, null), near },
    trait.effects.filter((effect) => !aimed.includes(effect)),
  );
  for (const mark of marks) applyEffects(play, causeOf(play, who, trait, mark), aimed);
  // Chosen with no target named, its effects are left to the referee.
  if (chosen && marks.length === 0) applyEffects(play, causeOf(play, who, trait, null), aimed);
}

function causeOf(play: CommandContext, source: Combatant, { name }: Trait, mark: Mark | null): Cause {
  return {
    ...traitCause(source, mark?.target ?? null, (made) => followUp(play, made, 0)),
    name,
    mook: mark?.mook ?? null,
  };
}
