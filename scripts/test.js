import { spawnSync } from "node:child_process";
import { checkNode } from "../bin/check-node.js";
import { ensureBrowser } from "./browser.js";
import { binOf, orExit, ROOT } from "./run.js";
import { buildAll, install } from "./steps.js";

/**
 * @param {string} title
 * @param {string} script
 * @param {string[]} args
 * @returns {void}
 */
function check(title, script, args) {
  console.log(`\n== ${title}`);
  orExit(spawnSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: "inherit" }).status === 0, title);
}

checkNode();
await install();
await buildAll();
check("Formatting", binOf("prettier"), ["--check", "."]);
check("Lint", binOf("eslint"), ["--max-warnings", "0", "."]);
check("Types", binOf("typescript", "tsc"), []);
check("Unit tests", binOf("vitest"), ["run"]);
process.env.CHROME_PATH = await ensureBrowser();
check("Browser tests", binOf("@playwright/test", "playwright"), ["test", "--project=app"]);
