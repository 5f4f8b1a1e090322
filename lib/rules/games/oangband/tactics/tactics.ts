import { meanOf } from "@/lib/dice/mean";
import { memoized } from "@/lib/memoized";
import { chance, die } from "@/lib/rules/modules/traps-and-devices/dice";
import { diceAt, isStatusSpell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { Spell, SpellEffect } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { orderAt, orderFor, pickTarget, pickTargets, withinReach } from "@/lib/rules/engine/combat/targeting";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { adventurers, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Aiming, Tactics } from "@/lib/rules/engine/ruleset";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { rest } from "../characters/time";
import { characterAttack } from "../combat/character-attack";
import { armsOf, attemptOf, chanceWith } from "../combat/weapons";
import type { Arm } from "../combat/weapons";
import { meanDamage } from "../combat/mean-damage";
import { canReadSpells, castSpell } from "../magic/casting";
import { castMonsterSpell, otherSpellsOf } from "../monsters/monster-spells";
import { casterLevel, knownSpells, spellsOf } from "../magic/spell-lists";
import { attack } from "../combat/combat";
import { improviseSheet } from "../monsters/improvise";
import { BLOWS_NAME } from "../monsters/monster-attacks";
import { monsterBlows } from "../monsters/monster-blows";
import { rangedOf } from "../monsters/monster-ranged";
import { hasFlag, isHelpless, manaOf, monsterOf } from "../numbers";
import { isOfClass, sheetOf } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";
import { failureRate } from "../characters/skills";
import { oangbandState } from "../state";
import { isMartialArtist } from "../combat/bare-hands";

/** With no map, a breath or a ball catches this many. */
const CAUGHT = 2;
const PLAYED = ["scare", "blind", "conf", "slow", "hold", "dispel", "drain_mana", "haste", "heal", "cure", "add_mana"];
const AT_RANGE = { range: "4" };

const meanAt = (formula: string, level: number): number => meanOf(diceAt(formula, level));

/** The damage or the healing of a spell that any monster would feel. */
function worthOf({ effects }: Spell, level: number, does: Purpose): number {
  const worth = (working: SpellEffect): number => {
    if (working.does !== does) return 0;
    return working.does === "heal"
      ? meanAt(working.amount, level)
      : isStatusSpell(working.kind) || /^(?:dispel|weak|stone)/.test(working.kind)
        ? 0
        : meanAt(working.power, level);
  };
  return effects.reduce(
    (sum, working) =>
      sum +
      (working.does === "one of" ? (working.of[0] ?? []).reduce((all, each) => all + worth(each), 0) : worth(working)),
    0,
  );
}

type Purpose = "project" | "heal";

interface Rated {
  spell: Spell;
  worth: number;
}

/** A class's spells that serve each purpose, by caster level. */
const usefulAmong = memoized<Spell[], Record<Purpose, Rated[]>[]>(() => []);

function usefulSpells(who: Character, does: Purpose): Rated[] {
  const spells = spellsOf(who);
  if (spells.length === 0) return [];
  const level = casterLevel(who);
  const rated = (purpose: Purpose): Rated[] =>
    spells.map((spell) => ({ spell, worth: worthOf(spell, level, purpose) })).filter(({ worth }) => worth > 0);
  return (usefulAmong(spells)[level] ??= { project: rated("project"), heal: rated("heal") })[does];
}

function bestSpell(play: CommandContext, who: Character, does: Purpose): Rated | undefined {
  const { left } = manaOf(play, who);
  let best: Rated | undefined;
  for (const { spell, worth: ifCast } of usefulSpells(who, does)) {
    if (spell.mana > left || spell.level > sheetOf(who).level) continue;
    const worth = ifCast * (1 - failureRate(play, who, spell) / 100);
    if (worth > (best?.worth ?? 0)) best = { spell, worth };
  }
  return best;
}

function bestArm(
  play: CommandContext,
  who: Character,
  foe: Combatant,
  engaged: boolean,
): { arm: Arm; worth: number } | undefined {
  const afraid = hasCondition(who, "afraid");
  let best: { arm: Arm; worth: number } | undefined;
  for (const arm of armsOf(who)) {
    const usable =
      arm.how === "melee" ? !afraid : arm.launcher && arm.launcher.ammunition !== 0 && (!engaged || afraid);
    if (!usable || (best && !arm.weapon && !arm.launcher && !isMartialArtist(who))) continue;
    const attempt = attemptOf(play, who, arm, foe, { modifier: 0, options: AT_RANGE });
    const worth = arm.blows * (chanceWith(arm, attempt) ?? 0) * meanDamage(who, arm, attempt);
    if (!best || worth > best.worth) best = { arm, worth };
  }
  return best;
}

/** True if it took the turn. */
function healsItself(play: CommandContext, who: Character): boolean {
  const healing = canReadSpells(who) && who.hp * 3 <= (who.maxHp ?? 0) && bestSpell(play, who, "heal");
  if (healing) castSpell(play, who, healing.spell, { targets: [], marks: {}, scenery: false });
  return Boolean(healing);
}
function characterTurn(play: CommandContext, who: Character, foes: readonly Combatant[], aiming: Aiming): void {
  const near = withinReach(placeOf(play, who), foes);
  const foe = pickTarget(play, near, aiming);
  if (healsItself(play, who)) return;
  const weapon = bestArm(play, who, foe, near !== foes);
  const spell = canReadSpells(who) && bestSpell(play, who, "project");
  if (spell && spell.worth > (weapon?.worth ?? 0))
    castSpell(play, who, spell.spell, { targets: [{ id: foe.id }], marks: {}, scenery: false });
  else if (weapon)
    characterAttack(
      play,
      who,
      weapon.arm,
      orderAt(who, [{ target: foe, mook: null, count: null }], weapon.arm.name, AT_RANGE),
    );
}

function monsterTurn(play: CommandContext, who: Creature, foes: readonly Combatant[], aiming: Aiming): void {
  const { castsOneIn, ranged, blows } = monsterOf(play, who);
  if (hasCondition(who, "confused") && chance(play, 1, 2, "blundering")) return;
  const ready = ranged.length === 0 ? [] : rangedOf(play, who).filter(({ mana }) => mana <= manaOf(play, who).left);
  const others =
    ranged.length === 0 ? [] : otherSpellsOf(play, who).filter(({ mana }) => mana <= manaOf(play, who).left);
  // Its other spells are as likely as the harmful ones. A turn spent on one that a forecast does not play is lost.
  if (ready.length + others.length > 0 && chance(play, 1, castsOneIn, "a ranged attack")) {
    const index = die(play, ready.length + others.length, "which") - 1;
    const [chosen, other] = [ready[index], others[index - ready.length]];
    const aims = pickTargets(play, foes, aiming, CAUGHT).map((target, index) => ({
      target,
      mook: null,
      count: index || null,
    }));
    if (chosen) attack(play, orderAt(who, aims, chosen.name));
    else if (other && PLAYED.includes(other.flag))
      castMonsterSpell(play, who, other.flag, other.isAimed ? [aims[0]!.target] : []);
  } else if (blows.length > 0 && !hasFlag(play, who, "never_blow") && !hasCondition(who, "afraid"))
    monsterBlows(play, who, orderFor(play, who, withinReach(placeOf(play, who), foes), aiming, BLOWS_NAME));
}

export const tactics: Tactics = {
  canAct: (who) => !isHelpless(who),
  bide: (play, who) => void (who.kind === "character" && healsItself(play, who)),
  takeTurn(play, { who }, foes, aiming) {
    if (isHelpless(who)) return;
    if (who.kind === "character") characterTurn(play, who, foes, aiming);
    else monsterTurn(play, who, foes, aiming);
  },
  standIn(sheet: OangbandSheet) {
    const armed =
      sheet.weapons.length + sheet.launchers.length > 0 ||
      sheet.bareHands !== "" ||
      sheet.class === "druid" ||
      sheet.specialties.includes("martial arts");
    if (sheet.ac !== null && armed) return null;
    const usual = improviseSheet({ level: String(sheet.level) });
    return {
      sheet: {
        ...sheet,

        ac: sheet.ac ?? usual.ac,
        weapons: armed ? sheet.weapons : usual.weapons,
      },
      label: `a level ${sheet.level} ${sheet.class}`,
    };
  },
  rest: (play) => adventurers(play).forEach(rest),
  resources: { mana: oangbandState.manaSpent.of },
  reserves: { mana: (scene, who) => manaOf(scene, who).left },
  unplayed(scene, who) {
    if (who.kind === "creature")
      return otherSpellsOf(scene, who).flatMap(({ flag, name }) => (PLAYED.includes(flag) ? [] : name));
    return [
      ...(knownSpells(who).length > 0 ? ["spells that neither harm nor heal"] : []),
      ...(isOfClass(who, "rogue") ? ["traps"] : []),
    ];
  },
};
