import { sleepOnIfUnhurt } from "@/lib/rules/engine/history/corrections";
import { endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise } from "@/lib/rules/engine/events";
import { setBroken } from "@/lib/rules/engine/combat/morale";
import { fightOf, inOrder, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import type { Hooks } from "@/lib/rules/engine/ruleset";
import { setCounter } from "@/lib/rules/engine/state";
import { HELPLESS } from "./combat/attack";
import { releaseSpells } from "./magic/casting";
import { passTime } from "./characters/crawl";
import { TEMPORARY } from "./combat/damage";
import { bleedingSave, isBleeding } from "./combat/dying";
import { tallySpoils } from "./characters/experience";
import { keepSeat } from "./combat/riding";
import { monsterTurnStarts, rollOnArrival, sufferRound } from "./monsters/special-abilities";

export const hooks: Hooks = {
  added: rollOnArrival,
  turnEnds: releaseSpells,

  turnStarts(play, who) {
    releaseSpells(play, who);
    if (who.status !== "up") return;
    const helpless = HELPLESS.find((condition) => hasCondition(who, condition));
    if (helpless) return advise(play, who, `${helpless}, so no actions`);
    if (who.kind === "creature") monsterTurnStarts(play, who);
    keepSeat(play, who);
  },

  hpChanged(play, who, before) {
    const { counters } = who;
    // A new wound starts the bleeding again, and wakes a sleeper.
    if (who.hp < before || who.hp >= 0) setCounter(counters, "stable", 0);
    if (who.hp < before)
      endEffects(
        play,
        who,
        who.effects.filter(({ what, mook }) => what.kind === "condition" && what.name === "asleep" && mook === null),
      );
    if (who.hp < before && who.hp + (counters[TEMPORARY] ?? 0) < 0) setCounter(counters, "nearly died", 1);
    setCounter(counters, TEMPORARY, Math.max(0, Math.min(counters[TEMPORARY] ?? 0, (who.maxHp ?? 0) - who.hp)));
  },

  corrected(_, who, corrected) {
    sleepOnIfUnhurt(who, corrected);
    if (corrected.lowest >= 0 && !corrected.before.counters["nearly died"]) setCounter(who.counters, "nearly died", 0);
  },

  fightEnds(play) {
    if (!fightOf(play).started) return;
    tallySpoils(play);
    for (const who of inOrder(play))
      for (const counter of ["faced fear", "found", "bites", "reloaded"]) setCounter(who.counters, counter, 0);
  },
};

/** A round is a minute. */
export function roundEnds(play: CommandContext): void {
  const running = inOrder(play).filter((who) => hasCondition(who, "fleeing"));
  for (const who of inOrder(play)) {
    sufferRound(play, who);
    if (who.kind === "character" && isBleeding(who)) callForSave(play, bleedingSave, who);
  }
  passTime(play, 1);
  for (const who of running)
    if (who.status !== "dead" && !hasCondition(who, "fleeing") && placeOf(play, who).broken === "fled")
      setBroken(play, who, null);
}
