import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedOr } from "@/lib/testing/seed";
import { blocksOf, everyBlock, withTick } from "./blocks";
import { cardsOf, readEncounter, readParcel } from "./cards";
import { forPlayers } from "./for-players";
import { exitsIn } from "./inline";
import { linksIn } from "./links";
import { outlineOf } from "./outline";
import { pastedTable } from "./random-tables";
import { CHECK, DICE, readCheck } from "./rolls";
import { Story } from "./story";

const tablesIn = (text, kind = "page") => outlineOf({ title: "Page", kind, text }).tables;
const ranges = ({ rows }) => rows.map(({ from, to }) => (from === to ? from : [from, to]));

describe("blocks", () => {
  test.each([
    ["> Plain", "read-aloud"],
    ["> [!Read-Aloud]\n> Words", "read-aloud"],
    ["> [!quote] Title\n> Words", "read-aloud"],
    ['<div class="description">\n  Words\n</div>', "read-aloud"],
    ["> [!secret]- Title\n> Words", "secret"],
    ["%%\nOne\n\nTwo\n%%", "secret"],
    ["> [!warning]\n> Words", "note"],
    ["> [!trap]\n> Damage: 3", "hazard"],
  ])("%j is a box for %s", (text, use) => {
    expect(blocksOf(text)).toMatchObject([{ kind: "box", use }]);
  });

  test("a tick changes its own line, inside a callout and below a secret of several lines", () => {
    const text = "A %%hidden\n\nthing%% here\n\n> [!note]\n> - [ ] One\n> - [ ] Two";
    const list = everyBlock(blocksOf(text)).at(-1);
    expect(withTick(text, list.line + 1, true)).toBe(text.replace("[ ] Two", "[x] Two"));
  });

  test("exits are the links of a line that starts with the word", () => {
    const exits = exitsIn("**Exits:** north [[Hall, great]], a locked door to [[Vault|the vault]]");
    expect(exits.map(({ link, words }) => [link.target, words])).toEqual([
      ["Hall, great", "north"],
      ["Vault", "a locked door"],
    ]);
    expect(exitsIn("Exits: none, it seems")).toBeNull();
  });
});

describe("links", () => {
  test("both ways of writing one are read, and code and the web are left alone", () => {
    const text =
      "[[A#B|c]] [[#D]] [e](../F%20G.md#h) ![](<i j.png>) [k](https://example.org) `[[no]]` `dice: [[L#^m]]`\n```\n[[no]]\n```";
    expect(linksIn(text).map(({ target, part }) => [target, part])).toEqual([
      ["A", "B"],
      ["", "D"],
      ["../F G.md", "h"],
      ["i j.png", ""],
      ["L", "^m"],
    ]);
  });

  test("of two pages with one name, a link means the one in its folders, or else the nearer", () => {
    const page = (id, parentId, title) => ({
      id,
      parentId,
      title,
      kind: "page",
      aliases: id === "a" ? ["Old mill"] : [],
      tables: [],
    });
    const story = new Story(
      [
        page("a", null, "Mill"),
        page("b", null, "Keep"),
        page("a1", "a", "Cellar"),
        page("b1", "b", "Cellar"),
        page("b2", "b", "Gate"),
      ],
      [],
      [{ kind: "creature", id: "wolf", name: "Wolf" }],
    );
    const from = { id: "b2" };
    expect(
      ["cellar", "Mill/Cellar", "../Mill/Cellar.md", "old mill", "Wolves", "Attic"].map(
        (name) => story.find(name, from)?.id,
      ),
    ).toEqual(["b1", "a1", "a1", "a", "wolf", undefined]);
  });
});

describe("random tables", () => {
  test("a table with a die in its first heading has ranges, and 00 is a hundred", () => {
    const [table] = tablesIn(
      "## Weather\n\n| d100 | Sky |\n|--|--|\n| 01–60 | Rain |\n| 61-99 | Fog |\n| 00 | Frogs |",
    );
    expect([table.name, table.dice, ranges(table), table.remark]).toEqual([
      "Weather",
      "d100",
      [[1, 60], [61, 99], 100],
      "",
    ]);
  });

  test("a list under a heading with a die is one, and a list under any other heading is not", () => {
    const text =
      "## 1d3 Moods\n\n`dice: [[Page#^moods]]`\n\n1. Sly\n1. Glum\n1. Keen\n\n^moods\n\n## Steps\n\nTake 2d6 damage.\n\n1. First\n2. Second";
    expect(tablesIn(text).map((table) => [table.name, table.blockId, ranges(table)])).toEqual([
      ["Moods", "moods", [1, 2, 3]],
    ]);
  });

  test("two halves side by side are one table", () => {
    expect(ranges(tablesIn("| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |")[0])).toEqual([
      1, 2, 3, 4,
    ]);
  });

  test("rows that do not fit the die get a remark", () => {
    expect(tablesIn("| 2d4 | A |\n|-|-|\n| 2-4 | a |\n| 4 | b |\n| 7-9 | c |")[0].remark).toBe(
      "No row has 5 and 6. Two rows have 4, and the first is used. The die cannot reach 9.",
    );
  });

  test.each([
    ["Ale\nMead\nCider", "d3", [1, 2, 3]],
    ["Ale, Mead", "d2", [1, 2]],
    ["3 goblins\n2 orcs", "d2", [1, 2]],
    ["1-4\tRain\n5\tFog\n6\tHail", "d6", [[1, 4], 5, 6]],
    [
      "2d6 Mood\n2-6 Sour\n7-12 Sweet",
      "2d6",
      [
        [2, 6],
        [7, 12],
      ],
    ],
  ])("the pasted list %j is rolled on %s", (pasted, dice, rows) => {
    const [table] = tablesIn(pastedTable(pasted), "table");
    expect([table.dice, ranges(table)]).toEqual([dice, rows]);
  });
});

