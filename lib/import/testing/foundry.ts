/** Foundry wraps each field of a power in an object of its own. */
const wrapped = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, { value }]));

/** `feats` are the tiers that are ticked. */
export const foundryPower = (name, { feats = [], ...fields } = {}) => ({
  name,
  type: "power",
  system: {
    ...wrapped({ powerUsage: "at-will", ...fields }),
    feats: { ...feats.map((tier) => wrapped({ tier, isActive: true })) },
  },
});

export const foundryItem = (name, system = {}) => ({
  name,
  type: "equipment",
  system: { tier: "adventurer", ...system },
});

/** `scores` go Str, Con, Dex, Int, Wis, Cha, and `bases` hp, AC, PD, MD. The totals are placeholders, as in a real file. */
export function foundryCharacter(calling, level, scores, bases, items = [], { melee = {}, flags = {} } = {}) {
  const keyed = (keys, values) => Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  return {
    name: "Hesk",
    type: "character",
    flags: { archmage: flags },
    system: {
      details: { class: { value: calling } },
      abilities: wrapped(keyed(["str", "con", "dex", "int", "wis", "cha"], scores)),
      attributes: {
        level: { value: level },
        weapon: { melee: { dice: "d8", ...melee }, ranged: { dice: "d8" } },
        ...keyed(
          ["hp", "ac", "pd", "md"],
          bases.map((base) => ({ base, value: 10 })),
        ),
      },
    },
    items,
  };
}
