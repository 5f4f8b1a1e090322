import { expect, test } from "./support/table";

test.describe.configure({ mode: "parallel" });

const tap = (phone, name) =>
  phone
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .tap();

test("a whole night is played by pointer alone, with two phones", async ({ referee, joinAs }) => {
  const { page, dialog, order, card, due, log } = referee;
  await page.addInitScript(() => addEventListener("keydown", () => sessionStorage.setItem("typed", "yes"), true));
  await page.reload();
  const click = (name, within) => referee.button(name, within).first().click();
  const keypad = async (digits) => {
    for (const digit of digits)
      await dialog.getByRole("group", { name: "Keypad" }).getByRole("button", { name: digit, exact: true }).click();
  };
  const select = (name) => order.getByText(name, { exact: true }).click();

  await referee.sample("Archmage");
  await referee.borrows("Traps and devices");
  await click("Invite players");
  const code = await page.getByLabel("Join code").innerText();
  await click("Close");
  const [ada, corvin] = [await joinAs(code, "Ada"), await joinAs(code, "Corvin")];
  await referee.open("Journal");
  await click("Start a game night");
  await referee.open("Table");

  await click("Add");
  await click("2", dialog);
  await dialog.getByRole("option", { name: /Eel Poacher/i }).click();
  await click("Start fight");
  for (const phone of [ada, corvin]) await tap(phone, /^Roll 2?d20/);
  await expect(due.getByRole("textbox")).toHaveCount(2);
  await click("Go");
  await click(/^Initiative of Ada/);
  await keypad("44");
  await click("Set it");
  await expect(order.getByRole("listitem").first()).toContainText("44Ada");

  await select("Ada");
  await click("Damage", card);
  await keypad("22");
  await click("Deal it");
  await expect(ada.getByRole("region", { name: "Hit points" })).toContainText("33 / 55");
  await click("Undo or correct", log);
  await click("Halve", log);
  await expect(ada.getByRole("region", { name: "Hit points" })).toContainText("44 / 55");
  await log.getByRole("listitem").filter({ hasText: "Corrected: halved" }).getByRole("button").click();
  await click("Move to…", log);
  await page.getByRole("menuitem", { name: "Corvin" }).click();
  await expect(ada.getByRole("region", { name: "Hit points" })).toContainText("55 / 55");
  await select("Corvin");
  await click("Heal", card);
  await keypad("7");
  await click("Heal it");
  await expect(log).toContainText("Corvin heals 7");

  await page.getByRole("button", { name: /^Eel Poacher 1,/i }).click();
  await click("Called hit", card);
  await keypad("30");
  await dialog.getByLabel("Damage").click();
  await keypad("4");
  await click("Apply it");
  await expect(log).toContainText(/Eel Poacher 1 takes 4/i);
  await click("Condition", card);
  await click(/Ongoing damage/, dialog);
  await keypad("5");
  await click(/^Save ends/, dialog);
  await expect(order).toContainText("5 ongoing damage");
  await click("Condition", card);
  await click(/Weakened/, dialog);
  await click(/This fight/, dialog);
  await expect(order).toContainText(/1: AC \d+/);

  await tap(ada, /^Longsword/);
  await tap(ada, /^Scaled beast/);
  await expect(log).toContainText(/Ada (\w+|rolls against) Bog Basilisk/);
  for (let turn = 0; turn < 3; turn++) await referee.does(() => click("Next turn"));

  await select("Corvin");
  await card.getByText("Morale, hiding, sides and more").click();
  await click("Start last gasp…");
  await click("Done", dialog);
  await click("Fight…");
  await click("End the fight");
  await expect(corvin.getByText("The fight is over, so save until it is settled")).toBeVisible();
  await due
    .getByRole("group", { name: /Corvin's last gasp/ })
    .getByRole("button", { name: "My dice" })
    .click();
  await keypad("17");
  await click("Use these");
  await expect(log).toContainText("Corvin is freed from the death attack");

  await referee.open("Toolbox");
  await click("Traps and devices");
  await click("A wand");
  await click(/^Give Wand/);
  await page.getByRole("menuitem", { name: "Ada" }).click();
  await tap(ada, "Gear");
  await expect(ada.getByRole("button", { name: "To the stash" })).toBeVisible();

  await tap(corvin, "Notes");
  await referee.open("Journal");
  await click("End night 1");
  await click("Recap…");
  await click("Share to phones");
  await expect(corvin.getByRole("group", { name: "Fights" })).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.getItem("typed"))).toBeNull();
});

