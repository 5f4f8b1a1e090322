import type { PowerData } from "@/lib/rules/modules/creature-powers/schema";
import { BREATHS } from "./breaths";
import { BROODS } from "./broods";
import { BURSTS } from "./bursts";
import { GAZES } from "./gazes";
import { SUMMONS } from "./summons";
import { THROWS } from "./throws";

/** Warlock's tables, by creature. Distances are in its cells, and times in its seconds. */
export const POWER_TABLES = [THROWS, SUMMONS, GAZES, BROODS, BREATHS, BURSTS];

/** It has a power in the text, and no row in a table. */
export const UNTABLED: Record<string, PowerData> = {
  Cockatrice: { kind: "touch", riders: [{ what: "stiffening", chance: 25, check: 13 }] },
};
