import type { AttackEffect } from "@/lib/rules/games/archmage/effect-schema";
import type { ArchmageSheetData } from "@/lib/rules/games/archmage/characters/sheet";
import { BASELINE } from "./tables";

// What necromancers and druids call up, by the key that a `summon` step gives.

type Attack = NonNullable<ArchmageSheetData["powers"]>[number];

interface Summoned extends Pick<ArchmageSheetData, "level" | "powers" | "talents" | "resistances"> {
  /** Where its key says more, such as its level. */
  name?: string;
  mook?: true;
  hp: number;
  ac: number;
  pd: number;
  md: number;
}

const creature = (
  level: number,
  [ac, pd, md, hp]: number[],
  powers: Attack[],
  more: Partial<Summoned> = {},
): Summoned => ({
  ...{ level, ac: ac!, pd: pd!, md: md!, hp: hp!, powers },
  ...more,
});
const blow = (name: string, bonus: number, damage: number | string, more: Partial<Attack> = {}): Attack => ({
  name,
  bonus,
  damage: String(damage),
  ...more,
});
const on = (
  faces: string,
  outcome: "hit" | "any" | "miss",
  ...effects: Partial<AttackEffect>[]
): Pick<Attack, "lines"> => ({
  lines: [{ faces, outcome, effects: effects as AttackEffect[] }],
});

const MOOK = { mook: true } as const;
const BONY = { ...MOOK, resistances: [{ type: "weapons", from: 16 }] };
const trait = (name: string, text: string): Pick<Summoned, "talents"> => ({ talents: [{ name, text }] });

const ghoulClaws = (bonus: number, damage: number, faces: string, more: number): Attack =>
  blow("Claws", bonus, damage, {
    lines: [
      {
        outcome: "hit",
        instead: true,
        only: { target: ["vulnerable"] },
        effects: [{ kind: "damage", amount: String(damage + more) }],
      },
      { faces, outcome: "hit", effects: [{ kind: "tag", label: "Vulnerable to the undead", duration: "end-source" }] },
    ],
    text: `Against one who is vulnerable to the undead, it crits on 18+ and deals ${more} more.`,
  });

const wight = (level: number, numbers: number[], damage: number, chill: number): Summoned =>
  creature(level, numbers, [
    blow("Sword", level + 5, damage, {
      lines: [
        {
          faces: "even",
          outcome: "any",
          only: { self: ["unstaggered"] },
          effects: [{ kind: "ongoing", amount: String(chill), type: "negative energy" }],
        },
      ],
    }),
  ]);

const wraith = (level: number, numbers: number[], damage: number, spiral: number): Summoned => {
  const chill = { defence: "pd", type: "negative energy" } as const;
  return creature(
    level,
    numbers,
    [
      blow("Ghost blade", level + 5, damage, {
        ...chill,
        ...on("16+", "hit", { kind: "condition", names: ["weakened"], duration: "end-target" }),
      }),
      blow("Spiral", 10, spiral, {
        ...chill,
        range: "close",
        targets: "1d3 nearby enemies",
        only: { escalation: "even" },
        text: "It ends engaged with one that it hit.",
      }),
    ],
    {
      resistances: [{ type: "all", from: 16 }],
      ...trait("Ghostly", "It flies, and passes through walls. It does not resist force damage."),
    },
  );
};

/** Attack, damage, AC, PD, MD and hit points, from level 1. */
const MINIONS = [
  [6, "1d6", 17, 15, 11, 14],
  [7, "1d8", 18, 16, 12, 18],
  [9, "1d12", 19, 17, 13, 22],
  [10, "2d6", 21, 19, 15, 27],
  [11, "2d8", 22, 20, 16, 36],
  [13, "3d6", 23, 21, 17, 45],
  [14, "3d8", 25, 23, 19, 54],
  [15, "4d6", 26, 24, 20, 72],
  [17, "4d8", 27, 25, 21, 90],
  [18, "5d6", 28, 26, 22, 108],
] as const;

