import { refuse } from "@/lib/refusal";
import { seen } from "@/lib/rules/engine/events";
import { kill } from "@/lib/rules/engine/combat/hit-points";
import { asCharacter, loseTurn } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { hardSave } from "@/lib/rules/engine/combat/saves";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Status } from "@/lib/rules/engine/state";
import { NO_FACTS } from "../../../engine/prompts/prompts";
import { sheetBonus } from "../catalogue/known";
import { skillCheck } from "../characters/checks";
import { spendRecovery } from "../characters/recoveries";
import { FATAL_DEATH_SAVES, fatalDeathSaves } from "../characters/reserves";
import { modifiersFrom } from "../powers/bonuses";
import { occasionOf } from "../powers/occasion";
import { fire } from "../powers/triggers";
import { sheetOf } from "../profile";
import { archmageState } from "../state";

export function statusOf(_: ReadContext, who: Combatant): Status {
  if (who.hp > 0) return "up";
  if (who.kind === "creature" || sheetOf(who).summoned) return "dead";
  return who.hp * (sheetBonus(sheetOf(who), "diesAtFullHp") > 0 ? 1 : 2) <= -(who.maxHp ?? 0) ? "dead" : "down";
}

function deathSaveCheck(scene: ReadContext, who: Combatant): Check {
  const check = hardSave(scene, who, "death save");
  return { ...check, modifiers: [...check.modifiers, ...modifiersFrom(scene, "deathSaves", occasionOf(who))] };
}

export const deathSave: PromptKind = {
  name: "death-save",
  facts: NO_FACTS,
  counted: true,
  forPlayers: true,
  isDue: (_, { who }) => who.kind === "character" && who.status === "down",
  question: (scene, { who }) => ({
    title: `${who.name} is dying.`,
    detail: archmageState.stabilised.of(who) ? "Stabilised, so a failure is not counted. Death save" : "Death save",
    check: deathSaveCheck(scene, who),
    pips: { filled: archmageState.failedDeathSaves.of(who), of: fatalDeathSaves(who) },
    grave: true,
  }),
  resolve(play, { who }) {
    const { passed, natural, roll } = makeCheck(play, who, deathSaveCheck(play, who));
    fire(play, "death-save", occasionOf(who));
    if (passed) {
      if (natural !== 20) loseTurn(play, who);
      play.emit?.(seen(play, natural === 20 ? "death-save-natural" : "death-save-passed", who, { rolls: [roll] }));
      return spendRecovery(play, asCharacter(play, who));
    }
    if (archmageState.stabilised.of(who)) return play.emit?.(seen(play, "death-save-stable", who, { rolls: [roll] }));
    const failures = archmageState.failedDeathSaves.add(who);
    const most = fatalDeathSaves(who);
    const kind = most === FATAL_DEATH_SAVES ? "death-save-failed" : "death-save-failed-of-more";
    play.emit?.(
      seen(play, kind, who, { facts: { failures, ...(most !== FATAL_DEATH_SAVES && { most }) }, rolls: [roll] }),
    );
    if (failures >= most) kill(play, who);
    else fire(play, "death-save-failed", occasionOf(who));
  },
};

export function stabilise(play: CommandContext, healer: Character, patient: Character, background: string): void {
  if (patient.status !== "down") refuse(`${patient.name} is not dying.`);
  const { passed, roll } = makeCheck(play, healer, skillCheck(healer, "wis", background, 10));
  if (passed) archmageState.stabilised.set(patient, true);
  const facts = { cost: (roll.total ?? 0) >= 25 ? "It took only a quick action" : "" };
  play.emit?.(seen(play, passed ? "stabilised" : "not-stabilised", healer, { other: patient, facts, rolls: [roll] }));
}
