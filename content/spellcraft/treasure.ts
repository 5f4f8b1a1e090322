/** Treasure tables from the Spellcraft & Swordplay Basic Game. Each `upTo` is the highest roll that gives its row. */

interface Share {
  /** It is present when 4d6 comes to this or less. */
  upTo: number;
  /** The coins in gp, or the number of items. */
  dice: string;
}

export interface TreasureType {
  coins: Share;
  gems: Share;
  /** Added to each gem's 2d6. */
  gemAdjustment: number;
  extraordinary: Share;
  magic: Share;
  maxBonus: number;
}

/** From type 1. */
export const TREASURE_TYPES: TreasureType[] = [
  {
    coins: { upTo: 5, dice: "(1d6+2)*10" },
    gems: { upTo: 5, dice: "1d6-2" },
    gemAdjustment: -10,
    extraordinary: { upTo: 5, dice: "1d6-3" },
    magic: { upTo: 5, dice: "1" },
    maxBonus: 1,
  },
  {
    coins: { upTo: 6, dice: "3d6*10" },
    gems: { upTo: 7, dice: "1d6-1" },
    gemAdjustment: -8,
    extraordinary: { upTo: 7, dice: "1d6-2" },
    magic: { upTo: 6, dice: "1" },
    maxBonus: 1,
  },
  {
    coins: { upTo: 7, dice: "4d6*10" },
    gems: { upTo: 9, dice: "1d6" },
    gemAdjustment: -6,
    extraordinary: { upTo: 9, dice: "1d6-1" },
    magic: { upTo: 7, dice: "1" },
    maxBonus: 1,
  },
  {
    coins: { upTo: 8, dice: "6d6*10" },
    gems: { upTo: 11, dice: "1d6+1" },
    gemAdjustment: -4,
    extraordinary: { upTo: 11, dice: "1d6" },
    magic: { upTo: 8, dice: "1" },
    maxBonus: 1,
  },
  {
    coins: { upTo: 9, dice: "2d6*50" },
    gems: { upTo: 13, dice: "1d6+2" },
    gemAdjustment: -2,
    extraordinary: { upTo: 13, dice: "1d6" },
    magic: { upTo: 9, dice: "1d6-3" },
    maxBonus: 2,
  },
  {
    coins: { upTo: 10, dice: "4d6*50" },
    gems: { upTo: 15, dice: "1d6+3" },
    gemAdjustment: 0,
    extraordinary: { upTo: 15, dice: "1d6+1" },
    magic: { upTo: 10, dice: "1d6-3" },
    maxBonus: 2,
  },
  {
    coins: { upTo: 11, dice: "6d6*50" },
    gems: { upTo: 17, dice: "1d6+4" },
    gemAdjustment: 0,
    extraordinary: { upTo: 17, dice: "1d6+2" },
    magic: { upTo: 11, dice: "1d6-3" },
    maxBonus: 2,
  },
  {
    coins: { upTo: 12, dice: "8d6*50" },
    gems: { upTo: 19, dice: "1d6+5" },
    gemAdjustment: 0,
    extraordinary: { upTo: 19, dice: "1d6+3" },
    magic: { upTo: 12, dice: "1d6-3" },
    maxBonus: 2,
  },
  {
    coins: { upTo: 13, dice: "3d6*100" },
    gems: { upTo: 20, dice: "2d6+2" },
    gemAdjustment: 0,
    extraordinary: { upTo: 20, dice: "1d6+4" },
    magic: { upTo: 13, dice: "1d6-2" },
    maxBonus: 3,
  },
];

/** On 2d6. */
export const GEMS = [
  { upTo: 3, value: 5, stones: ["amber", "amethyst", "jadeite"] },
  { upTo: 4, value: 10, stones: ["precious opal", "banded eye", "malachite"] },
  { upTo: 5, value: 25, stones: ["moonstone", "pearl", "lapis lazuli", "tiger eye"] },
  { upTo: 6, value: 50, stones: ["bloodstone", "white agate", "violet-blue sapphire"] },
  { upTo: 7, value: 100, stones: ["whitish moonstone", "common opal"] },
  { upTo: 8, value: 250, stones: ["green nephrite", "peridot", "amethyst"] },
  { upTo: 9, value: 500, stones: ["violet garnet", "green garnet", "fire opal", "topaz"] },
  { upTo: 10, value: 1000, stones: ["emerald", "black opal", "tourmaline"] },
  { upTo: 11, value: 2500, stones: ["star ruby", "jade", "non-blue sapphire"] },
  { upTo: 12, value: 5000, stones: ["diamond", "blood red ruby", "blue sapphire"] },
];

/** On 2d6. Each takes its value from a gem roll with no adjustment. */
export const EXTRAORDINARY_ITEMS = [
  { upTo: 4, name: "Expert weapon, +1 to hit or to damage" },
  { upTo: 6, name: "Jewelry" },
  { upTo: 8, name: "Ceremonial wear" },
  { upTo: 10, name: "Handcrafted piece" },
  { upTo: 12, name: "Antiquity" },
];

/** On 4d6. The book prints 19 in two rows; here it is miscellaneous. */
export const MAGIC_ITEMS = [
  { upTo: 7, name: "Potion", hasBonus: false },
  { upTo: 11, name: "Scroll", hasBonus: false },
  { upTo: 14, name: "Magic weapon", hasBonus: true },
  { upTo: 17, name: "Magic armor", hasBonus: true },
  { upTo: 19, name: "Miscellaneous magic", hasBonus: false },
  { upTo: 20, name: "Ring", hasBonus: false },
  { upTo: 22, name: "Rod, staff or wand", hasBonus: false },
  { upTo: 23, name: "Cursed item", hasBonus: false },
  { upTo: 24, name: "Artifact", hasBonus: false },
];
