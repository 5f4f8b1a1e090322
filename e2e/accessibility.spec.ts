import axe from "axe-core";
import { expect, test } from "./support/table";

async function expectAccessible(page, screen) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test("every screen meets WCAG AA in both themes, and a phone's targets are 44 px", async ({ referee, joinAs }) => {
  const { page } = referee;
  await expect(referee.button("Play the Archmage sample")).toBeVisible();
  await expectAccessible(page, "Campaigns");
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Corvin");
  await referee.types(
    "add 3 goblin",
    "initiative ada=40 corvin=39 mirel=2 tobin=1",
    "start",
    "corvin lastgasp",
    "corvin -25",
    "corvin dazed save",
    "corvin temp 3",
    "g1 kill",
    "next",
  );
  await referee.types("ask dex 15", "ruling Ropes hold two");
  await expectAccessible(page, "Table");
  for (const button of ["Rolls", "What players see", "Invite players"]) {
    await referee.button(button).click();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expectAccessible(page, button);
    await page.keyboard.press("Escape");
  }

  await page.keyboard.press("p");
  await referee.button("2 The wheel room").click();
  await expect(referee.button("Hand out")).toBeVisible();
  await expectAccessible(page, "A page at the table");
  await referee.button("Edit").click();
  await expect(page.getByLabel("The page’s text")).toBeVisible();
  await expectAccessible(page, "The page editor");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("mill");
  await expect(page.getByRole("option").first()).toBeVisible();
  await expectAccessible(page, "Find anything");
  await page.keyboard.press("Escape");
  for (const tab of ["Story", "Encounters", "Party", "Library", "Journal", "Toolbox", "Settings"]) {
    await referee.open(tab);
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expectAccessible(page, tab);
  }
  for (const tab of ["Sheet", "Fight", "Dice", "Gear", "Notes"]) {
    await phone.getByRole("navigation").getByRole("button", { name: tab }).tap();
    await expectAccessible(phone, `Phone, ${tab}`);
    const small = await phone
      .getByRole("button")
      .evaluateAll((buttons) =>
        buttons
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map(({ textContent }) => textContent),
      );
    expect.soft(small, tab).toEqual([]);
    expect.soft(await phone.evaluate(() => document.documentElement.scrollWidth), tab).toBe(360);
  }
});
