import { name as nameSchema } from "@/lib/rules/engine/schemas";
import { isFields } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { Finder, Thing } from "../finds";
import { dig, listAt, numberAt, plainly, textAt, tidied } from "../values";
import { characterFromFoundry } from "./foundry-character";
import { gearFromFoundry } from "./foundry-item";
import { entryFor } from "./foundry-links";
import { powerFromFoundry } from "./foundry-power";
import { foundryText, isFromSecondEdition, systemOf } from "./foundry-text";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD } from "./printed";
import type { PrintedEntry, PrintedMonster } from "./printed";

/** An actor, a power or an item of Foundry's 13th Age system. False for anything else. Macros are never read, let alone run. */
export function readFoundry(actor: unknown, line: number | null, finder: Finder): boolean {
  const [type, name, system] = [textAt(actor, "type"), textAt(actor, "name"), systemOf(actor)];
  if (isLoose(type, system)) return (finder.record(line, name, (remarks) => looseFrom(actor, remarks)), true);
  if ((type !== "npc" && type !== "character") || !isFields(dig(system, "attributes"))) return false;
  finder.record(line, name, (remarks) => {
    if (dig(system, "attributes.pd") === undefined)
      refuse("This actor has no PD, so it is from another game's system.");
    if (type === "character")
      return { kind: "character", ruleset: "archmage", ...characterFromFoundry(actor, remarks) };
    return { kind: "creature", ruleset: "archmage", block: monsterFrom(printedFrom(actor), remarks) };
  });
  return true;
}

const UNREAD =
  /^( *)(?:prototypeToken|_stats|ownership|sequencer|embeddedMacro|resources):\n(?:\1 .*\n)*|^ {6,}(?:label: [\w ]+|type: (?:String|Number|''))\n(?! {9})/gm;

/**
 * A pack's YAML with blank lines for what is never read of a monster, which is half of it and most of the time to parse.
 * An alias could point into those parts, so a file with one stays whole.
 */
export function withoutUnread(yaml: string): string {
  const isMonsters = /^type: npc$/m.test(yaml) && !/^type: (?!npc$)/m.test(yaml) && !/[:-] \*\w+$/m.test(yaml);
  return isMonsters ? yaml.replace(UNREAD, (part) => "\n".repeat(part.split("\n").length - 1)) : yaml;
}

/** A power or an item on its own. Other games' items have none of these fields. */
function isLoose(type: string, system: unknown): boolean {
  const has = (...keys: string[]): boolean => keys.some((key) => dig(system, key) !== undefined);
  return type === "power"
    ? has("powerUsage", "powerType", "attack", "effect")
    : type === "equipment" && has("chackra", "tier", "attributes.pd");
}

function looseFrom(item: unknown, remarks: string[]): Thing {
  const isSecond = isFromSecondEdition(item);
  if (isSecond) remarks.push("It is of the second edition, which is not supported, so check its numbers.");
  const name = checked(nameSchema, tidied(textAt(item, "name")), ["name"]);
  if (textAt(item, "type") !== "power") {
    const gear = { ...gearFromFoundry(item, remarks), equipped: true };
    return { kind: "item", ruleset: "archmage", homebrew: { name: gear.name, gear } };
  }
  const entry = isSecond ? undefined : entryFor(item, "");
  const made =
    entry && entry.kind !== "feat" ? { entry: entry.id } : powerFromFoundry(systemOf(item), name, null, remarks);
  return { kind: "power", ruleset: "archmage", homebrew: { name, ...made } };
}

function printedFrom(actor: unknown): PrintedMonster {
  const system = systemOf(actor);
  const number = (key: string): number | null => numberAt(system, `attributes.${key}`, key);
  const level = number("level.value");
  const read: FieldReader = (from, key) => foundryText(textAt(from, key), { lvl: String(level) });
  const detail = (key: string): string => read(system, `details.${key}.value`);
  const resistances = detail("resistance")
    .split(/[,;] ?/)
    .filter(Boolean);
  return {
    name: tidied(textAt(actor, "name")),
    level,
    build: ["size", "strength", "role"].map(detail).join(" "),
    type: detail("type"),
    vulnerability: detail("vulnerability"),
    numbers: {
      initiative: number("init.value"),
      ac: number("ac.value"),
      pd: number("pd.value"),
      md: number("md.value"),
      hp: number("hp.max") || number("hp.value"),
    },
    entries: [
      ...listAt(actor, "items").map((item) => entryFrom(item, read)),
      ...resistances.map((each) => ({ text: `Resist ${each.replace(/^resist /i, "")}:`, under: [], nastier: false })),
    ],
    description: detail("flavor"),
  };
}

type FieldReader = (from: unknown, key: string) => string;

function entryFrom(item: unknown, read: FieldReader): PrintedEntry {
  const [system, title] = [systemOf(item), read(item, "name")];
  const name = title.replace(/^\[nastier special\] ?/i, "");
  const field = (key: string): string => read(system, `${key}.value`);
  const [miss, description] = [field("miss"), field("description")];
  const [roll, hit] = rejoined(field("attack"), field("hit"));
  const triggers = [1, 2, 3, 4, 5].map((place) =>
    [read(system, `hit${place}.name`).replace(/:$/, ""), read(system, `hit${place}.value`)].filter(Boolean).join(": "),
  );
  const under = [...triggers, miss && `Miss: ${miss}`].filter((line) => line) as string[];
  const nastier = textAt(item, "type") === "nastierSpecial" || name !== title;
  const head = tidied(`${name} ${roll.replace(/^1?d20 ?(?:([+-]) ?)?/i, (_, sign?: string) => sign ?? "+0 ")}`);
  if (ATTACK_HEAD.test(plainly(head)))
    return { text: `${head}—${hit}`, under: description ? [...under, description] : under, nastier };
  return { text: `${name.replace(/:$/, "")}: ${[roll, hit, description].filter(Boolean).join(" — ")}`, under, nastier };
}

/** Some packs were split at a comma inside the brackets, so that the list of targets runs on into the hit. */
function rejoined(roll: string, hit: string): [roll: string, hit: string] {
  const [, stray, rest] = /^([^()]*)\)[;— ]*(.*)$/.exec(hit) ?? [];
  return stray === undefined ? [roll, hit] : [`${roll.replace(/\)$/, "")}, ${stray})`, rest!];
}
