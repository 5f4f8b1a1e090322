import type { EntryData } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { CURSED_ITEMS } from "./cursed";
import { IMPLEMENTS } from "./implements";
import { ONE_USE } from "./one-use";
import { TRINKETS } from "./trinkets";
import { AMMUNITION, WEAPONS } from "./weapons";
import { WORN } from "./worn";

export const ITEMS: EntryData[] = [
  ...WEAPONS,
  ...IMPLEMENTS,
  ...WORN,
  ...TRINKETS,
  ...AMMUNITION,
  ...ONE_USE,
  ...CURSED_ITEMS,
];
