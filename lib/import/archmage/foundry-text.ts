import { plus } from "@/lib/words";
import { flattened } from "../markup";
import { dig } from "../values";

/** Files from before Foundry 10 say `data`. */
export function systemOf(document: unknown): unknown {
  return dig(document, "system") ?? dig(document, "data");
}

/** Rich text as plain words. An inline roll becomes its dice, with the variables that are known put in. */
export function foundryText(source: string, variables: Record<string, string>): string {
  const rolled = source
    .replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/\[\[(?:\/\w+ )?([^[\]]*)\]\]/g, (_, formula: string) => {
      const filled = formula.replace(/@([\w.]+)/g, (variable, key: string) =>
        Object.hasOwn(variables, key) ? variables[key]! : variable,
      );
      return simplified(filled.replace(/\((\d+)\)(?=d)/g, "$1").trim());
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
