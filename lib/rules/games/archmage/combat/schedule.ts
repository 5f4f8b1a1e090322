import { refuse } from "@/lib/refusal";
import { secret } from "@/lib/rules/engine/events";
import { byInitiative, callForInitiative, firstDue } from "@/lib/rules/engine/turns/initiative";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { fightOf, isFighting, isPresent, placeOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { openFight } from "@/lib/rules/engine/roster/roster";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import type { Combatant, Fight } from "@/lib/rules/engine/state";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { inOrder } from "../../../engine/turns/lineup";
import { isConstant, sheetBonus } from "../catalogue/known";
import { amountOf, bonusesTo } from "../powers/bonuses";
import { occasionOf } from "../powers/occasion";
import { profileOf, sheetOf } from "../profile";
import { raiseEscalation } from "./escalation";

export const schedule: Schedule = {
  rerolls: false,
  missilesFirst: false,
  initiative: (scene, who) => ({
    dice: who.kind === "character" && sheetBonus(sheetOf(who), "initiativeRolls") > 0 ? "2d20kh1" : "d20",
    modifiers: [{ label: "initiative", amount: profileOf(scene, who).initiative + passingInitiative(scene, who) }],
  }),
  rollsWith: (scene, who) =>
    who.kind === "creature"
      ? `${who.group} ${profileOf(scene, who).initiative}`
      : (sheetOf(who).companion && who.employerId) || who.id,
  compare: byInitiative,

  openRound(play) {
    const { round, surprise } = fightOf(play);
    if (round > 1) raiseEscalation(play);
    headRound(play);
    callForInitiative(
      play,
      round > 0 ? undefined : inOrder(play).filter((who) => sideOf(play, who) === surprise?.ahead),
    );
  },

  surprise(play, ahead, newcomers = []) {
    // An encounter's own foes spring its ambush, whoever was on the table before.
    const leader = [...(ahead === "foes" ? newcomers : []), ...inOrder(play)].find(
      (who) => sideOf(play, who) === ahead && isFighting(play, who),
    );
    if (leader && fightOf(play).surprise?.leader !== leader.id) layAmbush(play, leader);
  },
  nextUp(play) {
    const { round, surprise } = fightOf(play);
    return round > 0 || !surprise ? firstDue(play) : nextAmbusher(play, surprise);
  },
};

/** The profile has the bonuses that always hold. */
function passingInitiative(scene: ReadContext, who: Combatant): number {
  if (who.effects.length === 0) return 0;
  return bonusesTo(scene, "initiative", occasionOf(who)).reduce(
    (sum, each) => sum + (isConstant(each.bonus) ? 0 : amountOf(each)),
    0,
  );
}

/** In an ambush only two act: the one who springs it, and the quickest ally. */
function nextAmbusher(play: CommandContext, { leader, ahead }: NonNullable<Fight["surprise"]>): Entrant | undefined {
  const ally = inOrder(play).find((who) => who.id !== leader && sideOf(play, who) === ahead && isPresent(play, who));
  const begun = fightOf(play).places.some(({ id, turn }) => turn === "taken" && id !== leader);
  return firstDue(play, ({ who }) => who.id === leader || (who === ally && !begun));
}

export function layAmbush(play: CommandContext, leader: Combatant): void {
  const fight = openFight(play);
  if (fight.started) refuse("An ambush is laid before the fight starts.");
  const cancelled = fight.surprise?.leader === leader.id;
  fight.surprise = cancelled ? null : { ahead: placeOf(play, leader).side, leader: leader.id };
  play.emit?.(secret(play, cancelled ? "no-ambush" : "ambush", leader));
}
