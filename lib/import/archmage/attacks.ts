import { oddsOf } from "@/lib/dice/odds";
import { compileDice } from "@/lib/dice/compile";
import { checked } from "@/lib/refusal";
import { describeEffects, describeLine } from "@/lib/rules/games/archmage/cards/describe";
import { attackSchema } from "@/lib/rules/games/archmage/attack-schema";
import type { Attack, Trait } from "@/lib/rules/games/archmage/attack-schema";
import { withInnerEffects } from "@/lib/rules/games/archmage/effect-schema";
import type { AttackEffect } from "@/lib/rules/games/archmage/effect-schema";
import { clipped, plainly } from "../values";
import { leavesSave, readTrigger, ridesOnOngoing, textLine } from "./attack-lines";
import { count } from "./grammar/amounts";
import type { Setting } from "./grammar/meaning";
import { effectsOf, plainEffectsIn, readProse, standsAlone, upTo } from "./grammar/prose";
import type { Clause } from "./grammar/prose";
import { requirementOf } from "./grammar/requirements";
import { readStartAs } from "./grammar/speaker";
import type { Speaker } from "./grammar/speaker";
import { SELF, TARGET } from "./grammar/subjects";
import { triggerIn } from "./grammar/triggers";
import { limitsOf, usage } from "./grammar/usage";
import { readWhole } from "./grammar/words";
import { ATTACK_HEAD, labelled } from "./printed";
import type { PrintedEntry } from "./printed";
import { readRules } from "./trait-rules";
import { RULES_WORD } from "./grammar/clauses";

const MOST_LINES = 12;

/** An attack's first line, in its parts. */
export interface AttackHead {
  name: string;
  marks: string;
  bonus: number;
  defence: string;
  /** What stands in brackets before and after the defence. */
  aims: string[];
  hit: string;
}

/** Null if the line is no attack. */
export function headOf(text: string): AttackHead | null {
  if (!/\b(?:ac|pd|md)\b/i.test(text)) return null;
  const [head, marks = "", name, bonus = "", aside, defence = ""] = ATTACK_HEAD.exec(plainly(text)) ?? [];
  if (!name) return null;
  const [aim, hit] = splitAtDash(text.slice(head!.length));
  return {
    name: text.slice(marks.length, marks.length + name.length).trim(),
    ...{ marks, defence, hit, bonus: Number(bonus.replace(" ", "")) },
    aims: [aside && `(${aside})`, aim].filter((each): each is string => Boolean(each)),
  };
}

/** What stands in brackets after the defence, and then the hit. A file's brackets may not balance. */
function splitAtDash(text: string): [aim: string, hit: string] {
  const dash = /^[^—]*(?=—)/.exec(text) ?? /^ ?(?:\((?:[^()]|\([^()]*\))*\) ?)*/.exec(text)!;
  return [dash[0].trim().replace(/^[.,;:]$/, ""), text.slice(dash[0].length).replace(/^[\s—–−:,.;-]+(?:hit: ?)?/i, "")];
}

/** An attack that is made at some moment, and not on its turn, adds the trait that calls for it to `triggers`. */
export function readAttack(
  { text, under, nastier }: PrintedEntry,
  name: string,
  speaker: Speaker,
  triggers: Partial<Trait>[] = [],
): Attack {
  const { marks, bonus, defence, aims, hit } = headOf(text)!;
  const attack = checked(attackSchema, {
    ...{ name, nastier, defence, bonus },
    range: /\br ?:/.test(marks) ? "ranged" : /\bc ?:/.test(marks) ? "close" : "melee",
    spell: /\bspell\b/i.test(name),
    ...(/special trigger/.test(marks) && { usage: "triggered" }),
    ...(/group ability/.test(marks) && { usage: "group", uses: 2 }),
    printed: clipped([text, ...under].join("\n"), 10_000),
  });
  const loose = aims.filter((aim) => !readAim(attack, aim));
  const ownLine = hit ? undefined : under.find((line) => /^hit: /i.test(line));
  readHit(attack, ownLine ? labelled(ownLine)[1] : hit, speaker, under.length > 0);

  // A plain miss goes first, since the other lines are read against it.
  for (const line of under.toSorted((a, b) => Number(/^miss:/i.test(b)) - Number(/^miss:/i.test(a))))
    if (line !== ownLine && !readLine(attack, line, speaker, triggers)) loose.push(line);
  return { ...attack, text: clipped(loose.join("\n"), 10_000) };
}

function settingOf({ name }: Attack, speaker: Speaker): Setting {
  return { speaker, attack: name, attacker: SELF, it: TARGET };
}

