import { defineConfig } from "@playwright/test";

const SLOW = [
  "accessibility",
  "club",
  "double-clicks",
  "editing",
  "faults",
  "other-browsers",
  "pointer",
  "windows",
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "app", testIgnore: [...SLOW, "install.spec.ts"] },
    { name: "slow", testMatch: SLOW },
    { name: "install", testMatch: "install.spec.ts", fullyParallel: true },
  ],
  // They spend much of their time waiting between clicks, so two cores have room for three.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      // Phones reach the app over plain http, where browsers withhold APIs that localhost would get.
      args: ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server", "--disable-quic"],
    },
  },
});
