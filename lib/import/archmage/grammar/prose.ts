import type { AttackEffect, PlainEffect } from "@/lib/rules/games/archmage/effect-schema";
import type { Requirement } from "@/lib/rules/games/archmage/requirement-schema";
import { clipped, plainly } from "../../values";
import { clause, RULES_WORD } from "./clauses";
import type { SaidClause } from "./clauses";
import { isSave, lastsFor } from "./durations";
import type { Duration, Save } from "./durations";
import { effectsFor, isTimed, lasting, subjectsOf } from "./meaning";
import type { Setting } from "./meaning";
import { requirementOf } from "./requirements";
import { SELF, TARGET } from "./subjects";
import type { Aim } from "./subjects";
import { ownName, readStartAs } from "./speaker";

export interface Clause extends Pick<SaidClause, "replaces" | "withOngoing" | "onFailedSave" | "onSave"> {
  harder?: Save;
  effects: AttackEffect[];
  /** It is said to be on top of the hit, by "also", "extra", "takes" or a plus. */
  added: boolean;
  once: boolean;
  /** It needs a duration, and has been given none. */
  open: boolean;
  /** Where it starts, and where its sentence does. */
  start: number;
  sentence: number;
}

export interface Prose {
  clauses: Clause[];
  /** What was not understood, in its own words. */
  rest: string;
}

const MOST_CLAUSES = 8;
const JOIN = /^(?:[.!] ?|[,;]? (?:and then|and|then|plus|but) |[,;] )/;
/** These bend what came before them. */
const BENDS =
  /^(?:or|if|unless|but|except|only|even|while|until (?:the|it) (?!end|target saves)|either|followed|usually|provided|as long|ignoring|which|who|that|before|during|depending|divided|against|to|for|per|with|(?:easy|hard) save)\b/;
/** Anything at all may be different under these. */
const OVERRULES = /\b(?:instead|chooses?|choice|divided)\b|^(?:[,;] ?)or\b(?!.*\b(?:against|if|vs)\b)|^; ?or\b/;

/**
 * Reads clauses from the left for as long as each is understood whole. A wrong effect is worse than none, so a clause
 * that the unread words could qualify is given back to them.
 */
export function readProse(original: string, setting: Setting): Prose {
  const choice = readChoice(original, setting);
  if (choice) return { clauses: [choice], rest: "" };
  const text = plainly(original);
  const read: Clause[] = [];
  let [at, end] = [0, 0];
  let thread: Thread = { sentence: 0, last: null, it: setting.it, given: undefined };
  while (at < text.length && read.length < MOST_CLAUSES) {
    const next = clauseAt(original, text, at, setting, thread);
    const [join] = (next && JOIN.exec(text.slice(next.stop))) ?? [];
    if (!next || (join === undefined && next.stop < text.length)) break;
    // With no comma between, there is no telling whether a closing "if" governs the clause before as well.
    if (next.isProvided && at > thread.sentence && !/[,;]/.test(text.slice(end, at))) {
      at = read.pop()!.start;
      return { clauses: settled(read, (start) => (at = start)), rest: original.slice(at).trim() };
    }
    if (next.duration) reachBack(read, next.clause, next.duration);
    read.push(next.clause);
    [at, end] = [next.stop + (join?.length ?? 0), next.stop];
    thread = /^[.!]/.test(join ?? "")
      ? { it: next.thread.it, sentence: at, last: null, given: undefined }
      : next.thread;
  }

  if (read.length > 0 && at === thread.sentence && isColour(text.slice(at), setting))
    [at, end] = [text.length, text.length];
  const giveBack = (from: number): void => void (at = read.splice(from)[0]?.start ?? at);
  const [unread, sameSentence] = [
    text.slice(at),
    !/^[.!]|and/.test(text.slice(end, at)) && !/^; while/.test(text.slice(end)),
  ];
  const plainDamage = read.length === 1 && read[0]!.effects[0]?.kind === "damage";
  if (unread && OVERRULES.test(text.slice(end))) giveBack(0);
  // "9 damage, or 14 against the staggered" still deals 9 to everyone else, and the exception comes up as a reminder.
  else if (
    unread &&
    sameSentence &&
    (BENDS.test(unread) || /but/.test(text.slice(end, at))) &&
    !(plainDamage && /^or \d/.test(unread))
  )
    giveBack(-1);
  // The unread end of an "if" sentence would come up without its "if".
  if (unread && thread.given)
    giveBack(
      Math.max(
        0,
        read.findIndex(({ sentence, effects }) => sentence === thread.sentence && effects[0]?.only),
      ),
    );
  const clauses = settled(read, (start) => (at = start));
  return { clauses, rest: original.slice(at).trim() };
}

