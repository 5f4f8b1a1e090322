import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { App } from "@/harness/app";
import { Client } from "@/harness/client";
import { seededDice } from "@/lib/dice/source";

import { noisePicture } from "@/harness/pictures";

const KILLS = Number(process.env.TABLESIDE_KILLS ?? 8);
const HP = 1_000_000;

async function fightOn(app) {
  const referee = await Client.signedIn(await app.start());
  const path = await referee.sample("archmage");
  await referee.play(path, ["rule character_initiative auto", `add Anvil hp=${HP}`, "start"]);
  return { referee, path };
}

test(`${KILLS} kills during play lose no acknowledged command, page edit or upload, and apply none twice`, async () => {
  test.setTimeout(60_000 + KILLS * 20_000);
  const [app, dice] = [new App({ shortLived: true }), seededDice("kills")];
  try {
    const { referee, path } = await fightOn(app);
    const phone = await referee.seat(path, "Ada");
    const { id: pageId } = await referee.call("POST", `${path}/pages`, { title: "Tally", text: "0" });
    const uploads = [];

    // Each sender moves a number of its own by one, so the number is the count of its commands that applied.
    const senders = [
      {
        send: (id) => referee.say(path, "anvil -1", id),
        count: async () => HP - (await referee.view(path)).rows.find(({ name }) => name === "Anvil").hp.now,
      },
      { send: (id) => referee.say(path, "stash +1", id), count: async () => (await referee.view(path)).stash.coins },
      {
        send: (id) => phone.say("/seat", "ada coins +1", id),
        count: async () => (await phone.call("GET", "/seat")).sheets[0].sheet.coins - 60,
      },
      {
        send: (_, done) => referee.call("PATCH", `${path}/pages/${pageId}`, { text: String(done + 1) }),
        count: async () => Number((await referee.call("GET", `${path}/pages/${pageId}`)).text),
      },
      {
        async send(id, done) {
          await referee.upload(`${path}/pictures`, "file", (uploads[done] ??= await noisePicture(40)), `${id}.png`);
        },
        async count() {
          const pictures = (await referee.call("GET", `${path}/pages`)).pictures.filter(({ width }) => width === 40);
          // The newest is the one that a kill could have torn.
          if (pictures.length > 0) {
            const newest = pictures.find((picture) => JSON.stringify(picture).includes(`4-${pictures.length - 1}.png`));
            const answer = await referee.send("GET", `/api/v1${path}/pictures/${newest.id}?size=token`);
            expect(answer.resume().statusCode).toBe(200);
          }
          return pictures.length;
        },
      },
    ].map((sender, index) => ({
      ...sender,
      acknowledged: 0,
      next() {
        return this.send(`${index}-${this.acknowledged}`, this.acknowledged).then(() => this.acknowledged++);
      },
    }));
    let storedUnanswered = 0;

    for (let kill = 0; kill < KILLS; kill++) {
      const playing = Promise.allSettled(
        senders.map(async (sender) => {
          for (;;) await sender.next();
        }),
      );
      await setTimeout(50 + dice(400, "when"));
      await app.kill();
      for (const { reason } of await playing)
        expect((reason.cause ?? reason).code).toMatch(/ECONN|EPIPE|UND_ERR_SOCKET/);
      await app.start();
      for (const sender of senders) {
        const extra = (await sender.count()) - sender.acknowledged;
        expect([0, 1]).toContain(extra);
        storedUnanswered += extra;
        await sender.next();
        expect(await sender.count()).toBe(sender.acknowledged);
      }
      if (kill % 100 === 99) console.log(`${kill + 1} kills so far`);
    }
    console.log(
      `${senders.reduce((sum, { acknowledged }) => sum + acknowledged, 0)} writes; ${storedUnanswered} were stored but not answered, and were sent again`,
    );
  } finally {
    await app.remove();
  }
});

for (const [what, mode] of [
  ["no file can grow", ""],
  ["nothing can be written", "all"],
]) {
  test(`when ${what}, the error says that the disk is full, and play goes on once there is room`, async () => {
    test.setTimeout(90_000);
    const app = new App({ node: ["--import", pathToFileURL(resolve("e2e/support/full-disk.js")).href] });
    try {
      const { referee, path } = await fightOn(app);
      let coins = 0;
      const earn = () =>
        referee.say(path, "stash +1").then(
          () => void coins++,
          ({ message }) => message,
        );
      writeFileSync(join(app.folder, "full"), mode);
      let refusal;
      while (!refusal && coins < 2000) refusal = await earn();
      expect(refusal).toMatch(/^507 .*The disk is full/);
      expect((await earn()) ?? refusal).toMatch(/^507 .*The disk is full/);

      rmSync(join(app.folder, "full"));
      await expect.poll(earn).toBeUndefined();
      expect((await referee.view(path)).stash.coins).toBe(coins);
      await app.kill();
      await app.start();
      expect((await referee.view(path)).stash.coins).toBe(coins);
    } finally {
      await app.remove();
    }
  });
}

test("with fsync as on Windows, the app starts, plays, backs up, and has it all after a kill", async () => {
  const app = new App({ node: ["--import", pathToFileURL(resolve("e2e/support/windows-fsync.js")).href] });
  try {
    const referee = await Client.signedIn(await app.start());
    const campaign = await referee.sample("archmage");
    await referee.play(campaign, ["start", "ada -7"]);
    await referee.call("POST", "/backups");
    await app.kill();
    await app.start();
    expect((await referee.view(campaign)).rows.find(({ name }) => name === "Ada").hp).toEqual({ now: 48, max: 55 });
  } finally {
    await app.remove();
  }
});
