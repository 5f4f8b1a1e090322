import { figuresOf } from "@/lib/forecast/figures";
import type { Forecast } from "@/lib/forecast/figures";
import { stageOf } from "@/lib/forecast/staging";
import type { Scenario } from "@/lib/forecast/staging";
import { addTallies, BLOCK } from "@/lib/forecast/tally";
import type { Tally } from "@/lib/forecast/tally";
import type { Workers } from "../threads/workers";

export const USUAL_FIGHTS = 10_000;

/** Deals the fights out to the threads. If anyone is to be told how it goes, the shares are small, and the first smallest. */
export async function runForecast(
  workers: Workers,
  scenario: Scenario,
  fights: number,
  tell?: (sofar: Forecast) => void,
): Promise<Forecast> {
  const stage = stageOf(scenario);
  const share = BLOCK * Math.max(6, Math.ceil(fights / BLOCK / workers.threads / (tell ? 16 : 2)));
  let [dealt, tally] = [0, null as Tally | null];
  const work = async (): Promise<void> => {
    while (dealt < fights) {
      const from = dealt;
      dealt = Math.min(fights, from + (tell && from === 0 ? BLOCK : share));
      const played = await workers.run("playFights", scenario, from, dealt);
      tally = tally ? addTallies(tally, played) : played;
      if (tally.fights < fights) tell?.(figuresOf(stage, tally));
    }
  };
  await Promise.all(Array.from({ length: workers.threads }, work));
  return figuresOf(stage, tally!);
}
