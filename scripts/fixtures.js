import { buildAll, install, runBundled } from "./steps.js";

await install();
await buildAll();
await runBundled("harness/make-fixtures.ts");
