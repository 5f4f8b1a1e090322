import { exec } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { App, removeFolder, scratchFolder } from "@/harness/app";
import { expect, test as base } from "./support/table";

const run = async (command, cwd, env = {}) =>
  (await promisify(exec)(command, { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 })).stdout;

/** Each makes something in the folder for npm to install, and returns its name. */
const SOURCES = {
  async "the tarball"(folder) {
    await run(`npm pack --loglevel=error --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  async "a git URL"(folder) {
    const repository = join(folder, "repository");
    cpSync(".", repository, {
      recursive: true,
      filter: (path) => ![".git", ".next", "node_modules", "test-results"].includes(basename(path)),
    });
    await run(
      "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm All",
      repository,
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

const test = base.extend({
  source: ["", { option: true }],
  app: [
    async ({ source }, provide) => {
      const folder = scratchFolder();
      const home = join(folder, "home");
      const name = await SOURCES[source](folder);
      // Prisma finds no engine in its cache, and is refused when it asks for one.
      const wall = createServer((_, answer) => answer.writeHead(403).end());
      await once(wall.listen(0, "127.0.0.1"), "listening");
      const closed = {
        XDG_CACHE_HOME: join(folder, "cache"),
        PRISMA_ENGINES_MIRROR: `http://127.0.0.1:${wall.address().port}`,
      };
      mkdirSync(home);
      const installed = join(home, "lib/node_modules/tableside");

      await run(
        `npm install --global --install-links --prefix "${home}" --prefer-offline --no-audit --loglevel=error "${name}"`,
        home,
        closed,
      ).finally(() => wall.close());
      expect(
        readdirSync(home, { recursive: true }).filter((file) => /schema-engine|query.engine.*\.node$/.test(file)),
      ).toEqual([]);
      expect(await run("bin/tableside roll 2d1", home)).toMatch(/^2\n/);

      expect(readFileSync(join(installed, "dist/licences.txt"), "utf8")).toMatch(/CC BY 3\.0[^]*SIL OPEN FONT LICENSE/);

      const node = ["--import", pathToFileURL(resolve("e2e/support/closed-network.js")).href];
      const app = await new App({ bin: join(installed, "bin/tableside.js"), node }).start();
      await provide(app);
      await app.remove();
      removeFolder(folder);
    },
    { timeout: 600_000 },
  ],
});

for (const source of Object.keys(SOURCES)) {
  test.describe(source, () => {
    test.use({ source });

    test("gives a tableside that runs a game night", async ({ app, referee, joinAs }) => {
      await referee.sample("Archmage");
      const phone = await joinAs(await referee.joinCode(), "Ada");
      await referee.types("rule character_initiative auto", "start", "reed -20", "ada -7");
      await expect(referee.row("Reed Goblins")).toContainText("6 of 8 left");

      await app.kill();
      await app.start();
      await referee.types("ada -1", "end");
      await expect(phone.getByRole("region", { name: "Hit points" })).toContainText("47 / 55");

      await referee.open("Encounters");
      await referee.page.getByRole("main").getByRole("link").first().click();
      await expect(referee.page.getByRole("region", { name: "Forecast" })).toContainText("Who is in danger");
    });
  });
}
