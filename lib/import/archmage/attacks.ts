import { checked } from "@/lib/refusal";
import { describeEffects, describeLine } from "@/lib/rules/games/archmage/cards/describe";
import { attackSchema } from "@/lib/rules/games/archmage/attack-schema";
import type { Attack, AttackEffect } from "@/lib/rules/games/archmage/attack-schema";
import { clipped, plainly } from "../values";
import type { Speaker } from "./clauses";
import { ATTACK_HEAD, labelled } from "./printed";
import type { PrintedEntry } from "./printed";
import { effectsOf, readProse } from "./prose";
import type { Prose } from "./prose";
import { requirementAt, readConditional } from "./requirements";
import { readTrigger, triggerIn } from "./triggers";

const COUNTS = ["one", "two", "three", "four", "five", "six"];
const countOf = (word: string): number => COUNTS.indexOf(word) + 1 || Number(word);

/** Its name, or null if the line is no attack. */
export function attackName({ text }: PrintedEntry): string | null {
  const [, marks, name] = ATTACK_HEAD.exec(plainly(text)) ?? [];
  return name ? text.slice(marks!.length, marks!.length + name.length).trim() : null;
}

export function readAttack({ text, under, nastier }: PrintedEntry, name: string, speaker: Speaker): Attack {
  const [head, marks = "", , bonus = "", aside, defence] = ATTACK_HEAD.exec(plainly(text))!;
  const [aim, hit] = splitAtDash(text.slice(head.length));
  const attack = checked(attackSchema, {
    name,
    nastier,
    defence,
    bonus: Number(bonus.replace(" ", "")),
    range: /\br ?:/.test(marks) ? "ranged" : /\bc ?:/.test(marks) ? "close" : "melee",
    spell: /\bspell\b/i.test(name),
    ...(/special trigger/.test(marks) && { usage: "triggered" }),
    ...(/group ability/.test(marks) && { usage: "group", uses: 2 }),
    printed: clipped([text, ...under].join("\n"), 10_000),
  });
  const loose = [aside && `(${aside})`, aim].filter(
    (each): each is string => each !== undefined && !readAim(attack, each),
  );

  const prose = readProse(hit, speaker);
  const [first] = prose.clauses;
  if (prose.clauses.some(({ replaces }) => replaces)) Object.assign(prose, { clauses: [], rest: hit });
  else if (first?.effect.kind === "damage" && first.effect.subject === "target") {
    Object.assign(attack, { damage: first.effect.amount, type: first.effect.type });
    prose.clauses.shift();
  }
  // Where only the damage's type is a choice, the amount can still be dealt.
  if (!first)
    attack.damage =
      /^(\d+) (?:(?:[a-z ]+\/)+[a-z ]+|[a-z]+ or [a-z]+) damage|^(\d+) damage of the following type/
        .exec(plainly(hit))
        ?.slice(1)
        .join("") ?? "";
  const requirement = readRequirement(attack, prose, speaker);
  const idle =
    under.length > 0 && /^(?:the |damage and )?effects? depends? on the (?:natural )?roll\.?$/i.test(prose.rest);
  attack.effects = effectsOf({ ...prose, rest: requirement || idle ? "" : prose.rest });

  // A plain miss goes first, since the other lines are read against it.
  for (const line of under.toSorted((a, b) => Number(/^miss:/i.test(b)) - Number(/^miss:/i.test(a)))) {
    if (!readLine(attack, line, speaker)) loose.push(line);
  }
  return { ...attack, text: clipped(loose.join("\n"), 10_000) };
}

/** Makes a line of what is left of the hit, if that is "or 14 damage against the staggered" or another thing that can be tested. */
function readRequirement(attack: Attack, { rest, clauses }: Prose, speaker: Speaker): boolean {
  const instead = /^or \d/.test(rest);
  const read = readConditional(rest.replace(/^or /, ""), speaker);
  if (!read || read.prose.clauses.some(({ replaces }) => replaces) || (instead && clauses.length > 0)) return false;
  attack.lines.push({
    faces: "",
    outcome: "hit",
    only: read.only,
    instead,
    nastier: false,
    effects: effectsOf(read.prose),
    text: rest,
  });
  return true;
}
/** What stands in brackets after the defence, and then the hit. A file's brackets may not balance. */
function splitAtDash(text: string): [aim: string, hit: string] {
  const dash = /^[^—]*(?=—)/.exec(text) ?? /^ ?(?:\((?:[^()]|\([^()]*\))*\) ?)*/.exec(text)!;
  return [dash[0].trim(), text.slice(dash[0].length).replace(/^[\s—–−:,-]+/, "")];
}

