import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { SAVES } from "./effects";
import { secret, seen } from "../events";
import { kill } from "./hit-points";
import { findCombatant, houseRule, isMob, loseTurn, nameOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { callForSave, rollsOwnSaves } from "../prompts/prompts";
import type { PromptKind } from "../prompts/prompts";
import { makeCheck } from "../rolls";
import { d20Save, hardSave } from "./saves";
import type { Combatant } from "../state";

export const FATAL_FAILURES = 4;

export function startLastGasp(play: CommandContext, who: Combatant, fate: string): void {
  if (isMob(who))
    refuse(`${nameOf(play, who)} is a mob, and last-gasp saves are for one victim. Deal a mook's hit points instead.`);
  if (who.status === "dead") refuse(`${nameOf(play, who)} is dead already.`);
  if (who.lastGasp) return play.emit?.(seen(play, "last-gasp-again", who));
  who.lastGasp = { fate, failures: 0, stage: "struck" };
  play.emit?.(seen(play, "last-gasp", who, { facts: { fate } }));
}

export function endLastGasp(play: CommandContext, who: Combatant): void {
  if (!isGasping(who)) refuse(`${nameOf(play, who)} is not making last-gasp saves.`);
  who.lastGasp = null;
  play.emit?.(seen(play, "last-gasp-ends", who));
}

export function isGasping(who: Combatant): boolean {
  return who.lastGasp !== null && who.status !== "dead";
}

export function isHelplessInLastGasp(scene: ReadContext, who: Combatant): boolean {
  return (who.lastGasp?.failures ?? 0) > 0 && isGasping(who) && houseRule(scene, "last_gasp_helpless") === "on";
}

/** The first save follows a single action. Later ones open the turn, since a natural 20 gives it back. */
export function lastGaspTurnStarts(play: CommandContext, who: Combatant): void {
  if (!who.lastGasp || !isGasping(who)) return;
  if (who.lastGasp.stage === "later") return callForSave(play, lastGaspSave, who, {});
  play.emit?.(seen(play, "last-gasp-one-action", who));
  // A person is asked now and rolls after acting. The app has to wait for the turn's end.
  who.lastGasp.stage = rollsOwnSaves(play, who) ? "later" : "first";
  if (who.lastGasp.stage === "later") callForSave(play, lastGaspSave, who, { first: true });
}

export function lastGaspTurnEnds(play: CommandContext, who: Combatant): void {
  if (who.lastGasp?.stage !== "first") return;
  who.lastGasp.stage = "later";
  callForSave(play, lastGaspSave, who, { first: true });
}

/** With the fight over there are no turns to wait for, so each save follows the last until it is settled. */
export function playOutLastGasp(play: CommandContext, who: Combatant): void {
  if (!isGasping(who)) return;
  play.table.prompts = play.table.prompts.filter(
    (prompt) => prompt.kind !== lastGaspSave.name || prompt.who[0] !== who.id,
  );
  callForSave(play, lastGaspSave, who, { afterFight: true });
}

const lastGaspSaveFacts = z.object({ first: z.boolean().optional(), afterFight: z.boolean().optional() });
type LastGaspSaveFacts = z.infer<typeof lastGaspSaveFacts>;

export const lastGaspSave: PromptKind<Combatant, LastGaspSaveFacts> = {
  name: "last-gasp-save",
  facts: lastGaspSaveFacts,
  counted: true,
  forPlayers: true,
  isDue: (_, { who }) => isGasping(who),
  question: (scene, { who, facts }) => ({
    title: `${nameOf(scene, who)}'s last gasp: ${who.lastGasp?.fate || "death"}`,
    detail: facts.afterFight
      ? "The fight is over, so save until it is settled. Allies can still help"
      : facts.first
        ? "One action only, then the save"
        : "No actions, unless a natural 20 gives the turn back",
    check: hardSave(scene, who, "last-gasp save"),
    pips: { filled: who.lastGasp?.failures ?? 0, of: FATAL_FAILURES },
    grave: true,
    ...(facts.afterFight && scene.audience === "referee" ? { skip: "Free them" } : {}),
  }),

  skipped(play, { who, facts }) {
    if (facts.afterFight) endLastGasp(play, who);
    else play.emit?.(secret(play, "skipped", null, { facts: { title: `${who.name}'s last-gasp save` } }));
  },

  resolve(play, { who, facts }) {
    const track = who.lastGasp!;
    const { passed, natural, roll } = makeCheck(play, who, hardSave(play, who, "last-gasp save"));
    if (!facts.first && natural !== 20) loseTurn(play, who);
    if (passed) {
      who.lastGasp = null;
      if (facts.afterFight) return play.emit?.(seen(play, "last-gasp-ends", who, { rolls: [roll] }));
      // Rolled for the victim as the first turn ends, a 20 has no turn left to give back.
      const kind =
        natural === 20 && (!facts.first || rollsOwnSaves(play, who))
          ? "last-gasp-natural"
          : facts.first
            ? "last-gasp-first-passed"
            : "last-gasp-passed";
      return play.emit?.(seen(play, kind, who, { rolls: [roll] }));
    }
    track.failures++;
    play.emit?.(seen(play, "last-gasp-failed", who, { facts: { failures: track.failures }, rolls: [roll] }));
    if (track.failures >= FATAL_FAILURES) kill(play, who, track.fate || "dead");
    else if (facts.afterFight && !play.table.fight?.started) playOutLastGasp(play, who);
  },
};

/** `ownDice` is true when the line came with its roll. */
export function assist(play: CommandContext, helper: Combatant, victim: Combatant, ownDice: boolean): void {
  if (!isGasping(victim)) refuse(`${nameOf(play, victim)} is not making last-gasp saves.`);
  if (helper === victim) refuse(`${nameOf(play, victim)} needs an ally's help.`);
  const facts = { helper: helper.id };
  if (ownDice || !rollsOwnSaves(play, victim))
    return assistedSave.resolve?.(play, { who: victim, all: [victim], facts });
  play.emit?.(seen(play, "assists", helper, { other: victim }));
  callForSave(play, assistedSave, victim, facts);
}

const assistedSaveFacts = z.object({ helper: z.string() });
type AssistedSaveFacts = z.infer<typeof assistedSaveFacts>;

export const assistedSave: PromptKind<Combatant, AssistedSaveFacts> = {
  name: "assisted-save",
  facts: assistedSaveFacts,
  forPlayers: true,
  isDue: (_, { who }) => isGasping(who),
  question: (scene, { who }) => ({
    title: `${nameOf(scene, who)} gets an ally's help.`,
    detail: "An extra save, whose failure is not counted",
    check: d20Save(scene, who, SAVES.save, "assisted save"),
    grave: true,
  }),
  resolve(play, { who, facts }) {
    const { passed, roll } = makeCheck(play, who, d20Save(play, who, SAVES.save, "assisted save"));
    if (passed) who.lastGasp = null;
    const other = findCombatant(play, facts.helper);
    play.emit?.(seen(play, passed ? "assist-passed" : "assist-failed", who, { other, rolls: [roll] }));
  },
};
