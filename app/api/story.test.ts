import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { KIND_TOKENS, TOKENS } from "@/content/tokens";
import { newId } from "@/lib/server/ids";
import { installed } from "@/lib/server/testing/databases";
import { blocksOf, keyOf } from "@/lib/story/blocks";
import { cardsOf } from "@/lib/story/cards";
import { ICONS } from "@/lib/story/icons";
import { isPictureName, linksIn } from "@/lib/story/links";
import { Story } from "@/lib/story/story";
import { browser } from "./testing/browser";
import { pictureOf, storyAt, storyTable } from "./testing/story";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

const hpOf = (view, name) => view.rows.find((row) => row.name === name).hp.now;

describe("pages", () => {
  test("links follow a renamed page, and a renamed encounter that was made after them", async () => {
    const { path, write, read } = await storyTable(referee);
    const inn = await write("Inn", "");
    await write(
      "Road",
      "[[Inn]], [[inn#Bar|the bar]], [there](Inn.md), [[Innkeeper]], `[[Inn]]`, [[Brawl]]\n> At [[Inn]]",
    );
    const brawl = (await referee("POST", `${path}/encounters`, { name: "Brawl" })).json.id;
    await referee("PATCH", `${path}/pages/${inn}`, { title: "The Eel: an inn" });
    await referee("PATCH", `${path}/encounters/${brawl}`, { name: "Riot" });
    expect(await read("Road")).toMatchObject({
      text: "[[The Eel an inn]], [[The Eel an inn#Bar|the bar]], [there](<The Eel an inn.md>), [[Innkeeper]], `[[Inn]]`, [[Brawl]]\n> At [[The Eel an inn|Inn]]",
      bound: { brawl },
    });
    expect((await read("The Eel: an inn")).backlinks.map(({ title }) => title)).toEqual(["Road"]);
  });

  test("deleting a page takes those under it, and restoring brings them back", async () => {
    const { path, index, idOf } = await storyTable(referee);
    const [before, mill] = [await index(), await idOf("The eel-keeper's mill")];
    await referee("DELETE", `${path}/pages/${mill}`);
    expect(await index()).toMatchObject({ pages: [{ title: "The toll bridge" }], deleted: [{ id: mill }] });
    await referee("PATCH", `${path}/pages/${mill}`, { deleted: false });
    expect(await index()).toEqual(before);
  });

  test("a page cannot go under itself, and two edits of different lines both stay", async () => {
    const { path, write, read } = await storyTable(referee);
    const top = await write("Top", "One\n\nTwo");
    const under = await write("Under", "", { parentId: top });
    expect((await referee("PATCH", `${path}/pages/${top}`, { parentId: under })).json.error.message).toBe(
      "A page cannot go under itself.",
    );
    for (const text of ["One!\n\nTwo", "One\n\nTwo!"])
      await referee("PATCH", `${path}/pages/${top}`, { text, base: { text: "One\n\nTwo" } });
    expect((await read("Top")).text).toBe("One!\n\nTwo!");
  });

  test("a page of 600 kB can be edited, and search finds titles first, then text, then the journal", async () => {
    const { path, write, play } = await storyTable(referee);
    const text = "A long line of words.\n".repeat(28_000).trim();
    const id = await write("Long", text);
    expect((await referee("PATCH", `${path}/pages/${id}`, { text: `${text}\nA café.`, base: { text } })).status).toBe(
      200,
    );
    await write("Cafe society", "");
    await play("jot Meet at the cafe");
    expect((await referee("GET", `${path}/search?q=CAFE`)).json.map(({ kind, title }) => [kind, title])).toEqual([
      ["page", "Cafe society"],
      ["page", "Long"],
      ["journal", "Since the last night"],
    ]);
  });
});

