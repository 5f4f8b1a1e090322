import { chance, total } from "@/lib/rules/modules/traps-and-devices/dice";
import { sleepOnIfUnhurt } from "@/lib/rules/engine/history/corrections";
import { endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import {
  adventurers,
  fightOf,
  findCombatant,
  houseRule,
  knownName,
  partyMembers,
  sideOf,
} from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Hooks } from "@/lib/rules/engine/ruleset";
import type { Character, Creature } from "@/lib/rules/engine/state";
import { isCaptive } from "@/lib/rules/engine/combat/captives";
import { energyAt } from "./combat/arithmetic";
import { killerOf } from "./combat/kills";
import type { Monster } from "./monsters/monster";
import { gainMana, hasFlag, isKnockedOut, keepMaxHp, manaOf, monsterOf, quicken, speedOf } from "./numbers";
import { AN_ACTION } from "./combat/energy";
import { amend, hasSpecialty, sheetOf } from "./characters/sheet";
import { oangbandState } from "./state";
import { timePasses } from "./characters/time";
import { isDrained } from "./combat/ailments";
import { giveExperience } from "./characters/levels";

const { floor, max } = Math;

export function experienceFor({ experience, level }: Monster, characterLevel: number): number {
  return floor((experience * level) / characterLevel);
}

export const hooks: Hooks = {
  added(play, who) {
    const { hitDice, flags } = monsterOf(play, who);
    if (hitDice && !who.mob && !flags.includes("force_maxhp") && houseRule(play, "monster_hp") === "rolled")
      who.hp = who.maxHp = max(1, total(play, hitDice, `${who.name}'s hit points`));
  },
  turnStarts(play, who) {
    if (isKnockedOut(who)) advise(play, who, "is knocked out, so no actions");
    if (who.kind === "creature" && hasCondition(who, "wary") && chance(play, 1, 4, "losing its wariness"))
      endCondition(play, who, "wary");
  },
  hpChanged(play, who, before) {
    if (who.hp >= before || who.status === "dead") return;
    if (who.effects.length > 0) endCondition(play, who, "asleep");
    quicken(who, "fury", 10 + Math.round((100 * (before - who.hp)) / (who.maxHp ?? Infinity)));
  },
  died(play, who) {
    if (who.kind === "character") return;
    const killer = killerOf(play, who);
    if (killer?.kind === "character" && sideOf(play, who) === "foes") reward(play, killer, who);
    if (
      play.table.characters.some((other) => hasSpecialty(other, "soul siphon")) &&
      !hasFlag(play, who, "demon", "undead", "stupid")
    )
      for (const other of adventurers(play))
        if (hasSpecialty(other, "soul siphon")) siphon(play, other, 2 + floor(who.maxHp! / 30));
  },
  corrected(play, who, corrected) {
    sleepOnIfUnhurt(who, corrected);
    const [earned] = corrected.afterDeath.filter(({ kind }) => kind === "earns" || kind === "damage");
    const killer = earned?.kind === "earns" ? findCombatant(play, earned.who?.id) : undefined;
    if (killer?.kind === "character") amend(killer, { xp: max(0, sheetOf(killer).xp - Number(earned!.facts?.amount)) });
  },

  timePasses,

  sheetChanged(play, who) {
    if (isDrained(who, "con")) keepMaxHp(play, who);
  },

  fightEnds(play) {
    if (fightOf(play).started) rewardCaptures(play);
    for (const who of partyMembers(play))
      for (const field of [oangbandState.fury, oangbandState.heightened]) field.set(who, 0);
  },
};

function worthTo(scene: ReadContext, who: Character, foe: Creature): number {
  return (
    experienceFor(monsterOf(scene, foe), sheetOf(who).level) * (foe.mob ? Math.round(foe.maxHp! / foe.mob.each) : 1)
  );
}

/** Nobody killed those who are asleep, bound or surrendered, so the party shares what they are worth. */
function rewardCaptures(play: CommandContext): void {
  const captives = fightOf(play).creatures.filter((who) => sideOf(play, who) === "foes" && isCaptive(play, who));
  const party = adventurers(play);
  for (const who of party)
    giveExperience(play, who, floor(captives.reduce((sum, foe) => sum + worthTo(play, who, foe), 0) / party.length));
}

function reward(play: CommandContext, killer: Character, slain: Creature): void {
  const amount = worthTo(play, killer, slain);
  quicken(killer, "fury", max(1, floor((3 * AN_ACTION) / (2 * energyAt(speedOf(play, killer))))));
  giveExperience(play, killer, amount, knownName(play, slain) === null ? secret : seen);
}

function siphon(play: CommandContext, who: Character, mana: number): void {
  const { left, most } = manaOf(play, who);
  gainMana(play, who, mana);
  if (left + mana - most > sheetOf(who).level)
    hurt(play, who, total(play, "2d8", "too much mana"), { type: "from too much mana" });
}
