import type { Bonus, EntryData, Patch } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { bonus } from "../catalogue/blocks";

interface ChakraData extends Pick<Patch, "gives"> {
  rules?: Record<string, Bonus>;
  /** How many can be in use at once, if not one. */
  holds?: number;
  /** What people call such things. */
  nouns: string;
  /** The lowest and the highest tier of its items. */
  limits?: Pick<EntryData, "level" | "highestTier">;
}

const chakra = (nouns: string, more: Omit<ChakraData, "nouns"> = {}): ChakraData => ({ nouns, ...more });

/** Where an item is worn or held, and the bonus that every item there gives. `plus` is 1, 2 or 3 by its tier, and `byTier` picks among three numbers. */
export const CHAKRAS = {
  "melee weapon": chakra(
    "weapon sword longsword shortsword greatsword axe greataxe blade dagger knife mace hammer warhammer spear flail club scimitar rapier bracers",
    { gives: { melee: "plus" } },
  ),
  "ranged weapon": chakra("weapon bow longbow shortbow crossbow sling javelin", { gives: { ranged: "plus" } }),
  armor: chakra("armor armour mail chainmail plate leather robe robes shirt tunic breastplate", {
    gives: { ac: "plus" },
  }),
  shield: chakra("shield buckler", { gives: { hp: "byTier(4,10,25)" } }),
  helmet: chakra("helmet helm crown circlet diadem cap hat", { gives: { md: "plus" } }),
  cloak: chakra("cloak mantle cape", { gives: { pd: "plus" } }),
  belt: chakra("belt girdle sash kilt", { gives: { recoveries: "plus" } }),
  boots: chakra("boots shoes sandals slippers", { rules: { footwork: bonus("disengage", "plus") } }),
  gloves: chakra("gloves glove gauntlets gauntlet"),
  necklace: chakra("necklace pendant amulet", { rules: { lastResort: bonus("saves", 1, "hp byTier(10,25,50)") } }),
  ring: chakra("ring", { holds: 2 }),
  book: chakra("book scroll tome manual codex grimoire"),
  wand: chakra("wand", { gives: { arcane: "plus" }, limits: { highestTier: "champion" } }),
  symbol: chakra("symbol holy relic", { gives: { divine: "plus" }, limits: { highestTier: "champion" } }),
  staff: chakra("staff", { gives: { arcane: "plus", divine: "plus" }, limits: { level: 5 } }),
  "wondrous item": chakra("", { holds: Infinity }),
  ammunition: chakra("arrow arrows bolt bolts slingstone ammunition", { holds: Infinity }),
  "one-use item": chakra("", { holds: Infinity }),
};
export type Chakra = keyof typeof CHAKRAS;
