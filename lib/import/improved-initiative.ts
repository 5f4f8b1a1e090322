import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { isFields, parsedJson } from "@/lib/json";
import { checked } from "@/lib/refusal";
import type { StatBlock } from "@/lib/rules/engine/state";
import { planSchema } from "@/lib/rules/prep/plans";
import { ABILITIES, name as nameSchema } from "@/lib/rules/engine/schemas";
import { plural } from "@/lib/words";
import type { Finder, Thing } from "./finds";
import type { Cells, Layout } from "./sheets/layout";
import { layoutFor } from "./sheets/layouts";
import { clipped, dig, listAt, numberAt, textAt, tidied } from "./values";

const KEY =
  /^(?:ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters|SavedEncounters|AutoSavedEncounters|Spells)\.(.+)$/;
const WRITTEN = ["Traits", "Actions", "BonusActions", "Reactions", "LegendaryActions", "MythicActions"];
const LISTED = [
  "Speed",
  "Senses",
  "DamageVulnerabilities",
  "DamageResistances",
  "DamageImmunities",
  "ConditionImmunities",
  "Saves",
  "Skills",
  "Languages",
];

/** A backup in either of its conventions. Its indexes are often wrong, so every record is found by its own key. */
export function readImprovedInitiative(backup: unknown, finder: Finder): boolean {
  const records = Object.entries(isFields(backup) ? backup : {}).flatMap(([key, value]) => {
    const [, list, id] = KEY.exec(key) ?? [];
    return list ? { list, id: id!, value } : [];
  });
  const ruleset = finder.options.ruleset ?? "archmage";
  const layout = layoutFor(ruleset);
  const creatures = new Map<string, Thing | undefined>();
  const creature = (stats: unknown): Thing | undefined => {
    const name = textAt(stats, "Name");
    if (!creatures.has(name))
      creatures.set(
        name,
        finder.record(null, name, (remarks) => ({
          kind: "creature",
          ruleset,
          block: layout.creature(cellsOf(stats, layout, remarks), remarks),
        })),
      );
    return creatures.get(name);
  };

  // In this order, the library's own creatures go before the copies that encounters hold.
  for (const { list, id, value } of records.toSorted((a, b) => (a.list + a.id).localeCompare(b.list + b.id))) {
    const record = unwrapped(value);
    if (!isFields(record)) finder.problem(null, `${list}.${id} is not a record that can be read.`);
    else if (list === "Creatures") creature(record);
    else if (list.endsWith("Characters"))
      finder.record(null, textAt(record, "Name"), (remarks) => characterFrom(record, ruleset, remarks));
    else if (list === "SavedEncounters") {
      const foes = listAt(record, "Combatants").filter((each) => !textAt(each, "StatBlock.Player"));
      const cast = foes.map((each) => ({ each, thing: creature(dig(each, "StatBlock")) }));
      finder.record(null, textAt(record, "Name"), (remarks) =>
        encounterFrom(textAt(record, "Name") || id, ruleset, cast, remarks),
      );
    }
  }
  const count = (list: string): number => records.filter((record) => record.list === list).length;
  if (count("Spells") > 0)
    finder.problem(
      null,
      `${plural(count("Spells"), "spell")} did not carry over, since there is no library of spells.`,
    );
  if (count("AutoSavedEncounters") > 0) finder.reading.passedOver.push(`${finder.file}: the fight in progress`);
  return records.length > 0;
}

/** Older backups hold JSON inside strings. */
function unwrapped(value: unknown): unknown {
  return typeof value === "string" ? parsedJson(value) : value;
}

