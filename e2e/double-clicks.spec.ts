import { setTimeout } from "node:timers/promises";
import { Client } from "../harness/client";
import { expect, test } from "./support/table";

test.describe.configure({ mode: "parallel" });

const GAPS_MS = [80, 160, 80, 300, 80, 480];
/** Requests that ask, and store nothing. */
const QUESTIONS = /previews|drafts|creation|builder|presence|planning\/(?!rolls)/;
/** These end the visit, or open the browser's own windows. */
const LEFT_ALONE =
  /^(Sign out|Restore$|Restore from a file|Give it up|Print|Choose files|Choose a folder|Portrait…|Picture$|Close$|Cancel|Discard)/;

/** Finds the next button that has not been tried, in the top dialog if one is open. Like buttons count as one. */
function nextButton({ tried, leftAlone }) {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const menu = document.querySelector("[role=menu]");
  for (const fold of layer.querySelectorAll("details")) fold.open = true;
  for (const button of (menu ?? layer).querySelectorAll(
    "button:enabled, [type=checkbox], [role=menuitem], [role=option]",
  )) {
    const label = (button.ariaLabel ?? (button.labels?.[0] ?? button).textContent).trim();
    const row = button.closest(
      "[role=listbox], [role=menu], [aria-label=Creatures], [aria-label=Powers], [aria-label=Order] ol, td, dialog [role=group]:has(> [aria-pressed])",
    );
    // A toggle is tried one way only, but Only mine must come off again or its list stays empty.
    const name = row
      ? `one of a ${row.ariaLabel?.replace(/\d+/g, "") ?? row.tagName}`
      : (label + (button.ariaLabel ? button.textContent.length : "")).replace(
          /[+−]?\d+(?=[^\d])|[+−]\d+|(Str|Con|Dex|Int|Wis|Cha) |^✓ (?!Only mine)|(?<=ongoing) .*/g,
          "",
        );
    const skipped = !button.checkVisibility() || button.closest("[data-repeats], [inert], [data-sonner-toaster]");
    if (skipped || new RegExp(leftAlone).test(label) || tried.includes(name)) continue;
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { name, label, x: x + width / 2, y: y + height / 2 };
  }
  return null;
}

/**
 * Clicks each button of a screen twice, and those of the dialogs that they open. Whatever the first click sends, the
 * second must send nothing more. Returns the labels of the buttons that wrote.
 */
async function doubleClickEverything(page, { touch = false, tidy = async () => {}, tried = [] } = {}) {
  const [home, writers, sent, rolls] = [page.url(), [], new Set(), new Set()];
  const underway = new Set();
  const done = (request) => underway.delete(request);
  /** A write can lead to another page, and a busy machine is slow to get there. */
  const settle = async () => {
    for (let quiet = 0, tries = 0; quiet < 3 && tries < 100; tries++) {
      quiet = underway.size > 0 ? 0 : quiet + 1;
      await setTimeout(50);
    }
  };
  const hear = (request) => {
    if (!/stream|planning/.test(request.url())) underway.add(request);
    if (request.method() === "GET" || QUESTIONS.test(request.url())) return;
    sent.add(request.headers()["idempotency-key"] ?? request.postDataJSON().id);
    if (request.url().endsWith("/rolls")) rolls.add(request);
  };
  page.on("request", hear).on("requestfinished", done).on("requestfailed", done);
  // The events carry their own times, so that a busy machine cannot stretch a double click into two.
  const input = await page.context().newCDPSession(page);
  const click = async ({ x, y }, ms) => {
    const timestamp = ms / 1000;
    if (touch)
      for (const [type, touchPoints] of [
        ["touchStart", [{ x, y }]],
        ["touchEnd", []],
      ])
        await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    else
      for (const type of ["mouseMoved", "mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          timestamp,
          button: type === "mouseMoved" ? "none" : "left",
          clickCount: 1,
        });
  };
  const goHome = async () => {
    await page.goto(home);
    await expect(page.getByRole("heading").first()).toBeVisible();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await setTimeout(500);
  };
  for (;;) {
    if (page.url() !== home) await goHome();
    const button = await page.evaluate(nextButton, { tried, leftAlone: LEFT_ALONE.source });
    if (page.url() !== home) continue;
    if (!button && (await page.locator("dialog[open], [role=menu]").count()) === 0) break;
    if (!button) {
      const discard = page.locator("dialog[open]").last().getByRole("button", { name: "Discard" });
      await ((await discard.count()) > 0 ? discard.first().press("Enter") : page.keyboard.press("Escape"));
      continue;
    }
    tried.push(button.name);

    sent.clear();
    rolls.clear();
    underway.clear();
    const [start, gap] = [Date.now(), GAPS_MS[tried.length % GAPS_MS.length]];
    await click(button, start);
    await setTimeout(gap);
    await click(button, start + gap);
    await setTimeout(Math.max(200, 650 - gap));
    // One pauses a fight and then runs another. The builder's dice are rolled, and then their result is saved.
    const steps = button.label === "Run this instead" || rolls.size > 0 ? 2 : 1;
    expect(sent.size, `the writes of a double click on “${button.label}”`).toBeLessThanOrEqual(steps);
    expect(rolls.size).toBeLessThanOrEqual(1);
    if (sent.size > 0) {
      writers.push(button.label);
      await settle();
      await tidy(page);
    }
  }
  page.off("request", hear).off("requestfinished", done).off("requestfailed", done);
  return writers.join("\n");
}

