import type { EntryData } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { ClassName } from "../tables";
import { BARBARIAN } from "./barbarian";
import { BARD } from "./bard";
import { CLERIC } from "./cleric";
import { CLERIC_SPELLS } from "./cleric-spells";
import { FIGHTER } from "./fighter";
import { GENERAL } from "./general";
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
  { folder: "cleric", class: "cleric", entries: [...CLERIC, ...CLERIC_SPELLS] },
  { folder: "fighter", class: "fighter", entries: FIGHTER },
  { folder: "paladin", class: "paladin", entries: PALADIN },
  { folder: "ranger", class: "ranger", entries: RANGER },
  { folder: "rogue", class: "rogue", entries: ROGUE },
  { folder: "sorcerer", class: "sorcerer", entries: SORCERER },
  { folder: "wizard", class: "wizard", entries: [...WIZARD, ...WIZARD_SPELLS] },
];
