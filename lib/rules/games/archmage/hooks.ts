import { isSame } from "@/lib/json";
import { isMob, placeOf, sideOf } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { Hooks } from "@/lib/rules/engine/ruleset";
import { endSooner } from "@/lib/rules/engine/combat/effects";
import { inOrder } from "../../engine/turns/lineup";
import type { ArchmageSheet } from "./characters/sheet";
import { adviseOnItems } from "./items/lines";
import { direTurnEnds, direTurnStarts, rollDireFeatures } from "./monsters/dire";
import { deathSave } from "./combat/dying";
import { updateCompanion } from "./powers/companions";
import { occasionOf, usesCatalogue } from "./powers/occasion";
import { passOnDamage } from "./powers/summons";
import { fire } from "./powers/triggers";
import { archmageState } from "./state";
import { playbookOf } from "./tactics/playbook";
import { isStaggered, monsterOf, profileOf, sheetOf } from "./profile";
import { battleEnds } from "./characters/rests";
import { fireTraits } from "./combat/traits";
import { countGroups, followRenames, rollRecharges } from "./combat/uses";
import { followUp } from "./combat/attack";
import { reactToFoe } from "./combat/reactions";
import { applySaveLines } from "./combat/trigger-lines";
import { regenerate, stopRegeneration } from "./monsters/regeneration";

export const hooks: Hooks = {
  added: rollDireFeatures,
  fightEnds: battleEnds,

  fightStarts(play) {
    // Temporary hit points do not survive the roll for initiative.
    for (const who of inOrder(play)) who.temp = 0;
    countGroups(play);
    if (!usesCatalogue(play)) return;
    for (const who of inOrder(play)) {
      archmageState.mayChooseSpells.set(who, false);
      fire(play, "battle-start", occasionOf(who));
    }
  },

  turnStarts(play, who) {
    const profile = profileOf(play, who);
    const { firesOnce, rationed } = playbookOf(profile);
    if (firesOnce) archmageState.timesFired.clear(who);
    if (who.status === "down") return who.kind === "character" ? callForSave(play, deathSave, who, {}) : undefined;
    if (who.kind === "creature" && rationed) {
      // A group that arrived late is counted when it first acts.
      countGroups(play, [who]);
      rollRecharges(play, who);
    }
    if (profile.dire.length > 0) direTurnStarts(play, who);
    if (who.kind === "creature" && monsterOf(play, who).regeneration) regenerate(play, who);
    if (profile.traits.length > 0) fireTraits(play, who, "turn-start");
    reactToFoe(play, who, "foe-turn-start", followUp);
    if (!usesCatalogue(play)) return;
    archmageState.wasEngaged.clear(who);
    for (const id of placeOf(play, who).engaged) archmageState.wasEngaged.set(who, id, true);
    fire(play, "turn-start", occasionOf(who));
  },

  turnEnds(play, who) {
    if (who.status !== "up") return;
    const { traits, dire } = profileOf(play, who);
    if (traits.length > 0) fireTraits(play, who, "turn-end");
    reactToFoe(play, who, "foe-turn-end", followUp);
    if (dire.length > 0) direTurnEnds(play, who);
    if (usesCatalogue(play)) fire(play, "turn-end", occasionOf(who));
  },

  engaged: (play, who, other) => reactToFoe(play, who, "foe-engages", followUp, [other]),
  triedToDisengage: (play, who, from, passed) =>
    reactToFoe(play, who, passed ? "foe-disengages" : "foe-held", followUp, from),
  saveRolled(play, who, effects, passed) {
    applySaveLines(play, who, effects, passed, (made) => followUp(play, made, 0));
    if (!passed) reactToFoe(play, who, "foe-fails-save", followUp);
  },
  wounded: stopRegeneration,

  hpChanged(play, who, before) {
    if (isMob(who) && profileOf(play, who).traits.length > 0)
      for (let left = Math.ceil(before / who.mob.each); left > who.mob.members.length; left--)
        fireTraits(play, who, "mook-falls");
    if (who.status === "dead" && who.kind === "character" && before > 0) passOnDamage(play, who);
    if (who.status === "down" && before > 0) fire(play, "drops", occasionOf(who));
    if (who.status !== "up") return;
    if (before <= 0) archmageState.stabilised.set(who, false);
    // Once a battle, or a trait that heals could set itself off for ever.
    if (!isStaggered(who) || !play.table.fight?.started || archmageState.wasStaggered.of(who)) return;
    archmageState.wasStaggered.set(who, true);
    fireTraits(play, who, "staggered");
    if (usesCatalogue(play)) fire(play, "staggered", occasionOf(who));
  },

  corrected(_, who, { before, lowest }) {
    const { failedDeathSaves, wasStaggered } = archmageState;
    if (lowest > 0) failedDeathSaves.set(who, Math.min(failedDeathSaves.of(who), failedDeathSaves.of(before)));
    if (lowest * 2 > (who.maxHp ?? Infinity) && !wasStaggered.of(before)) wasStaggered.set(who, false);
  },

  sheetChanged(play, who, before) {
    followRenames(who, before);
    if (!isSame(sheetOf(who).build?.picks, (before as ArchmageSheet).build?.picks))
      archmageState.mayChooseSpells.set(who, false);
    updateCompanion(play, who);
    adviseOnItems(play, who, before as ArchmageSheet);
  },

  recovered: (play, who, how) => fire(play, how, occasionOf(who)),

  dying: (play, who, near) => fire(play, "dies", { ...occasionOf(who), near }),
  died(play, who, near) {
    if (play.table.fight)
      for (const other of inOrder(play)) if (other.effects.length > 0) endSooner(play, other, who, "fall");
    if (profileOf(play, who).traits.length === 0) return;
    const enemies = near.filter((other) => sideOf(play, other) !== sideOf(play, who));
    fireTraits(play, who, "death", enemies);
  },
};
