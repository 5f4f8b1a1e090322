import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { By, Key } from "selenium-webdriver";
import { Client } from "@/harness/client";
import { onPath, OTHER_BROWSERS, withBrowser } from "./support/other-browsers";
import { expect, test } from "./support/table";

/** Longer than a double click. */
const A_MOMENT_MS = 700;

for (const [name, kind] of Object.entries(OTHER_BROWSERS)) {
  test(`a referee and a player have a short night in ${name}`, async ({ app }, { outputDir }) => {
    const missing = kind.needs.filter((program) => !onPath(program));
    if (missing.length > 0) console.log(`${name} is skipped, since this machine lacks ${missing.join(" and ")}.`);
    test.skip(missing.length > 0);

    await withBrowser(kind, async (browser) => {
      const text = () => browser.executeScript("return document.body.innerText");
      const sees = (words) => expect.poll(text).toMatch(words);
      const press = async (label) => {
        await setTimeout(A_MOMENT_MS);
        const sought = By.xpath(`//*[self::button or self::a][starts-with(normalize-space(), "${label}")]`);
        await expect(async () => (await browser.findElement(sought)).click()).toPass({ timeout: 20_000 });
      };
      const type = async (line, answer) => {
        await browser.findElement(By.css("[aria-label=Command]")).sendKeys(line, Key.ENTER);
        await sees(answer);
      };
      const keepPicture = async (file) =>
        writeFileSync(`${outputDir}-${file}.png`, await browser.takeScreenshot(), "base64");

      await browser.manage().window().setRect({ width: 1440, height: 1000 });
      await browser.get(app.address + app.link);
      await press("Play the Archmage sample");
      await sees(/Saved/);
      expect(await text()).not.toContain("too old");
      const laptop = await browser.getWindowHandle();
      const campaign = new URL(await browser.getCurrentUrl()).pathname;
      const stored = await Client.signedIn(app);
      await type("rule character_initiative auto", /initiative/i);
      await type("start", /Round 1/i);
      await type("reed -20", /6 of 8 left/);

      await browser.switchTo().newWindow("window");
      const phone = await browser.getWindowHandle();
      await browser.manage().window().setRect({ width: 450, height: 900 });
      await browser.get(`${app.address}/join/${(await stored.view(campaign)).parties[0].joinCode}`);
      await press("Ada");
      await sees(/Live/);

      await browser.switchTo().window(laptop);
      await type("ada -7", /takes 7/);
      await keepPicture("laptop");
      await browser.switchTo().window(phone);
      await sees(/48\s*\/\s*55/);
      await keepPicture("phone");
      await press("Gear");
      await setTimeout(A_MOMENT_MS);
      await browser.findElement(By.css("[aria-label='Gain gold']")).click();
      await sees(/Add it/);
      await browser.findElement(By.css("dialog input")).sendKeys("15");
      await press("Add it");
      await sees(/75\s*gp/);
      await browser.navigate().refresh();
      await sees(/Live/);

      await browser.switchTo().window(laptop);
      await sees(/purse gains 15/);
      await type("end", /The fight .*ends/);
      await press("Story");
      await sees(/Tonight/i);
      await press("Journal");
      await press("Start a game night");
      await sees(/End night 1/);
      expect((await stored.view(campaign)).fight).toBeNull();
    });
  });
}
