import { beforeAll, describe, expect, test } from "vitest";
import { browser, invitation, nextEvent, sampleTable } from "@/app/api/testing/browser";
import { installed } from "@/lib/server/testing/databases";

const app = installed("embedded");
const [referee, rival] = [browser(), browser()];
const table = () => sampleTable(referee);

beforeAll(async () => {
  await referee("GET", `/sign-in/${app.token}`);
  await rival("GET", await invitation(referee, "Rival"));
});

test("a referee's creatures are their own", async () => {
  const path = "/api/v1/rulesets/spellcraft/creatures";
  const { id } = (await referee("POST", path, { block: { name: "Mine", hd: 1, hp: 4, ac: 2 } })).json;
  expect([(await rival("GET", `${path}/${id}`)).status, (await rival("DELETE", `${path}/${id}`)).status]).toEqual([
    404, 404,
  ]);
  expect((await rival("GET", path)).json.filter(({ custom }) => custom)).toEqual([]);
});

describe("a club", () => {
  const names = async () => (await referee("GET", "/api/v1/referees")).json.map(({ name }) => name);

  test("an invitation works once, leads to an empty shelf, and cannot be made for a name in use", async () => {
    await table();
    const [link, guest] = [await invitation(referee, "Zoë"), browser()];
    await guest("GET", link);
    expect((await guest("GET", "/api/v1/campaigns")).json).toEqual([]);
    expect((await browser()("GET", link)).response.headers.get("location")).toBe("/?link=expired");
    expect((await referee("POST", "/api/v1/referees", { name: "zoe" })).status).toBe(409);
  });

  test("shutting a referee out closes their stream and keeps their things, and one with nothing goes altogether", async () => {
    const guest = browser();
    await guest("GET", await invitation(referee, "Busy"));
    const unused = await invitation(referee, "Idle");
    const stream = (await guest("GET", `${(await sampleTable(guest)).path}/stream`)).response.body.getReader();
    await nextEvent(stream);
    for (const { id, name } of (await referee("GET", "/api/v1/referees")).json)
      if (/Busy|Idle/.test(name)) await referee("DELETE", `/api/v1/referees/${id}`);
    expect(await nextEvent(stream)).toContain("event: closed");
    expect((await guest("GET", "/api/v1/campaigns")).status).toBe(401);
    expect((await browser()("GET", unused)).response.headers.get("location")).toBe("/?link=expired");
    expect((await names()).filter((name) => /Busy|Idle/.test(name))).toEqual(["Busy"]);
    expect((await referee("DELETE", `/api/v1/referees/${app.refereeId}`)).status).toBe(400);
  });
});

describe("signing in", () => {
  test("the link leaves a guarded cookie and an address with no token, and only hashes are stored", async () => {
    const other = browser();
    const { response } = await other("GET", `/sign-in/${app.token}`);
    expect([response.headers.get("location"), response.headers.get("set-cookie")]).toEqual([
      "/",
      expect.stringMatching(/HttpOnly; SameSite=Lax$/),
    ]);
    const stored = JSON.stringify([
      await app.database.db.signIn.findMany(),
      await app.database.db.signInLink.findMany(),
    ]);
    for (const token of [app.token, other.cookie.split("=")[1]]) expect(stored).not.toContain(token);
  });

  test("a device link works once, and not after it expires", async () => {
    const link = async () => new URL((await referee("POST", "/api/v1/sign-in-links")).json.url).pathname;
    const leadsTo = async (path) => (await browser()("GET", path)).response.headers.get("location");
    const [once, late] = [await link(), await link()];
    expect([await leadsTo(once), await leadsTo(once)]).toEqual(["/", "/?link=expired"]);
    await app.database.db.signInLink.updateMany({
      where: { expiresAt: { not: null } },
      data: { expiresAt: new Date(0) },
    });
    expect(await leadsTo(late)).toBe("/?link=expired");
  });

  test("revoking a sign-in closes its stream", async () => {
    const [{ path }, other] = [await table(), browser()];
    await other("GET", `/sign-in/${app.token}`);
    const stream = (await other("GET", `${path}/stream`)).response.body.getReader();
    await nextEvent(stream);
    await referee(
      "DELETE",
      `/api/v1/sign-ins/${(await other("GET", "/api/v1/sign-ins")).json.find(({ current }) => current).id}`,
    );
    expect([await nextEvent(stream), await nextEvent(stream)]).toEqual([expect.stringContaining("event: closed"), ""]);
  });
});

