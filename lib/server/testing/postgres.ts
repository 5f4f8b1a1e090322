import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const NOBODY = 65534;

function findBinaries() {
  const debian = existsSync("/usr/lib/postgresql")
    ? readdirSync("/usr/lib/postgresql").map((version) => `/usr/lib/postgresql/${version}/bin`)
    : [];
  const has = (folder, name) => ["", ".exe"].some((ending) => existsSync(join(folder, name + ending)));
  return [...debian, ...(process.env.PATH ?? "").split(delimiter)].find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((name) => has(folder, name)),
  );
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Vitest's global set-up: a throw-away Postgres server, since PGlite runs one transaction at a time and hides races. */
export default async function startPostgres({ provide }) {
  const binaries = findBinaries();
  if (!binaries) {
    if (process.env.TABLESIDE_REQUIRE_POSTGRES) throw new Error("Postgres's initdb and pg_ctl were not found.");
    console.warn(
      "\nPostgres's initdb and pg_ctl were not found, so the storage tests run on the embedded database only.\n",
    );
    return provide("postgres", null);
  }
  const folder = mkdtempSync(join(tmpdir(), "tableside-postgres-"));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (name, ...args) =>
    execFileSync(join(binaries, name), ["-D", join(folder, "data"), ...args], {
      cwd: folder,
      stdio: "ignore",
      ...user,
    });

  const port = await freePort();
  run("initdb", "-U", "tableside", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -c unix_socket_directories=`);
  provide("postgres", `postgresql://tableside@127.0.0.1:${port}`);
  return () => {
    run("pg_ctl", "stop", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  };
}
