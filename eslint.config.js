import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];

/** Imports run one way: app, to server, to commands, to rules, to dice. */
function mayNotImport(files, group, allowTypeImports = false) {
  const patterns = [{ group, allowTypeImports, message: "See the layers in docs/architecture.md." }];
  return { files, ignores: TESTS, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

const layer = (...names) => names.flatMap((name) => [`@/${name}/*`, `../**/${name.replace("lib/", "")}/*`]);
const SCREENS = ["app", "components", "lib/client"];
const ABOVE_COMMANDS = [...SCREENS, "lib/cli", "lib/server"];
const OUTSIDE = ["node:*", "next", "next/*", "react", "@prisma/*", "pg"];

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
      // Counters and house rules are plain records, because they are stored as JSON.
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
  mayNotImport(["lib/dice/**"], [...layer(...ABOVE_COMMANDS, "lib/commands", "lib/rules", "content"), ...OUTSIDE]),
  mayNotImport(["lib/rules/**"], [...layer(...ABOVE_COMMANDS, "lib/commands"), ...OUTSIDE]),
  mayNotImport(
    ["lib/rules/fight/**"],
    [
      ...layer(...ABOVE_COMMANDS, "lib/commands", "archmage", "spellcraft", "oangband", "views"),
      "../rulesets",
      ...OUTSIDE,
    ],
  ),
  mayNotImport(["lib/commands/**", "lib/import/**", "lib/forecast/**"], [...layer(...ABOVE_COMMANDS), ...OUTSIDE]),
  mayNotImport(["lib/server/**"], layer(...SCREENS, "lib/cli")),
  mayNotImport(["content/**"], [...layer(...ABOVE_COMMANDS, "lib/commands"), ...OUTSIDE]),
  mayNotImport(
    ["components/**", "lib/client/**"],
    layer("lib/server", "lib/cli", "lib/commands", "lib/rules", "lib/dice", "content"),
    true,
  ),
);
