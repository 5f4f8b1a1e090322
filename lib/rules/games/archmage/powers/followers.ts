import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import type { ArchmageSheet } from "../characters/sheet";
import { sheetOf } from "../profile";

// Whose companion or summons someone is.

export function isCompanionOf(owner: Character, who: Combatant): boolean {
  return (
    who.kind === "character" && who.employerId === owner.id && sheetOf(who).companion === true && !sheetOf(who).summoned
  );
}

/** With no `as`, whatever it was summoned as. */
export function isSummonedBy(owner: Character, who: Combatant, as?: string): boolean {
  const summoned = who.kind === "character" && who.employerId === owner.id ? sheetOf(who).summoned : undefined;
  return summoned !== undefined && summoned.as === (as ?? summoned.as);
}

/** Those that still stand. */
export function summonsOf(
  { table }: ReadContext,
  owner: Character,
  as: NonNullable<ArchmageSheet["summoned"]>["as"],
): Character[] {
  return table.characters.filter((who) => who.status === "up" && isSummonedBy(owner, who, as));
}
