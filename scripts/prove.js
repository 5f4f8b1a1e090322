import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.js";
import { binOf, orExit, ROOT } from "./run.js";
import { buildAll, install } from "./steps.js";

/** The proofs that take too long for `npm test`. */
const PROOFS = {
  slow: ["--project=slow", "--project=install"],
  install: ["--project=install"],
  faults: ["faults.spec", "club.spec"],
};

await install();
await buildAll();
const proof = /** @type {keyof typeof PROOFS} */ (process.argv[2]);
if (proof === "slow")
  orExit(
    spawnSync(process.execPath, [binOf("vitest"), "run", "--project=slow"], { cwd: ROOT, stdio: "inherit" }).status ===
      0,
    "Slow unit tests",
  );
const env = {
  ...(proof === "faults" && { TABLESIDE_KILLS: "100" }),
  ...process.env,
  CHROME_PATH: await ensureBrowser(),
};
const args = [binOf("@playwright/test", "playwright"), "test", ...PROOFS[proof]];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
