import type { Who } from "@/lib/rules/engine/commands";
import { refuse } from "@/lib/refusal";
import type { Argument, Arguments, Marks, ValuesOf } from "./arguments";

/** Whom the parser found in a line. */
export interface Names {
  targets: Who[];
  marks: Marks;
}

/** In one argument that is searched for. */
const MOST_WORDS = 4;

/** These are taken out of a line first, so that the rest can be read from left to right. */
const READ_FIRST = ["keyed", "last", "anywhere"];

/** `command` is how the line begins, such as `WHO check`, for saying how to type it. */
export function readArguments<Declared extends Arguments>(
  command: string,
  declared: Declared,
  line: readonly string[],
  names: Names = { targets: [], marks: {} },
): ValuesOf<Declared> {
  const words = line.filter((each) => keyOf(each, declared) === undefined);
  const byKey = new Map(
    line.flatMap((each) => {
      const key = keyOf(each, declared);
      return key === undefined || each.length === key.length + 1 ? [] : [[key, each.slice(key.length + 1)] as const];
    }),
  );
  const hint = `Type it as: ${usageOf(command, declared)}.`;
  const missing = ({ wanted }: Argument<unknown>): never => refuse(`Give ${wanted}. ${hint}`);
  const fromKey = (argument: Argument<unknown>, said: string): unknown => {
    const parts = said.split(" ");
    const found = argument.match(parts, true);
    return found?.used === parts.length ? found.value : missing(argument);
  };

  const values: Record<string, unknown> = {};
  const inOrder = Object.entries(declared).sort(
    ([, a], [, b]) => Number(READ_FIRST.includes(b.place)) - Number(READ_FIRST.includes(a.place)),
  );
  for (const [key, argument] of inOrder) {
    const said = byKey.get(key);
    if (argument.place === "marks") values[key] = names.marks;
    else if (argument.place === "targets" || argument.place === "on") values[key] = names.targets;
    else if (argument.place === "several") {
      const all = (said?.split(",") ?? []).map((each) => fromKey(argument, each));
      for (let found = take(argument, words); found; found = take(argument, words)) all.push(found.value);
      values[key] = all.flat();
    } else if (said !== undefined) values[key] = fromKey(argument, said);
    else values[key] = (take(argument, words) ?? argument.omitted ?? missing(argument)).value;
  }

  // A verb that reads no words lets a remark follow it.
  const readers = Object.values(declared).filter(({ place }) => !["targets", "on", "marks"].includes(place));
  if (words.length > 0 && readers.length > 0) {
    const [only] = readers;
    refuse(`"${words.join(" ")}" means nothing here. ${readers.length === 1 ? `Give ${only!.wanted}. ` : ""}${hint}`);
  }
  // Each key was filled by its own argument.
  return values as ValuesOf<Declared>;
}

function keyOf(said: string, declared: Arguments): string | undefined {
  const key = said.slice(0, Math.max(0, said.indexOf("="))).toLowerCase();
  return Object.hasOwn(declared, key) ? key : undefined;
}

/** Takes the argument out of the words, from wherever it may stand. */
function take(argument: Argument<unknown>, words: string[]): { value: unknown } | undefined {
  const starts = argument.place === "keyed" ? 0 : argument.place === "next" ? 1 : words.length;
  for (let start = 0; start < starts; start++) {
    const found = argument.match(words.slice(start, argument.place === "next" ? undefined : start + MOST_WORDS), false);
    if (!found || (argument.place === "last" && start + found.used < words.length)) continue;
    words.splice(start, found.used);
    return found;
  }
  return undefined;
}

export function usageOf(command: string, declared: Arguments): string {
  const parts = Object.entries(declared).flatMap(([key, { usage, place, omitted }]) => {
    if (usage === "") return [];
    const shown = place === "keyed" ? `${key}=${usage}` : place === "several" ? `${usage}…` : usage;
    return omitted ? `[${shown}]` : shown;
  });
  return [command, ...parts].join(" ");
}
