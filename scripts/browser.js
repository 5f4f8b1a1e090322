import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, binOf } from "./run.js";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const { chromium } = await import("@playwright/test");
  return [
    CHROME_PATH,
    ...PATH.split(delimiter).flatMap((folder) => ON_PATH.map((name) => join(folder, name))),
    ...["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, LOCALAPPDATA].map(
      (folder) => folder && join(folder, "Google", "Chrome", "Application", "chrome.exe"),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/**
 * A Chrome or Chromium that is here already, or else Debian's package for root, or else Playwright's download.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  let found = await findBrowser();
  if (!found && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    attempt("apt-get", ["update", "-qq"]);
    attempt("apt-get", ["install", "-y", "-qq", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
    found = await findBrowser();
  }
  if (!found && attempt(process.execPath, [binOf("@playwright/test", "playwright"), "install", "chromium"]))
    found = await findBrowser();
  if (found) return found;
  console.error("No Chrome or Chromium could be found or fetched, so install one or set CHROME_PATH.");
  return process.exit(1);
}
