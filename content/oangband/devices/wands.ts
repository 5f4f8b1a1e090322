import type { Device, SpellEffect } from "@/lib/rules/modules/traps-and-devices/spell-effects";

const times = (count: number, working: SpellEffect): SpellEffect[][] => Array.from({ length: count }, () => [working]);

/** Kept apart because a Wand of Wonder draws from these. */
const ORDINARY: Record<string, Device> = {
  "Heal Monster": {
    depth: 3,
    value: 0,
    charges: 15,
    effects: [{ does: "project", kind: "heal", power: "4d6", shape: "bolt" }],
  },
  "Haste Monster": {
    depth: 3,
    value: 0,
    charges: 15,
    effects: [{ does: "project", kind: "haste", power: "L", shape: "bolt" }],
  },
  "Clone Monster": {
    depth: 70,
    value: 0,
    charges: 6,
    effects: [{ does: "project", kind: "clone", power: "0", shape: "bolt" }],
  },
  // Its power is five times the range of sight, which is 20 squares.
  "Teleport Away": {
    depth: 35,
    value: 1750,
    charges: 8,
    effects: [{ does: "project", kind: "teleport", power: "100", shape: "beam" }],
  },
  Disarming: {
    depth: 30,
    value: 700,
    charges: 8,
    effects: [{ does: "disarm" }],
  },
  "Door Destruction": {
    depth: 10,
    value: 75,
    charges: 18,
    effects: [{ does: "by hand", text: "Destroys the doors along a line." }],
  },
  "Stone to Mud": {
    depth: 10,
    value: 300,
    charges: 8,
    effects: [
      { does: "project", kind: "stone to mud", power: "1d30+20", shape: "bolt" },
      { does: "by hand", text: "A wall that it strikes melts." },
    ],
  },
  Light: {
    depth: 3,
    value: 200,
    charges: 12,
    effects: [
      { does: "project", kind: "weak light", power: "4d5", shape: "beam" },
      { does: "by hand", text: "The line of squares is lit." },
    ],
  },
  "Sleep Monster": {
    depth: 5,
    value: 500,
    charges: 12,
    effects: [{ does: "project", kind: "sleep", power: "L+15", shape: "bolt" }],
  },
  "Slow Monster": {
    depth: 5,
    value: 500,
    charges: 12,
    effects: [{ does: "project", kind: "slow", power: "L+15", shape: "bolt" }],
  },
  "Confuse Monster": {
    depth: 5,
    value: 500,
    charges: 12,
    effects: [{ does: "project", kind: "confuse", power: "L+15", shape: "bolt" }],
  },
  "Scare Monster": {
    depth: 10,
    value: 500,
    charges: 12,
    effects: [{ does: "project", kind: "frighten", power: "L+20", shape: "bolt" }],
  },
  "Drain Life": {
    depth: 55,
    value: 1500,
    charges: 5,
    effects: [{ does: "project", kind: "drain", power: "L+50", shape: "bolt" }],
  },
  Polymorph: {
    depth: 20,
    value: 400,
    charges: 9,
    effects: [{ does: "project", kind: "polymorph", power: "L", shape: "bolt" }],
  },
  "Stinking Cloud": {
    depth: 5,
    value: 400,
    charges: 9,
    effects: [{ does: "project", kind: "poison", power: "12", shape: "ball", radius: "2" }],
  },
  "Magic Missile": {
    depth: 3,
    value: 200,
    charges: 14,
    effects: [{ does: "project", kind: "missile", power: "2d6", shape: "bolt", beams: "20" }],
  },
  "Acid Bolts": {
    depth: 35,
    value: 1000,
    charges: 10,
    effects: [{ does: "project", kind: "acid", power: "(5+L/10)d8", shape: "bolt", beams: "L" }],
  },
  "Lightning Bolts": {
    depth: 15,
    value: 600,
    charges: 11,
    effects: [{ does: "project", kind: "lightning", power: "(3+L/14)d8", shape: "bolt", beams: "L" }],
  },
  "Fire Bolts": {
    depth: 40,
    value: 1200,
    charges: 10,
    effects: [{ does: "project", kind: "fire", power: "(6+L/8)d8", shape: "bolt", beams: "L" }],
  },
  "Frost Bolts": {
    depth: 24,
    value: 800,
    charges: 11,
    effects: [{ does: "project", kind: "cold", power: "(4+L/12)d8", shape: "bolt", beams: "L" }],
  },
  "Acid Balls": {
    depth: 60,
    value: 2400,
    charges: 6,
    effects: [{ does: "project", kind: "acid", power: "3*L/5+60", shape: "ball", radius: "3" }],
  },
  "Lightning Balls": {
    depth: 45,
    value: 1750,
    charges: 8,
    effects: [{ does: "project", kind: "lightning", power: "3*L/5+40", shape: "ball", radius: "3" }],
  },
  "Fire Balls": {
    depth: 65,
    value: 2750,
    charges: 6,
    effects: [{ does: "project", kind: "fire", power: "3*L/5+70", shape: "ball", radius: "3" }],
  },
  "Cold Balls": {
    depth: 50,
    value: 2100,
    charges: 7,
    effects: [{ does: "project", kind: "cold", power: "3*L/5+50", shape: "ball", radius: "3" }],
  },
};

