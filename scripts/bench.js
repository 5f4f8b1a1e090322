import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ensureBrowser } from "./browser.js";
import { ROOT } from "./run.js";
import { buildAll, bundle, install } from "./steps.js";

const OUT = "node_modules/.cache/bench";

await install();
await buildAll();
process.env.CHROME_PATH = await ensureBrowser();
await bundle(["bench/main.ts"], OUT);
const args = [join(ROOT, OUT, "main.js"), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
