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

/** A trait that has no moment and names none of these, such as a way of moving, changes nothing in a fight with no map. */
const TELLING = /\d|\b(?:attack|damage|defen[sc]e|save|heal|immune|resist|hit points)/i;

/** What a forecast never uses, or uses only in part. A whole attack weighs most, and a part of anything least. */
export function unplayed(scene: ReadContext, who: Combatant): string[] {
  const profile = profileOf(scene, who);
  const { heals, tricks, outclassed } = playbookOf(profile);
  const called = [...profile.attacks.flatMap(effectsOf), ...profile.traits.flatMap(({ effects }) => effects)].flatMap(
    (effect) => (effect.kind === "extraAttack" ? effect.attack : []),
  );
  type Weighed = { name: string; weight: number };
  const partOf = (name: string): Weighed[] => [{ name: `part of ${name}`, weight: 0 }];

  const ofAttack = (attack: Attack): Weighed[] => {
    const { name, usage, text, lines } = attack;
    const isText = text !== "" || lines.some(({ effects }) => effects.length === 0);
    // One that is passed over for a better, and only deals damage, would change nothing.
    if (!called.includes(name) && (usage === "triggered" || outclassed.includes(attack)))
      return usage === "triggered" || isText || effectsOf(attack).length > 0 ? [{ name, weight: 3 }] : [];
    return isText || effectsOf(attack).some(isLeftToReferee) ? partOf(name) : [];
  };
  const ofTrait = (trait: Trait): Weighed[] => {
    const { name, text, when, effects, bonuses } = trait;
    if (effects.length === 0 && (bonuses?.length || (when === "always" && !TELLING.test(text)))) return [];
    const idle = when === "use" ? !heals.includes(trait) && !tricks.includes(trait) : when === "always";
    if (idle || effects.every(isLeftToReferee)) return [{ name, weight: when === "always" ? 1 : 2 }];
    return effects.some(isLeftToReferee) ? partOf(name) : [];
  };
  return [
    ...inPlay(who, typedAttacks(profile)).flatMap(ofAttack),
    ...(who.kind === "character" ? unplayedPowers(who) : []),
    ...inPlay(who, profile.traits).flatMap(ofTrait),
    ...(who.kind === "creature" && monsterOf(scene, who).burrows ? [{ name: "burrowing", weight: 1 }] : []),
  ]
    .sort((a, b) => b.weight - a.weight)
    .map(({ name }) => name);
}
