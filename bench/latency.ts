import { setTimeout } from "node:timers/promises";
import { App } from "@/harness/app";
import { markChange, markKey, markOf, withScreens } from "./browsers";
import { spread } from "./measuring";
import { fightFor, playOn, withApp } from "./nights";

const WARMING = 20;
const SAMPLES = 100;

export function benchLatency(): Promise<string[]> {
  return withApp(new App(), async (app, referee) => {
    const [plain, crowded, long] = [await fightFor(referee), await fightFor(referee), await fightFor(referee)];
    const lines = [`The sample fight: ${await enterToPhone(app, plain)}`];
    const missing = 100 - (await referee.view(crowded)).rows.length;
    await referee.say(crowded, `add ${missing} Bandit hp=20`);
    lines.push(`100 combatants: ${await enterToPhone(app, crowded)}`);
    await playOn(referee, long, 5000);
    return [...lines, `After 5,000 commands: ${await enterToPhone(app, long)}`];
  });
}

export function enterToPhone(app: App, campaign: string): Promise<string> {
  return withScreens(app, campaign, async ({ laptop, phone }) => {
    const bar = laptop.getByLabel("Command", { exact: true });
    const times: number[] = [];
    for (let index = 0; index < WARMING + SAMPLES; index++) {
      await bar.fill(index % 2 ? "ada +1" : "ada -1");
      await Promise.all([markKey(laptop), markChange(phone, '[aria-label="Hit points"]')]);
      // Long enough for the preview to come, as it does while a person reads the line.
      await setTimeout(200);
      await laptop.keyboard.press("Enter");
      await setTimeout(100);
      times.push((await markOf(phone)) - (await markOf(laptop)));
    }
    return spread(times.slice(WARMING));
  });
}
