import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
const BIN = join(ROOT, "bin/tableside.js");
const ENV = { ...process.env, DATABASE_URL: "" };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "tableside-e2e-"));

export function cli(args, { bin = BIN, env = {}, input = "", node = [] } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, bin, ...args], {
    encoding: "utf8",
    env: { ...ENV, ...env },
    input,
    timeout: 90_000,
  });
  return { status, stdout, stderr };
}

/** The real command, on a data folder of its own. */
export class App {
  folder = scratchFolder();
  port = 0;

  constructor(bin = BIN) {
    this.bin = bin;
  }

  async start() {
    const args = ["--host", "127.0.0.1", "--port", String(this.port), "--data-dir", this.folder, "--no-open"];
    this.process = spawn(process.execPath, [this.bin, ...args], {
      cwd: this.folder,
      env: ENV,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.printed = await new Promise((resolve, reject) => {
      let text = "";
      this.process.stdout.on("data", (chunk) => /^Players: .*\n/m.test((text += chunk)) && resolve(text));
      this.process.on("exit", () => reject(new Error(`The app stopped before it was ready:\n${text}`)));
    });
    const link = new URL(/^Referee: (.*)$/m.exec(this.printed)[1]);
    this.port = Number(link.port);
    this.origin = `http://table.test:${this.port}`;
    this.signIn = this.origin + link.pathname;
    return this;
  }

  /** Another address for the app, which keeps every byte that is sent through it, uncompressed. */
  async wiretap() {
    const chunks = [];
    const server = createServer((asked, answer) => {
      const { method, url: path } = asked;
      const headers = { ...asked.headers, "accept-encoding": "identity" };
      const passed = request({ host: "127.0.0.1", port: this.port, method, path, headers }, (response) => {
        const own = [JSON.stringify(response.headers)];
        chunks.push(own);
        answer.writeHead(response.statusCode, response.headers);
        response.on("data", (chunk) => own.push(chunk)).pipe(answer);
      });
      asked.pipe(passed.on("error", () => answer.destroy()));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
      origin: `http://table.test:${server.address().port}`,
      heard: () => chunks.flat().join(""),
      close: () => server.close().closeAllConnections(),
    };
  }
  /** With no chance to tidy up. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
