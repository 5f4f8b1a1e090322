import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { AFTER_THE_FIGHT } from "./after-the-fight";
import { CHARACTERS } from "./characters";
import { CHECKS } from "./checks";
import { COMBAT } from "./combat";
import { CRAWL } from "./crawl";
import { MAGIC } from "./magic";
import { MONSTERS } from "./monsters";

const SECTIONS = {
  Characters: CHARACTERS,
  Checks: CHECKS,
  Combat: COMBAT,
  Magic: MAGIC,
  Monsters: MONSTERS,
  "After the fight": AFTER_THE_FIGHT,
  "The crawl": CRAWL,
};

export const SPELLCRAFT_REFERENCE: ReferenceEntry[] = Object.entries(SECTIONS).flatMap(([section, entries]) =>
  entries.map((entry) => ({ ...entry, section })),
);
