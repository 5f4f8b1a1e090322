import type { ClassName } from "./tables";

export const MELEE_WEAPONS = {
  fists: { die: 4, hands: 1, size: "small" },
  dagger: { die: 4, hands: 1, size: "small" },
  staff: { die: 6, hands: 2, size: "small" },
  shortsword: { die: 6, hands: 1, size: "light" },
  mace: { die: 6, hands: 1, size: "light" },
  "hand axe": { die: 6, hands: 1, size: "light" },
  spear: { die: 8, hands: 2, size: "light" },
  longsword: { die: 8, hands: 1, size: "heavy" },
  warhammer: { die: 8, hands: 1, size: "heavy" },
  greataxe: { die: 10, hands: 2, size: "heavy" },
  greatsword: { die: 10, hands: 2, size: "heavy" },
} as const;
export type MeleeWeapon = keyof typeof MELEE_WEAPONS;

/** Each one's die. */
export const RANGED_WEAPONS = {
  "throwing knife": 4,
  javelin: 6,
  "hand crossbow": 4,
  "light crossbow": 6,
  "heavy crossbow": 8,
  shortbow: 6,
  longbow: 8,
} as const;
export type RangedWeapon = keyof typeof RANGED_WEAPONS;

export const THROWN: readonly RangedWeapon[] = ["throwing knife", "javelin"];

type Penalties = Partial<Record<RangedWeapon | "light" | "heavy" | `${"light" | "heavy"} two-handed`, number>>;

const BOOKISH = {
  light: -2,
  heavy: -5,
  javelin: -2,
  "light crossbow": -1,
  shortbow: -2,
  "heavy crossbow": -4,
  longbow: -5,
};
const FRAIL = { ...BOOKISH, "light two-handed": -4, "heavy two-handed": -6 };

/** To attacks with weapons that a class is not trained in. Melee weapons go by their size. */
export const WEAPON_PENALTIES: Partial<Record<ClassName, Penalties>> = {
  barbarian: { "hand crossbow": -5, "light crossbow": -5, "heavy crossbow": -5 },
  bard: { "heavy two-handed": -2 },
  cleric: { heavy: -2, shortbow: -2, "heavy crossbow": -1, longbow: -5 },
  rogue: { heavy: -2, "heavy crossbow": -1, longbow: -2 },
  sorcerer: { heavy: -2, "light crossbow": -1, shortbow: -2, "heavy crossbow": -3, longbow: -4 },
  wizard: BOOKISH,
  "chaos mage": FRAIL,
  necromancer: FRAIL,
  occultist: { ...BOOKISH, heavy: -4 },
  commander: { heavy: -2, "heavy crossbow": -2, longbow: -2 },
  druid: { heavy: -2, "hand crossbow": -2, "light crossbow": -2, "heavy crossbow": -5, longbow: -2 },
  monk: { "hand crossbow": -2, "light crossbow": -3, shortbow: -2, "heavy crossbow": -4, longbow: -3 },
};
