import type { CLASSES } from "./characters";

// The spoilers have no starting gear, so these choices are ours.

export const STARTING_GOLD = 100;

export const STARTING_WEAPONS = {
  Dagger: { kind: "sword", dice: "1d4", weight: 1.2, throwing: "throwing weapon" },
  "Short sword": { kind: "sword", dice: "1d7", weight: 8 },
  "Long sword": { kind: "sword", dice: "2d5", weight: 13 },
  Spear: { kind: "polearm", dice: "1d6", weight: 5, throwing: "throwing weapon" },
  Mace: { kind: "hafted", dice: "2d4", weight: 12 },
} as const;

export const STARTING_LAUNCHERS = {
  Sling: { kind: "sling", dice: "1d2", weight: 0.5, ammunition: 30 },
  "Short bow": { kind: "bow", dice: "1d4", weight: 3, ammunition: 20 },
} as const;

export const STARTING_ARMOUR = {
  Robe: { ac: 2, weight: 2 },
  "Soft leather": { ac: 4, weight: 8 },
  "Hard leather": { ac: 6, weight: 10 },
  "Metal scale mail": { ac: 13, weight: 25 },
};

export const STARTING_PACK = ["Ration of food", "Ration of food", "Wooden torch", "Flask of oil"];

/** What each class is offered first. */
export const USUAL_KITS: Record<
  keyof typeof CLASSES,
  [
    weapon: keyof typeof STARTING_WEAPONS | "",
    launcher: keyof typeof STARTING_LAUNCHERS | "",
    armour: keyof typeof STARTING_ARMOUR,
  ]
> = {
  warrior: ["Long sword", "", "Metal scale mail"],
  mage: ["Dagger", "", "Robe"],
  priest: ["Mace", "", "Soft leather"],
  rogue: ["Short sword", "Sling", "Soft leather"],
  ranger: ["Short sword", "Short bow", "Hard leather"],
  paladin: ["Mace", "", "Metal scale mail"],
  druid: ["", "Sling", "Robe"],
  necromancer: ["Dagger", "", "Robe"],
  assassin: ["Dagger", "Short bow", "Soft leather"],
};
