import type { Forecast } from "@/lib/forecast/figures";
import { dotted, percent } from "@/lib/words";

/** With stand-ins, nothing finer than tenths can be trusted. */
export function chanceTold(chance: number, rough: boolean): string {
  if (!rough) return percent(chance);
  return chance < 0.05 ? "rarely" : chance > 0.95 ? "nearly always" : `${Math.round(chance * 10)} in 10`;
}

export function isRough({ standIns }: Pick<Forecast, "standIns">): boolean {
  return standIns.length > 0;
}

export function outlook(
  { win, fled = 0, death }: Pick<Forecast, "win" | "death"> & { fled?: number },
  rough: boolean,
): string {
  return dotted(
    `The party wins ${chanceTold(win, rough)}`,
    fled >= 0.005 && `flees ${chanceTold(fled, rough)}`,
    `someone dies ${chanceTold(death, rough)}`,
  );
}

export function isTolerable(verdict: Forecast["verdict"]): boolean {
  return verdict === "A safe win" || verdict === "A likely win";
}
