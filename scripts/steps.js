import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { licencesText } from "./licences.js";
import { attemptQuietly, binOf, orExit, ROOT, unlessFresh } from "./run.js";

const GENERATED = "lib/server/database/generated";
const CLI_SOURCES = ["app", "lib", "content", "prisma", "scripts/steps.js", "scripts/licences.js", "package-lock.json"];

/** @returns {Promise<void>} */
export function install() {
  return unlessFresh("node_modules/.installed", ["package-lock.json"], () => {
    console.error("Installing packages, which takes about a minute…");
    // During a global install npm would pass its own --global down to this.
    const args = ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--loglevel=error"];
    const npm = process.env.npm_execpath;
    orExit(
      npm ? attemptQuietly(process.execPath, [npm, ...args]) : attemptQuietly(...npmOnPath(args)),
      "Installing packages",
    );
  });
}

/**
 * On Windows npm is a batch file, which only the shell can run.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
function npmOnPath(args) {
  return process.platform === "win32" ? ["cmd.exe", ["/c", "npm", ...args]] : ["npm", args];
}

/** @returns {Promise<void>} */
export function generateClient() {
  return unlessFresh(`${GENERATED}/.built`, ["prisma/schema.prisma", "package-lock.json"], () => {
    // Prisma would download its native engine, which generating never runs. Any executable stands in for it.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    orExit(
      attemptQuietly(process.execPath, [binOf("prisma"), "generate", "--no-hints"], env),
      "Generating the database client",
    );
  });
}

/** @returns {Promise<void>} */
export async function buildCli() {
  await generateClient();
  await unlessFresh("dist/.built", CLI_SOURCES, async () => {
    await bundle(["lib/cli/main.ts", "lib/cli/worker.ts"], "dist");
    writeFileSync(join(ROOT, "dist", "licences.txt"), licencesText());
  });
}

/**
 * @param {string[]} entryPoints
 * @param {string} outdir
 * @returns {Promise<void>}
 */
async function bundle(entryPoints, outdir) {
  const { build } = await import("esbuild");
  rmSync(join(ROOT, outdir), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    target: "node20",
  });
}

/** @returns {Promise<void>} */
export async function buildAll() {
  await buildCli();
  // Without this, a build that was cut short could keep the stamp of the one before it.
  if (!existsSync(join(ROOT, ".next/BUILD_ID"))) rmSync(join(ROOT, ".next/.built"), { force: true });
  await unlessFresh(".next/.built", [...CLI_SOURCES, "components", "next.config.js", "postcss.config.js"], () => {
    console.error("Building the app, which takes a minute or two and is done once…");
    orExit(attemptQuietly(process.execPath, [binOf("next"), "build"]), "Building the app");
    unlinkExternals();
  });
}

/**
 * Next.js reaches each package that it does not bundle through a link called NAME-HASH, and `npm pack` drops links.
 * @returns {void}
 */
function unlinkExternals() {
  const [links, server] = [join(ROOT, ".next/node_modules"), join(ROOT, ".next/server")];
  if (!existsSync(links)) return;
  const names = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const file of readdirSync(server, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".js"),
  )) {
    const code = readFileSync(join(server, file), "utf8");
    const plain = names.reduce((text, name) => text.replaceAll(name, name.replace(/-[\da-f]+$/, "")), code);
    if (plain !== code) writeFileSync(join(server, file), plain);
  }
  rmSync(links, { recursive: true });
}

/**
 * Runs a TypeScript program with this process's arguments.
 * @param {string} entry
 * @returns {Promise<void>}
 */
export async function runBundled(entry) {
  const out = "node_modules/.cache/tableside";
  await bundle([entry], out);
  const args = [join(ROOT, out, `${basename(entry, ".ts")}.js`), ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
}
