import { expect, test } from "./support/table";

test("a fight with a summoner, a splitter and a death burst", async ({ referee }) => {
  const { dialog, due } = referee;
  await referee.sample("Archmage");
  await referee.types(
    "end",
    "rule character_initiative auto",
    "add Goblin Whistler",
    "add Tar Pudding",
    "add Kiln Wight",
    "whistler init 99",
    "start",
  );

  await expect(due).toContainText("Goblin Whistler: summoning is ready.");
  await referee.does(() => referee.button("Summon", due).click());
  await expect(referee.card).toContainText(/Ready in 5 rounds · [12] of 4 alive · 16 mana left/);

  await referee.types("tar -20");
  await referee.does(() => referee.button("It splits", due).click());
  await expect(referee.order.getByRole("button", { name: /^Tar Pudding.*, 30 of/ })).toHaveCount(2);

  await referee.types("ada engage kiln", "kiln kill");
  await expect(due).toContainText("Kiln Wight bursts as it dies.");
  await expect(due).toContainText("left burning");
  await referee.button("Who is caught…", due).click();
  const caught = dialog.getByRole("group", { name: "Who is caught" });
  await expect(referee.button(/Ada/, caught)).toHaveAttribute("aria-pressed", "true");
  await referee.button("Corvin", caught).click();
  await dialog.getByText("Evasion and resistance").click();
  await referee.button("Corvin", dialog.getByRole("group", { name: "Has Evasion" })).click();
  await referee.button("My dice", dialog).click();
  await referee.givesDice("4 4 4 99 99");
  await expect(referee.log).toContainText("Ada takes 12 fire");
  await expect(referee.log).toContainText("Corvin takes 6 fire");
  await expect(due).toBeHidden();
});

test("a battle is fought to a rout, and players watch it", async ({ referee, joinAs }) => {
  const { page, dialog, due } = referee;
  await referee.sample("Archmage");
  await referee.borrows("Mass battles");
  await referee.types("end");
  const phone = await joinAs(await referee.joinCode(), "Ada");
  await referee.button("Fight", phone).tap();

  await page.getByText("More for the party").click();
  await page.getByText("A mass battle", { exact: true }).click();
  await referee.button("A unit from the bestiary…").click();
  await dialog.getByRole("combobox", { name: "Creature" }).fill("Orc");
  await dialog.getByRole("option", { name: "Orc", exact: true }).click();
  await referee.does(() => referee.button("Done").click());
  await expect(referee.row("Orc")).toContainText("12 / 12");
  await referee.types("unit Militia figures=20 hd=1 ac=7 ar=10 damage=2d8 morale=12 reach=spear ally");
  await referee.presses("s");
  for (let phase = 0; phase < 5; phase++) await referee.presses("n");
  await expect(phone.getByRole("heading", { name: "Round 1 Melee" })).toBeVisible();

  await referee.button("Orc", page.getByRole("group", { name: "Militia clashes with" })).click();
  await dialog.getByLabel("Militia: figures in contact").fill("3");
  await referee.button("My dice", dialog).click();
  await referee.givesDice("3 4 6 6");
  await expect(referee.log).toContainText("× 8 figures");
  await expect(due).toContainText("morale, as half of its figures are lost");
  for (let check = 0; check < 2; check++) {
    await page.keyboard.press("m");
    await referee.givesDice("10 10");
  }
  await expect(referee.row("Orc")).toContainText("Routing");
  await expect(phone.getByRole("list", { name: "Order" })).toContainText("Routing");

  await referee.does(() => referee.button("End fight").click());
  await expect(due).toContainText(/Orc: \d+ of 120/);
  await referee.button("Sheet", phone).tap();
  await expect(phone.getByRole("region", { name: "Hit points" })).toBeVisible();
});

test("a new 13th Age campaign shows nothing of other games until it borrows them", async ({ referee }) => {
  const { page } = referee;
  const foreign = /mass battle|draconian|traps and|creature powers|give it a power|transfixed/i;
  await referee.sample("Archmage");
  await page.keyboard.press("?");
  await expect(referee.dialog).toContainText("escalation");
  await expect(referee.dialog).not.toContainText(foreign);
  await page.keyboard.press("Escape");
  await referee.open("Toolbox");
  await expect(referee.button("Treasure")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(foreign);
  await referee.open("Settings");
  const houseRules = page.getByRole("region", { name: "House rules" });
  await expect(houseRules).not.toContainText(foreign);

  await referee.borrows("Mass battles");
  await referee.open("Settings");
  await expect(houseRules).toContainText("draconian");
});
