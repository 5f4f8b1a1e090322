import { KIND_TOKENS, TOKENS, UNKNOWN_TOKEN, ADVENTURER_TOKEN } from "@/content/tokens";
import { creatureSubject } from "@/lib/story/portraits";
import type { Combatant, Id, Sheet, StatBlock } from "../engine/state";
import { memoizedByText } from "@/lib/memoized";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { folded } from "@/lib/words";
import { type ReadContext, blockOf } from "../engine/context";

export interface Face {
  /** The name of a drawing, for when there is no portrait. */
  token: string;
  /** A picture's id. */
  portrait: Id | null;
}

const byWord = (tokens: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(tokens).flatMap(([token, words]) => words.split(" ").map((word) => [word, token])));
const [PARTICULAR, GENERAL] = [byWord(TOKENS), byWord(KIND_TOKENS)];

/** The last word that is known decides, as in "Wolf Spider".  */
function tokenIn(text: string, tokens: Map<string, string>): string | undefined {
  const words = folded(text)
    .split(/[^a-z]+/)
    .reverse();
  const forms = words.flatMap((word) => [
    word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ves$/, "f"),
    word.replace(/men$/, "man"),
  ]);
  return forms.map((form) => tokens.get(form)).find(Boolean);
}

/** Takes a name, and on a second line a type. What follows "of" counts less, and the type least. */
const tokenFor = memoizedByText((text) => {
  const [name = "", kind = ""] = text.split("\n");
  const phrases = [...name.split(/\bof\b|[,(]/i), kind];
  return (
    phrases.map((phrase) => tokenIn(phrase, PARTICULAR) ?? tokenIn(phrase, GENERAL)).find(Boolean) ?? UNKNOWN_TOKEN
  );
});

export function creatureToken(rules: Ruleset, block: StatBlock): string {
  return tokenFor(`${block.name}\n${rules.planning.facets(block).Type ?? ""}`);
}

export function characterToken({ display }: Ruleset, sheet: Sheet): string {
  return tokenIn(display.looks?.(sheet) ?? "", GENERAL) ?? ADVENTURER_TOKEN;
}

/** Behind an alias, players get a token that is chosen from the alias alone, and no portrait. */
export function faceOf(scene: ReadContext, who: Combatant, portraits: Record<string, Id>): Face {
  if (who.kind === "character")
    return { token: characterToken(scene.rules, who.sheet), portrait: portraits[who.id] ?? null };
  if (scene.audience === "players" && who.alias) return { token: tokenFor(who.alias), portrait: null };
  const block = blockOf(scene, who);
  const token = scene.rules.schedule.phases ? tokenFor(block.name) : creatureToken(scene.rules, block);
  return { token, portrait: portraits[creatureSubject(block.name)] ?? null };
}
