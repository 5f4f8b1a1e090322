import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import { workerThreads } from "@/lib/server/threads/workers";
import { bareFight } from "./bare-loop";
import { median, whole } from "./measuring";

const FOUR_AGAINST_SIX = [
  "rules archmage",
  ...["Ada", "Bram", "Cora", "Dov"].map((name) => `pc ${name} hp=28 ac=17 attack=+5 damage=1d8+3`),
  "add 6 Bandit hp=15 ac=13 attack=+5 damage=1d6+2",
].join("\n");
const HEATS = 7;

/** The two take turns, so that a busy moment on the machine slows both. */
export async function benchForecast(): Promise<string[]> {
  const thread = workerThreads(process.cwd(), 1);
  const { table } = playScript(FOUR_AGAINST_SIX, seededDice("bench"));
  const scenario = { table, encounter: null, rested: false, aiming: "focused", seed: "bench" } as const;
  const bare: number[] = [];
  const engine: number[] = [];
  for (let heat = 0; heat < HEATS; heat++) {
    bare.push(
      await rateOf(200_000, (fights) => {
        while (fights-- > 0) bareFight();
      }),
    );
    engine.push(await rateOf(10_000, (fights) => thread.run("playFights", scenario, 0, fights)));
  }
  await thread.close();
  return [
    `Bare loop: ${whole(median(bare))} fights/s`,
    `Engine, on one thread: ${whole(median(engine))} fights/s, or 1/${(median(bare) / median(engine)).toFixed(1)} of that`,
  ];
}

async function rateOf(fights: number, play: (fights: number) => unknown): Promise<number> {
  const start = performance.now();
  await play(fights);
  return (fights * 1000) / (performance.now() - start);
}
