import { refuse } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import { archmageLayout } from "../archmage/layout";
import { oangbandLayout } from "../oangband/layout";
import { spellcraftLayout } from "../spellcraft/layout";
import type { Layout } from "./layout";

const LAYOUTS: Record<string, Layout> = {
  archmage: archmageLayout,
  spellcraft: spellcraftLayout,
  oangband: oangbandLayout,
};

export function layoutFor(ruleset: string): Layout {
  return LAYOUTS[ruleset] ?? refuse(`${rulesetNamed(ruleset).title} has no spreadsheet layout.`);
}