describe("playing from a page", () => {
  test("going somewhere is undone like any step, and `go -3` is still damage to a goblin", async () => {
    const { play, view, idOf } = await storyTable(referee);
    await play("go landing", "go cistern", "undo");
    expect((await view()).story).toMatchObject({
      page: await idOf("1 The landing"),
      visited: [await idOf("1 The landing")],
    });
    await play("add Goblin hp=9", "go -3");
    expect(hpOf(await view(), "Goblin")).toBe(6);
  });

  test("a parcel is handed out once, and its potion can be drunk", async () => {
    const { play, say, view } = await storyTable(referee);
    await play("go wheel room", "parcel");
    expect((await say("parcel")).json.error.message).toBe("Under the millstone was handed out already.");
    const { stash, rows } = await view();
    expect([stash.coins, stash.items.map(({ name }) => name)]).toEqual([
      200,
      ["Healing potion", "Healing potion", "+1 cloak"],
    ]);
    const potions = async () =>
      (await app.database.db.character.findUnique({ where: { id: rows[0].id } })).sheet.potions.adventurer;
    const before = await potions();
    await play(`@${rows[0].id} take @${stash.items[0].id}`);
    expect(await potions()).toBe(before + 1);
  });

  test("a trap at +5 misses Ada's PD of 16 on a 10, and on an 11 deals its dice and its condition", async () => {
    const { play, view } = await storyTable(referee);
    await play("go landing", "spring on ada rolled 10");
    expect(hpOf(await view(), "Ada")).toBe(55);
    await play("spring on ada rolled 11 3 4");
    const ada = (await view()).rows.find(({ name }) => name === "Ada");
    expect([ada.hp.now, ada.chips[0].condition]).toEqual([48, "stuck"]);
  });

  test("a hazard's save goes to the phone, a success halves it, and a line that is half understood deals nothing", async () => {
    const { play, say, view, write, seat } = await storyTable(referee);
    await write(
      "Vent",
      "> [!hazard] Steam\n> Save: Dexterity DC 15\n> Damage: 9 fire, half on a success\n\n> [!trap] Odd\n> Damage: 2d6 per round",
    );
    const phone = await seat("Ada");
    await play("go vent", "spring steam on ada");
    const { text, json } = await phone("GET", "/api/v1/seat");
    expect(text).not.toMatch(/Steam|Vent/);
    await phone.say(`${json.prompts[0].answer} rolled 11`);
    expect(hpOf(await view(), "Ada")).toBe(51);
    expect((await say("spring odd on ada")).json.error.message).toMatch(/^The Damage line of Odd cannot be read/);
  });

  test("a won fight marks its encounter as played and offers its loot, and one that is left does not offer it", async () => {
    const { play, view } = await storyTable(referee);
    await play("run eel weir", "start", "end");
    expect((await view()).prompts).toEqual([]);
    await play("run eel weir", "start", "eel* kill", "end");
    const { prompts, story } = await view();
    expect([prompts.map(({ title }) => title), story.used.length]).toEqual([["The loot of The Eel Weir."], 1]);
    await play(prompts[0].choices[0].line);
    expect((await view()).stash).toMatchObject({ coins: 40, items: [{ name: "Sack of live eels" }] });
  });

  test("tables nest, a row starts a fight, and a table that names itself is refused", async () => {
    const { play, say, view, write } = await storyTable(referee);
    expect(await play("secret on wanderers rolled 3 3 2 5")).toEqual({
      text: "A lost pedlar, who says: Somebody bought 70 yards of chain at the autumn fair.",
    });
    expect(await play("go cistern", "wander rolled 4 3")).toEqual({ text: "3 Eel Poachers with a full sack" });
    await play((await view()).prompts[0].choices[0].line);
    expect((await view()).rows.filter(({ kind }) => kind === "Eel Poacher")).toHaveLength(3);
    await write("Loop", "1. [[Loop]]", { kind: "table" });
    expect((await say("roll on loop")).json.error.message).toMatch(/^Loop keeps leading to more tables/);
    expect(await play("roll on names rolled 2 1 2")).toEqual({ text: "Aldith Barleycorn" });
  });

  test("a spent icon result is written up with its note", async () => {
    const { path, play, view } = await storyTable(referee);
    await play(`icons rolled ${"6 ".repeat(20)}`);
    const [badge] = Object.values((await view()).betweenFights.characters)[0].badges;
    await play(`${badge.line} note="A boat is waiting"`);
    expect((await referee("GET", `${path}/nights`)).json.since.at(-1).lines.at(-1).text).toMatch(
      /^Ada spends a 6 with .+: A boat is waiting$/,
    );
  });

  test("in Spellcraft a passing turn rolls on the area's table, and elsewhere on the one in Settings", async () => {
    const path = `/api/v1/campaigns/${(await referee("POST", "/api/v1/samples", { ruleset: "spellcraft" })).json.id}`;
    const say = (line) => referee("POST", `${path}/commands`, { id: newId(), line });
    const due = async () => (await referee("GET", path)).json.prompts.at(-1);
    for (const line of ["end", "wander"]) await say(line);
    expect((await due()).detail).toBe("From your house table.");
    for (const line of ["go hen run", "turn 6 rolled 1 4 2"]) await say(line);
    expect(await due()).toMatchObject({ title: "2 Skeletons in leg irons", detail: "From Wandering monsters." });
  });

  test.each(["archmage", "spellcraft", "oangband"])(
    "every link, card and table of the %s sample works",
    async (ruleset) => {
      const path = `/api/v1/campaigns/${(await referee("POST", "/api/v1/samples", { ruleset })).json.id}`;
      const say = async (line) =>
        expect((await referee("POST", `${path}/commands`, { id: newId(), line })).json.error, line).toBeUndefined();
      const { index, read } = storyAt(referee, path);
      const { pages, pictures } = await index();
      const named = async (kind, from) => (await referee("GET", from)).json.map(({ id, name }) => ({ kind, id, name }));
      const story = new Story(pages, pictures, [
        ...(await named("encounter", `${path}/encounters`)),
        ...(await named("creature", `/api/v1/rulesets/${ruleset}/creatures`)),
      ]);
      const hero = (await referee("GET", path)).json.rows[0].id;
      await say("end");
      for (const page of pages) {
        const { text } = await read(page.title);
        for (const { target } of linksIn(text))
          expect(story.find(target, page, isPictureName(target) ? "picture" : undefined), target).toBeDefined();
        for (const { name } of page.tables) await say(`secret on @${page.id} ${name}`);
        for (const { kind, key } of cardsOf(blocksOf(text)))
          await say(
            {
              parcel: `parcel @${page.id} @${key}`,
              hazard: `spring @${page.id} @${key} on @${hero}`,
              encounter: `meet @${page.id} @${key}`,
            }[kind],
          );
      }
    },
  );
});

