import { Client } from "../harness/client";
import { gzipSync } from "node:zlib";
import { wiretap } from "./support/proxies";
import { entersRoll, expect, test } from "./support/table";

const tap = (phone, name) => phone.getByRole("button", { name, exact: typeof name === "string" }).tap();
const hp = (phone) => phone.getByRole("region", { name: "Hit points" });

async function gives(phone, button, amount, confirm) {
  await tap(phone, button);
  await phone.getByLabel("Amount").fill(String(amount));
  await tap(phone, confirm);
}

test("six phones answer at once with nothing lost, and a seat is freed and taken over", async ({ referee, joinAs }) => {
  await referee.sample("Archmage");
  await referee.types("pc Eve hp=30", "pc Finn hp=30");
  const code = await referee.joinCode();
  const names = ["Ada", "Corvin", "Mirel", "Tobin", "Eve", "Finn"];
  const phones = [];
  for (const name of names) phones.push(await joinAs(code, name));
  await expect(referee.page.getByText("Saved · 6 phones")).toBeVisible();
  const allGive = (total) =>
    Promise.all(
      phones.map(async (phone, index) => {
        await tap(phone, "Enter my roll");
        await phone.getByLabel("Or the total").fill(String(total + index));
      }),
    ).then(() => Promise.all(phones.map((phone) => tap(phone, "Use these"))));

  await referee.types("start");
  await allGive(40);
  for (const phone of phones) {
    await tap(phone, "Fight");
    await expect(phone.getByRole("list", { name: "Order" })).toContainText(new RegExp(names.toReversed().join(".*")));
  }
  await expect(phones[5].getByText("Your turn")).toBeVisible();
  await expect(phones[4].getByText("You are next")).toBeVisible();
  expect(await phones[5].evaluate(() => window.buzzes.at(-1))).toEqual([200, 100, 200]);

  await referee.page.keyboard.press("r");
  await referee.dialog.getByLabel("Difficulty").selectOption("DC 15");
  await referee.button("Wis").click();
  await allGive(12);
  await expect(referee.due).toContainText("Wis check, DC 15: 6 of 6 in.");
  for (const answer of ["Ada 12, fails", "Mirel 14, fails", "Tobin 15, passes", "Finn 17, passes"])
    await expect(referee.due).toContainText(answer);

  const fresh = await joinAs(code, "Ada", () => referee.button("Allow").click());
  await expect(fresh.getByRole("heading", { name: "Ada" })).toBeVisible();
  await expect(phones[0].getByText("You have no seat")).toBeVisible();
  await referee.open("Party");
  await referee.button("Free Eve").click();
  await expect(phones[4].getByText("You have no seat")).toBeVisible();
  await joinAs(code, "Eve");
});

test("a phone says when it is stale, catches up, and applies a tap once", async ({ app, referee, joinAs }) => {
  await referee.sample("Archmage");
  const phone = await joinAs(await referee.joinCode(), "Ada");

  await phone.context().setOffline(true);
  await expect(phone.getByText("No link to the table")).toBeVisible();
  await referee.types("ada -5");
  await expect(hp(phone)).toContainText("55 / 55");
  await phone.getByText(/^Healing/).tap();
  await tap(phone, "Lose one");
  await expect(phone.getByText("“Lose one” may not have gone through")).toBeVisible();
  await expect(referee.page.getByText("0 of 1 phone")).toBeVisible();
  await phone.context().setOffline(false);
  await expect(hp(phone)).toContainText("50 / 55");
  await tap(phone, "Try again");
  await expect(phone.getByText("8 of 9 left")).toBeVisible();

  // The command arrives and its answer is lost, so the phone sends it again.
  await phone.route(
    "**/seat/commands",
    async (route) => {
      const { pathname } = new URL(route.request().url());
      const headers = { cookie: await route.request().headerValue("cookie") };
      await fetch(`http://127.0.0.1:${app.port}${pathname}`, {
        method: "POST",
        headers,
        body: route.request().postData(),
      });
      await expect(hp(phone)).toContainText("47 / 55");
      await route.abort();
    },
    { times: 1 },
  );
  await gives(phone, "Take damage", 3, "Take it");
  await expect(phone.getByRole("dialog")).toBeHidden();
  await expect(hp(phone)).toContainText("47 / 55");

  const sleep = (hidden) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await sleep(true);
  await referee.types("ada -1");
  await sleep(false);
  await expect(hp(phone)).toContainText("46 / 55");

  await app.kill();
  await expect(phone.getByText("No link to the table")).toBeVisible();
  await app.start();
  await referee.types("ada -6");
  await expect(hp(phone)).toContainText("40 / 55");
});

