import { deriveProfile } from "@/lib/rules/games/archmage/characters/derive";
import { strToU8, zipSync } from "fflate";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { reportAlone } from "./report";
import { blocksIn, read } from "./testing/reading";
import { WEIR_HAG } from "./testing/weir-hag";

const HAG = {
  ...{
    name: "Weir Hag",
    level: 3,
    size: "large",
    strength: "",
    role: "spoiler",
    type: "humanoid",
    initiative: 6,
    ac: 19,
    pd: 16,
    md: 14,
    hp: 90,
  },
  vulnerabilities: ["fire"],
  resistances: [{ type: "cold", from: 16 }],
  attacks: [
    {
      ...{ name: "Hooked nails", bonus: 8, defence: "ac", attacks: 2, damage: "9", miss: "3", text: "" },
      effects: [{ kind: "ongoing", amount: "5", type: "poison" }],
      lines: [{ faces: "even", outcome: "hit", effects: [{ names: ["dazed"], duration: "end-source" }] }],
    },
    {
      name: "Drowning song",
      range: "close",
      defence: "md",
      targets: "1d3 nearby enemies",
      damage: "12",
      type: "psychic",
      usage: "battle",
      action: "quick",
      text: "",
    },
  ],
  traits: [
    { name: "Eel friend", text: "No eel will bite her.", nastier: false },
    { name: "Undertow", nastier: true },
  ],
};
const LINES = WEIR_HAG.trim().split("\n");
const paragraphs = (lines) =>
  `<td>${lines.map((line) => `<p>${line.replace(/^([^:—]+[:—])/, "<b>$1</b>").replace(" the ", "\nthe&nbsp;")}</p>`).join("")}</td>`;
const HTML = `<h3>Weir Hag</h3><table><tr>${[LINES.slice(1, 5), LINES.slice(5, -8), LINES.slice(-8)].map(paragraphs).join("")}</tr></table>`;
const wrapped = (width) => WEIR_HAG.replace(new RegExp(`(?=.{${width}})(.{1,${width}}) `, "g"), "$1\n");

const value = (text) => ({ value: text });
const item = (type, name, system) => ({ type, name, system });
const ACTOR = {
  name: "Weir Hag",
  type: "npc",
  system: {
    attributes: {
      level: value(3),
      init: { value: 6, mod: 99 },
      ac: value(19),
      pd: value(16),
      md: value(14),
      hp: { value: 12, max: 90 },
    },
    details: {
      role: value("Spoiler"),
      size: value("large"),
      strength: value("double"),
      type: value("humanoid"),
      vulnerability: value("Fire"),
    },
  },
  items: [
    item("action", "Hooked nails", {
      attack: value("[[d20 + 8]] vs. AC ([[2]] attacks)"),
      hit: value("[[9]] damage, and [[5]] ongoing poison damage"),
      hit1: { name: "Natural even hit", value: "The target is *dazed* until the end of the hag&rsquo;s next turn." },
      miss: value("[[@lvl]] damage."),
      embeddedMacro: value("throw new Error('ran')"),
    }),
    item("action", "[Special trigger] C: Drowning song", {
      attack: value("[[d20 + 7]] vs. MD ([[1d3]] nearby enemies)"),
      hit: value("[[12]] psychic damage"),
      hit1: { name: "Limited use", value: "1/battle, as a quick action." },
    }),
    item("trait", "Resist cold 16+", {}),
    item("trait", "Eel friend", { description: value("<p>No eel will bite her.</p>") }),
    item("nastierSpecial", "Undertow", { description: value("Slow.") }),
  ],
};
const OBSIDIAN = `---\ntags: [hag]\n---\n\n\`\`\`statblock\n${dump({
  ...{
    name: "Weir Hag",
    size: "large",
    level: "3",
    role: "spoiler",
    type: "humanoid",
    initiative: "6",
    vulnerability: "fire",
    ac: "19",
    pd: "16",
    md: "14",
    hp: "90",
  },
  actions: [
    {
      name: "Hooked nails +8 vs. AC (2 attacks)",
      desc: "9 damage, and 5 ongoing poison damage",
      traits: [
        { name: "Natural even hit", desc: LINES[8].split(": ")[1] },
        { name: "Miss", desc: "3 damage." },
      ],
    },
  ],
  triggered_actions: [
    {
      name: "C: Drowning song +7 vs. MD (1d3 nearby enemies)",
      desc: "12 psychic damage",
      traits: [{ name: "Limited use", desc: "1/battle, as a quick action." }],
    },
  ],
  traits: [
    { name: "Resist cold 16+", desc: "" },
    { name: "Eel friend", desc: "No eel will bite her." },
  ],
  nastier_traits: [{ name: "Undertow", desc: "Slow." }],
})}\`\`\``;

test.each(
  Object.entries({
    "plain text": WEIR_HAG,
    "Windows' line ends, a byte-order mark and blank lines": `\ufeff${WEIR_HAG.replaceAll("\n", "\r\n\r\n")}`,
    "UTF-16": Buffer.from(`\ufeff${WEIR_HAG}`, "utf16le"),
    "hyphens and plain quotes": WEIR_HAG.replaceAll("—", " - ").replaceAll("’", "'"),
    ...Object.fromEntries([22, 31, 44].map((width) => [`a PDF's column of ${width} letters`, wrapped(width)])),
    "a broken word": WEIR_HAG.replace("poison dam", "poison dam-\n"),
    "the book's layout": [
      "Weir Hag",
      "She combs the river for",
      "what it has drowned.",
      "Large 3rd level spoiler [HUMANOID]",
      ...LINES.slice(5, -8),
      "AC 19",
      "PD 16 HP 90",
      "MD 14",
    ].join("\n"),
    Markdown: `# Monsters\n\nSome prose.\n\n## ${WEIR_HAG.replace(/^([^:—\n]+[:—])/gm, "**$1**")}`,
    HTML,
    Obsidian: OBSIDIAN,
    "Foundry's JSON": JSON.stringify(ACTOR, null, 2),
    "Foundry's YAML": dump(ACTOR),
    "Foundry's old pack": [
      { ...ACTOR, name: "Replaced", _id: "a" },
      { ...ACTOR, _id: "a" },
    ]
      .map((actor) => JSON.stringify(actor).replaceAll('"system"', '"data"'))
      .join("\n"),
    "a zip": zipSync({
      "vault/hag.md": strToU8(OBSIDIAN),
      "vault/shopping.txt": strToU8("eggs, milk"),
      "vault/map.png": new Uint8Array(9),
    }),
  }),
)("one monster reads the same from %s", async (_, content) => {
  expect(await blocksIn(content)).toMatchObject([HAG]);
});

