import type { Forecast } from "@/lib/forecast/figures";
import { dotted, percent } from "@/lib/words";

/** With stand-ins, nothing finer than tenths can be trusted. */
export function chanceTold(chance: number, rough: boolean): string {
  if (!rough) return percent(chance);
  return chance < 0.05 ? "rarely" : chance > 0.95 ? "nearly always" : `${Math.round(chance * 10)} in 10`;
}

export function isRough({ standIns }: Forecast): boolean {
  return standIns.length > 0;
}

export function outlook({ win, death }: Pick<Forecast, "win" | "death">, rough: boolean): string {
  return dotted(`The party wins ${chanceTold(win, rough)}`, `someone dies ${chanceTold(death, rough)}`);
}

/** The lowest chance to win that earns each word. */
const VERDICTS: [number, string][] = [
  [0.97, "A safe win"],
  [0.8, "A likely win"],
  [0.6, "A hard fight"],
  [0.35, "It could go either way"],
  [0.1, "A likely defeat"],
  [0, "A near-certain defeat"],
];

export function verdictOf(win: number): string {
  return VERDICTS.find(([least]) => win >= least)![1];
}
