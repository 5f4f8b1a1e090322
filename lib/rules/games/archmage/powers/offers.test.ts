import { expect, test } from "vitest";
import { atTable } from "@/lib/rules/testing/table";
import { playersScene } from "@/lib/rules/views/players";
import { promptViews } from "@/lib/rules/views/prompts";

const fight = (calling, lines) =>
  atTable(
    "archmage",
    `pc Ada class=${calling} str=18 dex=14 cha=14 ac=15; pc Bo hp=30; add Ogre hp=100 ac=15 attack=+5 damage=10; ada init 30; bo init 20; ogre init 10; start; ${lines}`,
  );
const MANEUVERS = `ada learn "Precision Attack"; ada learn "Defensive Fighting"; ada learn "Heavy Blows"`;
const choices = (table) => promptViews(playersScene(table.table, "party"), [table.body("Ada").id])[0]?.choices ?? [];
const pick = (table, label, faces = "") =>
  table.play(`${choices(table).find((each) => each.label === label).line} ${faces}`);

test("only the maneuvers that fit the roll are offered, before the damage, and one is taken", () => {
  const table = fight("fighter", `${MANEUVERS}; ada attack ogre rolled 16`);
  expect([table.of("Ogre").hp, choices(table).map(({ label }) => label)]).toEqual([
    100,
    ["Precision Attack", "Defensive Fighting", "None of these"],
  ]);
  expect([pick(table, "Precision Attack", "rolled 5").of("Ogre").hp, table.due]).toEqual([100 - 11, []]);
});

test("faces that were given for the damage wait with the offer", () => {
  expect(pick(fight("fighter", `${MANEUVERS}; ada attack ogre rolled 16 8`), "None of these").of("Ogre").hp).toBe(
    100 - 12,
  );
});

test.each(["next", "answer skip", "end"])("the referee's %s declines an offer, and the damage lands", (line) => {
  const table = fight("fighter", `${MANEUVERS}; ada attack ogre rolled 16 8; ${line}`);
  expect([table.log.includes("Ogre takes 12"), table.due]).toEqual([true, []]);
});

test("an offer can be set to always or never", () => {
  const attack = (habits) => fight("fighter", `${MANEUVERS}; ${habits}; ada attack ogre rolled 16 8`);
  expect(attack("ada offers precision always").of("Ogre").hp).toBe(100 - 14);
  expect(attack("ada offers precision never; ada offers defensive never").of("Ogre").hp).toBe(100 - 12);
});

test("a reaction is offered to the one who is hit, with nothing of the monster's roll", () => {
  const table = fight("wizard", "ada learn Shield; ogre attack ada rolled 17");
  const [prompt] = promptViews(playersScene(table.table, "party"), [table.body("Ada").id]);
  expect(prompt).toMatchObject({ title: "Ogre hits Ada.", detail: "Against AC · 10 damage", natural: null });
  expect(pick(table, "Shield", "rolled 3").of("Ada").hp).toBe(18);
  expect(table.play("ogre attack ada rolled 17").of("Ada").hp).toBe(8);
});

test("a called hit is offered a reaction too, and a rogue has one interrupt in a round", () => {
  const table = fight("rogue", `ada learn "Roll With It"; ada attack ogre rolled 15 1; next; next; ada hit 20 8`);
  expect(pick(table, "Roll With It").of("Ada").hp).toBe(18 - 4);
  expect(table.play("ada attack ogre rolled 15 1; ada hit 20 8").of("Ada").hp).toBe(14 - 8);
});

test("of a mob's hits, only one waits for a reaction", () => {
  const table = fight(
    "wizard",
    "ada learn Shield; add 3 Rat mook hp=4 attack=+5 damage=2 init=0 rolled 5; rat attack ada rolled 17 17 17",
  );
  expect([table.due.length, table.of("Ada").hp]).toEqual([1, 18 - 4]);
});

test("a battle cry goes to the only ally at once, and a song's roll waits for its singer", () => {
  const table = fight(
    "bard",
    `ada learn "Stay Strong"; ada learn "Song of Heroes"; ada use heroes; ada attack ogre rolled 16 1`,
  );
  expect(pick(table, "Stay Strong!").stats("Bo").AC).toBe("18");
  expect(table.play("next; next; next").due).toEqual(["Ada rolls for Song of Heroes."]);
  expect(pick(table, "End on the final verse").chips("Bo")).toEqual(["Heroic · this fight"]);
});

test("undo takes back an answer, and the offer is there again", () => {
  const table = pick(fight("fighter", `${MANEUVERS}; ada attack ogre rolled 16 8`), "Precision Attack").play("undo");
  expect([table.of("Ogre").hp, table.due]).toEqual([100, ["Ada hits Ogre."]]);
});

test("each player is asked about their own reaction alone, the one who is hit first", () => {
  const table = fight(
    "wizard",
    "pc Cy class=paladin; cy learn Bastion; cy init 5; ada learn Shield; ogre attack ada rolled 17",
  );
  const offered = (name) =>
    promptViews(playersScene(table.table, "party"), [table.body(name).id]).flatMap((prompt) =>
      prompt.choices.map(({ label }) => label),
    );
  expect([offered("Ada"), offered("Cy")]).toEqual([["Shield", "Let it land"], []]);
  pick(table, "Let it land");
  expect([offered("Ada"), offered("Cy"), table.of("Ada").hp]).toEqual([[], ["Cy’s Bastion", "Let it land"], 18]);
  expect(table.play("next").of("Ada").hp).toBe(8);
});

test("a battle cry that is paid for waits for its ally, however many turns pass", () => {
  const table = fight("bard", `pc Cy hp=30; cy init 5; ada learn "Stay Strong"; ada attack ogre rolled 16 1`);
  expect(pick(table, "Stay Strong!").play("next; next; next").due).toEqual(["Who gets Ada’s Stay Strong?"]);
  expect(pick(table, "Bo 30/30").stats("Bo").AC).toBe("18");
});

test("a typed total is the attack roll, even where the number of targets is rolled first", () => {
  const spray = (total) =>
    atTable("archmage", `pc Ada class=wizard; ada learn "Color Spray"; add Ogre hp=100 md=15`, () => 1)
      .play(`ada attack ogre "Color Spray" spread total ${total}`)
      .of("Ogre").hp;
  expect([spray(15), spray(14)]).toEqual([100 - 2, 100]);
});