describe("rolls in running text", () => {
  test("dice are found, and what only looks like them is not", () => {
    expect("Take 7 (2d6), d20 + 5, 3d6×10 gp, 2d6 – 1, 1d4 + 2nd level, room d13, map_d6.".match(DICE)).toEqual([
      "2d6",
      "d20 + 5",
      "3d6×10",
      "2d6 – 1",
      "1d4",
    ]);
  });

  test.each([
    ["Dexterity DC 20", { ability: "dex", save: false, dc: 20 }],
    ["DC 12 Wisdom (Medicine) check", { ability: "wis", save: false, dc: 12 }],
    ["DC 13 Constitution saving throw", { ability: "con", save: true, dc: 13 }],
    ["difficult Strength check", { ability: "str", dc: null, difficulty: "difficult" }],
    ["hard save", { ability: "", save: true, difficulty: "hard" }],
  ])("%s is a check", (text, check) => {
    expect(`It takes a ${text}, or worse.`.match(CHECK)).toEqual([text]);
    expect(readCheck(text)).toMatchObject(check);
  });
});

describe("cards", () => {
  test("a parcel's gold is counted, and anything else stays an item", () => {
    expect(
      readParcel(
        "1,200 gp, 2 healing potions and a +1 cloak\n- 3d6 gp\n- a ruby (50 gp)\n- 300 sp; 50 arrows, 2 rings worth 40 gp",
      ),
    ).toEqual({
      coins: 1200,
      coinDice: ["3d6"],
      items: [
        ["Healing potion"],
        ["Healing potion"],
        ["+1 cloak"],
        ["Ruby", 50],
        ["300 sp"],
        ["50 arrows"],
        ["2 rings", 40],
      ].map(([name, value = null]) => ({ name, value })),
    });
  });

  test("a secret inside a parcel is no part of it", () => {
    expect(readParcel("1 000 gp %%cursed%%\n> [!secret] Cursed\nand stolen")).toEqual({
      coins: 1000,
      coinDice: [],
      items: [],
    });
  });

  test("the initiative tracker's ways of listing creatures are read", () => {
    const groups = readEncounter(
      "name: X\ncreatures:\n  - Ogre\n  - 3: Goblin, 7, 15, 2\n  - 1d4: [[Wolf]]\n  - Guard, ally",
    );
    expect(groups.map(({ count, name, ally }) => [count, name, ally])).toEqual([
      ["1", "Ogre", false],
      ["3", "Goblin", false],
      ["1d4", "Wolf", false],
      ["1", "Guard", true],
    ]);
  });

  test("a card keeps its key when its contents change, and two of one title differ", () => {
    const keys = (text) => cardsOf(blocksOf(text)).map(({ key }) => key);
    expect(keys("> [!loot] Box\n> 1 gp\n\n> [!loot] Box\n> 2 gp")).toEqual(["parcel-box-1", "parcel-box-2"]);
    expect(keys("New words\n\n> [!loot] Box\n> 9 gp")).toEqual(["parcel-box-1"]);
  });
});

describe("what players are sent", () => {
  const HIDING = [
    "%%PLANTED%%",
    "%%\nPLANTED\n\nPLANTED\n%%",
    "a %%b\n\nPLANTED%% c",
    "<!-- PLANTED -->",
    '<section class="secret"><section>x</section><p>PLANTED</p></section>',
    "> [!secret]\n> PLANTED\nPLANTED",
    "> [!SECRET]- PLANTED",
    "> > [!secret]\n> > PLANTED",
    "- item\n  > [!secret]\n  > PLANTED",
    "> [!loot] PLANTED\n> PLANTED",
    "[[PLANTED|a door]]",
    "[[PLANTED#PLANTED\\|a door]]",
    "[a door](PLANTED.md)",
    '[a door](https://example.org/PLANTED "PLANTED")',
    "[a door][x]\n\n[x]: PLANTED.md",
    "![[PLANTED.png]] ![](PLANTED.png) ![[PLANTED]] ![PLANTED.png](PLANTED.png)",
    '<img src="PLANTED.png"> <a href="PLANTED">x</a>',
    "`dice: [[PLANTED#^PLANTED]]`",
    "```encounter\nname: PLANTED\n```",
    "Words ^PLANTED",
    "Say `%%` then %%PLANTED%% done",
    '<span style="display:none">PLANTED</span>',
  ];

  test("no way of hiding something lets it through, alone or among the others", () => {
    for (const hidden of HIDING)
      expect(
        forPlayers(`Seen.\n\n${hidden}`, () => "id"),
        hidden,
      ).toMatch(/^Seen\.(?![^]*PLANTED)/);
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...HIDING), { maxLength: 6 }),
        (parts) => !forPlayers(parts.join("\n\n"), () => "id").includes("PLANTED"),
      ),
      { seed: seedOr(16) },
    );
  });

  test("front matter and a secret that is never closed stay behind", () => {
    expect(forPlayers("---\ntruth: PLANTED\n---\nSeen %%PLANTED\n\nPLANTED")).toBe("Seen");
  });

  test("its words, marks and pictures stay", () => {
    expect(forPlayers("**Bold** [[Odo]] ![[map.png|The mill]]\n\n- one", () => "abc")).toBe(
      "**Bold** Odo ![The mill](picture:abc)\n\n- one",
    );
  });
});
