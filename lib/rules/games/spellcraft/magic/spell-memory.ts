import { SPELLS } from "@/content/spellcraft/spells";
import { SPELLBOOK_LIMITS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { folded, listed } from "@/lib/words";
import { advise, seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { hasNoKeys } from "@/lib/rules/engine/declared-state";
import { advancement, changeSheet, isOfClass, levelOf, sheetOf, specialOf } from "../numbers";
import type { SpellcraftSheet } from "../schemas";
import { spellcraftState } from "../state";

export type Calling = "wizard" | "priest";

export function callingOf(scene: ReadContext, who: Combatant): Calling | undefined {
  return (["wizard", "priest"] as const).find((calling) => isOfClass(scene, who, calling));
}

export function casterLevel(scene: ReadContext, who: Combatant): number {
  return specialOf(scene, who, "wizard abilities")?.amount ?? levelOf(scene, who);
}

export function spellsOf(calling: Calling, level?: number): string[] {
  return Object.keys(SPELLS).filter(
    (name) => SPELLS[name]![calling] !== undefined && (level === undefined || SPELLS[name]![calling] === level),
  );
}

/** By its whole name, the start of its name, or the start of any word in it, whichever first fits only one. */
export function spellNamed(among: string[], typed: string): string {
  if (among.includes(typed)) return typed;
  const wanted = folded(typed);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(` ${wanted}`),
  ];
  const found =
    tests.map((test) => among.filter((name) => test(folded(name)))).find(({ length }) => length > 0) ?? among;
  return found.length === 1 && (wanted === "" || folded(found[0]!).includes(wanted))
    ? found[0]!
    : refuse(`Which spell is "${typed}"? Try ${listed(found, "or")}.`);
}

/** How many of each level it can hold, from the first. */
export function slotsOf(sheet: SpellcraftSheet): number[] {
  const [first = 0, second = 0] = advancement(sheet).spells;
  return [sheet.overrides.firstLevelSpells ?? first, sheet.overrides.secondLevelSpells ?? second];
}

/** A wizard chooses from the book, and a priest from every spell of a level that they can hold. */
export function spellsToChoose(sheet: SpellcraftSheet, calling: Calling): string[] {
  const slots = slotsOf(sheet);
  return spellsOf(calling).filter(
    (name) => slots[SPELLS[name]![calling]! - 1]! > 0 && (calling === "priest" || sheet.spellbook.includes(name)),
  );
}

/** A monster is taken to have one of each. */
export function copiesLeft(who: Combatant, spell: string): number {
  const held = who.kind === "character" ? sheetOf(who).memorised.filter((each) => each.spell === spell).length : 1;
  return held - spellcraftState.spellsLost.of(who, spell.toLowerCase());
}

/** With its level's slots full, it takes the place of the one that was there longest. */
export function memorise(play: CommandContext, who: Character, typed: string): void {
  const sheet = sheetOf(who);
  const calling = callingOf(play, who) ?? refuse(`${who.name} casts no spells.`);
  const open = spellsToChoose(sheet, calling);
  if (open.length === 0) refuse(`${who.name} has no spell to memorise yet.`);
  const spell = spellNamed(open, typed);
  const level = SPELLS[spell]![calling]!;
  const alike = sheet.memorised.filter((each) => SPELLS[each.spell]![calling] === level);
  const dropped = alike.slice(0, Math.max(0, alike.length + 1 - slotsOf(sheet)[level - 1]!));
  changeSheet(who, { memorised: [...sheet.memorised.filter((each) => !dropped.includes(each)), { spell }] });
  play.emit?.(seen(play, "memorises", who, { facts: { spell, instead: listed(dropped.map((each) => each.spell)) } }));
  if (play.table.fight?.started) advise(play, who, "that takes an hour of the morning, by the rules");
  else if (!hasNoKeys(spellcraftState.spellsLost.all(who)))
    advise(play, who, "a spell was lost today, and by the rules its place stays empty until the morning");
}

export function learn(play: CommandContext, who: Character, typed: string): void {
  const sheet = sheetOf(who);
  if (sheet.class !== "wizard") refuse("Only a wizard keeps a spell book.");
  const spell = spellNamed(
    spellsOf("wizard").filter((name) => !sheet.spellbook.includes(name)),
    typed,
  );
  changeSheet(who, { spellbook: [...sheet.spellbook, spell] });
  if (spellcraftState.spellsToLearn.of(who)) spellcraftState.spellsToLearn.add(who, -1);
  play.emit?.(seen(play, "learns", who, { facts: { spell } }));
  const level = SPELLS[spell]!.wizard;
  const { most } = rowFor(SPELLBOOK_LIMITS, sheet.abilities.int);
  if (sheet.spellbook.filter((name) => SPELLS[name]?.wizard === level).length >= most)
    advise(play, who, `the book holds only ${most} spells of that level, by the rules`);
}

/** A morning without the book costs a die of spell levels, the highest first. */
export function skipStudy(play: CommandContext, who: Character): void {
  if (sheetOf(who).class !== "wizard") refuse("Only a wizard has to study.");
  const roll = rollFor(play, who, "1d6", "spell levels forgotten");
  play.emit?.(seen(play, "unstudied", who, { rolls: [roll] }));
  const levelOfSpell = (spell: string): number => SPELLS[spell]!.wizard ?? 1;
  let owed = roll.total;
  for (const { spell } of sheetOf(who).memorised.toSorted((a, b) => levelOfSpell(b.spell) - levelOfSpell(a.spell))) {
    if (owed <= 0 || copiesLeft(who, spell) < 1) continue;
    owed -= levelOfSpell(spell);
    forget(play, who, spell);
  }
}

export function forget(play: CommandContext, who: Combatant, spell: string): void {
  if (copiesLeft(who, spell) > 0) spellcraftState.spellsLost.add(who, spell.toLowerCase());
  if (who.kind === "character") play.emit?.(seen(play, "forgets", who, { facts: { spell } }));
}
