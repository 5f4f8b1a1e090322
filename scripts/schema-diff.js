import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";

const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
const wasm = new WebAssembly.Module(readFileSync(join(folder, "schema_engine_bg.wasm")));
const { exports } = new WebAssembly.Instance(wasm, { "./schema_engine_bg.js": /** @type {never} */ (engine) });
/** @type {{ __wbg_set_wasm(exports: unknown): void }} */ (/** @type {unknown} */ (engine)).__wbg_set_wasm(exports);
/** @type {() => void} */ (exports.__wbindgen_start)();

/** @type {import("@prisma/driver-adapter-utils").SqlDriverAdapter} */
const NO_DATABASE = {
  provider: "postgres",
  adapterName: "none",
  queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
  executeRaw: async () => 0,
  executeScript: async () => {},
  startTransaction: () => Promise.reject(new Error("There is no database.")),
  dispose: async () => {},
};

/**
 * The SQL that turns one Prisma schema into another, from the WebAssembly build of Prisma's engine.
 * @param {string | null} from null for an empty database
 * @param {string} to
 * @returns {Promise<string>} empty when they are the same
 */
export async function sqlBetween(from, to) {
  /** @param {string} content @returns {{ tag: "schemaDatamodel", files: { path: string, content: string }[] }} */
  const target = (content) => ({ tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] });
  // The engine insists on a connection, though comparing two schemas reads no table.
  const adapter = bindMigrationAwareSqlAdapterFactory({
    provider: "postgres",
    adapterName: "none",
    connect: async () => NO_DATABASE,
    connectToShadowDb: async () => NO_DATABASE,
  });
  const schemaEngine = await engine.SchemaEngine.new({ datamodels: [["schema.prisma", to]] }, () => {}, adapter);
  const { exitCode, stdout } = await schemaEngine.diff({
    from: from === null ? { tag: "empty" } : target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : (stdout ?? "");
}
