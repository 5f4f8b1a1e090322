import { z } from "zod";
import { listed } from "@/lib/words";
import { describeEffectKind, isVisible, modifiersTo, SAVES } from "./effects";
import { secret, seen } from "../events";
import { hurt } from "./hit-points";
import { isPresent, nameOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { callForSave } from "../prompts/prompts";
import type { Asking, PromptKind } from "../prompts/prompts";
import { makeCheck } from "../rolls";
import type { Check } from "../rolls";
import type { Combatant, Effect } from "../state";

/** The plain d20 save that every ruleset borrows for "save ends" and last gasps. */
export function d20Save(
  scene: ReadContext,
  who: Combatant,
  needs: number,
  label: string,
  mook: number | null = null,
): Check {
  const modifiers = modifiersTo(who, ["saves"], mook);
  modifiers.push(...(scene.rules.combat.saveModifiers?.(scene, who) ?? []));
  return { label, dice: "d20", modifiers, needs };
}

/** A save for dear life, which a natural 20 always passes. */
export function hardSave(scene: ReadContext, who: Combatant, label: string): Check {
  return { ...d20Save(scene, who, SAVES.hard, label), passesFrom: 20 };
}

/** The end of a turn: all ongoing damage lands, and only then come the saves. */
export function sufferAndSave(play: CommandContext, who: Combatant): void {
  for (const effect of who.effects) {
    const { what, mook } = effect;
    // An earlier tick may have killed the mook that carried this one.
    if (what.kind !== "ongoing" || !who.effects.includes(effect) || who.status === "dead") continue;
    hurt(play, who, what.amount, { type: `ongoing ${what.type}`.trim(), first: mook === null ? [] : [mook] });
  }
  if (who.status === "dead" || play.rules.combat.savedEarly?.(play, who)) return;
  const saves: string[] = [];
  for (const effect of who.effects) {
    const save = saveKey(effect);
    if (save && !saves.includes(save)) saves.push(save);
  }
  for (const save of saves) callForSave(play, saveToEnd, who, { save });
}

const saveToEndFacts = z.object({ save: z.string() });
type SaveToEndFacts = z.infer<typeof saveToEndFacts>;

export const saveToEnd: PromptKind<Combatant, SaveToEndFacts> = {
  name: "save",
  facts: saveToEndFacts,
  forPlayers: true,
  isDue: (scene, asking) => isPresent(scene, asking.who) && atStake(asking).length > 0,
  question: (scene, asking) => ({
    title: `${nameOf(scene, asking.who)} saves against ${named(atStake(asking)).toLowerCase()}.`,
    detail: "Save",
    check: checkFor(scene, asking),
  }),
  resolve(play, asking) {
    const { who } = asking;
    const effects = atStake(asking);
    const { passed, roll } = makeCheck(play, who, checkFor(play, asking));
    if (passed) who.effects = who.effects.filter((effect) => !effects.includes(effect));
    play.emit?.(
      (effects.every(({ what }) => isVisible(who, what)) ? seen : secret)(play, passed ? "saved" : "not-saved", who, {
        mook: effects[0]?.mook,
        facts: { effect: named(effects).toLowerCase() },
        rolls: [roll],
      }),
    );
    play.rules.hooks.saveRolled?.(play, who, effects, passed);
  },
};

/** Effects that one save ends have the same. */
export function saveKey({ id, ends }: Effect): string | undefined {
  return ends.kind === "save" ? (ends.link ?? id) : undefined;
}

function atStake({ who, facts }: Asking<Combatant, SaveToEndFacts>): Effect[] {
  return who.effects.filter((effect) => saveKey(effect) === facts.save);
}

function named(effects: Effect[]): string {
  return listed(effects.map(({ what }) => describeEffectKind(what)));
}

function checkFor(scene: ReadContext, asking: Asking<Combatant, SaveToEndFacts>): Check {
  const effects = atStake(asking);
  const needs = Math.max(...effects.map(({ ends }) => (ends.kind === "save" ? ends.needs : 0)));
  return d20Save(scene, asking.who, needs, "save", effects[0]?.mook);
}
