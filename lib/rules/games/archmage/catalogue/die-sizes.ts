import type { KnownTrigger } from "./known";

const DIE_SIZES = [4, 6, 8, 10, 12];
export const FIRST_DICE = /(\d+)d(\d+)/;

/** So many sizes larger or smaller. A die with no such size stays as it is. */
export function steppedDie(die: number, steps: number): number {
  return (DIE_SIZES.includes(die) && DIE_SIZES[DIE_SIZES.indexOf(die) + steps]) || die;
}

/** An attack's damage, with the change of size that the attack itself makes. */
export function ownDice(trigger: KnownTrigger | undefined, damage: string): string {
  const steps = Number(trigger?.bonuses?.find(({ stat }) => stat === "weaponSteps")?.amount ?? 0);
  return damage.replace(FIRST_DICE, (_, count: string, die: string) => `${count}d${steppedDie(Number(die), steps)}`);
}
