import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** npm runs its scripts in the project's folder. */
export const BIN = resolve("bin/tableside.js");

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "tableside-"));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

interface Launch {
  bin?: string;
  /** A Postgres server's, in place of the embedded database. */
  url?: string;
  flags?: string[];
  /** Node's own flags. */
  node?: string[];
  /** An app that lives for seconds would spend half its time optimising the database's WebAssembly. */
  shortLived?: boolean;
}

/** The real command, on a data folder of its own. It keeps its port when it is started again. */
export class App {
  readonly folder = scratchFolder();
  port = 0;
  printed = "";
  /** The path of the referee's link. */
  link = "";
  process: ChildProcess | undefined;

  constructor(private readonly launch: Launch = {}) {}

  get address(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Browsers are told that this name is loopback, and treat it as a phone treats a laptop: as not secure. */
  get origin(): string {
    return `http://table.test:${this.port}`;
  }

  async start(): Promise<this> {
    const { bin = BIN, url = "", flags = [], node = [], shortLived } = this.launch;
    const compiler = shortLived ? ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"] : [];
    const args = ["--host", "127.0.0.1", "--port", String(this.port), "--data-dir", this.folder, "--no-open", ...flags];
    const child = spawn(process.execPath, [...compiler, ...node, bin, ...args], {
      cwd: this.folder,
      env: { ...process.env, DATABASE_URL: url },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    this.printed = await new Promise((ready, fail) => {
      let text = "";
      child.stdout.on("data", (chunk) => /^Players: .*\n/m.test((text += chunk)) && ready(text));
      child.on("exit", () => fail(new Error(`The app stopped before it was ready:\n${text}`)));
    });
    const link = new URL(/^Referee: (.*)$/m.exec(this.printed)![1]!);
    this.port ||= Number(link.port);
    this.link = link.pathname;
    return this;
  }

  /** By default with no chance to tidy up. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    removeFolder(this.folder);
  }
}
