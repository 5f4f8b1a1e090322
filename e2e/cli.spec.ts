import { rmSync } from "node:fs";
import { scratchFolder } from "@/harness/app";
import { cli } from "./support/cli";
import { expect, test } from "./support/table";

const json = (args, options) => JSON.parse(cli([...args, "--json"], options).stdout);
const oneSentence = (cause) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${cause}[^\\n]*\\.\\n$`)),
});

const SCRIPT =
  'rules archmage\r\npc "Zoë" hp=30\r\nadd 5 Rat mook hp=5\r\nadd Spy hidden\r\nstart\r\nrat –13 # two fall\r\n';

test("play, roll and treasure", () => {
  const report = json(["play", "-", "--seed", "7"], { input: SCRIPT });
  expect(report.combatants).toContainEqual(expect.objectContaining({ name: "Rat", hp: 12, alive: 3 }));
  expect(json(["play", "-", "--seed", "7"], { input: Buffer.from(`\ufeff${SCRIPT}`, "utf16le") })).toEqual(report);
  expect(json(["play", "-", "--seed", "7"], { input: Buffer.from(SCRIPT.replace("–", "\x96"), "latin1") })).toEqual(
    report,
  );
  expect(cli(["play", "-", "--as", "players"], { input: SCRIPT }).stdout).toMatch(
    /^(?!.*Spy).*Rat takes 13: 2 fall, 3 left\n$/s,
  );
  expect(cli(["play", "-"], { input: `${SCRIPT}zed -1` })).toEqual(oneSentence("Line 7: "));
  expect(cli(["play", "missing.txt"])).toEqual(oneSentence("no such file"));

  expect(json(["roll", "1d4+1", "--odds"])).toEqual({
    min: 2,
    max: 5,
    mean: 3.5,
    chances: { 2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25 },
  });
  expect(json(["roll", "3d1", "+", "2"]).total).toBe(5);
  expect(cli(["roll", "2d6foo"])).toEqual(oneSentence("not a dice modifier"));

  const hoards = json(["treasure", "9", "--times", "20", "--seed", "1"]);
  expect(hoards.map(Object.keys)).toEqual(Array(20).fill(["coins", "gems", "extraordinary", "magic"]));
  expect(json(["treasure", "9", "--times", "20", "--seed", "1"])).toEqual(hoards);
});

test("each way of failing to start gets one clear sentence", async ({ app }) => {
  expect(app.printed).toMatch(/█.*^Referee: http.*^Players: http/ms);
  const other = scratchFolder();
  const serve = (port, folder, options) =>
    cli(["--host", "127.0.0.1", "--port", String(port), "--data-dir", folder, "--no-open"], options);
  expect(serve(app.port, other)).toEqual(oneSentence(`Port ${app.port} is taken`));
  expect(serve(0, app.folder)).toEqual(oneSentence("already running on the data"));

  const oldNode = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "18.20.0" })';
  expect(serve(0, other, { node: ["--import", oldNode] })).toEqual(oneSentence("needs Node.js 20.19"));

  // Nothing listens on the app's port once it is gone.
  await app.kill();
  expect(serve(0, other, { env: { DATABASE_URL: `postgresql://someone:secret@127.0.0.1:${app.port}/game` } })).toEqual(
    oneSentence("could not be reached"),
  );
  rmSync(other, { recursive: true });
});

test("a forecast is the same on any number of threads", () => {
  const input =
    "rules archmage\npc Ada hp=30 ac=15 attack=+5 damage=1d8+3\nadd 2 Bandit hp=12 ac=13 attack=+4 damage=1d6";
  const [one, three] = ["1", "3"].map((threads) => {
    const { stdout } = cli(["forecast", "-", "--fights", "2050", "--seed", "7", "--threads", threads, "--json"], {
      input,
    });
    return { ...JSON.parse(stdout), seconds: 0 };
  });
  expect(one).toMatchObject({ fights: 2050, characters: [{ name: "Ada" }] });
  expect(three).toEqual(one);
});
