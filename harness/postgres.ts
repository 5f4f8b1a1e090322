import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { removeFolder, scratchFolder } from "./app";

const NOBODY = 65534;

export const NO_POSTGRES = "Postgres's initdb and pg_ctl were not found";

function findBinaries(): string | undefined {
  const debian = existsSync("/usr/lib/postgresql")
    ? readdirSync("/usr/lib/postgresql").map((version) => `/usr/lib/postgresql/${version}/bin`)
    : [];
  const has = (folder: string, name: string): boolean =>
    ["", ".exe"].some((ending) => existsSync(join(folder, name + ending)));
  return [...debian, ...(process.env.PATH ?? "").split(delimiter)].find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((name) => has(folder, name)),
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface Postgres {
  /** With no database's name. */
  server: string;
  start(): void;
  /** As in a crash. */
  stop(): void;
  remove(): void;
}

/** A throw-away server on loopback, or null if Postgres is not installed. */
export async function startPostgres(): Promise<Postgres | null> {
  const binaries = findBinaries();
  if (!binaries && process.env.TABLESIDE_REQUIRE_POSTGRES) throw new Error(`${NO_POSTGRES}.`);
  if (!binaries) return null;
  const [folder, port] = [scratchFolder(), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (name: string, ...args: string[]): void =>
    void execFileSync(join(binaries, name), ["-D", join(folder, "data"), ...args], {
      cwd: folder,
      stdio: "ignore",
      ...user,
    });
  const postgres = {
    server: `postgresql://tableside@127.0.0.1:${port}`,
    start: () =>
      run(
        "pg_ctl",
        "start",
        "-w",
        "-l",
        join(folder, "log"),
        "-o",
        `-p ${port} -h 127.0.0.1 -c unix_socket_directories=`,
      ),
    stop: () => run("pg_ctl", "stop", "-m", "immediate"),
    remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) postgres.stop();
      removeFolder(folder);
    },
  };
  run("initdb", "-U", "tableside", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  postgres.start();
  return postgres;
}
