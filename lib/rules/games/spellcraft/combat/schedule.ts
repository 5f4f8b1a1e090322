import { byInitiative, callForInitiative, charactersFirst, firstDue } from "@/lib/rules/engine/turns/initiative";
import { fightOf, houseRule, sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { roundEnds } from "../hooks";
import { abilityModifier } from "../numbers";
import { setSurprised } from "./surprise";

const bySide = (scene: ReadContext): boolean => houseRule(scene, "initiative_by") === "side";

export const schedule: Schedule = {
  rerolls: true,
  missilesFirst: true,
  initiative: (scene, who) => ({
    dice: "1d6",
    modifiers: who.kind === "character" && !bySide(scene) ? [abilityModifier(who, "dex")] : [],
  }),
  rollsWith: (scene, who) => (bySide(scene) ? sideOf(scene, who) : who.kind === "creature" ? who.group : who.id),

  compare: (scene, a, b) =>
    Number(b.place.shoots) - Number(a.place.shoots) ||
    byInitiative(scene, a, b) ||
    (bySide(scene) ? Number(b.place.side === "party") - Number(a.place.side === "party") : 0) ||
    charactersFirst(a, b),

  openRound(play) {
    headRound(play);
    if (fightOf(play).round > 0) callForInitiative(play);
  },

  nextUp(play) {
    const { round, surprise } = fightOf(play);
    return round > 0 ? firstDue(play) : firstDue(play, ({ place }) => place.side === surprise?.ahead);
  },

  surprise: (play, ahead) => setSurprised(play, ahead === "party" ? "foes" : "party"),
  closeRound(play) {
    const { round, places } = fightOf(play);
    if (round === 0) return;
    roundEnds(play);
    for (const place of places) place.initiative = null;
  },
};
