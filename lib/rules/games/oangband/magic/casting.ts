import { OTHER_SPELLS } from "@/content/oangband/ranged";
import { SPELL_LISTS } from "@/content/oangband/spells";
import { byName } from "@/lib/rules/modules/traps-and-devices/by-name";
import { AIM, applyWorkings } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import type { Spell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { nameOf, whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { nameOfA } from "@/lib/rules/engine/verbs/arguments";
import { castingEnergy, harmonyHealing } from "../combat/arithmetic";
import { spendMana } from "../monsters/monster-ranged";
import { gainMana, manaOf, monsterOf } from "../numbers";
import { AN_ACTION, gainEnergy } from "../combat/energy";
import { hasSpecialty, sheetOf } from "../characters/sheet";
import { failureRate } from "../characters/skills";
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

function named<Item extends { name: string }>(items: Item[], typed: string, whose: string): Item {
  return byName(items, ({ name }) => name, typed, `${whose} has no spell called "${typed}".`);
}

export function canReadSpells(who: Character): boolean {
  return !hasCondition(who, "confused") && (!hasCondition(who, "blind") || hasSpecialty(who, "unlight"));
}
export function castSpell(play: CommandContext, who: Character, spell: Spell, aim: ValuesOf<typeof AIM>): void {
  const { level } = sheetOf(who);
  const { name, mana, effects, text } = spell;
  if (spell.level > level) advise(play, who, `is below level ${spell.level}, which that spell needs`);
  if (!canReadSpells(who)) advise(play, who, "cannot read a spell book just now");
  if (mana > manaOf(play, who).left)
    advise(play, who, "lacks the mana. The rules text does not say what that does to a caster");
  const { passed, roll } = makeCheck(play, who, {
    label: "casting",
    dice: "1d100",
    modifiers: [],
    needs: failureRate(play, who, spell) + 1,
  });
  gainMana(play, who, -mana);
  if (hasSpecialty(who, "fast casting") && whoseTurn(play) === who)
    gainEnergy(play, who, AN_ACTION - castingEnergy(level, spell.level));
  play.emit?.(
    seen(play, passed ? "casts" : "miscasts", who, {
      facts: { name, text: text ?? NOT_IN_SOURCE },
      numbers: { mana: manaOf(play, who).left },
      rolls: [roll],
    }),
  );
  if (!passed) return;
  applyWorkings(play, who, effects, casterLevel(who), aim);
  if (hasSpecialty(who, "harmony")) heal(play, who, harmonyHealing(who.maxHp ?? 0, mana));
  if (hasSpecialty(who, "heighten magic"))
    oangbandState.heightened.set(who, Math.min(60 + Math.floor(2.5 * level), oangbandState.heightened.of(who) + 20));
}

export const NOT_IN_SOURCE = "Its effect is not in the rules text.";

export function otherSpellsOf(scene: ReadContext, who: Creature): { name: string; mana: number }[] {
  return monsterOf(scene, who)
    .ranged.filter((flag) => Object.hasOwn(OTHER_SPELLS, flag))
    .map((flag) => ({ name: OTHER_SPELLS[flag]![0], mana: OTHER_SPELLS[flag]![1] }));
}

const SPELL_NAMES = [...new Set(Object.values(SPELL_LISTS).flatMap((list) => list.map(({ name }) => name)))];
export const CASTING = { spell: nameOfA("SPELL", SPELL_NAMES), ...AIM };

export function cast(play: CommandContext, who: Combatant, { spell, ...aim }: ValuesOf<typeof CASTING>): void {
  const whose = nameOf(play, who);
  if (who.kind === "character")
    return castSpell(play, who, named([...knownSpells(who), ...spellsOf(who)], spell, whose), aim);
  const { name, mana } = named(otherSpellsOf(play, who), spell, whose);
  spendMana(play, who, mana);
  play.emit?.(seen(play, "casts", who, { facts: { name }, numbers: { mana: manaOf(play, who).left } }));
}
