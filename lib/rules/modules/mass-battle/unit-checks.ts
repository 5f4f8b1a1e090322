import { refuse } from "@/lib/refusal";
import { placeOf, type CommandContext, type ReadContext } from "../../engine/context";
import { secret } from "../../engine/events";
import { makeCheck } from "../../engine/rolls";
import type { Creature } from "../../engine/state";
import { saveOf } from "./unit";
import { awedBy, isRouting, unitOf } from "./unit-state";

export function whyIdle(scene: ReadContext, who: Creature): string {
  if (who.status !== "up") return "has no figures standing";
  if (placeOf(scene, who).broken)
    return isRouting(scene, who) ? "is routing, and deals no damage" : "has stopped fighting";
  return awedBy(scene, who) ? "stands stunned before a god" : "";
}

export function mustBeAble(scene: ReadContext, who: Creature): void {
  if (whyIdle(scene, who)) refuse(`${who.name} ${whyIdle(scene, who)}.`);
}

export function saves(play: CommandContext, who: Creature, what: string): boolean {
  const { passed, roll } = makeCheck(play, who, {
    label: `save against ${what}`,
    dice: "d20",
    modifiers: [],
    needs: saveOf(unitOf(play, who)),
    secretNumber: true,
  });
  play.emit?.(secret(play, passed ? "figure-saves" : "figure-fails", who, { facts: { what }, rolls: [roll] }));
  return passed;
}
