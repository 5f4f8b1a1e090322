import { sleepOnIfUnhurt } from "../fight/corrections";
import { endEffects, hasCondition } from "../fight/effects";
import { advise } from "../fight/events";
import { setBroken } from "../fight/morale";
import { fightOf, inOrder, placeOf } from "../fight/play";
import type { Play } from "../fight/play";
import { callForSave } from "../fight/prompts";
import type { Hooks } from "../fight/ruleset";
import { setCounter } from "../fight/state";
import { HELPLESS } from "./attack";
import { releaseSpells } from "./casting";
import { passTime } from "./crawl";
import { TEMPORARY } from "./damage";
import { bleedingSave, isBleeding } from "./dying";
import { tallySpoils } from "./experience";
import { keepSeat } from "./riding";
import { monsterTurnStarts, rollOnArrival, sufferRound } from "./specials";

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
export function roundEnds(play: Play): void {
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
