#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { checkNode } from "./check-node.js";

checkNode();
// Loaded late, so that an old Node gets the sentence above and not a syntax error.
import(new URL("../dist/main.js", import.meta.url).href).then((cli) =>
  cli.main(fileURLToPath(new URL("..", import.meta.url))),
);
