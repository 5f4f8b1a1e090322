import { load } from "js-yaml";
import { isFields } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import type { Finder } from "../finds";
import { dig, textAt, YAML_OPTIONS } from "../values";
import { printedFromKeys } from "./keyed-monster";
import { monsterFrom } from "./monster";

type Keys = Record<string, unknown>;

const FENCE = /^[> ]*(?:```|~~~)+ *(?:statblock|13a) *\n([^]*?)(?:^[> ]*(?:```|~~~)|(?![^]))/gim;
const BASE_KEYS = ["monster", "creature", "extends"];
const LONGEST_CHAIN = 10;

/** The stat blocks in a note, in fences or in its front matter. False if it has none. */
export function readObsidian(source: string, finder: Finder): boolean {
  const [, front = ""] = /^\s*---\n([^]*?)\n---/.exec(source) ?? [];
  const fences = [...source.matchAll(FENCE)].map(({ 1: yaml, index }) => ({ yaml: yaml!, index }));
  if (/^statblock: *true/im.test(front)) fences.unshift({ yaml: front, index: 0 });
  // Some vaults give a monster's strength only in the front matter.
  const [, strength] = /^strength: *(.*)/im.exec(front) ?? [];
  const stem = finder.file.replace(/^.*\/|\.\w+$/g, "");

  let [line, counted] = [1, 0];
  const blocks = fences.map(({ yaml, index }) => {
    line += source.slice(counted, index).split("\n").length - 1;
    counted = index;
    return { line, yaml, keys: parsed(yaml, yaml === front ? { name: stem } : {}) };
  });
  for (const { keys } of blocks)
    if (typeof keys !== "string" && !isMention(keys) && textAt(keys, "name"))
      finder.reading.bases[keyOf(textAt(keys, "name"))] ??= keys;

  const own = blocks.filter(
    ({ keys, yaml }) =>
      typeof keys === "string" || !(isMention(keys) || (yaml === front && fences.length > 1 && !textAt(keys, "pd"))),
  );
  for (const { line: at, yaml, keys } of own) {
    const [, name = ""] = /^[> ]*name: *["“]?([^"”\n]*)/im.exec(yaml) ?? [];
    finder.record(at, name, (remarks) => {
      const whole = { strength, ...withBases(typeof keys === "string" ? refuse(keys) : keys, finder, 0) };
      return { kind: "creature", ruleset: "archmage", block: monsterFrom(printedFromKeys(whole, remarks), remarks) };
    });
  }
  return fences.length > 0;
}

/** Its keys, or why it has none. */
function parsed(yaml: string, defaults: Keys): Keys | string {
  const bare = yaml
    .replace(/^> ?/gm, "")
    .replace(/[\u00a0\t]/g, " ")
    .replace(/(?<=: )“(.*)” *$/gm, (_, text: string) => JSON.stringify(text));
  try {
    const keys = load(bare, YAML_OPTIONS);
    return isFields(keys) ? { ...defaults, ...keys } : "Its stat block has no keys and values.";
  } catch (error) {
    return `Its stat block is not valid YAML: ${(error as Error).message.split("\n")[0]}.`;
  }
}

/** A prefix keeps a name such as "constructor" from meaning anything to an object. */
function keyOf(name: string): string {
  return `=${folded(name.replace(/^\[\[|\]\]$/g, ""))}`;
}

function basesOf(keys: Keys): string[] {
  return BASE_KEYS.flatMap((key) => [dig(keys, key) ?? []].flat(3)).map(String);
}

/** It only shows a stat block that is written elsewhere. */
function isMention(keys: Keys): boolean {
  return (
    basesOf(keys).length > 0 &&
    Object.keys(keys).every((key) => [...BASE_KEYS, "layout", "columns"].includes(key.toLowerCase()))
  );
}

/** Its own keys over those of the blocks that it builds on. `traits+` adds to a list, and `traits-` takes from it by name. */
function withBases(keys: Keys, finder: Finder, depth: number): Keys {
  if (depth > LONGEST_CHAIN) refuse("Its stat block builds on itself.");
  const whole: Keys = {};
  for (const name of basesOf(keys)) {
    const base = finder.reading.bases[keyOf(name)] ?? finder.options.bases?.[keyOf(name)];
    if (base === keys && textAt(keys, "pd")) continue;
    if (!isFields(base)) {
      finder.reading.unresolved.push(finder.file);
      refuse(`It builds on ${name}, which is in none of these notes. Import that note with it.`);
    }
    Object.assign(whole, withBases(base, finder, depth + 1));
  }
  for (const [given, value] of Object.entries(keys)) {
    const key = given.replace(/[+-]$/, "").toLowerCase();
    const [had, named] = [[whole[key] ?? []].flat(), [value].flat()];
    const isNamed = (entry: unknown): boolean =>
      named.some((each) => (textAt(each, "name") || each) === textAt(entry, "name"));
    whole[key] = given.endsWith("+")
      ? [...had, ...named]
      : given.endsWith("-")
        ? had.filter((entry) => !isNamed(entry))
        : value;
  }
  return whole;
}