describe("seats", () => {
  test("a seat acts for its own character only, and its refusals name no secret", async () => {
    const { say, seat } = await table();
    const ada = await seat("Ada");
    for (const line of ["start", "next"]) await say(line);
    expect((await ada.say("ada -3")).status).toBe(200);
    expect((await ada.say("ada attack scaled")).status).toBe(200);
    for (const line of [
      "corvin -3",
      "ada,corvin -3",
      "scaled -3",
      "next",
      "undo",
      "ada hp 99",
      "secret 1d6",
      "ada odds scaled",
      "rest full",
      "treasure 9",
      "answer",
    ]) {
      expect((await ada.say(line)).status, line).toBe(403);
    }
    const refusals = await Promise.all(["ada attack toll", "ada attack bog", "ada stabilise scaled"].map(ada.say));
    expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400]);
    expect(JSON.stringify(refusals.map(({ json }) => json))).not.toMatch(/Keeper|Basilisk/);
  });

  test("a secret deed sends a phone nothing at all", async () => {
    const { say, seat } = await table();
    const stream = (await (await seat("Ada"))("GET", "/api/v1/seat/stream")).response.body.getReader();
    await nextEvent(stream);
    for (const line of ["secret 1d20", "toll -5", "treasure 9", "ada -7"]) await say(line);
    expect(await nextEvent(stream)).toContain('"hp":{"now":48');
    await stream.cancel();
  });

  test("a held character changes phones only with the referee's approval", async () => {
    const { path, view, seat } = await table();
    const [old, fresh] = [await seat("Ada"), await seat("Ada")];
    expect((await fresh("GET", "/api/v1/seat")).json).toMatchObject({ waitingFor: "Ada", sheets: [], rows: [] });
    await referee("PATCH", `${path}/seats/${(await view()).seats.find(({ wants }) => wants).id}`, { approve: true });
    expect((await fresh("GET", "/api/v1/seat")).json.sheets).toMatchObject([{ name: "Ada" }]);
    expect((await old("GET", "/api/v1/seat")).status).toBe(401);
  });

  test("freeing a seat closes its stream", async () => {
    const { path, view, seat } = await table();
    const stream = (await (await seat("Ada"))("GET", "/api/v1/seat/stream")).response.body.getReader();
    await nextEvent(stream);
    await referee("DELETE", `${path}/seats/${(await view()).seats[0].id}`);
    expect([await nextEvent(stream), await nextEvent(stream)]).toEqual([expect.stringContaining("event: closed"), ""]);
  });

  test("joining can be locked, the code changed, and guessing is limited", async () => {
    const { path, join, party } = await table();
    const guesser = browser({ "x-forwarded-for": "guesser" });
    await referee("PATCH", `${path}/parties/${party.id}`, { joinLocked: true });
    expect((await guesser("GET", join)).status).toBe(403);
    await referee("PATCH", `${path}/parties/${party.id}`, { joinLocked: false, newCode: true });
    const statuses = await Promise.all(Array.from({ length: 25 }, async () => (await guesser("GET", join)).status));
    expect(statuses).toEqual([...Array(20).fill(404), ...Array(5).fill(429)]);
  });
});

test("a write from another site's page is refused", async () => {
  const forged = Object.assign(browser({ origin: "http://elsewhere.test" }), { cookie: referee.cookie });
  expect((await forged("POST", "/api/v1/campaigns", { name: "X", ruleset: "archmage" })).status).toBe(403);
});

test.each([
  ["{", 400, "not JSON"],
  ["[]", 400, "must be an object"],
  [{ name: " ", ruleset: "archmage" }, 400, "name: This is needed."],
  [{ name: "a\0b", ruleset: "archmage" }, 400, "not text"],
  [{ name: "X", ruleset: "chess" }, 400, "ruleset: This must be one of: archmage, spellcraft, oangband."],
  [{ name: "X", ruleset: "archmage", colour: 1 }, 400, "no field called colour"],
  [{ name: "X".repeat(1_000_001) }, 413, "at most 1 MB"],
])("bad request %# names its cause", async (body, status, cause) => {
  expect(await referee("POST", "/api/v1/campaigns", body)).toMatchObject({
    status,
    json: { error: { message: expect.stringContaining(cause) } },
  });
});
