import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, inject } from "vitest";
import { makeStartToken } from "../access/sign-ins";
import { openDatabase } from "../database/open";
import { newId } from "../ids";
import { startRuntime } from "../start";
import { thisThread } from "../threads/workers";

export const MIGRATIONS = join(import.meta.dirname, "../../../prisma/migrations");
export const KINDS = inject("postgres") ? ["embedded", "server"] : ["embedded"];

/** The migrations of a later version, which has this one more. */
export function laterMigrations(folder, sql) {
  const later = join(folder, "migrations");
  cpSync(MIGRATIONS, later, { recursive: true });
  mkdirSync(join(later, "9000_later"));
  writeFileSync(join(later, "9000_later", "migration.sql"), sql);
  return later;
}

export async function newLocation(kind) {
  const folder = mkdtempSync(join(tmpdir(), "tableside-test-"));
  if (kind === "embedded") return { folder };
  const name = `test_${newId()}`;
  const client = new pg.Client(`${inject("postgres")}/postgres`);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { folder, url: `${inject("postgres")}/${name}` };
}

/** A new installation for the tests of one block. `prepare` may put something in its folder first. */
export function installed(kind, prepare = () => {}) {
  const app = {
    async start() {
      app.database = await openDatabase(app.location, MIGRATIONS);
      app.refereeId = await startRuntime(app.database, { host: "127.0.0.1", port: 1, publicUrl: null }, thisThread);
      app.token = await makeStartToken(app.refereeId);
    },
    restart: () => app.database.close().then(app.start),
  };
  beforeAll(async () => {
    app.location = await newLocation(kind);
    prepare(app.location.folder);
    await app.start();
  });
  afterAll(async () => {
    await app.database.close();
    rmSync(app.location.folder, { recursive: true, force: true });
  });
  return app;
}
