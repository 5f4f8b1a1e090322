import type { Ability } from "@/lib/rules/engine/schemas";

export interface Degreed {
  does: string;
  most: number;
  /** A new dose adds its degrees. Otherwise the higher number stands, and its clock starts again. */
  adds?: true;
  /** How long one degree lasts. */
  seconds: number;
  /** How many times as long its actions take. */
  slows?: number;
  /** It loses a hit point for each degree this often, in seconds. */
  hurtsEvery?: number;
  modifiers?: Record<string, number>;
  /** From this degree on, it lowers these abilities. */
  weakens?: { from: number; by: Partial<Record<Ability, number>> };
  /** It goes on after the fight. */
  lingers?: true;
}

/** Warlock calls the first of these staggered, a word that Archmage has taken. */
export const DEGREED = {
  reeling: { does: "Its next turn comes last in the round", most: 1, seconds: 1 },
  transfixed: { does: "Loses every second turn", most: 4, seconds: 12, slows: 2 },
  drowsy: { does: "Loses two turns in three", most: 3, seconds: 12, slows: 3 },
  sluggish: { does: "Loses every third turn", most: 6, seconds: 60, slows: 1.5 },
  frightened: {
    does: "−3 to attack, and a monster spends its turn running",
    most: 3,
    seconds: 6,
    modifiers: { attacks: -3 },
  },
  poisoned: {
    does: "1 hp a degree every two minutes, and natural healing at half pace; from the fourth degree, −1 Strength and Dexterity",
    most: 10,
    adds: true,
    seconds: 120,
    hurtsEvery: 120,
    weakens: { from: 4, by: { str: 1, dex: 1 } },
    lingers: true,
  },
  burning: {
    does: "1 hp a degree every 10 seconds, and no regeneration; water puts it out",
    most: 3,
    adds: true,
    seconds: 30,
    hurtsEvery: 10,
  },
  stiffening: {
    does: "Loses every third turn; from the second degree, −4 Dexterity; the fourth is stone",
    most: 4,
    adds: true,
    seconds: 120,
    slows: 1.5,
    weakens: { from: 2, by: { dex: 4 } },
    lingers: true,
  },
} satisfies Record<string, Degreed>;

export type DegreedName = keyof typeof DEGREED;
