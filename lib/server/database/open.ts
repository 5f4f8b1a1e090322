import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { refuse } from "@/lib/refusal";
import { backupPath } from "../backups/folder";
import { writeBackup } from "../backups/write";
import { Bus } from "../live/bus";
import { PrismaClient } from "./generated/client";
import { migrate, readMigrations } from "./migrate";
import type { Migration } from "./migrate";
import { listenForNotices } from "./notices";
import { newPool } from "./pool";
import type { Pooled } from "./pool";

/** The folder holds the backups and, with no server's `url`, the database. */
export interface Location {
  folder: string;
  url?: string | undefined;
}

export interface Database {
  db: PrismaClient;
  bus: Bus;
  /** For what Prisma cannot do, such as backups. */
  pool: pg.Pool;
  migrations: Migration[];
  backups: string;
  /** Other processes may be using it, and need to be told of changes. */
  shared: boolean;
  close(): Promise<void>;
}

export async function openDatabase({ url, folder }: Location, migrationsFolder: string): Promise<Database> {
  const bus = new Bus();
  const [migrations, backups] = [readMigrations(migrationsFolder), join(folder, "backups")];
  const pooled = url ? await openServer(url, bus) : await (await import("./embedded")).openEmbedded(folder);
  try {
    await migrate(pooled.pool, migrations, (client) =>
      writeBackup(client, migrations, backupPath(backups, "migration"), true),
    );
  } catch (error) {
    await pooled.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(pooled.pool),
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
  return {
    db,
    bus,
    pool: pooled.pool,
    migrations,
    backups,
    shared: Boolean(url),
    close: () => db.$disconnect().then(() => pooled.close()),
  };
}

async function openServer(url: string, bus: Bus): Promise<Pooled> {
  if (!/^postgres(?:ql)?:\/\//.test(url))
    refuse("DATABASE_URL must look like postgresql://user:password@host:5432/name.");
  const config = { connectionString: url, connectionTimeoutMillis: 8000, keepAlive: true };
  const pool = newPool(config);
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    refuse(`The database in DATABASE_URL could not be reached (${message || code}).`, "unavailable");
  }
  const stopListening = await listenForNotices(config, bus);
  return { pool, close: () => stopListening().then(() => pool.end()) };
}
