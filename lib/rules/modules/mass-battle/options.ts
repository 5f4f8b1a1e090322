import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";

/** The words after a battle's verb: `figures=6`, `rear`, or several flags at once as `with=rear,uphill`. */
export class Options {
  private readonly said = new Map<string, string>();

  constructor(words: string[]) {
    for (const word of words) {
      const [, key = "", value = ""] = /^([^=]*)=?(.*)$/s.exec(word.toLowerCase())!;
      if (key.endsWith("with"))
        for (const flag of value.split(",")) this.said.set(key.slice(0, -"with".length) + flag, "");
      else this.said.set(/^[+-]\d+$/.test(key) ? "modifier" : key, /^[+-]\d+$/.test(key) ? key : value);
    }
  }

  /** Refuses any word that is not one of these. */
  only(known: string[]): this {
    const unknown = [...this.said.keys()].find((key) => !known.includes(key));
    return unknown === undefined
      ? this
      : refuse(
          `"${unknown}" means nothing here. Try ${listed(
            known.filter((key) => !key.startsWith(THEIR) && key !== "modifier"),
            "or",
          )}.`,
        );
  }

  has(key: string): boolean {
    return this.said.has(key);
  }

  number(key: string, least = -99, most = 999): number | undefined {
    const value = this.said.get(key);
    if (value === undefined) return undefined;
    return /^[+-]?\d+$/.test(value) && Number(value) >= least && Number(value) <= most
      ? Number(value)
      : refuse(`Give ${key} as a whole number from ${least} to ${most}.`);
  }
}

/** In a clash, this begins the words that are about the target's blows. */
export const THEIR = "their-";
