import { DAMAGE_TYPES } from "@/content/archmage/tables";
import type { AttackEffect, DURATIONS } from "../effect-schema";
import { CONDITION_NAMES } from "../requirement-schema";

// A line that stays text still names amounts, conditions and attacks. They are found here, for the referee to pick from.

const MOST = 8;
const DICE = String.raw`(?<![\w-])\+?(?<amount>(?:[1-9]\d?)?d[1-9]\d{0,2}(?: ?[+x×*] ?\d{1,3})?|[1-9]\d{0,3})`;
const TYPE = `(?:(?<type>${DAMAGE_TYPES.join("|")}) )?`;
const DAMAGE = new RegExp(
  String.raw`${DICE} (?:extra |additional )?(?<before>ongoing )?${TYPE}(?<after>ongoing )?(?:damage|(?<=(?:${DAMAGE_TYPES.join("|")}) )(?=[^a-z]|$))`,
  "g",
);
const HEALING = new RegExp(String.raw`\b(?:heals?|regains?) ${DICE}`, "g");
const CONDITION = new RegExp(
  String.raw`\b(?:${CONDITION_NAMES.filter((name) => name !== "fear").join("|")}|grabs?)\b`,
  "g",
);
const ELSEWHERE = /\b(?:nearby|another|other|each|random|all(?:y|ies)|enemies|creatures)\b/;

/** `own` is the creature's name, and `attacks` are its attacks' names. Without a target, each asks whom it is for. */
export function mentionsIn(line: string, own: string, attacks: string[], hasTarget: boolean): AttackEffect[] {
  const text = `${line.toLowerCase().replaceAll("’", "'")} `;
  const sentenceAt = (index: number): string =>
    text.slice(text.lastIndexOf(". ", index) + 1, `${text}. `.indexOf(". ", index));
  const aimAt = (index: number): Pick<AttackEffect, "subject" | "pick"> => {
    const [, word = ""] = /([a-z-]+) (?:also )?(?:takes|is|becomes) $/.exec(text.slice(0, index)) ?? [];
    if (
      own
        .toLowerCase()
        .split(/[^a-z-]+/)
        .includes(word) &&
      word
    )
      return { subject: "self" };
    const sentence = sentenceAt(index);
    if (/\b(?:all(?:y|ies)|creatures)\b/.test(sentence)) return { subject: "everyone", pick: "chosen" };
    return hasTarget && !ELSEWHERE.test(sentence) ? { subject: "target" } : { subject: "nearby", pick: "chosen" };
  };
  const amountIn = ({ groups }: RegExpExecArray): string => groups!.amount!.replaceAll(" ", "").replace(/[x×]/, "*");

  const found: [number, AttackEffect][] = [];
  for (const match of text.matchAll(DAMAGE)) {
    const { type = "", before, after } = match.groups!;
    const common = { ...aimAt(match.index), amount: amountIn(match), type };
    const lasts = durationAfter(text.slice(match.index));
    const save = lasts === "easy" || lasts === "hard" ? lasts : "save";
    found.push([
      match.index,
      before || after ? { kind: "ongoing", ...common, save, shared: false } : { kind: "damage", ...common },
    ]);
  }
  for (const match of text.matchAll(HEALING)) {
    const aim = /\ball(?:y|ies)\b/.test(sentenceAt(match.index))
      ? ({ subject: "allies", pick: "chosen" } as const)
      : ({ subject: "self" } as const);
    found.push([match.index, { kind: "heal", ...aim, amount: amountIn(match) }]);
  }
  for (const { 0: word, index } of text.matchAll(CONDITION)) {
    // "A dazed enemy" and "if the target is dazed" only ask about one.
    if (/\b(?:an?|instead of|against|already|if [a-z' ]{1,20} is) $/.test(text.slice(0, index))) continue;
    const name = CONDITION_NAMES.find((each) => each === word && each !== "grabbed");
    const duration = durationAfter(text.slice(index));
    found.push([
      index,
      name
        ? { kind: "condition", ...aimAt(index), names: [name], duration, shared: false }
        : { kind: "grab", ...aimAt(index) },
    ]);
  }
  for (const attack of attacks) {
    const index = text.indexOf(` ${attack.toLowerCase().replaceAll("’", "'")}`);
    if (index >= 0) found.push([index, { kind: "extraAttack", subject: "nearby", pick: "chosen", attack }]);
  }
  const inOrder = found.toSorted(([a], [b]) => a - b).map(([, effect]) => effect);
  return [...new Map(inOrder.map((effect) => [JSON.stringify(effect), effect])).values()].slice(0, MOST);
}

/** The first that the rest of the sentence gives. With none, a save ends it, and the button says so. */
function durationAfter(rest: string): (typeof DURATIONS)[number] {
  const [said = ""] =
    /(?:easy|hard) save|save ends|until the (?:start|end) of [^.,;]*?(?:turn|battle)/.exec(rest.split(". ")[0]!) ?? [];
  if (!said.startsWith("until")) return said.startsWith("easy") ? "easy" : said.startsWith("hard") ? "hard" : "save";
  if (said.endsWith("battle")) return "battle";
  return `${said.includes("the start") ? "start" : "end"}-${/ of the (?!target)/.test(said) ? "source" : "target"}`;
}
