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
  await referee.types("device wand of magic missile", "probe take wand", "probe zap wand pass");
  await expect(log).toContainText("Probe uses the Wand of Magic Missile");
});
