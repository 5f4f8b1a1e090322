import { expect, test } from "vitest";
import { blocksIn, read } from "../testing/reading";

const FILE = `# Our own monsters, in the game's format.
V:1.1.0

N:0:<player>
G:@:w

N:1:()

N:2:Drain: whelp
G:v:g
I:120:7d10:20:12:60
W:9:2:5:32
B:CLAW:HURT:1d3
B:TOUCH:LOSE_CHR
B:REQUEST
F:FORCE_MAXHP | EVIL | 
F:IM_POIS
S:1_IN_14 | POW_0 | 
S:BRTH_POIS | BLINK
D:It lives in the 
D:overflow.

N:3:Drain: whelp
G:::w
I:100:4d5:20:12:60
W:9:2:0:32
B:BITE:EXP_20:2d4
`;

test("reads each field, skips the player and the placeholders, and keeps two of one name", async () => {
  expect(await blocksIn(FILE)).toMatchObject([
    {
      name: "Drain: whelp",
      index: 2,
      level: 9,
      speed: 10,
      hp: 70,
      ac: 12,
      mana: 5,
      experience: 32,
      castsOneIn: 14,
      spellPower: 1,
      description: "It lives in the overflow.",
      blows: [
        { method: "claw", effect: "attack", dice: "1d3" },
        { method: "touch", effect: "reduce cha", dice: "" },
        { method: "trade", effect: "", dice: "" },
      ],
      flags: ["force_maxhp", "evil", "im_pois", "lifeless"],
      ranged: ["brth_pois", "blink"],
    },
    { index: 3, speed: -10, hp: 12, hitDice: "4d5", blows: [{ effect: "experience 20" }] },
  ]);
});

test("reads the same with a byte-order mark and Windows line ends", async () => {
  expect(await blocksIn(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)).toEqual(await blocksIn(FILE));
});

test("a bad record is named with its line, and the rest come in", async () => {
  const { finds, problems } = await read(FILE.replace("I:120:7d10", "I:120:many"));
  expect([finds.length, problems]).toEqual([
    1,
    [{ file: "file", line: 9, message: 'Drain: whelp: Its hit dice are "many". Give them as in 7d10.' }],
  ]);
});
