import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { AROUND_THE_FIGHT } from "./around-the-fight";
import { COMBAT } from "./combat";
import { CONDITIONS } from "./conditions";
import { HEALTH } from "./health";
import { MONSTERS } from "./monsters";

const SECTIONS = {
  Conditions: CONDITIONS,
  Combat: COMBAT,
  "Health and rest": HEALTH,
  Monsters: MONSTERS,
  "Around the fight": AROUND_THE_FIGHT,
};

export const ARCHMAGE_REFERENCE: ReferenceEntry[] = Object.entries(SECTIONS).flatMap(([section, entries]) =>
  entries.map((entry) => ({ ...entry, section })),
);