/** Closing sentences that are about nobody in the fight and name no rule, or that only repeat what a grab does. */
function isColour(text: string, { speaker }: Setting): boolean {
  if (
    /^the grabbed (?:foe|creature|enemy|target) can't move except [^.]*disengage[^.]*\.?$|^\((?:the|this) (?:penalty|bonus) is(?:n't| not) cumulative\.\)$/.test(
      text,
    )
  )
    return true;
  return (
    !RULES_WORD.test(text) &&
    !/\b(?:it|its|it's|they|their|this|see|only|you|victim|creatures?|characters?|effects?)\b/.test(text) &&
    text.search(ownName(speaker)) < 0
  );
}

/** Those before the first that still has no duration. One that stands in for another can borrow the other's. */
function settled(read: Clause[], cutAt: (start: number) => void): Clause[] {
  const open = read.findIndex((each) => each.open && !each.replaces);
  if (open < 0) return read;
  cutAt(read[open]!.start);
  return read.slice(0, open);
}

/** What one clause hands on to the next. */
interface Thread {
  sentence: number;
  last: Aim | null;
  it: Aim | null;
  given: Requirement | undefined;
  onFailedSave?: boolean | undefined;
  onSave?: boolean | undefined;
}

interface Step {
  clause: Clause;
  stop: number;
  thread: Thread;
  duration: Duration | undefined;
  isProvided: boolean;
}

function clauseAt(original: string, text: string, start: number, setting: Setting, before: Thread): Step | null {
  const found = readStartAs(setting.speaker, clause, text.slice(start));
  if (!found) return null;
  const { value: said } = found;
  const { predicate } = said;
  const whose = (aim: Aim | null): "self" | "target" | null =>
    aim?.subject === "self" || aim?.subject === "target" ? aim.subject : null;
  const given = said.given ? requirementOf(said.given, whose(before.it)) : before.given;
  if (given === null || (said.given && before.given)) return null;
  const it = said.given?.self
    ? SELF
    : said.given?.target || said.given?.targetHp !== undefined || said.onFailedSave || said.onSave || said.withOngoing
      ? TARGET
      : before.it;
  // A bare amount is the target's, and after another subject it could be either's.
  const isBare = !said.subjects && /^[+\d]/.test(text.slice(start));
  if (isBare && before.last && before.last.subject !== "target" && !/[^,] and $/.test(text.slice(0, start)))
    return null;
  const subjects = subjectsOf(said, setting, isBare && !before.last ? TARGET : before.last, it);
  if (!subjects) return null;

  let stop = start + found.length;
  let effects: AttackEffect[] | null = effectsFor(predicate, subjects, setting);
  if (effects && predicate.save) {
    const from = stop;
    stop = `${text}. `.indexOf(". ", from);
    const failure = plainEffectsIn(original.slice(from, stop).trim().replace(/^be /, "is "), {
      ...setting,
      it: TARGET,
      untargeted: false,
    });
    effects = failure && subjects.map((aim) => ({ kind: "save", ...aim, save: predicate.save!, effects: failure }));
  }
  const duration = said.withOngoing ? { lasts: "save" as const, shared: true } : said.duration;
  if (effects && duration) effects = lasting(effects, duration);
  const provided = said.provided && requirementOf(said.provided, predicate.on ? null : whose(subjects[0]!));
  if (!effects || provided === null || (provided && given)) return null;
  const only = provided ?? given;
  // A requirement is about the target, and would be taken for one about each of a group.
  if (only && only.target.length > 0 && (setting.untargeted || (provided && !whose(subjects[0]!)))) return null;

  const { replaces, withOngoing } = said;
  const [onFailedSave, onSave] = [said.onFailedSave ?? before.onFailedSave, said.onSave ?? before.onSave];
  return {
    clause: {
      effects: only ? effects.map((effect) => ({ ...effect, only })) : effects,
      ...{
        start,
        sentence: before.sentence,
        added: predicate.added === true || /\balso\b/.test(text.slice(start, stop)),
        once: predicate.once === true,
      },
      open: !duration && effects.some(isTimed),
      ...(replaces && { replaces }),
      ...(withOngoing && { withOngoing }),
      ...(onFailedSave && { onFailedSave }),
      ...(onSave && { onSave }),
      ...(predicate.harder && { harder: predicate.harder }),
    },
    stop,
    duration: said.withOngoing ? undefined : duration,
    isProvided: provided !== undefined,
    thread: {
      sentence: before.sentence,
      given,
      onSave,
      onFailedSave: /^(?:each time|whenever)/.test(text.slice(start)) || before.onFailedSave,
      last: subjects.length > 1 ? { subject: "other", pick: "chosen" } : subjects[0]!,
      it: (predicate.on && !predicate.unaimed) || subjects.length > 1 ? null : subjects[0]!,
    },
  };
}

