import { zipSync } from "fflate";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ownFile } from "@/lib/import/own-files";
import { readFiles } from "@/lib/import/read";
import { RULESETS } from "@/lib/rules/games";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { keepUp } from "@/lib/server/database/upkeep";
import { reachableAddresses } from "@/lib/server/http/addresses";
import { newId } from "@/lib/server/ids";
import { installed } from "@/lib/server/testing/databases";
import { browser, nextEvent, sampleTable } from "./testing/browser";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

describe("a seat", () => {
  test("keeps 8 streams, and a ninth closes the oldest", async () => {
    const phone = await (await sampleTable(referee)).seat("Ada");
    const readers = [];
    for (let count = 0; count < 9; count++) {
      readers.push((await phone("GET", "/api/v1/seat/stream")).response.body.getReader());
      expect(await nextEvent(readers.at(-1))).toContain("event: view");
    }
    expect(await nextEvent(readers[0])).toBe("");
    await phone.say("ada coins +1");
    expect(await nextEvent(readers[1])).toContain("event: view");
    await Promise.all(readers.map((reader) => reader.cancel()));
  });

  test("can ask 600 times at once, and then 20 times a second", async () => {
    const table = await sampleTable(referee);
    const [phone, other] = [await table.seat("Ada"), await table.seat("Corvin")];
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const answered = async (times) => {
      let count = 0;
      while (times-- > 0) count += Number((await phone("POST", "/api/v1/seat/presence")).status === 200);
      return count;
    };
    expect(await answered(610)).toBe(600);
    expect((await other("GET", "/api/v1/seat")).status).toBe(200);
    vi.advanceTimersByTime(1000);
    expect(await answered(30)).toBe(20);
  });

  test("cannot make a sheet of over 200 kB, or store over 20 MB in a day", async () => {
    const phone = await (await sampleTable(referee)).seat("Ada");
    const { id } = (await phone("GET", "/api/v1/seat")).json.sheets[0];
    const patch = (count, letter) =>
      phone("PATCH", `/api/v1/seat/sheets/${id}`, {
        sheet: {
          talents: Array.from({ length: count }, (_, index) => ({
            name: `Talent ${index}`,
            text: letter.repeat(9000),
          })),
        },
      });
    expect((await patch(30, "a")).json.error.message).toContain("at most 200 kB");
    let [answer, times] = [null, 0];
    do answer = await patch(20, "bc"[times++ % 2]);
    while (answer.status === 200 && times < 200);
    expect(answer.json.error.message).toContain("20 MB a day");
  });

  test("requests that nobody answers leave room for a new player", async () => {
    const table = await sampleTable(referee);
    for (let count = 0; count < 55; count++) await table.seat("Ada");
    expect((await (await table.seat("Corvin"))("GET", "/api/v1/seat")).status).toBe(200);
    expect((await table.view()).seats.filter(({ wants }) => wants).length).toBeLessThanOrEqual(10);
  });

  test("gets a short refusal for a patch with thousands of keys", async () => {
    const phone = await (await sampleTable(referee)).seat("Ada");
    const { id } = (await phone("GET", "/api/v1/seat")).json.sheets[0];
    const was = Object.fromEntries(Array.from({ length: 60_000 }, (_, index) => [`k${index}`, 1]));
    const { status, text } = await phone("PATCH", `/api/v1/seat/sheets/${id}`, { sheet: {}, was });
    expect([status, text.length < 1000]).toEqual([409, true]);
  });
});

describe("an export that is read from the disk", () => {
  async function imported(bytes, options = {}) {
    const form = new FormData();
    form.set("options", JSON.stringify(options));
    form.append("files", new Blob([bytes]), "Campaign");
    const { response, json } = await referee("POST", "/api/v1/imports", form);
    return json ?? JSON.parse((await response.text()).trim().split("\n").at(-1)).result;
  }
  const exported = async () => (await referee("GET", `${(await sampleTable(referee)).path}/export`)).text;

  test("is the same campaign as text, indented, and in a zip", async () => {
    const text = await exported();
    expect((await imported(text)).imported).toHaveLength(1);
    for (const again of [JSON.stringify(JSON.parse(text), null, 2), zipSync({ "campaign.json": Buffer.from(text) })])
      expect((await imported(again)).duplicates).toHaveLength(1);
  });

  test("leaves nothing behind if it is cut short, or its last rows do not fit", async () => {
    const text = await exported();
    const before = await app.database.db.campaign.count();
    expect((await imported(text.slice(0, -200))).problems[0].message).toContain("cut short");
    const file = JSON.parse(text);
    file.log.push({ ...file.log[0], id: newId() });
    expect((await imported(JSON.stringify(file))).problems[0].message).toContain("do not fit together");
    expect(await app.database.db.campaign.count()).toBe(before);
  });

  test("a NUL in the campaign's id is refused as bad input", async () => {
    expect((await imported("Name\nRat", { campaign: "a\0" })).error.code).toMatch(/invalid|not-found/);
  });
});

test("our own library file can hold more creatures than another's", async () => {
  const rules = RULESETS.find(({ name }) => name === "spellcraft");
  const { block } = shippedCreatures(rules)[0];
  const creatures = Array.from({ length: 20_002 }, (_, index) => ({ id: String(index), block }));
  const bytes = Buffer.from(ownFile("library", { ruleset: rules.name, creatures, encounters: [] }));
  expect((await readFiles([{ name: "All.json", bytes }], {})).finds).toHaveLength(20_002);
});

test("the journal's limit gives the newest nights, each with its own lines", async () => {
  const { path, say } = await sampleTable(referee);
  for (const night of [1, 2, 3]) {
    const { id } = (await referee("POST", `${path}/nights`, {})).json;
    await say(`jot Note ${night}`);
    await referee("PATCH", `${path}/nights/${id}`, { ended: true });
  }
  const [whole, first] = [await referee("GET", `${path}/nights`), await referee("GET", `${path}/nights?limit=2`)];
  expect(first.json).toEqual({ nights: whole.json.nights.slice(0, 2), since: [], earlier: 1 });
  expect(JSON.stringify(first.json.nights[1]).match(/Note \d/g)).toEqual(["Note 2"]);
});

test("upkeep tells the embedded database how large a table has grown", async () => {
  const { pool } = app.database;
  await pool.query(`INSERT INTO "Receipt" SELECT 'filler ' || n, repeat('x', 100) FROM generate_series(1, 5000) n`);
  await keepUp(pool);
  const { rows } = await pool.query(`SELECT reltuples, relallvisible FROM pg_class WHERE relname = 'Receipt'`);
  expect([rows[0].reltuples >= 5000, rows[0].relallvisible > 0]).toEqual([true, true]);
});

test.each([
  "VMware Network Adapter VMnet8",
  "VirtualBox Host-Only Network",
  "Tailscale",
  "NordLynx",
  "ZeroTier One [80]",
  "bridge100",
  "tailscale0",
  "vEthernet (WSL)",
])("the QR code shows the Wi-Fi's address before that of %s", (name) => {
  const adapter = (address) => [{ address, family: "IPv4", internal: false, mac: "a4:83:e7:01:02:03" }];
  expect(reachableAddresses({ [name]: adapter("10.9.0.1"), "Wi-Fi": adapter("192.168.1.20") })).toEqual([
    "192.168.1.20",
    "10.9.0.1",
  ]);
});
