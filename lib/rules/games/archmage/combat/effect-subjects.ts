import { enemiesEngagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import { isFighting } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import type { AttackEffect, EffectOf } from "../effect-schema";
import { isOfKin } from "../profile";
import { escalation } from "./escalation";
import type { Circumstances } from "./requirements";

type Pair = { source: Combatant; target: Combatant | null; near?: Combatant[] | undefined };

/** Everyone whom an effect's subject names, before any are picked. The app has no map, so all in the fight are nearby. */
export function groupOf(
  scene: ReadContext,
  { source, target, near }: Pair,
  { subject, kin }: Pick<AttackEffect, "subject" | "kin">,
): Combatant[] {
  const fighting = (which: "allies" | "enemies"): Combatant[] =>
    around({ ...scene, audience: "referee" }, source, which).filter((who) => isFighting(scene, who));
  switch (subject) {
    case "target":
      return target ? [target] : [];
    case "self":
      return [source];
    case "engaged":
    case "beside":
      return (near ?? enemiesEngagedWith(scene, source)).filter((enemy) => subject === "engaged" || enemy !== target);
    case "allies":
      return fighting("allies").filter((ally) => isOfKin(scene, ally, kin));
    case "flankers":
      return fighting("allies").filter((ally) => target && isEngaged(scene, ally, target) && isOfKin(scene, ally, kin));
    case "nearby":
      return fighting("enemies");
    case "apart":
      return fighting("enemies").filter((enemy) => !isEngaged(scene, source, enemy));
    case "everyone":
      return [...fighting("enemies"), ...fighting("allies")];
    case "others":
    case "random":
    case "other":
      return fighting("enemies").filter((enemy) => enemy !== target);
  }
}

export function drawLots(play: CommandContext, group: Combatant[], count: number): Combatant[] {
  if (count >= group.length) return group;
  const left = [...group];
  return Array.from({ length: count }, () => left.splice(play.dice(left.length, "which enemy") - 1, 1)[0]!);
}

/** How many times an amount counts. Of a mob, one mook is taken to be at hand. */
export function timesOf(
  scene: ReadContext,
  facts: Circumstances,
  { per, kin, most }: Pick<EffectOf<"damage">, "per" | "kin" | "most">,
): number {
  if (!per) return 1;
  const counts = {
    escalation: escalation(scene),
    blow: facts.blow,
    halfBlow: Math.floor(facts.blow / 2),
    natural: facts.natural ?? 0,
  };
  const times = per === "flanker" ? groupOf(scene, facts, { subject: "flankers", kin }).length : counts[per];
  return Math.min(times, most ?? Infinity);
}
