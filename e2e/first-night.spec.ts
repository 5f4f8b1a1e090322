import { expect, test } from "./support/table";

async function newCampaign(referee) {
  await expect(referee.page.getByRole("region", { name: "What Tableside is" })).toBeVisible();
  await referee.button("New campaign").click();
  await referee.dialog.getByLabel("Name", { exact: true }).fill("The Salt Road");
  await referee.button("Create").click();
  return referee.page.getByRole("region", { name: "First steps" });
}

test("a new campaign leads to characters, phones, monsters and a scene", async ({ referee, page, joinAs }) => {
  const steps = await newCampaign(referee);
  await expect(page.getByText("This browser is too old")).toBeHidden();
  await referee.types("pc Ada hp=30");
  await expect(steps.getByText("✓")).toHaveCount(1);

  await referee.button("Show the QR code").click();
  const code = await page.getByLabel("Join code").innerText();
  await page.keyboard.press("Escape");
  await joinAs(code, "Ada");
  await expect(steps.getByText("✓")).toHaveCount(2);

  await steps.getByRole("link", { name: "Write a scene" }).click();
  await expect(referee.button("Write the first page")).toBeVisible();
  await referee.open("Table");
  await steps.getByRole("link", { name: "Prepare a fight" }).click();
  await referee.button("Build the first one").click();
  await page.getByLabel("Search the bestiary").fill("goblin");
  await page.getByLabel("Search the bestiary").press("Enter");
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText("Who is in danger");
  await referee.open("Table");
  await expect(steps.getByText("✓")).toHaveCount(3);

  await referee.button("Hide these").click();
  await page.reload();
  await expect(referee.order).toBeVisible();
  await expect(steps).toBeHidden();
});

test("the header is one row on a phone and a small laptop, and no screen is wider than a tablet", async ({
  referee,
  page,
  joinAs,
}) => {
  await referee.sample("Archmage");
  await joinAs(await referee.joinCode(), "Ada");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
  }
  for (const width of [360, 768]) {
    await page.setViewportSize({ width, height: 1024 });
    for (const tab of ["Story", "Encounters", "Party", "Library", "Journal", "Toolbox", "Settings", "Table"]) {
      await referee.open(tab);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(width);
    }
  }
});

test("a phone that scans early sees a new character, and a second slash does no harm", async ({
  referee,
  page,
  joinAs,
}) => {
  await referee.sample("Archmage");
  const joining = joinAs(await referee.joinCode(), "Latecomer");

  await page.waitForTimeout(2000);
  await referee.types("pc Latecomer hp=30");
  await joining;
  await page.keyboard.type("/ada -1\n");
  await expect(referee.row("Ada")).toContainText("54 / 55");
  await page.keyboard.type("/ada -2\n");
  await expect(referee.row("Ada")).toContainText("52 / 55");
});

test("letter keys work on a Cyrillic keyboard", async ({ referee, page }) => {
  await referee.sample("Archmage");
  await page.locator("body").dispatchEvent("keydown", { key: "ф", code: "KeyA" });
  await expect(referee.dialog).toContainText("Add");
});
