import { entersRoll, expect, test } from "./support/table";

const NIGHTS = [
  {
    rules: "Archmage",
    sheet: async (form) => {
      await form.getByLabel("Hit points", { exact: true }).fill("30");
      await form.getByLabel("AC", { exact: true }).fill("18");
    },
    brute: "Ogre",
    // Each phone's die, and then the count that the referee gives the mob.
    initiative: { ada: "20", bo: "15", rats: 2, brute: 1 },
  },
  {
    rules: "Spellcraft",
    sheet: async (form) => {
      await form.getByLabel("Hit points").fill("30");
      await form.getByLabel("Armor", { exact: true }).selectOption("chain");
    },
    brute: "Ogre",
    initiative: { ada: "6", bo: "5", rats: 2, brute: 1 },
    rerolls: true,
  },
];

for (const { rules, sheet, brute, initiative, rerolls } of NIGHTS) {
  test(`a whole night under ${rules}`, async ({ app, referee, joinAs }) => {
    const { page, dialog } = referee;
    const hpOn = (phone) => phone.getByRole("region", { name: "Hit points" });

    await test.step("prepare a party, a creature and an encounter", async () => {
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await referee.button("New campaign").click();
      await dialog.getByLabel("Name", { exact: true }).fill("Friday <b>night</b>");
      await dialog.getByLabel("Rules").selectOption(rules);
      await referee.button("Create").click();
      await expect(page.getByText("Friday <b>night</b>")).toBeVisible();

      await referee.open("Party");
      for (const name of ["Ada", "Bo"]) {
        await referee.button("New character").click();
        await dialog.getByLabel("Name", { exact: true }).fill(name);
        await sheet(dialog);
        await referee.button("Add to the party").click();
        await expect(page.getByRole("region", { name })).toContainText("30 / 30");
      }

      await referee.open("Library");
      await referee.button("New creature").click();
      await dialog.getByLabel("Name").fill("Sewer Rats");
      await referee.button("Continue").click();
      await dialog.getByLabel("Hit points").fill("5");
      await dialog.getByLabel("Mook", { exact: true }).check();
      await referee.button("Add to the bestiary").click();
      await expect(referee.card).toContainText("Sewer Rats");

      await referee.open("Settings");
      await page.getByLabel("Morale prompts").selectOption("on");

      await referee.open("Encounters");
      await referee.button("New encounter").click();
      await page.getByLabel("Name", { exact: true }).fill("The Culvert");
      for (const name of ["Sewer Rats", brute]) {
        await page.getByLabel("Search the bestiary").fill(name);
        await page.getByRole("list", { name: "Creatures" }).getByText(name, { exact: true }).click();
      }
      await page.getByRole("group", { name: "Sewer Rats" }).getByLabel("How many").fill("6");
      await page.getByRole("group", { name: brute }).getByRole("button", { expanded: false }).first().click();
      await page.getByRole("group", { name: brute }).getByLabel("Players know it as").fill("Big shadow");
      await referee.button("Run at the table").click();
      await expect(referee.row("Sewer Rats")).toContainText("30 / 30");
    });

    const code = await referee.joinCode();
    const [ada, bo] = [await joinAs(code, "Ada"), await joinAs(code, "Bo")];
    await expect(page.getByText("Saved · 2 phones")).toBeVisible();

    const rollInitiative = async () => {
      await referee.types(`sewer init ${initiative.rats}`, `${brute} init ${initiative.brute}`);
      await entersRoll(ada, initiative.ada);
      const strip = page.getByRole("form", { name: "Initiative" });
      await expect(strip.getByRole("textbox")).toHaveCount(1);
      await strip.getByLabel("Bo").fill(initiative.bo);
      await referee.presses("Enter");
      await referee.expectTurn("Ada");
    };

    await test.step("initiative, from a phone and from the strip", async () => {
      await referee.presses("s");
      await rollInitiative();
      await expect(ada.getByText("Your turn")).toBeVisible();
      await expect(bo.getByText("You are next")).toBeVisible();
      await bo.getByRole("button", { name: "Fight" }).tap();
      await expect(bo.getByRole("list", { name: "Order" }).getByRole("listitem")).toHaveText([
        /Ada/,
        /Bo \(you\)/,
        /Sewer Rats6 left/,
        /Big shadow/,
      ]);
    });

    await test.step("a cascade, and an undo", async () => {
      await referee.row("Sewer Rats").getByText("Sewer Rats").click();
      await referee.presses("1", "3", "Enter");
      await expect(referee.log).toContainText("Sewer Rats take 13: 2 fall, 4 left");
      await expect(bo.getByText("4 left", { exact: true })).toBeVisible();
      await referee.presses("Control+z");
      await expect(bo.getByText("6 left", { exact: true })).toBeVisible();
      await expect(referee.due).toBeHidden();
      await referee.presses("Control+Shift+z");
      await expect(referee.due).toContainText("Sewer Rats: the first death.");
      await referee.presses("x");
    });

    await test.step("a last gasp", async () => {
      await referee.types("bo lastgasp turned to stone", "ada -7");
      await expect(hpOn(ada)).toContainText("23 / 30");
      await referee.presses("n");
      await entersRoll(bo, "15");
      await expect(referee.row("Bo").getByRole("img", { name: "1 of 4 failed" })).toBeVisible();
    });

    await test.step("the server dies in mid-fight, and nothing is lost", async () => {
      const before = await referee.order.innerText();
      await app.kill();
      await expect(ada.getByText("Out of date")).toBeVisible();
      await expect(hpOn(ada)).toContainText("23 / 30");
      await app.start();
      await expect(ada.getByText("Live")).toBeVisible();
      await page.reload();
      await expect(page.getByText("Saved")).toBeVisible();
      expect(await referee.order.innerText()).toBe(before);
      await referee.presses("Control+z");
      await entersRoll(bo, "3");
      await expect(referee.row("Bo").getByRole("img", { name: "1 of 4 failed" })).toBeVisible();
    });

    await test.step("the next round, and an assist", async () => {
      await referee.presses("n");
      await referee.presses("n");
      await referee.presses("n");
      if (rerolls) await rollInitiative();
      await referee.expectTurn("Ada");
      await ada.getByRole("button", { name: "Help Bo" }).tap();
      await expect(bo.getByText("Bo gets an ally's help.")).toBeVisible();
      await entersRoll(bo, "11");
      await expect(referee.log).toContainText("Bo is freed with Ada's help");
      await expect(referee.row("Bo")).not.toContainText("Last gasp");
    });

    await test.step("morale breaks", async () => {
      await referee.types("sewer -5");
      await expect(referee.due).toContainText("Sewer Rats: down to half.Morale: 2d6 +2, needs 11+ (28%)");
      await page.keyboard.press("m");
      await referee.givesDice("4 4");
      await referee.button("Surrender", referee.due).click();
      await expect(bo.getByRole("list", { name: "Order" })).toContainText("Surrendered");
      await expect(bo.locator("body")).not.toContainText(brute);
    });

    await test.step("treasure, and wounds that last", async () => {
      await referee.types(`${brute} kill`);
      await referee.does(() => referee.button("End fight").click());
      await referee.types("treasure 5 rolled 2 2 2 3  6 6 6 6  6 6 6 6  6 6 6 6  3 4");
      await bo.getByRole("button", { name: "Gear" }).tap();
      await expect(bo.getByRole("region", { name: "Stash" })).toContainText("Coins0 gp");
      await referee.button("Reveal", referee.due).click();
      await expect(bo.getByRole("region", { name: "Stash" })).toContainText("Coins350 gp");
      await expect(hpOn(ada)).toContainText("23 / 30");
    });
  });
}
