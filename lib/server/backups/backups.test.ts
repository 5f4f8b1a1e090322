import fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { inTransaction } from "../database/migrate";
import { openDatabase } from "../database/open";
import { newId } from "../ids";
import { createSample } from "../campaigns/samples";
import { playLine } from "../play/play";
import { currentSnapshot } from "../play/snapshot";
import { installed, KINDS, laterMigrations, MIGRATIONS, newLocation } from "../testing/databases";
import { backupsIn, surplus } from "./folder";
import { backUpNow, changeBackups, listBackups, restoreBackup } from "./keeping";
import { restoreFrom } from "./restore";
import { backUpTo, writeBackup } from "./write";

/** Every row, but for the revisions that a restore raises. */
async function everything({ pool }) {
  const { rows: tables } = await pool.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE '\\_%' ORDER BY 1",
  );
  const all = {};
  for (const { tablename } of tables) {
    const row = `to_jsonb(own) - '${tablename === "Campaign" ? "revision" : ""}'`;
    all[tablename] = (
      await pool.query(`SELECT ${row} AS row FROM "${tablename}" own ORDER BY (${row})::text COLLATE "C"`)
    ).rows;
  }
  return all;
}

describe.each(KINDS)("on the %s database", (kind) => {
  const app = installed(kind);
  const file = () => join(app.location.folder, "mine.tableside");
  const say = (claim, line) => playLine(claim, { id: newId(), line });
  const hp = async (claim) => (await currentSnapshot(claim)).table.characters[0].hp;
  async function played() {
    const claim = {
      ownerId: app.refereeId,
      campaignId: (await createSample(app.refereeId, { ruleset: "archmage" })).id,
    };
    for (const line of ["start", "next", "ada -5", "jot Tabs\tand “quotes” \\ \u2028 🐍", "pause"])
      await say(claim, line);
    return claim;
  }

  test("a backup that is made during play is one moment", async () => {
    const claim = await played();
    let isDone = false;
    const backingUp = backUpNow(app.refereeId).finally(() => (isDone = true));
    while (!isDone) await say(claim, "stash +1").then(() => setTimeout(1));
    await backingUp;
    await restoreBackup(app.refereeId, (await listBackups(app.refereeId)).backups[0].id);

    const entries = await app.database.db.logEntry.count({ where: { campaignId: claim.campaignId, line: "stash +1" } });
    const coinsOf = async (each) => (await currentSnapshot(each)).table.parties[0].stash.coins;
    expect((await coinsOf(claim)) - (await coinsOf(await played()))).toBe(entries);
  });

  test("a second folder gets each backup with its pictures, and its absence is told", async () => {
    const claim = await played();
    const second = fs.mkdtempSync(join(app.location.folder, "drive"));
    await expect(changeBackups(app.refereeId, { secondFolder: "drive" })).rejects.toThrow("whole path");
    await expect(changeBackups(app.refereeId, { secondFolder: join(second, "gone") })).rejects.toThrow("no folder");
    await changeBackups(app.refereeId, { secondFolder: second });
    const own = join(second, fs.readdirSync(second)[0]);
    const [copy] = await backupsIn(own);
    expect(fs.readdirSync(join(own, "pictures"))).toHaveLength(await app.database.db.pictureFile.count());
    await say(claim, "ada -1");
    await restoreFrom(app.database, join(own, copy.id));
    expect(
      (await app.database.db.character.findFirst({ where: { campaignId: claim.campaignId, name: "Ada" } })).body.hp,
    ).toBe(50);

    fs.rmSync(second, { recursive: true });
    await backUpNow(app.refereeId);
    expect([(await listBackups(app.refereeId)).fault, fs.existsSync(second)]).toEqual([
      expect.stringContaining("not copied"),
      false,
    ]);
    await changeBackups(app.refereeId, { secondFolder: "" });
    expect((await listBackups(app.refereeId)).fault).toBeNull();
  });

  test("a restore brings everything back, and can itself be taken back", async () => {
    const claim = await played();
    await backUpNow(app.refereeId);
    const before = await everything(app.database);
    await say(claim, "ada -20");
    const later = await played();
    await restoreBackup(app.refereeId, (await listBackups(app.refereeId)).backups[0].id);
    expect([await everything(app.database), await hp(claim)]).toEqual([before, 50]);
    await expect(currentSnapshot(later)).rejects.toThrow("no such campaign");
    await say(claim, "resume");

    await restoreBackup(
      app.refereeId,
      (await listBackups(app.refereeId)).backups.find(({ occasion }) => occasion === "restore").id,
    );
    expect([await hp(claim), await hp(later)]).toEqual([30, 50]);
  });

  test("everything moves to the other kind of database", async () => {
    await backUpTo(app.database, file());
    const location = await newLocation(KINDS.find((other) => other !== kind) ?? kind);
    const other = await openDatabase(location, MIGRATIONS);
    await restoreFrom(other, file());
    expect(await everything(other)).toEqual(await everything(app.database));
    await other.close();
    fs.rmSync(location.folder, { recursive: true });
  });

  test.each([
    ["cut off", (bytes) => bytes.subarray(0, bytes.length - 200), "damaged"],
    ["without its end", (bytes) => gzipSync(gunzipSync(bytes).toString().replace('{"end":true}\n', "")), "cut short"],
    [
      "from a later version",
      (bytes) => gzipSync(gunzipSync(bytes).toString().replace("0001_", "9999_")),
      "newer or different",
    ],
    ["not a backup", () => "hello", "not a Tableside backup"],
  ])("a file that is %s changes nothing", async (_, damage, cause) => {
    await backUpTo(app.database, file());
    fs.writeFileSync(file(), damage(fs.readFileSync(file())));
    const before = await everything(app.database);
    await expect(restoreFrom(app.database, file())).rejects.toThrow(cause);
    expect(await everything(app.database)).toEqual(before);
  });

  test("a backup that fails half way leaves the earlier file, and no other", async () => {
    await backUpTo(app.database, file());
    const [bytes, names] = [fs.readFileSync(file()), fs.readdirSync(app.location.folder)];
    const failing = (client) => ({
      query: (sql) => (sql.includes('"LogEntry"') ? Promise.reject(new Error("gone")) : client.query(sql)),
    });
    await expect(
      inTransaction(app.database.pool, (client) => writeBackup(failing(client), app.database.migrations, file())),
    ).rejects.toThrow("gone");
    expect([fs.readFileSync(file()), fs.readdirSync(app.location.folder)]).toEqual([bytes, names]);
  });

  test("a migration is preceded by a backup, which restores through it", async () => {
    const newer = laterMigrations(
      app.location.folder,
      `ALTER TABLE "Night" RENAME "story" TO "tale"; UPDATE "Party" SET name = name || '!'`,
    );
    await app.database.close();
    app.database = await openDatabase(app.location, newer);
    const migrated = await everything(app.database);
    const [{ id, occasion }] = await backupsIn(app.database.backups);
    await restoreFrom(app.database, join(app.database.backups, id));
    expect([occasion, await everything(app.database)]).toEqual(["migration", migrated]);
  });
});

test("pruning keeps the newest twelve, each day's last, and what was made for a reason", () => {
  const at = (day, minute, occasion = "play") => ({ madeAt: `2030-01-${day}T20:${minute}:00.000Z`, occasion });
  const tonight = Array.from({ length: 13 }, (_, index) => at("09", 59 - index));
  const backups = [...tonight, at("02", 50), at("02", 40), at("02", 30, "migration")];
  expect(surplus(backups)).toEqual([tonight[12], at("02", 40)]);
});
