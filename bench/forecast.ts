import { workerThreads } from "@/lib/server/threads/workers";
import { bareFight } from "./bare-loop";
import { FIGHTS } from "./forecast-fights";
import { median, whole } from "./measuring";

const HEATS = 5;

/** Each heat has a new thread, as one `tableside forecast` does. It takes turns with the bare loop, so that a busy moment slows both. */
export async function benchForecast(): Promise<string[]> {
  const lines: string[] = [];
  for (const [ruleset, scenario] of Object.entries(FIGHTS)) {
    const bare: number[] = [];
    const engine: number[] = [];
    for (let heat = 0; heat < HEATS; heat++) {
      bare.push(
        await rateOf(200_000, (fights) => {
          while (fights-- > 0) bareFight();
        }),
      );
      const thread = workerThreads(process.cwd(), 1);
      await thread.run("playFights", scenario, 0, 0);
      engine.push(await rateOf(10_000, (fights) => thread.run("playFights", scenario, 0, fights)));
      await thread.close();
    }
    lines.push(
      `${ruleset}: ${whole(median(engine))} fights/s, or 1/${(median(bare) / median(engine)).toFixed(0)} of the bare loop's ${whole(median(bare))}`,
    );
  }
  return lines;
}

async function rateOf(fights: number, play: (fights: number) => unknown): Promise<number> {
  const start = performance.now();
  await play(fights);
  return (fights * 1000) / (performance.now() - start);
}
