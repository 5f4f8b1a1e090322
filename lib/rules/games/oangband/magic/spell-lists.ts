import type { Character } from "@/lib/rules/engine/state";
import type { Spell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { SPELL_LISTS } from "@/content/oangband/spells";
import { hasSpecialty, sheetOf } from "../characters/sheet";
import { oangbandState } from "../state";

export function spellsOf(who: Character): Spell[] {
  return SPELL_LISTS[sheetOf(who).class] ?? [];
}

export function knownSpells(who: Character): Spell[] {
  return spellsOf(who).filter(({ level }) => level <= sheetOf(who).level);
}

/** Heighten Magic gives one level always, and the counter has the tenths above that. */
export function casterLevel(who: Character): number {
  return (
    sheetOf(who).level +
    (hasSpecialty(who, "heighten magic") ? 1 + Math.round(oangbandState.heightened.of(who) / 10) : 0)
  );
}
