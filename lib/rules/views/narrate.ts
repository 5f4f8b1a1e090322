import { correctionOf } from "@/lib/rules/engine/history/corrections";
import type { Correction } from "@/lib/rules/engine/history/corrections";
import type { GameEvent, JournalTopic, Mention, Phrase, Roll } from "@/lib/rules/engine/events";
import { SHARED_PHRASES } from "@/lib/rules/engine/phrases";
import type { Audience } from "@/lib/rules/engine/context";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Facts, Id } from "@/lib/rules/engine/state";

export interface Span {
  text: string;
  /** A combatant's name. */
  name?: true;
}

export interface ShownRoll {
  dice: Roll["dice"];
  /** The rest of the sum, such as "+ 7 attack = 20 vs AC 18". */
  working: string;
}

export interface LogLine {
  says: Span[];
  detail: string;
  rolls: ShownRoll[];
  tone?: Phrase["tone"] | "quiet";
  /** For damage: `line` starts a command that corrects it, and `made` is the correction that stands. */
  correction?: { line: string; victim: Id; made: Correction["how"] | null };
}

/** The one place where events become sentences. Players get only what each event lists as theirs. */
export function narrate(
  rules: Ruleset,
  events: GameEvent[],
  audience: Audience,
  logged?: { entry: Id; corrections: Correction[] },
): LogLine[] {
  return events.flatMap((event, index) => {
    const phrase = phraseFor(rules, event);
    if (!phrase || (audience === "players" && !event.public)) return [];
    const referee = audience === "referee";
    const facts: Facts = { ...event.facts, ...((referee || event.who?.open) && event.numbers) };
    const name = (who: Mention | undefined): string | undefined => (referee ? who?.name : (who?.knownAs ?? undefined));
    const names = { who: name(event.who), other: name(event.other) };
    const many = (event.who?.mob === true && /s( [A-Z])?$/.test(names.who ?? "")) || Boolean(facts.more);

    const line: LogLine = {
      says: fill(phrase.says, names, facts, many),
      detail: plain(fill(phrase.detail ?? "", names, facts, many)).replace(/[ ·]+$/, ""),
      rolls: merged((event.rolls ?? []).filter((roll) => referee || roll.open)).map((roll) => show(roll, referee)),
    };
    if (phrase.tone || event.kind === "turn") line.tone = phrase.tone ?? "quiet";
    if (logged && event.kind === "damage" && Number(facts.amount) > 0) {
      const made = correctionOf(logged.corrections, logged.entry, index)?.how ?? null;
      line.correction = {
        line: `correct @${logged.entry}:${index}`,
        victim: event.who!.id,
        made: made === "reinstate" ? null : made,
      };
    }
    return line;
  });
}

export function phraseFor(rules: Ruleset, { kind }: GameEvent): Phrase | undefined {
  return rules.phrases[kind] ?? SHARED_PHRASES[kind];
}

/** Where the journal lists it, if anywhere. Of the dead it remembers only characters. */
export function journalTopic(rules: Ruleset, event: GameEvent): JournalTopic | undefined {
  const topic = phraseFor(rules, event)?.journal;
  return topic === "Deaths" && !event.who?.open ? undefined : topic;
}
export function plain(spans: Span[]): string {
  return spans.map(({ text }) => text).join("");
}

/** For the terminal. */
export function asText({ says, detail, rolls }: LogLine): string {
  const faces = ({ dice }: ShownRoll): string =>
    dice.map(({ face, dropped }) => (dropped ? `(${face})` : `[${face}]`)).join("");
  const working = [...rolls.map((roll) => `${faces(roll)} ${roll.working}`.trim()), detail].filter(Boolean);
  return working.length > 0 ? `${plain(says)}  (${working.join("; ")})` : plain(says);
}

/** The template is taken apart before any fact goes in, so that a person's text is never read as a template. */
function fill(template: string, names: Record<string, string | undefined>, facts: Facts, many: boolean): Span[] {
  const agreed = template.replace(/\((\w+)\|(\w+)\)/g, many ? "$2" : "$1");
  return agreed.split(/(\[[^\]]*\])/).flatMap((part) => {
    const optional = part.startsWith("[");
    const spans = (optional ? part.slice(1, -1) : part).split(/\{(\w+)\}/).map((piece, index): Span | null => {
      if (index % 2 === 0) return { text: piece };
      const text = String((piece in names ? names[piece] : facts[piece]) ?? "");
      return text === "" ? null : piece in names ? { text, name: true } : { text };
    });
    return optional && spans.includes(null)
      ? []
      : spans.filter((span): span is Span => span !== null && span.text !== "");
  });
}

/** A mob's single dice at one number read best as one row of faces. */
function merged(rolls: Roll[]): Roll[] {
  const [first] = rolls;
  const shape = ({ modifiers, needs, dice }: Roll): string => JSON.stringify([modifiers, needs, dice.length]);
  const alike =
    first?.needs && first.dice.length === 1 && rolls.length > 1 && rolls.every((roll) => shape(roll) === shape(first));
  return alike ? [{ ...first, dice: rolls.flatMap(({ dice }) => dice), total: null }] : rolls;
}

function show({ text, dice, modifiers, total, needs }: Roll, referee: boolean): ShownRoll {
  const shown = modifiers.filter(({ secret }) => referee || !secret);
  const terms = shown.map(({ label, amount }) =>
    `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${label === "pips" && Math.abs(amount) === 1 ? "pip" : label}`.trim(),
  );
  const notation = text && !/^\d*d\d+$/i.test(text) ? (dice.length > 0 ? `on ${text}` : text) : "";
  const isSum = notation !== "" || terms.length > 0;
  // With a secret modifier in it, the total would give that away.
  const sum =
    total !== null && shown.length === modifiers.length && (isSum || dice.length !== 1)
      ? `${isSum || dice.length > 0 ? "= " : ""}${total}`
      : "";
  const target = needs && (referee || !needs.secret) ? describeNeeds(needs) : "";
  return {
    dice,
    working: [notation, ...terms, sum, target]
      .filter(Boolean)
      .join(" ")
      .replace(/^\+ /, dice.length > 0 ? "+ " : ""),
  };
}

function describeNeeds({ label, value, under }: NonNullable<Roll["needs"]>): string {
  if (label.endsWith(":")) return `· ${label} ${value === null ? "no chance" : `needs ${value}+`}`;
  if (value === null) return label && `vs ${label}`;
  return label ? `vs ${label} ${value}` : `needs ${value}${under ? " or less" : "+"}`;
}
