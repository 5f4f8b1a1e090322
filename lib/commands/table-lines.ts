import { compileDice } from "@/lib/dice/compile";
import { checked, refuse } from "@/lib/refusal";
import type { Command, Who } from "@/lib/rules/engine/commands";
import { pausedFights } from "@/lib/rules/engine/turns/pausing";
import { partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { MAX_COINS, name as nameSchema, text } from "@/lib/rules/engine/schemas";
import { folded, listed } from "@/lib/words";
import { readAdd, readCharacter, readRun } from "./adding";
import type { Context } from "./context";
import { readUnit } from "./unit-lines";
import { lookUp, resolveOne, resolveWho, takeNames } from "./names";
import { readCorrection } from "./correcting";
import type { Words } from "./words";
import { askedRoll } from "./story/hazards";
import type { Id } from "../rules/engine/state";

function takeProse(words: Words, field: string): string {
  return checked(text(10_000).min(1), words.takeText(), [field]);
}

export function takeWhoAfter(word: string, words: Words, scene: ReadContext): Who[] {
  const named = words.takeFrom(word);
  if (!named) return [];
  const who = resolveWho(scene, takeNames(named, scene, "a name"));
  named.end();
  return who;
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

/** Ids, or a name that all of them share. */
function soldIn(words: Words, scene: ReadContext): Id[] {
  const ids: Id[] = [];
  for (let id = words.takeId(); id; id = words.takeId()) ids.push(id);
  if (ids.length > 0) return ids;
  const name = folded(words.takeText());
  const alike = partyOf(scene).stash.items.filter((item) => folded(item.name) === name);
  return alike.length > 0
    ? alike.map(({ id }) => id)
    : refuse("Give the whole name of something in the stash, or sell it from the Party screen.");
}

/** The verbs that begin a line, in every ruleset. */
export const TABLE_VERBS: Record<string, (words: Words, context: Context) => Command> = {
  add: readAdd,
  pc: readCharacter,
  run: readRun,
  unit: readUnit,
  start: () => ({ do: "start" }),
  end: (words) => ({ do: "end", fight: words.takeId() }),
  pause: (words) => ({ do: "pause", fight: words.takeId() }),
  correct: readCorrection,
  resume(words, { scene }) {
    const paused = pausedFights(scene);
    const found = lookUp(paused, ({ fight }) => fight.name, words.takeText(), "paused fight");
    if (!Array.isArray(found)) return { do: "resume", id: found.id };
    return refuse(
      paused.length === 0
        ? "No fight is paused."
        : `Say which: ${listed(
            paused.map(({ fight }) => fight.name),
            "or",
          )}.`,
    );
  },
  jot: (words) => ({ do: "jot", text: takeProse(words, "note") }),
  ruling: (words) => ({ do: "ruling", text: takeProse(words, "ruling") }),
  ask(words, { scene }) {
    const who = takeWhoAfter("of", words, scene);
    return { do: "ask", who, ...askedRoll(scene, words.takeText()) };
  },
  next: (words) => ({ do: "next", group: words.accept("group") !== undefined, turn: words.takeId() }),
  roll: rolling(false),
  secret: rolling(true),
  title: (words) => ({ do: "title", text: checked(nameSchema, words.takeText(), ["title"]) }),
  notes: (words) => ({ do: "notes", text: checked(text(10_000), words.takeText(), ["notes"]) }),
  rule: (words) => ({ do: "house-rule", key: words.take("a house rule").bare, value: words.take("its value").bare }),

  answer(words) {
    const prompt = words.takeId();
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

  stash(words, { scene }) {
    const verb = words.accept("add", "drop", "reveal", "split", "sell");
    if (verb === "sell") return { do: "stash-sell", ids: soldIn(words, scene) };
    if (verb === "split") {
      const who = takeWhoAfter("among", words, scene);
      return {
        do: "stash-split",
        who,
        amount: words.isEmpty ? null : words.takeNumber("the gold to share", 1, MAX_COINS),
      };
    }
    if (verb === "add") return { do: "stash-item", name: checked(nameSchema, words.takeText(), ["item"]) };
    if (verb)
      return { do: `stash-${verb}`, id: words.takeId() ?? refuse("Pick it from the stash on the Party screen.") };
    if (!/^[+-]\d/.test(words.next)) refuse("Try stash +50, stash -20, stash split, or stash add and an item's name.");
    return { do: "stash-coins", amount: words.takeNumber("the gold") };
  },
};
