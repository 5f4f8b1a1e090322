import type { ReadContext } from "@/lib/rules/engine/context";
import type { Command, Who } from "@/lib/rules/engine/commands";
import type { Argument, Marks } from "@/lib/rules/engine/verbs/arguments";
import { readArguments } from "@/lib/rules/engine/verbs/reading";
import { commandOf } from "@/lib/rules/engine/verbs/verbs";
import type { Words } from "./words";
import { resolveWho, takeNames } from "./names";

/** Reads what follows one of a game's own verbs, by the arguments that it declares. */
export function readVerbLine(verb: string, words: Words, scene: ReadContext, who: Who[]): Command {
  const declared = scene.rules.verbs[verb]!;
  const inPlace = (place: string): Argument<unknown> | undefined =>
    Object.values(declared.arguments).find((each) => each.place === place);
  const marks = pluckNames(words, scene, inPlace("marks")?.choices ?? []);
  const keyed = inPlace("targets") || inPlace("on") ? pluckNames(words, scene, ["targets"]).targets : undefined;

  let targets = keyed ?? [];
  if (!keyed && inPlace("targets")) {
    words.accept("on", "at");
    targets = resolveWho(scene, takeNames(words, scene, "a target"));
    if (inPlace("marks")) words.end();
  }
  const aimed = inPlace("on") && words.takeFrom("on");
  if (aimed) {
    targets = resolveWho(scene, takeNames(aimed, scene, "a target"));
    if (inPlace("marks")) aimed.end();
  }

  const rest = words.takeAll().map(({ text }) => text);
  const values = readArguments(commandOf(verb, declared), declared.arguments, rest, { targets, marks });
  return { do: "verb", verb, who, values, words: rest, targets };
}

function pluckNames(words: Words, scene: ReadContext, keys: readonly string[]): Marks {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const names = words.pluckValue(key);
      return names === undefined ? [] : [[key, resolveWho(scene, names.raw)]];
    }),
  );
}
