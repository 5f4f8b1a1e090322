import { expect, test } from "./support/table";

test("the common tasks take no more inputs than promised", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.types("end");

  await test.step("five goblins and the start: 7", async () => {
    await referee.presses("a", "5", "g", "o", "b", "Enter");
    await expect(referee.dialog).toBeHidden();
    await referee.presses("s");
    await expect(referee.order).toContainText("Goblin ×5");
  });

  await test.step("called initiatives: type, Tab, type", async () => {
    await expect(page.getByRole("form", { name: "Initiative" }).getByLabel("Ada")).toBeFocused();
    await referee.presses("4", "0", "Tab", "3", "9", "Tab", "3", "8", "Tab", "3", "7", "Enter");
    await expect(referee.order.getByRole("listitem")).toHaveText([
      /^40Ada/,
      /^39Corvin/,
      /^38Mirel/,
      /^37Tobin/,
      /Goblin/,
    ]);
  });

  await test.step("damage: 3, and 2 on the selected row", async () => {
    await referee.row("Tobin").getByText("Tobin").click();
    await referee.presses("7", "Enter");
    await referee.presses("2", "Enter");
    await expect(referee.row("Tobin")).toContainText("36 / 45");
  });

  await test.step("a timed condition: 3 on the selected row", async () => {
    await referee.presses("c", "d", "t");
    await expect(referee.row("Tobin")).toContainText("Dazed · until end of own next turn");
    await expect(referee.dialog).toBeHidden();
  });

  await test.step("undo: 1", async () => {
    await referee.presses("Control+z");
    await expect(referee.row("Tobin")).not.toContainText("Dazed");
  });

  await test.step("a monster's attack: 1, by key or by click", async () => {
    for (let turn = 0; turn < 4; turn++) await referee.presses("n");
    await referee.expectTurn("Goblin 1");
    await referee.presses("f");
    await expect(referee.log.getByRole("listitem").first()).toContainText(/Goblin 1 (hits|misses|crits) Ada/);
    await referee.does(() =>
      referee
        .button(/^Mirel \d+%/, referee.card)
        .first()
        .click(),
    );
    await expect(referee.log.getByRole("listitem").first()).toContainText(
      /Goblin 1 (hits|misses|crits) Mirel.*vs AC 19/,
    );
  });

  await test.step("reordering by key and by dragging", async () => {
    await referee.row("Tobin").getByText("Tobin", { exact: true }).click();
    await referee.presses("Alt+ArrowUp");
    await referee.page.waitForTimeout(650);
    await referee.does(() => referee.row("Corvin").dragTo(referee.row("Ada"), { steps: 5 }));
    await expect(referee.order.getByRole("listitem")).toHaveText([
      /^\d+Corvin/,
      /^\d+Ada/,
      /^\d+Tobin/,
      /^\d+Mirel/,
      /Goblin/,
    ]);
  });
});

test("twenty combatants fit a 1280 by 720 screen", async ({ referee }) => {
  await referee.page.setViewportSize({ width: 1280, height: 720 });
  await referee.sample("Spellcraft");
  await referee.types("add 5 orc", "add troll", "add ghoul", "start", "next");
  expect(await referee.order.evaluate((order) => order.scrollHeight - order.clientHeight)).toBe(0);
});

