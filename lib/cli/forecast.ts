import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import type { Forecast } from "@/lib/forecast/figures";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import type { Aiming } from "@/lib/rules/engine/ruleset";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { rulesetNamed } from "@/lib/rules/games";
import { runForecast } from "@/lib/server/prep/forecast-threads";
import { newId } from "@/lib/server/ids";
import { usualThreads, workerThreads } from "@/lib/server/threads/workers";
import { decoded } from "@/lib/text-files";
import { dotted, listed, percent, plural } from "@/lib/words";
import { readBytes } from "./files";
import { print } from "./output";
import type { RollingOptions } from "./output";

interface ForecastOptions extends RollingOptions {
  fights: number;
  threads?: number;
  tactics: Aiming;
}

export async function forecast(root: string, file: string, options: ForecastOptions): Promise<void> {
  const { fights, seed = newId(), threads = usualThreads() } = options;
  const { table } = playScript(decoded(readBytes(file)), seededDice(seed));
  const workers = workerThreads(root, threads);
  const shipped = shippedCreatures(rulesetNamed(table.ruleset)).map(({ block }) => block);
  const bestiary = callableBy(Object.values(table.fight?.blocks ?? {}), shipped);
  const scenario = { table, bestiary, encounter: null, rested: false, aiming: options.tactics, seed };
  try {
    // Starting a thread is no part of the time spent simulating.
    await Promise.all(Array.from({ length: threads }, () => workers.run("playFights", scenario, 0, 0)));
    const start = performance.now();
    const figures = await runForecast(workers, scenario, fights);
    const seconds = (performance.now() - start) / 1000;
    print(options, { ...figures, seconds }, () => describe(figures, seconds));
  } finally {
    await workers.close();
  }
}

function describe(figures: Forecast, seconds: number): string[] {
  const {
    fights,
    verdict,
    fled,
    win,
    interval,
    rout,
    death,
    cutOff,
    medianRounds,
    characters,
    spent,
    standIns,
    unplayed,
  } = figures;
  return [
    `${verdict}. The party wins ${percent(win, 1)} (${percent(interval[0], 1)} to ${percent(interval[1], 1)}), and someone dies in ${percent(death, 1)}.`,
    dotted(
      `${plural(medianRounds, "round")} at the median`,
      fled > 0 && `${percent(fled, 1)} fled`,
      rout > 0 && `${percent(rout, 1)} won by a rout`,
      cutOff > 0 && `${percent(cutOff, 1)} cut off`,
      `${plural(fights, "fight")} in ${seconds.toFixed(2)} s`,
    ),
    ...characters.map(({ name, drops, dies }) => `${name} drops in ${percent(drops)} and dies in ${percent(dies)}.`),
    `Spent: ${listed(Object.entries(spent).map(([label, amount]) => `${amount.toFixed(1)} ${label}`))}.`,
    ...standIns.map(({ name, label }) => `${name} is played as ${label}, so these figures are rough.`),
    ...unplayed.map(({ name, things }) => `Not simulated, of ${name}: ${things.join(", ")}.`),
  ];
}