test("one bad block is named with its line, and the rest come in", async () => {
  const { finds, problems } = await read(
    WEIR_HAG +
      WEIR_HAG.replace("Weir", "Bog").replace("HP\n", "").replace("90\n", "") +
      WEIR_HAG.replace("Weir", "Fen"),
  );
  expect([finds.map(({ block }) => block.name), problems]).toEqual([
    ["Weir Hag", "Fen Hag"],
    [{ file: "file", line: 25, message: "Bog Hag: It has no HP." }],
  ]);
});

test("on a whole page, a family's abilities reach its members only", async () => {
  const page = `## Hags\n\nAll hags have the following abilities:\n\n- *Escalator:* She adds the die.\n\n${HTML}${HTML.replace("Weir Hag", "Eel")}`;
  expect((await blocksIn(page)).map(({ escalates }) => escalates)).toEqual([true, false]);
});

test("a Foundry character's stale totals are worked out again", async () => {
  const stale = (base) => ({ value: 10, max: 10, base });
  const abilities = Object.fromEntries(
    Object.entries({ str: 18, con: 16, dex: 12, int: 10, wis: 14, cha: 8 }).map(([key, score]) => [key, value(score)]),
  );
  const system = {
    abilities,
    details: { class: value("Paladin") },
    attributes: {
      level: value(5),
      hp: stale(8),
      ac: stale(17),
      pd: stale(10),
      md: stale(12),
      init: value(0),
      weapon: { melee: { dice: "d8", shield: true } },
    },
  };
  const smite = item("power", "Smite", {
    powerUsage: value("daily"),
    attack: value("[[d20 + @str.mod + @std + 4]] vs. AC"),
    hit: value("[[1d12 + @wpn.m.dice + @str.dmg]] damage"),
  });
  const reading = await read(
    JSON.stringify({
      name: "Ser Bo",
      type: "character",
      system,
      flags: { archmage: { toughness: true } },
      items: [smite],
    }),
  );
  // (8 + 3) × 8 and 8 for Toughness; 17 + 2 + 5; 10 + 3 + 5; 12 + 0 + 5; 1 + 5.
  expect(reportAlone(reading).imported).toMatchObject([{ hp: 96, ac: 24, pd: 18, md: 17, initiative: 6 }]);
  expect(deriveProfile(reading.finds[0].details.sheet).attacks[2]).toMatchObject({
    bonus: 13,
    damage: "1d12+5d8+8",
    usage: "daily",
  });
});

test("an Improved Initiative backup gives every record, whatever its index says", async () => {
  const eel = {
    Name: "Eel",
    Challenge: "2",
    HP: { Value: 30 },
    AC: { Value: 13 },
    InitiativeModifier: 1,
    Abilities: { Dex: 14 },
    Actions: [{ Name: "Bite", Content: "Melee: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage." }],
  };
  const { finds, problems } = await read(
    JSON.stringify({
      "ImprovedInitiative.Creatures": "[]",
      "ImprovedInitiative.Creatures.old": JSON.stringify({ ...eel, Name: "Old Eel" }),
      "Creatures.broken": 7,
      "Spells.one": {},
      "SavedEncounters.pool": {
        Name: "Pool",
        Combatants: [{ StatBlock: eel }, { StatBlock: eel }, { StatBlock: eel, Hidden: true, Alias: "Ripple" }],
      },
    }),
  );
  expect(finds).toMatchObject([
    {
      block: { name: "Old Eel", level: 2, hp: 30, ac: 13, initiative: 3, attacks: [{ bonus: 4, damage: "1d6+2" }] },
      remarks: expect.arrayContaining([expect.stringContaining("PD and MD")]),
    },
    { block: { name: "Eel" } },
    { plan: { groups: [{ count: 2 }, { count: 1, hidden: true, alias: "Ripple" }] } },
  ]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining("Creatures.broken"),
    expect.stringContaining("1 spell did not carry over"),
  ]);
});

test.each([
  ['{"name": "A",\n"type": ]', "cannot be read"],
  ['{"format":"tableside","version":99,"kind":"campaign"}', "newer version"],
  ["Dear diary", "not a stat block"],
  [new Uint8Array([0x50, 0x4b, 3, 4, 0]), "zip cannot be opened"],
])("a file that cannot be read says why: %#", async (content, cause) => {
  expect((await read(content)).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test("a zip that would unpack past the limit is refused unopened, and so are too many creatures", async () => {
  const bomb = zipSync({ "a.txt": new Uint8Array(200_000_001) }, { level: 1 });
  await expect(read(bomb)).rejects.toThrow("at most 200 MB after unpacking");
  await expect(read(`Name,Level,HP\n${"Rat,1,5\n".repeat(20_001)}`)).rejects.toThrow("at most 20,000");
});
