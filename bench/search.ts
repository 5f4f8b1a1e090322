import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { App } from "@/harness/app";
import { markOf, withScreens } from "./browsers";
import { spread, whole } from "./measuring";
import { fightFor, withApp } from "./nights";

const CREATURES = 7000;
const WORDS = ["Marsh", "Iron", "Pale", "Élder", "Gutter", "Storm", "Bone", "Tide", "Cinder", "Thorn"];
const KINDS = ["Hag", "Drake", "Goblin", "Wight", "Hound", "Golem", "Spider"];
const SOUGHT = ["marsh hag 14", "elder", "goblin", "level 3", "tide golem", "wight 69"];

export function benchSearch(): Promise<string[]> {
  return withApp(new App(), async (app, referee) => {
    const rows = Array.from(
      { length: CREATURES },
      (_, index) => `${WORDS[index % 10]} ${KINDS[index % 7]} ${index},${1 + (index % 12)}`,
    );
    const body = new FormData();
    body.set("files", new File([["Name,Level", ...rows].join("\n")], "creatures.csv"));
    body.set("options", '{"ruleset":"archmage","rows":"creatures"}');
    await (
      await fetch(`${app.address}/api/v1/imports`, { method: "POST", headers: { cookie: referee.cookie }, body })
    ).text();
    const { length } = await referee.call<unknown[]>("GET", "/rulesets/archmage/creatures");
    const campaign = await fightFor(referee);

    return withScreens(app, campaign, async ({ laptop }) => {
      await laptop.goto(`${app.address}${campaign}/bestiary`);
      await laptop.getByText("more. Search to narrow").waitFor();
      const times: number[] = [];
      for (const sought of SOUGHT) {
        await laptop.getByLabel("Search the bestiary").fill("");
        for (const letter of sought) {
          await setTimeout(150);
          times.push(await keyToFrame(laptop, letter));
        }
      }
      return [`A key to the next frame, with ${whole(length)} creatures: ${spread(times)}`];
    });
  });
}

/** The list is drawn in the same task as the key, and the message arrives once that frame is laid out. */
async function keyToFrame(page: Page, letter: string): Promise<number> {
  await page.evaluate(() => {
    const timed = new Promise((drawn) =>
      addEventListener(
        "keydown",
        ({ timeStamp }) =>
          addEventListener(
            "input",
            () => requestAnimationFrame(() => window.setTimeout(() => drawn(performance.now() - timeStamp))),
            { once: true },
          ),
        { once: true },
      ),
    );
    Object.assign(globalThis, { mark: timed });
  });
  await page.keyboard.press(letter);
  return markOf(page);
}