/** A sample with these lines played, and a way to undo whatever is played after them. */
async function tableWith(app, ruleset, lines) {
  const client = await Client.signedIn(app);
  const campaign = await client.sample(ruleset);
  await client.play(
    campaign,
    ["creature_powers", "traps_and_devices", "mass_battles"].map((key) => `rule ${key} on`),
  );
  await client.play(campaign, lines);
  const { revision } = await client.view(campaign);
  const tidy = async (page) => {
    for (const entry of (await client.view(campaign)).log)
      if (entry.revision > revision && !entry.undone) await client.say(campaign, `undo @${entry.id}`).catch(() => null);
    // A button that is measured before the page has caught up may have moved by the time it is clicked.
    // A phone is not told the revision.
    if ((await page.locator("[data-revision]").count()) === 0) return setTimeout(400);
    const now = (await client.view(campaign)).revision;
    await expect
      .poll(async () => Number(await page.locator("[data-revision]").getAttribute("data-revision")))
      .toBeGreaterThanOrEqual(now);
  };
  return { client, campaign, tidy };
}

async function visit(page, address) {
  await page.goto(address);
  await expect(page.getByText(/^Saved/).first()).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
}

function expectAmong(writers, labels) {
  for (const label of labels) expect(writers).toContain(label);
}

test("a double click on any button of the table acts once", async ({ app, referee: { page } }) => {
  const { client, campaign, tidy } = await tableWith(app, "archmage", []);
  await visit(page, app.origin + campaign);
  const tried = ["Undo", "UndoCtrl Z"];
  expectAmong(await doubleClickEverything(page, { tidy, tried }), ["Start fight"]);

  const fight = await tableWith(app, "archmage", ["start", "next", "ada dazed save", "ask dex", "ada -3"]);
  await visit(page, app.origin + fight.campaign);
  tried.splice(0, Infinity, ...tried.filter((name) => !/^(Undo|Roll)/.test(name)));
  expectAmong(await doubleClickEverything(page, { tidy: fight.tidy, tried }), ["Next turn", "Roll"]);

  await client.say(campaign, "end");
  await visit(page, app.origin + campaign);
  // The page's own buttons come first, since running a fight takes the page away.
  await page
    .getByRole("region", { name: "Page", exact: true })
    .getByRole("button", { name: "Show players" })
    .first()
    .dblclick();
  await expect(page.getByRole("region", { name: "Log" }).getByText(/^Shown to the players/)).toHaveCount(1);
  expectAmong(await doubleClickEverything(page, { tried }), ["Start a game night"]);
});
for (const [screen, labels] of [
  ["/party", ["Mark absent", "Split the coins", "Delete", "Give gold"]],
  ["/journal", ["Start a game night"]],
  ["/encounters/ID", ["Duplicate", "Run at the table", "One more", "Roll a trap"]],
  ["/encounters", ["New encounter", "Move down"]],
  ["/library", ["Add to the fight"]],
  ["/story", ["Mark done"]],

  ["/settings", ["Back up now", "Sign in another device"]],
])
  test(`a double click on any button of ${screen} acts once`, async ({ app, referee: { page } }) => {
    const lines = ["end", "stash +90", "stash add Lamp", "treasure 9 something", "jot A note"];
    const { client, campaign } = await tableWith(app, "archmage", lines);
    const [{ id }] = await client.call("GET", `${campaign}/encounters`);
    await client.seat(campaign, "Ada");
    await visit(page, app.origin + campaign + screen.replace("ID", id));
    // The header is on every screen, and is tried on the table's. The catalogue is only read, and items have a test of their own.
    const tried = ["What players see", "Invite players", "Classes and races", "Items and homebrew"];
    expectAmong(await doubleClickEverything(page, { tried }), labels);
  });

