import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { refuse } from "@/lib/refusal";
import { syncDescriptor, syncPath } from "./disk";
import { lockFolder } from "./folder-lock";
import { newPool } from "./pool";
import type { Pooled } from "./pool";
import { Reopening } from "./reopening";
import { keepUp } from "./upkeep";

const POSTGRES_MAJOR = "19";
const UPKEEP_EVERY_MS = 5 * 60_000;

/** One segment of Postgres's log. */
const PROBE_BYTES = 16 * 2 ** 20;

/** PGlite behind an ordinary pool, so that nothing above this file can tell it from a server. */
export async function openEmbedded(dataFolder: string): Promise<Pooled> {
  fs.mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataFolder);
  try {
    const folder = join(dataFolder, "postgres");
    if (!fs.existsSync(folder)) await createCluster(folder);
    const major = fs.readFileSync(join(folder, "PG_VERSION"), "utf8").trim();
    if (major !== POSTGRES_MAJOR)
      refuse(
        `The data in ${dataFolder} is from Postgres ${major}, which this version cannot open, so it was left untouched.`,
      );

    const settings = [
      "fsync=on",
      "wal_sync_method=fsync",
      "shared_buffers=16MB",
      "default_statistics_target=10",
    ].flatMap((setting) => ["-c", setting]);
    const startParams = [...PGlite.defaultStartParams.filter((param) => param !== "-F"), ...settings];
    const database = new Reopening(() =>
      PGlite.create({ fs: new SyncedFS(folder), startParams }).catch((error: unknown) =>
        Promise.reject(withCause(error, dataFolder)),
      ),
    );
    const pool = newPool({ Client: database.clientClass(), max: 1, idleTimeoutMillis: 0 });

    await keepUp(pool);
    const upkeep = setInterval(() => keepUp(pool).catch(console.error), UPKEEP_EVERY_MS).unref();
    return {
      pool,
      async close() {
        clearInterval(upkeep);
        await pool.end();
        await database.close();
        await unlock();
      },
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Made beside its place and then renamed, so that an interrupted first start leaves no half-made cluster. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: "utf8" })) syncPath(join(draft, name));
  fs.renameSync(draft, folder);
  syncPath(join(folder, ".."));
}

interface Emscripten {
  NODEFS: { realPath(node: unknown): string; stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number } };
}

/** Emscripten's number for EIO. */
const IO_ERROR = 29;

/** PGlite's file system has no fsync, so `fsync=on` alone would never reach the disk. */
class SyncedFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...parameters);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as Emscripten;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        try {
          if (nfd === undefined) syncPath(NODEFS.realPath(node));
          else syncDescriptor(nfd, NODEFS.realPath(node));
          return 0;
        } catch {
          return IO_ERROR;
        }
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

/** PGlite does not say why it could not start, so this tries a write of its own. */
function withCause(error: unknown, dataFolder: string): unknown {
  const probe = join(dataFolder, "probe");
  const descriptor = fs.openSync(probe, "w");
  try {
    fs.writeSync(descriptor, Buffer.alloc(PROBE_BYTES), 0, PROBE_BYTES, 0);
    // A write that only partly fits raises no error, and the next one does.
    fs.writeSync(descriptor, Buffer.alloc(1), 0, 1, PROBE_BYTES);
    return error;
  } catch (cause) {
    return cause;
  } finally {
    fs.closeSync(descriptor);
    fs.rmSync(probe);
  }
}
