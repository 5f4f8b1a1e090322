import { ARCHMAGE_SAMPLE } from "./archmage";
import { OANGBAND_SAMPLE } from "./oangband";
import type { Sample } from "./sample";
import { SPELLCRAFT_SAMPLE } from "./spellcraft";

/** By ruleset. */
export const SAMPLES: Record<string, Sample<unknown>> = {
  archmage: ARCHMAGE_SAMPLE,
  spellcraft: SPELLCRAFT_SAMPLE,
  oangband: OANGBAND_SAMPLE,
};
