import { chromium } from "@playwright/test";
import type { Browser, Page } from "@playwright/test";
import type { App } from "@/harness/app";
import { Client } from "@/harness/client";

export interface Screens {
  laptop: Page;
  /** It holds Ada. */
  phone: Page;
}

/** The referee's page, signed in, in a Chromium on this machine. */
export async function withLaptop<T>(
  app: App,
  path: string,
  work: (laptop: Page, browser: Browser) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  try {
    const laptop = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await laptop.goto(app.address + app.link);
    await laptop.goto(app.address + path);
    return await work(laptop, browser);
  } finally {
    await browser.close();
  }
}

export async function withScreens<T>(app: App, campaign: string, work: (screens: Screens) => Promise<T>): Promise<T> {
  const { parties } = await (await Client.signedIn(app)).view(campaign);
  return withLaptop(app, campaign, async (laptop, browser) => {
    const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
    await phone.goto(`${app.address}/join/${parties[0]!.joinCode}`);
    await phone.getByRole("button", { name: "Ada" }).click();
    await phone.getByText("Live").waitFor();
    return work({ laptop, phone });
  });
}

type Marked = typeof globalThis & { mark: Promise<number> };

/** Makes ready to note the time of the next key. */
export function markKey(page: Page): Promise<void> {
  return page.evaluate(() => {
    (globalThis as Marked).mark = new Promise((pressed) =>
      addEventListener("keydown", ({ timeStamp }) => pressed(performance.timeOrigin + timeStamp), {
        once: true,
        capture: true,
      }),
    );
  });
}

/** Makes ready to note the time of the first frame in which this element has changed. */
export function markChange(page: Page, selector: string): Promise<void> {
  return page.evaluate((sought) => {
    (globalThis as Marked).mark = new Promise((changed) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => changed(performance.timeOrigin + performance.now()));
      });
      watcher.observe(document.querySelector(sought)!, { subtree: true, childList: true, characterData: true });
    });
  }, selector);
}

export function markOf(page: Page): Promise<number> {
  return page.evaluate(() => (globalThis as Marked).mark);
}
