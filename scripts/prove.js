import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.js";
import { binOf, ROOT } from "./run.js";
import { buildAll, install } from "./steps.js";

/** The proofs that take too long for `npm test`. */
const PROOFS = { install: ["--project=install"], faults: ["faults.spec", "club.spec"] };

await install();
await buildAll();
const env = { TABLESIDE_KILLS: "100", ...process.env, CHROME_PATH: await ensureBrowser() };
const args = [
  binOf("@playwright/test", "playwright"),
  "test",
  ...PROOFS[/** @type {keyof typeof PROOFS} */ (process.argv[2])],
];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
