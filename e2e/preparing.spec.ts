import { expect, test } from "./support/table";

test("an encounter is built, forecast, tuned and run", async ({ referee }) => {
  const { page, dialog } = referee;
  const forecast = page.getByRole("region", { name: "Forecast" });
  const budget = page.getByRole("region", { name: "Battle budget" });
  const group = (name) => page.getByRole("group", { name });
  const pick = async (name) => {
    await page.getByLabel("Search the bestiary").fill(name);
    await page.getByLabel("Search the bestiary").press("Enter");
  };

  await referee.sample("Archmage");
  await referee.types("end");
  await referee.open("Encounters");
  await referee.button("New encounter").click();
  await page.getByLabel("Name", { exact: true }).fill("The Sluice");

  await test.step("build", async () => {
    await pick("ógre");
    await expect(budget).toContainText("2 against a fair 4");
    await group("Ogre").getByLabel("How many").fill("9");
    await pick("wight");
    await group("Wight").getByRole("button", { expanded: false }).click();
    await group("Wight").getByLabel("Arrives in round").fill("3");
    await group("Wight").getByLabel("Players know it as").fill("A cold draught");
    await referee.button("Change its stat block here").click();
    await expect(dialog.getByRole("group", { name: "Against the baseline" })).toContainText(/Hit points 54.*as usual/);
    await dialog.getByLabel("Hit points", { exact: true }).fill("31");
    await referee.button("Done").click();
    await expect(dialog).toBeHidden();
    await expect(budget).toContainText("19.5 against a fair 4");
    await referee.button("Roll a hoard ahead…").click();
    await page.getByRole("menuitem", { name: "Type 5" }).click();
    await expect(group("Treasure").getByRole("paragraph")).toContainText("Type 5");
    await page.getByLabel("Tags").fill("marsh, night two");
  });

  await test.step("forecast", async () => {
    await expect(forecast).toContainText("10,000 fights", { timeout: 60_000 });
    await expect(forecast).toContainText(/near-certain defeat|(?<!\d)[01]%/);
    await expect(forecast).toContainText("Who is in danger");
    await referee.button("Watch a bad night").click();
    await expect(dialog.getByRole("status")).toContainText(/The party (loses|flees)/);
    await expect(dialog.getByRole("log")).toContainText("Ogre");
    await page.keyboard.press("Escape");
  });

  await test.step("tune", async () => {
    await referee.button("Tune").click();
    await referee.button("50%").click();
    await expect(dialog).toContainText(/9 → [1-5]/, { timeout: 60_000 });
    await referee.button("Use these counts").click();
    await expect(group("Ogre").getByLabel("How many")).toHaveValue(/^[1-5]$/);
    await referee.button("Undo").click();
    await expect(group("Ogre").getByLabel("How many")).toHaveValue("9");
    await group("Ogre").getByLabel("How many").fill("2");
  });

  await test.step("run, which leaves the prepared one as it was", async () => {
    await expect(forecast).toContainText("Who is in danger");
    await referee.button("Run at the table").click();
    await expect(referee.row("Wight")).toContainText("31 / 31");
    await expect(referee.row("Wight")).toContainText(/round 3/i);
    await referee.types("start", "wight -10");
    await referee.open("Encounters");
    await referee.button("marsh").click();
    await expect(page.getByRole("main").getByRole("region")).toHaveText([/The Sluice.*2 × Ogre, Wight/]);
    await referee.button("Add to the running fight").click();
    for (const hp of [31, 21])
      await expect(referee.button(new RegExp(`^Wight.*, ${hp} of 31`), referee.order)).toHaveCount(1);
  });
});

test("a slip in the builder loses nothing, and shows no paths", async ({ referee }) => {
  const { page, dialog } = referee;
  const count = page.getByRole("group", { name: "Bog Basilisk" }).getByLabel("How many");
  await referee.sample("Archmage");
  await referee.open("Encounters");
  await page.getByRole("link", { name: /^Ambush at the Toll Bridge/ }).click();
  await expect(page.getByRole("region", { name: "Battle budget" })).toBeVisible();

  await count.fill("");
  const saved = page.waitForResponse((answer) => answer.ok() && /Bring torches/.test(answer.request().postData()));
  await page.getByLabel("Notes").fill("Bring torches");
  await saved;
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText("waiting for the marked field");
  await expect(page.getByRole("region", { name: "Battle budget" })).toBeVisible();
  await referee.open("Party");
  await page.goBack();
  await expect(page.getByLabel("Notes")).toHaveValue("Bring torches");
  await expect(count).toHaveAttribute("aria-invalid", "true");
  await count.fill("1");

  await referee.button("New creature").click();
  await dialog.getByLabel("Name", { exact: true }).fill("Mudlark");
  await referee.button("Continue").click();
  const preview = dialog.getByRole("complementary", { name: "Preview" });
  await expect(preview).toContainText("Mudlark");
  await referee.button("+ Add effect").first().click();
  await expect(preview).toContainText(/waiting for the marked field.*Mudlark/);
  await expect(dialog).toContainText("Give at least 1.");
});

test("on a phone, an encounter is changed and run in place of the one that was set up", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await page.setViewportSize({ width: 390, height: 844 });
  await referee.open("Encounters");
  await page.getByRole("link", { name: /^The Eel Weir/ }).click();
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText("Who is in danger");
  await referee.button("One more").click();
  await referee.button("Run at the table").click();
  await referee.button("Run this instead").click();
  await expect(page.getByRole("heading", { name: "The Eel Weir" })).toBeVisible();
  await expect(referee.order).toContainText("Eel Poacher");
  await expect(referee.order).not.toContainText("Bog Basilisk");
});

test("a day is forecast, and the odds of a running fight are given", async ({ referee }) => {
  const { page, dialog } = referee;
  await referee.sample("Archmage");
  await referee.button("Fight…").click();
  await referee.button("The odds from here").click();
  await expect(dialog).toContainText("2,000 fights. Players are not shown this.", { timeout: 60_000 });
  await page.keyboard.press("Escape");

  await referee.types("end");
  await referee.open("Encounters");
  for (const [name, count] of [
    ["The gate", "1"],
    ["The hall", "9"],
  ]) {
    await referee.button("New encounter").click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Search the bestiary").fill("ogre");
    await page.getByLabel("Search the bestiary").press("Enter");
    await page.getByRole("group", { name: "Ogre" }).getByLabel("How many").fill(count);
    await expect(page.getByRole("region", { name: "Forecast" })).toContainText("Who is in danger");
    await referee.open("Encounters");
  }
  await expect(page.getByRole("main").getByRole("region").filter({ hasText: "The hall" })).toContainText(
    "A near-certain defeat",
    { timeout: 60_000 },
  );
  await referee.button("Forecast a day").click();
  for (const name of ["The gate", "The hall"]) await dialog.getByLabel(name, { exact: true }).check();
  const day = dialog.getByRole("region", { name: "The day" });
  await expect(day).toContainText("2,000 days played", { timeout: 60_000 });
  await expect(day).toContainText("The danger is The hall.");
  await expect(day.getByRole("img")).toBeVisible();
  await expect(day.getByRole("rowheader")).toHaveText(["1. The gate", "2. The hall"]);
  await page.setViewportSize({ width: 390, height: 844 });
  const { x, width } = await day.boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
});
