import { setTimeout } from "node:timers/promises";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { App } from "@/harness/app";

export { expect };

const A_MOMENT_MS = 650;
const clickedAt = new WeakMap();

/** Playwright clicks faster than a person can mean to, and the app would take two such clicks for a double one. */
function paceClicks(page) {
  const locators = Object.getPrototypeOf(page.locator("body"));
  if (clickedAt.has(locators)) return;
  clickedAt.set(locators, 0);
  for (const name of ["click", "dblclick", "tap", "check", "uncheck"]) {
    const atOnce = locators[name];
    locators[name] = async function (...options) {
      await setTimeout((clickedAt.get(this.page()) ?? 0) + A_MOMENT_MS - Date.now());
      await atOnce.apply(this, options);
      clickedAt.set(this.page(), Date.now());
    };
  }
}

/** What a referee does and sees, in the game's words. */
export class Referee {
  constructor(page) {
    this.page = page;
    paceClicks(page);
    this.bar = page.getByLabel("Command", { exact: true });
    this.order = page.getByRole("region", { name: "Order" });
    this.due = page.getByRole("region", { name: "Due now" });
    this.card = page.getByRole("region", { name: "Stat block" });
    this.log = page.getByRole("region", { name: "Log" });
    this.dialog = page.getByRole("dialog");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  row(name) {
    return this.order.getByRole("listitem").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async open(tab) {
    if (this.page.viewportSize().width < 640) {
      await this.button("Screens").click();
      await this.page.getByRole("menuitem", { name: tab }).click();
    } else await this.page.getByRole("navigation").getByRole("link", { name: tab }).click();
    await expect(this.page).toHaveTitle(new RegExp(`^${tab}`));
  }

  async sample(ruleset) {
    await this.button(`Play the ${ruleset} sample`).click();
    await expect(this.page.getByText("Saved")).toBeVisible();
  }

  /** Switches on rules of other games, and goes back to the table. */
  async borrows(...titles) {
    await this.open("Settings");
    for (const name of titles) {
      const choice = this.page.getByRole("combobox", { name, exact: true });
      await expect(choice).toHaveValue("off");
      await choice.selectOption("on");
      await expect(choice).toHaveValue("on");
    }
    await this.open("Table");
    await expect(this.bar).toBeVisible();
  }

  /** Waits until the deed's entry is in the log, so that the next step starts from a settled screen. */
  async does(deed) {
    const entries = () =>
      this.log.getByRole("listitem").evaluateAll((items) => items.map((item) => item.outerHTML).join());
    const before = await entries();
    await deed();
    await expect.poll(entries).not.toBe(before);
  }

  async types(...lines) {
    // Unlike a click, `fill` does not wait for a dialog to close, and what it types behind one is lost.
    await expect(this.dialog).toBeHidden();
    for (const line of lines) {
      await this.does(async () => {
        await this.bar.fill(line);
        await this.bar.press("Enter");
        await this.bar.blur();
      });
    }
  }

  async presses(...keys) {
    await this.does(async () => {
      for (const key of keys) await this.page.keyboard.press(key);
    });
  }

  async givesDice(faces) {
    await this.dialog.getByLabel(/^What the/).fill(faces);
    await this.presses("Enter");
    await expect(this.dialog).toBeHidden();
  }

  async expectTurn(name) {
    await expect(this.card.getByRole("heading", { name, exact: true })).toBeVisible();
  }

  async joinCode() {
    await this.button("Invite players").click();
    await expect(this.dialog.getByRole("img", { name: /^QR code/ })).toBeVisible();
    const code = await this.page.getByLabel("Join code").innerText();
    await this.page.keyboard.press("Escape");
    return code;
  }
}

export const test = base.extend({
  /** Making a database takes longer than most tests, so each gets a copy of an empty one. */
  emptyData: [
    async ({}, provide) => {
      const app = await new App({ shortLived: true }).start();
      await app.kill("SIGINT");
      await provide(app.folder);
      await app.remove();
    },
    { scope: "worker" },
  ],

  async app({ emptyData }, provide) {
    const app = new App({ shortLived: true });
    cpSync(join(emptyData, "postgres"), join(app.folder, "postgres"), { recursive: true });
    await provide(await app.start());
    await app.remove();
  },

  /** Fails the test on any page's uncaught error, broken policy or request to another host. */
  async watch({ app }, provide) {
    const faults = [];
    await provide((page) => {
      paceClicks(page);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => /Content Security Policy|hydrat/i.test(message.text()) && faults.push(message.text()),
      );
      page.on("request", (request) => request.url().startsWith(app.origin) || faults.push(request.url()));
    });
    expect(faults).toEqual([]);
  },

  async referee({ app, page, watch }, provide) {
    watch(page);
    await page.goto(app.origin + app.link);
    await provide(new Referee(page));
  },

  async joinAs({ app, browser, watch }, provide) {
    const contexts = [];
    await provide(async (code, name, then = async () => {}) => {
      contexts.push(
        await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }),
      );
      const phone = await contexts.at(-1).newPage();
      watch(phone);
      await phone.addInitScript(() => (navigator.vibrate = (pattern) => (window.buzzes ??= []).push(pattern)));
      await phone.goto(`${app.origin}/join/${code}`);
      await phone.getByRole("button", { name }).tap();
      await then(phone);
      await expect(phone.getByText("Live")).toBeVisible();
      return phone;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function entersRoll(phone, faces) {
  await phone.getByRole("button", { name: "Enter my roll" }).last().tap();
  await phone.getByLabel(/^What the/).fill(faces);
  await phone.getByRole("button", { name: "Use these" }).tap();
  await expect(phone.getByRole("dialog")).toBeHidden();
}
