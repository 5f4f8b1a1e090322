import { refuse } from "@/lib/refusal";
import type { Who } from "@/lib/rules/engine/commands";
import { endCondition } from "@/lib/rules/engine/combat/effects";
import { secret, seen } from "@/lib/rules/engine/events";
import { kill } from "@/lib/rules/engine/combat/hit-points";
import { blockOf, combatant, houseRule, isMob } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { callForSave } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { marks, TARGETS } from "@/lib/rules/engine/verbs/arguments";
import { startWait } from "./readiness";
import { harm, ORDINARY_CHECK, powerSave } from "./riders";
import type { Share } from "./riders";
import type { PowerOf, Rider } from "./schema";
import { powerState } from "./state";

/** Who is in an area, as the referee ticked them. `count` is the mooks caught, or for `resist` the percentage. */
export interface Caught {
  targets: Who[];
  marks: Partial<Record<(typeof MARKS)[number], Who[]>>;
}

const MARKS = ["evasion", "resist", "immune"] as const;
export const AREA = { targets: TARGETS, marks: marks(MARKS) };

/** What an element adds when it comes as a spell does, which a burst's does not. */
const OF_THE_ELEMENT: Record<string, Rider[]> = {
  fire: [{ what: "burning", chance: 25, degrees: 1, check: null }],
  cold: [{ what: "sluggish", chance: 100, degrees: 1, check: null }],
  poison: [{ what: "poisoned", chance: 100, degrees: 1, check: null }],
};

const AFTERMATHS: Record<string, string> = {
  fire: "The floor there is left burning, and scrolls on it may catch.",
  cold: "Any water there freezes.",
  wave: "The wave puts out every fire that it reaches.",
  gust: "Whatever lies loose is blown a step outward.",
  reek: "The cloud hangs for a minute. Whoever starts a turn in it gains a degree of poisoned.",
  slick: "The oil lies for two minutes. Stepping on or off it takes a Dexterity save, or leaves the mover reeling.",
};

export function aftermathOf({ leaves, type }: PowerOf<"burst" | "flask">): string {
  return AFTERMATHS[leaves || (type === "fire" || type === "cold" ? type : "")] ?? "";
}

export function breathe(play: CommandContext, who: Creature, power: PowerOf<"breath">, caught: Caught): void {
  const riders = [...elementOf(power), ...power.riders];
  const amount = rollArea(play, who, power, "breathes", power.element || power.type);
  startWait(play, who, power);
  for (const [victim, share] of sharesOf(play, who, caught, { amount, type: power.type, riders })) {
    if (power.type === "cold") endCondition(play, victim, "burning");
    if (houseRule(play, "breath_saves") === "off" || share.evades) harm(play, victim, share);
    else callForSave(play, powerSave, victim, { what: "breath", check: ORDINARY_CHECK, share });
  }
}

/** A flask spares nobody, not even its thrower. */
export function throwFlask(play: CommandContext, who: Creature, power: PowerOf<"flask">, caught: Caught): void {
  const amount = rollArea(play, who, power, "lobs", power.missile);
  startWait(play, who, power);
  if (power.damage)
    for (const [victim, share] of sharesOf(play, null, caught, { amount, type: power.type, riders: elementOf(power) }))
      harm(play, victim, share);
  tellAftermath(play, power);
}

/** It is marked first, so that a chain which comes back to it ends there. */
export function burst(play: CommandContext, who: Creature, power: PowerOf<"burst">, caught: Caught): void {
  if (powerState.hasBurst.of(who)) refuse(`${who.name} has burst already.`, "stale");
  powerState.hasBurst.set(who, true);
  play.table.prompts = play.table.prompts.filter((prompt) => prompt.kind !== "death-burst" || prompt.who[0] !== who.id);
  const amount = rollArea(play, who, power, "bursts", power.type);
  if (who.status !== "dead") kill(play, who);
  for (const [victim, share] of sharesOf(play, who, caught, { amount, type: power.type, riders: power.riders })) {
    if (power.leaves === "wave") endCondition(play, victim, "burning");
    if (victim.status !== "dead") harm(play, victim, share);
  }
  tellAftermath(play, power);
}

function elementOf({ type }: { type: string }): Rider[] {
  return Object.hasOwn(OF_THE_ELEMENT, type) ? OF_THE_ELEMENT[type]! : [];
}

function rollArea(
  play: CommandContext,
  who: Creature,
  { damage }: { damage: string },
  deed: string,
  what: string,
): number {
  const roll = damage ? rollFor(play, who, damage, what || "damage") : null;
  play.emit?.(seen(play, deed, who, { facts: { what }, rolls: roll ? [roll] : [] }));
  return roll?.total ?? 0;
}

function tellAftermath(play: CommandContext, power: PowerOf<"burst" | "flask">): void {
  if (aftermathOf(power)) play.emit?.(secret(play, "aftermath", null, { facts: { text: aftermathOf(power) } }));
}

/** Leaves out the creatures of `source`'s own kind. */
function sharesOf(
  play: CommandContext,
  source: Creature | null,
  { targets, marks }: Caught,
  blow: Pick<Share, "amount" | "type" | "riders">,
): [Combatant, Share][] {
  return targets.flatMap(({ id, mook, count }): [Combatant, Share][] => {
    const victim = combatant(play, id);
    if (source && victim.kind === "creature" && blockOf(play, victim).name === blockOf(play, source).name) {
      play.emit?.(seen(play, "own-kind", victim));
      return [];
    }
    const marked = (mark: keyof Caught["marks"]): Who | undefined => marks[mark]?.find((each) => each.id === id);
    const resists = marked("immune") ? 100 : marked("resist") ? Math.min(100, marked("resist")!.count ?? 50) : null;
    const heads = isMob(victim) && !mook ? Math.min(count ?? Infinity, victim.mob.members.length) : 1;
    return [[victim, { ...blow, evades: marked("evasion") !== undefined, resists, heads }]];
  });
}