test("the keyboard alone rolls initiative, deals ongoing damage, and works a menu", async ({ referee }) => {
  const { page, order, log } = referee;
  await referee.sample("Archmage");
  await referee.presses("s");
  await expect(page.getByLabel("Ada", { exact: true })).toBeFocused();
  await referee.presses("9", "9", "n");
  await referee.expectTurn("Ada");
  await referee.presses("c", "o", ..."5 fire", "Enter");
  await expect(order).toContainText("5 ongoing fire");

  await referee.types("stash add Lamp");
  await referee.open("Party");
  const box = page.getByLabel("Gold or an item");
  for (const sum of ["1,000", "50 gold", "12.5"]) await box.fill(sum).then(() => box.press("Enter"));
  await expect(page.getByRole("region", { name: "Stash" })).toContainText(/1,050 gp.*whole coins/);
  await referee.button("Give Lamp to").press("ArrowDown");
  await expect(page.getByRole("menuitem", { name: "Ada" })).toBeFocused();
  const second = await page.getByRole("menuitem").nth(1).innerText();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await referee.open("Table");
  await expect(log.getByText(/takes Lamp/)).toHaveText([`${second} takes Lamp`]);
});

test("a phone that wakes with no link shows no turn, and a prompt or a refusal is seen from the foot of the sheet", async ({
  referee,
  joinAs,
}) => {
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Ada");
  await referee.types("ada init 99", "start", "next");
  await expect(phone.getByText("Your turn")).toBeVisible();
  const sleep = (hidden) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  // The stream is neither answered nor refused, as on a Wi-Fi that is not back yet.
  const link = { hangs: true };
  await phone.route("**/seat/stream", (route) => link.hangs || route.fallback());
  await sleep(true);
  await expect(phone.getByText("Your turn")).toBeHidden();
  await sleep(false);
  await expect(phone.getByText("as it last stood")).toBeVisible();
  await expect(phone.getByText("No link to the table")).toBeVisible();
  for (const hidden of [true, false]) await sleep(hidden);
  expect(await phone.getByText("No link to the table").isVisible()).toBe(true);
  link.hangs = false;
  await expect(phone.getByText("Your turn")).toBeVisible();

  await referee.types("rule player_changes nod");
  await phone.getByText(/^Healing/).tap();
  await tap(phone, "Lose one");
  await phone.getByRole("button", { name: "Edit the sheet" }).scrollIntoViewIfNeeded();
  await referee.button("Refuse").click();
  await expect(phone.getByText("The referee said no to this")).toBeInViewport();
  await referee.types("ask dex");
  await expect(phone.getByRole("button", { name: /^Roll d20/ })).toBeInViewport();
});

test("Try again can be pressed above a dialog, and outlasts a later toast", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.open("Party");
  await page.route("**/characters/*", (route) => route.abort(), { times: 4 });
  await referee.button("Mark absent").first().click();
  await expect(referee.button("Try again")).toBeVisible();
  await referee.button("Delete").last().click();
  await expect(page.getByText("Tobin is deleted.")).toBeVisible();
  await referee.button("Rename").click();
  await referee.button("Try again").click();
  await expect(referee.button("Try again")).toBeHidden();
  await referee.button("Cancel").click();
  await expect(referee.button("Mark present")).toBeVisible();
});

test("signing this browser out leaves the referee's screens", async ({ referee }) => {
  await referee.page.getByText("Backups, devices and other referees").click();
  await referee.button("Sign out").click();
  await expect(referee.page.getByLabel("The party's code")).toBeVisible();
});
