import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WEIR_HAG } from "../lib/import/testing/weir-hag";
import { cli } from "./support/cli";
import { expect, test } from "./support/table";

test("a referee imports, fights, takes it back, exports and restores", async ({ app, referee }) => {
  const { page, dialog } = referee;
  await referee.sample("Archmage");
  await referee.open("Library");
  await referee.button("Import").click();
  await page.getByLabel("Pasted text").fill(`${WEIR_HAG}Bog Hag\n2nd level troop\nInitiative: +1\nAC 18`);
  await referee.button("Read it").click();
  await expect(dialog).toContainText("2 of 2 attacks fully automated");
  await expect(dialog.getByRole("list", { name: "Failed" })).toContainText(
    "Bog Hag: It has no PD. Pasted text, line 25",
  );
  await referee.button("Import 1").click();
  await referee.button("Import more").click();

  await page
    .getByLabel("Files")
    .setInputFiles({ name: "tiere.csv", mimeType: "text/csv", buffer: Buffer.from("Tier;Stufe\nAal;2") });
  await dialog.getByLabel("Tier").selectOption("Name");
  await dialog.getByLabel("Stufe").selectOption("Level");
  await referee.button("Import 1").click();
  await referee.button("Import more").click();
  await expect(referee.button("Take it back")).toHaveCount(2);
  await referee.button("Take it back").first().click();
  await expect(referee.button("Put it back")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByLabel("Search the bestiary").fill("aal");
  await expect(page.getByText("No creature matches.")).toBeVisible();

  await referee.open("Table");
  await referee.types("add weir hag", "weir attack ada rolled 14 3");
  await expect(referee.row("Ada")).toContainText("43 / 55");

  await referee.open("Settings");
  await referee.button("Back up now").click();
  await expect(page.getByText("by hand")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "This campaign, whole" }).click(),
  ]);
  await page.goto(app.origin);
  await referee.button("Import").click();
  await page.getByLabel("Files").setInputFiles({
    name: download.suggestedFilename(),
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  });
  await referee.button("Import 1").click();
  await referee.button("Done").click();
  await expect(page.getByRole("link", { name: /Continue/ })).toHaveCount(2);
  await page.getByText("Backups, devices and other referees").click();
  await referee.button("Restore…").first().click();
  await referee.button("Restore").click();
  await expect(page.getByRole("link", { name: /Continue/ })).toHaveCount(1);

  const [hag, saved] = ["hag.txt", "all.tableside"].map((name) => join(app.folder, name));
  const run = (...args) => cli([...args, "--data-dir", app.folder, "--json"]);
  writeFileSync(hag, WEIR_HAG.replace("Weir", "Fen"));
  expect(JSON.parse(run("import", hag, "--dry-run").stdout)).toMatchObject({
    imported: [
      {
        name: "Fen Hag",
        level: 3,
        hp: 90,
        ac: 19,
        pd: 16,
        md: 14,
        initiative: 6,
        attacks: [{ name: "Hooked nails", automated: true }, {}],
      },
    ],
    problems: [],
  });
  expect(run("backup", saved)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Use Settings → Backups in the app"),
  });
  await app.kill();
  const imported = () => JSON.parse(run("import", hag).stdout).imported.length;
  expect([run("backup", saved).status, imported(), imported(), run("restore", saved).status, imported()]).toEqual([
    0, 1, 0, 0, 1,
  ]);
});

test("a line of text is a row of buttons, and a downloaded backup is restored", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.open("Library");
  await referee.button("Import").click();
  await page
    .getByLabel("Pasted text")
    .fill(
      "Mire Toad, level 2 troop. Init +4\nTongue +30 vs AC, 7 damage\nNatural 16+: If it is raining, the target takes 3 cold damage and is stuck (save ends).\nAC 18 PD 16 MD 12 HP 36",
    );
  await referee.button("Read it").click();
  await referee.button("Import 1").click();
  await referee.button("Import more").click();
  await referee.button("Read the monsters again").click();
  await expect(page.getByText("Nothing more was understood.")).toBeVisible();
  await page.keyboard.press("Escape");

  await referee.open("Settings");
  await referee.button("Back up now").click();
  await expect(page.getByText("by hand")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).first().click(),
  ]);

  await referee.open("Table");
  await referee.types("add mire toad", "toad attack ada rolled 16");
  const line = page.getByRole("group", { name: "Mire Toad: Tongue, on Ada" });
  await line.getByRole("button", { name: "3 cold" }).dblclick();
  await expect(referee.row("Ada")).toContainText("45 / 55");
  await expect(referee.row("Ada")).not.toContainText("Stuck");
  await line.getByRole("button", { name: "Stuck (save ends)" }).click();
  await expect(referee.row("Ada")).toContainText("Stuck");

  await referee.open("Settings");
  await page.getByLabel("A downloaded backup").setInputFiles(await download.path());
  await referee.button("Restore").click();
  await page.getByRole("link", { name: /Continue/ }).click();
  await expect(referee.row("Ada")).toContainText("55 / 55");
});
