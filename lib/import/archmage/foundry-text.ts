import { plus } from "@/lib/words";
import { flattened } from "../markup";
import { dig, textAt } from "../values";

/** Files from before Foundry 10 say `data`. */
export function systemOf(document: unknown): unknown {
  return dig(document, "system") ?? dig(document, "data");
}

export const INLINE_ROLL = /\[\[(?:\/\w+ )?([^[\]]*)\]\]/g;

export function withoutLinks(source: string): string {
  return source.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1");
}

/** A monster's rich text as plain words. An inline roll becomes its dice, with the variables that are known put in. */
export function foundryText(source: string, variables: Record<string, string>): string {
  if (source === "") return "";
  const rolled = withoutLinks(source).replace(INLINE_ROLL, (_, formula: string) => {
    const filled = formula.replace(/@([\w.]+)/g, (variable, key: string) =>
      Object.hasOwn(variables, key) ? variables[key]! : variable,
    );
    // An asterisk would be taken for Markdown.
    return simplified(filled.replace(/\((\d+)\)(?=d)/g, "$1").trim()).replaceAll("*", "×");
  });
  return flattened(rolled);
}

/** Adds up the plain numbers in a sum, so that "d20 + 4 + 5 + 0" reads "d20+9". */
function simplified(formula: string): string {
  const terms = formula
    .replaceAll(" ", "")
    .replaceAll("+-", "-")
    .split(/(?=[+-])/);
  if (!terms.every((term) => /^[+-]?(?:\d*d)?\d+$/.test(term))) return formula;
  const dice = terms
    .filter((term) => term.includes("d"))
    .join("")
    .replace(/^\+/, "");
  const sum = terms.reduce((total, term) => total + (term.includes("d") ? 0 : Number(term)), 0);
  return dice ? plus(dice, sum) : String(sum);
}

/** An exported document tells its edition only by the book or the pack that it came from. */
export function isFromSecondEdition(document: unknown): boolean {
  const sources = [
    "_stats.compendiumSource",
    "flags.core.sourceId",
    "system.publicationSource",
    "system.publicationSource.value",
  ];
  return sources.some((path) => /\b2e\b/i.test(textAt(document, path)));
}
