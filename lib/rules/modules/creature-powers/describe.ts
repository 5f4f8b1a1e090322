import { DEGREED } from "@/content/powers/conditions";
import type { DegreedName } from "@/content/powers/conditions";
import { capitalised, dotted, plural, signed } from "@/lib/words";
import { houseRule } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { EffectKind, Combatant } from "@/lib/rules/engine/state";
import { aftermathOf } from "./breaths-and-bursts";
import { hindrance, isChosen, manaLeft, roundsOf, summonedAlive } from "./readiness";
import { wordsFor } from "./riders";
import type { Power, PowerKind, Rider } from "./schema";

export const POWER_TITLES: Record<PowerKind, string> = {
  summon: "Summoning",
  gaze: "Gaze",
  breath: "Breath",
  throw: "Throw",
  flask: "Flask",
  burst: "Burst",
  split: "Splitting",
  brood: "Brood",
  touch: "Touch",
};

/** In the campaign's feet and rounds. */
export function describePower(scene: ReadContext, power: Power): string {
  const feet = (cells: number): string => `${cells * Number(houseRule(scene, "power_cell"))} ft`;
  const rounds = "seconds" in power ? roundsOf(scene, power) : 0;
  const often = rounds > 0 && (rounds === 1 ? "every round" : `every ${rounds} rounds`);
  const riders = "riders" in power ? power.riders.map((rider) => describeRider(scene, rider)) : [];
  const damage = "damage" in power && power.damage && `${power.damage} ${power.type}`.trim();
  switch (power.kind) {
    case "summon":
      return dotted(
        `${power.count} of: ${power.calls}`,
        often,
        `at most ${power.most} alive`,
        power.mana > 0 && `${power.mana} mana`,
        `foes within ${feet(power.reach)}`,
        `they appear within ${feet(power.within)}`,
      );
    case "gaze":
      return dotted(
        feet(power.reach),
        `${power.chance}% to catch the eye`,
        power.averted !== null && `forced, and ${power.averted}% against averted eyes`,
        ...riders,
        often,
      );
    case "breath":
      return dotted(`${damage} in a ${feet(power.cone)} cone`, ...riders, often);
    case "throw":
      return dotted(
        capitalised(power.missile),
        feet(power.range),
        `${signed(power.bonus)} to hit`,
        power.orType ? `${damage} or ${power.orType}` : damage,
        ...riders,
        often,
      );
    case "flask":
      return dotted(
        capitalised(power.missile),
        feet(power.range),
        `${damage || "splashes"} over ${feet(power.radius)}`,
        often,
        aftermathOf(power),
      );
    case "burst":
      return dotted(
        `${damage} over ${feet(power.radius)}, ${power.vortex ? "on reaching its target" : "as it dies"}`,
        ...riders,
        aftermathOf(power),
      );
    case "split":
      return `A blade that leaves it ${2 * power.floor} hp or more cuts it in two`;
    case "brood":
      return `As it dies, ${power.count} of: ${power.calls} · within ${feet(power.within)}`;
    case "touch":
      return dotted("On a hit", ...riders);
  }
}

function describeRider(scene: ReadContext, { what, chance, degrees, check }: Rider): string {
  const lasts =
    what in DEGREED && what !== "reeling"
      ? plural(roundsOf(scene, { seconds: degrees * DEGREED[what as DegreedName].seconds }), "round")
      : "";
  const notes = [lasts, check !== null && "a save resists"].filter(Boolean).join(", ");
  return [chance < 100 && `${chance}%`, wordsFor(what), degrees > 1 && degrees, notes && `(${notes})`]
    .filter(Boolean)
    .join(" ");
}

export function describeState(scene: ReadContext, who: Combatant, power: Power): string {
  const summoned =
    power.kind === "summon" &&
    dotted(
      `${summonedAlive(scene, who)} of ${power.most} alive`,
      power.mana > 0 && `${manaLeft(who, power)} mana left`,
    );
  return dotted(isChosen(power) && (hindrance(scene, who, power) || "ready"), summoned);
}

/** How long all its degrees have left. */
export function describeDose(
  scene: ReadContext,
  { name, degrees = 1, seconds = 0 }: EffectKind & { kind: "condition" },
): string {
  return name === "reeling"
    ? ""
    : plural(roundsOf(scene, { seconds: seconds + (degrees - 1) * DEGREED[name as DegreedName].seconds }), "round");
}
