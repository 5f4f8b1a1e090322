import { spawn } from "node:child_process";
import { once } from "node:events";
import { checkNode } from "../bin/check-node.js";
import { ensureBrowser } from "./browser.js";
import { binOf, orExit, ROOT } from "./run.js";
import { buildAll, install } from "./steps.js";

/** @typedef {[title: string, script: string, args: string[]]} Check */

/** @type {(checks: Check[]) => Promise<void>} */
async function inTurn(checks) {
  for (const [title, script, args] of checks) {
    console.log(`\n== ${title}`);
    const [status] = await once(spawn(process.execPath, [script, ...args], { cwd: ROOT, stdio: "inherit" }), "exit");
    if (status !== 0) failed.push(title);
  }
}

/** @type {string[]} */
const failed = [];
const QUICK = ["lib/rules", "lib/commands", "lib/dice", "content", "--no-isolate"];

checkNode();
await install();
await buildAll();
/** @type {Check} */
const types = ["Types", binOf("typescript", "tsc"), []];
if (process.argv[2] === "quick") {
  await Promise.all([inTurn([types]), inTurn([["Rule tests", binOf("vitest"), ["run", "--project=unit", ...QUICK]]])]);
} else {
  await Promise.all([
    inTurn([
      [
        "Lint",
        binOf("eslint"),
        ["--max-warnings", "0", "--cache", "--cache-location", "node_modules/.cache/eslint/", "."],
      ],
    ]),
    inTurn([
      ["Formatting", binOf("prettier"), ["--check", "--cache", "."]],
      types,
      ["Layers", binOf("dependency-cruiser", "depcruise"), ["app", "components", "content", "lib"]],
      ["Unused code", binOf("knip"), []],
    ]),
  ]);
  if (failed.length === 0) await inTurn([["Unit tests", binOf("vitest"), ["run", "--project=unit", "--no-isolate"]]]);
  if (failed.length === 0) {
    process.env.CHROME_PATH = await ensureBrowser();
    await inTurn([["Browser tests", binOf("@playwright/test", "playwright"), ["test", "--project=app"]]]);
  }
}
orExit(failed.length === 0, failed.join(", "));
