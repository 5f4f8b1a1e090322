import { reachOf } from "@/lib/rules/games/archmage/combat/reach";
import type { AttackEffect, PlainEffect } from "@/lib/rules/games/archmage/effect-schema";
import type { SaidClause } from "./clauses";
import { isSave, lastsFor } from "./durations";
import type { Duration } from "./durations";
import type { Predicate } from "./effects";
import type { Speaker } from "./speaker";
import { SELF, TARGET } from "./subjects";
import type { Aim, Mention } from "./subjects";

// From what a clause says to the effects that it means. Whatever could mean two things gives null.

/** Where some prose stands. */
export interface Setting {
  speaker: Speaker;
  /** The attack that it is part of. */
  attack?: string;
  /** Who is called "the attacker". */
  attacker: Aim;
  /** Whom "it" stands for at first. */
  it: Aim | null;
  /** There is nobody in particular to call the target. */
  untargeted?: boolean;
}

/** `last` is the subject of the clause before, and `it` is null where that word could be either of two. */
export function subjectsOf(
  { subjects, predicate }: SaidClause,
  setting: Setting,
  last: Aim | null,
  it: Aim | null,
): Aim[] | null {
  const isOwn = predicate.only === "self";
  if (!subjects) {
    if (isOwn) return [SELF];
    // Whoever was picked for one clause would be picked afresh for the next.
    return last?.pick ? null : [last ?? setting.it ?? TARGET];
  }
  const aims = subjects.map((said) =>
    said === "it" ? (isOwn ? SELF : it?.pick ? null : it) : said === "attacker" ? setting.attacker : said,
  );
  return aims.every((aim) => aim !== null) ? aims : null;
}

export function effectsFor(predicate: Predicate, subjects: Aim[], setting: Setting): PlainEffect[] | null {
  const { effects, on, only } = predicate;
  if (only && subjects.some(({ subject }) => (subject === "self") !== (only === "self"))) return null;
  if (predicate.isAimed) return setting.untargeted ? null : effects;
  // Only the target can be made to turn on a friend, and it attacks nobody else at the monster's word.
  if (effects[0]?.kind === "basicAttack" && Boolean(predicate.againstAlly) !== (subjects[0]!.subject === "target"))
    return null;
  const aims = on ? on.map((said) => objectOf(said, predicate, setting)) : subjects;
  const all = aims.flatMap((aim) => effects.map((effect) => aimed(effect, aim, setting)));
  if (aims.some(({ pick }) => pick) && effects.length > 1) return null;
  if (setting.untargeted && all.some((effect) => effect?.subject === "target")) return null;
  return all.every((effect) => effect !== null) ? all : null;
}

function objectOf(
  said: Mention,
  { unaimed, effects: [effect] }: Predicate,
  { speaker, attacker, attack, untargeted }: Setting,
): Aim {
  if (typeof said === "string") return said === "it" ? TARGET : attacker;
  if (!unaimed || effect?.kind !== "extraAttack") return said;
  const { aim = "", isMelee = true } = speaker.attacks.find(({ name }) => name === (effect.attack || attack)) ?? {};
  if (!untargeted && /^(?:the|that) |\bit(?:'s| is) grabbing/.test(aim)) return said;
  if (/^(?:one|1|an?) random/.test(aim)) return { subject: /engaged/.test(aim) ? "engaged" : "nearby", pick: "random" };
  if (/^(?:each|all) (?:enem\w+|creatures?) engaged with (?!the target)/.test(aim)) return { subject: "engaged" };
  const isSpread =
    !/^\S+ attacks\b/.test(aim) && (reachOf(aim, "9") !== "" || /\b(?:random|different|other|another)\b/.test(aim));
  // What is not a blow can be aimed at anyone, and not only at whoever was just struck.
  return untargeted || isSpread || !isMelee ? { subject: "nearby", pick: "chosen" } : said;
}

function aimed(effect: PlainEffect, aim: Aim, { attack }: Setting): PlainEffect | null {
  const { subject } = aim;
  switch (effect.kind) {
    case "extraAttack": {
      const name = effect.attack || attack;
      return name && subject !== "self" && subject !== "allies" && subject !== "flankers"
        ? { ...effect, ...aim, attack: name }
        : null;
    }
    case "basicAttack":
      if (subject === "self") return effect.onTarget || !attack ? { ...effect, ...aim } : null;
      return subject === "target" || subject === "allies" || subject === "flankers" ? { ...effect, ...aim } : null;
    case "popFree":
      // The monster pops free from the target by parting the target from it.
      if (subject === "self")
        return effect.fromAll === false
          ? { kind: "popFree", subject: "target" }
          : { kind: "popFree", subject, fromAll: true };
      return {
        kind: "popFree",
        ...aim,
        ...(subject === "allies" && effect.fromAll === false && { subject: "flankers" }),
        ...(effect.fromAll && { fromAll: true }),
      };
    case "halfDamage":
    case "multiply":
    case "worsen":
      return subject === "target" ? effect : null;
    case "heal":
    case "temp":
    case "move":
    case "shakeOff":
      return ["self", "allies", "flankers"].includes(subject) ? { ...effect, ...aim } : null;
    default:
      return { ...effect, ...aim };
  }
}

/** It is waiting for a duration. A lost action has one of its own. */
export function isTimed(effect: AttackEffect): boolean {
  return "duration" in effect && !(effect.kind === "tag" && /^No \w+ action$/.test(effect.label));
}

/** Null for an effect that cannot last that long. Several that share a clause end on one save. */
export function lasting(effects: AttackEffect[], duration: Duration): AttackEffect[] | null {
  const all = effects.map((effect): AttackEffect | null => {
    const lasts = lastsFor(duration, effect.subject);
    const shared =
      isSave(lasts) &&
      (("shared" in duration && duration.shared) ||
        effects.filter(({ subject }) => subject === effect.subject).length > 1);
    if (effect.kind === "ongoing") return isSave(lasts) ? { ...effect, save: lasts, shared } : null;
    if (!isTimed(effect)) return lasts === "turn" && !("amount" in effect) ? effect : null;
    if (
      lasts?.startsWith("next-") &&
      (effect.kind !== "modifier" || !["attacks", "damage", "crit"].includes(effect.stat))
    )
      return null;
    return lasts && (lasts !== "engaged" || (effect.kind === "condition" && effect.subject === "target"))
      ? ({ ...effect, duration: lasts, shared } as AttackEffect)
      : null;
  });
  return all.every((effect) => effect !== null) ? all : null;
}