describe("showing players", () => {
  test("nothing planted in pages, link titles or pictures' names reaches a phone or the television", async () => {
    const { path, play, write, upload, seat, display, view } = await storyTable(referee);
    const [ada, corvin] = [await seat("Ada"), await seat("Corvin")];
    const png = async (colour) => pictureOf(colour).toBuffer();
    const shown = (await upload("PLANTED shown.png", await png("red"))).json.id;
    const hidden = (await upload("PLANTED hidden.png", await png("blue"))).json.id;
    const face = (await upload("PLANTED face.png", await png("green"), { portraitOf: "creature:werewolf" })).json.id;
    await write("PLANTED target", "PLANTED");
    const text =
      "> A [[PLANTED target|door]] %%PLANTED ![[PLANTED hidden.png]]%% ![[PLANTED shown.png]]\n> > [!secret]\n> > PLANTED\n\nPLANTED\n\n> For Ada alone\n\n> [!secret]\n> > PLANTED\n\n> [!loot] PLANTED\n> 5 gp\n\n## d2 PLANTED\n1. Rain\n2. Fog";
    const id = await write("PLANTED page", text);
    const [first, , whisper] = blocksOf(text);
    await play(
      `go @${id}`,
      `show @${id} passage=${keyOf(first)}`,
      `show @${id} passage=${keyOf(whisper)} to ada`,
      "parcel",
      `roll on @${id} PLANTED`,
      "add Werewolf hp=9 alias=Stranger",
      "start",
    );
    const night = (await referee("POST", `${path}/nights`, { story: "We won. %%PLANTED%% [[PLANTED target|Home]]" }))
      .json.id;
    await referee("PATCH", `${path}/nights/${night}`, { shared: true });

    const sent = async (caller, ...paths) =>
      (await Promise.all(paths.map(async (each) => (await caller("GET", `/api/v1/${each}`)).text))).join();
    const phone = ["seat", "seat/handouts", "seat/recaps"];
    const [toAda, toCorvin, toDisplay] = [
      await sent(ada, ...phone),
      await sent(corvin, ...phone),
      await sent(display, "display", "display/handouts"),
    ];
    for (const all of [toAda, toCorvin, toDisplay]) {
      expect(all).toContain(`A door  ![](picture:${shown})`);
      expect(all).not.toMatch(new RegExp(`PLANTED|werewolf|${[id, hidden, face].join("|")}`, "i"));
    }
    expect([toAda, toCorvin, toDisplay].map((all) => all.includes("For Ada alone"))).toEqual([true, false, false]);
    const statuses = async (caller, base) =>
      Promise.all(
        [shown, hidden, face].map(async (each) => (await caller("GET", `/api/v1/${base}/pictures/${each}`)).status),
      );
    expect([await statuses(corvin, "seat"), await statuses(display, "display")]).toEqual([
      [200, 404, 404],
      [200, 404, 404],
    ]);
    expect((await view()).rows.find(({ name }) => name === "Werewolf")).toMatchObject({
      token: "werewolf",
      portrait: face,
    });
    const inSecret = keyOf({ text: "PLANTED" });
    expect(
      (await referee("POST", `${path}/commands`, { id: newId(), line: `show @${id} passage=${inSecret}` })).status,
    ).toBe(409);
    expect((await ada.say(`show @${id}`)).status).toBe(400);
  });

  test("a phone keeps what it was shown after the screens are cleared, and loses it when the showing is undone", async () => {
    const { play, seat } = await storyTable(referee);
    const phone = await seat("Ada");
    const kept = async () => (await phone("GET", "/api/v1/seat/handouts")).json.map(({ title }) => title);
    await play("show letter", "show nothing");
    expect([(await phone("GET", "/api/v1/seat")).json.showing, await kept()]).toEqual([
      null,
      ["The toll keeper's letter"],
    ]);
    await play("undo", "undo");
    expect(await kept()).toEqual([]);
  });
});

