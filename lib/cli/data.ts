import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Refusal } from "@/lib/refusal";
import { openDatabase } from "@/lib/server/database/open";
import type { Database } from "@/lib/server/database/open";

export interface DataOptions {
  dataDir?: string;
  json?: boolean;
}

export function dataFolder({ dataDir }: DataOptions): string {
  return resolve(dataDir ?? envPaths("tableside", { suffix: "" }).data);
}

/** Opening a folder that is not there would make it. */
export function mustHaveData(options: DataOptions): void {
  if (!process.env.DATABASE_URL && !existsSync(join(dataFolder(options), "postgres")))
    refuse(`There is no data in ${dataFolder(options)}.`);
}

export async function openData(root: string, options: DataOptions): Promise<Database> {
  const [url, folder] = [process.env.DATABASE_URL, dataFolder(options)];
  try {
    return await openDatabase({ url, folder }, join(root, "prisma", "migrations"));
  } catch (error) {
    if (isRefusal(error)) throw error;
    return refuse(
      `The ${url ? "database in DATABASE_URL" : `data in ${folder}`} could not be opened (${(error as Error).message}).`,
    );
  }
}

/** For a command that does one thing and ends. `inTheApp` says where to do it while the app holds the folder. */
export async function withData<T>(
  root: string,
  options: DataOptions,
  inTheApp: string,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openData(root, options).catch((error: Refusal) =>
    refuse(
      error.code === "conflict"
        ? `Tableside is running on the data in ${dataFolder(options)}. Use ${inTheApp} in the app, or stop it first.`
        : error.message,
    ),
  );
  return work(database).finally(() => database.close());
}
