import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";
import { sqlBetween } from "./schema-diff.js";

const folder = join(ROOT, "prisma", "migrations");
/** The schema as the migrations so far leave it. */
const migrated = join(folder, "migrated.prisma");

const name = process.argv[2] ?? "";
const schema = readFileSync(join(ROOT, "prisma", "schema.prisma"), "utf8").replaceAll("\r\n", "\n");
const sql = await sqlBetween(existsSync(migrated) ? readFileSync(migrated, "utf8") : null, schema);
if (!/^[a-z_]+$/.test(name) || !sql) {
  console.error(sql ? "Name the migration, as in: npm run migration -- add_journal" : "The schema has not changed.");
  process.exit(1);
}

const number = readdirSync(folder).filter((entry) => /^\d/.test(entry)).length + 1;
const own = join(folder, `${String(number).padStart(4, "0")}_${name}`);
mkdirSync(own);
writeFileSync(join(own, "migration.sql"), sql);
writeFileSync(migrated, schema);
console.log(`Wrote ${join(own, "migration.sql")}`);
