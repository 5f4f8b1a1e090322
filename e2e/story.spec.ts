import sharp from "sharp";
import { Client } from "../harness/client";
import { expect, test } from "./support/table";

test.describe.configure({ mode: "parallel" });

async function television(app, browser, watch, campaign) {
  const { url } = await (await Client.signedIn(app)).call("POST", `${campaign}/displays`);
  const screen = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  watch(screen);
  await screen.goto(app.origin + new URL(url).pathname);
  return screen;
}

async function expectLoaded(picture) {
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
}

test("the sample adventure is run from its first page to its recap", async ({
  app,
  browser,
  watch,
  referee,
  joinAs,
}) => {
  const { page } = referee;
  const [story, pages] = ["Page", "Pages"].map((name) => page.getByRole("region", { name, exact: true }));
  const expectPage = (name) => expect(story.getByRole("heading", { name, exact: true })).toBeVisible();
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Ada");
  const screen = await television(app, browser, watch, new URL(page.url()).pathname);

  await test.step("the first page is shown, and its fight is fought", async () => {
    await page.keyboard.press("p");
    await expectPage("The toll bridge");
    await referee.button("Show players", story).click();
    for (const each of [phone, screen]) await expect(each.getByText(/^The causeway ends/)).toBeVisible();
    await referee.button("Put it away", phone).tap();
    await story.getByRole("link", { name: "To the fight" }).click();
    await referee.types("start", "reed*,bog* kill", "end");
    await expectPage("The toll bridge");
    await expect(referee.button("✓ Played", story)).toBeVisible();
    await referee.button("Start a game night").click();
    await story.getByRole("checkbox", { name: /wet coins/ }).click();
    await referee.button("Mark done").click();
    await expect(page.getByText(/^Saved/)).toBeVisible();
    await page.reload();
    await expect(story.getByRole("checkbox", { name: /wet coins/ })).toBeChecked();
  });

  await test.step("the map is shown without its pins, and the party walks through the mill", async () => {
    await referee.button("The eel-keeper's mill", story).last().click();
    await referee.button("Show players", story).click();
    await expectLoaded(screen.getByRole("img", { name: "The eel-keeper's mill" }));
    await expect(screen.getByText("landing")).toHaveCount(0);
    await referee.button("Pin: 1 The landing", pages).click();
    await referee.button("Bring the party here").click();
    await referee.button("Spring…").click();
    await page.getByRole("menuitem", { name: "Tobin" }).click();
    await expect(referee.button("✓ Sprung")).toBeVisible();
    await expect(page.getByRole("menu")).toBeHidden();
    await expect(referee.button("Spring…")).not.toBeFocused();
    await referee.button(/2 The wheel room/, story.getByRole("group", { name: "Exits" })).click();
    await expect(referee.log.getByText("The party enters 2 The wheel room")).toBeVisible();
  });

  await test.step("its check goes to the phone, its dice and table roll, and its fight gives its loot", async () => {
    await referee.button("Dexterity DC 20").click();
    await referee.button("Roll d20", phone).tap();
    await expect(referee.due.getByText(/Dex check, DC 20: 1 of 4 in/)).toBeVisible();
    await referee.types("answer skip");
    await referee.button("2d8").click();
    await referee.button("Marsh rumours", story).click();
    await expect(referee.log.getByText(/^Marsh rumours: /)).toBeVisible();
    await referee.button("Hand out", story).dblclick();
    await expect(referee.button("✓ Taken")).toBeVisible();
    await expect(story.getByText(/someone dies/)).toBeVisible();
    await referee.button("Run", story).click();
    // The first initiative box takes the keys as soon as it appears.
    await referee.button("Start fight").click();
    await expect(referee.due.getByLabel("Ada")).toBeFocused();
    await referee.due.getByLabel("Ada").blur();
    await page.keyboard.press("p");
    await expectPage("2 The wheel room");
    await page.keyboard.press("p");
    await referee.types("eel* kill", "end");
    await expectPage("2 The wheel room");
    await referee.does(() => referee.button("Hand out", referee.due).click());
  });

  await test.step("Ctrl K finds the letter, one phone keeps it, and the recap has the night", async () => {
    await page.keyboard.press("Control+k");
    await page.keyboard.type("keeper's letter");
    await page.keyboard.press("Enter");
    await expectPage("The toll keeper's letter");
    await referee.button("Show to one player").click();
    await page.getByRole("menuitem", { name: "Ada" }).click();
    await expect(phone.getByText("Do not let the bell come up.")).toBeVisible();
    await expect(screen.getByText("Do not let")).toHaveCount(0);
    await referee.button("Clear").click();
    await referee.button("Shown", phone).tap();
    await expect(phone.getByRole("article")).toHaveCount(3);
    await expectLoaded(phone.getByRole("article").locator("img"));

    await referee.open("Journal");
    await page.getByLabel("The story, for the recap").fill("We reached **the mill**. %%Odo lied.%%");
    await expect(page.getByText(/^Saved/)).toBeVisible();
    await referee.button("Recap…").click();
    await referee.button("Share to phones").click();
    await referee.button("Notes", phone).tap();
    await expect(phone.locator("strong", { hasText: "the mill" })).toBeVisible();
    await expect(phone.getByText("The party finds 200 gp, 2 × Healing potion and +1 cloak")).toBeVisible();
    await expect(phone.getByText("Odo")).toHaveCount(0);
  });
});

