import { entersRoll, expect, test } from "./support/table";

test("a new party goes from creation, through a delayed spell, to a level gained", async ({
  app,
  referee,
  browser,
  watch,
}) => {
  const { page, dialog } = referee;
  await referee.button("New campaign").click();
  await dialog.getByLabel("Name", { exact: true }).fill("Fresh blood");
  await dialog.getByLabel("Rules").selectOption("Spellcraft");
  await referee.button("Create").click();
  await expect(page.getByText("Saved")).toBeVisible();

  const make = async (screen, name, calling, scores, extra) => {
    const form = screen.getByRole("dialog");
    const press = (label) => form.getByRole("button", { name: label, exact: true }).click();
    await form.getByLabel("Name").fill(name);
    for (const [ability, score] of Object.entries(scores)) await form.getByLabel(ability, { exact: true }).fill(score);
    await press("Swap cha");
    await press(calling === "wizard" ? "Swap int" : "Swap str");
    await press("Next");
    await form.getByLabel("Class").selectOption(calling);
    await form.getByLabel("Hit die").fill("4");
    await press("Next");
    for (const label of extra) await press(label);
    await press("Join the party");
  };
  const scores = { str: "11", dex: "11", con: "11", int: "11", wis: "11", cha: "16" };

  await referee.open("Party");
  await referee.button("Roll a character").click();
  await make(page, "Bran", "warrior", scores, ["Buy long sword", "Buy chain", "Buy torch"]);
  await expect(page.getByRole("region", { name: "Bran" })).toContainText(/AC5Move45′.*7 \/ 7/);

  const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  watch(phone);
  await phone.goto(`${app.origin}/join/${await referee.joinCode()}`);
  await phone.getByRole("button", { name: "Make a new character" }).tap();
  await make(phone, "Sarn", "wizard", scores, ["Magic Missile", "Sleep", "Light", "Hold Portal", "Next", "Buy dagger"]);
  await expect(phone.getByRole("region", { name: "Hit points" })).toContainText("3 / 3");

  await test.step("the crawl brings a wandering monster from an edited table", async () => {
    await referee.open("Settings");
    await referee.button("Edit the tables").click();
    await dialog.getByLabel("Chance in 6").fill("6");
    for (let left = 6; left > 1; left--) await referee.button(`Remove monster ${left}`).click();
    await dialog.getByRole("combobox", { name: "Creature" }).fill("Orc");
    await dialog.getByRole("option", { name: "Orc", exact: true }).click();
    await dialog.getByLabel("How many").fill("1");
    await referee.button("Done").click();
    await expect(dialog).toBeHidden();

    await referee.open("Table");
    await referee.does(() => referee.button("Light a torch").click());
    await referee.presses("t");
    await referee.presses("t");
    await expect(referee.card).toContainText("Bran's torch · 40 min");
    // Starting it from the prompt would roll for surprise, and the rounds below would then differ.
    await referee.does(() => referee.button("Set it up", referee.due).click());
    await referee.types("start");
  });

  await test.step("a delayed Magic Missile lands in the next round", async () => {
    await referee.types("orc init 0", "initiative sarn=6 bran=3");
    await phone.getByLabel("I roll real dice").check();
    await phone.getByRole("button", { name: /^Magic Missile/ }).tap();
    await phone.getByRole("button", { name: "On Orc" }).tap();
    await phone.getByLabel(/^What the/).fill("3 4");
    await phone.getByRole("button", { name: "Use these" }).tap();
    await expect(phone.getByRole("status", { name: "Result" })).toContainText("delayed a round");
    await expect(referee.row("Sarn")).toContainText("Casting Magic Missile");
    for (let turn = 0; turn < 3; turn++) await referee.presses("n");
    await expect(referee.row("Orc")).toContainText("5 / 5");
    await referee.types("orc init 0", "initiative sarn=6 bran=3 rolled 6");
    await expect(referee.log).toContainText("Orc dies");
  });

  await test.step("the spoils, and a level", async () => {
    await referee.does(() => referee.button("End fight").click());
    await expect(referee.due).toContainText("Spoils: 10 XP · treasure of type 1.");
    await referee.does(() => referee.button("+ Deadly", referee.due).click());
    await phone.locator("details", { hasText: "for level 2" }).locator("summary").tap();
    await expect(phone.getByText("60 of 2,500 for level 2")).toBeVisible();
    await referee.types("sarn xp 2440");
    await entersRoll(phone, "1");
    await expect(phone.getByText("Level 2 human wizard")).toBeVisible();
    await expect(phone.getByRole("region", { name: "Hit points" })).toContainText("4 / 4");
  });
  await phone.close();
});