function cellsOf(stats: unknown, { d20 }: Layout, remarks: string[]): Cells {
  const challenge = textAt(stats, "Challenge");
  const level = challenge.includes("/") ? 0 : Math.min(14, Number.parseInt(challenge) || 0);
  const entries = WRITTEN.flatMap((list) => listAt(stats, list)).map((entry) => ({
    name: tidied(textAt(entry, "Name")),
    text: tidied(textAt(entry, "Content")),
  }));
  const attacks = d20 ? entries.map(attackLine) : [];
  const others = entries.filter((_, index) => !attacks[index]).map(({ name, text }) => `${name}: ${text}`);
  const lists = LISTED.map((list) => [
    list,
    listAt(stats, list)
      .map((each) => (isFields(each) ? `${textAt(each, "Name")} ${textAt(each, "Modifier")}` : String(each)))
      .join(", "),
  ]).filter(([, items]) => items);
  remarks.push(
    d20
      ? `Its challenge, ${challenge || "none"}, became level ${level}, and its numbers are not rescaled.`
      : "Its AC and attacks do not carry over to this game, and are in its notes.",
  );
  if (lists.length > 0) remarks.push("Its speed, senses, skills and the like are only in its notes.");
  const notes = [
    `AC ${textAt(stats, "AC.Value")}`,
    ...lists.map(([list, items]) => `${list}: ${items}`),
    ...(d20 ? [] : others),
  ];
  const own = {
    name: textAt(stats, "Name"),
    hp: textAt(stats, "HP.Value"),
    description: clipped(textAt(stats, "Description"), 10_000),
    notes: clipped(notes.join("\n"), 10_000),
  };
  if (!d20) return { ...own, hd: /\d+(?=d)/.exec(textAt(stats, "HP.Notes"))?.[0] ?? String(Math.max(1, level)) };
  const type = textAt(stats, "Type")
    .replace(/^(?:tiny|small|medium|large|huge|gargantuan) |[(,].*/gi, "")
    .trim();
  return {
    ...own,
    level: String(level),
    type,
    ac: textAt(stats, "AC.Value"),
    init: String(initiativeOf(stats)),
    attacks: attacks.filter(Boolean).join("\n"),
    traits: others.join("\n"),
  };
}

/** Its own modifier is on top of Dexterity's. */
function initiativeOf(stats: unknown): number {
  return (numberAt(stats, "InitiativeModifier") ?? 0) + Math.floor(((numberAt(stats, "Abilities.Dex") ?? 10) - 10) / 2);
}

function attackLine({ name, text }: { name: string; text: string }): string {
  const [, bonus, dice, type = "", rest = ""] =
    /([+-]\d+) to hit.{0,120}?Hit:\W*\d+ ?\(([\dd +-]+)\) (\w+) damage(.*)/i.exec(text) ?? [];
  const kept = DAMAGE_TYPES.some((each) => each === type) ? `${type} ` : "";
  return bonus ? `${/^\W*ranged/i.test(text) ? "R: " : ""}${name} ${bonus} vs. AC—${dice} ${kept}damage${rest}` : "";
}

function characterFrom(record: unknown, ruleset: string, remarks: string[]): Thing {
  const stats = dig(record, "StatBlock") ?? record;
  const { d20, sheet } = layoutFor(ruleset);
  const scores = Object.fromEntries(ABILITIES.map((ability) => [ability, textAt(stats, `Abilities.${ability}`)]));
  const cells = {
    ...scores,
    level: String(Math.min(10, Number.parseInt(textAt(stats, "Challenge")) || 1)),
    hp: textAt(stats, "HP.Value"),
    ...(d20 && { ac: textAt(stats, "AC.Value"), init: String(initiativeOf(stats)) }),
  };
  remarks.push(
    `Only level, abilities and hit points${d20 ? ", AC and initiative" : ""} carry over. The rest is an ordinary character's.`,
  );
  const notes = clipped([textAt(stats, "Type"), textAt(record, "Notes")].filter(Boolean).join("\n"), 10_000);
  return {
    kind: "character",
    ruleset,
    details: { name: checked(nameSchema, textAt(record, "Name"), ["name"]), player: "", notes, sheet: sheet(cells) },
  };
}

function encounterFrom(
  name: string,
  ruleset: string,
  foes: { each: unknown; thing: Thing | undefined }[],
  remarks: string[],
): Thing {
  const cast: Record<string, StatBlock> = {};
  const groups = new Map<string, { creature: string; count: number; hidden: boolean; alias: string }>();
  for (const { each, thing } of foes) {
    if (thing?.kind !== "creature") {
      remarks.push(`${textAt(each, "StatBlock.Name")} is left out, since it could not be read.`);
      continue;
    }
    const group = {
      creature: `cast ${thing.block.name}`.slice(0, 80),
      hidden: dig(each, "Hidden") === true,
      alias: clipped(textAt(each, "Alias"), 80),
    };
    const key = JSON.stringify(group);
    cast[group.creature] = thing.block;
    groups.set(key, { ...group, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  remarks.push("Wounds, tags and initiative rolls do not carry over.");
  return {
    kind: "encounter",
    ruleset,
    name: checked(nameSchema, name, ["name"]),
    notes: "",
    plan: checked(planSchema, { groups: [...groups.values()] }),
    cast,
  };
}
