import { beforeAll, describe, expect, test } from "vitest";
import { installed } from "@/lib/server/testing/databases";
import { browser, sampleTable } from "./testing/browser";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

test("an ogre added in one tab survives one more orc in another", async () => {
  const { path } = await sampleTable(referee);
  const first = async () => (await referee("GET", `${path}/encounters`)).json[0];
  const { id, groups } = await first();
  const [extra, raised] = [
    { ...groups[0], round: 3 },
    { ...groups[0], count: 9 },
  ];
  for (const edited of [[...groups, extra], groups.with(0, raised)])
    await referee("PATCH", `${path}/encounters/${id}`, { groups: edited, base: { groups } });
  expect((await first()).groups).toEqual([raised, ...groups.slice(1), extra]);
});

test.each(["apply", "nod"])(
  "an item that is given while the player edits gear is kept, when changes %s",
  async (rule) => {
    const { say, seat, view } = await sampleTable(referee);
    const ada = await seat("Ada");
    const own = async () => (await ada("GET", "/api/v1/seat")).json.sheets[0];
    const { id, sheet } = await own();
    for (const line of [`rule player_changes ${rule}`, "stash add Lamp", "ada take lamp"]) await say(line);
    await ada("PATCH", `/api/v1/seat/sheets/${id}`, {
      sheet: { gear: [...sheet.gear, { name: "Rope" }] },
      base: { sheet: { gear: sheet.gear } },
    });
    for (const { answer } of (await view()).prompts) await say(answer);
    expect((await own()).sheet.gear.slice(-2).map(({ name }) => name)).toEqual(["Lamp", "Rope"]);
  },
);

test("a clash stores nothing, and answers with what is stored", async () => {
  const { path } = await sampleTable(referee);
  const night = `${path}/nights/${(await referee("POST", `${path}/nights`, { title: "Bog" })).json.id}`;
  expect(await referee("PATCH", night, { title: "Fen", base: { title: "" } })).toMatchObject({
    status: 409,
    json: { error: { message: "Someone else changed the title meanwhile.", current: { title: "Bog" } } },
  });
});

test("a corrected entry says so, however far back in the log it is", async () => {
  const { path, say, view } = await sampleTable(referee);
  await say("ada -12");
  const [{ id, lines }] = (await view()).log;
  const marked = (log) => log.find((entry) => entry.id === id).lines[0].correction.made;
  await say(`${lines[0].correction.line} halve`);
  expect(marked((await view()).log)).toBe("halve");
  for (let count = 0; count < 40; count++) await say("roll d6");
  await say(`${lines[0].correction.line} reverse`);
  const { log, rows } = await view();
  expect(marked((await referee("GET", `${path}/log?before=${log.at(-1).revision}`)).json)).toBe("reverse");
  expect(rows.find(({ name }) => name === "Ada").hp).toEqual({ now: 55, max: 55 });
});

describe("nights", () => {
  test("one that was started by mistake can be deleted, unless it has words", async () => {
    const { path, view } = await sampleTable(referee);
    const night = `${path}/nights/${(await referee("POST", `${path}/nights`, { notes: "Kept" })).json.id}`;
    expect((await referee("DELETE", night)).status).toBe(409);
    await referee("PATCH", night, { notes: "" });
    expect([(await referee("DELETE", night)).status, (await view()).night]).toEqual([200, null]);
  });

  test("a shared recap reaches its own party at once, and no other", async () => {
    const { path, seat, view } = await sampleTable(referee);
    const partyId = (await referee("POST", `${path}/parties`, { name: "Others" })).json.id;
    const characterId = (await referee("POST", `${path}/characters`, { name: "Eli", partyId })).json.id;
    const [ada, eli] = [await seat("Ada"), browser()];
    await eli("POST", `/api/v1/join/${(await view()).parties[1].joinCode}`, { characterId });
    const { id } = (await referee("POST", `${path}/nights`, { title: "Fen", story: "They fled." })).json;
    await referee("PATCH", `${path}/nights/${id}`, { shared: true });
    await referee("PATCH", path, { partyId });
    const told = async (phone) => [
      (await phone("GET", "/api/v1/seat/recaps")).json.length,
      (await phone("GET", "/api/v1/seat")).json.recaps !== "",
    ];
    expect([await told(ada), await told(eli)]).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  test("the export dates a night in the reader's time zone", async () => {
    const { path } = await sampleTable(referee);
    const { id } = (await referee("POST", `${path}/nights`)).json;
    await app.database.db.night.update({ where: { id }, data: { startedAt: new Date("2030-01-02T01:30:00Z") } });
    expect(await (await referee("GET", `${path}/journal?zone=America/Chicago`)).response.text()).toContain(
      "2030-01-01",
    );
  });
});
