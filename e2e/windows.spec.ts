import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { BIN, removeFolder, scratchFolder } from "@/harness/app";
import { Client } from "@/harness/client";
import { noisePicture } from "@/harness/pictures";
import { freePort } from "@/harness/postgres";
import { onPath } from "./support/other-browsers";

const NODE_EXE = process.env.TABLESIDE_WINDOWS_NODE;
const onWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;

/** The picture library's Windows build needs a part of Windows 10 that Debian's Wine lacks, so its WebAssembly build stands in. */
function fetchPortableSharp(folder) {
  execFileSync("npm", [
    "install",
    "--prefix",
    folder,
    "--force",
    "--no-audit",
    "--loglevel=error",
    `@img/sharp-wasm32@${sharp.versions.sharp}`,
  ]);
}

test("on Node's Windows build it plays, keeps a picture, backs up, and has it all after a kill", async () => {
  const lacks = !onPath("wine")
    ? "Wine"
    : !NODE_EXE || !existsSync(NODE_EXE)
      ? "a node.exe named in TABLESIDE_WINDOWS_NODE"
      : "";
  if (lacks) console.log(`The Windows proof is skipped, since this machine lacks ${lacks}.`);
  test.skip(lacks !== "");
  test.setTimeout(600_000);

  const [folder, port] = [scratchFolder(), await freePort()];
  const [printed, data] = [join(folder, "printed.txt"), join(folder, "data")];
  const env = {
    ...process.env,
    DATABASE_URL: "",
    WINEPREFIX: join(folder, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    NODE_PATH: onWindows(join(folder, "node_modules")),
  };
  const wineserver = (flag) => spawnSync("wineserver", [flag], { env });
  const kill = () => ["-k9", "-w"].forEach(wineserver);
  const start = async () => {
    rmSync(printed, { force: true });
    spawn("wine", ["cmd", "/c", onWindows(join(folder, "start.cmd"))], { env, cwd: folder, stdio: "ignore" });
    const read = () => (existsSync(printed) ? readFileSync(printed, "utf8") : "");
    await expect.poll(read, { timeout: 180_000 }).toMatch(/^Players: /m);
    return Client.signedIn({
      address: `http://127.0.0.1:${port}`,
      link: new URL(/^Referee: (\S+)/m.exec(read())[1]).pathname,
    });
  };

  try {
    fetchPortableSharp(folder);
    execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
    // Node cannot write to a pipe under Wine.
    writeFileSync(
      join(folder, "start.cmd"),
      `"${onWindows(NODE_EXE)}" "${onWindows(BIN)}" --host 127.0.0.1 --port ${port} --no-open --data-dir "${onWindows(data)}" > "${onWindows(printed)}" 2>&1 < NUL\r\n`,
    );
    let referee = await start();
    const campaign = await referee.sample("archmage");
    await referee.play(campaign, ["start", "ada -7"]);
    const picture = JSON.parse(
      await referee.upload(`${campaign}/pictures`, "file", await noisePicture(300), "Map.png"),
    );
    await referee.call("POST", "/backups");
    await referee.play(campaign, ["ada -1"]);
    expect(readdirSync(join(data, "backups/pictures")).length).toBeGreaterThan(0);

    kill();
    referee = await start();
    const hitPoints = async () => (await referee.view(campaign)).rows.find(({ name }) => name === "Ada").hp.now;
    expect(await hitPoints()).toBe(47);
    const token = await buffer(await referee.send("GET", `/api/v1${campaign}/pictures/${picture.id}?size=token`));
    expect((await sharp(token).metadata()).width).toBe(256);
    const { backups } = await referee.call("GET", "/backups");
    await referee.call("POST", `/backups/${backups.find(({ occasion }) => occasion === "manual").id}/restore`);
    expect(await hitPoints()).toBe(48);
  } catch (error) {
    if (existsSync(printed)) console.log(readFileSync(printed, "utf8"));
    throw error;
  } finally {
    kill();
    removeFolder(folder);
  }
});
