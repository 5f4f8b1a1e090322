import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];

export default defineConfig(
  globalIgnores([".next", "dist", "test-results", "lib/server/database/generated", "next-env.d.ts"]),
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/consistent-type-imports": "error",
      // Indexing is checked, so `!` marks the places where the game's own rules guarantee a value.
      "@typescript-eslint/no-non-null-assertion": "off",
      // State and house rules are plain records, because they are stored as JSON.
      "@typescript-eslint/no-dynamic-delete": "off",
      "@typescript-eslint/no-invalid-void-type": "off",
    },
  },
  // Here "use" is what a character does with a potion.
  { files: ["lib/rules/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
    },
  },
);
