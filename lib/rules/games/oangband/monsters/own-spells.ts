import { fightOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature, Effect, StatBlock } from "@/lib/rules/engine/state";
import { chance, leaveToReferee, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { addEffect, endCondition, endEffects } from "@/lib/rules/engine/combat/effects";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { secret } from "@/lib/rules/engine/events";
import { summoningLevel, summonMonsters } from "@/lib/rules/modules/traps-and-devices/summons";
import type { Summoned } from "@/lib/rules/modules/traps-and-devices/summons";
import type { OtherSpell } from "@/content/oangband/ranged";
import { around } from "@/lib/rules/engine/turns/lineup";
import { teleport } from "@/lib/rules/modules/traps-and-devices/upheavals";
import { depthOf, gainMana, hasFlag, levelOf, manaOf, monsterOf, speedOf } from "../numbers";
import { oangbandState } from "../state";

// The spells of a monster that need no target, as in Oangband 1.1.0.

const { ceil, floor, min } = Math;

export interface OwnSpell {
  text: string;
  cast(play: CommandContext, caster: Creature): void;
}

function blackBreathOn(who: Combatant): Effect[] {
  return who.effects.filter(({ what }) => what.kind === "tag" && what.text === "Black breath");
}

const isOwnHaste = ({ what }: Effect): boolean => what.kind === "modifier" && what.from === "haste self";

function haste(play: CommandContext, caster: Creature): void {
  const gained = speedOf(play, caster) - monsterOf(play, caster).speed;
  if (gained >= 20) return tell(play, caster, "can go no faster");
  addEffect(
    play,
    caster,
    null,
    { kind: "modifier", stat: "speed", amount: gained < 10 ? 10 : 2, from: "haste self" },
    { kind: "battle" },
  );
  oangbandState.selfHasted.set(caster, true);
}

export function loseOwnHaste(play: CommandContext, who: Combatant): void {
  oangbandState.selfHasted.set(who, false);
  endEffects(play, who, who.effects.filter(isOwnHaste));
}

function healSelf(play: CommandContext, caster: Creature): void {
  const wounds = caster.maxHp! - caster.hp;
  const healed = min(wounds, 5 * monsterOf(play, caster).spellPower, 50 * manaOf(play, caster).left);
  gainMana(play, caster, healed === wounds ? -1 - floor(healed / 50) : -ceil(healed / 50));
  heal(play, caster, blackBreathOn(caster).length > 0 ? floor((4 * healed) / 10) : healed);
  endCondition(play, caster, "afraid");
}

function cureSelf(play: CommandContext, caster: Creature): void {
  const breath = blackBreathOn(caster);
  if (breath.length > 0 && !chance(play, levelOf(play, caster) + 20, 120, "the black breath"))
    return tell(play, caster, "cannot shake off the black breath");
  endEffects(play, caster, breath);
  for (const ailment of ["stunned", "afraid", "slowed"]) endCondition(play, caster, ailment);
  oangbandState.stun.set(caster, 0);
}

function addMana(play: CommandContext, caster: Creature): void {
  const { left, most } = manaOf(play, caster);
  gainMana(
    play,
    caster,
    5 + floor(monsterOf(play, caster).spellPower / 20) + (10 * left < most ? floor((most - 10 * left) / 4) : 0),
  );
  play.emit?.(secret(play, "mana", caster, { facts: { ...manaOf(play, caster) } }));
}

function summon(play: CommandContext, caster: Creature, kind: Summoned | StatBlock, count: number): void {
  const depth = depthOf(play, caster);
  summonMonsters(
    play,
    kind,
    count,
    summoningLevel(depth, floor((depth + levelOf(play, caster)) / 2)),
    sideOf(play, caster),
  );
}

function summons(kind: Summoned, count: number): OwnSpell {
  return {
    text: `Summons ${count > 1 ? `${count} ${kind}` : `one of the ${kind}`} of about this depth.`,
    cast: (play, caster) => summon(play, caster, kind, count),
  };
}

/** Greater undead make up the number. */
function summonsSix(kind: Summoned, tries: number): OwnSpell {
  return {
    text: `Summons up to ${tries} ${kind}, and undead to make six in all.`,
    cast(play, caster) {
      const before = fightOf(play).creatures.length;
      summon(play, caster, kind, tries);
      const short = 6 - (fightOf(play).creatures.length - before);
      if (short > 0) summon(play, caster, "undead", short);
    },
  };
}

/** Stat blocks do not keep the game's symbols, so its kin are more of itself. A unique has no equal, and calls any monsters. */
function summonKin(play: CommandContext, caster: Creature): void {
  summon(
    play,
    caster,
    hasFlag(play, caster, "unique") ? "monsters" : monsterOf(play, caster),
    levelOf(play, caster) > 40 ? 4 : 3,
  );
}

export const OWN_SPELLS: Partial<Record<OtherSpell, OwnSpell>> = {
  shriek: {
    text: "Wakes its side, and by hand any other monster within 40 squares.",
    cast(play, caster) {
      for (const ally of around({ ...play, audience: "referee" }, caster, "allies")) endCondition(play, ally, "asleep");
      leaveToReferee(play, caster, "wakes every monster within 40 squares");
    },
  },
  haste: { text: "+10 speed, or +2 if it is hasted. Each round there is a 1% chance that it ends.", cast: haste },
  heal: { text: "Heals up to five times its spell power, at 1 mana for 50, and ends its fear.", cast: healSelf },
  cure: { text: "Ends its stun, fear and slowness.", cast: cureSelf },
  add_mana: { text: "Gives it back mana, the more if it is nearly out.", cast: addMana },
  blink: { text: "Teleports it up to 10 squares.", cast: (play, caster) => teleport(play, caster, 10) },
  tport: { text: "Teleports it up to 45 squares.", cast: (play, caster) => teleport(play, caster, 45) },
  s_kin: { text: "Summons 3 of its kin, or 4 above level 40.", cast: summonKin },
  s_monster: summons("monsters", 1),
  s_undead: summons("undead", 1),
  s_dragon: summons("dragons", 1),
  s_demon: summons("demons", 1),
  s_bertbilltom: summons("trolls", 2),
  s_monsters: summons("monsters", 4),
  s_thief: summons("thieves", 4),
  s_hi_dragon: summons("dragons", 4),
  s_hi_undead: summons("undead", 4),
  s_ant: summons("ants", 6),
  s_spider: summons("spiders", 6),
  s_hound: summons("hounds", 6),
  s_animal: summons("animals", 6),
  s_hi_demon: summons("demons", 6),
  s_wraith: summonsSix("wraiths", 6),
  s_unique: summonsSix("uniques", 3),
};
