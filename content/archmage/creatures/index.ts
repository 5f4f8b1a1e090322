import type { MonsterData } from "@/lib/rules/games/archmage/monsters/monster";
import { BEASTS } from "./beasts";
import { DRAGONS } from "./dragons";
import { ELEMENTALS } from "./elementals";
import { FIENDS } from "./fiends";
import { FOLK } from "./folk";
import { GIANTS } from "./giants";
import { GOBLINOIDS } from "./goblinoids";
import { HORRORS } from "./horrors";
import { LEGENDS } from "./legends";
import { MARSH } from "./marsh";
import { UNCANNY } from "./uncanny";
import { UNDEAD } from "./undead";

/** Keyed by slug. Saved encounters refer to a creature by its slug, so one is never changed or reused. */
export const ARCHMAGE_CREATURES: Record<string, MonsterData> = {
  ...BEASTS,
  ...DRAGONS,
  ...ELEMENTALS,
  ...FIENDS,
  ...FOLK,
  ...GIANTS,
  ...GOBLINOIDS,
  ...HORRORS,
  ...LEGENDS,
  ...MARSH,
  ...UNCANNY,
  ...UNDEAD,
};
