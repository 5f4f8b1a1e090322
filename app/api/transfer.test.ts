import { foundryItem, foundryPower } from "@/lib/import/testing/foundry";
import { beforeAll, describe, expect, test } from "vitest";
import { sampleTable } from "@/app/api/testing/browser";
import { ownFile } from "@/lib/import/own-files";
import { WEIR_HAG } from "@/lib/import/testing/weir-hag";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { RULESETS } from "@/lib/rules/games";
import { newToken } from "@/lib/server/ids";
import { installed } from "@/lib/server/testing/databases";
import { browser } from "./testing/browser";

const app = installed("embedded");
const [referee, rival] = [browser(), browser()];
const CREATURES = "/api/v1/rulesets/archmage/creatures";

beforeAll(async () => {
  await referee("GET", `/sign-in/${app.token}`);
  const { token, tokenHash } = newToken();
  await app.database.db.referee.create({ data: { id: "rival", name: "Rival", links: { create: { tokenHash } } } });
  await rival("GET", `/sign-in/${token}`);
});

async function upload(who, texts, options = {}) {
  const form = new FormData();
  form.set("options", JSON.stringify(options));
  for (const text of texts) form.append("files", new Blob([text]), "drop.txt");
  const lines = (await (await who("POST", "/api/v1/imports", form)).response.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ...lines.at(-1).result, error: lines.at(-1).error, steps: lines.length };
}
const fetched = async (who, path) => (await who("GET", path)).text;
const own = async (who) =>
  (await who("GET", CREATURES)).json.filter(({ custom, deleted }) => custom && !deleted).map(({ name }) => name);

/** Ids differ after an import, so each is replaced by the order in which it first appears. */
function renumbered(text) {
  const ids = [];
  // An id can be all letters, like a long word. Such a one is known by standing somewhere as an id.
  const isId = (word) => /\d/.test(word) || new RegExp(`"(?:id|entry|partyId|fightId|creature)":"${word}"`).test(text);
  return JSON.parse(
    text.replace(/\b[0-9a-z]{14}\b/g, (word) =>
      isId(word) ? `#${ids.includes(word) ? ids.indexOf(word) : ids.push(word) - 1}` : word,
    ),
  );
}

test("a preview stores nothing, a second import adds nothing, and an import is taken back whole", async () => {
  const { path, view } = await sampleTable(referee);
  const files = [
    WEIR_HAG,
    "Name,Class,Level\nEve,rogue,2\nAda,bard,1",
    `Name,Level,HP\n${Array.from({ length: 60 }, (_, n) => `Eel ${n},1,9`).join("\n")}`,
  ];
  const campaign = path.split("/").at(-1);
  const preview = await upload(referee, files, { campaign, preview: true });
  expect([preview.imported.length, preview.duplicates.map(({ name }) => name), await own(referee)]).toEqual([
    62,
    ["Ada"],
    [],
  ]);

  const first = await upload(referee, files, { campaign });
  expect([first.imported, first.steps > 4]).toEqual([preview.imported, true]);
  expect(await upload(referee, files, { campaign })).toMatchObject({
    id: null,
    imported: [],
    duplicates: { length: 63 },
  });
  const state = async () => [(await own(referee)).length, (await view()).rows.some(({ name }) => name === "Eve")];
  expect(await state()).toEqual([61, true]);
  expect((await rival("PATCH", `/api/v1/imports/${first.id}`, { takenBack: true })).status).toBe(404);
  await referee("PATCH", `/api/v1/imports/${first.id}`, { takenBack: true });
  expect(await state()).toEqual([0, false]);
  await referee("PATCH", `/api/v1/imports/${first.id}`, { takenBack: false });
  expect(await state()).toEqual([61, true]);
  await referee("PATCH", `/api/v1/imports/${first.id}`, { takenBack: true });
});

describe("taking an import back", () => {
  const hags = (...names) => names.map((name) => WEIR_HAG.replace("Weir", name));
  const move = async (id, takenBack) => (await referee("PATCH", `/api/v1/imports/${id}`, { takenBack })).json;
  const listed = async (start) =>
    (await referee("GET", CREATURES)).json.filter(({ name, custom }) => custom && name.startsWith(start));
  const present = async (start) => (await listed(start)).filter(({ deleted }) => !deleted).map(({ name }) => name);

  test("and putting it back brings neither one that was deleted by hand nor a second of one imported since", async () => {
    const { id } = await upload(referee, hags("Reed A", "Reed B", "Reed C"));
    await referee("PATCH", `${CREATURES}/${(await listed("Reed A"))[0].id}`, { deleted: true });
    await move(id, true);
    const later = await upload(referee, hags("Reed B"));
    expect([await move(id, false), await present("Reed")]).toMatchObject([
      { duplicates: 1 },
      ["Reed B Hag", "Reed C Hag"],
    ]);
    for (const each of [id, later.id]) await move(each, true);
  });

  test("and what stayed away for a twin comes back once the twin has gone", async () => {
    const { id } = await upload(referee, hags("Sedge A"));
    await move(id, true);
    const later = await upload(referee, hags("Sedge A"));
    await move(id, false);
    for (const each of [later.id, id]) await move(each, true);
    expect([await move(id, false), await present("Sedge")]).toMatchObject([{ duplicates: 0 }, ["Sedge A Hag"]]);
    await move(id, true);
  });

  test("names the encounters that use its creatures, and those keep their names there", async () => {
    const { path } = await sampleTable(referee);
    const { id } = await upload(referee, hags("Ford A", "Ford B"));
    await referee("POST", `${path}/encounters`, {
      name: "Crossing",
      groups: [{ creature: (await listed("Ford A"))[0].id }],
    });
    expect([await move(id, true), await listed("Ford")]).toMatchObject([
      { stillUsedBy: ["Crossing"] },
      [{ name: "Ford A Hag", deleted: true }],
    ]);
  });
});

