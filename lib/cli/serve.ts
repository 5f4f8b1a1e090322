import { once } from "node:events";
import { createServer } from "node:http";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import open from "open";
import { renderUnicodeCompact } from "uqr";
import { isRefusal, refuse } from "@/lib/refusal";
import { playersOrigins, refereeOrigin } from "@/lib/server/addresses";
import { latestJoinCode } from "@/lib/server/campaigns";
import { openDatabase } from "@/lib/server/database/open";
import type { Database } from "@/lib/server/database/open";
import { prepareRequest } from "@/lib/server/http/front-door";
import { startRuntime } from "@/lib/server/start";
import { print } from "./output";

interface ServeOptions {
  port: number;
  host: string;
  dataDir?: string;
  publicUrl?: string;
  trustProxy?: boolean;
  open: boolean;
  json?: boolean;
  dev?: boolean;
}

export async function serve(root: string, options: ServeOptions): Promise<void> {
  const { host, trustProxy = false, dev = false } = options;
  const publicUrl = options.publicUrl === undefined ? null : originOf(options.publicUrl);
  const folder = resolve(options.dataDir ?? envPaths("tableside", { suffix: "" }).data);
  const database = await openData(root, folder);

  const server = createServer((_, response) =>
    response.writeHead(503, { "Retry-After": "1" }).end("Tableside is starting."),
  );
  await listen(server, options).catch((error: unknown) => database.close().then(() => Promise.reject(error)));
  const { port } = server.address() as AddressInfo;
  const { token, refereeId } = await startRuntime(database, { host, port, publicUrl });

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
    void handle(request, response);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      server.close().closeAllConnections();
      void database.close().finally(() => process.exit(0));
    });
  }

  const code = await latestJoinCode(refereeId);
  const links = {
    referee: `${refereeOrigin()}/sign-in/${token}`,
    players: `${playersOrigins()[0]}/join${code ? `/${code}` : ""}`,
  };
  print(options, links, () => [
    renderUnicodeCompact(links.players, { border: 2 }),
    `Data: ${database.shared ? "the server in DATABASE_URL" : folder}`,
    `Referee: ${links.referee}`,
    `Players: ${links.players}`,
  ]);
  if (options.open)
    await open(links.referee).catch(() =>
      console.error("No browser could be opened, so open the referee's link yourself."),
    );
}

async function openData(root: string, folder: string): Promise<Database> {
  const url = process.env.DATABASE_URL;
  try {
    return await openDatabase(url ? { url } : { folder }, join(root, "prisma", "migrations"));
  } catch (error) {
    if (isRefusal(error)) throw error;
    return refuse(
      `The ${url ? "database in DATABASE_URL" : `data in ${folder}`} could not be opened (${(error as Error).message}).`,
    );
  }
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<void> {
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE")
      refuse(`Port ${port} is taken by another program, so stop that or choose another with --port.`);
    refuse(`Tableside cannot listen on ${host}, port ${port} (${message}).`);
  });
}

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/")
    refuse("--public-url must be an address with no path, such as https://table.example.org.");
  return url.origin;
}
