import { checkNode } from "../bin/check-node.js";

checkNode();
import("./steps.js").then(async ({ buildAll, buildCli, install }) => {
  await install();
  await (process.argv.includes("--dev") ? buildCli() : buildAll());
  await import("../bin/tableside.js");
});
