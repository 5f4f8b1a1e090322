import { inOrder, sideOf } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { Hooks } from "@/lib/rules/engine/ruleset";
import { setCounter } from "@/lib/rules/engine/state";
import type { Combatant } from "@/lib/rules/engine/state";
import { FIRED } from "./combat/attack";
import { direTurnEnds, direTurnStarts, rollDireFeatures } from "./monsters/dire";
import { deathSave } from "./combat/dying";
import { playbookOf } from "./tactics/playbook";
import { isStaggered, profileOf } from "./profile";
import { battleEnds } from "./characters/rests";
import { fireTraits } from "./combat/traits";
import { countGroups, rollRecharges } from "./combat/uses";

export const hooks: Hooks = {
  added: rollDireFeatures,
  fightEnds: battleEnds,

  fightStarts(play) {
    // Temporary hit points do not survive the roll for initiative.
    for (const who of inOrder(play)) who.temp = 0;
    countGroups(play);
  },

  turnStarts(play, who) {
    const profile = profileOf(play, who);
    const { firesOnce, rationed } = playbookOf(profile);
    if (firesOnce) forgetFired(who);
    if (who.status === "down") return who.kind === "character" ? callForSave(play, deathSave, who) : undefined;
    if (who.kind === "creature" && rationed) {
      // A group that arrived late is counted when it first acts.
      countGroups(play, [who]);
      rollRecharges(play, who);
    }
    if (profile.dire.length > 0) direTurnStarts(play, who);
    if (profile.traits.length > 0) fireTraits(play, who, "turn-start");
  },

  turnEnds(play, who) {
    if (who.status !== "up") return;
    const { traits, dire } = profileOf(play, who);
    if (traits.length > 0) fireTraits(play, who, "turn-end");
    if (dire.length > 0) direTurnEnds(play, who);
  },

  hpChanged(play, who, before) {
    if (who.status !== "up") return;
    if (before <= 0) setCounter(who.counters, "stable", 0);
    // Once a battle, or a trait that heals could set itself off for ever.
    if (!isStaggered(who) || !play.table.fight?.started || who.counters["was staggered"]) return;
    setCounter(who.counters, "was staggered", 1);
    fireTraits(play, who, "staggered");
  },

  corrected(_, { counters, maxHp }, { before, lowest }) {
    const forget = (name: string): void =>
      setCounter(counters, name, Math.min(counters[name] ?? 0, before.counters[name] ?? 0));
    if (lowest > 0) forget("death saves");
    if (lowest * 2 > (maxHp ?? Infinity)) forget("was staggered");
  },

  died(play, who, near) {
    if (profileOf(play, who).traits.length === 0) return;
    const enemies = near.filter((other) => sideOf(play, other) !== sideOf(play, who));
    fireTraits(play, who, "death", enemies);
  },
};

function forgetFired({ counters }: Combatant): void {
  for (const name in counters) if (name.startsWith(FIRED)) delete counters[name];
}
