import { refuse } from "@/lib/refusal";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { kill } from "@/lib/rules/engine/combat/hit-points";
import { moraleOf } from "@/lib/rules/engine/combat/morale";
import { isFighting, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { isOfClass, kindsOf, levelBonus, levelOf, sheetOf } from "../numbers";
import { spellcraftState } from "../state";
import { healByMagic } from "./spell-effects";
import { impose, putToFlight } from "../combat/special-saves";

const TOUCH_PER_LEVEL = 3;
const DESTROYED_BELOW = 4;

export function touchLeft(who: Character): number {
  return Math.max(0, sheetOf(who).level * TOUCH_PER_LEVEL - spellcraftState.healingTouchSpent.of(who));
}

/** With no amount, as much as the wound needs. The dying need only a point to reach 0. */
export function healingTouch(play: CommandContext, priest: Character, patient: Combatant, asked: number | null): void {
  mustBePriest(play, priest);
  if (patient.status === "dead") refuse(`${nameOf(play, patient)} is dead, and past healing.`);
  if (touchLeft(priest) === 0) refuse(`${priest.name} has no Healing Touch left today.`);
  const needed = patient.hp < 0 ? 1 : Math.max(1, (patient.maxHp ?? 0) - patient.hp);
  const amount = Math.min(Math.max(1, asked ?? needed), touchLeft(priest));
  spellcraftState.healingTouchSpent.add(priest, amount);
  play.emit?.(seen(play, "touches", priest, { other: patient, facts: { left: touchLeft(priest) } }));
  healByMagic(play, patient, amount);
}

/** Each undead of no more hit dice than the priest's level checks morale, mindless or not. Ghouls are only shaken. */
export function baneOfTheDead(play: CommandContext, priest: Character): void {
  mustBePriest(play, priest);
  const { level } = sheetOf(priest);
  if (spellcraftState.baneUsed.of(priest)) advise(play, priest, "Bane of the Dead was used today already");
  spellcraftState.baneUsed.set(priest, true);
  play.emit?.(seen(play, "bane", priest));

  const routed: Combatant[] = [];
  for (const foe of around({ ...play, audience: "referee" }, priest, "enemies")) {
    const ghoul = kindsOf(play, foe).includes("ghoul");
    if (!isFighting(play, foe) || !(ghoul || kindsOf(play, foe).includes("undead"))) continue;
    if (levelOf(play, foe) > level) {
      play.emit?.(secret(play, "immune", foe, { facts: { threat: "so lowly a priest" } }));
      continue;
    }
    const { passed, roll } = makeCheck(play, foe, moraleOf(play, foe, -levelBonus(level).amount));
    play.emit?.(seen(play, passed ? "morale-holds" : "morale-breaks", foe, { rolls: [roll] }));
    if (passed) continue;
    if (ghoul) impose(play, foe, "shaken", null);
    else if (levelOf(play, foe) < level - DESTROYED_BELOW) kill(play, foe, "destroyed");
    else routed.push(foe);
  }
  putToFlight(play, routed);
}

function mustBePriest(play: CommandContext, who: Character): void {
  if (!isOfClass(play, who, "priest")) refuse(`${who.name} is no priest.`);
}