test("a page is written with the toolbar, completion and a pasted picture, and outlasts a cut link", async ({
  referee,
  context,
}) => {
  const { page } = referee;
  const [text, preview] = [page.getByLabel("The page’s text"), page.getByRole("group", { name: "How it reads" })];
  await referee.sample("Archmage");
  await referee.open("Story");
  await referee.button("New page").click();
  await referee.dialog.getByLabel("Title").fill("The belfry");
  await referee.button("Blank page").click();
  await referee.button("Create").dblclick();
  await page.keyboard.type("Ask ");
  await expect(text).toBeFocused();
  await page.keyboard.type("[[odo");
  await expect(page.getByRole("option", { name: /Odo the ferryman/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.type(" about ");
  await referee.button("Bold").click();
  await page.keyboard.type("bells ");
  await page.keyboard.press("Control+b");
  await page.keyboard.type("today");
  await expect(preview).toContainText("Ask Odo the ferryman about bells today");
  await expect(preview.locator("strong")).toHaveText("bells");

  const png = await sharp({ create: { width: 400, height: 200, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await text.evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [...png],
  );
  await expectLoaded(preview.locator("img"));

  await context.setOffline(true);
  await referee.button("Insert ▾").click();
  await page.getByRole("menuitem", { name: "Secret" }).click();
  await expect(text).toBeFocused();
  await page.keyboard.type("The rope is cut.");
  await page.keyboard.press("Escape");
  await context.setOffline(false);
  await expect(page.getByText(/^Saved/)).toBeVisible();
  await page.reload();
  await expect(page.getByText("The rope is cut.")).toBeVisible();

  await referee.button("Odo the ferryman", page.getByRole("region", { name: "Page", exact: true })).click();
  await referee.button("The belfry", page.getByRole("group", { name: "Linked from" })).click();
  await referee.button("More for this page").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expect(page.getByText("This page is deleted.")).toBeVisible();
  await referee.button("Undo").click();
  await expect(page.getByText("The rope is cut.")).toBeVisible();
});

test("the television fits 30 combatants with long names", async ({ app, browser, watch }) => {
  const client = await Client.signedIn(app);
  const campaign = await client.sample("archmage");
  await client.play(campaign, [
    "end",
    'add 13 "Ancient Dread Wraith of the Sunken Cathedral Choir" hp=9',
    'add 13 "Eel Poacher"',
    "start",
    "next",
    "ada dazed",
    "show letter",
  ]);
  const screen = await television(app, browser, watch, campaign);
  await expect(screen.getByText("Do not let the bell come up.")).toBeInViewport({ ratio: 1 });
  const cards = screen.getByRole("list", { name: "Order" }).getByRole("listitem");
  await expect(cards).toHaveCount(30);
  await expect(screen.locator("[data-side=party]")).toHaveCount(4);
  const cut = await cards.evaluateAll((all) =>
    all
      .filter((card) => {
        const name = card.querySelector("p");
        return (
          card.getBoundingClientRect().bottom > innerHeight ||
          card.scrollHeight > card.clientHeight ||
          name.scrollHeight > name.clientHeight + 4
        );
      })
      .map((card) => card.textContent),
  );
  expect(cut).toEqual([]);
});

test("a new scene starts at its words to read aloud, and Enter twice leaves them", async ({ referee }) => {
  const { page } = referee;
  await referee.sample("Archmage");
  await referee.open("Story");
  await referee.button("New page").click();
  await referee.dialog.getByLabel("Title").fill("The ford");
  await referee.button("Scene", referee.dialog).click();
  await referee.button("Create").click();
  const text = page.getByLabel("The page’s text");
  await expect(text).toBeFocused();
  await page.keyboard.type("Mist hangs low.\n\nAn ambush waits.", { delay: 20 });
  await expect
    .poll(async () => (await text.locator(".cm-line").allTextContents()).slice(0, 4))
    .toEqual(["> [!read-aloud]", "> Mist hangs low.", "", "An ambush waits."]);
});
