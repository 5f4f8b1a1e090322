import { nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { chance, die, leaveToReferee, tell, total } from "@/lib/rules/modules/traps-and-devices/dice";
import { endCondition, endEffects } from "@/lib/rules/engine/combat/effects";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import type { OtherSpell } from "@/content/oangband/ranged";
import { breakEngagements, closeWith } from "@/lib/rules/engine/combat/engagement";
import { teleport } from "@/lib/rules/modules/traps-and-devices/upheavals";
import { DEEPEST } from "@/lib/rules/modules/traps-and-devices/random-traps";
import { isProofAgainst, prolong, saves } from "../combat/ailments";
import { amend, hasSpecialty, sheetOf } from "../characters/sheet";
import { depthOf, gainMana, manaOf, monsterOf } from "../numbers";
import { resistsAlways } from "../combat/resistance";

// What a monster's spells do to a foe, as in Oangband 1.1.0.

export interface HostileSpell {
  text: string;
  cast(play: CommandContext, caster: Creature, target: Combatant): void;
}

const unaffected = (play: CommandContext, who: Combatant): void => tell(play, who, "is unaffected");

function afflicts(condition: string, dice: string, unless: string): HostileSpell {
  return {
    text: `A save, or ${condition} for ${dice} rounds. ${unless} prevents it.`,
    cast(play, _, target) {
      if (isProofAgainst(play, target, condition === "slowed" ? "paralysed" : condition))
        return unaffected(play, target);
      if (saves(play, target)) return;
      if (condition === "blind") endCondition(play, target, condition);
      prolong(play, target, condition, total(play, dice, "turns"));
    },
  };
}

function byHand(text: string, allowsSave = false): HostileSpell {
  return {
    text: `${allowsSave ? "A save. " : ""}By hand: the target ${text}.`,
    cast: (play, _, target) => (allowsSave && saves(play, target) ? undefined : leaveToReferee(play, target, text)),
  };
}

function holdsFast(play: CommandContext, target: Combatant): boolean {
  return hasSpecialty(target, "phasewalking") && saves(play, target);
}

const BOONS =
  /^(?:blessed|heroic|berserk|hasted|shielded|protected|fortified|seeing invisible|superstealthy|recalling|ready to run|resisting)/;

function dispel(play: CommandContext, caster: Creature, target: Combatant): void {
  const isLost = (): boolean => !saves(play, target, Math.max(80, monsterOf(play, caster).spellPower));
  const boons = target.effects.filter(({ what }) => what.kind === "condition" && BOONS.test(what.name));
  const isShifted = target.kind === "character" && sheetOf(target).shape !== "normal";
  if (boons.length === 0 && !isShifted) return unaffected(play, target);
  const lost = boons.filter(isLost);
  endEffects(play, target, lost);
  gainMana(play, caster, 2 * lost.length);
  if (!isShifted || !isLost()) return;
  amend(target, { shape: "normal" });
  tell(play, target, "is forced back to their own shape");
  gainMana(play, caster, 2);
}

function drainMana(play: CommandContext, caster: Creature, target: Combatant): void {
  const taken = Math.min(
    manaOf(play, target).left,
    1 + Math.floor(die(play, monsterOf(play, caster).spellPower, "mana drained") / 20),
  );
  if (taken === 0) return tell(play, target, "has no mana to be drained");
  const { left, most } = manaOf(play, caster);
  const surplus = left + taken - most;
  gainMana(play, target, -taken);
  gainMana(play, caster, taken);
  tell(play, target, `loses ${taken} mana`);
  if (surplus > 0) heal(play, caster, 30 * (surplus + 1));
}

const NO_FIGURES = "suffers what the referee rules, since the rules text lacks this spell";

export const HOSTILE_SPELLS: Partial<Record<OtherSpell, HostileSpell>> = {
  scare: afflicts("afraid", "2+1d3", "Resisting fear, heroism or a berserk rage"),
  blind: afflicts("blind", "11+1d4", "Resisting blindness"),
  conf: afflicts("confused", "3+1d4", "Resisting confusion"),
  slow: afflicts("slowed", "5+1d6", "Free action"),
  hold: afflicts("paralysed", "3+1d4", "Free action"),
  hunger: byHand("loses a third of the food in their belly", true),
  forget: byHand("forgets the way, and what their things are", true),
  darkness: byHand("is in darkness, with their room and all within 3 squares"),
  traps: byHand("has new traps on the squares around them"),
  mind_blast: byHand(NO_FIGURES),
  brain_smash: byHand(NO_FIGURES),
  dispel: {
    text: "A save for each boon and for a changed shape, or it ends and gives the caster 2 mana.",
    cast: dispel,
  },
  drain_mana: { text: "Takes a little mana, with no save. What the caster cannot hold heals it.", cast: drainMana },
  tele_to: {
    text: "Pulls the target next to the caster.",
    cast(play, caster, target) {
      if (holdsFast(play, target)) return;
      tell(play, target, "is pulled to the caster's side");
      breakEngagements(play, target);
      closeWith(play, caster, target);
    },
  },
  tele_away: {
    text: "Sends the target 50 to 100 squares away.",
    cast: (play, _, target) =>
      holdsFast(play, target) ? undefined : teleport(play, target, 49 + die(play, 51, "squares")),
  },
  tele_level: {
    text: "A save, or the target goes a level up or down. Resisting nexus prevents it.",
    cast(play, _, target) {
      if (resistsAlways(target, "nexus") || hasSpecialty(target, "phasewalking")) return unaffected(play, target);
      if (saves(play, target)) return;
      const depth = depthOf(play, target);
      const isUp = depth >= DEEPEST || chance(play, 1, 2, "up or down");
      leaveToReferee(play, target, `is sent a level ${isUp ? "up" : "down"}, away from the party`);
      breakEngagements(play, target);
    },
  },
  tele_self_to: {
    text: "The caster lands 2 to 4 squares from the target.",
    cast(play, caster, target) {
      tell(
        play,
        caster,
        `appears ${1 + die(play, 3, "squares")} squares from ${nameOf({ ...play, audience: "players" }, target)}`,
      );
      breakEngagements(play, caster);
    },
  },
};
