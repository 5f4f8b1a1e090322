import { fightFor, withApp } from "./nights";
import { noisePicture } from "@/harness/pictures";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";

import { seededDice } from "@/lib/dice/source";
import { App } from "@/harness/app";
import type { Client } from "@/harness/client";
import { markKey, markOf, withLaptop } from "./browsers";
import { enterToPhone } from "./latency";
import { spread, whole } from "./measuring";
import type { StoryIndex } from "@/lib/server/story/pages";

const [PAGES, PICTURES, SAMPLES] = [2000, 100, 40];
const WORDS =
  "the a of and in old wet stone door stair lamp bell rope keeper marsh coin letter shadow river guard opens waits hides under behind cold narrow broken".split(
    " ",
  );

const dice = seededDice("story");
const titleOf = (index: number): string => `Room ${index} ${WORDS[index % WORDS.length]}`;
const sentence = (): string => `${Array.from({ length: 14 }, () => WORDS[dice(WORDS.length, "") - 1]).join(" ")}.`;

/** About 1 kB, with a passage, a link, dice and a check. */
function section(): string {
  const prose = Array.from({ length: 8 }, sentence).join(" ");
  return `## ${sentence().slice(0, 30)}\n\n> ${sentence()} ${sentence()}\n\n${prose} See [[${titleOf(dice(PAGES, "") - 1)}]]. A fall deals 2d6, Dexterity DC 15.\n\n- [ ] ${sentence()}\n\n`;
}

/** Noise does not compress, so each picture is 3 MB. */
async function importVault(app: App, referee: Client, campaign: string): Promise<number> {
  const form = new FormData();
  form.set("options", JSON.stringify({ campaign: campaign.split("/").at(-1) }));
  for (let index = 0; index < PAGES; index++) {
    const text =
      Array.from({ length: index === 0 ? 520 : 5 }, section).join("") +
      (index < PICTURES ? `![[${index}.png]]\n\n` : "") +
      `word${index}x`;
    form.append("files", new Blob([text]), `Vault/Level ${index % 40}/${titleOf(index)}.md`);
  }
  for (let index = 0; index < PICTURES; index++) {
    form.append("files", await noisePicture(1000), `Vault/art/${index}.png`);
  }
  const start = performance.now();
  const answer = await (
    await fetch(`${app.address}/api/v1/imports`, { method: "POST", body: form, headers: { cookie: referee.cookie } })
  ).text();
  const { result } = JSON.parse(answer.trim().split("\n").at(-1)!);
  if (result?.pages.length !== PAGES || result.pictures.length !== PICTURES)
    throw new Error(`The import failed: ${answer.slice(-300)}`);
  return performance.now() - start;
}

export function benchStory(): Promise<string[]> {
  return withApp(new App(), async (app, referee) => {
    const [plain, full] = [await fightFor(referee), await fightFor(referee)];
    const lines = [
      `Importing 2,000 pages and 300 MB of pictures: ${whole((await importVault(app, referee, full)) / 1000)} s`,
    ];
    const start = performance.now();
    const { pages } = await referee.call<StoryIndex>("GET", `${full}/pages`);
    const level = pages.find(({ title }) => title === "Level 7")!.id;
    lines.push(`Reading them all, once for each start: ${whole(performance.now() - start)} ms`);
    await withLaptop(app, full, async (page) => {
      await page.getByRole("button", { name: "The page" }).click();
      await page.getByRole("heading", { name: "The toll bridge" }).waitFor();
      const [searches, openings]: [number[], number[]] = [[], []];
      const open = async (index: number): Promise<number> => {
        await page.keyboard.press("Control+k");
        await page.getByRole("combobox").fill(`word${index}y`);
        await page.keyboard.press("Shift+ArrowLeft");
        await setTimeout(300);
        await markKey(page);
        const found = markText(page, `[role=listbox]`, `word${index}x`);
        await page.keyboard.press("x");
        searches.push((await found) - (await markOf(page)));
        await setTimeout(300);
        await markKey(page);
        const shown = markText(page, "[aria-label=Page] header", titleOf(index));
        await page.keyboard.press("Enter");
        return (await shown) - (await markOf(page));
      };
      for (let count = 0; count < SAMPLES; count++)
        openings.push(await open(PICTURES + dice(PAGES - PICTURES, "") - 1));
      lines.push(
        `A key to the search's results: ${spread(searches)}`,
        `Enter in the search to a page of 5 kB: ${spread(openings)}`,
      );
      const rooms = page.getByRole("group", { name: "Tonight" }).getByRole("button");
      const fromList: number[] = [];
      await referee.call("PATCH", `${full}/pages/${level}`, { tonight: true });
      for (let count = 0; count < SAMPLES; count++) {
        const room = rooms.filter({ hasText: "Room" }).nth(count);
        await room.focus();
        await setTimeout(300);
        await markKey(page);
        const shown = markText(page, "[aria-label=Page] header", (await room.getAttribute("title"))!);
        await page.keyboard.press("Enter");
        fromList.push((await shown) - (await markOf(page)));
      }
      lines.push(`Enter on a page of the sidebar: ${spread(fromList)}`);
      lines.push(`Enter to the top of the page of 500 kB: ${whole(await open(0))} ms`);
    });
    return [
      ...lines,
      `Enter to phone, in the sample: ${await enterToPhone(app, plain)}`,
      `Enter to phone, with the vault: ${await enterToPhone(app, full)}`,
    ];
  });
}

/** The time of the first frame in which this element holds these words. */
function markText(page: Page, selector: string, words: string): Promise<number> {
  return page.evaluate(
    ([sought, text]) =>
      new Promise<number>((shown) => {
        const look = (): unknown =>
          document.querySelector(sought)?.textContent.includes(text)
            ? shown(performance.timeOrigin + performance.now())
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
      }),
    [selector, words] as const,
  );
}
