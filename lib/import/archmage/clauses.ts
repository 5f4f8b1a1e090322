import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { keysOf } from "@/lib/json";
import { CONDITION_NAMES, MODIFIED_STATS } from "@/lib/rules/games/archmage/attack-schema";
import type { AttackEffect, DURATIONS } from "@/lib/rules/games/archmage/attack-schema";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import { capitalised } from "@/lib/words";
import { plainly } from "../values";

/** Who is speaking: the words that the monster goes by, and its attacks' names. */
export interface Speaker {
  names: string[];
  attacks: string[];
}

export type Subject = "target" | "self" | "engaged" | "beside" | "random";
type Lasts = (typeof DURATIONS)[number];

export interface Clause {
  effect: AttackEffect;
  /** Said to be on top of the hit, by "also", "extra", "takes" or a plus. */
  added?: boolean;
  /** The condition, or the ongoing amount, that it stands in for. */
  replaces?: string | undefined;
  /** It lasts as long as the ongoing damage that was dealt before it. */
  withOngoing?: boolean;
  /** It befalls the monster as well. */
  both?: boolean;
  /** It may follow from itself only once. */
  once?: boolean;
  /** It gave no duration, and counts only if a later "save ends both" covers it. */
  open?: boolean;
}

const TYPE = `(?:${DAMAGE_TYPES.join("|")}|negative)`;
const AMOUNT = String.raw`(\d*d\d+(?: ?[+-] ?(?:\d*d)?\d+){0,4}|\d+)`;
const CONDITION = `(?:${CONDITION_NAMES.filter((name) => name !== "grabbed" && name !== "fear").join("|")})`;
const GLOSS = String.raw`(?: \((?:-4 |attacks vs|makes? (?:only|a) basic|in addition to|see below)[^()]*\))?`;
const SAVE = String.raw`\((?:(?<rank>easy|normal|hard|difficult) )?save(?: \(\d+\+\))? ends(?<all> both| all)?(?:[,;]? \(?(?<needs>\d+)\+\)?)?(?:[,;] see [^()]*)?\)`;
const UNTIL = String.raw`until (?:the )?(?:(?<battle>end of (?:the )?battle)|(?<edge>start|beginning|end) of (?<whose>its|their|his|her|(?:the )?[\w' -]{1,40}?'s?) next turn)`;
const LASTS = `(?: (?:${SAVE}|${UNTIL}))?`;
const AIMED = "(?: (?:against|on) (?:the|that|the same|an?(?:other| different| new)(?: nearby)?) (?:target|enemy))?";

type Found = RegExpExecArray & { groups: Record<string, string | undefined> };
type Rule = [pattern: RegExp, read: (found: Found, subject: Subject, speaker: Speaker) => Clause | null];

const rule = (pattern: string, read: Rule[1]): Rule => [new RegExp(`^${pattern}`), read];
const amountOf = (text = ""): string => text.replaceAll(" ", "");
const typeOf = (text = ""): string => (text === "negative" ? "negative energy" : text);
const only =
  (wanted: Subject, effect: AttackEffect): Rule[1] =>
  (_, subject) =>
    subject === wanted ? { effect } : null;

