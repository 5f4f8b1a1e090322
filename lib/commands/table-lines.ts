import { compileDice } from "@/lib/dice/compile";
import { checked, refuse } from "@/lib/refusal";
import type { Command } from "@/lib/rules/fight/commands";
import type { Id } from "@/lib/rules/fight/state";
import { name as nameSchema, text } from "@/lib/rules/schemas";
import { readAdd, readCharacter, readRun } from "./adding";
import type { Context } from "./context";
import { resolveOne } from "./names";
import type { Words } from "./words";

/** Takes an `@id`, if one is next. */
export function takeId(words: Words): Id | null {
  return words.next.startsWith("@") ? words.take("an id").text.slice(1) : null;
}

function rolling(secret: boolean): (words: Words, context: Context) => Command {
  return (words, { scene, selected }) => {
    const dice = words
      .takeAll()
      .map(({ raw }) => raw)
      .join(" ");
    compileDice(dice);
    return { do: "roll", dice, secret, by: scene.audience === "players" ? (selected[0] ?? null) : null };
  };
}

/** The verbs that begin a line, in every ruleset. */
export const TABLE_VERBS: Record<string, (words: Words, context: Context) => Command> = {
  add: readAdd,
  pc: readCharacter,
  run: readRun,
  start: () => ({ do: "start" }),
  end: () => ({ do: "end" }),
  next: (words) => ({ do: "next", group: words.accept("group") !== undefined, turn: takeId(words) }),
  roll: rolling(false),
  secret: rolling(true),
  title: (words) => ({ do: "title", text: checked(nameSchema, words.takeText(), ["title"]) }),
  notes: (words) => ({ do: "notes", text: checked(text(10_000), words.takeText(), ["notes"]) }),
  rule: (words) => ({ do: "house-rule", key: words.take("a house rule").bare, value: words.take("its value").bare }),

  answer(words) {
    const prompt = takeId(words);
    if (words.isEmpty || /^(?:roll|skip|@[\w-]+)$/.test(words.next))
      return { do: "answer", prompt, answer: words.takeText().toLowerCase() || "roll" };
    return refuse("An answer is roll, skip, pass, fail, total N, or rolled and the faces.");
  },

  /** The strip of called numbers, as one step: `initiative ada=14 bo=roll`. */
  initiative(words, { scene }) {
    const calls = words.takeAll().map(({ raw }) => {
      const [, name, total] =
        /^(.+)=(-?\d{1,3}|roll)$/i.exec(raw) ?? refuse(`Give each call as NAME=NUMBER or NAME=roll, not ${raw}.`);
      return { id: resolveOne(scene, name!).id, total: /\d/.test(total!) ? Number(total) : null };
    });
    return calls.length > 0 ? { do: "initiative", calls } : refuse("Give the calls, as in: initiative ada=14 bo=9.");
  },

  treasure(words) {
    const type = words.takeNumber("the treasure type", 1, 9);
    return { do: "treasure", type, untilSomething: words.accept("something") !== undefined };
  },

  stash(words) {
    const verb = words.accept("add", "drop", "reveal");
    if (verb === "add") return { do: "stash-item", name: checked(nameSchema, words.takeText(), ["item"]) };
    if (verb)
      return { do: `stash-${verb}`, id: takeId(words) ?? refuse("Pick it from the stash on the Party screen.") };
    if (!/^[+-]\d/.test(words.next)) refuse("Try stash +50, stash -20, or stash add and an item's name.");
    return { do: "stash-coins", amount: words.takeNumber("the gold") };
  },
};
