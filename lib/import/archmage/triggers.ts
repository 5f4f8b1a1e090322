import { facesIn } from "@/lib/rules/games/archmage/attack-schema";
import type { Attack, AttackEffect, TriggerLine } from "@/lib/rules/games/archmage/attack-schema";
import { plainly } from "../values";
import type { Clause, Speaker } from "./clauses";
import { effectsOf, readProse } from "./prose";
import { requirementAt, readConditional } from "./requirements";

type Trigger = Pick<TriggerLine, "faces" | "outcome" | "once" | "only" | "onHit">;

const FACES = String.raw`even|odd|\d+(?:\+| ?- ?\d+)?(?:(?:,? or |, ?)\d+\+?)*`;
const TRIGGER = new RegExp(
  String.raw`(?:natural (?:attack roll (?:of )?)?(${FACES}))? ?(hit or miss|hit|miss|crit(?:ical)?(?: hit)?)?`,
  "y",
);

/** `whole` is false when the label has a further condition, such as "against a dazed enemy". */
export function triggerIn(label: string): (Trigger & { whole: boolean }) | null {
  const text = plainly(label);
  if (/^(?:both|two) attacks hit the same target(?: on the same turn)?$/.test(text))
    return { faces: "", outcome: "hit", onHit: 2, whole: true };
  const start = Math.max(0, text.search(/\bnatural (?:even|odd|\d)/));
  TRIGGER.lastIndex = start;
  const [found, named = "", result] = TRIGGER.exec(text)!;
  const faces = named.replace(/,? or /g, ", ");
  const all = facesIn(faces);
  if (!found.trim() || !all || /^\w/.test(text.slice(start + found.trimEnd().length))) return null;
  // A bare high roll needs a hit. Low ranges and lists fire on the face alone.
  const bare = /^\d/.test(faces) && all[0]! > 10 ? "hit" : "any";
  const outcome = !result
    ? bare
    : result === "hit or miss"
      ? "any"
      : result.startsWith("crit")
        ? "crit"
        : (result as "hit" | "miss");
  const [before, after] = [text.slice(0, start), text.slice(start + found.length).trim()];
  if (before === "first " && after === "each turn") return { faces, outcome, once: true, whole: true };
  const requirement = before === "" ? requirementAt(after) : null;
  if (requirement?.length === after.length) return { faces, outcome, only: requirement.only, whole: true };
  return { faces, outcome, whole: found.trim() === text };
}

/** A trigger's line. It stays text wherever it is unclear whether it adds to the hit or stands in for it. */
export function readTrigger(attack: Attack, trigger: Trigger, text: string, speaker: Speaker): TriggerLine {
  const plain = { ...trigger, instead: false, nastier: false, effects: [], text };
  const conditional = trigger.only ? null : readConditional(text, speaker);
  const prose =
    conditional?.prose ??
    readProse(followsFromAbove(attack, trigger) ? text.replace(/^as above, and /i, "") : text, speaker);
  const line = {
    ...plain,
    ...(conditional && { only: conditional.only }),
    ...(prose.clauses.some(({ once }) => once) && { once: true }),
  };
  const [first] = prose.clauses;
  if (!first) return plain;

  if (prose.clauses.some(({ replaces }) => replaces)) {
    const swapped = attack.effects.map((effect) => (isReplaced(effect, first) ? first.effect : effect));
    const sound =
      prose.clauses.length === 1 &&
      !prose.rest &&
      swapped.includes(first.effect) &&
      trigger.outcome !== "miss" &&
      trigger.outcome !== "any" &&
      !attack.lines.some(({ instead }) => instead);
    const damage = attack.damage
      ? [{ kind: "damage", subject: "target", amount: attack.damage, type: attack.type } as const]
      : [];
    return sound ? { ...line, instead: true, effects: [...damage, ...swapped] } : plain;
  }
  const { kind, subject } = first.effect;
  const onHit =
    trigger.outcome !== "miss" &&
    ((kind === "damage" && attack.damage !== "") ||
      (kind === "ongoing" && attack.effects.some((effect) => effect.kind === kind)));
  const onMiss = trigger.outcome === "miss" && kind === "damage" && attack.miss !== "";
  return subject === "target" && !first.added && (onHit || onMiss) ? plain : { ...line, effects: effectsOf(prose) };
}

/** The line above fires whenever this one does, so "as above" asks for nothing more. */
function followsFromAbove({ lines }: Attack, { faces, outcome }: Trigger): boolean {
  const above = lines.at(-1);
  return above?.outcome === outcome && facesIn(faces)!.every((face) => facesIn(above.faces)!.includes(face));
}
function isReplaced(effect: AttackEffect, { replaces, effect: other }: Clause): boolean {
  if (effect.kind !== other.kind || ("shared" in effect && effect.shared)) return false;
  return effect.kind === "ongoing"
    ? effect.amount === replaces
    : effect.kind === "condition" && effect.names.join() === replaces;
}
