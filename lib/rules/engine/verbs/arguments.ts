import { listed } from "@/lib/words";
import type { Ability } from "@/lib/rules/engine/schemas";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Who } from "@/lib/rules/engine/commands";

// A verb declares what may follow it once, from these parts. Its parsing, its line in the help, its completions and
// its forms' fields all come from that. Any argument can also be given as `key=value`, which is what a form sends.

export interface Argument<Value> {
  /** As the help shows it, such as `ABILITY` or `easy|hard`. Empty if the summary tells of it. */
  usage: string;
  /** Finishes the sentence "Give …". */
  wanted: string;
  /** Where it stands in a line. One that is `several` may come any number of times, and its value is a list. */
  place: "next" | "last" | "anywhere" | "keyed" | "several" | NamesPlace;
  /** Reads it from the start of these words. */
  match(words: readonly string[], isKeyed: boolean): Match<Value> | undefined;
  /** Without this, it must be given. */
  omitted?: { value: Value };
  /** The words that the command bar and a form offer for it. */
  choices: readonly string[];
  field: "text" | "number" | "toggle" | "choice" | "choices";
}

/** The parser looks these up among the combatants: straight after the verb, after `on`, or after a key. */
type NamesPlace = "targets" | "on" | "marks";

interface Match<Value> {
  value: Value;
  /** How many words it took. */
  used: number;
}

export type Arguments = Record<string, Argument<unknown>>;
export type ValuesOf<Declared extends Arguments> = {
  [Key in keyof Declared]: Declared[Key] extends Argument<infer Value> ? Value : never;
};

/** One word, which `read` turns into a value or declines. */
export function word<Value>(usage: string, wanted: string, read: (word: string) => Value | undefined): Argument<Value> {
  return {
    usage,
    wanted,
    place: "next",
    choices: [],
    field: "text",
    match([first]) {
      const value = first === undefined ? undefined : read(first.toLowerCase());
      return value === undefined ? undefined : { value, used: 1 };
    },
  };
}

export function integer(what: string, least: number, most: number, usage = "N"): Argument<number> {
  const wanted = `${what}, from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}`;
  const read = (said: string): number | undefined =>
    /^[+-]?\d+$/.test(said) && Number(said) >= least && Number(said) <= most ? Number(said) + 0 : undefined;
  return { ...word(usage, wanted, read), field: "number" };
}

/** A number that needs its sign, unless its key is given. */
export function change(what: string, most: number): Argument<number> {
  const plain = integer(what, -most, most, "±N");
  return {
    ...plain,
    wanted: `${what} with a sign, as in +2`,
    match: (words, isKeyed) => (isKeyed || /^[+-]/.test(words[0] ?? "") ? plain.match(words, isKeyed) : undefined),
  };
}

/** A choice may be several words long. Where it is `loose`, a part of it will do. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  { usage = choices.join("|"), loose = false } = {},
): Argument<Choice> {
  const longest = Math.max(...choices.map((choice) => choice.split(" ").length));
  const tests = [
    (choice: string, said: string) => choice === said,
    ...(loose
      ? [
          (choice: string, said: string) => choice.startsWith(said),
          (choice: string, said: string) => choice.includes(said),
        ]
      : []),
  ];
  return {
    usage,
    wanted: listed(choices, "or"),
    place: "next",
    choices,
    field: "choice",
    match(words) {
      for (let used = Math.min(longest, words.length); used > 0; used--) {
        const said = words.slice(0, used).join(" ").toLowerCase();
        for (const test of tests) {
          const value = choices.find((choice) => said !== "" && test(choice, said));
          if (value) return { value, used };
        }
      }
      return undefined;
    },
  };
}

export const ABILITY: Argument<Ability> = {
  ...word("ABILITY", `an ability: ${listed(ABILITIES, "or")}`, (said) =>
    ABILITIES.find((each) => said.startsWith(each)),
  ),
  choices: ABILITIES,
  field: "choice",
};

/** The rest of the line, as it was typed. */
export function freeText(usage: string): Argument<string> {
  return {
    usage,
    wanted: "some text",
    place: "next",
    choices: [],
    field: "text",
    match: (words) => ({ value: words.join(" "), used: words.length }),
  };
}