/** Sets its damage and its effects, and any lines that the hit's own words call for. */
export function readHit(attack: Attack, hit: string, speaker: Speaker, hasLines: boolean): void {
  const setting = settingOf(attack, speaker);
  const [, usual = "", bracketed, parted, after = ""] =
    /^([^;(]*?(?:\(save ends[^()]*\))?)(?: \(or (\d[^()]*)\)|[,;]? or (\d.*?))(, and .*?(?<=\(or .*))?\.?$/i.exec(
      hit,
    ) ?? [];
  const exception = usual ? exceptionIn(usual, bracketed ?? parted!, /; or \d/i.test(hit), setting) : null;
  const text = exception ? usual + after : hit;
  const whole = readProse(text, setting);
  const prose = upTo(text, whole, (clause, index) => {
    const before = whole.clauses.slice(0, index);
    const isEndless =
      clause.once && clause.effects.some((effect) => "attack" in effect && effect.attack === attack.name);
    if (clause.onFailedSave || clause.onSave)
      return (
        !clause.open &&
        !clause.replaces &&
        leavesSave({ effects: effectsOf({ clauses: before.filter(isOnHit), rest: "" }), lines: [] })
      );
    return (
      !isEndless &&
      (standsAlone(clause) ||
        ridesOnOngoing(
          clause,
          before.flatMap((each) => each.effects),
        ))
    );
  });
  if (whole.clauses.some(({ replaces }) => replaces) && whole.clauses[1]?.sentence === 0)
    Object.assign(prose, { clauses: [], rest: text });

  const isIdle = hasLines && /^(?:the |damage and )?effects? depends? on the (?:natural )?roll\.?$/i.test(prose.rest);
  const effects = effectsOf({
    clauses: prose.clauses.filter(isOnHit),
    rest: isIdle ? "" : prose.rest,
  });
  const [first] = effects;
  if (first?.kind === "damage" && first.subject === "target" && !first.only && !first.per) {
    Object.assign(attack, { damage: first.amount, type: first.type });
    effects.shift();
  }
  // Where only the damage's type is in doubt, the amount can still be dealt.
  if (prose.clauses.length === 0)
    attack.damage =
      /^(\d+) (?:(?:[a-z ]+\/)+[a-z ]+|[a-z]+ or [a-z]+) damage|^(\d+) damage of (?:the following|an energy) type/
        .exec(plainly(hit))
        ?.slice(1)
        .join("") ?? "";
  attack.effects = effects;

  for (const { onSave, effects: later } of prose.clauses.filter((clause) => !isOnHit(clause)))
    attack.lines.push({
      ...textLine({ faces: "", outcome: onSave ? "aftereffect" : "failed-save" }, ""),
      effects: later,
    });
  if (exception) {
    const { only } = exception.at(-1)!;
    const typed = exception.map((effect) => ({
      ...effect,
      only: undefined,
      ...(effect.kind === "damage" && !effect.type && { type: attack.type }),
    }));
    attack.lines.push({
      ...textLine({ faces: "", outcome: "hit", only }, ""),
      instead: true,
      effects: [...typed, ...(after ? effects : [])],
    });
  }
}

function isOnHit({ onFailedSave, onSave }: Clause): boolean {
  return !onFailedSave && !onSave;
}

/**
 * The second half of "9 damage, or 14 against a staggered enemy", if its test is understood. Each half is one effect,
 * unless a semicolon parts them.
 */
function exceptionIn(usual: string, other: string, isParted: boolean, setting: Setting): AttackEffect[] | null {
  const [first, second] = [usual, other.replace(/^(\d+) (?=if|against|vs)/, "$1 damage ")].map((half) =>
    plainEffectsIn(half, setting),
  );
  if (!first || !second || (!isParted && first.length + second.length > 2)) return null;
  return second.at(-1)!.only && [...first, ...second.slice(0, -1)].every(({ only }) => !only) ? second : null;
}

/** False if it says more than whom it strikes, and how often. */
export function readAim(attack: Attack, aim: string): boolean {
  const [said = "", grabbing] = aim
    .replace(/;$/, "")
    .replace(/^\(|\)$/g, "")
    .split(/(?:^|[;,] )includes (?:the )?(\+4) grab bonus$/);
  // The engine adds a grab's bonus itself.
  if (grabbing) attack.bonus -= 4;
  const words = plainly(said);
  const [, many = "", each] =
    /^(?:up to )?(\S+(?: \+ \d)?) attacks(,? (?:each |all )?(?:against|on|vs\.?) .*)?$/.exec(words) ?? [];
  const dice = readWhole(count, many);
  const most = (dice && oddsOf(compileDice(dice).tree).max) || Infinity;
  if (most <= 12) {
    Object.assign(attack, {
      attacks: most,
      ...(!Number(dice) && { attacksRolled: dice }),
      targets: each ? clipped(each.replace(/^,? /, ""), 200) : "",
    });
    return true;
  }
  if (words === "" || /^(?:one|1|an?) (?:nearby |engaged )?(?:or far ?away )?(?:enemy|creature|target)$/.test(words))
    return true;
  if (
    !/\b(?:enem(?:y|ies)|creatures?|targets?|foes?)\b/.test(words) ||
    /\s[+-]\d|\b(?:if|unless|attacks?|(?<!can )see)\b/.test(words.replace(/ at -2 (?:atk|attack)$/, ""))
  )
    return false;
  attack.targets = clipped(said, 200);
  return true;
}

/** False if the line can only be shown with the attack. */
export function readLine(attack: Attack, line: string, speaker: Speaker, triggers: Partial<Trait>[]): boolean {
  const [label, text] = labelled(line);
  if (/^(?:(?:limited|quick) use|intermittent breath|special trigger)$/i.test(label))
    return readLimit(attack, text, speaker, triggers);
  const { whole, ...trigger } = triggerIn(label, speaker) ?? { whole: null };
  if (!("faces" in trigger) || !text || attack.lines.length >= MOST_LINES) return false;

  // Some files give a line's label twice.
  const read = whole
    ? readTrigger(attack, trigger, text.replace(`${label}: `, ""), settingOf(attack, speaker))
    : textLine(trigger, line);
  const [effect, ...others] = read.effects;
  const plainMiss =
    read.outcome === "miss" && !read.only && !read.once && !read.onHit && read.faces === "" && others.length === 0;
  if (
    plainMiss &&
    effect?.kind === "damage" &&
    effect.subject === "target" &&
    effect.type === attack.type &&
    !effect.only &&
    !effect.per
  )
    attack.miss = effect.amount;
  else attack.lines.push(read);
  return true;
}

/** Whatever is understood at its start is applied. False if more follows. */
export function readLimit(attack: Attack, said: string, speaker: Speaker, triggers: Partial<Trait>[]): boolean {
  const text = plainly(said);
  // "When staggered" is a state, but with a free action it is the moment.
  const cut = /\b(?:free|interrupt) action\b/.test(text) ? text.search(/\b(?:when|the first time)\b/) : -1;
  const { value, length } = readStartAs(speaker, usage, cut < 0 ? text : text.slice(0, cut))!;
  const only = value.provided && requirementOf(value.provided, "self");
  const limits = limitsOf(value);
  if (attack.usage === "group" || (attack.usage === "triggered" && limits.usage === "round")) delete limits.usage;
  Object.assign(
    attack,
    limits,
    only && { only },
    value.action && { action: value.action },
    value.untilSaved && { untilSaved: true },
  );

  const rest = said.slice(length).trim();
  const isColour =
    /[.]\s*$/.test(text.slice(0, length)) &&
    !RULES_WORD.test(plainly(rest)) &&
    !/\b(?:only|use[sd]?|see)\b/i.test(rest);
  if (rest === "" || isColour) return only !== null;
  if (!/^(?:only )?(?:when|the first time)/i.test(rest)) return false;

  const rules =
    readRules(rest, speaker, attack.name) ??
    (value.action === "free"
      ? readRules(`${rest.replace(/\.$/, "")}, it can make another attack`, speaker, attack.name)
      : null);
  const [effect, ...others] = rules?.effects ?? [];
  if (attack.usage === "at-will") attack.usage = "triggered";
  if (!rules || only === null || others.length > 0 || effect?.kind !== "extraAttack" || effect.attack !== attack.name)
    return false;
  // The trait counts the uses, so that the attack is not made on its own turn as well.
  const { usage: often, uses } = attack;
  triggers.push({
    ...rules,
    effects: [{ ...effect, single: undefined }],
    name: `${attack.name} (trigger)`,
    text: said,
    nastier: attack.nastier,
    ...(often !== "triggered" && { usage: often, uses }),
  });
  Object.assign(attack, { usage: "triggered", uses: 1 });
  return true;
}

/** What the referee still has to read and apply. */
export function leftAsText({ text, effects, lines }: Attack): string[] {
  const unapplied = (all: AttackEffect[]): string[] =>
    withInnerEffects(all)
      .filter(({ kind, subject }) => kind === "note" || (subject === "other" && kind !== "extraAttack"))
      .map((effect) => describeEffects([effect], 1));
  return [
    ...unapplied(effects),
    ...lines.flatMap((line) => (line.effects.length > 0 ? unapplied(line.effects) : describeLine(line, 1))),
    ...(text ? [text] : []),
  ];
}
