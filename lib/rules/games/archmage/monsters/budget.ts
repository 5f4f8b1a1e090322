import { BATTLE_WORTH, LOWEST_STEP, MOOK_FACTORS, STRENGTH_FACTORS } from "@/content/archmage/tables";
import { meanOf } from "@/lib/dice/mean";
import { heroesOf } from "@/lib/rules/engine/context";
import type { Planning } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";
import { tierNumber } from "../characters/modifiers";
import { baseline } from "./improvise";
import { strengthOf } from "./monster";
import type { Monster } from "./monster";
import { sheetOf } from "../profile";

/** The mean, rounded. Hirelings count neither here nor towards a fair fight. */
function levelOf(party: Character[]): number {
  const levels = heroesOf(party).map((who) => sheetOf(who).level);
  return Math.round(levels.reduce((sum, level) => sum + level, 0) / levels.length) || 1;
}

function stepOf(party: Character[], { level }: Monster): number {
  return level - levelOf(party) - (tierNumber(levelOf(party)) - 1);
}

function worth(party: Character[], monster: Monster): number | null {
  const row = BATTLE_WORTH[stepOf(party, monster) - LOWEST_STEP];
  if (!row) return null;
  const strength = strengthOf(monster);
  if (monster.mook) return row.mook * (MOOK_FACTORS[levelOf(party) - 1] ?? 1) * STRENGTH_FACTORS[strength];
  if (strength === "double" || strength === "triple") return row[strength];
  // A weakling or an elite that is also large takes its factor on the large column.
  return (
    row[({ normal: "normal", large: "double", huge: "triple" } as const)[monster.size]] * STRENGTH_FACTORS[strength]
  );
}

export const planning: Planning = {
  budget: { title: "Battle budget", unit: "" },
  worth,
  fair: (party) => heroesOf(party).length,
  share: (party, monster: Monster) =>
    Math.abs(stepOf(party, monster)) > 2 ? null : worth(party, monster)! / Math.max(1, heroesOf(party).length),
  cautions(party, monster: Monster) {
    const step = stepOf(party, monster);
    const cautions = [
      worth(party, monster) === null &&
        `${monster.name} is off the table: too ${step < 0 ? "weak" : "strong"} for this party.`,
      step === 4 &&
        strengthOf(monster) === "triple" &&
        !monster.mook &&
        `Most printings give no worth for ${monster.name}. One gives 12.`,
      monster.dire.length > 0 && `The budget does not count ${monster.name}'s dire features.`,
    ];
    return cautions.filter((caution) => caution !== false);
  },
  facets: ({ level, mook, role, type, size }: Monster) => ({
    Level: String(level),
    Role: mook ? "mook" : role,
    Type: type,
    Size: size,
  }),
  compare(monster: Monster) {
    const { level, ac, pd, md, hp, attacks } = monster;
    const usual = baseline(Math.min(level, 14), strengthOf(monster), monster.mook);
    const [first] = attacks;
    return [
      { label: "Hit points", value: hp, usual: usual.hp },
      { label: "AC", value: ac, usual: level + 16 },
      { label: "PD", value: pd, usual: level + (pd >= md ? 14 : 10) },
      { label: "MD", value: md, usual: level + (pd >= md ? 10 : 14) },
      ...(first
        ? [
            { label: "Attack", value: first.bonus, usual: level + 5 },
            {
              label: "Damage",
              value: Math.round(meanOf(first.damage) * first.attacks * monster.diceScale),
              usual: usual.damage,
            },
          ]
        : []),
    ];
  },
};
