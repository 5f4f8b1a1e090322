import { openAsBlob, readFileSync, statSync, writeFileSync } from "node:fs";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { App, removeFolder, scratchFolder } from "@/harness/app";
import type { Client } from "@/harness/client";
import { NO_POSTGRES, startPostgres } from "@/harness/postgres";
import type { CampaignSummary } from "@/lib/server/campaigns/campaigns";
import { median, whole } from "./measuring";
import { fightFor, withApp } from "./nights";
import { newCampaign, writeTwoYears } from "./two-years";

const SAMPLES = 30;
const PAUSE_MS = 30;

export async function benchYears(): Promise<string[]> {
  const folder = scratchFolder();
  const postgres = await startPostgres();
  try {
    const file = await withApp(new App(), (_, referee) => writeTwoYears(referee, folder));
    const on = async (title: string, url: string): Promise<string[]> =>
      (await withApp(new App({ url }), (app, referee) => measure(app, referee, file))).map(
        (line) => `${title}: ${line}`,
      );
    return [
      `The campaign is ${whole(statSync(file).size / 1e6)} MB as a file`,
      ...(await on("Embedded", "")),
      ...(postgres
        ? await on("Server", `${postgres.server}/postgres`)
        : [`Server: not measured, since ${NO_POSTGRES}.`]),
    ];
  } finally {
    postgres?.remove();
    removeFolder(folder);
  }
}

async function measure(app: App, referee: Client, file: string): Promise<string[]> {
  const [young, other] = [await newCampaign(referee), await fightFor(referee)];
  // The first start also made the database, whose memory an ordinary start does not take.
  await app.kill("SIGINT");
  await app.start();
  await referee.say(other, "anvil -1");
  const beside = async (title: string, work: () => Promise<unknown>): Promise<string> =>
    `${title}: ${await whileAnotherTablePlays(app, () => referee.say(other, "anvil -1"), work)}`;
  const fetchAll = async (path: string): Promise<void> =>
    finished((await referee.send("GET", `/api/v1${path}`)).resume());

  const lines = [
    await beside("import", async () => referee.upload("/imports", "files", await openAsBlob(file), "Two years.json")),
  ];
  const all = (await referee.call<CampaignSummary[]>("GET", "/campaigns")).map(({ id }) => `/campaigns/${id}`);
  const old = all.find((path) => path !== young && path !== other);
  if (!old) throw new Error("The campaign was not imported.");
  lines.push(await beside("first backup", () => referee.call("POST", "/backups")));
  lines.push(await beside("export", () => fetchAll(`${old}/export`)));

  const deeds: Record<string, (campaign: string) => Promise<unknown>> = {
    "a command": (campaign) => referee.say(campaign, "anvil -1"),
    undo: (campaign) => referee.say(campaign, "undo"),
    "the log": (campaign) => referee.call("GET", `${campaign}/log`),
    "the journal's first page": (campaign) => referee.call("GET", `${campaign}/nights?limit=3`),
  };
  for (const [title, deed] of Object.entries(deeds)) {
    const times: [number[], number[]] = [[], []];
    for (let sample = 0; sample < 2 * SAMPLES; sample++)
      times[sample % 2]!.push(await timed(() => deed(sample % 2 ? old : young)));
    const [before, after] = times.map(median) as [number, number];
    lines.push(`${title}: ${after.toFixed(1)} ms, against ${before.toFixed(1)} in a new campaign`);
  }
  return lines;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function whileAnotherTablePlays(
  app: App,
  command: () => Promise<unknown>,
  work: () => Promise<unknown>,
): Promise<string> {
  const proc = `/proc/${app.process!.pid}`;
  // This starts Linux's count of the most memory afresh.
  writeFileSync(`${proc}/clear_refs`, "5");
  let [longest, at, isDone] = [0, 0, false];
  const start = performance.now();
  const working = timed(work).finally(() => (isDone = true));
  while (!isDone) {
    const [since, wait] = [performance.now() - start, await timed(command)];
    if (wait > longest) [longest, at] = [wait, since];
    await setTimeout(PAUSE_MS);
  }
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${proc}/status`, "utf8"))![1]);
  return `${((await working) / 1000).toFixed(1)} s, another table's longest wait ${whole(longest)} ms at ${(at / 1000).toFixed(1)} s, most memory ${whole(kilobytes / 1024)} MB`;
}
