import * as parse from "bread-n-butter";
import type { ActionFail, ActionResult, Parser } from "bread-n-butter";
import { memoizedByText } from "@/lib/memoized";

// The smallest parts of the grammar. All of it reads text that `plainly` has been through.

const FAILED: ActionFail = { type: "ActionFail", furthest: { index: 0, line: 1, column: 1 }, expected: [] };

const compiled = memoizedByText((pattern) => new RegExp(String.raw` ?(?:${pattern})(?!(?<=\w)[\w'])`, "y"));

/** Whole words that fit the pattern, after any space. `disguised` gives a text of the same length to try it on. */
export function words(pattern: string, disguised?: (text: string) => string): Parser<string> {
  let sticky: RegExp | undefined;
  return new parse.Parser((context) => {
    const { input, location } = context;
    sticky ??= compiled(pattern);
    sticky.lastIndex = location.index;
    if (!sticky.test(disguised ? disguised(input) : input)) return FAILED;
    const end = sticky.lastIndex;
    return context.ok(end, input.slice(location.index, end).trim());
  });
}

/** The library's own `or` keeps a list of what was expected, which costs more than the parsing and is never read here. */
export function firstOf<Parts extends Parser<unknown>[]>(
  ...parts: Parts
): Parser<ReturnType<Parts[number]["tryParse"]>> {
  return new parse.Parser((context) => {
    for (const part of parts) {
      const result = part.action(context);
      if (result.type === "ActionOK") return result as ActionResult<ReturnType<Parts[number]["tryParse"]>>;
    }
    return FAILED;
  });
}

export function maybe<Value>(part: Parser<Value>): Parser<Value | undefined> {
  return firstOf(part, parse.ok(undefined));
}

export function perhaps(pattern: string): Parser<string | undefined> {
  return maybe(words(pattern));
}

export function meaning<const Value>(pattern: string, value: Value): Parser<Value> {
  return words(pattern).map(() => value);
}

/** It fails where `read` gives nothing. */
export function understood<Said, Value>(
  part: Parser<Said>,
  read: (said: Said) => Value | null | undefined | false,
): Parser<Value> {
  return part.chain((said) => {
    const value = read(said);
    return value === null || value === undefined || value === false ? parse.fail<Value>([]) : parse.ok(value);
  });
}

/** Any of these parts in any order, gathered into one record. */
export function anyOrder<Found extends object>(...parts: Parser<Partial<Found>>[]): Parser<Partial<Found>> {
  return firstOf(...parts)
    .repeat(0, 12)
    .map((all) => Object.assign({}, ...all) as Partial<Found>);
}

/** "A", "A and B", or "A, B, and C". */
export function listOf<Value>(part: Parser<Value>, last: "and" | "or" | "and|or"): Parser<Value[]> {
  return part.sepBy(words(`,? ?(?:${last})|[,/]`), 1, 12);
}

const REST = parse.match(/[^]*/);

/** What the part makes of the start of the text, and how far that reaches. */
export function readStart<Value>(part: Parser<Value>, text: string): { value: Value; length: number } | null {
  const result = part.and(REST).parse(text);
  return result.type === "ParseOK" ? { value: result.value[0], length: text.length - result.value[1].length } : null;
}

export function readWhole<Value>(part: Parser<Value>, text: string): Value | null {
  const start = readStart(part, text);
  return start && /^[.!\s]*$/.test(text.slice(start.length)) ? start.value : null;
}
