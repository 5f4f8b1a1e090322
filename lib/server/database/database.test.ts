import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { sqlBetween } from "@/scripts/schema-diff";
import { installed, KINDS, laterMigrations, MIGRATIONS } from "../testing/databases";
import { openDatabase } from "./open";

test("the migrations cover the schema", async () => {
  const [migrated, schema] = ["migrated.prisma", "../schema.prisma"].map((name) =>
    fs.readFileSync(join(MIGRATIONS, name), "utf8"),
  );
  expect(await sqlBetween(migrated, schema)).toBe("");
  expect(await sqlBetween(migrated, `${schema}\nmodel Extra {\n id String @id\n}`)).toContain('CREATE TABLE "Extra"');
});

describe.each(KINDS)("the %s database", (kind) => {
  const app = installed(kind);

  test("refuses data from a newer version, and leaves it untouched", async () => {
    const later = laterMigrations(app.location.folder, `ALTER TABLE "Referee" ADD COLUMN motto TEXT DEFAULT 'Onward'`);
    const stored = async () => {
      const { pool, close } = await openDatabase(app.location, later);
      const { rows } = await pool.query(
        `SELECT * FROM "Referee", "SignInLink", "_prisma_migrations" ORDER BY migration_name`,
      );
      return close().then(() => rows);
    };
    await app.database.close();
    app.database = { close() {} };
    const before = await stored();
    await expect(app.start()).rejects.toThrow("newer or different version of Tableside (migration 9000_later)");
    expect([await stored(), before[0].motto]).toEqual([before, "Onward"]);
  });
});

describe("the embedded database", () => {
  const app = installed("embedded");

  test("asks the disk to sync before a commit returns", async () => {
    const fsync = vi.spyOn(fs, "fsyncSync");
    await app.database.db.referee.update({ where: { id: app.refereeId }, data: { name: "Synced" } });
    expect(fsync).toHaveBeenCalled();
    fsync.mockRestore();
  });

  test("lets only one copy use a folder", async () => {
    await expect(openDatabase(app.location, MIGRATIONS)).rejects.toThrow("already running on the data");
    expect(await app.database.db.referee.count()).toBe(1);
  });

  test("leaves a folder from another Postgres major untouched", async () => {
    const version = join(app.location.folder, "postgres", "PG_VERSION");
    const own = fs.readFileSync(version);
    await app.database.close();
    fs.writeFileSync(version, "16\n");
    await expect(app.start()).rejects.toThrow("from Postgres 16");
    fs.writeFileSync(version, own);
    await app.start();
    expect(await app.database.db.referee.count()).toBe(1);
  });
});
