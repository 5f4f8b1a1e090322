import { expect } from "@playwright/test";
import { test } from "./support/table";

test("an Oangband fight, with the working, a spell from a phone and a kill", async ({ referee, joinAs }) => {
  const { dialog, log } = referee;
  await referee.sample("Oangband");
  await referee.types(
    "end",
    "add Smoulder Whelp",
    "hedda init 99",
    "whelp init 98",
    "ysolde init 97",
    "pell init 0",
    "osric init 0",
    "start",
  );
  await referee.expectTurn("Hedda");

  await referee.button("Odds…").click();
  await referee.does(() => referee.button("Done", dialog).click());
  // A dwarf warrior of 10: 27 + 2 + 20, then 2 for Dex, 4 for a polearm and 3 for this one.
  await expect(log).toContainText("Skill 58: race, class and level +49");

  await referee.types("whelp hp 20", "next", "whelp attack osric breath");
  await expect(log).toContainText("Osric takes 10 fire");

  const phone = await joinAs(await referee.joinCode(), "Ysolde");
  await referee.types("whelp hp 1", "next");
  await expect(phone.getByText("Your turn")).toBeVisible();
  const spell = phone.getByRole("group", { name: "Magic Missile", exact: true });
  await spell.getByRole("button", { name: /^Magic Missile/ }).tap();
  await spell.getByRole("button", { name: "Cast", exact: true }).tap();
  await phone.getByRole("dialog").getByRole("button", { name: "My dice" }).tap();
  await phone.getByLabel(/^What the/).fill("100");
  await phone.getByRole("button", { name: "Use these" }).tap();
  await expect(log).toContainText(/Ysolde earns \d+ experience/);
  await expect(phone.getByText("27/28")).toBeVisible();
});

test("a chest is sprung in a Spellcraft campaign, and a wand lands on a sheet", async ({ referee }) => {
  const { page, log } = referee;
  await referee.sample("Spellcraft");
  await referee.types("end", "pc Probe hp=40", "chest 25 rolled 5 5 5 5");
  await referee.open("Toolbox");
  await referee.button("Traps and devices").click();
  await expect(page.getByText("A chest of depth 25: an explosion.").first()).toBeVisible();
  await page.getByLabel("Damage scale").selectOption("16");
  await expect(page.getByText(/Damage ÷ 16/)).toBeVisible();
  await referee.button("Probe opens it").click();
  await expect(page.getByRole("status").filter({ hasText: "Latest in the log" })).toContainText(
    /÷ 16 · hp 40 → 3[789]/,
  );

  await referee.open("Table");
  await referee.types("device wand of magic missile", "probe take wand", "probe zap wand scenery pass");
  await expect(log).toContainText("Probe uses the Wand of Magic Missile");
});

test("a character who is made on a phone goes through a trap and a chest to a level", async ({
  app,
  referee,
  browser,
  watch,
}) => {
  const { page, dialog, due, log } = referee;
  await referee.button("New campaign").click();
  await dialog.getByLabel("Name", { exact: true }).fill("The first delve");
  await dialog.getByLabel("Rules").selectOption("Oangband");
  await referee.button("Create").click();
  await expect(page.getByText("Saved")).toBeVisible();

  const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  watch(phone);
  await phone.goto(`${app.origin}/join/${await referee.joinCode()}`);
  await phone.getByRole("button", { name: "Make a new character" }).tap();
  const form = phone.getByRole("dialog");
  const press = (name) => form.getByRole("button", { name, exact: true }).tap();
  await form.getByLabel("Name").fill("Nib");
  for (const ability of ["str", "dex", "con", "int", "wis", "cha"])
    await form.getByLabel(ability, { exact: true }).fill("12");
  await press("Next");
  await form.getByLabel("Race").selectOption("hobbit");
  await form.getByLabel("Class").selectOption("rogue");
  await press("Next");
  await form.getByLabel("Specialty").selectOption("evasion");
  await press("Next");
  await press("Join the party");
  // A hobbit's hit die of 7 and a rogue's of 5.
  await expect(phone.getByRole("region", { name: "Hit points" })).toContainText("12 / 12");

  // Disarming is 15 + 45 + 1 for the level + 1 for Int, and a trap on level 1 takes 5 off that.
  await referee.does(() => referee.button("A trap").click());
  await expect(referee.button("Nib disarms it, 57%", due)).toBeVisible();
  await referee.types("nib disarm rolled 57");
  await expect(log).toContainText("Nib earns 5 experience");

  await referee.types("chest 15 rolled 5 5 5 5", "nib disarm rolled 1");
  await referee.does(() => referee.button("Nib opens it", due).click());
  await expect(log).toContainText("The chest holds");

  await phone.getByRole("button", { name: "Gain the level" }).tap();
  await expect(log).toContainText("Nib reaches level 2");
  await expect(phone.getByText("Level 2 hobbit rogue")).toBeVisible();
});

test("a button on the Party screen shows its result there, and what it made due", async ({ referee }) => {
  await referee.sample("Oangband");
  await referee.types("end");
  await referee.open("Party");
  await referee.button("A trap").click();
  await expect(referee.page.getByRole("status", { name: "Result" })).toContainText(/\w/);
  await expect(referee.button("Hedda springs it", referee.due)).toBeVisible();
});
