import { followsSave } from "@/lib/rules/games/archmage/attack-schema";
import type { Attack, TriggerLine } from "@/lib/rules/games/archmage/attack-schema";
import type { AttackEffect } from "@/lib/rules/games/archmage/effect-schema";
import { CONDITION_NAMES, facesIn } from "@/lib/rules/games/archmage/requirement-schema";
import { meanOf } from "@/lib/dice/mean";
import type { Setting } from "./grammar/meaning";
import { effectsOf, readProse, standsAlone, upTo } from "./grammar/prose";
import type { Clause, Prose } from "./grammar/prose";
import type { Trigger } from "./grammar/triggers";
import { isSave } from "./grammar/durations";

// A line under an attack. It stays text wherever it is unclear whether it adds to the hit or stands in for it.

export function textLine(trigger: Trigger, text: string): TriggerLine {
  return { ...trigger, instead: false, nastier: false, effects: [], text };
}

export function readTrigger(attack: Attack, trigger: Trigger, said: string, setting: Setting): TriggerLine {
  const plain = textLine(trigger, said);
  const made = (effects: AttackEffect[], more: Partial<TriggerLine> = {}): TriggerLine => ({
    ...plain,
    text: "",
    effects,
    ...more,
  });
  if (followsSave(plain)) {
    const effects = leavesSave(attack) && afterSave(said, trigger, setting);
    return effects ? made(effects) : plain;
  }
  const text = followsFromAbove(attack, trigger) ? said.replace(/^as above,? (?:and|plus) /i, "") : said;
  const whole = readProse(text, setting);
  if (whole.clauses.some(({ replaces }) => replaces)) {
    const effects = inPlaceOfHit(attack, trigger, whole);
    const only = whole.clauses[0]!.effects[0]?.only;
    return effects && !(only && trigger.only) ? made(effects, { instead: true, ...(only && { only }) }) : plain;
  }
  const prose = upTo(
    text,
    whole,
    (clause, index) =>
      standsAlone(clause) ||
      ridesOnOngoing(clause, [
        ...whole.clauses.slice(0, index).flatMap(({ effects }) => effects),
        ...(trigger.outcome === "hit" ? attack.effects : []),
      ]),
  );
  const [first] = prose.clauses;
  if (!first) return plain;

  const [effect] = first.effects as [AttackEffect];
  const { kind, subject } = effect;
  // Less than the hit itself would be no reward for a good roll, so it comes on top.
  const isLess = effect.kind === "damage" && meanOf(effect.amount) < meanOf(attack.damage);
  const isDamage = kind === "damage" || kind === "choice";
  const isDoubtful =
    trigger.outcome === "miss"
      ? isDamage && attack.miss !== ""
      : (isDamage && attack.damage !== "" && !isLess) ||
        (kind === "ongoing" && attack.effects.some((other) => other.kind === kind));
  if (subject === "target" && !first.added && isDoubtful) return plain;
  const isOnce = prose.clauses.some(
    ({ once, effects }) => once && effects.some((each) => "attack" in each && each.attack === attack.name),
  );
  return made(effectsOf(prose), isOnce && !trigger.nth ? { once: true } : {});
}

/** "While it is taking the ongoing damage" can only ride on one of the usual kind, which then shares its save. */
export function ridesOnOngoing({ withOngoing, replaces, onFailedSave }: Clause, before: AttackEffect[]): boolean {
  const ongoing = before.find((effect) => effect.kind === "ongoing");
  if (!withOngoing || replaces || onFailedSave || ongoing?.save !== "save" || ongoing.subject !== "target")
    return false;
  ongoing.shared = true;
  return true;
}

/** It leaves just one thing to save against, so there is no doubt which save is meant. */
export function leavesSave({ effects, lines }: Pick<Attack, "effects" | "lines">): boolean {
  const saves = [...effects, ...lines.filter((line) => !followsSave(line)).flatMap((line) => line.effects)].filter(
    (effect) => effect.kind === "ongoing" || ("duration" in effect && isSave(effect.duration)),
  );
  return saves.length === 1 || (saves.length > 1 && saves.every((effect) => "shared" in effect && effect.shared));
}

/** What a failed save adds can join the same save, and can end the condition that it replaces. */
function afterSave(text: string, { outcome }: Trigger, setting: Setting): AttackEffect[] | null {
  const { clauses, rest } = readProse(text, setting);
  if (
    rest ||
    clauses.length === 0 ||
    (outcome === "aftereffect" && !clauses.every((clause) => standsAlone({ ...clause, onSave: false })))
  )
    return null;
  const effects = clauses.map(({ effects: own, replaces, open, withOngoing, onFailedSave }): AttackEffect[] | null => {
    const name = CONDITION_NAMES.find((each) => each === replaces);
    if (open || withOngoing || onFailedSave || (replaces && !name)) return null;
    return name ? [{ kind: "cure", subject: "target", names: [name] }, ...own] : own;
  });
  return effects.every((each) => each !== null) ? effects.flat() : null;
}

/** The line above fires whenever this one does, so "as above" asks for nothing more. */
function followsFromAbove({ lines }: Attack, { faces, outcome }: Trigger): boolean {
  const above = lines.at(-1);
  return above?.outcome === outcome && facesIn(faces)!.every((face) => facesIn(above.faces)!.includes(face));
}

/** The hit's effects with one of them swapped. Two such lines must never fire together. */
function inPlaceOfHit(attack: Attack, { faces, outcome }: Trigger, { clauses, rest }: Prose): AttackEffect[] | null {
  const {
    replaces,
    open,
    harder,
    effects: [other, ...more],
  } = clauses[0]!;
  const overlaps = attack.lines.some(
    (line) => line.instead && facesIn(line.faces)!.some((face) => facesIn(faces)!.includes(face)),
  );
  if (rest || clauses.length > 1 || more.length > 0 || overlaps || (outcome !== "hit" && outcome !== "crit"))
    return null;
  const hit: AttackEffect[] = [
    ...(attack.damage
      ? [{ kind: "damage", subject: "target", amount: attack.damage, type: attack.type } as const]
      : []),
    ...attack.effects,
  ];
  if (harder)
    return leavesSave({ effects: hit, lines: [] }) && !hit.some(({ kind }) => kind === "note")
      ? hit.map((effect) =>
          effect.kind === "ongoing"
            ? { ...effect, save: harder }
            : "duration" in effect && isSave(effect.duration)
              ? { ...effect, duration: harder }
              : effect,
        )
      : null;
  const [old, ...rivals] = hit.filter(
    (effect) =>
      effect.kind === other!.kind &&
      effect.subject === other!.subject &&
      (replaces === true ||
        ("amount" in effect ? effect.amount : "names" in effect && effect.names.join()) === replaces),
  );
  if (!old || rivals.length > 0 || old.only || hit.some(({ kind }) => kind === "note")) return null;
  const inherited = {
    ...("type" in old && "type" in other! && !other.type && { type: old.type }),
    ...("duration" in old && open && { duration: old.duration }),
    ...("shared" in old && old.shared && { shared: true }),
  };
  return hit.map((effect) => (effect === old ? ({ ...other, ...inherited, only: undefined } as AttackEffect) : effect));
}
