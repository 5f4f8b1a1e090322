import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { restoreFrom } from "@/lib/server/backups/restore";
import { installed, KINDS } from "@/lib/server/testing/databases";
import { browser } from "./testing/browser";
import { formOf, pictureOf, storyAt, storyTable } from "./testing/story";

const STAT_BLOCK = "```statblock\nname: Mud Man\nlevel: 1\nac: 15\npd: 14\nmd: 11\nhp: 20\ninitiative: 2\n```";
const bytesOf = async ({ response }) => new Uint8Array(await response.arrayBuffer());

function wordFile(body, picture) {
  const [main, links] = [
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
  ];
  const drawing = "http://schemas.openxmlformats.org/drawingml/2006";
  return zipSync({
    "[Content_Types].xml": strToU8(
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>',
    ),
    "word/_rels/document.xml.rels": strToU8(
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="p" Type="${links}/image" Target="media/1.png"/></Relationships>`,
    ),
    "word/media/1.png": picture,
    "word/styles.xml": strToU8(
      `<w:styles xmlns:w="${main}"><w:style w:type="paragraph" w:styleId="Quote"><w:name w:val="Quote"/></w:style></w:styles>`,
    ),
    "word/document.xml":
      strToU8(`<w:document xmlns:w="${main}" xmlns:r="${links}" xmlns:wp="${drawing}/wordprocessingDrawing" xmlns:a="${drawing}/main" xmlns:pic="${drawing}/picture"><w:body>${body}
      <w:p><w:r><w:drawing><wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p></w:body></w:document>`),
  });
}

describe("importing and exporting pages", () => {
  const app = installed("embedded");
  const referee = browser();
  beforeAll(() => referee("GET", `/sign-in/${app.token}`));

  async function emptyCampaign() {
    const { id } = (await referee("POST", "/api/v1/campaigns", { name: "Empty", ruleset: "archmage" })).json;
    return { id, ...storyAt(referee, `/api/v1/campaigns/${id}`) };
  }

  async function imported(files, options) {
    const form = formOf(
      { options: JSON.stringify(options) },
      Object.entries(files).map(([name, bytes]) => ["files", name, bytes]),
    );
    const { response } = await referee("POST", "/api/v1/imports", form);
    return JSON.parse((await response.text()).trim().split("\n").at(-1)).result;
  }

  /** A campaign's pages and pictures, with titles in the place of ids. */
  async function contentsOf({ index, path }) {
    const { pages, pictures } = await index();
    const titleOf = (id) => pages.find((page) => page.id === id)?.title;
    const tree = (parent) =>
      Promise.all(
        pages
          .filter(({ parentId }) => parentId === parent)
          .map(async ({ id, title, kind, tonight, done }) => [
            title,
            kind,
            tonight,
            done,
            (await referee("GET", `${path}/pages/${id}`)).json.text,
            await tree(id),
          ]),
      );
    return [
      await tree(null),
      pictures.map((picture) => [
        picture.path,
        picture.width,
        picture.pins.map((pin) => ({ ...pin, page: titleOf(pin.page) })),
      ]),
    ];
  }

  test("a vault gives pages, pictures and creatures, a bad file stops nothing, and it can be taken back", async () => {
    const campaign = await emptyCampaign();
    const files = {
      "Vault/Vault.md":
        "\ufeff---\r\ntype: location\r\n---\r\n[[Well]] [[Nowhere]] [[Mud Man]] ![[map.png]] ![[bad.png]]\r\n",
      "Vault/Rooms/Well.md": "## 1d2 Echoes\n1. Near\n2. Far\n\n| Name | Trade |\n|-|-|\n| Odo | Ferry |",
      "Vault/Mud Man.md": STAT_BLOCK,
      "Vault/art/map.png": await pictureOf("red").toBuffer(),
      "Vault/art/bad.png": "not a picture",
    };
    const preview = await imported(files, { campaign: campaign.id, preview: true });
    expect(preview).toMatchObject({
      pages: [
        { title: "Vault", file: "Vault/Vault.md", links: 3, brokenLinks: 1, tables: [] },
        { title: "Well", links: 0, tables: [{ name: "Echoes", rows: 2 }] },
      ],
      pictures: ["Vault/art/map.png"],
      imported: [{ kind: "creature", name: "Mud Man" }],
      problems: [{ file: "Vault/art/bad.png" }],
    });
    expect((await campaign.index()).pages).toEqual([]);
    const { id } = await imported(files, { campaign: campaign.id });
    expect((await campaign.index()).pages.map(({ title, kind }) => [title, kind])).toEqual([
      ["Vault", "place"],
      ["Rooms", "page"],
      ["Well", "page"],
    ]);
    expect(await imported(files, { campaign: campaign.id })).toMatchObject({
      id: null,
      pages: [],
      duplicates: { length: 4 },
    });
    await referee("PATCH", `/api/v1/imports/${id}`, { takenBack: true });
    expect(await campaign.index()).toMatchObject({ pages: [], pictures: [] });
  });

  test("a Word file keeps its quote, link, table and picture", async () => {
    const campaign = await emptyCampaign();
    const line = (text, style) =>
      `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}<w:r><w:t>${text}</w:t></w:r></w:p>`;
    const rows = [
      ["d2", "Sound"],
      ["1", "Drip"],
      ["2", "Sigh"],
    ].map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${line(cell)}</w:tc>`).join("")}</w:tr>`);
    const file = wordFile(
      `${line("Noises", "Heading1")}${line("It is dark.", "Quote")}${line("See [[Cave]].")}<w:tbl>${rows.join("")}</w:tbl>`,
      await pictureOf("red").toBuffer(),
    );
    expect(await imported({ "Cave.docx": file }, { campaign: campaign.id })).toMatchObject({
      pages: [{ title: "Cave", links: 1, brokenLinks: 0, tables: [{ name: "Noises", rows: 2 }] }],
      pictures: ["Cave 1.png"],
      problems: [],
    });
    expect((await campaign.read("Cave")).text).toMatch(
      /^# Noises\n\n> It is dark\.\n\nSee \[\[Cave\]\]\.\n[^]*!\[\]\(Cave%201\.png\)$/,
    );
  });

  test("an exported vault imports back the same, awkward titles and stat blocks included", async () => {
    const from = await storyTable(referee);
    const parentId = await from.write("Act 1: Why?", "");
    for (const [title, text] of [
      ["Twin", "One"],
      ["twin", "Two"],
      ["CON", ""],
      ["Act 1: Why?", STAT_BLOCK],
      ["../up", "Three"],
    ])
      await from.write(title, text, { parentId, done: true });
    const zip = await bytesOf(await referee("GET", `${from.path}/vault`));
    expect(Object.keys(unzipSync(zip))).toEqual(
      expect.arrayContaining([
        "The toll bridge.md",
        "The eel-keeper's mill/1 The landing.md",
        "Pictures/The mill.png",
        "Act 1 Why/up.md",
      ]),
    );
    const to = await emptyCampaign();
    expect(await imported({ "vault.zip": zip }, { campaign: to.id })).toMatchObject({ problems: [], imported: [] });
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
  });

  test.each([
    ["campaign.json", ""],
    ["campaign.zip", "?as=zip"],
  ])("%s holds pages, pictures and what phones were shown", async (name, query) => {
    const from = await storyTable(referee);
    await from.play("go wheel room", "show The mill.png");
    const answer = await referee("GET", `${from.path}/export${query}`);
    const file = answer.text ?? (await bytesOf(answer));
    await app.database.db.pictureFile.deleteMany();
    const { id, problems } = await imported({ [name]: file }, {});
    const to = storyAt(
      referee,
      `/api/v1/campaigns/${(await app.database.db.campaign.findFirst({ where: { importId: id } })).id}`,
    );
    expect([problems, await contentsOf(to)]).toEqual([[], await contentsOf(from)]);
    const [map] = (await to.index()).pictures;
    expect((await referee("GET", to.path)).json.story.page).toBe(await to.idOf("2 The wheel room"));
    expect((await referee("GET", `${to.path}/handouts`)).json).toMatchObject([{ text: `![](picture:${map.id})` }]);
    expect(await app.database.db.pictureFile.count()).toBe(1);
  });
});

describe.each(KINDS)("pictures in backups, on the %s database", (kind) => {
  const app = installed(kind);

  test("backups share one copy, a downloaded one stands alone, and a missing picture is counted", async () => {
    const referee = browser();
    await referee("GET", `/sign-in/${app.token}`);
    await storyTable(referee);
    const { db, backups: folder } = app.database;
    const before = await db.pictureFile.findMany();
    const backUp = async () => (
      await referee("POST", "/api/v1/backups"),
      (await referee("GET", "/api/v1/backups")).json.backups[0].id
    );
    await backUp();
    const copy = join(folder, "pictures", before[0].hash);
    const written = statSync(copy).mtimeMs;
    const id = await backUp();
    expect([readdirSync(join(folder, "pictures")).length, statSync(copy).mtimeMs]).toEqual([1, written]);
    expect(gunzipSync(readFileSync(join(folder, id))).includes('"table":"PictureFile"')).toBe(false);
    writeFileSync(join(folder, "download"), await bytesOf(await referee("GET", `/api/v1/backups/${id}`)));

    const restored = async (name) => {
      await db.pictureFile.deleteMany();
      return [(await restoreFrom(app.database, join(folder, name))).missingPictures, await db.pictureFile.findMany()];
    };
    expect(await restored(id)).toEqual([0, before]);
    rmSync(copy);
    expect(await restored("download")).toEqual([0, before]);
    expect(await restored(id)).toEqual([1, []]);
  });
});
