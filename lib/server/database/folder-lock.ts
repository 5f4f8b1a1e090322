import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import type { Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuse } from "@/lib/refusal";

export type Release = () => Promise<void>;

/**
 * PGlite takes no lock, and two processes on one folder destroy it. The lock here is a listening socket: the system
 * closes it when its process dies, so `kill -9` cannot leave it stuck, and no timer runs out on a sleeping laptop.
 */
export async function lockFolder(folder: string): Promise<Release> {
  const release = await (process.platform === "win32" ? lockByPipe(folder) : lockBySocket(folder));
  return (
    release ??
    refuse(`Tableside is already running on the data in ${folder}, so use that copy or stop it first.`, "conflict")
  );
}

async function lockByPipe(folder: string): Promise<Release | null> {
  const name = createHash("sha256")
    .update((await realpath(folder)).toLowerCase())
    .digest("hex");
  const server = await listen(`\\\\.\\pipe\\tableside-${name}`).catch(() => null);
  return server && (async () => void server.close());
}

/** Each process listens under its own name first and looks for others second, so two can never both win. */
async function lockBySocket(folder: string): Promise<Release | null> {
  const locks = join(await realpath(folder), "locks");
  await mkdir(locks, { recursive: true });
  // A socket's path is limited to about a hundred bytes, so it is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), "tableside-"));
  try {
    const short = join(scratch, "l");
    await symlink(locks, short);
    const own = randomBytes(6).toString("hex");
    const server = await listen(join(short, own)).catch(() =>
      refuse(`The disk that holds ${folder} cannot be locked, so choose another with --data-dir.`),
    );
    const release = async (): Promise<void> => {
      server.close();
      await rm(join(locks, own), { force: true });
    };
    for (const other of (await readdir(locks)).filter((name) => name !== own)) {
      if (await answers(join(short, other))) return release().then(() => null);
      await rm(join(locks, other), { force: true });
    }
    return release;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, "listening");
  return server.unref();
}

/** Anything but a plain "nobody is there" counts as an answer, since guessing wrong would cost the data. */
async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, "connect")
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(error.code ?? ""),
    )
    .finally(() => socket.destroy());
}
