import { setFlagsFromString } from "node:v8";
import { once } from "node:events";
import { createServer } from "node:http";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import { renderUnicodeCompact } from "uqr";
import { refuse } from "@/lib/refusal";
import { makeStartToken } from "@/lib/server/access/sign-ins";
import { originOf, ownOrigin, playersOrigins, refereeOrigin } from "@/lib/server/http/addresses";
import { keepBackups } from "@/lib/server/backups/keeping";
import { latestJoinCode } from "@/lib/server/campaigns/campaigns";
import { prepareRequest } from "@/lib/server/http/front-door";
import { startRuntime } from "@/lib/server/start";
import { workerThreads } from "@/lib/server/threads/workers";
import { dataFolder, openData } from "./data";
import type { DataOptions } from "./data";
import { takeFastLane } from "./fast-lane";
import { print } from "./output";

interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: boolean;
  open: boolean;
  dev?: boolean;
}

export async function serve(root: string, options: ServeOptions): Promise<void> {
  const { host, trustProxy = false, dev = false } = options;
  const publicUrl = options.publicUrl === undefined ? null : originOf(options.publicUrl);
  // On a roomy machine V8 would let the heap reach four times what is live before it collected.
  setFlagsFromString("--heap-growing-percent=30");
  const database = await openData(root, options);

  const server = createServer((_, response) =>
    response.writeHead(503, { "Retry-After": "1" }).end("Tableside is starting."),
  );
  await listen(server, options).catch((error: unknown) => database.close().then(() => Promise.reject(error)));
  const { port } = server.address() as AddressInfo;
  const refereeId = await startRuntime(database, { host, port, publicUrl }, workerThreads(root));
  const token = await makeStartToken(refereeId);

  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  const app = next({ dir: root, dev, hostname: "localhost", port, httpServer: server, quiet: !dev });
  // Next.js reports on its start-up, and standard output is kept for our own lines.
  const { log } = console;
  console.log = dev ? log : () => {};
  await app.prepare().finally(() => (console.log = log));
  const handle = app.getRequestHandler();
  server.removeAllListeners("request").on("request", (request, response) => {
    prepareRequest(request, response, { trustProxy, dev });
    if (dev || !takeFastLane(request, response)) void handle(request, response);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
    process.once(signal, () => {
      server.close().closeAllConnections();
      void database.close().finally(() => process.exit(0));
    });
  }

  // The routes' shared code takes half a second to load. Now is better than in the middle of a fight.
  if (!dev) await fetch(`${ownOrigin()}/api/health`, { signal: AbortSignal.timeout(5000) }).catch(() => null);

  const code = await latestJoinCode(refereeId);
  const links = {
    referee: `${refereeOrigin()}/sign-in/${token}`,
    players: `${playersOrigins()[0]}/join${code ? `/${code}` : ""}`,
  };
  print(options, links, () => [
    renderUnicodeCompact(links.players, { border: 2 }),
    `Data: ${database.shared ? "the server in DATABASE_URL" : dataFolder(options)}`,
    `Referee: ${links.referee}`,
    `Players: ${links.players}`,
  ]);
  keepBackups();
  if (options.open)
    await open(links.referee).catch(() =>
      console.error("No browser could be opened, so open the referee's link yourself."),
    );
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<void> {
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE")
      refuse(`Port ${port} is taken by another program, so stop that or choose another with --port.`);
    refuse(`Tableside cannot listen on ${host}, port ${port} (${message}).`);
  });
}
