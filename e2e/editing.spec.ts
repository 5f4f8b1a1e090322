import { Client } from "../harness/client";
import { expect, test } from "./support/table";

test.describe.configure({ mode: "parallel" });

const press = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
const SAVED = /^(Saved|Live)( ·|$)/;

/** Writes stop arriving or, with `answers`, arrive and are never answered. Returns the way to mend the link. */
async function cutWrites(page, { answers = false } = {}) {
  const link = { cut: true };
  await page.context().route("**/api/v1/**", async (route) => {
    const request = route.request();
    if (!link.cut || request.method() === "GET" || /drafts|creation|previews|planning/.test(request.url()))
      return route.fallback();
    const { cookie } = await request.allHeaders();
    const headers = { cookie, "idempotency-key": request.headers()["idempotency-key"] };
    if (answers)
      await fetch(request.url().replace("table.test", "127.0.0.1"), {
        method: request.method(),
        headers: JSON.parse(JSON.stringify(headers)),
        body: request.postData(),
      });
    await route.abort();
  });
  return () => void (link.cut = false);
}

async function expectAllSaved(page) {
  await expect(page.getByRole("status").filter({ hasText: SAVED })).toBeVisible();
}

/**
 * Each editor: where it is, how it opens, the box that is typed in, how it is confirmed if it is a dialog, and how to
 * read what is stored. `other` is a change by someone else, to another part of the same thing.
 */
function editorsOf(client, campaign, ids) {
  const get = (path) => client.call("GET", campaign + path);
  const patch = (path, body) => () => client.call("PATCH", campaign + path, body);
  const character = async () => (await get("/characters")).characters.find(({ id }) => id === ids.hero);
  const creatures = "/rulesets/spellcraft/creatures";
  return [
    { at: "/settings", box: "The campaign's name", stored: async () => (await get("")).name },
    {
      at: "/journal",
      box: "The story, for the recap",
      other: patch(`/nights/${ids.night}`, { notes: "Theirs" }),
      stored: async () => (await get("/nights")).nights[0],
    },
    {
      at: `/encounters/${ids.encounter}`,
      box: "Name",
      other: patch(`/encounters/${ids.encounter}`, { notes: "Theirs" }),
      stored: async () => (await get("/encounters"))[0],
    },
    {
      at: "/party",
      opens: ["Edit"],
      box: "Player",
      confirm: "Done",
      other: patch(`/characters/${ids.hero}`, { sheet: { notes: "Theirs" } }),
      stored: character,
    },
    { at: "/party", opens: ["Rename"], box: "Name", confirm: "Done", stored: () => get("/parties") },
    {
      at: "/party",
      opens: ["New character"],
      box: "Name",
      confirm: "Add to the party",
      stored: async () => (await get("/characters")).characters.map(({ name }) => name),
    },
    { at: "/party", opens: ["New party"], box: "Name", confirm: "Create", stored: () => get("/parties") },
    { at: "/party", box: "Gold or an item", confirm: "Add", stored: async () => (await get("")).stash },
    { at: "/journal", box: "A note or a ruling", confirm: "Private note", stored: () => get("/nights") },
    {
      at: "",
      opens: ["Fight…"],
      box: "Your notes",
      confirm: "Close",
      other: () => client.say(campaign, "title Theirs"),
      stored: async () => (await get("")).fight,
    },
    { at: "", box: "Command", prefix: "jot ", confirm: /^Apply/, stored: () => get("/nights") },
    {
      at: "/bestiary",
      opens: [/^Own Beast/, "Edit"],
      box: "Name",
      confirm: "Done",
      other: () => client.call("PATCH", `${creatures}/${ids.creature}`, { block: { notes: "Theirs" } }),
      stored: async () => (await client.call("GET", `${creatures}/${ids.creature}`)).block,
    },
    {
      at: "/bestiary",
      opens: ["New creature", "Continue"],
      box: "Name",
      confirm: "Add to the bestiary",
      stored: () => client.call("GET", creatures),
    },
    {
      at: "/settings",
      opens: ["Edit the tables"],
      box: "Reaction",
      confirm: "Done",
      stored: async () => (await get("")).notebook,
    },
    {
      at: "/settings",
      box: "The new referee's name",
      confirm: "Invite a referee",
      stored: () => client.call("GET", "/referees"),
    },
  ];
}

