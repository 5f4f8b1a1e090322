import { gzipSync, strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { pdfFile, run, wordFile } from "../testing/documents";
import { attackIn, blocksIn, read } from "../testing/reading";
import { readAgain } from "./read-again";

const TOAD = {
  name: "Mire Toad",
  level: 2,
  role: "spoiler",
  initiative: 4,
  ac: 18,
  pd: 16,
  md: 12,
  hp: 40,
  attacks: [{ name: "Tongue", range: "melee", bonus: 7, defence: "ac", damage: "7", effects: [], lines: [], text: "" }],
};
const [HEAD, ATTACK, STATS] = [
  "Mire Toad\n2nd level spoiler\nInitiative: +4",
  "Tongue +7 vs. AC - 7 damage",
  "AC 18 PD 16 MD 12 HP 40",
];
const PLAIN = `${HEAD}\n${ATTACK}\n${STATS}`;
const KEYS = "level: 2\nrole: spoiler\ninitiative: 4\nac: 18\npd: 16\nmd: 12\nhp: 40\n";
const fence = (yaml, language = "statblock") => `\`\`\`${language}\n${yaml}\n\`\`\`\n`;
const NOTE = `name: Mire Toad\n${KEYS}attack: "Tongue +7 vs AC, 7 damage"`;
const LISTED = { ...TOAD, tag: "beast", attacks: [{ name: "Tongue", attack: "+7 vs. AC", hit: "7 damage" }] };

test.each(
  Object.entries({
    "an M: before the attack": `${HEAD}\nM: ${ATTACK}\n${STATS}`,
    "a Hit: label": `${HEAD}\nTongue +7 vs. AC. Hit: 7 damage.\n${STATS}`,
    "a Hit: line": `${HEAD}\nTongue +7 vs. AC\nHit: 7 damage\n${STATS}`,
    "a heading on one line": `Mire Toad  Level 2 Spoiler  Initiative +4\nTongue +7 vs AC, 7 damage\n${STATS}`,
    "everything on one line":
      "Mire Toad, level 2 spoiler. Init +4. Tongue +7 vs AC, 7 damage. AC 18, PD 16, MD 12, HP 40",
    "defences before the attack": `${HEAD}\n${STATS}\n${ATTACK}`,
    "the initiative last": `Mire Toad\nLvl 2 spoiler\n${ATTACK}\nHP: 40 / AC: 18 / PD: 16 / MD: 12\nInitiative +4`,
    "the level after the defences": `Mire Toad\n${STATS}\nSpoiler, level 2\nInitiative +4\n${ATTACK}`,
    "a label on each line": `Mire Toad\nLevel: 2\nRole: Spoiler\nInitiative: 4\nHit points: 40\nArmor Class: 18\nPD: 16\nMD: 12\n${ATTACK}`,
    "a note with an attack key": fence(NOTE),
    "a 13a note": fence(JSON.stringify(LISTED), "13a"),
    "a plugin's list": JSON.stringify([LISTED]),
    "front matter, shown by a fence": `---\nstatblock: true\n${NOTE}\n---\n${fence("creature: Mire Toad")}`,
    "a PDF": pdfFile(PLAIN.split("\n")),
    "Word, with tabs and a tracked change": wordFile([
      ...[...HEAD.split("\n"), ATTACK].map(run),
      `${["AC 18", "PD 16", "MD 12"].map((stat) => `${run(stat)}<w:r><w:tab/></w:r>`).join("")}${run("HP ")}<w:del><w:r><w:delText>36</w:delText></w:r></w:del><w:ins>${run("40")}</w:ins>`,
    ]),
  }),
)("one monster reads the same from %s, with no remark", async (_, content) => {
  const { finds, problems } = await read(content);
  expect([finds, problems]).toMatchObject([[{ block: { ...TOAD, traits: [] }, remarks: [] }], []]);
});

test("a resistance on a line of its own is no part of the attack, and a trait can follow the defences", async () => {
  expect(
    await blocksIn(`${HEAD}\n${ATTACK}\n\nResist fire 16+\n${STATS}\nWarty: It is unpleasant to hold.`),
  ).toMatchObject([{ ...TOAD, resistances: [{ type: "fire", from: 16 }], traits: [{ name: "Warty" }] }]);
});

test.each([
  [`${PLAIN}\nIt sleeps under the mill.`, 'not read, from line 6: "It sleeps under the mill."'],
  [fence(`${NOTE}\nspeed: fast`), "These keys are not read: speed."],
  [fence(NOTE.replace("initiative: 4", "initiative: 4 + 1d4")), 'given as "4 + 1d4", and the first is taken'],
])("what is left out gets a remark: %j", async (content, remark) => {
  expect((await read(content)).finds).toMatchObject([{ block: TOAD, remarks: [expect.stringContaining(remark)] }]);
});

test("a large monster of normal strength is of normal strength", async () => {
  expect(await blocksIn(fence(`${NOTE}\nsize: large\nstrength: normal`))).toMatchObject([
    { size: "large", strength: "normal" },
  ]);
});

describe("a note that builds on another", () => {
  const ARMOURED = { ...TOAD, name: "Tin Toad", ac: 21 };

  test.each(["monster", "extends", "creature"])("by %s:", async (key) => {
    expect(await blocksIn(fence(NOTE) + fence(`name: Tin Toad\n${key}: Mire Toad\nac: 21`))).toMatchObject([
      TOAD,
      ARMOURED,
    ]);
  });

  test("in a later file", async () => {
    const zip = zipSync({
      "a.md": strToU8(fence("name: Tin Toad\nmonster: Mire Toad\nac: 21")),
      "b.md": strToU8(fence(NOTE)),
    });
    expect(await blocksIn(zip)).toMatchObject([TOAD, ARMOURED]);
  });
});

test.each([
  ["utf16-le", "Mire Toad’s Café"],
  ["utf16-be", "Mire Toad’s Café"],
  ["windows-1252", "Mire Toad’s Café"],
  ["macintosh", "Mire Toad’s Café"],
  ["windows-1251", "Болотная жаба"],
])("text in %s", async (encoding, name) => {
  const text = PLAIN.replace("Mire Toad", name).replace(" - ", "—");
  for (const addBOM of [false, true])
    expect(await blocksIn(iconv.encode(text, encoding, { addBOM }))).toMatchObject([{ ...TOAD, name }]);
});

test.each([
  ["no level", PLAIN.replace("2nd level ", ""), "no level was found"],
  ["a missing base", fence("name: Tin Toad\nmonster: Mire Toad\nac: 21"), "It builds on Mire Toad"],
  [
    "an OpenDocument sheet",
    zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet"), "content.xml": strToU8("<a/>") }),
    "OpenDocument",
  ],
  ["a backup", gzipSync(strToU8("{}\n")), "Restore from a file"],
  ["a scanned PDF", pdfFile([]), "no text"],
  ["a damaged PDF", strToU8("%PDF-1.4\nnothing"), "This PDF is damaged"],
  [
    "a bad byte in UTF-8",
    Buffer.concat([
      Buffer.from(PLAIN.replace(" - ", "—")),
      Buffer.from([0x0a, 0x63, 0x61, 0x66, 0xe9, 0x20, 0x61, 0x75, 0x0a]),
    ]),
    "garbled",
  ],
])("a problem names its cause: %s", async (_, content, cause) => {
  expect((await read(content)).problems[0].message).toContain(cause);
});

describe("reading again", () => {
  const LINES = [
    "Claw +8 vs. AC—10 damage, and each nearby enemy takes 2 cold damage",
    "Natural 16+: The attack deals double damage.",
    "Limited use: 2/battle, as a standard action.",
    "Barbs: When an enemy hits the hag with a melee attack, that enemy takes 2 damage.",
  ];

  /** As it is stored by a version that understood only the first clause. */
  async function asText() {
    const { hag, attack } = await attackIn(...LINES);
    const stored = structuredClone(hag);
    Object.assign(stored.attacks[0], {
      effects: [{ kind: "note", subject: "target", text: "each nearby enemy takes 2 cold damage" }],
      lines: [{ ...attack.lines[0], effects: [], text: "The attack deals double damage." }],
      text: LINES[2],
    });
    stored.traits[0] = {
      name: "Barbs",
      text: hag.traits[0].text,
      when: "always",
      effects: [],
      usage: "at-will",
      uses: 1,
      recharge: 16,
      nastier: false,
    };
    return { hag, stored };
  }

  test("gives what a fresh import would, and then changes nothing more", async () => {
    const { hag, stored } = await asText();
    expect([readAgain(stored), readAgain(hag)]).toEqual([hag, hag]);
  });

  test("keeps the referee's numbers and words", async () => {
    const { stored } = await asText();
    Object.assign(stored.attacks[0], { bonus: 11, damage: "14", uses: 5 });
    stored.attacks[0].lines[0].text = "She cackles.";
    expect(readAgain({ ...stored, hp: 7 })).toMatchObject({
      hp: 7,
      attacks: [
        {
          bonus: 11,
          damage: "14",
          uses: 5,
          effects: [{ subject: "nearby", amount: "2" }],
          lines: [{ text: "She cackles.", effects: [] }],
        },
        { name: "Sting" },
      ],
    });
  });
});

describe("a stat block in a referee's own layout", () => {
  const toadWith = async (attack, after = "") => (await blocksIn(`${HEAD}\n${attack}\n${STATS}\n${after}`))[0];

  test("has a colon after an attack's name", async () => {
    expect(await toadWith("Tongue: +7 vs. AC - 7 damage")).toMatchObject(TOAD);
  });

  test("has its miss and its crit on the attack's line", async () => {
    const lines = [`${ATTACK}.`, "Miss: 3 damage.", "Crit: The target is stunned until the end of its next turn."];
    const { attacks } = await toadWith(lines.join(" "));
    expect(attacks).toMatchObject([{ damage: "7", miss: "3", text: "", lines: [{ outcome: "crit" }] }]);
  });

  test("has resistances side by side below its defences, and more below them", async () => {
    const { traits } = await toadWith(
      ATTACK,
      "Resist poison 16+; immune to fear\nNastier Specials\nSlick: It is hard to hold.",
    );
    expect(traits.map(({ name }) => name)).toEqual(expect.arrayContaining(["Immune to fear", "Slick"]));
  });
});
