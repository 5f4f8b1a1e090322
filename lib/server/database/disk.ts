import fs from "node:fs";

export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  // Windows cannot open a folder, and does not need to.
  if (isFolder && process.platform === "win32") return;
  const descriptor = fs.openSync(path, isFolder ? "r" : "r+");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
