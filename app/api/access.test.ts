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

describe("a phone is told why", () => {
  const reason = async (phone) => (await phone("GET", "/api/v1/seat")).json.error.message;

  test("when a takeover is refused, and when its character is taken over", async () => {
    const { path, view, seat } = await table();
    const answer = async (approve) =>
      referee("PATCH", `${path}/seats/${(await view()).seats.find(({ wants }) => wants).id}`, { approve });
    const [old, refused] = [await seat("Ada"), await seat("Ada")];
    await answer(false);
    await seat("Ada");
    await answer(true);
    expect([await reason(refused), await reason(old)]).toEqual([
      "The referee did not let this phone take over Ada.",
      "The referee has moved Ada to another phone.",
    ]);
  });

  test("when a nod is refused", async () => {
    const { say, seat } = await table();
    const ada = await seat("Ada");
    await say("rule player_changes nod");
    await ada.say("ada +5");
    await say("answer skip");
    expect((await ada("GET", "/api/v1/seat")).json.notices).toMatchObject([
      { text: "The referee said no to this: Ada heals 5." },
    ]);
  });

  test("before and after joining another campaign costs it a seat", async () => {
    const [first, second] = [await table(), await table()];
    const phone = await first.seat("Ada");
    const oldTab = Object.assign(browser(), { cookie: phone.cookie });
    const { leaving, characters } = (await phone("GET", second.join)).json;
    await phone("POST", second.join, { characterId: characters[0].id });
    expect([leaving, (await first.view()).seats, await reason(oldTab)]).toEqual([
      ["Ada"],
      [],
      expect.stringContaining("joined another party"),
    ]);
  });
});

test("while joining is locked, a returning player can still ask for their character, and nobody can take a free one", async () => {
  const { path, join, party, seat, view } = await table();
  await seat("Ada");
  await referee("PATCH", `${path}/parties/${party.id}`, { joinLocked: true });
  expect((await browser()("GET", join)).json).toMatchObject({
    locked: true,
    guided: false,
    characters: [{ name: "Ada" }],
  });
  await Promise.all([seat("Ada"), seat("Corvin")]);
  expect((await view()).seats).toMatchObject([{ holds: ["Ada"] }, { holds: [], wants: "Ada" }]);
});

test("a new character can take a hidden creature's name, and learns nothing by it", async () => {
  const { say, join, view } = await table();
  for (const line of ["add Vampire hp=50 hidden", "start"]) await say(line);
  const phone = browser();
  const { draft } = (await phone("POST", `${join}/creation`, { draft: { name: "Vampire" } })).json;
  expect((await phone("POST", join, { draft })).json).toEqual({});
  expect((await view()).rows.map(({ name }) => name)).toEqual(expect.arrayContaining(["Vampire", "Vampire 2"]));
  expect((await phone("GET", "/api/v1/seat")).text).not.toContain("Vampire 2");
});

test("a link is not spent by a preview, or by a browser that is signed in as someone else until it says so", async () => {
  const link = await invitation(referee, "Careful");
  const page = Object.assign(browser({ accept: "text/html" }), { cookie: rival.cookie });
  await browser()("HEAD", link);
  expect((await page("GET", link)).response.headers.get("location")).toBe(link.replace("sign-in", "invitation"));
  expect(page.cookie).toBe(rival.cookie);
  expect((await page("GET", `${link}?replace=yes`)).response.headers.get("location")).toBe("/");
  expect(page.cookie).not.toBe(rival.cookie);
});

describe("a restore", () => {
  const latest = async () => (await referee("GET", "/api/v1/backups")).json.backups[0].id;
  const backUp = () => referee("POST", "/api/v1/backups").then(latest);
  const restore = async (id) => expect((await referee("POST", `/api/v1/backups/${id}/restore`)).status).toBe(200);

  test("brings back no withdrawn link, seat or code, even by way of a time before the campaign", async () => {
    const earlier = await backUp();
    const { path, join, party, seat, view } = await table();
    const [display, ada] = [browser(), await seat("Ada")];
    const { id, url } = (await referee("POST", `${path}/displays`)).json;
    await display("GET", new URL(url).pathname);
    const backup = await backUp();
    await referee("DELETE", `${path}/displays/${id}`);
    await referee("DELETE", `${path}/seats/${(await view()).seats[0].id}`);
    const corvin = await seat("Corvin");
    await referee("PATCH", `${path}/parties/${party.id}`, { newCode: true });
    const statuses = async () =>
      [await display("GET", "/api/v1/display"), await ada("GET", "/api/v1/seat"), await browser()("GET", join)].map(
        ({ status }) => status,
      );

    await restore(backup);
    expect(await statuses()).toEqual([401, 401, 404]);
    expect((await corvin("GET", "/api/v1/seat")).json.sheets).toMatchObject([{ name: "Corvin" }]);
    for (const each of [earlier, backup]) await restore(each);
    expect(await statuses()).toEqual([401, 401, 404]);
  });

  test("from before a referee was invited leaves them signed in, and restoring the present gives their things back", async () => {
    const [backup, guest] = [await backUp(), browser()];
    await guest("GET", await invitation(referee, "Latecomer"));
    await sampleTable(guest);
    await restore(backup);
    expect((await guest("GET", "/api/v1/campaigns")).json).toEqual([]);
    await restore(await latest());
    expect((await guest("GET", "/api/v1/campaigns")).json).toHaveLength(1);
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
