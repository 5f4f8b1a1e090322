import type { MonsterData, Weapon } from "@/lib/rules/games/spellcraft/schemas";

const routine = (name: string, weapon: Weapon): MonsterData["routines"] => [
  { name, blows: [{ name, weapon, count: 1 }] },
];

/** Ours, and not the book's. Each has one of the creature powers. */
export const UNCANNY_CREATURES: Record<string, MonsterData> = {
  "bone-piper": {
    name: "Bone Piper",
    description: "Plays a shin with six holes in it, and the churchyard gets up to dance.",
    hd: 3,
    hp: 12,
    ac: 2,
    alignment: "evil",
    kinds: ["humanoid"],
    treasureType: 3,
    xp: { second: 1 },
    routines: routine("Pipe", "club"),
    powers: [{ kind: "summon", calls: "skeleton (70%), zombie (30%)", count: "1d2", mana: 10, most: 4 }],
  },
  "cistern-pudding": {
    name: "Cistern Pudding",
    description: "Takes the shape of the well that it lives in, and then of whoever draws from it.",
    hd: 5,
    hp: 24,
    ac: 1,
    size: "large",
    mindless: true,
    xp: { second: 1 },
    routines: routine("Slap", "mace"),
    powers: [{ kind: "split", floor: 4 }],
  },
  "marsh-spark": {
    name: "Marsh Spark",
    description: "A small light that only wants to come closer.",
    hd: 1,
    hp: 2,
    ac: 4,
    size: "tiny",
    mindless: true,
    appearing: { least: 1, most: 6 },
    xp: { first: 1 },
    powers: [{ kind: "burst", vortex: true, damage: "1d6", type: "fire" }],
  },
  "ash-hound": {
    name: "Ash Hound",
    description: "What is left of a dog that would not leave a burning house.",
    hd: 2,
    hp: 8,
    ac: 3,
    appearing: { least: 1, most: 4 },
    xp: { first: 1 },
    routines: routine("Bite", "dagger"),
    powers: [{ kind: "burst", damage: "1d6", type: "fire", riders: [{ what: "burning", chance: 50 }] }],
  },
  "grey-newt": {
    name: "Grey Newt",
    description: "Slow, damp and as long as a cart. Look at its feet.",
    hd: 4,
    hp: 16,
    ac: 5,
    size: "large",
    treasureType: 4,
    xp: { third: 1 },
    routines: routine("Bite", "short sword"),
    powers: [{ kind: "gaze", reach: 6, averted: 25, riders: [{ what: "stiffening", check: 15 }] }],
  },
};
