import { modifiersTo } from "../fight/effects";
import { seen } from "../fight/events";
import { hurt } from "../fight/hit-points";
import { houseRule } from "../fight/play";
import type { Scene } from "../fight/play";
import type { PromptKind } from "../fight/prompts";
import { makeCheck } from "../fight/rolls";
import type { Check } from "../fight/rolls";
import { setCounter } from "../fight/state";
import type { Character, Combatant, Status } from "../fight/state";
import { abilityModifier, levelBonus, sheetOf } from "./numbers";

export function statusOf(scene: Scene, who: Combatant): Status {
  if (who.kind === "creature")
    return who.hp > 0 || (who.hp === 0 && houseRule(scene, "monster_death") === "exceeds") ? "up" : "dead";
  return who.hp > 0 ? "up" : who.hp < -sheetOf(who).abilities.con ? "dead" : "down";
}

/** The first healing only brings the dying up to 0. */
export function healedHp(who: Combatant, amount: number): number {
  return who.hp < 0 ? 0 : who.hp + amount;
}

export function isBleeding(who: Combatant): who is Character {
  return who.kind === "character" && who.status === "down" && who.hp < 0 && !who.counters.stable;
}

function bleedingCheck(who: Character): Check {
  const modifiers = [
    abilityModifier(who, "con"),
    levelBonus(who),
    { label: "warrior", amount: sheetOf(who).class === "warrior" ? 2 : 0 },
    { label: "wounds", amount: -Math.floor(-who.hp / 2) },
    ...modifiersTo(who, ["saves"]),
  ];
  return { label: "save against bleeding", dice: "2d6", modifiers, needs: 11, failsOn: 2, passesFrom: 12 };
}

export const bleedingSave: PromptKind<Character> = {
  name: "bleeding-save",
  forPlayers: true,
  isDue: (_, { who }) => isBleeding(who),
  question: (_, { who }) => ({
    title: `${who.name} is bleeding out.`,
    detail: `At ${who.hp} hp, and dead below −${sheetOf(who).abilities.con}. Con save`,
    check: bleedingCheck(who),
    grave: true,
  }),
  resolve(play, { who }) {
    const { passed, roll } = makeCheck(play, who, bleedingCheck(who));
    play.emit?.(seen(play, passed ? "bleeding-stops" : "bleeds", who, { rolls: [roll] }));
    if (passed) setCounter(who.counters, "stable", 1);
    else hurt(play, who, 1, { type: "from bleeding" });
  },
};
