import { expect, test } from "./support/table";

const tap = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).tap();
const card = (phone, name) => phone.getByRole("group", { name, exact: true });
const hp = (phone) => phone.getByRole("region", { name: "Hit points" });

test("a cleric is built on a phone, heals a fighter who takes a maneuver, and levels up", async ({
  referee,
  joinAs,
}) => {
  await referee.sample("Archmage");
  await referee.types("end");
  const code = await referee.joinCode();
  const ada = await joinAs(code, "Ada");
  const eve = await joinAs(code, "Make a new character", async (phone) => {
    await phone.getByLabel("Name").fill("Eve");
    for (const name of [/^Cleric/, "Next: race", /^Holy one/, "Next: abilities", "Pick for me"]) await tap(phone, name);
    await expect(phone.getByText("28 of 28 points spent.")).toBeVisible();
    await tap(phone, "Raise Int");
    await expect(phone.getByText("That costs 29 points, and you have 28.")).toBeVisible();
    await phone.reload();
    for (const name of ["Lower Int", "Next: talents", /^Domain: Healing/]) await tap(phone, name);
    await expect(phone.getByText("Still to choose: 2 more of your talents.")).toBeVisible();
    for (const name of ["Pick for me", "Next: powers and spells"]) await tap(phone, name);
    await tap(phone, /^Javelin of Faith At will · \+5 vs PD, 1d6\+4 holy/);
    for (const name of ["Pick for me", "Next: feats", "Pick for me", "Next: story"]) await tap(phone, name);
    await phone.getByLabel("One unique thing").fill("Bells go quiet near her.");
    for (const name of ["Pick for me", "Next: gear", "Pick for me", "Next: ready to play", "Join the party"])
      await tap(phone, name);
  });
  await expect(hp(eve)).toContainText("27 / 27");

  await referee.types(
    "add Ogre hp=90 ac=15",
    "initiative eve=50 ada=40 corvin=3 mirel=2 tobin=1 ogre=0",
    "start",
    "ada -30",
  );
  await eve.getByLabel("I roll real dice").check();
  await tap(card(eve, "Heal"), /^Heal/);
  await tap(card(eve, "Heal"), "Ada 25/55");
  await eve.getByLabel(/^What the/).fill("1 8 5 3");
  await tap(eve, "Use these");
  // Ada's own 3d10 + 3 with the 1 rolled again for her feat, and twice Eve's level for her domain.
  await expect(hp(ada)).toContainText("46 / 55");
  await expect(card(eve, "Heal")).toContainText("each battle ●○");

  await referee.types("next");
  await ada.getByLabel("I roll real dice").check();
  await tap(card(ada, "Longsword"), /^Longsword/);
  await tap(card(ada, "Longsword"), "Ogre");
  await ada.getByLabel(/^What the/).fill("16 2 4 6");
  await tap(ada, "Use these");
  await expect(referee.due).toContainText("Defensive Fighting");
  await card(ada, "Ada hits Ogre.")
    .getByRole("button", { name: /^Precision Attack/ })
    .dblclick();
  await expect(referee.row("Ogre")).toContainText("73 / 90");
  await expect(ada.getByRole("status", { name: "Result" })).toContainText("Ogre takes 17");

  await referee.types("end");
  for (const name of ["Go up to level 2", "Pick for me", "Next: feats", "Pick for me", "Next: what changed"])
    await tap(eve, name);
  await expect(eve.getByRole("list", { name: "What changed" })).toContainText("Hit points: 27 → 36");
  await eve.getByRole("button", { name: "Save the sheet" }).dblclick();
  await expect(hp(eve)).toContainText("36 / 36");
  await referee.types("rest full");
  await expect(eve.getByRole("button", { name: "Choose spells again" })).toBeVisible();
  await eve.getByText(/^Story/).tap();
  await expect(eve.getByText("Bells go quiet near her.")).toBeVisible();
});

test("a ready-made wizard is three taps away, fits a phone, and is in the Library", async ({ referee, joinAs }) => {
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Make a new character", async (page) => {
    for (const name of ["5", /^Wizard/, "A ready-made level 5 wizard"]) await tap(page, name);
  });
  await referee.types("initiative wizard=50 ada=4 corvin=3 mirel=2 tobin=1", "start");
  for (const first of [
    hp(phone),
    phone.getByRole("button", { name: "Rally" }),
    card(phone, "Ray of Frost"),
    card(phone, "Magic Missile"),
  ])
    await expect(first).toBeInViewport({ ratio: 1 });
  expect(await phone.evaluate(() => document.documentElement.scrollHeight / innerHeight)).toBeLessThan(3);
  await tap(card(phone, "Magic Missile"), /^Magic Missile/);
  await tap(card(phone, "Magic Missile"), "Scaled beast");
  await expect(phone.getByRole("status", { name: "Result" })).toContainText(/Scaled beast takes \d+ force/);

  const { page } = referee;
  await page.goto(`${page.url()}/bestiary`);
  await referee.button("Classes and races").click();
  await page.getByLabel("Search the catalogue").fill("magic missile");
  await expect(page.getByRole("list", { name: "Catalogue" })).toContainText("Level 3: ");
});

test("an item from the Library works on a monk's phone, and a necromancer's phone plays her summons", async ({
  referee,
  joinAs,
}) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.types(
    "end",
    "pc Kit class=monk level=2 dex=18 str=14",
    `kit learn "Dutiful Guardian"`,
    "pc Nell class=necromancer level=1 int=18",
    `nell learn "Summon Undead"`,
  );
  const code = await referee.joinCode();
  const [kit, nell] = [await joinAs(code, "Kit"), await joinAs(code, "Nell")];

  await referee.open("Library");
  await referee.button("Items and homebrew").click();
  await page.getByLabel("Search the items").fill("cheap shot");
  await page.getByLabel("Give to").selectOption("Give to Kit");
  await page.getByRole("button", { name: /^Adventurer/i }).dblclick();
  await expect(card(kit, "Ring of the Cheap Shot")).toHaveCount(1);
  await referee.open("Table");

  await referee.types(
    "add Ogre hp=90 ac=15",
    "initiative kit=50 nell=40 ada=4 corvin=3 mirel=2 tobin=1 ogre=0",
    "start",
    "kit engage ogre",
  );
  await tap(card(kit, "Ring of the Cheap Shot"), /^Ring of the Cheap Shot/);
  await tap(card(kit, "Ring of the Cheap Shot"), /^Ogre/);
  // It deals the monk's miss damage, which is his level.
  await expect(referee.row("Ogre")).toContainText("88 / 90");
  await expect(card(kit, "Wind Horse Shakes Mane")).toHaveCount(0);
  await tap(card(kit, "One Must Be Free"), /^One Must Be Free/);
  await tap(card(kit, "One Must Be Free"), /^Ogre/);
  await expect(card(kit, "Wind Horse Shakes Mane")).toBeVisible();

  await referee.types("next");
  await tap(card(nell, "Summon Undead"), /^Summon Undead/);
  await tap(card(nell, "Summon Undead"), /^Use/);
  await expect(referee.row(/skeleton/i).first()).toBeVisible();
  await referee.types("next");
  await expect(nell.getByRole("heading", { level: 1 })).toContainText(/skeleton/i);
});
