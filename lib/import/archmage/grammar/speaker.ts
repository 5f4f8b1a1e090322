import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { memoized, memoizedByText } from "@/lib/memoized";
import { plainly } from "../../values";
import { understood, words } from "./words";

/** Whose text it is: the monster's name and type, and its attacks with whom each is aimed at. */
export interface Speaker {
  name: string;
  type: string;
  attacks: { name: string; aim: string; isMelee: boolean }[];
}

const FILLER = /^(?:an?|the|of|and|or|aka|attack|melee|basic|enemy|target|ally|creature|\d+)$/;

const escaped = (text: string): string => text.replace(/[^\w\s']/g, String.raw`\$&`);

/** The monster by any part of its name, such as "the hag" for the Weir Hag. */
export const ownName = memoized(({ name, type }: Speaker): RegExp => {
  const parts = plainly(`${name} ${type}`)
    .split(/[^\p{L}\d']+/u)
    .filter((word) => word && !FILLER.test(word))
    .slice(0, 12)
    .map((word) => word.replace(/(?<!s)s$|'s?$/, ""));
  const word = `(?:${[...parts, "monster"].join("|")})(?:e?s)?`;
  return new RegExp(
    `(?<![\\w'-])(?:this creature|(?:(?:the|this|an?) )?(?:${word}(?:(?:'s)?(?: of(?: the)?)?[ -](?=${word}\\b)))*${word})\\b`,
    "g",
  );
});

/** The text with a row of capitals for the monster's name, so that one pattern serves every monster. */
const withoutName = memoized((speaker: Speaker) =>
  memoizedByText((text) => text.replace(ownName(speaker), (name) => "X".repeat(name.length))),
);

/** A pattern that holds the monster's name, with `SELF` in its place. */
export function naming(speaker: Speaker, pattern: string): Parser<string> {
  return words(pattern.replaceAll("SELF", "X+"), withoutName(speaker));
}

/** One of its attacks, by its whole name or by words that no other has. */
export const attackNamed = memoized(({ attacks }: Speaker): Parser<string> => {
  const known = new Map<string, string | null>();
  const bare = (name: string): string =>
    plainly(name)
      .replace(/\[[^\]]*\]|\([^)]*\)/g, "")
      .trim();
  for (const { name } of attacks) {
    const all = bare(name).split(" ").slice(0, 8);
    all.forEach((first, from) => {
      for (let to = from + 1; to <= all.length; to++) {
        const part = all.slice(from, to).join(" ").replace(/,$/, "");
        if (!FILLER.test(first) && !FILLER.test(all[to - 1]!))
          known.set(part, (known.get(part) ?? name) === name && known.get(part) !== null ? name : null);
      }
    });
  }
  for (const { name } of attacks.toReversed()) known.set(bare(name), name).set(plainly(name), name);
  const said = [...known.keys()].filter((part) => part && known.get(part)).sort((a, b) => b.length - a.length);
  return said.length > 0 ? understood(words(said.map(escaped).join("|")), (part) => known.get(part)) : parse.fail([]);
});
