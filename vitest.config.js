import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SLOW = ["app/api/releases.test.ts", "lib/import/fuzz.test.ts", "lib/rules/games/random-fights.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["{app,lib,content,scripts}/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
    globalSetup: "lib/server/testing/postgres.ts",
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