describe("a campaign that has been played", () => {
  let table, file;
  beforeAll(async () => {
    table = await sampleTable(referee);
    await upload(referee, [WEIR_HAG]);
    const hag = (await referee("GET", CREATURES)).json.find(({ custom, deleted }) => custom && !deleted).id;
    await referee("POST", `${table.path}/encounters`, {
      name: "Weir",
      groups: [{ creature: hag, hidden: true, alias: "Ripple", round: 2 }],
    });
    await referee("POST", `${table.path}/nights`, { title: "One", notes: "Hm" });
    for (const line of [
      "start",
      "next",
      "ada dazed save",
      "pause",
      "run weir",
      "treasure 9 something",
      "pc Wick employer=ada",
      "ada -9",
      "ada -1",
      "undo",
    ])
      await table.say(line);
    file = await fetched(referee, `${table.path}/export`);
  });

  test("comes back whole for another referee, once, and can still be undone", async () => {
    expect((await upload(rival, [file])).imported).toMatchObject([{ kind: "campaign" }]);
    expect((await upload(rival, [file])).imported).toEqual([]);
    const path = `/api/v1/campaigns/${(await rival("GET", "/api/v1/campaigns")).json[0].id}`;
    expect(renumbered(await fetched(rival, `${path}/export`))).toEqual(renumbered(file));
    for (const line of ["undo", "resume"])
      expect((await rival("POST", `${path}/commands`, { id: line, line })).status).toBe(200);
    expect((await rival("GET", path)).json.rows.find(({ name }) => name === "Ada")).toMatchObject({
      hp: { now: 55 },
      chips: [{ condition: "dazed" }],
    });
  });

  test("its file has every column but the installation's own", async () => {
    const { db } = app.database;
    const rows = JSON.parse(file);
    const models = {
      campaign: db.campaign,
      parties: db.party,
      characters: db.character,
      creatures: db.creature,
      encounters: db.encounter,
      fights: db.fight,
      log: db.logEntry,
      nights: db.night,
    };
    const left = Object.entries(models).flatMap(([key, { fields }]) =>
      Object.keys(fields).filter((name) => !(name in [rows[key]].flat()[0])),
    );
    expect([...new Set(left)].sort()).toEqual([
      "campaignId",
      "deletedAt",
      "fingerprint",
      "importId",
      "importing",
      "joinCode",
      "ownerId",
      "revision",
      "ruleset",
      "seatId",
    ]);
  });

  test.each([
    (rows) => (rows.characters[0].partyId = "someoneelses00"),
    (rows) => (rows.fights[0].state = { places: 1 }),
  ])("a damaged one leaves nothing behind: %#", async (damage) => {
    const rows = JSON.parse(file);
    damage(rows);
    const before = await app.database.db.campaign.count();
    expect((await upload(rival, [JSON.stringify(rows)])).problems).toMatchObject([
      { message: expect.stringContaining("damaged") },
    ]);
    expect(await app.database.db.campaign.count()).toBe(before);
  });

  test("its encounters are shared with their creatures", async () => {
    const shared = await fetched(referee, `${table.path}/encounters-export`);
    const { id: campaign } = (await rival("POST", "/api/v1/campaigns", { name: "Empty", ruleset: "archmage" })).json;
    await upload(rival, [shared], { campaign });
    expect(renumbered(await fetched(rival, `/api/v1/campaigns/${campaign}/encounters-export`))).toEqual(
      renumbered(shared),
    );
  });
});

test.each(RULESETS)("every shipped creature of $name is the same after an export and an import", async (rules) => {
  const creatures = shippedCreatures(rules).map(({ block }, index) => ({
    id: String(index),
    block: { ...block, name: `Own ${block.name}` },
  }));
  await upload(rival, [ownFile("library", { ruleset: rules.name, creatures, encounters: [] })]);
  const back = JSON.parse(await fetched(rival, `/api/v1/rulesets/${rules.name}/export`)).creatures.map(
    ({ block }) => block,
  );
  expect(back).toEqual(expect.arrayContaining(creatures.map(({ block }) => block)));
});

test("a loose power or item waits in the campaign's Library, and is taken back with its import", async () => {
  const { path, view } = await sampleTable(referee);
  const files = [
    foundryPower("Lull", { effect: "All is still." }),
    foundryItem("Stone Flesh", { chackra: "armor" }),
  ].map((each) => JSON.stringify(each));
  const options = { campaign: path.split("/").at(-1) };
  const names = async () => ((await view()).homebrew ?? []).map(({ name }) => name);
  const { id } = await upload(referee, files, options);
  expect(await names()).toEqual(["Lull", "Armor of Stone Flesh"]);
  expect((await upload(referee, files, options)).duplicates).toHaveLength(2);
  await referee("PATCH", `/api/v1/imports/${id}`, { takenBack: true });
  expect(await names()).toEqual([]);
  await referee("PATCH", `/api/v1/imports/${id}`, { takenBack: false });
  expect(await names()).toHaveLength(2);
});
