import { refuse } from "@/lib/refusal";
import { listed, plural } from "@/lib/words";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { addEffect, hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { oneOf, optional, TARGETS } from "@/lib/rules/engine/verbs/arguments";
import { teleport } from "@/lib/rules/modules/traps-and-devices/upheavals";
import type { Who } from "@/lib/rules/engine/commands";
import { fallOff } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import { daze, isProofAgainst, prolong } from "../combat/ailments";
import { trapDie } from "../combat/arithmetic";
import { blast } from "../magic/blasts";
import { disarmingOf, hasFlag, levelOf } from "../numbers";
import { hasSpecialty, sheetOf } from "./sheet";
import { oangbandState } from "../state";

const { floor, min } = Math;

type Deal = (play: CommandContext, setter: Character, target: Combatant, power: number) => void;

const harm =
  (eighths: number, ...kinds: (DamageKind | "")[]): Deal =>
  (play, setter, target, power) => {
    for (const kind of kinds)
      if (target.status !== "dead") blast(play, setter, target, floor((power * eighths) / 8), kind);
  };

interface Snare {
  /** In 12, for one that walks, one that flies, and a ghost. */
  catches?: [number, number, number];
  /** In 24. */
  breaks?: number;
  /** For one that catches others too. */
  radius?: number;
  deal: Deal;
}

/** The traps that players set. */
export const SNARES: Record<string, Snare> = {
  basic: { deal: harm(8, "") },
  sturdy: { breaks: 3, deal: harm(6, "") },
  net: { catches: [4, 12, 0], deal: harm(6, "") },
  confusion: {
    deal(play, _, target, power) {
      const margin = die(play, floor(1.5 * power), "confusion") - 11 - levelOf(play, target);
      if (margin > 0 && !isProofAgainst(play, target, "confused")) daze(play, target, "confused", 4 + margin);
      else tell(play, target, "is unaffected");
    },
  },
  gas: { radius: 3, deal: harm(4, "poison") },
  spirit: { catches: [0, 0, 12], deal: harm(6, "") },
  lightning: { catches: [12, 12, 3], deal: harm(7, "lightning") },
  explosive: { breaks: 24, radius: 1, deal: harm(3, "fire", "shards") },
  portal: {
    deal: (play, _, target, power) => teleport(play, target, 5 + floor(power / 10)),
  },
  stasis: {
    catches: [12, 12, 12],
    breaks: 24,
    deal: (play, _, target, power) => prolong(play, target, "held", 3 + floor(power / 12)),
  },
};

export function monsterDisarming(level: number): number {
  return min(215, 40 + 2 * level);
}

export function setSnare(play: CommandContext, setter: Character): void {
  const most = hasSpecialty(setter, "extra trap") ? 2 : 1;
  if (oangbandState.trapsSet.of(setter) >= most)
    refuse(`${setter.name} can have only ${plural(most, "trap")} set on a level.`);
  oangbandState.trapsSet.add(setter);
  tell(play, setter, "sets a trap");
}

/** The first target steps on it. The others are near it, at the distance that follows each name. */
export function snare(play: CommandContext, setter: Character, targets: Who[], name: string): void {
  const target = combatant(play, targets[0]!.id);
  const {
    catches = [12, 3, 3],
    breaks = 8,
    radius,
    deal,
  } = Object.hasOwn(SNARES, name) ? SNARES[name]! : refuse(`The traps are ${listed(Object.keys(SNARES))}.`);
  if (!radius && targets.length > 1) refuse(`A ${name} trap catches one monster. Name only the one that steps on it.`);
  const [{ level }, disarming] = [sheetOf(setter), disarmingOf(setter)];
  const depth = levelOf(play, target);
  const outwits = (against: number): boolean => die(play, monsterDisarming(depth), "its disarming") > against;
  const wary = hasCondition(target, "wary");
  play.emit?.(seen(play, "snares", setter, { other: target, facts: { name } }));
  if (
    !chance(
      play,
      catches[hasFlag(play, target, "pass_wall") ? 2 : Number(hasFlag(play, target, "flying"))]!,
      12,
      "whether it is caught",
    )
  )
    return tell(play, target, "passes over it");
  const unset = (): void => oangbandState.trapsSet.set(setter, Math.max(0, oangbandState.trapsSet.of(setter) - 1));
  if (hasFlag(play, target, "smart") && outwits(disarming - 15)) return (unset(), tell(play, target, "disarms it"));
  if (wary && outwits(floor((disarming - 15) / 2))) return tell(play, target, "steps round it");
  const rolled = 3 + floor(trapDie(level) / 2) + die(play, trapDie(level), "the trap's power");
  const critical = !wary && chance(play, disarming - 50 - depth, disarming, "a critical");
  const power = floor(wary ? rolled / 3 : critical ? 1.5 * rolled : rolled);
  for (const { id, count: distance = 0 } of targets) {
    if (distance > (radius ?? Infinity))
      tell(play, combatant(play, id), `is beyond its reach of ${plural(radius!, "square")}`);
    else deal(play, setter, combatant(play, id), floor(power * (radius ? fallOff({ shape: "ball" }, distance) : 1)));
  }
  if (
    target.status === "up" &&
    !hasFlag(play, target, "stupid") &&
    (target.hp * 2 < (target.maxHp ?? 0) || chance(play, 1, 4, "wariness"))
  )
    addEffect(play, target, null, { kind: "condition", name: "wary" }, { kind: "battle" });
  const isDestroyed = chance(play, breaks, 24, "whether it breaks");
  if (isDestroyed) unset();
  tell(play, null, isDestroyed ? "The trap is destroyed" : "The trap is still set");
}

export const SNARING = {
  targets: TARGETS,
  kind: optional(oneOf(Object.keys(SNARES), { usage: "KIND", loose: true }), "basic"),
};
