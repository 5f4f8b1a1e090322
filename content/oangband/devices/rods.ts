import type { Device } from "@/lib/rules/modules/traps-and-devices/spell-effects";

/** A rod's `charges` is its timeout. */
export const RODS: Record<string, Device> = {
  "Trap Location": {
    depth: 10,
    value: 700,
    charges: 40,
    effects: [{ does: "by hand", text: "Reveals traps within 30 squares." }],
  },
  "Door/Stair Location": {
    depth: 10,
    value: 700,
    charges: 40,
    effects: [{ does: "by hand", text: "Reveals doors and stairs within 30 squares." }],
  },
  Perception: {
    depth: 55,
    value: 13000,
    charges: 10,
    effects: [{ does: "by hand", text: "Tells what one object is." }],
  },
  Recall: {
    depth: 35,
    value: 4000,
    charges: 70,
    effects: [
      { does: "boon", name: "recalling", turns: "1d20+15", again: "cancels" },
      {
        does: "by hand",
        text: "When the time is up, the user goes from the dungeon to the town, or from the town to the deepest level reached.",
      },
    ],
  },
  Illumination: {
    depth: 10,
    value: 800,
    charges: 20,
    effects: [
      { does: "project", kind: "weak light", power: "2d8", shape: "ball", radius: "2", centred: true },
      { does: "by hand", text: "The room and the squares nearby are lit." },
    ],
  },
  "Sense Surroundings": {
    depth: 40,
    value: 3000,
    charges: 80,
    effects: [{ does: "by hand", text: "Maps everything within 30 squares." }],
  },
  Probing: {
    depth: 45,
    value: 4000,
    charges: 40,
    effects: [{ does: "probe" }],
  },
  Curing: {
    depth: 65,
    value: 12000,
    charges: 700,
    effects: [{ does: "cure", names: ["blind", "poison", "confused", "stun", "cuts"] }],
  },
  Healing: {
    depth: 80,
    value: 25000,
    charges: 700,
    effects: [
      { does: "heal", amount: "500" },
      { does: "cure", names: ["stun", "cuts"] },
    ],
  },
  Restoration: {
    depth: 80,
    value: 25000,
    charges: 950,
    effects: [{ does: "cure", names: ["drained stats", "drained experience"] }],
  },
  Speed: {
    depth: 90,
    value: 50000,
    charges: 120,
    effects: [{ does: "boon", name: "hasted", turns: "1d30+15", again: "5" }],
  },
  "Teleport Away": {
    depth: 65,
    value: 3250,
    charges: 40,
    effects: [{ does: "project", kind: "teleport", power: "100", shape: "beam" }],
  },
  Disarming: {
    depth: 35,
    value: 2100,
    charges: 25,
    effects: [{ does: "disarm" }],
  },
  Light: {
    depth: 10,
    value: 800,
    charges: 24,
    effects: [
      { does: "project", kind: "weak light", power: "4d5", shape: "beam" },
      { does: "by hand", text: "The line of squares is lit." },
    ],
  },
  "Sleep Monster": {
    depth: 30,
    value: 1500,
    charges: 25,
    effects: [{ does: "project", kind: "sleep", power: "L+10", shape: "bolt" }],
  },
  "Slow Monster": {
    depth: 30,
    value: 1500,
    charges: 25,
    effects: [{ does: "project", kind: "slow", power: "L+10", shape: "bolt" }],
  },
  "Drain Life": {
    depth: 75,
    value: 3600,
    charges: 20,
    effects: [{ does: "project", kind: "drain", power: "3*L/2+45", shape: "bolt" }],
  },
  Polymorph: {
    depth: 35,
    value: 1200,
    charges: 25,
    effects: [{ does: "project", kind: "polymorph", power: "L", shape: "bolt" }],
  },
  "Acid Bolts": {
    depth: 35,
    value: 2700,
    charges: 18,
    effects: [{ does: "project", kind: "acid", power: "(6+L/10)d8", shape: "bolt" }],
  },
  "Lightning Bolts": {
    depth: 25,
    value: 2000,
    charges: 14,
    effects: [{ does: "project", kind: "lightning", power: "(4+L/14)d8", shape: "bolt" }],
  },
  "Fire Bolts": {
    depth: 37,
    value: 3000,
    charges: 20,
    effects: [{ does: "project", kind: "fire", power: "(7+L/8)d8", shape: "bolt" }],
  },
  "Frost Bolts": {
    depth: 31,
    value: 2350,
    charges: 16,
    effects: [{ does: "project", kind: "cold", power: "(5+L/12)d8", shape: "bolt" }],
  },
  "Acid Balls": {
    depth: 60,
    value: 5000,
    charges: 32,
    effects: [{ does: "project", kind: "acid", power: "4*L/5+60", shape: "ball", radius: "1" }],
  },
  "Lightning Balls": {
    depth: 50,
    value: 4000,
    charges: 26,
    effects: [{ does: "project", kind: "lightning", power: "4*L/5+40", shape: "ball", radius: "1" }],
  },
  "Fire Balls": {
    depth: 65,
    value: 6000,
    charges: 34,
    effects: [{ does: "project", kind: "fire", power: "4*L/5+70", shape: "ball", radius: "1" }],
  },
  "Cold Balls": {
    depth: 55,
    value: 4500,
    charges: 30,
    effects: [{ does: "project", kind: "cold", power: "4*L/5+50", shape: "ball", radius: "1" }],
  },
  "Lightning Strike": {
    depth: 74,
    value: 12500,
    charges: 29,
    effects: [{ does: "project", kind: "lightning", power: "(18+L/3)d8", shape: "bolt", beams: "L/2-10" }],
  },
  Northwinds: {
    depth: 78,
    value: 15000,
    charges: 32,
    effects: [{ does: "project", kind: "cold", power: "(21+L/3)d8", shape: "bolt", beams: "L/2-10" }],
  },
  Dragonfire: {
    depth: 82,
    value: 17500,
    charges: 35,
    effects: [{ does: "project", kind: "fire", power: "(24+L/3)d8", shape: "bolt", beams: "L/2-10" }],
  },
  "Glaurung's Blood": {
    depth: 86,
    value: 20000,
    charges: 38,
    effects: [{ does: "project", kind: "acid", power: "(27+L/3)d8", shape: "bolt", beams: "L/2-10" }],
  },
  "Aggravate Level": {
    depth: 30,
    value: 0,
    charges: 40,
    effects: [
      { does: "project", kind: "wake", power: "0", shape: "sight" },
      { does: "project", kind: "haste", power: "L", shape: "sight" },
      { does: "by hand", text: "Every other monster on the level wakes and is hasted too." },
    ],
  },
  Delving: {
    depth: 65,
    value: 12500,
    charges: 0,
    artifact: true,
    effects: [
      { does: "project", kind: "stone to mud", power: "1d240+160", shape: "bolt" },
      {
        does: "by hand",
        text: "Rock that it strikes melts. Aimed at the user, it is a sphere of radius 4 and power 300.",
      },
    ],
  },
  "Mantle of Shadow": {
    depth: 80,
    value: 20000,
    charges: 300,
    artifact: true,
    effects: [{ does: "boon", name: "superstealthy", turns: "50", again: "20", rogue: { turns: "75", again: "30" } }],
  },
  Air: {
    depth: 85,
    value: 25000,
    charges: 75,
    artifact: true,
    effects: [
      {
        does: "volley",
        shots: "8",
        squares: 24,
        of: [
          [{ does: "project", kind: "gravity", power: "100", shape: "ball", radius: "1" }],
          [{ does: "project", kind: "light", power: "100", shape: "ball", radius: "1" }],
          [{ does: "project", kind: "lightning", power: "100", shape: "ball", radius: "1" }],
        ],
      },
    ],
  },
  Portals: {
    depth: 70,
    value: 50000,
    charges: 40,
    artifact: true,
    effects: [
      { does: "teleport", squares: "25" },
      {
        does: "by hand",
        text: "The user picks an empty square outside any vault. Any other choice, or a chance of 1 in the user's level, gives a random jump of 15 that may hurt.",
      },
    ],
  },
};
