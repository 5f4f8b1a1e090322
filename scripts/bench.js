import { ensureBrowser } from "./browser.js";
import { buildAll, install, runBundled } from "./steps.js";

await install();
await buildAll();
process.env.CHROME_PATH = await ensureBrowser();
await runBundled("bench/main.ts");
