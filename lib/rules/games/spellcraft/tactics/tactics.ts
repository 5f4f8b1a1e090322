import type { SpecialName } from "@/content/spellcraft/specials";
import { SPELLS } from "@/content/spellcraft/spells";
import { orderFor, pickTargets, withinReach } from "@/lib/rules/engine/combat/targeting";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { adventurers, isMob } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Aiming, Tactics } from "@/lib/rules/engine/ruleset";
import { freshBody } from "@/lib/rules/engine/state";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { attack, HELPLESS } from "../combat/attack";
import { monsterRoutines, weaponRoutine, weaponsOf } from "../combat/attack-routines";
import type { Routine } from "../combat/attack-routines";
import { cast } from "../magic/casting";
import { improviseSheet } from "../monsters/improvise";
import { chargesOf, itemName, kitOf } from "../characters/equipment";
import { missileOf } from "../combat/attack-matrix";
import { callingOf, casterLevel, copiesLeft, slotsOf } from "../magic/spell-memory";
import { isOfClass, kindsOf, levelOf, monsterOf, sheetOf } from "../numbers";
import { baneOfTheDead, healingTouch, touchLeft } from "../magic/priests";
import type { SpellcraftSheet, Weapon } from "../schemas";
import { breakFree, DEEDS, useSpecial, waitFor } from "../monsters/special-abilities";
import { TOO_BIG_TO_SLEEP } from "../magic/spell-effects";
import { spellcraftState } from "../state";

const OUT_OF_IT = [...HELPLESS, "charmed"];
/** With no map, a breath or a burst catches this many. */
const CAUGHT = 3;
/** The spells that these tactics cast, the most wanted first. */
const CAST = ["Cure Light Wounds", "Sleep", "Hold Person", "Bless", "Magic Missile"];
const UNPLAYED_SPECIALS: SpecialName[] = [
  "alternate form",
  "elemental mastery",
  "fly",
  "freeze",
  "magic",
  "polymorph",
  "spawn",
  "thief abilities",
  "tree stride",
  "trip",
];

export const tactics: Tactics = {
  canAct: (who) => !isOutOfIt(who),
  takeTurn(play, { who, place }, foes, aiming) {
    if (isOutOfIt(who)) return;
    if (hasCondition(who, "constricted") && who.effects.some(({ what }) => "by" in what)) return breakFree(play, who);
    const awake = foes.filter((foe) => !isOutOfIt(foe));
    const targets = awake.length > 0 ? awake : foes;
    if (who.kind === "character" ? prays(play, who, foes) : unleashes(play, who, targets, aiming)) return;
    if (casts(play, who, targets, aiming)) return;

    const near = withinReach(place, targets);
    const routine = usualRoutine(play, who, near !== targets);
    if (!routine) return;
    const order = orderFor(play, who, near, aiming, routine.name);
    // Blows that the first foe no longer needs go on to a second.
    const next =
      routine.blows.length > 1 || isOfClass(play, who, "warrior")
        ? near.find((foe) => order.aims.every(({ target }) => target !== foe))
        : undefined;
    if (next && !isMob(who)) order.aims.push({ target: next, mook: null, count: null });
    attack(play, order, routine);
  },

  bide(play, who) {
    if (!(who.kind === "character" && prays(play, who, []))) casts(play, who, [], "focused");
  },
  standIn(sheet: SpellcraftSheet) {
    const { ac, weapons } = kitOf(sheet);
    const unstudied = slotsOf(sheet)[0]! > 0 && sheet.memorised.length === 0;
    if (sheet.hp !== null && ac !== null && weapons.length > 0 && !unstudied) return null;
    const [weapon, armor] = (
      { warrior: ["long sword", 6], priest: ["mace", 5], thief: ["short sword", 3], wizard: ["dagger", 1] } as const
    )[sheet.class];
    const usual = improviseSheet({ class: sheet.class, level: String(sheet.level), weapon });
    const spell = sheet.class === "wizard" ? "Sleep" : "Cure Light Wounds";
    return {
      sheet: {
        ...sheet,
        hp: sheet.hp ?? usual.hp,
        weapons: weapons.length > 0 ? sheet.weapons : usual.weapons,
        overrides: { ...sheet.overrides, ac: ac === null ? armor : sheet.overrides.ac },
        memorised: unstudied ? Array.from({ length: slotsOf(sheet)[0]! }, () => ({ spell })) : sheet.memorised,
      },
      label: `a level ${sheet.level} ${sheet.class}`,
    };
  },

  rest(play) {
    for (const who of adventurers(play)) Object.assign(who, freshBody(who.maxHp));
  },

  resources: {
    spells: (who) => CAST.reduce((sum, spell) => sum + spellcraftState.spellsLost.of(who, spell.toLowerCase()), 0),
    "points of Healing Touch": spellcraftState.healingTouchSpent.of,
  },

  reserves: {
    spells: (_, who) =>
      (who.sheet as SpellcraftSheet).memorised.length -
      Object.values(spellcraftState.spellsLost.all(who)).reduce((sum, lost) => sum + lost, 0),
  },

  unplayed(scene, who) {
    if (who.kind === "creature") {
      const { specials, routines } = monsterOf(scene, who);
      const texts = routines.flatMap(({ blows }) =>
        blows.filter(({ onHit }) => onHit).map(({ name }) => `part of ${name}`),
      );
      return [...specials.map(({ name }) => name).filter((name) => UNPLAYED_SPECIALS.includes(name)), ...texts];
    }
    const sheet = sheetOf(who);
    return [
      ...sheet.memorised.map(({ spell }) => spell).filter((spell) => !CAST.includes(spell)),
      ...sheet.items.filter((item) => chargesOf(item) !== undefined).map(itemName),
      ...(sheet.class === "thief" ? ["Vital Strike"] : []),
    ];
  },
};