test("no byte sent to a phone or the display holds a secret, and a phone's first load is small", async ({
  app,
  referee,
  browser,
}) => {
  await referee.sample("Archmage");
  const code = await referee.joinCode();
  await referee.button("Invite players").click();
  await referee.button("Make a link for a television").click();
  const link = new URL(await referee.dialog.getByRole("link").innerText());
  await referee.page.keyboard.press("Escape");
  await referee.types(
    "add SECRETNAME hp=98765 ac=87 alias=Shade",
    "add SECRETLURKER hp=98765 hidden",
    "add SECRETWAVE hp=98765 round=9",
    "title SECRETTITLE",
    "notes SECRETNOTES",
    "secretname tag SECRETTAG",
    "secret 1d6 SECRETROLL",
    "jot SECRETJOT",
    "treasure 9 something",
  );

  const client = await Client.signedIn(app);
  const campaign = new URL(referee.page.url()).pathname;
  await client.call("POST", `${campaign}/pages`, {
    title: "SECRETPAGE",
    text: "> A [[SECRETLINK|door]]. %%SECRETASIDE%% ![[The mill.png]]\n\nSECRETPROSE",
  });

  const wire = await wiretap(app);
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true });
  const [phone, display] = [await context.newPage(), await context.newPage()];
  await display.goto(wire.origin + link.pathname);
  await phone.goto(`${wire.origin}/join/${code}`);
  await tap(phone, "Ada");
  await referee.types(
    "initiative ada=40 corvin=3 mirel=2 tobin=1",
    "start",
    "secretlurker attack ada",
    "secretname attack ada",
    "secretname dazed save",
    "ada mod +1 ac until start secretlurker",
  );
  await tap(phone, /^Longsword/);
  await tap(phone, "Shade");
  await expect(display.getByRole("log")).toContainText(/Ada (\w+|rolls against) Shade/);
  await referee.types("go secretpage", "show secretpage");
  for (const screen of [phone, display]) await expect(screen.getByRole("article").locator("img")).toBeVisible();
  await referee.types("show nothing", "next", "pause", "resume", "end");
  await referee.open("Journal");
  await referee.button("Start a game night").click();
  await referee.page.getByLabel("Your notes, which stay yours").fill("SECRETDIARY");
  await referee.button("Recap…").click();
  await referee.button("Share to phones").click();
  await expect(referee.button("Stop sharing")).toBeVisible();
  await tap(phone, "Notes");
  await expect(phone.getByRole("group", { name: "Fights" })).toContainText("Shade");
  await phone.goto(`${wire.origin}/`);
  await phone.goto(referee.page.url().replace(app.origin, wire.origin));
  await expect(phone).not.toHaveURL(/campaigns/);

  expect(wire.heard()).toContain('"name":"Shade"');
  expect(
    wire
      .heard()
      .match(
        /.{0,60}(SECRET(NAME|LURKER|WAVE|TITLE|NOTES|TAG|ROLL|JOT|DIARY|PAGE|LINK|ASIDE|PROSE)|The mill|\b98765\b|AC 87|Type 9 hoard|Basilisk).{0,60}/g,
      ),
  ).toBeNull();

  const scripts = [];
  const cold = await (await browser.newContext()).newPage();
  cold.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await cold.goto(`${app.origin}/join/${code}`);
  await cold.getByRole("button", { name: "Corvin" }).click();
  await expect(cold.getByText("Live")).toBeVisible();
  const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`From the join page to a live sheet: ${size} bytes of gzipped JavaScript`);
  expect(size).toBeGreaterThan(50_000);
  expect(size).toBeLessThanOrEqual(190_000);
  await Promise.all([context.close(), cold.context().close(), wire.close()]);
});

test("a player makes a character, keeps its sheet, and waits for the referee's nod", async ({ referee, joinAs }) => {
  await referee.sample("Archmage");
  await referee.types("end", "stash +103", "stash add Opal");
  const phone = await joinAs(await referee.joinCode(), "Make a new character", async (page) => {
    await page.getByLabel("Name").fill("Eve");
    for (const button of [/^Fighter/, "A ready-made level 1 fighter"]) await tap(page, button);
  });
  await expect(hp(phone)).toContainText("33 / 33");
  for (const button of ["Go up to level 2", "Next: feats", "Next: what changed", "Save the sheet"])
    await tap(phone, button);
  await expect(hp(phone)).toContainText("44 / 44");
  await tap(phone, /^Longsword/);
  await tap(phone, /^Roll \+/);
  await expect(phone.getByRole("status", { name: "Result" })).toContainText("Longsword");
  await referee.types("ask save hard of eve");
  await entersRoll(phone, "16");
  await expect(referee.due).toContainText("Eve 16, passes");
  await referee.presses("x");

  await referee.types("stash split", "rule player_changes nod");
  await tap(phone, "Gear");
  await expect(phone.getByRole("region", { name: "Purse" })).toContainText("45 gp");
  await tap(phone, "Take Opal");
  await expect(phone.getByText("Waiting for the referee’s nod")).toBeVisible();
  await referee.button("Allow").click();
  await expect(phone.getByText("Opal.")).toBeVisible();
  await tap(phone, "Edit gear");
  await phone.getByLabel("Gold", { exact: true }).fill("500");
  await tap(phone, "Done");
  await expect(referee.due).toContainText("Eve changes the sheet: coins 45 → 500.");
  await referee.button("Refuse").click();
  await tap(phone, "Notes");
  await phone.getByLabel("Eve’s notes").fill("The opal hums");
  await phone.getByLabel("Eve’s notes").blur();
  await expect(referee.log).toContainText("The opal hums");

  await referee.button("What players see").click();
  await referee.button("Eve", referee.dialog).click();
  await referee.button("Gear", referee.dialog).click();
  await expect(referee.dialog.getByRole("region", { name: "Purse" })).toContainText("45 gp");
  await referee.page.keyboard.press("Escape");
  await referee.open("Party");
  await referee.page.evaluate(() => (window.print = () => {}));
  await referee.button("Print sheets").click();
  await referee.page.emulateMedia({ media: "print" });
  await expect(referee.page.getByRole("article")).toHaveCount(5);
  await expect(referee.page.getByRole("article").last()).toContainText("The opal hums");
  await expect(referee.page.getByRole("navigation")).toBeHidden();
});
