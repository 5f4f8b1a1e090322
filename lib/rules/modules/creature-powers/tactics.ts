import { pickTargets } from "@/lib/rules/engine/combat/targeting";
import type { Who } from "@/lib/rules/engine/commands";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Aiming } from "@/lib/rules/engine/ruleset";
import type { Combatant } from "@/lib/rules/engine/state";
import { gaze, hurl } from "./gazes-and-throws";
import { breathe, burst, throwFlask } from "./breaths-and-bursts";
import { summon } from "./summoning";
import { powerOf, readyPower } from "./readiness";

/** With no map, an area catches this many. */
const CAUGHT = 3;

/** True if a power took its turn. */
export function playPower(play: CommandContext, who: Combatant, foes: readonly Combatant[], aiming: Aiming): boolean {
  const power = readyPower(play, who);
  if (!power || who.kind !== "creature" || !play.rules.tactics.canAct(who)) return false;
  const pick = (count: number): Who[] =>
    pickTargets(play, foes, aiming, count).map(({ id }) => ({ id, count: CAUGHT }));
  if (power.kind === "summon") summon(play, who, power);
  else if (power.kind === "gaze") gaze(play, who, power, pick(1)[0]!);
  else if (power.kind === "throw") hurl(play, who, power, pick(1)[0]!);
  else if (power.kind === "breath") breathe(play, who, power, { targets: pick(CAUGHT), marks: {} });
  else if (power.kind === "burst")
    burst(play, who, power, { targets: pick(Math.min(CAUGHT, power.radius)), marks: {} });
  else if (power.kind === "flask" && power.damage)
    throwFlask(play, who, power, { targets: pick(Math.min(CAUGHT, power.radius)), marks: {} });
  else return false;
  return true;
}

export function unplayedPowers(scene: ReadContext, who: Combatant): string[] {
  const flask = powerOf(scene, who, "flask");
  return flask?.leaves === "reek" || flask?.leaves === "slick" ? [`what its ${flask.missile} leaves behind`] : [];
}
