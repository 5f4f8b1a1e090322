import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { memoized, memoizedByText } from "@/lib/memoized";
import { plainly } from "../../values";
import { readStart, readWhole, words } from "./words";

/** Whose text it is: the monster's name and type, and its attacks with whom each is aimed at. */
export interface Speaker {
  name: string;
  type: string;
  attacks: { name: string; aim: string; isMelee: boolean }[];
}

const FILLER = /^(?:an?|the|of|and|or|aka|attack|melee|basic|enemy|target|ally|creature|\d+)$/;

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

/** Whose text is being read. Building a grammar for each monster would take longer than reading its text does. */
let speaking: Speaker = { name: "", type: "", attacks: [] };

/** What the part makes of the start of a monster's text, and how far that reaches. */
export function readStartAs<Value>(
  speaker: Speaker,
  part: Parser<Value>,
  text: string,
): ReturnType<typeof readStart<Value>> {
  speaking = speaker;
  return readStart(part, text);
}

export function readWholeAs<Value>(speaker: Speaker, part: Parser<Value>, text: string): Value | null {
  speaking = speaker;
  return readWhole(part, text);
}

export function speakersName(): string {
  return speaking.name;
}

/** A pattern that holds the monster's name, with `SELF` in its place. */
export function naming(pattern: string): Parser<string> {
  return words(pattern.replaceAll("SELF", "X+"), (text) => withoutName(speaking)(text));
}

/** The ways to name each attack, longest first: its whole name, or words that no other has. */
const attackWords = memoized(({ attacks }: Speaker): [said: string, name: string][] => {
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
  return [...known]
    .flatMap(([said, name]): [string, string][] => (said && name ? [[said, name]] : []))
    .sort(([a], [b]) => b.length - a.length);
});

export const attackNamed = new parse.Parser<string>((context) => {
  const {
    input,
    location: { index },
  } = context;
  const start = index + Number(input[index] === " ");
  const [said, name] =
    attackWords(speaking).find(
      ([each]) => input.startsWith(each, start) && !/[\w']/.test(input[start + each.length] ?? ""),
    ) ?? [];
  return said ? context.ok(start + said.length, name!) : context.fail(index, []);
});