describe("pictures", () => {
  test("a photograph is turned upright, loses its metadata, and is made small for a phone", async () => {
    const { path, upload } = await storyTable(referee);
    const photo = await pictureOf("red", "jpeg")
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: "PLANTED" } })
      .toBuffer();
    expect(photo.includes("PLANTED")).toBe(true);
    const { id, name } = (await upload("IMG [1].jpeg", photo)).json;
    const { response } = await referee("GET", `${path}/pictures/${id}?size=phone`);
    expect([name, await sharp(await response.arrayBuffer()).metadata()]).toMatchObject([
      "IMG 1.jpg",
      { format: "webp", width: 640, height: 1280 },
    ]);
    for (const { bytes } of await app.database.db.pictureFile.findMany())
      expect(Buffer.from(bytes).includes("PLANTED")).toBe(false);
  });

  test("what is not a whole picture is refused by name", async () => {
    const { upload } = await storyTable(referee);
    const refusal = async (name, bytes) => (await upload(name, bytes)).json.error.message;
    expect(await refusal("a.png", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).toMatch(
      /^a\.png: An SVG/,
    );
    expect(await refusal("b.png", "<html>")).toMatch(/^b\.png: This is not a whole/);
    expect(await refusal("c.png", (await pictureOf("red").toBuffer()).subarray(0, 9000))).toMatch(
      /^c\.png: This is not a whole/,
    );
  });

  test("every token has a drawing, and a creature's comes from its name or else its type", async () => {
    for (const name of [...Object.keys({ ...TOKENS, ...KIND_TOKENS }), ...Object.values(ICONS)])
      expect((await browser()("GET", `/api/v1/tokens/${name}`)).status, name).toBe(200);
    const { play, view } = await storyTable(referee);
    await play('add "Goblin Archer" hp=5', 'add "Wolf Spider" hp=5', 'add "Priest of Wolves" hp=5', "add Zzyx hp=5");
    const tokens = Object.fromEntries((await view()).rows.map(({ name, token }) => [name, token]));
    expect(tokens).toMatchObject({
      "Goblin Archer": "goblin-head",
      "Wolf Spider": "spider-alt",
      "Priest of Wolves": "holy-symbol",
      Corvin: "pointy-hat",
    });
  });
});