const RULES: Rule[] = [
  rule(
    String.raw`(?<verb>(?:also )?takes?(?: an (?:extra|additional))? )?(?<plus>\+)?${AMOUNT.replace("(", "(?<amount>")} (?<extra>extra |additional )?(?<before>ongoing )?(?:(?<type>${TYPE}) )?(?<after>ongoing )?damage(?: instead of (?<other>\d+))?(?<saved> ${SAVE})?${GLOSS}`,
    ({ groups }, subject) => {
      const [amount, type] = [amountOf(groups.amount), typeOf(groups.type)];
      const added = Boolean(groups.verb ?? groups.plus ?? groups.extra);
      if (!groups.before && !groups.after) {
        return groups.other || groups.saved ? null : { effect: { kind: "damage", subject, amount, type }, added };
      }
      const save = saveOf(groups);
      return (
        save && {
          effect: { kind: "ongoing", subject, amount, type, save, shared: Boolean(groups.all) },
          added,
          replaces: groups.other,
        }
      );
    },
  ),
  rule(
    `(?:is|becomes) (?:also )?vulnerable to (?<type>${TYPE})(?: damage| attacks)?(?: (?:${SAVE}|${UNTIL}))`,
    ({ groups }, subject, speaker) => {
      const duration = durationOf(groups, subject, speaker);
      return (
        duration && {
          effect: {
            kind: "tag",
            subject,
            label: `Vulnerable to ${typeOf(groups.type)}`,
            duration,
            shared: Boolean(groups.all),
          },
          added: true,
        }
      );
    },
  ),
  rule(
    String.raw`(?:is )?(?<name>${CONDITION})${GLOSS} while (?:it's |it is )?engaged with the (?<with>[\w' -]{1,40})`,
    ({ groups }, subject, speaker) =>
      subject === "target" && isSelf(groups.with!, speaker)
        ? {
            effect: {
              kind: "condition",
              subject,
              names: [groups.name as (typeof CONDITION_NAMES)[number]],
              duration: "engaged",
              shared: false,
            },
            added: true,
          }
        : null,
  ),
  rule(
    `while (?:the target|it) is taking (?:the |this )?ongoing (?:${TYPE} )?damage, (?:it is|it's) (?:also )?(?<name>${CONDITION})${GLOSS}`,
    ({ groups }) => ({
      effect: {
        kind: "condition",
        subject: "target",
        names: [groups.name as (typeof CONDITION_NAMES)[number]],
        duration: "save",
        shared: true,
      },
      added: true,
      withOngoing: true,
    }),
  ),
  rule("(?:takes )?half damage", only("target", { kind: "halfDamage", subject: "target" })),
  rule(
    `(?:also )?(?:is |are |becomes )?(?:also )?(?<names>${CONDITION}(?:(?:, and |, | and )${CONDITION})*)${GLOSS}(?: to (?:all )?attacks)?(?: (?:from|under) (?:(?!until|while|if|or\\b)[a-z' ])+?(?= until| \\())?(?: instead of (?<first>${CONDITION}))?(?<lasts>${LASTS})${GLOSS}(?: instead of (?<last>${CONDITION}))?`,
    ({ groups }, subject, speaker) => {
      const duration = durationOf(groups, subject, speaker);
      const names = groups.names!.split(/, and |, | and /) as typeof CONDITION_NAMES;
      const effect =
        duration && ({ kind: "condition", subject, names, duration, shared: Boolean(groups.all) } as const);
      return effect && { effect, added: true, open: !groups.lasts, replaces: groups.first ?? groups.last };
    },
  ),
  rule(
    String.raw`(?:also )?(?:gains|takes|gets|suffers) an? (?<bonus>[+-]\d{1,2}) (?:(?<before>attack|ac|pd|md) )?(?:bonus|penalty)(?: to (?:all |its )?(?<after>defen[sc]es|attacks|attack rolls|saves|ac|pd|md))?(?<lasts>${LASTS})`,
    ({ groups }, subject, speaker) => {
      const named = groups.before ?? groups.after ?? "";
      const stat = MODIFIED_STATS.find((each) => named !== "" && each.startsWith(named.slice(0, 3)));
      const duration = groups.lasts ? durationOf(groups, subject, speaker) : null;
      return stat && duration
        ? {
            effect: {
              kind: "modifier",
              subject,
              stat,
              bonus: Number(groups.bonus),
              duration,
              shared: Boolean(groups.all),
            },
            added: true,
          }
        : null;
    },
  ),
  rule("(?:can )?pops? free from (?:all enemies|each enemy)(?: engaged with it| it's engaged with)?", (_, subject) => ({
    effect: { kind: "popFree", subject, fromAll: true },
  })),
  rule("(?:can |must )?pops? free from (?:the target|it)(?: as a free action| after the attacks?)?", (_, subject) => ({
    effect: { kind: "popFree", subject: "target" },
    added: subject === "self",
  })),
  rule("pops the target (?:free(?: from it)?|off(?: of)? it)", only("self", { kind: "popFree", subject: "target" })),
  rule(
    String.raw`(?:also )?pops free(?: from the (?<from>[\w' -]{1,40}?)(?= and |[,.;]|$))?`,
    ({ groups }, subject, speaker) =>
      subject === "target" && (!groups.from || isSelf(groups.from, speaker))
        ? { effect: { kind: "popFree", subject } }
        : null,
  ),
  rule(
    "(?:engages the target|pulls the target (?:into engagement with it|to it and engages it))",
    only("self", { kind: "engage", subject: "target" }),
  ),
  rule(
    String.raw`(?:is )?(?:pulled to the (?<to>[\w' -]{1,40}), who engages it|(?:moved|pulled) into engagement with the (?<with>[\w' -]{1,40}))`,
    ({ groups }, subject, speaker) =>
      subject === "target" && isSelf(groups.to ?? groups.with!, speaker)
        ? { effect: { kind: "engage", subject } }
        : null,
  ),
  rule(`(?:also )?moves down ${AMOUNT} points in (?:the )?initiative order`, ([, amount], subject) => ({
    effect: { kind: "slow", subject, amount: amountOf(amount) },
  })),
  rule(`loses ${AMOUNT} (?:hp|hit points)`, ([, amount], subject) => ({
    effect: { kind: "damage", subject, amount: amountOf(amount), type: "" },
    added: true,
  })),
  rule(
    String.raw`regains the use of its (?<name>[\w' -]{1,60}?)(?: if it's expended)?(?: and can use it during its next turn)?(?=\.|$)`,
    ({ groups }, subject, speaker) => {
      const attack = attackCalled(groups.name!, speaker);
      return attack && subject === "self" ? { effect: { kind: "regain", subject, attack } } : null;
    },
  ),
  rule("(?:also )?grabs the target", only("self", { kind: "grab", subject: "target" })),
  rule("(?:also )?is (?:also )?grabbed", only("target", { kind: "grab", subject: "target" })),
  rule(
    String.raw`(?:can (?:also |immediately )?(?:make|use)|makes) (?<once>a second \(but not a third\) )?(?:an? |its |another )?(?<name>[^,.;()]{1,80}?)(?: attack)?(?<aim>${AIMED})(?: this turn)? as a free action(?<later>${AIMED})(?: this turn)?`,
    ({ groups }, subject, speaker) => {
      const attack = attackCalled(groups.name!, speaker);
      const elsewhere = /different|another|new/.test(groups.aim! + groups.later!);
      return attack && subject === "self"
        ? {
            effect: { kind: "extraAttack", subject: elsewhere ? "other" : "target", attack },
            once: Boolean(groups.once),
          }
        : null;
    },
  ),
  rule(
    String.raw`(?:roll|make) (?:another|a (?<once>second|third)) (?<name>[^.;()]{1,80}?) attack(?<aim>${AIMED})`,
    ({ groups }, _, speaker) => {
      const attack = attackCalled(groups.name!, speaker);
      return attack
        ? {
            effect: {
              kind: "extraAttack",
              subject: /different|another|new/.test(groups.aim!) ? "other" : "target",
              attack,
            },
            once: Boolean(groups.once),
          }
        : null;
    },
  ),
  rule(`(?:also )?heals ${AMOUNT} (?:hp|hit points|damage)`, ([, amount], subject) => ({
    effect: { kind: "heal", subject, amount: amountOf(amount) },
  })),
  rule(`(?:also )?gains ${AMOUNT} temporary (?:hp|hit points)`, ([, amount], subject) => ({
    effect: { kind: "temp", subject, amount: amountOf(amount) },
  })),
  rule("(?:also )?loses (?:a|one|1) recovery", only("target", { kind: "loseRecovery", subject: "target" })),
  rule(
    String.raw`(?:(?:must (?:start|begin)|starts|begins) (?:making|to make)|must make) last[ -]gasp saves(?:,? as (?:it|they) (?:is |are )?(?<fate>[a-z ]{1,60}))?`,
    ({ groups }, subject) =>
      subject === "target"
        ? { effect: { kind: "lastGasp", subject, fate: groups.fate?.replace(/^turns?\b/, "turned") ?? "dead" } }
        : null,
  ),
  rule("(?:also )?loses its next (move|standard|quick) action", ([, action], subject) =>
    subject === "target"
      ? {
          effect: { kind: "tag", subject, label: `No ${action} action`, duration: "end-target", shared: false },
          added: true,
        }
      : null,
  ),
  // A state of the monster's own invention, or a ban. The app times it and rolls its saves, as it does for hampered.
  rule(
    String.raw`(?:(?:is|becomes) (?:also )?(?![a-z ]*\b(?:${CONDITION}|grabbed)\b)(?<label>[a-z]+(?: [a-z]+){0,4}?)|(?<ban>can(?:'t|not) (?:(?!\b(?:if|unless|while|until)\b)[a-z, ]){1,60}?))(?: (?:${SAVE}|${UNTIL}))`,
    ({ groups }, subject, speaker) => {
      const duration = durationOf(groups, subject, speaker);
      const label = capitalised(groups.label ?? groups.ban!);
      return duration && subject === "target"
        ? { effect: { kind: "tag", subject, label, duration, shared: Boolean(groups.all) }, added: true }
        : null;
    },
  ),
];

