import { meanOf } from "@/lib/dice/mean";
import type { Planning } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";
import { energyAt } from "../combat/arithmetic";
import { experienceFor } from "../hooks";
import { usualMonster } from "./improvise";
import type { Monster } from "./monster";
import { KINDS } from "../cards/monster-card";
import { sheetOf } from "../characters/sheet";

const DEEPEST_BELOW_PARTY = 5;

const levelOfParty = (party: Character[]): number =>
  Math.max(1, Math.round(party.reduce((sum, who) => sum + sheetOf(who).level, 0) / party.length) || 1);

function blowDamage({ blows }: Monster): number {
  return blows.reduce((sum, { dice: each }) => sum + meanOf(each), 0);
}

export const planning: Planning = {
  budget: { title: "Experience", unit: "XP" },
  worth: (party, monster: Monster) => experienceFor(monster, levelOfParty(party)),
  fair: () => null,
  /** The game has no budget. Ours weighs hit points and damage on both sides. */
  share(party, monster: Monster) {
    const level = levelOfParty(party);
    const damage = (blowDamage(monster) * energyAt(monster.speed)) / 10;
    if (monster.level > level + DEEPEST_BELOW_PARTY || damage === 0 || monster.flags.includes("unique")) return null;
    const strength = party.reduce((sum, who) => sum + Math.sqrt((who.maxHp ?? 10 + 8 * level) * (6 + level)), 0);
    return (1.5 * Math.sqrt(monster.hp * damage)) / Math.max(1, strength);
  },
  cautions: (_, { name, flags }: Monster, count) =>
    count > 1 && flags.includes("unique") ? [`${name} is unique.`] : [],
  facets: ({ level, flags }: Monster) => {
    const from = level - (level % 5);
    return {
      Depth: `${from} to ${from + 4}`,
      Type: KINDS.find((kind) => flags.includes(kind)) ?? "other",
      Rarity: flags.includes("unique") ? "unique" : "common",
    };
  },
  compare(monster: Monster) {
    const { hp, ac, blows, damage } = usualMonster(monster.level);
    return [
      { label: "Hit points", value: monster.hp, usual: hp },
      { label: "AC", value: monster.ac, usual: ac },
      { label: "Damage a turn", value: Math.round(blowDamage(monster)), usual: blows * damage },
    ];
  },
};
