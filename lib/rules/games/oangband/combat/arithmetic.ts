import { BLOWS } from "@/content/oangband/characters";
import type { Breath } from "@/content/oangband/ranged";
import { memoized } from "../../../../memoized";

const { floor, max, min } = Math;

/** A twentieth always hits and a twentieth always misses. Otherwise a die of `skill` sides must beat the AC. */
export function chanceToHit(skill: number, ac: number): number {
  return 0.05 + (skill > max(0, ac) ? (0.9 * (skill - max(0, ac))) / skill : 0);
}

export interface Criticals {
  /** The chance is the skill, out of the skill and this. */
  against: number;
  /** One die decides how many dice are added. */
  extra: { upTo: number; dice: number }[];
}

export const MELEE_CRITICALS: Criticals = {
  against: 240,
  extra: [
    { upTo: 286, dice: 2 },
    { upTo: 429, dice: 3 },
    { upTo: 468, dice: 4 },
    { upTo: 480, dice: 5 },
  ],
};
export const MISSILE_CRITICALS: Criticals = {
  against: 360,
  extra: [
    { upTo: 441, dice: 1 },
    { upTo: 490, dice: 2 },
    { upTo: 500, dice: 3 },
  ],
};

export function criticalChance({ against }: Criticals, skill: number, specialist: boolean): number {
  const bySkill = max(0, skill) / (against + max(0, skill));
  return specialist ? 1 / 6 + (5 / 6) * bySkill : bySkill;
}

export const meanCriticalDice = memoized(
  ({ extra }: Criticals): number =>
    extra.reduce((sum, { upTo, dice }, index) => sum + dice * (upTo - (extra[index - 1]?.upTo ?? 0)), 0) /
    extra.at(-1)!.upTo,
);

const FIRST_POINTS = [0, 5, 10, 14, 18, 22, 26, 30, 33, 36, 39];

export function deadlinessPercent(points: number): number {
  if (points < 0) return max(-100, -deadlinessPercent(-points));
  if (points <= 31) return FIRST_POINTS[points] ?? 39 + 3 * (points - 10);
  if (points <= 60) return 102 + floor(2.5 * (points - 31));
  return points <= 98 ? 174 + 2 * (points - 60) : min(255, 251 + 2 * (points - 99));
}

/** In thousandths, so that nothing is lost to rounding. `tenths` is all that multiplies the die's average, beside deadliness. */
export function deadlySides(sides: number, tenths: number, percent: number): number {
  return max(0, (sides + 1) * tenths * (100 + percent) - 1000);
}

/** Strength as the rules for blows and throwing count it. */
function might(step: number): number {
  return step < 18 ? step : 20 + 10 * (step - 18);
}

export function blowsWith(strength: number, dexterityColumn: number, pounds: number): number {
  return Number(BLOWS[min(11, floor((6 * might(strength)) / max(30, Math.round(pounds * 10))))]![dexterityColumn]);
}

export function launcherRange(multiplier: number): number {
  return 10 + 5 * multiplier;
}

export function throwingRange(strength: number, pounds: number): number {
  return min(10, floor(((might(strength) + 20) * 10) / max(10, Math.round(pounds * 10))));
}

/** The source gives only these points, and the lines between them are ours. */
const ENERGY = [
  [-50, 1],
  [-10, 5],
  [0, 10],
  [20, 30],
  [30, 38],
  [70, 49],
] as const;

/** For each game turn, of which a round has ten. */
export function energyAt(speed: number): number {
  const within = max(-50, min(70, speed));
  return (energies[within + 50] ??= energyBetween(within));
}

const energies: number[] = [];

function energyBetween(within: number): number {
  const next = max(
    1,
    ENERGY.findIndex(([upTo]) => within <= upTo),
  );
  const [[from, least], [to, most]] = [ENERGY[next - 1]!, ENERGY[next]!];
  return least + floor(((within - from) * (most - least)) / (to - from));
}

export function breathDamage({ share: [times, over], most }: Breath, hp: number): number {
  return min(most, floor((hp * times) / over));
}

/** Dice with this average. */
export function diceAveraging(average: number, dice: number): string {
  if (average < 6 || average < dice) return `1d${max(1, 2 * average - 1)}`;
  if (average < 12) return `2d${average - 1}`;
  const rest = (2 * average) % dice;
  return `${dice}d${floor((2 * average) / dice) - 1}${rest > 0 ? `+1d${rest + 1}-1` : ""}`;
}

/** A monster's missile or spell never strays far from its average. */
export function keptNear(average: number, rolled: number): number {
  const reach = average < 10 ? Infinity : min(150, floor(average / 2));
  return max(average - reach, min(average + reach, rolled));
}

/** The die that a player's trap rolls. Its power is that roll, half the die, and 3. */
export function trapDie(level: number): number {
  return level + floor((level * level) / 25);
}

export function castingEnergy(level: number, spellLevel: number): number {
  const below = max(0, level - spellLevel);
  return max(50, 95 - floor(below / 2) - max(0, below - 25));
}

export function harmonyHealing(maxHp: number, mana: number): number {
  return floor((maxHp * min(10, 3 + floor(mana / 3))) / 100);
}

/** What a monster gains by draining charges, when it lacks so much mana. */
export function drainedCharges(level: number, charges: number, lacks: number): { mana: number; hp: number } {
  const power = (2 + floor(level / 20)) * charges;
  return floor(power / 10) > lacks
    ? { mana: lacks, hp: 2 * (power - 10 * lacks) }
    : { mana: min(lacks, floor(power / 10) + 1), hp: 0 };
}
