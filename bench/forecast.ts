import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import { workerThreads } from "@/lib/server/threads/workers";
import { capitalised } from "@/lib/words";
import { bareFight } from "./bare-loop";
import { median, whole } from "./measuring";

const party = (level: number, ...classes: string[]): string[] =>
  classes.map((each) => `pc ${capitalised(each)} class=${each} level=${level}`);

const FIGHTS = {
  archmage: [
    ...party(3, "fighter", "cleric", "rogue", "wizard"),
    "add Bog Basilisk",
    "add 8 Reed Goblin",
    "add Goblin Hexer",
  ],
  spellcraft: [...party(3, "warrior", "priest", "thief", "wizard"), "add 6 Orc"],
  oangband: [...party(10, "warrior", "priest", "rogue", "mage"), "add 4 Cellar Kobold", "add 2 Barrow Hound"],
};
const HEATS = 5;

/** Each heat has a new thread, as one `tableside forecast` does. It takes turns with the bare loop, so that a busy moment slows both. */
export async function benchForecast(): Promise<string[]> {
  const lines: string[] = [];
  for (const [ruleset, cast] of Object.entries(FIGHTS)) {
    const { table } = playScript([`rules ${ruleset}`, ...cast].join("\n"), seededDice("bench"));
    const scenario = { table, encounter: null, rested: false, aiming: "focused", seed: "bench" } as const;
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
