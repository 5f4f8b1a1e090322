import fs from "node:fs";

export function syncPath(path: string): void {
  if (fs.statSync(path).isDirectory()) return syncFolder(path);
  syncOpened(path, "r+");
}

/** Windows refuses to sync a folder, where it has no need to, and a file that is open only for reading. */
export function syncDescriptor(descriptor: number, path: string): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isNotPermitted(error)) throw error;
    syncPath(path);
  }
}

function syncFolder(path: string): void {
  try {
    syncOpened(path, "r");
  } catch (error) {
    if (!isNotPermitted(error)) throw error;
  }
}

function syncOpened(path: string, flags: string): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function isNotPermitted(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "EPERM";
}
