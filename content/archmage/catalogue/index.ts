import type { EntryData } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { ITEMS } from "../items";
import type { ClassName } from "../tables";
import { ANIMAL_COMPANION } from "./animal-companion";
import { BARBARIAN } from "./barbarian";
import { BARD } from "./bard";
import { CHAOS_MAGE } from "./chaos-mage";
import { CHAOS_SPELLS } from "./chaos-spells";
import { CLERIC } from "./cleric";
import { CLERIC_SPELLS } from "./cleric-spells";
import { COMMANDER } from "./commander";
import { COMMANDER_POWERS } from "./commander-powers";
import { DRUID } from "./druid";
import { ELEMENTAL_CASTER } from "./druid-elements";
import { SHIFTER } from "./druid-shifter";
import { TERRAIN_CASTER } from "./druid-terrain";
import { WARRIOR_DRUID } from "./druid-warrior";
import { FIGHTER } from "./fighter";
import { GENERAL } from "./general";
import { MONK } from "./monk";
import { MONK_FORMS } from "./monk-forms";
import { NECROMANCER } from "./necromancer";
import { OCCULTIST } from "./occultist";
import { PALADIN } from "./paladin";
import { RACIAL } from "./races";
import { RANGER } from "./ranger";
import { ROGUE } from "./rogue";
import { SORCERER } from "./sorcerer";
import { WIZARD } from "./wizard";
import { WIZARD_SPELLS } from "./wizard-spells";

/** An entry's id is its folder and its name. Sheets store ids, so neither may change once released. */
export const CATALOGUE_DATA: { folder: string; class?: ClassName; entries: EntryData[] }[] = [
  { folder: "race", entries: RACIAL },
  { folder: "general", entries: GENERAL },
  { folder: "barbarian", class: "barbarian", entries: BARBARIAN },
  { folder: "bard", class: "bard", entries: BARD },
  { folder: "chaos-mage", class: "chaos mage", entries: [...CHAOS_MAGE, ...CHAOS_SPELLS] },
  { folder: "cleric", class: "cleric", entries: [...CLERIC, ...CLERIC_SPELLS] },
  { folder: "commander", class: "commander", entries: [...COMMANDER, ...COMMANDER_POWERS] },
  {
    folder: "druid",
    class: "druid",
    entries: [...DRUID, ...ELEMENTAL_CASTER, ...SHIFTER, ...TERRAIN_CASTER, ...WARRIOR_DRUID, ...ANIMAL_COMPANION],
  },
  { folder: "fighter", class: "fighter", entries: FIGHTER },
  { folder: "monk", class: "monk", entries: [...MONK, ...MONK_FORMS] },
  { folder: "necromancer", class: "necromancer", entries: NECROMANCER },
  { folder: "occultist", class: "occultist", entries: OCCULTIST },
  { folder: "paladin", class: "paladin", entries: PALADIN },
  { folder: "ranger", class: "ranger", entries: RANGER },
  { folder: "rogue", class: "rogue", entries: ROGUE },
  { folder: "sorcerer", class: "sorcerer", entries: SORCERER },
  { folder: "wizard", class: "wizard", entries: [...WIZARD, ...WIZARD_SPELLS] },
  { folder: "item", entries: ITEMS },
];
