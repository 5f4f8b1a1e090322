import { integer, type Argument } from "@/lib/rules/engine/verbs/arguments";
import { DEEPEST } from "./random-traps";

/** A dungeon level, or feet as in 500ft. */
export const DEPTH: Argument<number> = {
  ...integer("the depth as a dungeon level", 1, DEEPEST, "DEPTH"),
  match(words) {
    const used = words[1] === "ft" || words[1] === "'" ? 2 : 1;
    const [, number, feet] = /^(\d{1,4})(ft|')?$/i.exec(words.slice(0, used).join("")) ?? [];
    const value = feet ? Math.round(Number(number) / 50) : Number(number);
    return value >= 1 && value <= DEEPEST ? { value, used } : undefined;
  },
};
