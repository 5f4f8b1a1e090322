import { inOrder } from "@/lib/rules/engine/turns/lineup";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { cardView } from "@/lib/rules/views/card";
import { rulesFor } from "@/lib/rules/games";
import { gunzipSync } from "node:zlib";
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

/** The numbers and words of a table's screen that tell its state. */
function shown({ fight, rows, prompts, stash, paused }, cards) {
  return {
    fight: fight && [fight.round, fight.phase?.index ?? null, ...fight.gauges.map(({ value }) => value)],
    rows: rows.map(({ name, status, hp, brief, initiative, chips }) => [
      name,
      status,
      status === "dead" ? null : hp,
      brief,
      initiative,
      ...chips.map(({ text }) => text),
    ]),
    prompts: prompts.map(({ title, detail }) => [title, detail]),
    stash: [stash.coins, stash.items.length, stash.hoards.length],
    paused: paused.length,
    cards: cards.map(({ attacks, stats, sections }) => [
      attacks.map(({ name, state, spent }) => [name, state, spent]),
      stats.map(({ value }) => value),
      sections.flatMap(({ rows }) => rows.map(({ text }) => text)),
    ]),
  };
}

/**
 * Wording has been corrected since, and cards have gained rows. So all that was shown then must still be shown, but a
 * chip may say more, and a description is compared only as far as the figures that open it.
 */
function expectStillShown(now, then, ruleset, message) {
  const plain = (text) => text.replace(/\b(?:itself|the target): /g, "").replaceAll(";", ",");
  const opening = (text) =>
    ruleset === "archmage" ? plain(text) : plain(text).split(". ")[0].split(" · ").slice(0, 2).join(" · ");
  const startOf = (list) => (text, index) =>
    typeof text === "string" && list[index]?.startsWith(text) ? list[index] : text;
  expect({ ...now, cards: [] }, message).toEqual({
    ...then,
    prompts: then.prompts.map(([title, detail]) => [title.replace("type 1 and 1", "type 1 (2 hoards)"), detail]),
    rows: then.rows.map((row, index) => row.map(startOf(now.rows[index] ?? []))),
    cards: [],
  });
  then.cards.forEach(([attacks, stats, texts], index) => {
    const [nowAttacks, nowStats, nowTexts] = now.cards[index];
    expect(nowAttacks, message).toEqual(expect.arrayContaining(attacks));
    expect(nowStats, message).toEqual(expect.arrayContaining(stats));
    expect(
      texts.map(opening).filter((text) => !nowTexts.some((other) => plain(other).startsWith(text))),
      message,
    ).toEqual([]);
  });
}

describe("what format 1 stored in long random play", () => {
  const path = (name) => join(FIXTURES, "format-1-played", name);
  const app = installed("embedded", (folder) => unzipInto(path("database.zip"), join(folder, "postgres")));
  // What that release showed before each undo, from the last entry back to the first.
  const then = JSON.parse(gunzipSync(readFileSync(path("shown.gz"))));

  test.each(Object.keys(then))(
    "%s shows what it showed then, all the way back, and is redone to the end",
    async (ruleset) => {
      const { db } = app.database;
      const { id: campaignId, ownerId } = await db.campaign.findFirst({ where: { ruleset } });
      const referee = browser();
      await referee("GET", `/sign-in/${app.token}`);
      const own = `/api/v1/campaigns/${campaignId}`;
      const say = async (line) =>
        expect((await referee("POST", `${own}/commands`, { id: newId(), line })).json, line).toHaveProperty("entry");
      const now = async () => {
        const { table } = await currentSnapshot({ campaignId, ownerId });
        const scene = { table, rules: rulesFor(table), audience: "referee" };
        expect(JSON.stringify(table)).not.toMatch(/"counters"|"format1"/);
        return JSON.parse(
          JSON.stringify(
            shown(
              (await referee("GET", own)).json,
              inOrder(scene).map((who) => cardView(scene, who)),
            ),
          ),
        );
      };
      const entries = await db.logEntry.findMany({
        where: { campaignId, kind: "play", undoneAt: null },
        orderBy: { revision: "desc" },
      });
      expect(entries).toHaveLength(then[ruleset].length);
      for (const [index, { id, line }] of entries.entries()) {
        expectStillShown(await now(), then[ruleset][index], ruleset, `after "${line}"`);
        await say(`undo @${id}`);
      }
      for (const { id } of entries.toReversed()) await say(`redo @${id}`);
      expectStillShown(await now(), then[ruleset][0], ruleset, "at the end");
    },
  );
});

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
      for (const { id, kind, undoneAt } of (await referee("GET", `${own}/export`)).json.log.toReversed())
        if (kind === "play" && !undoneAt)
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