/** False if it says more than whom it strikes, and how often. */
function readAim(attack: Attack, aim: string): boolean {
  const [said = "", grabbing] = aim
    .replace(/;$/, "")
    .replace(/^\(|\)$/g, "")
    .split(/(?:^|[;,] )includes (?:the )?(\+4) grab bonus$/);
  // The engine adds a grab's bonus itself.
  if (grabbing) attack.bonus -= 4;
  const words = plainly(said);
  const [, count, each] =
    /^(?:up to )?(\d+|[a-z]+) attacks(,? (?:each |all )?(?:against|on|vs\.?) .*)?$/.exec(words) ?? [];
  if (count && countOf(count) <= 12) {
    Object.assign(attack, {
      attacks: Math.max(1, countOf(count)),
      targets: each ? clipped(each.replace(/^,? /, ""), 200) : "",
    });
    return true;
  }
  if (words === "" || /^(?:one|1|an?) (?:nearby |engaged )?(?:or far ?away )?(?:enemy|creature|target)$/.test(words))
    return true;
  if (
    !/\b(?:enem(?:y|ies)|creatures?|targets?|foes?)\b/.test(words) ||
    /\s[+-]\d|\b(?:if|unless|attacks?|see)\b/.test(words.replace(/ at -2 (?:atk|attack)$/, ""))
  )
    return false;
  attack.targets = clipped(said, 200);
  return true;
}

/** False if the line can only be shown with the attack. */
function readLine(attack: Attack, line: string, speaker: Speaker): boolean {
  const [label, text] = labelled(line);
  if (/^(?:limited|quick) use$/i.test(label)) return readLimit(attack, plainly(text));
  const { whole, ...trigger } = triggerIn(label) ?? { whole: null };
  if (!("faces" in trigger) || !text || attack.lines.length >= 12) return false;

  const read = whole
    ? readTrigger(attack, trigger, text, speaker)
    : { ...trigger, instead: false, nastier: false, effects: [], text: line };
  const [effect, ...others] = read.effects;
  const plainMiss = read.outcome === "miss" && !read.only && !read.once && read.faces === "" && others.length === 0;
  if (plainMiss && effect?.kind === "damage" && effect.subject === "target" && effect.type === attack.type)
    attack.miss = effect.amount;
  else attack.lines.push(read);
  return true;
}

function readLimit(attack: Attack, text: string): boolean {
  const [said = "", count, span] =
    /^(\d{1,2}|once|twice)(?: ?\/ ?| (?:times )?per )(battle|day|round|turn)/.exec(text) ?? [];
  const uses = count === "once" ? 1 : count === "twice" ? 2 : Number(count);
  if ((span === "battle" || span === "day") && uses >= 1 && uses <= 20 && attack.usage !== "group") {
    Object.assign(attack, { usage: span === "day" ? "daily" : "battle", uses });
  }
  let rest = text.slice(said.length).replace(/^[, ]+|\.$/g, "");
  const requirement = requirementAt(rest.replace(/^standard action /, ""));
  if (requirement)
    [attack.only, rest] = [requirement.only, rest.replace(/^standard action /, "").slice(requirement.length)];
  const [, action] =
    /^(?:as|this \w+ only requires) (?:an? )?(quick|free|move) action(?: \((?:once per|1\/) ?(?:round|turn)\))?(?: to use)?$/.exec(
      rest,
    ) ?? [];
  if (action) attack.action = action as Attack["action"];
  if (/^(?:only )?when |^as a free action,? when /.test(rest) && attack.usage === "at-will") attack.usage = "triggered";
  return action !== undefined || rest === "";
}

/** What the referee still has to read and apply. */
export function leftAsText({ text, effects, lines }: Attack): string[] {
  const unapplied = (all: AttackEffect[]): string[] =>
    all
      .filter(({ kind, subject }) => kind === "note" || (subject === "other" && kind !== "extraAttack"))
      .map((effect) => describeEffects([effect], 1));
  return [
    ...unapplied(effects),
    ...lines.flatMap((line) => (line.effects.length > 0 ? unapplied(line.effects) : describeLine(line, 1))),
    ...(text ? [text] : []),
  ];
}