test("a double click on any button of the Library's items acts once", async ({ app, referee: { page } }) => {
  const { campaign } = await tableWith(app, "archmage", ["end"]);
  await visit(page, `${app.origin}${campaign}/library`);
  await page.getByRole("button", { name: "Items and homebrew" }).press("Enter");
  await expect(page.getByText("Magic Armor").first()).toBeVisible();
  const tried = ["What players see", "Invite players", "Creatures", "Classes and races"];
  expectAmong(await doubleClickEverything(page, { tried }), ["Give"]);
});

test("a double click on any button of the toolbox acts once", async ({ app, referee: { page } }) => {
  const { campaign, tidy } = await tableWith(app, "oangband", ["end"]);
  await visit(page, `${app.origin}${campaign}/toolbox`);
  const tools = ["Dice and odds", "Random tables", "Treasure", "Traps and devices", "Mass battle table"];
  const tried = [...tools, "Creature powers", "Rules", "What players see", "Invite players"];
  let writers = "";
  for (const name of tools) {
    await page.getByRole("button", { name }).press("Enter");
    await setTimeout(500);
    writers += await doubleClickEverything(page, { tidy, tried: [...tried] });
  }
  expectAmong(writers, ["d20", "In secret", "Roll type", "Roll a trap", "Done"]);
});

test("a double click on any button of the first page acts once", async ({ app, referee: { page } }) => {
  await tableWith(app, "spellcraft", []);
  await page.reload();
  await expect(page.getByText("Samples")).toBeVisible();
  expectAmong(await doubleClickEverything(page), ["Play the Archmage sample", "Delete"]);
});

test("a double tap on any button of a phone acts once", async ({ app, joinAs }) => {
  const lines = ["end", "ada -20", "stash add Lamp", "ada finds wand of sleep", "ada finds wand of sleep", "ask dex"];
  const { client, campaign, tidy } = await tableWith(app, "archmage", lines);
  const phone = await joinAs((await client.view(campaign)).parties[0].joinCode, "Ada");
  const tried = ["Sheet", "Fight", "Dice", "Gear", "Notes", "I roll real dice"];
  let writers = "";
  for (const tab of tried.slice(0, 5)) {
    await phone.getByRole("navigation").getByRole("button", { name: tab }).press("Enter");
    writers += await doubleClickEverything(phone, { touch: true, tidy, tried });
  }
  expectAmong(writers, ["Heal", "Lose one", "Drink", "To the stash", "Take Lamp", "Roll d20"]);
});

test("a second press counts when it is by key, or a moment later", async ({ referee }) => {
  await referee.sample("Archmage");
  await referee.types("end");
  await referee.page.keyboard.press("p");
  const rolls = referee.log.getByText(/^d20 rolls/);
  const die = referee.button("d20");
  await die.click();
  await die.click();
  await expect(rolls).toHaveCount(2);
  await die.press("Enter");
  await die.press("Enter");
  await expect(rolls).toHaveCount(4);
});
