export interface MagicItem {
  text: string;
  /** Its usual bonus, where the sheet gives none. */
  bonus?: number;
  /** What the bonus goes to, while it is equipped. */
  gives?: ("protection" | "saves" | "strength" | "stealth" | "armor class")[];
  /** The weapon that it usually is. */
  weapon?: string;
  /** The armor that it is, and how heavy that counts for movement. */
  armor?: { worn: "chain" | "plate"; bulk: number; shield: boolean };
  /** It is spent by use, and starts with this many. */
  charges?: number;
  /** The spells that it holds, with their cost in charges. Those that the Basic Game lacks are left to the referee. */
  spells?: Record<string, number>;
}

export const MAGIC_ITEMS = {
  "bag of holding": { text: "It holds 500 lb, and never weighs more than 25." },
  "boots of elvenkind": { bonus: 5, gives: ["stealth"], text: "+5 to stealth, and +8 together with the cloak." },
  "bracers of armor": {
    bonus: 4,
    gives: ["armor class"],
    text: "They give the AC of their bonus, as armor would, with none of its weight.",
  },
  "cloak of elvenkind": { bonus: 5, gives: ["stealth"], text: "+5 to stealth, and +8 together with the boots." },
  "cloak of protection": { bonus: 1, gives: ["protection"], text: "Attackers take its bonus off their rolls." },
  "cloak of resistance": { bonus: 1, gives: ["saves"], text: "Its bonus goes to every save." },
  "gauntlets of ogre power": { bonus: 2, gives: ["strength"], text: "Their bonus is added to Strength." },
  "ring of protection": { bonus: 1, gives: ["protection"], text: "Attackers take its bonus off their rolls." },
  "ring of regeneration": { text: "It heals 1 a round. Fire and acid wounds are yours to hold back." },
  "dwarven plate": {
    bonus: 4,
    gives: ["protection"],
    armor: { worn: "plate", bulk: 1, shield: true },
    text: "+4 plate and shield, as light as leather, that fits only the short.",
  },
  "elven chain": {
    bonus: 4,
    gives: ["protection"],
    armor: { worn: "chain", bulk: 0, shield: false },
    text: "+4 chain that weighs next to nothing.",
  },
  "bane weapon": {
    bonus: 1,
    weapon: "long sword",
    text: "Against its chosen kind of foe it is +3, and deals 2d6 more.",
  },
  "defending weapon": {
    bonus: 1,
    weapon: "long sword",
    text: "Its bonus can be moved from its attacks to its wielder's defence.",
  },
  "dwarven thrower": {
    bonus: 2,
    weapon: "war hammer",
    text: "+3 for a dwarf, who can throw it 30 ft for 1d6 more, or 1d10 against giants, and have it back.",
  },
  "flaming weapon": {
    bonus: 1,
    weapon: "long sword",
    text: "A hit deals 1d6 fire as well, or 2d6 to a creature of cold.",
  },
  "luck blade": {
    bonus: 1,
    gives: ["saves"],
    weapon: "short sword",
    text: "Its bonus goes to saves too. Once a day, undo one of its bearer's rolls and keep the better.",
  },
  "dagger of venom": {
    bonus: 1,
    weapon: "dagger",
    text: "Once a day, a hit can carry poison, of a class that you choose.",
  },
  "staff of healing": {
    bonus: 1,
    weapon: "staff",
    charges: 25,
    spells: { "Cure Light Wounds": 1, "Cure Serious Wounds": 2, "Remove Blindness": 2, "Remove Disease": 3 },
    text: "It casts healing spells.",
  },
  "staff of power": {
    bonus: 2,
    gives: ["protection", "saves"],
    weapon: "staff",
    charges: 25,
    spells: {
      "Magic Missile": 1,
      "Hold Portal": 1,
      "Continual Flame": 1,
      Levitate: 1,
      "Lightning Bolt": 1,
      Fireball: 1,
      "Cone of Cold": 2,
      "Hold Monster": 2,
      "Anti-Magic Shell": 2,
      "Circle of Death": 2,
    },
    text: "Its bolt and ball deal 5d6. Broken, it deals 8, 6 or 4 for each charge within 10, 20 or 30 ft, or half on a Con save, and its bearer is lost. With smite, a blow spends a charge to deal 2d6.",
  },
  "potion of giant strength": { charges: 1, text: "For a turn, Strength gives +6." },
  "potion of protection": {
    charges: 1,
    bonus: 3,
    text: "+2 to defence and saves against one alignment, for two rounds a level of its brewer, which is its bonus.",
  },
  potion: { charges: 1, text: "It works its spell on the drinker." },
  scroll: {
    charges: 1,
    text: "It needs no casting roll. A spell beyond the reader takes an Int check, less the spell's level.",
  },
  wand: { charges: 50, text: "It casts its spell with no roll." },
} satisfies Record<string, MagicItem>;

/** On 2d6. */
export const BANE_FOES = [
  { upTo: 3, kind: "undead" },
  { upTo: 5, kind: "orc" },
  { upTo: 7, kind: "goblin" },
  { upTo: 9, kind: "lycanthrope" },
  { upTo: 11, kind: "dragon" },
  { upTo: 12, kind: "elemental" },
] as const;
