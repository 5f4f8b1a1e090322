import { seen } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { houseRule } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Status } from "@/lib/rules/engine/state";
import { NO_FACTS } from "../../../engine/prompts/prompts";
import { savingThrow } from "../characters/checks";
import { sheetOf } from "../numbers";
import { spellcraftState } from "../state";

/** Temporary damage can knock someone out, and never kills. */
export function statusOf(scene: ReadContext, who: Combatant): Status {
  const lasting = who.hp + spellcraftState.temporaryDamage.of(who);
  if (who.kind === "character") return who.hp > 0 ? "up" : lasting < -sheetOf(who).abilities.con ? "dead" : "down";
  const isAlive = (hp: number): boolean => hp > 0 || (hp === 0 && houseRule(scene, "monster_death") === "exceeds");
  return isAlive(who.hp) ? "up" : isAlive(lasting) ? "down" : "dead";
}

/** The first healing only brings the dying up to 0. */
export function healedHp(who: Combatant, amount: number): number {
  return who.hp < 0 ? 0 : who.hp + amount;
}

export function isBleeding(who: Combatant): boolean {
  return (
    who.kind === "character" &&
    who.status === "down" &&
    who.hp + spellcraftState.temporaryDamage.of(who) < 0 &&
    !spellcraftState.stabilised.of(who)
  );
}

function bleedingCheck(scene: ReadContext, who: Character): Check {
  return savingThrow(scene, who, "con", [], [{ label: "wounds", amount: -Math.floor(-who.hp / 2) }]);
}

export const bleedingSave: PromptKind<Character> = {
  name: "bleeding-save",
  facts: NO_FACTS,
  forPlayers: true,
  isDue: (_, { who }) => isBleeding(who),
  question: (scene, { who }) => ({
    title: `${who.name} is bleeding out.`,
    detail: `At ${who.hp} hp, and dead below −${sheetOf(who).abilities.con}. Con save`,
    check: bleedingCheck(scene, who),
    grave: true,
  }),
  resolve(play, { who }) {
    const { passed, roll } = makeCheck(play, who, bleedingCheck(play, who));
    play.emit?.(seen(play, passed ? "bleeding-stops" : "bleeds", who, { rolls: [roll] }));
    if (passed) spellcraftState.stabilised.set(who, true);
    else hurt(play, who, 1, { type: "from bleeding" });
  },
};
