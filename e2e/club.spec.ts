import { App } from "@/harness/app";
import { freePort, NO_POSTGRES, startPostgres } from "@/harness/postgres";
import { cli } from "./support/cli";
import { httpsProxy } from "./support/proxies";
import { expect, Referee, test } from "./support/table";

test("a club: two processes on one Postgres, behind https", async ({ browser }) => {
  const postgres = await startPostgres();
  test.skip(!postgres, NO_POSTGRES);
  const url = `${postgres.server}/postgres`;
  const ports = [await freePort(), await freePort()];
  const proxy = await httpsProxy(ports);
  const apps = ports.map((port) =>
    Object.assign(new App({ url, flags: ["--public-url", proxy.origin, "--trust-proxy"] }), { port }),
  );
  const contexts = [];
  const visit = async (address) => {
    contexts.push(await browser.newContext({ ignoreHTTPSErrors: true }));
    const page = await contexts.at(-1).newPage();
    await page.goto(address);
    return page;
  };
  const accept = async (link) => {
    const referee = new Referee(await visit(link));
    await referee.button("Sign in on this device").click();
    return referee;
  };

  try {
    for (const app of apps) await app.start();
    const keeper = new Referee(await visit(proxy.origin + apps[1].link));
    expect(await keeper.page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
    await keeper.sample("Spellcraft");

    await keeper.open("Settings");
    await keeper.page.getByLabel("The new referee's name").fill("Zoë");
    await keeper.button("Invite a referee").click();
    const guest = await accept(await keeper.page.getByLabel("Invitation", { exact: true }).innerText());

    await test.step("referees do not see each other's things", async () => {
      await expect(guest.page.getByText("Start with a sample")).toBeVisible();
      expect((await guest.page.goto(keeper.page.url())).status()).toBe(404);
      await Promise.all([keeper.page.close(), guest.page.goto(proxy.origin)]);
    });

    await guest.sample("Archmage");
    await guest.types("rule character_initiative auto", "start");
    const phone = await visit(`${proxy.origin}/join/${await guest.joinCode()}`);
    await phone.getByRole("button", { name: "Ada" }).click();
    const hp = phone.getByRole("region", { name: "Hit points" });
    let left = 55;
    const expectWound = async () => {
      await expect(hp).toContainText(`${(left -= 3)} / 55`);
    };
    const wound = async () => {
      await guest.types("ada -3");
      await expectWound();
    };
    await wound();

    await test.step("either process can die in mid-fight", async () => {
      for (const app of apps) {
        await app.kill();
        await wound();
        await app.start();
        await wound();
      }
    });

    await test.step("the database goes away, and comes back", async () => {
      postgres.stop();
      await guest.bar.fill("ada -3");
      await guest.bar.press("Enter");
      await expect(
        guest.page.getByRole("alert").filter({ hasText: "The database cannot be reached just now." }),
      ).toBeVisible();
      await expect(phone.getByText("Out of date")).toBeVisible();
      for (const app of apps) expect((await fetch(`${app.address}/api/health`)).status).toBe(503);
      postgres.start();
      await expect(phone.getByText("Live")).toBeVisible();
      // The line that was typed meanwhile is sent by itself.
      await expectWound();
      await wound();
      expect(apps.map(({ process }) => process.exitCode)).toEqual([null, null]);
    });

    await test.step("a lost sign-in is recovered from the CLI", async () => {
      const signIn = (...args) =>
        cli(["sign-in", ...args, "--public-url", proxy.origin, "--data-dir", apps[0].folder, "--json"], {
          env: { DATABASE_URL: url },
        });
      expect(JSON.parse(signIn().stdout)).toEqual({ referees: ["Referee", "Zoë"] });
      expect(signIn("Nobody")).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("no referee called Nobody"),
      });
      const again = await accept(JSON.parse(signIn("zoe").stdout).url);
      await expect(again.page.getByRole("link", { name: /The Drowned Marches/ })).toBeVisible();
    });
  } finally {
    await Promise.all([...contexts.map((context) => context.close()), ...apps.map((app) => app.remove())]);
    proxy.close();
    postgres.remove();
  }
});
