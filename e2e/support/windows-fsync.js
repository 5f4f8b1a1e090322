// Loaded into the app with --import. As on Windows, fsync answers EPERM for a folder, and for a file that is open only for reading.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { openSync, fsyncSync } = fs;
const { O_WRONLY, O_RDWR } = fs.constants;
const writable = new Map();

fs.openSync = (path, flags = "r", mode) => {
  const descriptor = openSync(path, flags, mode);
  writable.set(descriptor, typeof flags === "string" ? flags !== "r" : (flags & (O_WRONLY | O_RDWR)) !== 0);
  return descriptor;
};

fs.fsyncSync = (descriptor) => {
  if (fs.fstatSync(descriptor).isDirectory() || writable.get(descriptor) === false)
    throw Object.assign(new Error("EPERM: operation not permitted, fsync"), { code: "EPERM" });
  fsyncSync(descriptor);
};
syncBuiltinESMExports();
