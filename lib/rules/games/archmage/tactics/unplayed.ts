import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { isLeftToReferee, withInnerEffects } from "../effect-schema";
import { unplayedPowers } from "./catalogue-powers";
import { playbookOf } from "./playbook";
import { monsterOf, profileOf } from "../profile";
import { inPlay, typedAttacks } from "../combat/uses";
import type { Attack, Trait } from "../attack-schema";
import type { AttackEffect } from "../effect-schema";

function effectsOf({ effects, lines }: Attack): AttackEffect[] {
  return withInnerEffects([...effects, ...lines.flatMap((line) => line.effects)]);
}

/** What a forecast never uses, or uses only in part. A weaker attack that only does damage is not worth naming. */
export function unplayed(scene: ReadContext, who: Combatant): string[] {
  const profile = profileOf(scene, who);
  const { heals, tricks, outclassed } = playbookOf(profile);
  const called = [...profile.attacks.flatMap(effectsOf), ...profile.traits.flatMap(({ effects }) => effects)].flatMap(
    (effect) => (effect.kind === "extraAttack" ? effect.attack : []),
  );

  const ofAttack = (attack: Attack): string[] => {
    const { name, usage, text, lines } = attack;
    const isText = text !== "" || lines.some(({ effects }) => effects.length === 0);
    if (!called.includes(name) && (usage === "triggered" || outclassed.includes(attack)))
      return usage !== "at-will" || isText || effectsOf(attack).length > 0 ? [name] : [];
    return isText || effectsOf(attack).some(isLeftToReferee) ? [`part of ${name}`] : [];
  };
  const ofTrait = (trait: Trait): string[] => {
    const { name, when, effects } = trait;
    if (trait.bonuses?.length && effects.length === 0) return [];
    const idle = when === "use" ? !heals.includes(trait) && !tricks.includes(trait) : when === "always";
    if (idle || effects.every(isLeftToReferee)) return [name];
    return effects.some(isLeftToReferee) ? [`part of ${name}`] : [];
  };
  return [
    ...inPlay(who, typedAttacks(profile)).flatMap(ofAttack),
    ...(who.kind === "character" ? unplayedPowers(who) : []),
    ...inPlay(who, profile.traits).flatMap(ofTrait),
    ...(who.kind === "creature" && monsterOf(scene, who).burrows ? ["burrowing"] : []),
  ];
}