/** Types, reloads, has someone else edit, loses every answer, reloads again, and opens a second tab. */
async function interrupt(page, { opens = [], box, prefix = "", confirm, other, stored }, text) {
  const field = () =>
    (opens.length > 0 && confirm ? page.getByRole("dialog") : page).getByLabel(box, { exact: true }).first();
  for (const name of opens) await press(page, name);
  // The dialog before this one may have a box of the same name.
  if (opens.length > 1)
    await expect(page.getByRole("dialog").getByRole("button", { name: confirm, exact: true })).toBeVisible();
  let mend = await cutWrites(page);
  await field().fill(prefix + text);
  await page.reload();
  await expect(field()).toHaveValue(prefix + text);
  await other?.();

  mend();
  mend = await cutWrites(page, { answers: true });
  if (confirm) await press(opens.length > 0 ? page.getByRole("dialog") : page, confirm);
  await expect.poll(async () => JSON.stringify(await stored())).toContain(text);
  await expect(page.getByRole("button", { name: /changes? waiting/, includeHidden: true })).toBeAttached();
  await expect(page.getByText(SAVED).and(page.getByRole("status", { includeHidden: true }))).toHaveCount(0);

  await page.reload();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(second.getByRole("button", { name: /changes? waiting/ })).toBeVisible();
  mend();
  await expectAllSaved(second);
  await second.close();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAllSaved(page);

  const kept = JSON.stringify(await stored());
  expect(kept.split(text)).toHaveLength(2);
  if (other) expect(kept).toContain("Theirs");
}

test("every editor of the referee's keeps its text through a reload, a lost link and a second tab", async ({
  app,
  referee: { page },
}) => {
  test.slow();
  const client = await Client.signedIn(app);
  const campaign = await client.sample("spellcraft");
  const ids = {
    night: (await client.call("POST", `${campaign}/nights`)).id,
    encounter: (await client.call("GET", `${campaign}/encounters`))[0].id,
    hero: (await client.call("GET", `${campaign}/characters`)).characters[0].id,
    creature: (
      await client.call("POST", "/rulesets/spellcraft/creatures", { block: { name: "Own Beast", hd: 1, hp: 4, ac: 2 } })
    ).id,
  };
  for (const [index, editor] of editorsOf(client, campaign, ids).entries())
    await test.step(`${editor.at} ${editor.opens ?? ""} ${editor.box}`, async () => {
      await page.evaluate(() => sessionStorage.clear());
      await page.goto(app.origin + campaign + editor.at);
      await expectAllSaved(page);
      await interrupt(page, editor, `Typed ${index} here`);
    });
});

test("a phone's editors do too, and damage whose answer is lost is taken once", async ({ app, joinAs }) => {
  const client = await Client.signedIn(app);
  const campaign = await client.sample("archmage");
  const phone = await joinAs((await client.view(campaign)).parties[0].joinCode, "Ada");
  const ada = async () =>
    (await client.call("GET", `${campaign}/characters`)).characters.find(({ name }) => name === "Ada");
  const stored = async () => (await ada()).sheet;
  const { id } = await ada();
  const other = (sheet) => () => client.call("PATCH", `${campaign}/characters/${id}`, { sheet });

  await interrupt(
    phone,
    { opens: ["Notes"], box: "Ada’s notes", other: other({ race: "Theirs" }), stored },
    "My notes",
  );
  await other({ race: "" })();
  const given = () => client.play(campaign, ["stash add Theirs", "ada take theirs"]);
  await interrupt(
    phone,
    { opens: ["Gear", "Edit gear", "+ Add item"], box: "Name", confirm: "Done", other: given, stored },
    "My rope",
  );

  await press(phone, "Sheet");
  await press(phone, "Take damage");
  await phone.getByLabel("Amount").fill("-5");
  await press(phone, "Take it");
  await expect(phone.getByRole("alert").filter({ hasText: "with no sign" })).toBeVisible();

  const mend = await cutWrites(phone, { answers: true });
  await phone.getByLabel("Amount").fill("3");
  await press(phone, "Take it");
  await expect(phone.getByText("will be sent by itself")).toBeVisible();
  await phone.clock.setSystemTime(Date.now() + 120_000);
  await phone.getByRole("button", { name: "Take it" }).press("Enter");
  mend();
  await expect(phone.getByRole("dialog")).toBeHidden();
  expect((await ada()).card.hp.now).toBe(52);
});

test("the journal keeps every key, and its other boxes after a reload", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.open("Journal");
  await press(page, "Start a game night");
  const typed = {
    Title: "The toll",
    "The story, for the recap": "They argued and paid",
    "Your notes, which stay yours": "Owed: one goat",
  };
  await page.getByLabel("Title").focus();
  for (const text of Object.values(typed)) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await expectAllSaved(page);
  await page.reload();
  await page.getByLabel("Your notes, which stay yours").press("End");
  await page.keyboard.type(" and ");
  await expectAllSaved(page);
  await page.waitForTimeout(2000);
  await page.keyboard.type("a hen");
  await expectAllSaved(page);
  await page.reload();
  typed["Your notes, which stay yours"] += " and a hen";
  for (const [label, text] of Object.entries(typed)) await expect(page.getByLabel(label)).toHaveValue(text);
  await expect(page.getByRole("heading", { name: "Night 1: The toll" })).toBeVisible();
});

