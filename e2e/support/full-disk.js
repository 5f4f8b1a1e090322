// Loaded into the app with --import. While its folder has a file called "full", no file can grow; with "all" in that file, nothing can be written.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { writeSync } = fs;

fs.writeSync = (descriptor, bytes, offset, length, position) => {
  if (descriptor > 2 && typeof position === "number" && fs.existsSync("full")) {
    const grows = position + length > fs.fstatSync(descriptor).size;
    if (grows || fs.readFileSync("full", "utf8") === "all")
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  }
  return writeSync(descriptor, bytes, offset, length, position);
};
syncBuiltinESMExports();
