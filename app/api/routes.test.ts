import { beforeAll, expect, test } from "vitest";
import { browser, invitation, ROUTES, sampleTable } from "@/app/api/testing/browser";
import { installed } from "@/lib/server/testing/databases";

const under = (prefix, paths) =>
  paths
    .trim()
    .split(/\s+/)
    .map((path) => prefix + (path === "." ? "" : `/${path}`));

/** Every route must be listed under one rule. */
const RULES = {
  anyone: [
    "/api/health",
    "/sign-in/[id]",
    "/display/[id]",
    "/api/v1/join/[id]",
    "/api/v1/join/[id]/creation",
    "/api/v1/join/[id]/builder",
    "/api/v1/tokens/[id]",
  ],
  "any seat": under("/api/v1/seat", ". stream commands presence recaps sheet-form handouts builder"),
  "its own seat": ["/api/v1/seat/sheets/[id]"],
  "a seat that was shown it": ["/api/v1/seat/pictures/[id]"],
  "a display that is showing it": ["/api/v1/display/pictures/[id]"],
  display: under("/api/v1/display", ". stream handouts"),
  "any referee": [
    ...under("/api/v1", "addresses campaigns imports imports/read-again odds rulesets samples sign-in-links sign-ins"),
    ...under(
      "/api/v1/rulesets/[ruleset]",
      ". builder catalogue creation creatures drafts export sheet-drafts template",
    ),
  ],
  owner: [
    ...under("/api/v1", "imports/[id] sign-ins/[id] rulesets/[ruleset]/creatures/[id]"),
    ...under(
      "/api/v1/campaigns/[campaign]",
      `. characters characters/[id] combatants/[id] fights/[id] commands displays displays/[id] encounters encounters/[id]
      encounters-export export journal log nights nights/[id] notebook parties parties/[id] players-view powers previews recaps seats/[id] stream treasure-odds
      handouts pages pages/[id] pictures pictures/[id] players-view/handouts search vault
      planning/bad-night planning/budget planning/day planning/odds planning/tonight planning/forecast planning/generated planning/rehearsal planning/rolls planning/tuning planning/worths`,
    ),
  ],
  keeper: under("/api/v1", "backups backups/restore backups/[id] backups/[id]/restore referees referees/[id]"),
};

/** What each caller gets where it is not the usual 401. Null means that it is let in. */
const ANSWERS = {
  "any seat": { "another seat": null },
  "its own seat": { "another seat": 403 },
  display: { display: null },
  "a seat that was shown it": { "another seat": 404 },
  "a display that is showing it": { display: 404 },
  "any referee": { "another referee": null },
  owner: { "another referee": 404 },
  keeper: { "another referee": 403 },
};

/** Bodies that would be accepted from the right caller. */
const BODIES = [
  [/commands|previews/, { id: "x", line: "end" }],
  [/sheets/, { id: "x", sheet: { coins: 1 } }],
  [/seats/, { approve: true }],
  [/nights|pages/, { title: "Taken" }],
  [/pictures/, { pins: [] }],
  [/imports/, { takenBack: true }],
  [/creatures/, { deleted: true }],
  [/./, { name: "Taken" }],
];

const app = installed("embedded");
const [referee, rival, display] = [browser(), browser(), browser()];
let [table, rivals, seat, ids] = [];

beforeAll(async () => {
  await referee("GET", `/sign-in/${app.token}`);
  await rival("GET", await invitation(referee, "Rival"));
  [table, rivals] = [await sampleTable(referee), await sampleTable(rival)];
  const { path, view } = table;
  await display("GET", new URL((await referee("POST", `${path}/displays`)).json.url).pathname);
  await table.seat("Ada");
  seat = await table.seat("Corvin");
  await referee("POST", `${path}/nights`);
  await app.database.db.import.create({ data: { id: "import", ownerId: app.refereeId, name: "file" } });
  const { rows, seats, displays, night, fight } = await view();
  const ada = rows.find(({ name }) => name === "Ada").id;
  ids = {
    characters: ada,
    combatants: ada,
    sheets: ada,
    seats: seats[0].id,
    displays: displays[0],
    nights: night.id,
    fights: fight.id,
    parties: table.party.id,
    imports: "import",
    pages: (await referee("GET", `${path}/pages`)).json.pages[0].id,
    pictures: (await referee("GET", `${path}/pages`)).json.pictures[0].id,
    referees: app.refereeId,
    backups: "any",
    encounters: (await app.database.db.encounter.findFirst({ where: { campaign: { ownerId: app.refereeId } } })).id,
    creatures: (
      await referee("POST", "/api/v1/rulesets/oangband/creatures", { block: { name: "Mine", level: 1, hp: 4, ac: 2 } })
    ).json.id,
    "sign-ins": (await referee("GET", "/api/v1/sign-ins")).json[0].id,
  };
});

function pathTo(pattern, campaign) {
  return pattern
    .replace("/api/v1/campaigns/[campaign]", campaign)
    .replace("[ruleset]", "oangband")
    .replace(/search$/, "search?q=mill")
    .replace(/([\w-]+)\/\[id\]/, (_, kind) => `${kind}/${ids[kind]}`);
}

async function expectAnswers(caller, name, { pattern, handlers }, campaign, status) {
  for (const method of Object.keys(handlers)) {
    const answer = await caller(method, pathTo(pattern, campaign), BODIES.find(([fits]) => fits.test(pattern))[1]);
    expect(answer.status, `${method} ${pattern} as ${name}`).toBe(status);
  }
}

test("every route has one rule", () => {
  expect(ROUTES.map(({ pattern }) => pattern).sort()).toEqual(Object.values(RULES).flat().sort());
});

test("every route turns away a stranger, a display, another seat and another referee, unless it is for them", async () => {
  const before = await table.view();
  const callers = { stranger: browser(), display, "another seat": seat, "another referee": rival };
  for (const route of ROUTES.filter(({ pattern }) => !RULES.anyone.includes(pattern))) {
    const answers = ANSWERS[Object.keys(RULES).find((rule) => RULES[rule].includes(route.pattern))] ?? {};
    for (const [name, caller] of Object.entries(callers))
      if (answers[name] !== null) await expectAnswers(caller, name, route, table.path, answers[name] ?? 401);
  }
  expect(await table.view()).toEqual(before);
});

test("another referee cannot reach a campaign's parts through a campaign of their own", async () => {
  const before = await table.view();
  for (const route of ROUTES.filter(({ pattern }) => /\[campaign\].*\[id\]/.test(pattern)))
    await expectAnswers(rival, "another referee", route, rivals.path, 404);
  expect(await table.view()).toEqual(before);
});

test("a seat cannot act on a character at another table", async () => {
  expect((await (await rivals.seat("Ada")).say(`@${ids.characters} -5`)).json.error).toBeDefined();
  expect((await table.view()).rows.find(({ name }) => name === "Ada").hp).toEqual(
    (await rivals.view()).rows.find(({ name }) => name === "Ada").hp,
  );
});