test("an idle phone never writes, and a true clash shows both versions", async ({ app, joinAs }) => {
  const client = await Client.signedIn(app);
  const campaign = await client.sample("archmage");
  const { parties, rows } = await client.view(campaign);
  const phone = await joinAs(parties[0].joinCode, "Ada");
  const write = (notes) =>
    client.call("PATCH", `${campaign}/characters/${rows.find(({ name }) => name === "Ada").id}`, { sheet: { notes } });
  const box = phone.getByLabel("Ada’s notes");
  await press(phone, "Notes");
  await box.fill("Owe 5");
  await expect(phone.getByText("Saved. The referee")).toBeVisible();

  const writes = [];
  phone.on("request", (request) => request.method() === "PATCH" && writes.push(request.url()));
  await write("Owe 50");
  await expect(box).toHaveValue("Owe 50");
  await phone.waitForTimeout(4500);
  expect(writes).toEqual([]);

  const mend = await cutWrites(phone);
  await box.fill("Owe nothing");
  await write("Owe 500");
  mend();
  await expect(phone.getByRole("group", { name: "Notes" })).toContainText(/Yours.*Owe nothing.*Theirs.*Owe 500/);
  await press(phone, "Keep both");
  await expect(phone.getByText("Saved. The referee")).toBeVisible();
  await phone.reload();
  await expect(box).toHaveValue("Owe 500\nOwe nothing");
});

test("a half-made character outlasts Esc and a reload, and joins once though the answer is lost", async ({
  app,
  page,
  watch,
}) => {
  watch(page);
  const client = await Client.signedIn(app);
  const campaign = await client.sample("spellcraft");
  await page.goto(`${app.origin}/join/${(await client.view(campaign)).parties[0].joinCode}`);
  const scores = () =>
    page
      .getByRole("group", { name: "Scores" })
      .getByRole("textbox")
      .evaluateAll((boxes) => boxes.map(({ value }) => value));
  await press(page, "Make a new character");
  await page.getByLabel("Name", { exact: true }).fill("Eli");
  const rolled = await scores();
  await page.keyboard.press("Escape");
  await page.reload();
  await page.getByRole("button", { name: "Make a new character" }).press("Enter");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Eli");
  expect(await scores()).toEqual(rolled);

  const join = page.getByRole("button", { name: "Join the party" });
  while (!(await join.isVisible())) {
    const step = await page.getByRole("heading", { name: /^Step/ }).innerText();
    await page.getByRole("button", { name: "Next", disabled: false }).press("Enter");
    await expect(page.getByRole("heading", { name: step })).toBeHidden();
  }
  const mend = await cutWrites(page, { answers: true });
  await join.press("Enter");
  await expect(page.getByText("will be sent by itself")).toBeVisible();
  mend();
  await expect(page.getByRole("heading", { name: "Eli" })).toBeVisible();
  expect((await client.view(campaign)).seats).toMatchObject([{ holds: ["Eli"] }]);
});

test("pasted text outlasts Choose again, and Enter in the powers search only searches", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.borrows("Creature powers");
  await referee.open("Library");
  const block = "Reed Thing\n1st level troop\nInitiative: +3\nAC 17 PD 14 HP 22";
  await press(page, "Import");
  await page.getByLabel("Pasted text").fill(block);
  await press(page, "Read it");
  await press(page, "Choose again");
  await expect(page.getByLabel("Pasted text")).toHaveValue(block);
  await page.keyboard.press("Escape");

  for (const name of ["New creature", "Continue", "Give it a power…"]) await press(page, name);
  await page.getByLabel("Search the powers").fill("gaze");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Your own creature" })).toBeVisible();
});

test("with no link, two hits from one dialog both land, and a dialog closes behind another waiting change", async ({
  referee,
}) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.order.getByText("Ada", { exact: true }).click();
  const mend = await cutWrites(page);
  for (const amount of ["4", "9"]) {
    await press(page, "Damage");
    await page.getByLabel("Amount").fill(amount);
    await page.keyboard.press("Enter");
    await expect(referee.dialog.getByText("will be sent by itself")).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await expect(page.getByRole("button", { name: "2 changes waiting" })).toBeVisible();
  mend();
  await expect(referee.row("Ada")).toContainText("42 / 55");
});

test("the creature picker offers the nearest name first, and Esc keeps it", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Spellcraft");
  await referee.open("Settings");
  await press(page, "Edit the tables");
  const box = referee.dialog.getByRole("combobox", { name: "Creature" }).first();
  await box.focus();
  await page.keyboard.type("ogr");
  await expect(referee.dialog.getByRole("option").first()).toHaveText("Ogre");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(referee.dialog).toBeHidden();
  await press(page, "Edit the tables");
  await expect(box).toHaveValue("Ogre");
});
