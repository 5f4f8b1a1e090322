import { SPELL_LISTS } from "@/content/oangband/spells";
import { byName } from "@/lib/rules/modules/traps-and-devices/by-name";
import { AIM } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import type { SpellAim } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import type { Spell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { combatant, nameOf, whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { nameOfA } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { applySpellEffects, checkUse } from "@/lib/rules/modules/traps-and-devices/apply-effects";
import { describeSpellEffects } from "@/lib/rules/modules/traps-and-devices/describe-effects";
import { refuse } from "@/lib/refusal";
import { castingEnergy, harmonyHealing } from "../combat/arithmetic";
import { gainMana, manaOf } from "../numbers";
import { AN_ACTION, gainEnergy } from "../combat/energy";
import { amend, hasSpecialty, sheetOf } from "../characters/sheet";
import { failureRate } from "../characters/skills";
import { oangbandState } from "../state";
import { casterLevel, knownSpells, spellsOf } from "./spell-lists";
import { overcast } from "./overcasting";
import { giveExperience } from "../characters/levels";
import { castMonsterSpell, otherSpellsOf } from "../monsters/monster-spells";
import { adviseIfHelpless } from "../combat/ailments";

function named<Item extends { name: string }>(items: Item[], typed: string, whose: string): Item {
  return byName(items, ({ name }) => name, typed, `${whose} has no spell called "${typed}".`);
}

export function canReadSpells(who: Character): boolean {
  return !hasCondition(who, "confused") && (!hasCondition(who, "blind") || hasSpecialty(who, "unlight"));
}
export function castSpell(play: CommandContext, who: Character, spell: Spell, aim: SpellAim): void {
  const { level } = sheetOf(who);
  const { name, mana, effects } = spell;
  checkUse(play, who, name, effects, aim);
  const shortfall = mana - manaOf(play, who).left;
  if (spell.level > level) advise(play, who, `is below level ${spell.level}, which that spell needs`);
  if (!canReadSpells(who)) advise(play, who, "cannot read a spell book just now");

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
      facts: { name, text: describeSpellEffects(effects, casterLevel(who)) },
      numbers: { mana: manaOf(play, who).left },
      rolls: [roll],
    }),
  );
  if (passed) takeEffect(play, who, spell, aim);
  if (shortfall > 0 && who.status !== "dead") overcast(play, who, shortfall);
}

function takeEffect(play: CommandContext, who: Character, { name, mana, effects, xp }: Spell, aim: SpellAim): void {
  applySpellEffects(play, who, name, effects, casterLevel(who), aim);
  const { level, spellsCast = [] } = sheetOf(who);
  if (!play.simulated && !spellsCast.includes(name)) {
    amend(who, { spellsCast: [...spellsCast, name] });
    giveExperience(play, who, xp);
  }
  if (hasSpecialty(who, "harmony")) heal(play, who, harmonyHealing(who.maxHp ?? 0, mana));
  if (hasSpecialty(who, "heighten magic"))
    oangbandState.heightened.set(who, Math.min(60 + Math.floor(2.5 * level), oangbandState.heightened.of(who) + 20));
}

const SPELL_NAMES = [...new Set(Object.values(SPELL_LISTS).flatMap((list) => list.map(({ name }) => name)))];
export const CASTING = { spell: nameOfA("SPELL", SPELL_NAMES), ...AIM };

export function cast(play: CommandContext, who: Combatant, { spell, ...aim }: ValuesOf<typeof CASTING>): void {
  const whose = nameOf(play, who);
  if (!spell) refuse(`Say which spell ${whose} casts.`);
  adviseIfHelpless(play, who);
  if (who.kind === "character")
    return castSpell(play, who, named([...knownSpells(who), ...spellsOf(who)], spell, whose), aim);
  castMonsterSpell(
    play,
    who,
    named(otherSpellsOf(play, who), spell, whose).flag,
    aim.targets.map(({ id }) => combatant(play, id)),
  );
}
