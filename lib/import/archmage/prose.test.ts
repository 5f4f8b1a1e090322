import { expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { attackIn } from "../testing/reading";

const CLAW = "Claw +8 vs. AC—10 damage";

/** Ada and Bo have AC 15 and 60 hp, and the hag acts first. */
async function fight(lines, table = archmage()) {
  const { hag, text } = await attackIn(...lines);
  expect(text).toEqual([]);
  return table
    .play("pc Ada hp=60 ac=15 pd=10; pc Bo hp=60 ac=15")
    .creature(hag)
    .play("initiative hag=20 ada=10 bo=5; start");
}

test.each([
  [
    ["Claw +8 vs. AC—10 cold damage, and the target is stuck and weakened (hard save ends, 16+)"],
    "",
    "10",
    50,
    ["Stuck · save 16+", "Weakened · save 16+"],
  ],
  [[CLAW, "Natural 16+: The target takes +1d6 damage from a raking thumb."], "", "16 4", 46, []],
  [[CLAW, "Natural 16+: The target takes +1d6 damage."], "", "15", 50, []],
  [[CLAW, "Natural even miss: Half damage."], "", "2", 55, []],
  [[CLAW, "Natural odd hit: The hag can make a sting attack as a free action."], "", "11 11", 46, []],
  [[`${CLAW}, or 16 damage against a staggered target`], "ada -30", "10", 14, ["Staggered"]],
  [[`${CLAW}, or 16 damage against a staggered target`], "ada -25", "10", 25, ["Staggered"]],
  [
    [`${CLAW}, and if the target has 50 hp or fewer after being hit, it’s dazed (save ends)`],
    "",
    "10",
    50,
    ["Dazed · save 11+"],
  ],
  [[CLAW, "Natural even hit: If the target is stuck, it takes 5 damage."], "", "10", 50, []],
  [
    [
      `${CLAW}, and the target is dazed (save ends)`,
      "Natural 18+: The target is stunned instead of dazed (save ends).",
    ],
    "",
    "18",
    50,
    ["Stunned · save 11+"],
  ],
  [[`${CLAW}, and the target can’t use recoveries (save ends)`], "", "10", 50, ["Can't use recoveries · save 11+"]],
  [
    ["Claw +8 vs. AC (2 attacks)—10 damage", "Both attacks hit the same target: The hag grabs the target."],
    "",
    "10 10",
    40,
    ["Grabbed"],
  ],
  [
    ["Claw +8 vs. AC (2 attacks)—10 damage", "Both attacks hit the same target: The hag grabs the target."],
    "",
    "10 2",
    50,
    [],
  ],
  [[CLAW, "First natural even hit each turn: Roll another claw attack."], "", "10 10", 40, []],
])("%j, after %j and rolling %s", async (lines, before, faces, hp, chips) => {
  const table = (await fight(lines)).play(`${before}; hag attack ada rolled ${faces}`);
  expect([table.of("Ada").hp, table.chips("Ada").filter((chip) => !chip.startsWith("engaged"))]).toEqual([hp, chips]);
});

test("save ends both is one save", async () => {
  const table = await fight([`${CLAW}, and the target is hampered and takes 5 ongoing acid damage (save ends both)`]);
  table.play("hag attack ada rolled 10; next; next rolled 11");
  expect([table.of("Ada").hp, table.body("Ada").effects]).toEqual([45, []]);
});

test("a hold that lasts while they are engaged ends with the engagement", async () => {
  const table = (await fight([`${CLAW}, and the target is hampered while it’s engaged with the hag`])).play(
    "hag attack ada rolled 10",
  );
  expect([table.of("Ada").conditions, table.play("ada free").of("Ada").conditions]).toEqual([["hampered"], []]);
});

test("a free attack on a different target asks the referee which", async () => {
  const table = await fight(
    [CLAW, "Natural 16+: The hag can make a sting attack against a different target as a free action."],
    atTable("archmage"),
  );
  expect(table.play("hag attack ada rolled 16").due).toEqual(["Weir Hag gets a free Sting attack."]);
  expect(table.play("answer rolled 15").of("Bo").hp).toBe(56);
});

test.each([
  [
    "10 damage, and the target is stuck (save ends) unless it is flying",
    "10",
    "the target is stuck (save ends) unless it is flying",
  ],
  ["10 damage if the moon is full", "", "10 damage if the moon is full"],
  ["10 damage, and 5 ongoing damage to the tallest tree", "10", "5 ongoing damage to the tallest tree"],
  ["10 damage; OR the target forgets its name", "", "10 damage; OR the target forgets its name"],
  ["10 damage, and the target is stuck", "10", "the target is stuck"],
  [
    "10 damage, and the target is vulnerable to all attacks by eels until the end of the battle",
    "10",
    "the target is vulnerable to all attacks by eels until the end of the battle",
  ],
  [
    "10 damage, and the target is dazed until the end of the eel’s next turn",
    "10",
    "the target is dazed until the end of the eel’s next turn",
  ],
  ["10 damage, and the target is dazed (easy save ends, 16+)", "10", "the target is dazed (easy save ends, 16+)"],
])("what is not understood stays text, and nothing under it is applied: %s", async (hit, damage, rest) => {
  const { attack } = await attackIn(`Claw +8 vs. AC—${hit}`);
  expect(attack).toMatchObject({ damage, effects: [{ kind: "note", text: rest }], printed: `Claw +8 vs. AC—${hit}` });
});

test.each([
  "Natural 16+: If the target is small, it is stunned (save ends).",
  "Natural 16+: 20 damage.",
  "Natural even hit against a target in a hat: The target is dazed (save ends).",
])("a doubtful trigger comes up as text when its roll does: %s", async (line) => {
  const { hag } = await attackIn(CLAW, line);
  const table = atTable("archmage", "pc Ada hp=60 ac=15").creature(hag).play("hag attack ada rolled 16");
  expect([table.of("Ada").hp, table.of("Ada").conditions, table.due]).toEqual([50, [], ["Weir Hag: Claw, on Ada"]]);
});

test("a grab's bonus is not counted twice", async () => {
  expect(
    (await attackIn("Crush +12 vs. PD (one enemy it’s grabbing; includes +4 grab bonus)—10 damage")).attack.bonus,
  ).toBe(8);
});
