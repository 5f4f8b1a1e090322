import { memoized } from "@/lib/memoized";
import { enemiesEngagedWith } from "@/lib/rules/engine/combat/engagement";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Modifier } from "@/lib/rules/engine/events";
import { addModifier } from "@/lib/rules/engine/rolls";
import type { Combatant, Fight } from "@/lib/rules/engine/state";
import type { Attack, TraitBonus } from "../attack-schema";
import type { Monster } from "../monsters/monster";
import { monsterOf } from "../profile";
import { archmageState } from "../state";
import { timesOf } from "./effect-subjects";
import { asksOfTarget, judge } from "./requirements";

export type AttackKind = Pick<Attack, "name" | "range">;

const hasBonuses = memoized((blocks: Fight["blocks"]) =>
  Object.values(blocks).some((block) => (block as Monster).traits.some(({ bonuses }) => bonuses?.length)),
);

export function isAbout(
  { range, attack: name }: Pick<TraitBonus, "range" | "attack">,
  attack: AttackKind | null,
): boolean {
  return (!range || range === attack?.range) && (!name || name.toLowerCase() === attack?.name.toLowerCase());
}

/**
 * What its own traits, and those of the monsters engaged with it, add to a stat. `other` is the one whom it attacks or
 * is attacked by. Without one, as on a card, a bonus that depends on them is left out.
 */
export function traitModifiers(
  scene: ReadContext,
  who: Combatant,
  stat: TraitBonus["stat"],
  other: Combatant | null = null,
  attack: AttackKind | null = null,
): Modifier[] {
  const { fight } = scene.table;
  if (fight === null || !hasBonuses(fight.blocks)) return [];
  const modifiers: Modifier[] = [];
  const isDefence = stat === "ac" || stat === "pd" || stat === "md";
  for (const source of [who, ...enemiesEngagedWith(scene, who)]) {
    if (source.kind !== "creature") continue;
    const facts = { source, target: source === who ? other : who, mook: null, natural: null, blow: 0 };
    for (const { name, nastier, bonuses = [] } of monsterOf(scene, source).traits) {
      // The same trait of two monsters counts once.
      if ((nastier && !archmageState.nastier.of(source)) || modifiers.some(({ label }) => label === name)) continue;
      for (const each of bonuses) {
        if (each.stat !== stat && !(isDefence && each.stat === "defences")) continue;
        if (Boolean(each.onEngaged) === (source === who) || !isAbout(each, attack)) continue;
        if (each.only && !facts.target && asksOfTarget(each.only)) continue;
        if (judge(scene, each.only, facts)) addModifier(modifiers, name, each.bonus * timesOf(scene, facts, each));
      }
    }
  }
  return modifiers;
}
