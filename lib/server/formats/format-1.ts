import type { Change } from "@/lib/rules/engine/history/changes";
import { destinationsOf, type HolderKind } from "./format-1-counters";

// From format 1 to format 2: counters become declared state, and what prompts packed into text becomes data.

type Fields = Record<string, unknown>;
type OldFacts = Record<string, string | number>;

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Takes any part of a table, since a log entry can hold any part. Each is known by the fields that it has. */
export function upgradeTablePart(value: unknown, ruleset: string): unknown {
  if (Array.isArray(value)) return value.map((each) => upgradeTablePart(each, ruleset));
  if (!isRecord(value)) return value;
  if (value.label === "Escalation" && "value" in value) return { key: "escalation", ...value };
  if (isRecord(value.facts)) return { ...value, facts: upgradeFacts(String(value.kind), value.facts as OldFacts) };
  const entries = Object.entries(value).map(([key, inner]) =>
    key === "counters" && isRecord(inner)
      ? ["state", stateFrom(inner, holderOf(value), ruleset)]
      : [key, upgradeTablePart(inner, ruleset)],
  );
  return Object.fromEntries(entries);
}

export function upgradeChanges(changes: Change[], ruleset: string): Change[] {
  return changes.flatMap((change) => {
    const { path } = change;
    const [above, last] = [path.slice(0, -1), path.at(-1)!];
    if (above.at(-1) === "counters")
      return destinationsOf(last, holderAt(path), ruleset).map((to) =>
        moved(change, [...path.slice(0, -2), "state", ...to.path], (old) => to.valueOf(Number(old))),
      );
    // The only facts that ever changed were the answers in a tally.
    if (above.at(-1) === "facts") return moved(change, [...above, "answers", last], upgradeAnswer);
    return moved(change, path, (old) => upgradeTablePart(old, ruleset));
  });
}

function moved({ before, after, ...rest }: Change, path: string[], upgrade: (old: unknown) => unknown): Change {
  return {
    ...rest,
    path,
    ...(before !== undefined && { before: upgrade(before) }),
    ...(after !== undefined && { after: upgrade(after) }),
  };
}

function holderOf(value: Fields): HolderKind {
  return "places" in value
    ? "fight"
    : "stash" in value
      ? "party"
      : value.kind === "creature"
        ? "creature"
        : "character";
}

/** The path ends with "counters" and a name. */
function holderAt(path: string[]): HolderKind {
  if (path.at(-3) === "fight") return "fight";
  return path[0] === "parties" ? "party" : path.at(-4) === "creatures" ? "creature" : "character";
}

function stateFrom(counters: Fields, holder: HolderKind, ruleset: string): Fields {
  const state: Fields = {};
  for (const [name, old] of Object.entries(counters))
    for (const { path, valueOf } of destinationsOf(name, holder, ruleset)) {
      const parent = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as Fields, state);
      parent[path.at(-1)!] = valueOf(Number(old));
    }
  return state;
}

const wordsIn = (text: unknown): string[] => String(text).split(" ").filter(Boolean);
const unpacked = (json: unknown): unknown => JSON.parse(String(json));
const orNull = (value: unknown): unknown => (value === "" ? null : value);

/** By kind of prompt, and then by fact. "pending" is the effect on someone whose spell is delayed. */
const FACTS: Record<string, Record<string, (old: unknown) => unknown>> = {
  hazard: { hazard: unpacked },
  request: { patch: unpacked },
  "power-save": { share: unpacked },
  "death-burst": { near: wordsIn },
  "last-gasp-save": { first: Boolean, afterFight: Boolean },
  counterspell: { now: Boolean },
  "saving-throw": { again: Boolean, mook: orNull, minutes: orNull },
  pending: {
    bySide: Boolean,
    targets: (old) =>
      wordsIn(old)
        .map((each) => each.split("#"))
        .map(([id, mook]) => ({ id, ...(mook && { mook: Number(mook) }) })),
  },
};

function upgradeFacts(kind: string, facts: OldFacts): Fields {
  if (kind === "tally") {
    const { what, ...answers } = facts;
    return { what, answers: Object.fromEntries(Object.entries(answers).map(([id, old]) => [id, upgradeAnswer(old)])) };
  }
  return Object.fromEntries(
    Object.entries(facts).map(([key, old]) => [key, FACTS[kind]?.[key] ? FACTS[kind][key](old) : old]),
  );
}

/** From text such as "14, passes". */
function upgradeAnswer(old: unknown): Fields {
  const text = String(old);
  const total = Number.parseFloat(text);
  return {
    total: Number.isNaN(total) ? null : total,
    passed: text.endsWith("passes") ? true : text.endsWith("fails") ? false : null,
  };
}