/** Its first, unless it is held in a melee and has something better than a fist for that. */
function usualRoutine(scene: ReadContext, who: Combatant, engaged: boolean): Routine | undefined {
  const suits = ({ weapon }: { weapon: Weapon }): boolean => engaged && !missileOf(weapon) && weapon !== "fist";
  if (who.kind === "creature") {
    const routines = monsterRoutines(scene, who);
    return routines.find(({ blows }) => suits(blows[0])) ?? routines[0];
  }
  const weapons = weaponsOf(who);
  const held = weapons.find(suits) ?? weapons[0];
  return held && weaponRoutine(scene, who, held);
}

function isOutOfIt(who: Combatant): boolean {
  return who.effects.length > 0 && OUT_OF_IT.some((condition) => hasCondition(who, condition));
}

function prays(play: CommandContext, who: Character, foes: readonly Combatant[]): boolean {
  if (!isOfClass(play, who, "priest")) return false;
  const fallen = around(play, who, "allies").find(({ status }) => status === "down");
  if (fallen && touchLeft(who) > 0) return (healingTouch(play, who, fallen, null), true);
  const undead = foes.some(
    (foe) =>
      levelOf(play, foe) <= levelOf(play, who) &&
      kindsOf(play, foe).some((kind) => kind === "undead" || kind === "ghoul"),
  );
  return undead && !spellcraftState.baneUsed.of(who) && (baneOfTheDead(play, who), true);
}

function unleashes(play: CommandContext, who: Creature, foes: readonly Combatant[], aiming: Aiming): boolean {
  for (const special of monsterOf(play, who).specials) {
    if (!DEEDS.includes(special.name) || waitFor(play, who, special) !== "") continue;
    const open = foes.filter((foe) => special.name !== "engulf" || !hasCondition(foe, "engulfed"));
    const caught = pickTargets(
      play,
      open,
      aiming,
      special.name === "engulf" || special.name === "trample" ? 1 : CAUGHT,
    );
    if (caught.length > 0) return (useSpecial(play, who, special.name, caught), true);
  }
  return false;
}

function casts(play: CommandContext, who: Combatant, foes: readonly Combatant[], aiming: Aiming): boolean {
  const calling = callingOf(play, who);
  if (!calling) return false;
  const small = foes.filter(
    (foe) => levelOf(play, foe) < TOO_BIG_TO_SLEEP && !kindsOf(play, foe).includes("undead") && !isOutOfIt(foe),
  );
  const targetsOf = (spell: string): Combatant[] => {
    if (spell === "Sleep") return small;
    if (spell === "Hold Person") return small.filter((foe) => kindsOf(play, foe).includes("humanoid")).slice(0, 1);
    if (spell === "Bless") return hasCondition(who, "blessed") ? [] : [who];
    if (spell === "Magic Missile") return pickTargets(play, foes, aiming, 1);
    return [who, ...around(play, who, "allies")].filter(({ hp, maxHp }) => hp * 2 <= (maxHp ?? 0)).slice(0, 1);
  };
  for (const spell of CAST) {
    const level = SPELLS[spell]![calling];
    const targets =
      level !== undefined && level <= casterLevel(play, who) && copiesLeft(who, spell) > 0 ? targetsOf(spell) : [];
    if (targets.length > 0) return (cast(play, who, spell, targets), true);
  }
  return false;
}