/** Hit points at levels 3, 5, 7 and 9. */
const ELEMENTALS = { Air: [20, 33, 47, 85], Earth: [17, 26, 44, 70], Fire: [21, 33, 48, 83], Water: [18, 30, 45, 80] };
export const ELEMENTAL_NUMBERS =
  "Its attack and defences are those of a plain monster of its level. For the book’s own, and its special abilities, edit its sheet.";

export const SUMMONS: Record<string, Summoned> = {
  "Crumbling skeleton": creature(1, [16, 14, 10, 6], [blow("Sword", 6, 3)], BONY),
  "Putrid zombie": creature(
    3,
    [18, 16, 12, 16],
    [
      blow(
        "Fist",
        7,
        5,
        on("16+", "any", { kind: "damage", amount: "1d6" }, { kind: "damage", subject: "self", amount: "1d6" }),
      ),
    ],
    {
      ...MOOK,
      ...trait("Soft skull", "A crit deals it triple damage."),
    },
  ),
  "Starving ghoul": creature(5, [20, 18, 14, 18], [ghoulClaws(10, 7, "16+", 5)], MOOK),
  "Vampire spawn": creature(
    7,
    [22, 19, 17, 24],
    [
      blow("Claw", 11, 14, on("even", "hit", { kind: "extraAttack", attack: "Fangs" })),
      blow("Fangs", 15, 7, {
        usage: "triggered",
        text: "A humanoid is weakened until the end of the spawn’s next turn.",
      }),
    ],
    MOOK,
  ),
  "Skeletal warrior": creature(
    9,
    [26, 20, 22, 25],
    [
      blow("Shortsword", 15, 28, on("even", "miss", { kind: "damage", amount: "10" })),
      blow("Javelin", 13, 24, { range: "ranged" }),
    ],
    {
      ...BONY,
      ...trait(
        "Drilled",
        "It deals 1d10 more to a foe with a lower initiative. Its sword’s natural 16+ moves every such warrior up 1d4 in initiative.",
      ),
    },
  ),

  "Raised skeleton 3": creature(3, [18, 16, 12, 11], [blow("Blade", 8, 5)], { ...BONY, name: "Raised skeleton" }),
  "Raised skeleton 5": creature(5, [20, 18, 14, 18], [blow("Blade", 10, 8)], { ...BONY, name: "Raised skeleton" }),
  "Raised skeleton 7": creature(7, [22, 20, 16, 27], [blow("Blade", 12, 16)], { ...BONY, name: "Raised skeleton" }),
  "Raised skeleton 9": creature(9, [24, 22, 18, 44], [blow("Blade", 14, 28)], { ...BONY, name: "Raised skeleton" }),

  "Summoned ghoul": creature(
    3,
    [18, 16, 12, 20],
    [ghoulClaws(8, 8, "even", 4)],
    trait("Catching", "What it kills and leaves uneaten is a ghoul by the next night."),
  ),
  "Summoned wight": wight(5, [22, 18, 14, 32], 14, 8),
  "Barrow wight": wight(7, [24, 20, 16, 52], 21, 13),
  "Greater wight": wight(9, [26, 22, 18, 90], 40, 20),
  "Summoned wraith": wraith(5, [19, 14, 17, 33], 14, 10),
  "Greater wraith": wraith(7, [21, 16, 19, 47], 20, 15),

  ...Object.fromEntries(
    MINIONS.map(([bonus, damage, ...numbers], index) => [
      `Skeletal minion ${index + 1}`,
      creature(index + 1, numbers, [blow("Attack", bonus, damage)], { name: "Skeletal minion" }),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(ELEMENTALS).flatMap(([element, hps]) =>
      hps.map((hp, index) => {
        const [name, level] = [`${element} elemental`, 3 + 2 * index];
        const slam = blow("Slam", level + 5, BASELINE.normal.damage[level]!, {
          type: element === "Fire" ? "fire" : "",
        });
        return [
          `${name} ${level}`,
          creature(level, [level + 16, level + 14, level + 10, hp], [slam], {
            name,
            ...trait("Plain numbers", ELEMENTAL_NUMBERS),
          }),
        ];
      }),
    ),
  ),
};
