import type { MonsterData } from "@/lib/rules/games/spellcraft/schemas";

/** The book gives these no hit points, so they get the four a die that its other monsters have. */
const HP_PER_DIE = 4;
const ONE = { least: 1, most: 1 };

const DRAGON_BREATHS = { Fire: "fire", Ice: "cold", Storm: "lightning", Swamp: "poison", Forest: "acid" };
const DRAGON_AGES = {
  Infant: {
    size: "large",
    hd: 5,
    rows: ["dagger", "hand axe", "mace", "mace"],
    breaths: 1,
    breath: "1d6",
    shapes: 1,
    wizard: 0,
    treasure: 4,
    xp: 260,
  },
  Young: {
    size: "huge",
    hd: 7,
    rows: ["short sword", "battle axe", "staff", "flail"],
    breaths: 4,
    breath: "2d6",
    shapes: 5,
    wizard: 4,
    treasure: 8,
    xp: 585,
  },
} as const;

function dragon(kind: keyof typeof DRAGON_BREATHS, age: keyof typeof DRAGON_AGES): MonsterData {
  const { size, hd, rows, breaths, breath, shapes, wizard, treasure, xp } = DRAGON_AGES[age];
  const blows = ["Claw", "Bite", "Wing", "Tail"].map((name, index) => ({
    name,
    weapon: rows[index]!,
    count: index === 0 ? 2 : 1,
  }));
  return {
    name: `${age} ${kind} Dragon`,
    ...{ hd, hp: hd * HP_PER_DIE, ac: hd, size, kinds: ["dragon"], appearing: ONE, treasureType: treasure },
    xp: { base: xp, perHp: hd },
    routines: [{ name: "Claws, bite, wing and tail", blows }],
    specials: [
      { name: "breath", amount: breaths, dice: breath, detail: DRAGON_BREATHS[kind] },
      { name: "immune", detail: DRAGON_BREATHS[kind] },
      { name: "fly", amount: 100 },
      { name: "polymorph", amount: shapes },
      ...(wizard ? [{ name: "wizard abilities", amount: wizard } as const] : []),
    ],
  };
}

const ELEMENTS = ["air", "earth", "fire", "water"] as const;

/** Up to 5 hit dice it is of class 1, and from there to 10 of class 2. */
export function elemental(element: string, hd: number): MonsterData {
  const rank = hd > 5 ? 2 : 1;
  const damage = `${rank}d6`;
  return {
    name: `${rank === 1 ? "Lesser" : "Greater"} ${element[0]!.toUpperCase()}${element.slice(1)} Elemental`,
    ...{
      hd,
      hp: hd * HP_PER_DIE,
      ac: rank === 1 ? 4 : 6,
      size: rank === 1 ? "large" : "huge",
      alignment: "balance",
      move: 90,
    },
    ...{
      kinds: ["elemental"],
      appearing: { least: 1, most: 4 },
      treasureType: rank === 1 ? 1 : 7,
      xp: { first: 1, second: 1 },
    },
    routines: [
      { name: "Slam", blows: [{ name: "Slam", weapon: rank === 1 ? "mace" : "staff", count: 1, damage }] },
      { name: "Blast", blows: [{ name: "Blast", weapon: "long bow", count: 1, damage }] },
    ],
    specials: [
      { name: "magic weapons only", amount: rank },
      { name: "elemental mastery", detail: element },
      { name: "regenerate", dice: String(rank + 1), detail: "near its element" },
      { name: "whirlwind" },
      ...(hd >= 5 ? [{ name: "burst", dice: `${hd}d6`, detail: element } as const] : []),
      { name: "nightvision" },
    ],
  };
}

const HYDRA_XP = { 5: 420, 6: 630, 7: 765, 8: 1145, 9: 1700 };

function hydra(heads: number, xp: number): MonsterData {
  return {
    name: `${["Five", "Six", "Seven", "Eight", "Nine"][heads - 5]}-Headed Hydra`,
    ...{
      hd: heads,
      hp: heads * HP_PER_DIE,
      ac: Math.min(heads, 8),
      size: "huge",
      alignment: "evil",
      move: 45,
      appearing: ONE,
      treasureType: heads,
    },
    xp: { base: xp, perHp: heads },
    routines: [{ name: "Bites", blows: [{ name: "Bite", weapon: "long sword", count: heads }] }],
    specials: [
      { name: "regenerate", dice: "2d6" },
      { name: "rare breath", amount: 1, dice: `${heads}d6` },
      { name: "swim", amount: 25 },
      { name: "darkvision" },
    ],
  };
}

const MEMBERS = [
  ...(Object.keys(DRAGON_BREATHS) as (keyof typeof DRAGON_BREATHS)[]).flatMap((kind) => [
    dragon(kind, "Infant"),
    dragon(kind, "Young"),
  ]),
  ...ELEMENTS.flatMap((element) => [elemental(element, 4), elemental(element, 8)]),
  ...Object.entries(HYDRA_XP).map(([heads, xp]) => hydra(Number(heads), xp)),
];

/** The three entries of the book that are tables: dragons by age and kind, elementals, and hydras by their heads. */
export const FAMILIES: Record<string, MonsterData> = Object.fromEntries(
  MEMBERS.map((member) => [member.name.toLowerCase().replaceAll(" ", "-"), member]),
);
