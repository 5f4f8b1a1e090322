import { describe, expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { attackIn } from "../../testing/reading";

const CLAW = "Claw +8 vs. AC—10 damage";
const PARTY = "pc Ada hp=60 ac=15 pd=10 attack=+20 damage=4; pc Bo hp=60 ac=15 pd=10; pc Cy hp=60 ac=15 pd=10";

/** The hag has 90 hp and acts first. Her claw hits on a 7, and her sting on a 5, for 4. */
async function fight(lines, seated = archmage, party = PARTY) {
  const { hag, text } = await attackIn(...lines);
  expect(text).toEqual([]);
  return seated(party).creature(hag).play("initiative hag=20 ada=10 bo=5 cy=1; start");
}
const asking = (lines, party) => fight(lines, (opening) => atTable("archmage", opening), party);
const hp = (table) => ["Ada", "Bo", "Cy", "Weir Hag"].map((name) => table.of(name).hp);
const chips = (table, name = "Ada") => table.chips(name).filter((chip) => !chip.startsWith("engaged"));
const buttons = (table) => promptViews(table.scene, null)[0].choices;
const labels = (table) => buttons(table).map(({ label }) => label);
const press = (table, label, dice = "") =>
  table.play(`${buttons(table).find((each) => each.label === label).line} ${dice}`);
const ROUND = "next; next; next; next";

describe("any subject goes with any effect", () => {
  const SUBJECTS = [
    ["The target", "", [1, 0, 0, 0]],
    ["The hag", "", [0, 0, 0, 1]],
    ["Each nearby enemy", "", [1, 1, 1, 0]],
    ["Each other nearby enemy", "", [0, 1, 1, 0]],
    ["Each enemy engaged with the hag", "", [1, 0, 0, 0]],
    ["One random nearby enemy", "3", [0, 0, 1, 0]],
    ["Both the hag and the target", "", [1, 0, 0, 1]],
  ];
  const EFFECTS = [
    ["is dazed (save ends)", "Dazed · save 11+"],
    ["takes 3 ongoing acid damage", "3 ongoing acid · save 11+"],
    ["takes a –2 penalty to all defenses until the end of the battle", "−2 defences · this fight"],
  ];
  test.each(SUBJECTS.flatMap((subject) => EFFECTS.map((effect) => [...subject, ...effect])))(
    "%s (%s, %j) %s",
    async (subject, lots, struck, words, chip) => {
      const table = (await fight([CLAW, `Natural 16+: ${subject} ${words}.`])).play(`hag attack ada rolled 16 ${lots}`);
      expect(["Ada", "Bo", "Cy", "Weir Hag"].map((name) => chips(table, name))).toEqual(
        struck.map((is) => (is ? [chip] : [])),
      );
    },
  );
});

test.each([
  [[CLAW, "Miss: 1d3 random nearby enemies each take 2 cold damage."], "", "2 2 3 1", [58, 60, 58, 90]],
  [[CLAW, "Natural 18+: The attack deals double damage."], "", "18", [40, 60, 60, 90]],
  [[CLAW, "Natural 18+: The attack deals double damage."], "", "20", [30, 60, 60, 90]],
  [["Claw +8 vs. AC—1d4 x 10 damage"], "", "10 3", [30, 60, 60, 90]],
  [["Claw +8 vs. AC (1d3 attacks)—10 damage"], "", "2 10 10", [40, 60, 60, 90]],
  [
    [CLAW, "Natural even hit: The target takes cold damage equal to twice the escalation die."],
    "escalation 3",
    "10",
    [44, 60, 60, 90],
  ],
  [[`${CLAW}, and the hag heals hit points equal to half the damage dealt`], "hag -20", "10", [50, 60, 60, 75]],
  [
    [CLAW, "Natural even hit: The target takes 5 extra damage against a staggered target."],
    "ada -25",
    "10",
    [25, 60, 60, 90],
  ],
  [
    ["Claw +8 vs. AC (up to 2 nearby enemies)—10 damage (or 15 if used against a single enemy)"],
    "",
    "10",
    [45, 60, 60, 90],
  ],
  [
    ["Claw +8 vs. AC (2 attacks)—10 damage", "First natural even hit each turn: Roll a third claw attack."],
    "",
    "10 9 9",
    [30, 60, 60, 90],
  ],
  [["Claw +8 vs. AC (2 attacks)—10 damage", "Both attacks miss: The hag takes 3 damage."], "", "2 3", [60, 60, 60, 87]],
  [
    [CLAW, "Natural odd hit: Unless the hag is staggered, the target takes 2 damage."],
    "hag -45",
    "11",
    [50, 60, 60, 45],
  ],
  [[CLAW, "Natural 3+: The hag takes 1 damage."], "", "4", [60, 60, 60, 90]],
  [[CLAW, "Natural 16+: 3 poison damage."], "", "16", [47, 60, 60, 90]],
])("%j, after %j and rolling %s", async (lines, before, faces, expected) => {
  expect(hp((await fight(lines)).play(`${before}; hag attack ada rolled ${faces}`))).toEqual(expected);
});

describe("a roll above an ability score", () => {
  const LINES = [CLAW, "Natural roll is above target’s Wisdom: The target is stuck (save ends)."];
  test.each([
    [14, []],
    [15, ["stuck"]],
  ])("a natural %i against a Wisdom of 14", async (face, conditions) => {
    const table = await fight(LINES, archmage, PARTY.replace("pc Ada", "pc Ada class=fighter wis=14"));
    expect(table.play(`hag attack ada rolled ${face}`).of("Ada").conditions).toEqual(conditions);
  });

  test("is left to the referee where the sheet has no scores", async () => {
    const table = (await asking(LINES)).play("hag attack ada rolled 15");
    expect([table.of("Ada").conditions, labels(table)]).toEqual([[], ["Stuck (save ends)"]]);
  });
});

describe("saves", () => {
  test("each failed save has its own effect, and one passed save ends them all", async () => {
    const table = await fight([
      `${CLAW}, and 2 ongoing poison damage`,
      "First failed save: The ongoing damage increases by 3.",
      "Second failed save: The target is also weakened (save ends both).",
      "Aftereffect: The target takes 1 damage.",
    ]);
    table.play("hag attack ada rolled 10; next; next rolled 2");
    expect([hp(table)[0], chips(table)]).toEqual([48, ["5 ongoing poison · save 11+"]]);
    expect(table.play("next; next; next; next rolled 2").of("Ada").conditions).toEqual(["weakened"]);
    table.play("next; next; next; next rolled 11");
    expect([hp(table)[0], chips(table)]).toEqual([48 - 5 - 5 - 1, []]);
  });

  test.each([
    [15, ["stuck"]],
    [16, []],
  ])("a hard save at once, rolling %i", async (face, conditions) => {
    const table = await fight([
      `${CLAW}, and the target must roll a hard save (16+); on a failure, it is stuck (save ends)`,
    ]);
    expect(table.play(`hag attack ada rolled 10 ${face}`).of("Ada").conditions).toEqual(conditions);
  });

  test("damage for attacking lasts until the save", async () => {
    const table = await fight([
      `${CLAW}, and the target takes 6 psychic damage each time it attacks the hag (save ends)`,
    ]);
    table.play("hag attack ada rolled 10; next; ada attack hag rolled 5; next rolled 11; ada attack hag rolled 5");
    expect(hp(table)).toEqual([44, 60, 60, 82]);
  });
});

test("a bonus to the next attack is spent by it", async () => {
  const table = await fight([CLAW, "Miss: The hag gains a +4 bonus to hit on its next attack."]);
  expect(hp(table.play("hag attack ada rolled 2; hag attack ada rolled 3"))[0]).toBe(50);
  expect(chips(table, "Weir Hag")).toEqual([]);
});

describe("what the referee is asked", () => {
  test("a choice", async () => {
    const table = (await asking(["Claw +8 vs. AC—12 damage; OR 5 damage, and the target is stuck (save ends)"])).play(
      "hag attack ada rolled 10",
    );
    expect(labels(table)).toEqual(["12 damage", "5 damage, stuck (save ends)"]);
    press(table, "5 damage, stuck (save ends)");
    expect([hp(table)[0], table.of("Ada").conditions, table.due]).toEqual([55, ["stuck"], []]);
  });

  test("whom an effect is for", async () => {
    const table = (await asking([`${CLAW}, and 3 cold damage to one other nearby enemy`])).play(
      "hag attack ada rolled 10",
    );
    expect(labels(table)).toEqual(["Bo", "Cy"]);
    expect(hp(press(table, "Cy"))).toEqual([50, 60, 57, 90]);
  });

  test("a follow-up as a quick action is offered, and not made", async () => {
    const table = (await asking([CLAW, "Natural even hit: The hag can make a sting attack as a quick action."])).play(
      "hag attack ada rolled 10",
    );
    expect([hp(table)[0], labels(table)]).toEqual([50, ["Ada", "Bo", "Cy"]]);
    expect(hp(press(table, "Bo", "rolled 10"))).toEqual([50, 56, 60, 90]);
  });

  test("a teleport provokes nobody", async () => {
    const table = (await asking([`${CLAW}, and the hag can teleport as a free action`])).play(
      "hag attack ada rolled 10",
    );
    press(table, "To Cy");
    expect([table.due, table.chips("Ada"), table.chips("Cy")]).toEqual([[], [], [expect.stringContaining("engaged")]]);
  });

  test("each amount, condition and attack in a line of text is a button, and works once", async () => {
    const line =
      "Natural 16+: If it is raining, the target takes 2d6 cold damage and is dazed (hard save ends), and the hag heals 5 hp or tries her sting.";
    const { hag } = await attackIn(CLAW, line);
    const table = atTable("archmage", PARTY).creature(hag).play("hag -20; hag attack ada rolled 16");
    expect(labels(table)).toEqual(["2d6 cold", "Dazed (hard save ends)", "Itself: heals 5", "A free Sting attack…"]);
    press(press(table, "2d6 cold", "rolled 3 4"), "Itself: heals 5");
    expect([hp(table), labels(table)]).toEqual([
      [43, 60, 60, 75],
      ["Dazed (hard save ends)", "A free Sting attack…"],
    ]);
  });
});

test.each([
  [
    "1/battle, as a quick action, only when the escalation die is 3+.",
    { usage: "battle", action: "quick", only: { escalation: "3+" } },
  ],
  ["The hag can use claw only while the hag is staggered.", { usage: "at-will", only: { self: ["staggered"] } }],
  ["1d3 times per battle, but never two turns in a row.", { usage: "battle", usesRolled: "1d3", rests: true }],
  ["2/battle, as a quick action (once per round).", { usage: "battle", uses: 2, onceARound: true }],
  ["1/round, as a quick action.", { usage: "round", action: "quick" }],
])("Limited use: %s", async (words, limits) => {
  expect(await attackIn(CLAW, `Limited use: ${words}`)).toMatchObject({ attack: limits, text: [] });
});

test("rolled uses are rolled once, and rest for a round between", async () => {
  const table = await fight([CLAW, "Limited use: 1d3 times per battle, but never two turns in a row."]);
  const isSpent = () => table.card("Weir Hag").attacks[0].spent;
  const seen = ["hag attack ada rolled 2 10", ROUND, ROUND, "hag attack ada rolled 10", ROUND, ROUND].map(
    (line) => (table.play(line), isSpent()),
  );
  expect(seen).toEqual([true, true, false, true, true, true]);
});

describe("traits", () => {
  const withTrait = (trait, seated) => fight([CLAW, "", `Knack: ${trait}`], seated);

  test.each([
    [
      "The crit range of attacks by hags expands by 3 unless they are staggered.",
      "hag attack ada rolled 19",
      [40, 60, 60, 90],
    ],
    [
      "The crit range of attacks by hags expands by 3 unless they are staggered.",
      "hag -45; hag attack ada rolled 19",
      [50, 60, 60, 45],
    ],
    [
      "The hag gains a +2 attack bonus against dazed enemies.",
      "ada dazed; hag attack ada rolled 5; hag attack bo rolled 5",
      [50, 60, 60, 90],
    ],
    [
      "The hag gains a +1 bonus to attack and damage for each other ally engaged with the target (max +2 bonus).",
      "add 3 Eel hp=9 ac=9 rolled 1; eel1 engage ada; eel2 engage ada; eel3 engage ada; hag attack ada rolled 5",
      [48, 60, 60, 90],
    ],
    [
      "When an enemy starts its turn engaged with the hag, it takes 3 cold damage.",
      "hag engage ada; next; next",
      [57, 60, 60, 90],
    ],
    [
      "When an enemy hits the hag with a melee attack, that enemy takes 2 acid damage.",
      "ada attack hag rolled 5; ada attack hag rolled 1",
      [58, 60, 60, 86],
    ],
    [
      "When an enemy misses the hag with an attack, the hag can make a sting attack against it as a free action.",
      "ada attack hag rolled 1 10",
      [56, 60, 60, 90],
    ],
    ["When the hag is first staggered, each nearby enemy takes 2 thunder damage.", "hag -45; hag -1", [58, 58, 58, 44]],
    ["When the hag dies, each enemy engaged with it takes 7 acid damage.", "hag engage bo; hag -90", [60, 53, 60, 0]],
    ["Hags take no damage from missed attacks.", "next; hag hit 3 9 miss=2", [60, 60, 60, 90]],
    [
      "The hag has resist damage 16+ to all damage except holy damage.",
      "next; hag hit 30 8 nat 10; hag hit 30 8 holy nat 10",
      [60, 60, 60, 78],
    ],
  ])("%s After: %s", async (trait, lines, expected) => {
    expect(hp((await withTrait(trait)).play(lines))).toEqual(expected);
  });

  test("regeneration has its uses, and fire costs one and a turn", async () => {
    const table = await fight([
      CLAW,
      "Regeneration 10: While the hag is damaged, river mud heals 10 hit points at the start of her turn. She can regenerate three times per battle. If a blow deals fire damage, she loses one use and can’t regenerate on her next turn.",
    ]);
    const seen = ["hag -40", ROUND, "hag -1 fire", ROUND, ROUND, ROUND].map((line) => hp(table.play(line))[3]);
    expect(seen).toEqual([50, 60, 59, 59, 69, 69]);
  });

  test.each([
    [
      "When an enemy misses the hag with a melee attack, its weapon turns to reeds.",
      "ada attack hag rolled 5",
      "ada attack hag rolled 1",
    ],
    ["The hag’s attacks deal 5 extra damage by moonlight.", "ada attack hag rolled 5", "hag attack bo rolled 10"],
    ["When the hag dies, the river floods.", "hag -50", "hag -50"],
    ["Once per battle as a quick action, she turns into a heron.", "next; next; next", "next"],
  ])("one that stays text comes up at its moment: %s", async (trait, idle, moment) => {
    const table = await withTrait(trait, (opening) => atTable("archmage", opening));
    const shown = () => promptViews(table.scene, null).some(({ detail }) => detail === trait);
    expect([idle, moment].map((line) => (table.play(line), shown()))).toEqual([false, true]);
  });

  test("those of a menu stay text, since only one applies", async () => {
    const { hag } = await attackIn(
      CLAW,
      "Gifts: She has one of the following.",
      "Thorns: When an enemy hits the hag with a melee attack, that enemy takes 2 damage.",
    );
    expect(hag.traits[1]).toMatchObject({ when: "attacked", effects: [] });
  });
});

test("a card gives the amount that is dealt, once that is edited", async () => {
  const { hag, attack } = await attackIn(CLAW, "Natural 16+: The target takes 2d6 extra damage.");
  Object.assign(attack.lines[0], {
    text: "The target takes 2d6 extra damage.",
    effects: [{ kind: "damage", amount: "50" }],
  });
  expect(archmage().creature(hag).card("Weir Hag").attacks[0].lines).toContain("Natural 16+: 50 damage");
});
