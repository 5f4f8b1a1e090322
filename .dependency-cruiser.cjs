// The layers of docs/architecture.md. An import that no rule below allows is an error.

const TESTS = "\\.test\\.ts$|/testing/|^(e2e|bench|harness|scripts)/";
const HELPERS = "^lib/[^/]+\\.ts$";
const PURE_PACKAGES = "^node_modules/(zod|pure-rand|diff)/";
const MARKDOWN = "^node_modules/(unified|remark-[a-z]+|rehype-[a-z]+|[a-z]+-util-[a-z-]+|@types/[mdh]+ast)/";
const OUTSIDE = "^node_modules/";

const DICE = "^lib/dice/";
const STORY = "^lib/story/";
const ENGINE = "^lib/rules/engine/";
const MODULES = "^lib/rules/modules/";
const GAME_LIST = "^lib/rules/games/index\\.ts$";
const RULES = "^lib/rules/";
const CONTENT = "^content/";
const ABOVE_RULES = "^lib/(commands|forecast|import)/";
const SERVER = "^lib/server/";
const SCREENS = "^(components|lib/client)/";

const may = (from, ...to) => ({ from: { path: from }, to: { path: to } });
const mayUseTypes = (from, ...to) => ({ from: { path: from }, to: { path: to, dependencyTypes: ["type-only"] } });

module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  allowedSeverity: "error",
  allowed: [
    may(TESTS, "."),
    may(".", HELPERS, PURE_PACKAGES),
    may("^lib/text-files\\.ts$", "^node_modules/(iconv-lite|jschardet)/"),
    may(DICE, DICE),
    may(STORY, STORY, MARKDOWN),
    may(`${RULES}|${ABOVE_RULES}|${SERVER}|${SCREENS}|^lib/cli/|^app/|${CONTENT}`, STORY),
    may(RULES, DICE, ENGINE),
    may("^lib/rules/modules/([^/]+)/", "^lib/rules/modules/$1/", CONTENT),
    may("^lib/rules/games/([^/]+)/", "^lib/rules/games/$1/", "^lib/rules/games/ability-scores\\.ts$", MODULES, CONTENT),
    // Traps poison by degrees, and a unit can have a breath.
    may(MODULES, "^lib/rules/modules/creature-powers/"),
    may(GAME_LIST, "^lib/rules/games/[^/]+/index\\.ts$"),
    may("^lib/rules/(views|prep)/", "^lib/rules/(views|prep)/", MODULES, GAME_LIST, CONTENT),
    may(CONTENT, CONTENT),
    mayUseTypes(CONTENT, RULES),
    may(
      ABOVE_RULES,
      ABOVE_RULES,
      RULES,
      DICE,
      CONTENT,
      MARKDOWN,
      "^node_modules/(bread-n-butter|fflate|js-yaml|mammoth|papaparse|parse5|read-excel-file|unpdf)/",
    ),
    may("^lib/(server|cli)/", SERVER, ABOVE_RULES, RULES, DICE, CONTENT, OUTSIDE),
    // The busiest routes are served without going through Next.
    may("^lib/cli/fast-lane\\.ts$", "^app/api/"),
    may("^lib/cli/", "^lib/cli/", "^package\\.json$"),
    may(SCREENS, SCREENS, OUTSIDE),
    mayUseTypes(SCREENS, SERVER, ABOVE_RULES, RULES, DICE, CONTENT),
    may("^app/", "^app/", SCREENS, SERVER, RULES, DICE, OUTSIDE),
    { from: { path: "^lib/(server|cli)/" }, to: { dependencyTypes: ["core"] } },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "/generated/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
