import { NIGHTS_TRIED } from "@/lib/forecast/bad-night";
import type { BadNight } from "@/lib/forecast/bad-night";
import { dayFiguresOf, dayStageOf } from "@/lib/forecast/day";
import type { DayForecast, DayScenario } from "@/lib/forecast/day";
import { figuresOf } from "@/lib/forecast/figures";
import type { Forecast } from "@/lib/forecast/figures";
import { added, inSlices } from "@/lib/forecast/slices";
import { stageOf } from "@/lib/forecast/staging";
import type { Scenario } from "@/lib/forecast/staging";
import type { FightPlayer } from "@/lib/forecast/tally";
import type { Workers } from "../threads/workers";

export const USUAL_FIGHTS = 10_000;

export function fightPlayer(workers: Workers): FightPlayer {
  return (scenario, from, to) =>
    inSlices((...slice) => workers.run("playFights", scenario, ...slice), [from, to], added, workers);
}

export async function runForecast(
  workers: Workers,
  scenario: Scenario,
  fights: number,
  tell?: (sofar: Forecast) => void,
): Promise<Forecast> {
  const stage = stageOf(scenario);
  const tally = await inSlices((...slice) => workers.run("playFights", scenario, ...slice), [0, fights], added, {
    threads: workers.threads,
    tell: tell && ((sofar) => tell(figuresOf(stage, sofar))),
  });
  return figuresOf(stage, tally);
}

export async function runDays(
  workers: Workers,
  scenario: DayScenario,
  days: number,
  tell?: (sofar: DayForecast) => void,
): Promise<DayForecast> {
  const stage = dayStageOf(scenario);
  const tally = await inSlices((...slice) => workers.run("playDays", scenario, ...slice), [0, days], added, {
    threads: workers.threads,
    tell: tell && ((sofar) => tell(dayFiguresOf(stage, scenario.day, sofar))),
  });
  return dayFiguresOf(stage, scenario.day, tally);
}

export async function findBadNight(workers: Workers, scenario: Scenario): Promise<BadNight> {
  const tried = await inSlices(
    (...slice) => workers.run("tryNights", scenario, ...slice),
    [0, NIGHTS_TRIED],
    (a, b) => ({ count: a.count + b.count, nights: [...a.nights, ...b.nights] }),
    workers,
  );
  return workers.run("badNight", scenario, tried);
}
