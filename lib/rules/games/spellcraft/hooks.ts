import { sleepOnIfUnhurt } from "@/lib/rules/engine/history/corrections";
import { endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise } from "@/lib/rules/engine/events";
import { setBroken } from "@/lib/rules/engine/combat/morale";
import { fightOf, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { Hooks } from "@/lib/rules/engine/ruleset";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { inOrder } from "../../engine/turns/lineup";
import { HELPLESS } from "./combat/attack";
import { releaseSpells } from "./magic/casting";
import { bleedingSave, isBleeding } from "./combat/dying";
import { tallySpoils } from "./characters/experience";
import { keepSeat } from "./combat/riding";
import { monsterTurnStarts, rollOnArrival, sufferRound } from "./monsters/special-abilities";
import { spellcraftState } from "./state";
import { showBleeding, timePasses } from "./characters/crawl";
import { surpriseWanderers } from "./combat/surprise";
import { lightGoesOut } from "./characters/lights";
import { watchForPoison } from "./combat/poisoned-weapons";

export const hooks: Hooks = {
  added: rollOnArrival,
  turnEnds: releaseSpells,
  beforeFight: surpriseWanderers,
  timePasses,
  timerEnds: lightGoesOut,

  turnStarts(play, who) {
    spellcraftState.hasAttacked.set(who, false);
    releaseSpells(play, who);
    if (who.status !== "up") return;
    const helpless = HELPLESS.find((condition) => hasCondition(who, condition));
    if (helpless) return advise(play, who, `${helpless}, so no actions`);
    if (who.kind === "creature") monsterTurnStarts(play, who);
    keepSeat(play, who);
    watchForPoison(play, who);
  },

  hpChanged(play, who, before) {
    // A new wound starts the bleeding again, and wakes a sleeper.
    if (who.hp < before || who.hp >= 0) spellcraftState.stabilised.set(who, false);
    if (who.hp < before)
      endEffects(
        play,
        who,
        who.effects.filter(({ what, mook }) => what.kind === "condition" && what.name === "asleep" && mook === null),
      );
    if (who.hp < before && who.hp + spellcraftState.temporaryDamage.of(who) < 0)
      spellcraftState.nearlyDied.set(who, true);
    if (who.kind === "character" && !play.table.fight?.started) showBleeding(play, who);
    spellcraftState.temporaryDamage.set(
      who,
      Math.max(0, Math.min(spellcraftState.temporaryDamage.of(who), (who.maxHp ?? 0) - who.hp)),
    );
  },

  wounded(play, who, { first = [] }) {
    if (first.length > 0)
      endEffects(
        play,
        who,
        who.effects.filter(
          ({ what, mook }) => what.kind === "condition" && what.name === "asleep" && first.includes(mook!),
        ),
      );
  },

  corrected(_, who, corrected) {
    sleepOnIfUnhurt(who, corrected);
    if (corrected.lowest >= 0 && !spellcraftState.nearlyDied.of(corrected.before))
      spellcraftState.nearlyDied.set(who, false);
  },

  fightEnds(play) {
    if (!fightOf(play).started) return;
    tallySpoils(play);
    for (const who of inOrder(play)) {
      spellcraftState.facedFear.set(who, false);
      spellcraftState.foundUnseenFoe.set(who, false);
      spellcraftState.bitesTaken.set(who, 0);
      spellcraftState.sawPoisonOf.clear(who);
      spellcraftState.reloadedInRound.set(who, 0);
      if (who.kind === "character") showBleeding(play, who);
    }
  },
};

/** A round is a minute. */
export function roundEnds(play: CommandContext): void {
  const running = inOrder(play).filter((who) => hasCondition(who, "fleeing"));
  for (const who of inOrder(play)) {
    sufferRound(play, who);
    if (who.kind === "character" && isBleeding(who)) callForSave(play, bleedingSave, who, {});
  }
  advanceClock(play, 1);
  for (const who of running)
    if (who.status !== "dead" && !hasCondition(who, "fleeing") && placeOf(play, who).broken === "fled")
      setBroken(play, who, null);
}
