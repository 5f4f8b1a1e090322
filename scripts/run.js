import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const QUIET = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/**
 * Runs a program from the project's folder. Its output goes to standard error, which keeps standard output for
 * the app's own `--json` and for `npm pack`.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, env = {}) {
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], env: { ...process.env, ...QUIET, ...env } })
      .status === 0
  );
}

/**
 * The same, but its output is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean} whether it succeeded
 */
export function attemptQuietly(command, args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...QUIET, ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) console.error(error?.message ?? stdout + stderr);
  return status === 0;
}

/**
 * @param {string} name a package in node_modules
 * @param {string} [bin]
 * @returns {string} the path of its command's script
 */
export function binOf(name, bin = name) {
  const folder = join(ROOT, "node_modules", name);
  const bins = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin;
  return join(folder, typeof bins === "string" ? bins : bins[bin]);
}

/**
 * @param {boolean} succeeded
 * @param {string} step
 * @returns {void}
 */
export function orExit(succeeded, step) {
  if (succeeded) return;
  console.error(`${step} failed. The cause is above.`);
  process.exit(1);
}

/**
 * Does the work unless the stamp shows that it was done for these very files.
 * @param {string} stamp
 * @param {string[]} sources files and folders
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function unlessFresh(stamp, sources, work) {
  const path = join(ROOT, stamp);
  const hash = fingerprint(sources);
  if (existsSync(path) && readFileSync(path, "utf8") === hash) return;
  await work();
  writeFileSync(path, hash);
}

/**
 * By content, since a checkout resets every file's time.
 * @param {string[]} sources
 * @returns {string}
 */
function fingerprint(sources) {
  const hash = createHash("sha256");
  /** @param {string} name @returns {void} */
  const add = (name) => {
    const path = join(ROOT, name);
    if (/(?:\.test\.ts|[\\/](?:generated|testing))$/.test(name)) return;
    if (statSync(path).isDirectory()) for (const child of readdirSync(path).sort()) add(join(name, child));
    else hash.update(name).update(readFileSync(path));
  };
  sources.forEach(add);
  return hash.digest("hex");
}