/** A duration covers the earlier effects in its sentence that have none, and "save ends both" the ongoing damage too. */
function reachBack(read: Clause[], latest: Clause, duration: Duration): void {
  const subject = latest.effects[0]?.subject ?? "target";
  const isShared = "shared" in duration && duration.shared;
  const together = isSave(lastsFor(duration, subject)) ? { ...duration, shared: true } : duration;
  for (const earlier of read) {
    const [first] = earlier.effects;
    const isCovered = earlier.open ? earlier.sentence === latest.sentence : isShared && first?.kind === "ongoing";
    const effects = isCovered && first?.subject === subject && lasting(earlier.effects, together);
    if (!effects) continue;
    Object.assign(earlier, { effects, open: false });
    latest.effects = lasting(latest.effects, together)!;
  }
}

/** Null unless all of it is understood, and none of it is a choice, a save or a replacement. */
export function plainEffectsIn(text: string, setting: Setting): PlainEffect[] | null {
  const { clauses, rest } = readProse(text, setting);
  const effects = clauses.flatMap((each) => each.effects);
  if (rest || effects.length === 0 || effects.length > 10 || !clauses.every(standsAlone)) return null;
  return effects.every((effect) => effect.kind !== "save" && effect.kind !== "choice") ? effects : null;
}

/** It does not lean on what the attack did. */
export function standsAlone({ replaces, withOngoing, onFailedSave, onSave, effects }: Clause): boolean {
  return !replaces && !onSave && !withOngoing && !onFailedSave && effects.every(({ kind }) => kind !== "worsen");
}

const CHOOSER = /^(?:(?<target>the target) (?:must )?chooses?|choose) one(?: effect)?: /i;
const CHOOSER_AFTER = / \((?:(?<target>target|player)|gm|your)[’']?s? choice\)\.?$/i;

/** "A; OR B". Without the semicolon, "OR" is taken to part the whole line only where each side is one clause. */
function readChoice(text: string, setting: Setting): Clause | null {
  const named = CHOOSER.exec(text) ?? CHOOSER_AFTER.exec(text);
  const listed = text.replace(CHOOSER, "").replace(CHOOSER_AFTER, "");
  const parts = listed.split(named ? /[;,]? OR |; or / : /[;,]? OR /);
  if (parts.length < 2 || parts.length > 6 || /\. ./.test(listed)) return null;
  const options = parts.map((part) => plainEffectsIn(part, setting));
  const isClear = named !== null || /; OR /.test(listed) || options.every((effects) => effects?.length === 1);
  if (!isClear || !options.every((effects) => effects !== null) || options.flat().some(({ only }) => only)) return null;
  const chooser = named?.groups!.target ? "target" : "referee";
  const effect: AttackEffect = {
    kind: "choice",
    subject: "target",
    chooser,
    options: options.map((effects) => ({ effects })),
  };
  return { effects: [effect], added: !/^\d/.test(listed), once: false, open: false, start: 0, sentence: 0 };
}

/** Gives back the first clause that fails the test, and all after it. */
export function upTo(
  original: string,
  { clauses, rest }: Prose,
  isSound: (clause: Clause, index: number) => boolean,
): Prose {
  const index = clauses.findIndex((each, place) => !isSound(each, place));
  return index < 0
    ? { clauses, rest }
    : { clauses: clauses.slice(0, index), rest: original.slice(clauses[index]!.start).trim() };
}

/** What was understood, and then the rest as a note that comes up under Due now. */
export function effectsOf({ clauses, rest }: Prose): AttackEffect[] {
  const effects = clauses.flatMap((each) => each.effects);
  return rest ? [...effects, { kind: "note", subject: "target", text: clipped(rest, 2000) }] : effects;
}