export const WANDS: Record<string, Device> = {
  ...ORDINARY,
  Wonder: {
    depth: 3,
    value: 250,
    charges: 12,
    effects: [{ does: "one of", of: Object.values(ORDINARY).map(({ effects }) => effects) }],
  },
  Annihilation: {
    depth: 90,
    value: 12000,
    charges: 5,
    effects: [{ does: "project", kind: "drain", power: "1d(4*L)+100", shape: "bolt" }],
  },
  "Dragon's Flame": {
    depth: 65,
    value: 6000,
    charges: 5,
    effects: [{ does: "project", kind: "fire", power: "160", shape: "arc", radius: "7", width: 90 }],
  },
  "Dragon's Frost": {
    depth: 65,
    value: 6000,
    charges: 5,
    effects: [{ does: "project", kind: "cold", power: "160", shape: "arc", radius: "7", width: 90 }],
  },
  "Dragon's Breath": {
    depth: 70,
    value: 7000,
    charges: 5,
    effects: [
      {
        does: "one of",
        of: [
          [{ does: "project", kind: "acid", power: "200", shape: "arc", radius: "9", width: 90 }],
          [{ does: "project", kind: "lightning", power: "180", shape: "arc", radius: "9", width: 90 }],
          [{ does: "project", kind: "cold", power: "190", shape: "arc", radius: "9", width: 90 }],
          [{ does: "project", kind: "fire", power: "210", shape: "arc", radius: "9", width: 90 }],
          [{ does: "project", kind: "poison", power: "200", shape: "arc", radius: "7", width: 120 }],
        ],
      },
    ],
  },
  Striking: {
    depth: 65,
    value: 3800,
    charges: 6,
    effects: [{ does: "project", kind: "meteor", power: "(10+L/3)d9", shape: "bolt" }],
  },
  Storms: {
    depth: 55,
    value: 3000,
    charges: 6,
    effects: [{ does: "project", kind: "storm", power: "(25+L/5)d4", shape: "bolt" }],
  },
  Shrapnel: {
    depth: 20,
    value: 800,
    charges: 10,
    effects: [{ does: "project", kind: "shards", power: "(4+L/14)d8", shape: "bolt" }],
  },
  Ilkorin: {
    depth: 40,
    value: 15000,
    charges: 10,
    artifact: true,
    effects: [
      { does: "project", kind: "poison", power: "(L/2)d11", shape: "bolt" },
      { does: "project", kind: "poison", power: "30", shape: "cloud", radius: "6" },
      { does: "by hand", text: "The cloud catches the user too, within 6 squares of the target." },
    ],
  },
  Saruman: {
    depth: 70,
    value: 27500,
    charges: 5,
    artifact: true,
    effects: [
      { does: "one of", of: [[{ does: "project", kind: "slow", power: "2*L", shape: "bolt" }], []] },
      {
        does: "one of",
        of: [
          [{ does: "project", kind: "confuse", power: "2*L", shape: "bolt" }],
          [{ does: "project", kind: "sleep", power: "2*L", shape: "bolt" }],
        ],
      },
    ],
  },
  Unmaking: {
    depth: 100,
    value: 150000,
    charges: 5,
    artifact: true,
    effects: [
      {
        does: "one of",
        repeats: 4,
        // In eighteenths.
        of: [
          ...times(8, { does: "project", kind: "chaos", power: "1d500", shape: "bolt" }),
          ...times(2, { does: "project", kind: "chaos", power: "1d400", shape: "ball", radius: "2" }),
          [{ does: "destruction", radius: "1d20+5" }],
          [
            { does: "project", kind: "chaos", power: "1d400", shape: "cloud", radius: "6" },
            { does: "by hand", text: "The cloud is centred on the user, who is caught in it too." },
          ],
          ...times(5, { does: "project", kind: "chaos", power: "1d600", shape: "arc", radius: "8", width: 90 }),
          [{ does: "by hand", text: "Each of the user's stats falls by a fifth, and one time in three for good." }],
        ],
      },
    ],
  },
  Ulpion: {
    depth: 70,
    value: 22500,
    charges: 6,
    artifact: true,
    effects: [{ does: "project", kind: "water", power: "1d100+3*L", shape: "arc", radius: "14", width: 90 }],
  },
};
