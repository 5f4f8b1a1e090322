import { plural } from "@/lib/words";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { houseRuleOf, onOrOff } from "@/lib/rules/engine/house-rules";
import type { HouseRules } from "@/lib/rules/engine/house-rules";
import { blockOf, fightOf, houseRule, isPresent, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { POWER_KINDS } from "./schema";
import type { Power, Powered, PowerKind, PowerOf } from "./schema";
import { powerState } from "./state";

const SUMMONINGS = 3;

export const POWER_HOUSE_RULES: HouseRules = {
  power_round: houseRuleOf("Creature powers: a round", "Their waits and conditions are timed in seconds.", {
    6: "6 seconds, or one action",
    10: "10 seconds",
    60: "A minute, by the clock",
  }),
  power_cell: houseRuleOf("Creature powers: a cell", "Their distances are measured in cells.", {
    5: "5 feet",
    10: "10 feet",
  }),
  breath_saves: onOrOff("Saves against a breath power", "For half damage, in place of Evasion.", "off"),
  gaze_saves: onOrOff("Saves against a gaze power", "Against being transfixed or frightened.", "off"),
};

export function secondsInRound(scene: ReadContext): number {
  return Number(houseRule(scene, "power_round"));
}

/** A wait rounds up. The time that a throw takes rounds to the nearest. */
export function roundsOf(scene: ReadContext, { kind, seconds }: { kind?: PowerKind; seconds: number }): number {
  return Math.max(1, Math[kind === "throw" || kind === "flask" ? "round" : "ceil"](seconds / secondsInRound(scene)));
}

export function powersOf(scene: ReadContext, who: Combatant): Power[] {
  return who.kind === "creature" ? (blockOf(scene, who) as Powered).powers : [];
}

export function powerOf<Kind extends PowerKind>(
  scene: ReadContext,
  who: Combatant,
  kind: Kind,
): PowerOf<Kind> | undefined {
  return powersOf(scene, who).find((power): power is PowerOf<Kind> => power.kind === kind);
}

export function manaLeft(who: Combatant, { mana, pool }: PowerOf<"summon">): number {
  return (pool ?? mana * SUMMONINGS) - powerState.manaSpent.of(who);
}

export function summonedAlive(scene: ReadContext, who: Combatant): number {
  const mark = powerState.summonerNumber.of(who);
  const own = mark ? fightOf(scene).creatures.filter((each) => powerState.summonedBy.of(each) === mark) : [];
  return own.reduce((sum, each) => sum + (isPresent(scene, each) ? (each.mob?.members.length ?? 1) : 0), 0);
}

/** Why it cannot be used just now, or nothing when it can. */
export function hindrance(scene: ReadContext, who: Combatant, power: Power): string {
  const wait = powerState.readyInRound.of(who, power.kind) - Math.max(1, fightOf(scene).round);
  if (power.kind === "summon") {
    if (hasCondition(who, "silenced")) return "silenced";
    if (manaLeft(who, power) < power.mana) return "out of mana";
    if (wait <= 0 && summonedAlive(scene, who) >= power.most) return "at its limit";
  }
  if (wait > 0) return `ready in ${plural(wait, "round")}`;
  return (power.kind === "throw" || power.kind === "flask") && placeOf(scene, who).engaged.length > 0
    ? "in a melee"
    : "";
}

export function startWait(play: CommandContext, who: Combatant, power: Power & { seconds: number }): void {
  powerState.readyInRound.set(who, power.kind, Math.max(1, fightOf(play).round) + roundsOf(play, power));
}

export function isChosen(power: Power): boolean {
  return "seconds" in power || (power.kind === "burst" && power.vortex);
}

/** What it does with its turn, if it does not fight. */
export function readyPower(scene: ReadContext, who: Combatant): Power | undefined {
  return powersOf(scene, who)
    .filter((power) => isChosen(power) && hindrance(scene, who, power) === "")
    .sort((a, b) => POWER_KINDS.indexOf(a.kind) - POWER_KINDS.indexOf(b.kind))[0];
}
