import { execFileSync } from "node:child_process";
import { App } from "@/harness/app";
import { median, whole } from "./measuring";
import { fightFor, playOn, withApp } from "./nights";

/** Four hours, at a command every three seconds. */
const HOURS = 4;
const AN_HOUR = 1200;
const STARTS = 5;

/** Memory over a night with a laptop and four phones, and then the time to start on what it stored. */
export function benchNight(): Promise<string[]> {
  return withApp(new App(), async (app, referee) => {
    const campaign = await fightFor(referee);
    await (await referee.send("GET", campaign)).toArray();
    await referee.watch(campaign, () => {});
    for (const name of ["Ada", "Corvin", "Mirel", "Tobin"])
      await (await referee.seat(campaign, name)).watch("/seat", () => {});
    const peaks: number[] = [];
    for (let hour = 0; hour < HOURS; hour++) {
      const readings: number[] = [];
      for (let played = 0; played < AN_HOUR; played += 100) {
        await playOn(referee, campaign, 100);
        readings.push(Number(execFileSync("ps", ["-o", "rss=", "-p", String(app.process!.pid)])) / 1024);
      }
      peaks.push(Math.max(...readings));
    }
    const starts: number[] = [];
    for (let start = 0; start < STARTS; start++) {
      await app.kill("SIGINT");
      const began = performance.now();
      await app.start();
      await (await referee.send("GET", campaign)).toArray();
      starts.push(performance.now() - began);
    }
    return [
      `Most memory in each of ${HOURS} hours of ${whole(AN_HOUR)} commands: ${peaks.map(whole).join(", ")} MB`,
      `Start to the table's page, on that data: median ${whole(median(starts))} ms of ${STARTS}`,
    ];
  });
}
