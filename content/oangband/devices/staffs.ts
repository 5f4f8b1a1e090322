import type { Device, Projection } from "@/lib/rules/modules/traps-and-devices/spell-effects";

/** Each star is a ball of light, inside a ball of weak light that is one square wider. */
function stars(power: number, radius: number): Device["effects"] {
  const ball = { does: "project", shape: "ball", power: String(power) } as const;
  const star: Projection[] = [
    { ...ball, kind: "weak light", radius: String(radius + 1) },
    { ...ball, kind: "light", radius: String(radius) },
  ];
  return [
    { does: "volley", shots: "1d8+7", squares: 36, of: [star] },
    { does: "by hand", text: `A star that lands on a dark square first does ${power} of confusion there.` },
  ];
}

export const STAFFS: Record<string, Device> = {
  Darkness: {
    depth: 5,
    value: 0,
    charges: 20,
    effects: [{ does: "by hand", text: "Darkens the room and the ground within 3 squares, and harms no monster." }],
  },
  Slowness: {
    depth: 48,
    value: 0,
    charges: 20,
    effects: [{ does: "boon", name: "slowed", turns: "1d30+15" }],
  },
  "Haste Monsters": {
    depth: 10,
    value: 0,
    charges: 20,
    effects: [{ does: "project", kind: "haste", power: "L", shape: "sight" }],
  },
  Summoning: {
    depth: 50,
    value: 0,
    charges: 4,
    effects: [{ does: "summon", count: "1d4" }],
  },
  Teleportation: {
    depth: 40,
    value: 1500,
    charges: 10,
    effects: [{ does: "teleport", squares: "100" }],
  },
  Perception: {
    depth: 10,
    value: 350,
    charges: 20,
    effects: [{ does: "by hand", text: "Tells what one object is." }],
  },
  "Remove Curse": {
    depth: 40,
    value: 500,
    charges: 8,
    effects: [{ does: "by hand", text: "Lifts the curses from everything worn." }],
  },
  Starlight: {
    depth: 35,
    value: 1500,
    charges: 13,
    effects: stars(12, 0),
  },
  Light: {
    depth: 5,
    value: 250,
    charges: 32,
    effects: [
      { does: "project", kind: "weak light", power: "2d8", shape: "ball", radius: "2", centred: true },
      { does: "by hand", text: "The room and the squares nearby are lit." },
    ],
  },
  "Dungeon Mapping": {
    depth: 20,
    value: 900,
    charges: 18,
    effects: [{ does: "by hand", text: "Maps everything within 40 squares." }],
  },
  "Treasure Location": {
    depth: 5,
    value: 200,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals treasure and gold within 30 squares." }],
  },
  "Object Location": {
    depth: 5,
    value: 200,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals objects within 30 squares." }],
  },
  "Trap Location": {
    depth: 8,
    value: 200,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals traps within 30 squares." }],
  },
  "Door/Stair Location": {
    depth: 8,
    value: 300,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals doors and stairs within 30 squares." }],
  },
  "Detect Invisible": {
    depth: 5,
    value: 200,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals invisible monsters within 30 squares." }],
  },
  "Detect Evil": {
    depth: 20,
    value: 350,
    charges: 36,
    effects: [{ does: "by hand", text: "Reveals evil monsters within 30 squares." }],
  },
  "Cure Medium Wounds": {
    depth: 12,
    value: 550,
    charges: 18,
    effects: [
      { does: "heal", amount: "1d20+10" },
      { does: "lessen", counter: "cuts", by: 10 },
    ],
  },
  Curing: {
    depth: 25,
    value: 1000,
    charges: 9,
    effects: [{ does: "cure", names: ["blind", "poison", "confused", "stun", "cuts"] }],
  },
  Healing: {
    depth: 70,
    value: 5000,
    charges: 5,
    effects: [
      { does: "heal", amount: "300" },
      { does: "cure", names: ["stun", "cuts"] },
    ],
  },
  "Banish Evil": {
    depth: 55,
    value: 3500,
    charges: 8,
    effects: [{ does: "project", kind: "teleport evil", power: "80", shape: "sight" }],
  },
  "Sleep Monsters": {
    depth: 15,
    value: 700,
    charges: 16,
    effects: [{ does: "project", kind: "sleep", power: "L+10", shape: "sight" }],
  },
  "Slow Monsters": {
    depth: 15,
    value: 800,
    charges: 16,
    effects: [{ does: "project", kind: "slow", power: "L+10", shape: "sight" }],
  },
  Speed: {
    depth: 48,
    value: 2000,
    charges: 8,
    effects: [{ does: "boon", name: "hasted", turns: "1d30+15", again: "5" }],
  },
  Probing: {
    depth: 30,
    value: 1800,
    charges: 16,
    effects: [{ does: "probe" }],
  },
  "Dispel Evil": {
    depth: 60,
    value: 1200,
    charges: 11,
    effects: [{ does: "project", kind: "dispel evil", power: "60", shape: "sight" }],
  },
  Power: {
    depth: 70,
    value: 4000,
    charges: 6,
    effects: [{ does: "project", kind: "dispel all", power: "100", shape: "sight" }],
  },
  // The spoilers have it dispel everything, which would outdo Power. In the game it dispels only evil.
  Holiness: {
    depth: 70,
    value: 4500,
    charges: 6,
    effects: [
      { does: "project", kind: "dispel evil", power: "120", shape: "sight" },
      { does: "boon", name: "protected", turns: "1d25+2*L" },
      { does: "cure", names: ["afraid", "stun", "cuts"] },
      { does: "heal", amount: "50" },
      { does: "lessen", counter: "poison", halves: true, by: 10 },
    ],
  },
  Earthquakes: {
    depth: 40,
    value: 350,
    charges: 14,
    effects: [
      { does: "earthquake", radius: 10 },
      { does: "by hand", text: "The ground there is darkened and broken." },
    ],
  },
  "*Destruction*": {
    depth: 70,
    value: 2500,
    charges: 5,
    effects: [
      { does: "destruction", radius: "15" },
      { does: "by hand", text: "The ground there is darkened and broken." },
    ],
  },
  Detection: {
    depth: 45,
    value: 2500,
    charges: 24,
    effects: [
      {
        does: "by hand",
        text: "Reveals traps, doors, stairs, treasure, gold, objects and monsters, even invisible ones, within 30 squares.",
      },
    ],
  },
  "Mana Storm": {
    depth: 90,
    value: 7000,
    charges: 6,
    effects: [
      { does: "project", kind: "mana", power: "1d75+125", shape: "sphere", radius: "5", centred: true, width: 20 },
      { does: "backlash", amount: 20 },
    ],
  },
  Starburst: {
    depth: 80,
    value: 6000,
    charges: 6,
    effects: [
      { does: "project", kind: "light", power: "1d67+100", shape: "sphere", radius: "5", centred: true, width: 20 },
    ],
  },
  "Mass Confusion": {
    depth: 40,
    value: 1500,
    charges: 16,
    effects: [{ does: "project", kind: "confuse", power: "L+30", shape: "sight" }],
  },
  Gandalf: {
    depth: 85,
    value: 35000,
    charges: 6,
    artifact: true,
    effects: stars(30, 1),
  },
  Winds: {
    depth: 50,
    value: 20000,
    charges: 6,
    artifact: true,
    effects: [
      { does: "project", kind: "force", power: "1d100+100", shape: "sphere", radius: "6", centred: true, width: 20 },
      { does: "project", kind: "teleport", power: "12", shape: "ball", radius: "6", centred: true },
      { does: "teleport", squares: "6" },
    ],
  },
  Meneltarma: {
    depth: 85,
    value: 30000,
    charges: 5,
    artifact: true,
    effects: [{ does: "project", kind: "hold undead", power: "0", shape: "sight" }],
  },
  Radagast: {
    depth: 50,
    value: 20000,
    charges: 5,
    artifact: true,
    effects: [
      {
        does: "by hand",
        text: "Has an even chance to map 30 squares around each natural creature on the level, for 15 at most, and any success reveals all the level's traps.",
      },
    ],
  },
};
