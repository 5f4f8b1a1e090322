import { isFields } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Finder } from "../finds";
import { flattened, linesOf } from "../markup";
import { dig, firstNumber, isYes, plainly, textAt } from "../values";
import { entriesIn } from "./entries";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD } from "./printed";
import type { PrintedEntry, PrintedMonster } from "./printed";

// A monster given as keys and values, as Obsidian's plugins have it: Fantasy Statblocks, and 13th Age Statblocks.

/** Each field, by the keys that it goes under. */
const KEYS = {
  name: ["name"],
  level: ["level"],
  build: ["size", "strength", "role"],
  mook: ["mook"],
  type: ["type", "tag"],
  vulnerability: ["vulnerability", "vulnerabilities", "vuln"],
  initiative: ["initiative", "init"],
  numbers: ["ac", "pd", "md", "hp"],
  attacks: ["actions", "attacks", "attack"],
  triggered: ["triggered_actions", "triggered_attacks"],
  traits: ["traits", "abilities"],
  nastier: ["nastier_traits", "nastier_specials", "specials"],
  description: ["flavor_text", "description", "blurb"],
};
/** These say how a note is shown or filed, and nothing of the monster. */
const IDLE_KEYS =
  "layout columns columnwidth columnheight forcecolumns levelordinal source page image statblock bestiary dice render tags aliases created updated publish cssclass cssclasses monster creature extends note".split(
    " ",
  );
const KNOWN = new Set([...Object.values(KEYS).flat(), ...IDLE_KEYS]);

/** One of a JSON list of them. False for anything else. */
export function readListedMonster(value: unknown, line: number | null, finder: Finder): boolean {
  if (!isFields(value) || !["name", "pd", "md"].every((key) => textAt(value, key))) return false;
  finder.record(line, textAt(value, "name"), (remarks) => ({
    kind: "creature",
    ruleset: "archmage",
    block: monsterFrom(printedFromKeys(value, remarks), remarks),
  }));
  return true;
}

export function printedFromKeys(block: Record<string, unknown>, remarks: string[]): PrintedMonster {
  const texts = (keys: string[]): string[] =>
    keys
      .map((key) =>
        [dig(block, key)]
          .flat()
          .map((each) => flattened(textAt({ each }, "each")))
          .join(", "),
      )
      .filter(Boolean);
  const text = (keys: string[]): string => texts(keys)[0] ?? "";
  const number = (keys: string[]): number | null => firstNumber(text(keys), keys[0]!, remarks);
  const entries = (keys: string[], mark = ""): PrintedEntry[] =>
    keys.flatMap((key) => [dig(block, key) ?? []].flat()).flatMap((entry) => entriesFrom(entry, mark));
  if (!text(["pd"]) && !text(["md"])) refuse("It has no PD or MD, so it is not a 13th Age stat block.");
  const unknown = Object.keys(block).filter(
    (key) => !KNOWN.has(key.toLowerCase()) && block[key] !== null && block[key] !== "",
  );
  if (unknown.length > 0) remarks.push(`These keys are not read: ${listed(unknown.slice(0, 12))}.`);
  return {
    name: text(KEYS.name),
    level: number(KEYS.level),
    build: [...texts(KEYS.build), isYes(text(KEYS.mook)) ? "mook" : ""].join(" "),
    type: text(KEYS.type),
    vulnerability: text(KEYS.vulnerability),
    numbers: {
      initiative: number(KEYS.initiative),
      ac: number(["ac"]),
      pd: number(["pd"]),
      md: number(["md"]),
      hp: number(["hp"]),
    },
    entries: [
      ...entries(KEYS.attacks),
      ...entries(KEYS.triggered, "[Special trigger] "),
      ...entries(KEYS.traits),
      ...entries(KEYS.nastier).map((entry) => ({ ...entry, nastier: true })),
    ],
    description: text(KEYS.description),
  };
}

/** An entry is some lines of text, a name with its text, or an attack in its parts. */
function entriesFrom(entry: unknown, mark: string): PrintedEntry[] {
  if (!isFields(entry)) return entriesIn(linesOf(String(entry ?? "")));
  const text = (from: unknown, ...keys: string[]): string =>
    keys.map((key) => flattened(textAt(from, key))).find(Boolean) ?? "";
  if (dig(entry, "name") === undefined)
    return Object.keys(entry).map((key) => ({ text: `${key}: ${text(entry, key)}`, under: [], nastier: false }));
  const [roll, detail, tag] = [text(entry, "attack"), text(entry, "detail"), text(entry, "tag")];
  const range = { ranged: "R: ", close: "C: " }[plainly(text(entry, "type"))] ?? "";
  const name = [
    tag && `[${tag}] `,
    range,
    text(entry, "name"),
    roll && ` ${roll}`,
    detail && ` (${detail.replace(/^\((.*)\)$/, "$1")})`,
  ].join("");
  const rest = text(entry, "hit", "desc", "description");
  const lines = ["traits", "extras"].flatMap((key) => [dig(entry, key) ?? []].flat());
  return [
    {
      text: ATTACK_HEAD.test(plainly(name))
        ? `${name.startsWith("[") ? "" : mark}${name}${rest && `—${rest}`}`
        : `${name}: ${rest}`,
      under: [
        ...lines.map((line) =>
          isFields(line) ? `${text(line, "name")}: ${text(line, "desc", "description")}` : flattened(String(line)),
        ),
        ...(text(entry, "miss") ? [`Miss: ${text(entry, "miss")}`] : []),
      ],
      nastier: false,
    },
  ];
}
