import type { AttackEffect } from "@/lib/rules/games/archmage/attack-schema";
import { clipped, plainly } from "../values";
import { clauseAt } from "./clauses";
import type { Clause, Speaker, Subject } from "./clauses";

export interface Prose {
  clauses: Clause[];
  /** What was not understood, in its own words. */
  rest: string;
}

const JOIN = /^(?:[.;!] ?|,? (?:and then|and|then|plus) |, )/;
/** Colour at the end of a clause, such as "from a claw swipe". Any word of the rules in it makes it more than colour. */
const COLOUR = /^ (?:as (?:it|they|the)|from|by the) [a-z' -]+(?=[.!]?$)/;
const RULES_WORD =
  /\b(?:if|unless|until|while|when|instead|or|each|per|for|saves?|turn|round|damage|attacks?|action|can|can't|must|moves?|enemy|enemies|ally|allies|target)\b/;
/** These bend what came before them. */
const BENDS =
  /^(?:or|if|unless|but|except|only|while|until (?:the|it) (?!end|target saves)|depending|divided|against|to|for|per|with)\b/;
/** Anything at all may be different under these. */
const OVERRULES = /\b(?:instead|chooses?|choice|divided)\b|^(?:[,;] ?)or\b(?!.*\b(?:against|if|vs)\b)/;

/**
 * Reads clauses from the left for as long as each is understood whole. A wrong effect is worse than none, so a clause
 * that the unread words could qualify is given back to them.
 */
export function readProse(original: string, speaker: Speaker): Prose {
  const text = plainly(original);
  const read: (Clause & { start: number })[] = [];
  let [at, end] = [0, 0];
  let subject: Subject = "target";
  while (at < text.length) {
    const clause = clauseAt(text.slice(at), subject, speaker);
    if (!clause) break;
    const [colour = ""] = COLOUR.exec(text.slice(at + clause.length)) ?? [];
    const stop = at + clause.length + (RULES_WORD.test(colour) ? 0 : colour.length);
    const [join] = JOIN.exec(text.slice(stop)) ?? [];
    if (join === undefined && stop < text.length) break;
    read.push({ ...clause, start: at });
    [at, end, subject] = [stop + (join?.length ?? 0), stop, clause.subject];
  }

  const giveBack = (from: number): void => void (at = read.splice(from)[0]?.start ?? at);
  const [unread, sameSentence] = [text.slice(at), !/^[.!]|and/.test(text.slice(end, at))];
  const plainDamage = read.length === 1 && read[0]!.effect.kind === "damage";
  if (unread && (OVERRULES.test(text.slice(end)) || /^; ?or\b/.test(text.slice(end)))) giveBack(0);
  // "9 damage, or 14 against the staggered" still deals 9 to everyone else, and the exception comes up as a reminder.
  else if (unread && sameSentence && BENDS.test(unread) && !(plainDamage && /^or \d/.test(unread))) giveBack(-1);

  // It can only ride on an ongoing damage of the usual kind, in the same line.
  const riding = read.findIndex(
    ({ withOngoing }, index) =>
      withOngoing && !read.slice(0, index).some(({ effect }) => effect.kind === "ongoing" && effect.save === "save"),
  );
  if (riding >= 0) giveBack(riding);
  shareSaves(read);
  const open = read.findIndex((clause) => clause.open);
  if (open >= 0) giveBack(open);
  return { clauses: read, rest: original.slice(at).trim() };
}

/** "Save ends both" reaches back to the effects before it that have no ending of their own. */
function shareSaves(clauses: Clause[]): void {
  const index = clauses.findIndex(({ effect }) => "shared" in effect && effect.shared);
  const last = clauses[index]?.effect;
  const save = last?.kind === "ongoing" ? last.save : last && "duration" in last ? last.duration : null;
  if (save !== "easy" && save !== "save" && save !== "hard") return;
  for (const clause of clauses.slice(0, index)) {
    if (clause.effect.kind === "ongoing") clause.effect = { ...clause.effect, save, shared: true };
    if (clause.effect.kind === "condition" && clause.open)
      Object.assign(clause, { open: false, effect: { ...clause.effect, duration: save, shared: true } });
  }
}

/** What was understood, and then the rest as a note that comes up under Due now. */
export function effectsOf({ clauses, rest }: Prose): AttackEffect[] {
  const effects = clauses.flatMap(({ effect, both }): AttackEffect[] =>
    both ? [effect, { ...effect, subject: "self" }] : [effect],
  );
  return rest ? [...effects, { kind: "note", subject: "target", text: clipped(rest, 2000) }] : effects;
}
