import { load } from "js-yaml";
import { refuse } from "@/lib/refusal";
import type { Finder } from "../finds";
import { flattened } from "../markup";
import { firstNumber, isYes, listAt, plainly, textAt, YAML_OPTIONS } from "../values";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD } from "./printed";
import type { PrintedEntry, PrintedMonster } from "./printed";

const FENCE = /^[> ]*(?:```|~~~)+ *statblock *\n([^]*?)(?:^[> ]*(?:```|~~~)|(?![^]))/gim;

/** Fantasy Statblocks notes in its 13th Age layout. False if the text has no such block. */
export function readObsidian(source: string, finder: Finder): boolean {
  const fences = [...source.matchAll(FENCE)].map(({ 1: yaml, index }) => ({ yaml: yaml!, index }));
  const [, front = ""] = /^\s*---\n([^]*?)\n---/.exec(source) ?? [];
  if (fences.length === 0 && /^statblock: *true/im.test(front)) fences.push({ yaml: front, index: 0 });
  let [line, counted] = [1, 0];
  for (const { yaml, index } of fences) {
    line += source.slice(counted, index).split("\n").length - 1;
    counted = index;
    const [, name = ""] = /^[> ]*name: *["“]?([^"”\n]*)/im.exec(yaml) ?? [];
    finder.record(line, name, (remarks) => ({
      kind: "creature",
      ruleset: "archmage",
      block: monsterFrom(printedFrom(parsed(yaml), front, remarks), remarks),
    }));
  }
  return fences.length > 0;
}

function parsed(yaml: string): unknown {
  const bare = yaml
    .replace(/^> ?/gm, "")
    .replace(/[\u00a0\t]/g, " ")
    .replace(/(?<=: )“(.*)” *$/gm, (_, text: string) => JSON.stringify(text));
  try {
    return load(bare, YAML_OPTIONS);
  } catch (error) {
    return refuse(`Its stat block is not valid YAML: ${(error as Error).message.split("\n")[0]}.`);
  }
}

function printedFrom(block: unknown, front: string, remarks: string[]): PrintedMonster {
  const text = (key: string, from = block): string => flattened(textAt(from, key));
  if (!text("pd") && !text("md")) refuse("It has no PD or MD, so it is not a 13th Age stat block.");
  const entries = (key: string, mark = ""): PrintedEntry[] =>
    listAt(block, key).map((entry) => {
      const [name, rest] = [text("name", entry), text("desc", entry)];
      const attack = ATTACK_HEAD.test(plainly(name));
      return {
        text: attack ? `${name.startsWith("[") ? "" : mark}${name}—${rest}` : `${name}: ${rest}`,
        under: listAt(entry, "traits").map((line) => `${text("name", line)}: ${text("desc", line)}`),
        nastier: key === "nastier_traits",
      };
    });
  const number = (key: string): number | null => firstNumber(text(key), key, remarks);
  return {
    name: text("name"),
    level: number("level"),
    build: [
      text("size"),
      text("strength") || /^strength: *(.*)/im.exec(front)?.[1],
      text("role"),
      isYes(text("mook")) && "mook",
    ].join(" "),
    type: text("type"),
    vulnerability: text("vulnerability"),
    numbers: {
      initiative: number("initiative"),
      ac: number("ac"),
      pd: number("pd"),
      md: number("md"),
      hp: number("hp"),
    },
    entries: [
      ...entries("actions"),
      ...entries("triggered_actions", "[Special trigger] "),
      ...entries("traits"),
      ...entries("nastier_traits"),
    ],
    description: text("flavor_text") || text("description"),
  };
}