/** The rest of the line, in lower case. The rule looks it up, and says what there is if it is empty or unknown. */
export function nameOfA(usage: string, choices: readonly string[] = []): Argument<string> {
  return {
    ...converted(freeText(usage), (said) => said.toLowerCase()),
    choices,
    field: choices.length > 0 ? "choice" : "text",
  };
}

/** True if the word stands anywhere in the line. */
export function flag(said: string): Argument<boolean> {
  return {
    ...anywhere(
      optional(
        converted(oneOf([said]), () => true),
        false,
      ),
    ),
    field: "toggle",
  };
}

export function optional<Value, const Usual>(argument: Argument<Value>, value: Usual): Argument<Value | Usual> {
  return { ...argument, omitted: { value } };
}

export function anywhere<Value>(argument: Argument<Value>): Argument<Value> {
  return { ...argument, place: "anywhere" };
}

/** It ends the line, so that a name of any length can come before it. */
export function last<Value>(argument: Argument<Value>): Argument<Value> {
  return { ...argument, place: "last" };
}

/** It is only ever given as `key=value`. */
export function keyed<Value>(argument: Argument<Value>): Argument<Value> {
  return { ...argument, place: "keyed" };
}

export function several<Value>(argument: Argument<Value>): Argument<Value[]> {
  return { ...converted(argument, (value) => [value]), place: "several", omitted: { value: [] }, field: "choices" };
}

/** The word may come first, as in `dc 15`. */
export function after<Value>(filler: string, argument: Argument<Value>): Argument<Value> {
  return {
    ...argument,
    match(words, isKeyed) {
      const skipped = Number(words[0]?.toLowerCase() === filler);
      const found = argument.match(words.slice(skipped), isKeyed);
      return found && { value: found.value, used: found.used + skipped };
    },
  };
}

export function either<First, Second>(first: Argument<First>, second: Argument<Second>): Argument<First | Second> {
  return {
    usage: `${first.usage}|${second.usage}`,
    wanted: `${first.wanted}, or ${second.wanted}`,
    place: "next",
    choices: [...first.choices, ...second.choices],
    field: first.field,
    match: (words, isKeyed) => first.match(words, isKeyed) ?? second.match(words, isKeyed),
  };
}

export function converted<From, To>(
  { omitted, ...argument }: Argument<From>,
  convert: (value: From) => To,
): Argument<To> {
  return {
    ...argument,
    ...(omitted && { omitted: { value: convert(omitted.value) } }),
    match(words, isKeyed) {
      const found = argument.match(words, isKeyed);
      return found && { value: convert(found.value), used: found.used };
    },
  };
}

function names<Value>(place: NamesPlace, usage: string, field: Argument<Value>["field"]): Argument<Value> {
  return { usage, wanted: "a target", place, choices: [], field, match: () => undefined };
}

/** Declare one of these four under the key `targets`. */
export const TARGET = names<Who[]>("targets", "TARGET", "choice");
export const TARGETS = names<Who[]>("targets", "TARGETS", "choices");
export const ON_TARGET = optional(names<Who[]>("on", "on TARGET", "choice"), [] as Who[]);
export const ON_TARGETS = optional(names<Who[]>("on", "on TARGETS", "choices"), [] as Who[]);

export type Marks<Key extends string = string> = Partial<Record<Key, Who[]>>;

/** Keys whose values are lists of names, as in `evasion=ada,bo`. */
export function marks<Key extends string>(keys: readonly Key[]): Argument<Marks<Key>> {
  return { ...optional(names<Marks<Key>>("marks", `${keys.join("|")}=WHO`, "choices"), {}), choices: keys };
}
