import { setTimeout } from "node:timers/promises";
import { App } from "@/harness/app";
import type { Client } from "@/harness/client";
import { NO_POSTGRES, startPostgres } from "@/harness/postgres";
import { spread, whole } from "./measuring";
import { fightFor, withApp } from "./nights";

const TABLES = 50;
const NAMES = ["Ada", "Corvin", "Mirel", "Tobin", "Una", "Vic"];
const WARMING = 10;
const SECONDS = 60;

/** The phones and referees are programs here, since one machine cannot run 350 browsers. */
export async function benchClub(): Promise<string[]> {
  const postgres = await startPostgres();
  if (!postgres) return [`Not measured: ${NO_POSTGRES}.`];
  return withApp(new App({ url: `${postgres.server}/postgres` }), async (_, referee) => {
    const times: number[] = [];
    const tables = [];
    for (let table = 0; table < TABLES; table++) tables.push(await seatTable(referee, times));
    const stored = await Promise.all(tables.map((play, table) => setTimeout((1000 * table) / TABLES).then(play)));
    return [
      `${TABLES} tables of ${NAMES.length} phones, from sending to each phone's stream: ${spread(times)}`,
      `${whole(stored.reduce((sum, count) => sum + count, 0))} of ${whole(TABLES * SECONDS)} commands stored, and ${whole(times.length)} of ${whole(TABLES * SECONDS * NAMES.length)} reached a phone`,
    ];
  }).finally(() => postgres.remove());
}

/** Returns the way to play at it, which gives the number of timed commands that were stored. */
async function seatTable(referee: Client, times: number[]): Promise<() => Promise<number>> {
  const campaign = await fightFor(referee);
  await referee.play(campaign, ["pc Una hp=30", "pc Vic hp=30", "ada max 1000"]);
  const sentAt: number[] = [];
  const adaIn = (view: string): number => 1000 - Number(/"now":(\d+),"max":1000\}/.exec(view)![1]);
  await referee.watch(campaign, () => {});
  for (const name of NAMES) {
    const phone = await referee.seat(campaign, name);
    let seen = 0;
    await phone.watch("/seat", (event, data) => {
      if (event === "beat") phone.call("POST", "/seat/presence", {}).catch(() => null);
      if (event === "view")
        for (const lost = adaIn(data); seen < lost; seen++)
          if (seen >= WARMING) times.push(performance.now() - sentAt[seen]!);
    });
  }
  return async () => {
    const start = performance.now();
    const sending = [];
    // On the second, whether or not the last has been answered.
    for (let second = 0; second < WARMING + SECONDS; second++) {
      await setTimeout(start + 1000 * second - performance.now());
      sentAt.push(performance.now());
      sending.push(referee.say(campaign, "ada -1").catch(() => null));
    }
    await Promise.all([...sending, setTimeout(2000)]);
    return adaIn(JSON.stringify(await referee.view(campaign))) - WARMING;
  };
}
