import { formOf, pictureOf } from "./testing/story";
import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { backupsIn } from "@/lib/server/backups/folder";
import { installed, KINDS } from "@/lib/server/testing/databases";
import { browser, invitation, ROUTES, sampleTable } from "./testing/browser";
import { readFile } from "node:fs/promises";

/** These only answer a question, or bring an id of their own. */
const STORES_NOTHING = /planning|previews|drafts|builder|creation|presence|commands/;

describe.each(KINDS)("on the %s database", (kind) => {
  const app = installed(kind);
  const referee = browser();
  beforeAll(() => referee("GET", `/sign-in/${app.token}`));

  async function everything() {
    const { pool } = app.database;
    const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
    const tables = [];
    for (const { tablename } of rows)
      tables.push((await pool.query(`SELECT own::text FROM "${tablename}" own ORDER BY 1`)).rows);
    return [tables, await backupsIn(app.database.backups)];
  }

  test("every write, sent again with its key after all the others and a restart, changes nothing and answers the same", async () => {
    const { path, view, seat, join, party } = await sampleTable(referee);
    const [ada, sent] = [await seat("Ada"), []];
    const write = async (caller, method, address, body) => {
      const headers = { "idempotency-key": randomUUID() };
      const send = async () => {
        const { status, json, response } = await caller(method, address, body, headers);
        const answer = json ?? JSON.parse((await response.text()).trim().split("\n").at(-1));
        return { status, answer, cookie: response.headers.get("set-cookie") };
      };
      const [first, twin] = await Promise.all([send(), send()]);
      expect([first.status, twin], `${method} ${address}`).toEqual([200, first]);
      sent.push({ method, address, send, first });
      return first.answer;
    };
    const own = (method, address, body) => write(referee, method, address, body);
    const lifeOf = async (list, made, changed) => {
      const { id } = await own("POST", list, made);
      if (changed) await own("PATCH", `${list}/${id}`, changed);
      await own("DELETE", `${list}/${id}`);
    };
    const { rows, fight } = await view();
    const idOf = (name) => rows.find((row) => row.name === name).id;

    await own("PATCH", "/api/v1/backups", { secondFolder: "" });
    await own("POST", "/api/v1/backups");
    await own("POST", `/api/v1/backups/${(await referee("GET", "/api/v1/backups")).json.backups[0].id}/restore`);
    const backup = new FormData();
    const [{ id: newest }] = (await referee("GET", "/api/v1/backups")).json.backups;
    backup.set("file", new File([await readFile(`${app.database.backups}/${newest}`)], "downloaded.tableside"));
    await own("POST", "/api/v1/backups/restore", backup);
    await own("POST", "/api/v1/imports/read-again");
    await own("POST", "/api/v1/samples", { ruleset: "spellcraft" });
    await lifeOf("/api/v1/campaigns", { name: "Fen", ruleset: "archmage" }, { name: "Bog" });
    await lifeOf(`${path}/characters`, { name: "Eli" }, { player: "Sam" });
    await lifeOf(`${path}/encounters`, { name: "Ambush" }, { notes: "At dusk" });
    await lifeOf(`${path}/pages`, { title: "Inn" }, { text: "Warm" });
    const picture = await own(
      "POST",
      `${path}/pictures`,
      formOf({}, [["file", "a.png", await pictureOf("red").toBuffer()]]),
    );
    await own("PATCH", `${path}/pictures/${picture.id}`, { deleted: true });
    await lifeOf(`${path}/parties`, { name: "Others" }, { newCode: true });
    await lifeOf(`${path}/nights`, {}, { ended: true });
    await lifeOf(`${path}/displays`);
    await lifeOf("/api/v1/referees", { name: "Guest" });
    await lifeOf(
      "/api/v1/rulesets/oangband/creatures",
      { block: { name: "Mine", level: 1, hp: 4, ac: 2 } },
      { block: { hp: 5 } },
    );
    await own("PATCH", `${path}/fights/${fight.id}`, { name: "Renamed" });
    const crawl = (await referee("POST", "/api/v1/campaigns", { name: "Crawl", ruleset: "spellcraft" })).json.id;
    await own("PATCH", `/api/v1/campaigns/${crawl}/notebook`, { checkEvery: 4 });
    await browser()("GET", new URL((await own("POST", "/api/v1/sign-in-links")).url).pathname);
    await own(
      "DELETE",
      `/api/v1/sign-ins/${(await referee("GET", "/api/v1/sign-ins")).json.find(({ current }) => !current).id}`,
    );
    const form = new FormData();
    form.append("files", new File([(await referee("GET", `${path}/export`)).text], "campaign.json"));
    await own("PATCH", `/api/v1/imports/${(await own("POST", "/api/v1/imports", form)).result.id}`, {
      takenBack: true,
    });
    await write(ada, "PATCH", `/api/v1/seat/sheets/${idOf("Ada")}`, { sheet: { coins: 7 } });
    await write(browser(), "POST", join, { characterId: idOf("Ada") });
    const asking = (await view()).seats.find(({ wants }) => wants).id;
    await own("PATCH", `${path}/seats/${asking}`, { approve: false });
    await own("DELETE", `${path}/seats/${asking}`);
    await referee("PATCH", `${path}/parties/${party.id}`, { name: "Later" });

    await app.restart();
    const before = await everything();
    for (const { method, address, send, first } of sent) expect(await send(), `${method} ${address}`).toEqual(first);
    expect(await everything()).toEqual(before);

    const isSent = (method, pattern) =>
      sent.some(
        (each) => each.method === method && new RegExp(`^${pattern.replace(/\[\w+\]/g, "[^/]+")}$`).test(each.address),
      );
    const untried = ROUTES.filter(({ pattern }) => !STORES_NOTHING.test(pattern)).flatMap(({ pattern, handlers }) =>
      Object.keys(handlers).flatMap((method) =>
        /GET|HEAD/.test(method) || isSent(method, pattern) ? [] : `${method} ${pattern}`,
      ),
    );
    // A seat that has given itself up has no cookie to ask again with.
    expect(untried).toEqual(["DELETE /api/v1/seat"]);
  });

  test("a new character whose answer was lost gets its seat on the retry, and the token is not stored", async () => {
    const { join, view } = await sampleTable(referee);
    const { draft } = (await browser()("POST", `${join}/creation`, { draft: { name: "Eli" } })).json;
    const [lost, phone, headers] = [browser(), browser(), { "idempotency-key": randomUUID() }];
    for (const each of [lost, phone]) expect((await each("POST", join, { draft }, headers)).json).toEqual({});
    expect((await phone("GET", "/api/v1/seat")).json.sheets).toMatchObject([{ name: "Eli" }]);
    expect((await view()).seats).toHaveLength(1);
    expect(JSON.stringify(await everything())).not.toContain(phone.cookie.split("=")[1]);
  });

  test("a key is its caller's own, a refusal is not remembered, and with no key a write repeats", async () => {
    const [rival, headers] = [browser(), { "idempotency-key": randomUUID() }];
    await rival("GET", await invitation(referee, "Rival"));
    const create = async (caller, name, more) =>
      (await caller("POST", "/api/v1/campaigns", { name, ruleset: "archmage" }, more)).json;
    expect((await create(referee, "", headers)).error.code).toBe("invalid");
    const made = [
      await create(referee, "A", headers),
      await create(rival, "A", headers),
      await create(rival, "A"),
      await create(rival, "A"),
    ];
    expect(new Set(made.map(({ id }) => id)).size).toBe(4);
    expect((await create(referee, "A", { "idempotency-key": "1" })).error.message).toContain("16 to 128");
  });
});
