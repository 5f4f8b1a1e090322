import type { Spell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { MAGE_SPELLS } from "./mage";
import { PALADIN_SPELLS } from "./paladin";
import { PRIEST_SPELLS } from "./priest";
import { RANGER_SPELLS } from "./ranger";
import { ROGUE_SPELLS } from "./rogue";

/** The spoilers break off partway through the Paladin, before the Druid, Necromancer and Assassin. */
export const SPELL_LISTS: Record<string, Spell[]> = {
  mage: MAGE_SPELLS,
  priest: PRIEST_SPELLS,
  rogue: ROGUE_SPELLS,
  ranger: RANGER_SPELLS,
  paladin: PALADIN_SPELLS,
};
