import { beforeAll, describe, expect, test, vi } from "vitest";
import { sampleTable } from "@/app/api/testing/browser";
import { newId } from "@/lib/server/ids";
import { installed } from "@/lib/server/testing/databases";
import { browser } from "./testing/browser";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

async function seated() {
  const table = await sampleTable(referee);
  const phone = await table.seat("Ada");
  const own = async () => (await phone("GET", "/api/v1/seat")).json;
  const { id } = (await own()).sheets[0];
  const patch = (body) => phone("PATCH", `/api/v1/seat/sheets/${id}`, { id: newId(), ...body });
  return { ...table, phone, own, patch, id };
}

describe("a player's own sheet", () => {
  test("a change is logged as the phone's and can be undone, and nobody else's sheet can be changed", async () => {
    const { view, say, phone, own, patch } = await seated();
    await patch({ sheet: { notes: "Owes the ferryman", level: 4 } });
    expect((await view()).log[0]).toMatchObject({
      fromPhone: true,
      lines: [{ detail: expect.stringContaining("level 3 → 4") }, { tone: "good" }],
    });
    await say("undo");
    expect((await own()).sheets[0].sheet).toMatchObject({ level: 3, notes: "" });
    const other = (await view()).rows.find(({ name }) => name === "Corvin").id;
    expect((await phone("PATCH", `/api/v1/seat/sheets/${other}`, { id: "x", sheet: { coins: 1 } })).status).toBe(403);
  });

  test("a form that was open while an item was handed over cannot lose it", async () => {
    const { say, own, patch } = await seated();
    const { gear } = (await own()).sheets[0].sheet;
    for (const line of ["stash add Opal", "ada take opal"]) await say(line);
    expect((await patch({ sheet: { gear: [...gear, { name: "Rope" }] }, was: { gear } })).status).toBe(409);
    expect((await own()).sheets[0].sheet.gear.at(-1).name).toBe("Opal");
  });
});

describe("waiting for the referee's nod", () => {
  test("a change waits, applies once when allowed, and undo puts the request back", async () => {
    const { view, say, phone, own } = await seated();
    await say("rule player_changes nod");
    await phone.say("ada -1d6 rolled 4");
    const [request] = (await view()).prompts;
    expect([request.title, (await own()).sheets[0].hp.now]).toEqual(["Ada takes 1d6 damage, having rolled 4.", 55]);
    expect((await phone.say(request.answer)).status).toBe(403);
    expect([(await say(request.answer)).status, (await say(request.answer)).status]).toEqual([200, 409]);
    expect((await own()).sheets[0].hp.now).toBe(51);
    await say("undo");
    expect(await own()).toMatchObject({ sheets: [{ hp: { now: 55 } }], prompts: [{ id: request.id }] });
  });

  test("a sheet waits too, a refusal is told, and rolls, notes and mistakes do not wait", async () => {
    const { view, say, phone, own, patch } = await seated();
    await say("rule player_changes nod");
    await Promise.all([phone.say("ada check dex"), patch({ sheet: { notes: "Hm" } })]);
    expect([(await phone.say("ada coins -9999")).status, (await view()).prompts]).toEqual([400, []]);
    await patch({ sheet: { level: 9 } });
    await say("answer skip");
    expect(JSON.stringify((await own()).log[0])).toContain("not carried out");
    await patch({ sheet: { level: 4 } });
    await say("answer");
    expect((await own()).sheets[0].sheet).toMatchObject({ level: 4, notes: "Hm" });
  });
});

test("the preview is the very view that the phone is sent", async () => {
  const { path, say, own, id } = await seated();
  for (const line of ["start", "ask dex"]) await say(line);
  expect((await referee("GET", `${path}/players-view?as=${id}`)).json).toEqual(await own());
});

test("a phone is connected for as long as it reports in", async () => {
  const { view, phone } = await seated();
  const connected = async () => (await view()).seats[0].connected;
  expect(await connected()).toBe(false);
  await phone("POST", "/api/v1/seat/presence");
  expect(await connected()).toBe(true);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 13_000);
  expect(await connected().finally(() => clock.mockRestore())).toBe(false);
});

test("another party comes to the table, and the first one's fight waits through a restart", async () => {
  const { path, view, say, party, phone, own } = await seated();
  for (const line of ["start", "next", "scaled -5"]) await say(line);
  const before = await view();
  await referee("PATCH", path, { partyId: (await referee("POST", `${path}/parties`, { name: "Rivals" })).json.id });
  await say("add Rat hp=3");
  expect([(await own()).atTable, (await own()).fight, (await phone.say("ada -1")).status]).toEqual([false, null, 409]);
  await app.restart();
  await referee("PATCH", path, { partyId: party.id });
  await say("resume");
  expect(await view()).toMatchObject({ fight: before.fight, rows: before.rows });
});

test("a player can put off an earned level and take it later, but cannot take one that is not earned", async () => {
  const { say, seat } = await sampleTable(referee, "oangband");
  for (const line of ["end", "pc Zed", "zed xp +10"]) await say(line);
  const phone = await seat("Zed");
  const own = async () => (await phone("GET", "/api/v1/seat")).json;
  const tap = async (line) => (await phone.say(line)).status;
  const later = `${(await own()).prompts[0].answer} skip`;
  expect([await tap(later), (await own()).prompts]).toEqual([200, []]);
  expect([await tap("zed levelup"), await tap("zed levelup"), (await own()).sheets[0].sheet.level]).toEqual([
    200, 400, 2,
  ]);
});
