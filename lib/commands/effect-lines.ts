import { checked, refuse } from "@/lib/refusal";
import type { Duration, TargetedCommand } from "@/lib/rules/engine/commands";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import type { ReadContext } from "@/lib/rules/engine/context";
import { RULESETS } from "@/lib/rules/games";
import { name as nameSchema } from "@/lib/rules/engine/schemas";
import { listed } from "@/lib/words";
import { resolveOne } from "./names";
import { Words } from "./words";

const DURATION = /^(?:easy|save|hard|battle|until (?:start|end) \S+|\d+(?: rounds?)?)$/;
const STAT_SPELLINGS: Record<string, string> = {
  attack: "attacks",
  hit: "attacks",
  save: "saves",
  defence: "defences",
  defense: "defences",
  defenses: "defences",
};

/** Referees borrow conditions across games. One from another ruleset is a label, with no numbers. */
export function isCondition(word: string): boolean {
  return RULESETS.some(({ conditions }) => Object.hasOwn(conditions, word));
}

export function readCondition(name: string, words: Words, scene: ReadContext): TargetedCommand {
  const duration = takeDuration(words, scene);
  if (!words.isEmpty)
    refuse(
      `"${words.takeText()}" is no duration. Try easy, save, hard, battle, 3 rounds, until start WHO or until end WHO.`,
    );
  return { do: "add-effect", what: { kind: "condition", name }, duration };
}

export function readModifier(words: Words, scene: ReadContext): TargetedCommand {
  const amount = words.takeNumber("the modifier", -99, 99);
  const stats = ["attacks", "damage", "saves", "defences", ...scene.rules.defences];
  const typed = words.take(`one of ${listed(stats, "or")}`).text.toLowerCase();
  const stat = Object.hasOwn(STAT_SPELLINGS, typed) ? STAT_SPELLINGS[typed]! : typed;
  if (!stats.includes(stat)) refuse(`"${typed}" takes no modifier. Try ${listed(stats, "or")}.`);
  return { ...readCondition("", words, scene), what: { kind: "modifier", stat, amount } } as TargetedCommand;
}

export function readTag(words: Words, scene: ReadContext, first = words.take("the tag's text").text): TargetedCommand {
  const duration = takeDuration(words, scene);
  return {
    do: "add-effect",
    what: { kind: "tag", text: checked(nameSchema, `${first} ${words.takeText()}`, ["tag"]) },
    duration,
  };
}

export function readOngoing(words: Words): TargetedCommand {
  const amount = words.takeNumber("the ongoing damage", 1);
  const save = words.takeEnding(/^(?:easy|save|hard)$/, 1)?.[0]?.bare ?? "save";
  return {
    do: "add-effect",
    what: { kind: "ongoing", amount, type: takeType(words) },
    duration: { kind: "save", needs: SAVES[save as keyof typeof SAVES] },
  };
}

/** The rest of the line, as a kind of damage. */
export function takeType(words: Words): string {
  const type = words.takeText().toLowerCase();
  const condition = type.split(" ").find(isCondition);
  if (condition) refuse(`"${condition}" is a condition, not a type of damage. Give it on a line of its own.`);
  return /^[\p{L} -]{0,40}$/u.test(type)
    ? type
    : refuse(`"${type}" is not a type of damage. Dice and their modifiers take no spaces here.`);
}

function takeDuration(words: Words, scene: ReadContext): Duration {
  const ending = words.takeEnding(/^until (?:start|end) \S+$/, 3) ?? words.takeEnding(DURATION, 2);
  if (!ending) return { kind: "never" };
  const [{ bare }, edge, who] = ending as [(typeof ending)[0], ...typeof ending];
  if (bare === "battle") return { kind: "battle" };
  if (bare === "until")
    return { kind: "until", edge: edge!.bare as "start" | "end", who: resolveOne(scene, who!.raw).id };
  if (bare in SAVES) return { kind: "save", needs: SAVES[bare as keyof typeof SAVES] };
  return { kind: "rounds", rounds: new Words(bare).takeNumber("the number of rounds", 1, 9999) };
}
