import { capitalised } from "@/lib/words";
import type { Who } from "@/lib/rules/engine/commands";
import { addEffect, endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { blockOf, combatant, fightOf, houseRule, isPresent, knownName } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { adapterOf } from "../../engine/modules";
import { around, inOrder } from "../../engine/turns/lineup";
import { powerOf, startWait } from "./readiness";
import { applyRiders, happens, ORDINARY_CHECK } from "./riders";
import type { PowerOf } from "./schema";
import { powerState } from "./state";

export const AVERTING = "averting";

export function hurl(play: CommandContext, who: Creature, power: PowerOf<"throw">, { id, mook }: Who): void {
  const target = combatant(play, id);
  const { areaDamage, shoot } = adapterOf(play.rules);
  const through = (type: string): number => areaDamage(play, target, 100, type).amount;
  const type = power.orType && through(power.orType) > through(power.type) ? power.orType : power.type;
  startWait(play, who, power);
  const missile = { name: capitalised(power.missile), bonus: power.bonus, damage: power.damage, type };
  if (shoot(play, who, { target, mook: mook ?? null, count: null }, missile)) applyRiders(play, target, power.riders);
}

export function gaze(play: CommandContext, who: Creature, power: PowerOf<"gaze">, { id }: Who): void {
  const target = combatant(play, id);
  startWait(play, who, power);
  const { isBlind = (_, each) => hasCondition(each, "blind") } = adapterOf(play.rules);
  if (isBlind(play, target) || isBlind(play, who) || (target.kind === "creature" && blockOf(play, target).mindless))
    return play.emit?.(seen(play, "no-eyes", who, { other: target }));
  const chance = hasCondition(target, AVERTING) ? (power.averted ?? power.chance) : power.chance;
  const { passed, rolls } = happens(play, chance, "whether the eyes meet");
  play.emit?.(seen(play, passed ? "catches-eye" : "misses-eye", who, { other: target, rolls }));
  const check = houseRule(play, "gaze_saves") === "on" ? ORDINARY_CHECK : null;
  if (passed)
    applyRiders(
      play,
      target,
      power.riders.map((rider) => ({ ...rider, check: rider.check ?? check })),
    );
}

export function avertEyes(play: CommandContext, who: Combatant): void {
  addEffect(
    play,
    who,
    null,
    { kind: "condition", name: AVERTING, modifiers: { attacks: -4, ac: -1 } },
    { kind: "battle" },
  );
}

/** Foes avert their eyes when a forced gazer is first seen, and stop when none is left. Between, the referee may say otherwise. */
export function watchForGazers(play: CommandContext): void {
  const gazers = fightOf(play).creatures.filter((who) => powerOf(play, who, "gaze")?.averted);
  if (gazers.length === 0) return;
  const seenNow = gazers.filter((who) => isPresent(play, who) && knownName(play, who) !== null);
  if (seenNow.length === 0) for (const who of inOrder(play)) endCondition(play, who, AVERTING);
  for (const gazer of gazers) {
    const fresh = seenNow.includes(gazer) && !powerState.gazeMet.of(gazer);
    powerState.gazeMet.set(gazer, seenNow.includes(gazer));
    if (!fresh) continue;
    for (const foe of around({ ...play, audience: "referee" }, gazer, "enemies"))
      if (!hasCondition(foe, AVERTING)) avertEyes(play, foe);
  }
}
