import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";
import { buildAll, install } from "./steps.js";

// As "prepare", this runs inside npm's own install, where a second install must not start.
if (!existsSync(join(ROOT, "node_modules", "next"))) await install();
await buildAll();
