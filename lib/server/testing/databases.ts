import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, inject } from "vitest";
import { makeStartToken } from "../access/sign-ins";
import { openDatabase } from "../database/open";
import { newId } from "../ids";
import { startRuntime } from "../start";
import { thisThread } from "../workers";

export const MIGRATIONS = join(import.meta.dirname, "../../../prisma/migrations");
export const KINDS = inject("postgres") ? ["embedded", "server"] : ["embedded"];

export async function newLocation(kind) {
  const folder = mkdtempSync(join(tmpdir(), "tableside-test-"));
  if (kind === "embedded") return { folder };
  const name = `test_${newId()}`;
  const client = new pg.Client(`${inject("postgres")}/postgres`);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { folder, url: `${inject("postgres")}/${name}` };
}

/** A new installation for the tests of one block. */
export function installed(kind) {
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
    await app.start();
  });
  afterAll(async () => {
    await app.database.close();
    rmSync(app.location.folder, { recursive: true, force: true });
  });
  return app;
}
