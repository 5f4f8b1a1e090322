import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { zipSync } from "fflate";
import type { BackupList } from "@/lib/server/backups/keeping";
import { FORMAT_VERSION } from "@/lib/server/formats/stored";
import { App } from "./app";
import { Client } from "./client";

const SHARED = [
  "rule character_initiative auto",
  "jot A note of the referee's",
  "ruling Doors open inwards",
  "treasure 9 something",
  "device 20 wand",
  "stash +70",
  "start",
  "next",
  "next",
  "undo",
];

/** Between them, these leave something in every table and most kinds of state. */
const NIGHTS: Record<string, [hero: string, lines: string[]]> = {
  archmage: [
    "Ada",
    [
      "reed -20",
      "ada ongoing 5 fire",
      "corvin lastgasp turned to stone",
      "add Goblin Whistler",
      "pause",
      "unit 120 Orc",
      "unit Militia figures=20 hd=1 ac=7 ally",
      "start",
      "next",
    ],
  ],
  spellcraft: [
    "Zoë",
    ["pc Zoë class=wizard hp=9", "zoë -3", "zoë blind 3 rounds", "chest 25 rolled 5 5 5 5", "add 2 Kobold hidden"],
  ],
  oangband: [
    "Pell",
    ["pell springs poison gas", "pell ground rubble", "ysolde cast magic missile on archer1", "pell finds 30 rod"],
  ],
};

const folder = join("fixtures", process.argv[2] ?? `format-${FORMAT_VERSION}`);
if (existsSync(folder))
  throw new Error(`${folder} is there already, and a release's fixtures are never changed. Give another name.`);
mkdirSync(folder, { recursive: true });

const app = await new App().start();
try {
  const referee = await Client.signedIn(app);
  const download = async (path: string, name: string): Promise<void> =>
    writeFileSync(join(folder, name), await buffer(await referee.send("GET", `/api/v1${path}`)));
  await referee.call("POST", "/referees", { name: "Second referee" });
  for (const [ruleset, [hero, lines]] of Object.entries(NIGHTS)) {
    const campaign = await referee.sample(ruleset);
    const { block } = await referee.call<{ block: object }>("POST", `/rulesets/${ruleset}/drafts`, {
      name: "Weir Lurker",
      keys: { hp: 31 },
    });
    await referee.call("POST", `/rulesets/${ruleset}/creatures`, { block });
    await referee.call("POST", `${campaign}/nights`, {});
    await referee.call("POST", `${campaign}/displays`, {});
    await referee.play(campaign, ["add Weir Lurker", ...SHARED, ...lines.slice(0, 1)]);
    await (await referee.seat(campaign, hero)).say("/seat", `${hero} coins +5`);
    await referee.play(campaign, lines.slice(1));
    await download(`${campaign}/export`, `${ruleset}.json`);
  }
  await referee.call("POST", "/backups", {});
  await download(`/backups/${(await referee.call<BackupList>("GET", "/backups")).backups[0]!.id}`, "backup.tableside");
  await app.kill("SIGINT");

  const cluster = join(app.folder, "postgres");
  const entries = readdirSync(cluster, { recursive: true, encoding: "utf8" }).map((name) =>
    statSync(join(cluster, name)).isDirectory()
      ? [`${name}/`, new Uint8Array()]
      : [name, readFileSync(join(cluster, name))],
  );
  writeFileSync(join(folder, "database.zip"), zipSync(Object.fromEntries(entries), { level: 9 }));
} finally {
  await app.remove();
}
