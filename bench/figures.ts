import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { App } from "@/harness/app";
import { RULESETS } from "@/lib/rules/games";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { markKey, markOf, withLaptop } from "./browsers";
import { spread, whole } from "./measuring";
import { withApp } from "./nights";

const EDITS = 20;
/** A referee's pause between two edits, after which the last run is still going. */
const PAUSE_MS = 400;

/** Each ruleset has an app of its own, so that its first forecast is the first that the app has played. */
export async function benchFigures(): Promise<string[]> {
  const lines: string[] = [];
  for (const { name, title } of RULESETS) {
    const line = await withApp(new App(), async (app, referee) => {
      const path = `${await referee.sample(name)}/encounters`;
      const [{ id, groups }] = await referee.call<[EncounterView]>("GET", path);
      return withLaptop(app, path, async (page) => {
        const first = await beginWith(page, groups[0]!.creature.replaceAll("-", " "));
        await page.goto(`${app.address}${path}/${id}`);
        return `${whole(first)} ms for the app's first forecast, and then ${spread(await edit(page))}`;
      });
    });
    lines.push(`${title}, an edit to its first figures: ${line}`);
  }
  return lines;
}

async function beginWith(page: Page, creature: string): Promise<number> {
  await page.getByRole("button", { name: "New encounter" }).click();
  const search = page.getByLabel("Search the bestiary");
  await search.pressSequentially(creature, { delay: 200 });
  return enterToFigures(search);
}

/** Adds two to the first group and takes them away again, over and over. */
async function edit(page: Page): Promise<number[]> {
  await page.getByText("Who is in danger").waitFor();
  const times: number[] = [];
  for (let count = 0; count < EDITS; count++) {
    await setTimeout(PAUSE_MS);
    times.push(await enterToFigures(page.getByLabel(count % 4 < 2 ? "One more" : "One fewer").first()));
  }
  return times;
}

/** The panel says "Playing…" from an edit until it has figures for that edit. */
async function enterToFigures(control: Locator): Promise<number> {
  const page = control.page();
  await markKey(page);
  const shown = await page.getByRole("region", { name: "Forecast" }).evaluateHandle((panel) => {
    let playing = false;
    const time = new Promise<number>((drawn, fail) => {
      const watcher = new MutationObserver(() => {
        if (panel.textContent.includes("Playing…")) playing = true;
        else if (playing) {
          watcher.disconnect();
          requestAnimationFrame(() => drawn(performance.timeOrigin + performance.now()));
        }
      });
      watcher.observe(panel, { subtree: true, childList: true, characterData: true });
      window.setTimeout(() => fail(new Error("No figures came in ten seconds.")), 10_000);
    });
    return { time };
  });
  await control.press("Enter");
  return (await shown.evaluate(({ time }) => time)) - (await markOf(page));
}
