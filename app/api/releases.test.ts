import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { browser } from "@/app/api/testing/browser";
import { restoreFrom } from "@/lib/server/backups/restore";
import { newId } from "@/lib/server/ids";
import { installed, KINDS } from "@/lib/server/testing/databases";

const FIXTURES = join(import.meta.dirname, "../../fixtures");

function unzipInto(zip, folder) {
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    if (name.endsWith("/")) mkdirSync(join(folder, name), { recursive: true });
    else writeFileSync(join(folder, name), bytes);
  }
}

/** A later version may add fields and renumber formats, and an import gives new ids. Nothing else may differ. */
function comparable(file, anyIds) {
  const kept = JSON.stringify(file, (key, value) =>
    ["formatVersion", "version", "revision", "playedAt"].includes(key) ? undefined : value,
  );
  if (!anyIds) return JSON.parse(kept);
  const rows = Object.values(file)
    .flat()
    .flatMap((row) => row?.id ?? []);
  return JSON.parse(kept.replace(/\b[0-9a-z]{14}\b/g, (id) => (rows.includes(id) ? `row ${rows.indexOf(id)}` : id)));
}

describe.each(readdirSync(FIXTURES))("what %s stored", (release) => {
  const path = (name) => join(FIXTURES, release, name);
  const exports = readdirSync(path(""))
    .filter((name) => name.endsWith(".json"))
    .map((name) => readFileSync(path(name), "utf8"));

  async function signedIn(app) {
    const referee = browser();
    await referee("GET", `/sign-in/${app.token}`);
    return referee;
  }

  /** Each campaign exports as it did then, shows every screen, and can be undone to its first command. */
  async function expectWhole(referee, anyIds = false) {
    const campaigns = (await referee("GET", "/api/v1/campaigns")).json;
    expect(campaigns).toHaveLength(exports.length);
    for (const then of exports.map((text) => JSON.parse(text))) {
      const own = `/api/v1/campaigns/${campaigns.find(({ name }) => name === then.campaign.name).id}`;
      expect(comparable((await referee("GET", `${own}/export`)).json, anyIds)).toMatchObject(comparable(then, anyIds));
      for (const part of ["", "/players-view", "/encounters", "/characters", "/journal", "/log"])
        expect((await referee("GET", own + part)).status, part).toBe(200);
      for (const { id, undone } of (await referee("GET", `${own}/log`)).json)
        if (!undone)
          expect((await referee("POST", `${own}/commands`, { id: newId(), line: `undo @${id}` })).json).toMatchObject({
            entry: id,
          });
      expect((await referee("GET", own)).json).toMatchObject({ fight: null, stash: { coins: 0, items: [] } });
    }
  }

  describe("its database", () => {
    const app = installed("embedded", (folder) => unzipInto(path("database.zip"), join(folder, "postgres")));

    test("opens whole", async () => {
      const referee = await signedIn(app);
      expect((await referee("GET", "/api/v1/referees")).json).toHaveLength(2);
      await expectWhole(referee);
    });
  });

  describe.each(KINDS)("its backup, on the %s database", (kind) => {
    const app = installed(kind);

    test("restores whole", async () => {
      await restoreFrom(app.database, path("backup.tableside"));
      await app.restart();
      await expectWhole(await signedIn(app));
    });
  });

  describe("its exports", () => {
    const app = installed("embedded");

    test("import whole", async () => {
      const [referee, form] = [await signedIn(app), new FormData()];
      for (const text of exports) form.append("files", new File([text], "campaign.json"));
      await (await referee("POST", "/api/v1/imports", form)).response.text();
      await expectWhole(referee, true);
    });
  });
});
