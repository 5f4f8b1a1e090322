import { checked, refuse } from "@/lib/refusal";
import type { Command } from "@/lib/rules/engine/commands";
import type { Keys } from "@/lib/rules/engine/ruleset";
import { MAX_COMBATANTS } from "@/lib/rules/engine/state";
import { name as nameSchema } from "@/lib/rules/engine/schemas";
import { listed } from "@/lib/words";
import type { Context } from "./context";
import { lookUp, resolveOne } from "./names";
import { Words } from "./words";

const FLAGS = ["mook", "hidden", "mindless", "ally", "start"];

export function pluckKeys(words: Words): Keys {
  const pairs = words
    .pluck(({ raw }) => /^[a-z]+=/i.test(raw))
    .map(({ text }) => [text.slice(0, text.indexOf("=")).toLowerCase(), text.slice(text.indexOf("=") + 1)] as const);
  const twice = pairs.find(([key], index) => pairs.findIndex(([other]) => other === key) !== index);
  return twice ? refuse(`${twice[0]} is given twice.`) : Object.fromEntries(pairs);
}

export function readAdd(words: Words, { scene, bestiary }: Context): Command {
  const count = words.accept("some")
    ? null
    : /^[+-]?\d+$/.test(words.next)
      ? words.takeNumber("the number to add", 1, MAX_COMBATANTS)
      : 1;
  const first = words.take("a creature's name");
  if (/^[a-z]+=/i.test(first.raw)) refuse("Give the creature a name before its keys, as in: add Ogre hp=90.");
  const flags = words.pluck(({ bare }) => FLAGS.includes(bare)).map(({ bare }) => bare);
  const { alias = "", round, ...keys } = pluckKeys(words);
  const name = checked(nameSchema, `${first.text} ${words.takeText()}`, ["name"]);
  const rest = {
    count,
    hidden: flags.includes("hidden"),
    alias: alias && checked(nameSchema, alias, ["alias"]),
    round: round === undefined ? null : new Words(round).takeNumber("the round", 1, 99),
    side: flags.includes("ally") ? "party" : "foes",
  } as const;

  const [mook, mindless, start] = [flags.includes("mook"), flags.includes("mindless"), flags.includes("start")];
  const found =
    mook || mindless || Object.keys(keys).length > 0
      ? []
      : lookUp(bestiary, ({ block }) => block.name, name, "creature");
  if (!Array.isArray(found)) return { do: "add", arrival: { ...rest, block: found.block }, start };
  if (found.length > 0)
    refuse(
      `"${name}" could be ${listed(
        found.slice(0, 8).map(({ block }) => block.name),
        "or",
      )}.`,
    );
  if (Object.keys(keys).length === 0 && !mook && !mindless && !rest.hidden) {
    refuse(`The bestiary has no "${name}". To improvise one, give it a number, as in: add ${name} hp=20.`);
  }
  return {
    do: "add",
    arrival: { ...rest, block: scene.rules.stats.improviseBlock(name, keys, { mook, mindless }) },
    start,
  };
}

export function readCharacter(words: Words, { scene }: Context): Command {
  const paper = words.pluck(({ bare }) => bare === "paper").length > 0;
  const { employer, ...keys } = pluckKeys(words);
  // Without a class, the word is part of the name.
  if ("class" in keys && words.pluck(({ bare }) => bare === "pregen").length > 0) keys.pregen = "";
  const name = checked(nameSchema, words.takeText(), ["name"]);
  const { stats } = scene.rules;
  const sheet = paper && Object.keys(keys).length === 0 ? stats.sheet.parse({}) : stats.improviseSheet(keys);
  const employerId = employer === undefined ? null : resolveOne(scene, employer).id;
  return {
    do: "enlist",
    details: { name, player: "", paper, absent: false, partyId: scene.table.partyId, employerId, notes: "", sheet },
  };
}

export function readRun(words: Words, { encounters }: Context): Command {
  const name = words.takeText() || refuse("Name the encounter to run.");
  const found = lookUp(encounters, (encounter) => encounter.name, name, "encounter");
  if (!Array.isArray(found)) return { do: "run", encounter: found.ready() };
  const known = listed(
    (found.length > 0 ? found : encounters).slice(0, 8).map((encounter) => encounter.name),
    "or",
  );
  return refuse(known ? `No one encounter is called "${name}". Try ${known}.` : "No encounter is prepared.");
}
