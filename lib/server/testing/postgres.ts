import { NO_POSTGRES, startPostgres } from "../../../harness/postgres";

/** Vitest's global set-up: a real server, since PGlite runs one transaction at a time and hides races. */
export default async function setUp({ provide }) {
  const postgres = await startPostgres();
  if (!postgres) console.warn(`\n${NO_POSTGRES}, so the storage tests run on the embedded database only.\n`);
  provide("postgres", postgres?.server ?? null);
  return postgres?.remove;
}