/** The clause at the start of `text`, and its length. Without a subject of its own, it carries on with the last one. */
export function clauseAt(
  text: string,
  last: Subject,
  speaker: Speaker,
): (Clause & { length: number; subject: Subject }) | null {
  const [mutual, name] = /^both the ([\w' -]{1,50}?) and (?:its|the) target /.exec(text) ?? [];
  const both = mutual !== undefined && isSelf(name!, speaker);
  const [subject, skipped] = both ? (["target", mutual.length] as const) : subjectAt(text, last, speaker);
  for (const [pattern, read] of RULES) {
    const found = pattern.exec(text.slice(skipped)) as Found | null;
    const clause = found && read(found, subject, speaker);
    if (clause) return { ...clause, both, subject, length: skipped + found[0].length };
  }
  return null;
}

function subjectAt(text: string, last: Subject, speaker: Speaker): [Subject, number] {
  const [target] = /^(?:(?:the )?target |the attack (?:also )?deals (?=\+|\S+ (?:extra|additional)))/.exec(text) ?? [];
  if (target) return ["target", target.length];
  const [each, other, centre] =
    /^each (other )?enemy engaged with the ([\w' -]{1,50}?) (?=takes |is )/.exec(text) ?? [];
  if (each && isSelf(centre!, speaker)) return [other ? "beside" : "engaged", each.length];
  const [random] = /^(?:one|a) random nearby ally of the target /.exec(text) ?? [];
  if (random) return ["random", random.length];
  const [pronoun] = /^it(?:'s)? /.exec(text) ?? [];
  if (pronoun) return [last, pronoun.length];
  const [own, name] =
    /^the ([\w' -]{1,50}?) (?=(?:can|must|also|gains|regains|takes|loses|pops|grabs|engages|pulls|heals|makes|is) )/.exec(
      text,
    ) ?? [];
  if (own && isSelf(name!, speaker)) return ["self", own.length];
  return [/^\+?\d/.test(text) ? "target" : last, 0];
}

function attackCalled(said: string, { attacks }: Speaker): string | undefined {
  const near = attacks.filter((name) => ` ${plainly(name)}`.includes(` ${said}`));
  return attacks.find((name) => plainly(name) === said) ?? (near.length === 1 ? near[0] : undefined);
}
function isSelf(said: string, { names }: Speaker): boolean {
  return said.split(/[ -]/).every((word) => names.includes(word) || names.includes(`${word}s`));
}

/** Null when the word and the number disagree, or the number is none of the three. */
function saveOf({ rank, needs }: Found["groups"]): keyof typeof SAVES | null {
  const named = rank === "easy" ? "easy" : rank === "hard" || rank === "difficult" ? "hard" : "save";
  if (!needs || Number(needs) === SAVES[named]) return named;
  return rank ? null : (keysOf(SAVES).find((save) => SAVES[save] === Number(needs)) ?? null);
}

function durationOf(groups: Found["groups"], subject: Subject, speaker: Speaker): Lasts | null {
  if (groups.battle) return "battle";
  if (!groups.whose) return saveOf(groups);
  const owner = groups.whose.replace(/^the |'s?$/g, "");
  const whose =
    owner === groups.whose ? subject : owner === "target" ? "target" : isSelf(owner, speaker) ? "self" : null;
  return whose && `${groups.edge === "end" ? "end" : "start"}-${whose === "self" ? "source" : "target"}`;
}
