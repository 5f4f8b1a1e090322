import { beforeAll, expect, test } from "vitest";
import { installed } from "@/lib/server/testing/databases";
import { browser, sampleTable } from "./testing/browser";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

test("a forecast's figures fill in, from a first hundred fights or fewer, and the table is left alone", async () => {
  const { path, view } = await sampleTable(referee);
  const before = await view();
  const plan = { groups: [{ creature: "ogre", count: 2 }] };
  const { response } = await referee("POST", `${path}/planning/forecast`, { plan, fights: 1000 });
  const lines = (await response.text()).trim().split("\n").map(JSON.parse);
  expect(lines[0].progress.fights).toBeLessThanOrEqual(100);
  expect(lines.at(-1).result.fights).toBe(1000);
  expect(await view()).toEqual(before);
});

test("a rehearsal plays some fights, or none where there is no party", async () => {
  const { path } = await sampleTable(referee);
  expect((await referee("POST", `${path}/planning/rehearsal`)).json.fights).toBeGreaterThan(0);
  const { id } = (await referee("POST", "/api/v1/campaigns", { name: "Empty", ruleset: "archmage" })).json;
  expect((await referee("POST", `/api/v1/campaigns/${id}/planning/rehearsal`)).json).toEqual({ fights: 0 });
});

test("the odds are for the fight as it stands, and a day is played in order", async () => {
  const { path, view } = await sampleTable(referee);
  const before = await view();
  const resultOf = async (route, body) => {
    const { response } = await referee("POST", `${path}/planning/${route}`, body);
    return JSON.parse((await response.text()).trim().split("\n").at(-1)).result;
  };
  expect(await resultOf("odds", { fights: 50 })).toMatchObject({ fights: 50, verdict: expect.any(String) });
  const ogres = (count) => ({ name: `${count} ogres`, plan: { groups: [{ creature: "ogre", count }] } });
  const day = await resultOf("day", { encounters: [ogres(1), ogres(12)], days: 50, rested: true });
  expect(day).toMatchObject({ days: 50, win: 0, danger: 1, fights: [{ name: "1 ogres" }, { name: "12 ogres" }] });
  expect(await view()).toEqual(before);
});