test("bad input is named, changes nothing, and stays on the screen", async ({ referee }) => {
  const { page, bar, dialog } = referee;
  await referee.sample("Archmage");

  await bar.fill("ree");
  await expect(referee.button("Reed Goblins").first()).toBeVisible();
  await bar.press("Tab");
  await bar.pressSequentially("-14 fire");
  await expect(page.getByLabel("Preview")).toHaveText("Reed Goblins take 14 fire: 1 falls, 7 left");

  await bar.fill("reed dazzled");
  await bar.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Did you mean dazed?");
  await expect(bar).toHaveValue("reed dazzled");
  await expect(referee.row("Reed Goblins")).toContainText("72 / 72");

  await referee.open("Party");
  await referee.button("Edit", page.getByRole("region", { name: "Ada" })).click();
  await dialog.getByLabel("Player", { exact: true }).fill("Sam");
  await dialog.getByLabel("Level", { exact: true }).fill("three");
  await referee.button("Done").click();
  await expect(dialog.getByLabel("Level", { exact: true })).toHaveAccessibleDescription("This must be a number.");
  await expect(dialog.getByLabel("Player", { exact: true })).toHaveValue("Sam");
  await dialog.getByLabel("Level", { exact: true }).fill("4");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Ada" })).toContainText("Level 4 human fighter · played by Sam");

  await referee.button("Delete", page.getByRole("region", { name: "Ada" })).click();
  await expect(page.getByRole("region", { name: "Ada" })).toBeHidden();
  await referee.button("Undo").click();
  await expect(page.getByRole("region", { name: "Ada" })).toContainText("66 / 66");
});

test("an Archmage fight with fear, a group ability and a dying character", async ({ referee, joinAs }) => {
  const { page, card, due } = referee;
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Corvin");
  await referee.types(
    "end",
    "add toll keeper",
    "add 3 eel poacher",
    "eel* init 20",
    "toll init 15",
    "initiative corvin=10 ada=3 mirel=2 tobin=1",
    "start",
  );

  await test.step("three poachers have two nets between them", async () => {
    const net = card.getByRole("group", { name: "Weighted net" });
    await expect(net).toContainText("group · 2 uses left");
    await referee.button(/^Ada/, net).click({ modifiers: ["Shift"] });
    await referee.givesDice("15");
    await expect(referee.row("Ada")).toContainText("Stuck · save 11+");
    await referee.presses("n");
    await referee.expectTurn("Eel Poacher 2");
    await expect(net).toContainText("group · 1 use left");
  });

  await test.step("fear comes with the wound and the engagement, and links to its rule", async () => {
    await referee.presses("Shift+N");
    await referee.types("corvin offers shield never", "corvin -20", "toll attack corvin rolled 12");
    await expect(phone.getByRole("region", { name: "Hit points" })).toContainText(/12 \/ 40.*Fear/);
    await referee.row("Corvin").getByText("Corvin", { exact: true }).click();
    await expect(card).toContainText("−4 fear");
    await referee.button("The rule for fear").click();
    await expect(referee.dialog.getByRole("heading", { name: /fear/i })).toBeVisible();
    await page.keyboard.press("Escape");
    await referee.presses("e");
    await expect(phone.getByRole("region", { name: "Hit points" })).not.toContainText("Fear");
  });

  await test.step("Corvin drops, fails a save, is stabilised, and wakes to a potion", async () => {
    await referee.types("corvin -15");
    await referee.presses("n");
    await expect(phone.getByText("Corvin is dying.")).toBeVisible();
    await referee.button("My dice", due).click();
    // One short, even with the +2 of Tobin's domain.
    await referee.givesDice("13");
    await expect(phone.getByRole("img", { name: "1 of 4 failed" })).toBeVisible();
    await referee.presses("n");
    await referee.button("Stabilise", card).click({ modifiers: ["Shift"] });
    await referee.givesDice("6");
    await expect(referee.row("Corvin")).toContainText("Stabilised");
    await referee.button("Give to Corvin", card).click({ modifiers: ["Shift"] });
    await referee.givesDice("1 2 3 4");
    await expect(phone.getByRole("region", { name: "Hit points" })).toContainText("12 / 40");
  });
});

test("the display follows the fight until its link is withdrawn", async ({ app, referee, browser }) => {
  await referee.sample("Archmage");
  await referee.types("start", "next");
  await referee.button("Invite players").click();
  await referee.button("Make a link for a television").click();
  const television = await browser.newPage();
  await television.goto(app.origin + new URL(await referee.dialog.getByRole("link").innerText()).pathname);
  await expect(television.getByRole("list", { name: "Order" })).toContainText("Scaled beast");
  await referee.button("Withdraw 1 link").click();
  await expect(television.getByText("This display is off")).toBeVisible();
  await television.close();
});
