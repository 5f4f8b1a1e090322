import type { Keys } from "@/lib/rules/engine/ruleset";
import type { Sheet, StatBlock } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { capitalised, listed } from "@/lib/words";
import type { RowKind } from "../finds";
import { wholeNumber } from "../values";

/** A row's cells, by our own names for the columns. Empty ones are left out. */
export type Cells = Record<string, string | undefined>;

export interface Column {
  key: string;
  label: string;
  /** Other headings that mean the same. */
  also?: string[];
  /** What the template shows. */
  example: string;
}

/** What `tableside import` says of a creature or a character. A number that a game does not have is null. */
export interface Figures extends Record<"level" | "hp" | "ac" | "pd" | "md" | "initiative", number | null> {
  /** `text` is whatever in it is left as text. A character's give their `bonus`. */
  attacks: { name: string; bonus?: number; automated: boolean; text?: string[] }[];
}

/** How one ruleset's creatures and characters lie in a spreadsheet. */
export interface Layout {
  columns: Record<RowKind, Column[]>;
  /** Armor class and attack bonuses from a d20 game mean much the same here. */
  d20: boolean;
  creature(cells: Cells, remarks: string[]): StatBlock;
  sheet(cells: Cells): Sheet;
  cellsOf(block: StatBlock): Record<string, string | number>;
  figures(block: StatBlock): Figures;
  sheetFigures(sheet: Sheet): Figures;
}

export const column = (key: string, label: string, example: string, ...also: string[]): Column => ({
  key,
  label,
  example,
  also,
});

export const SHARED_COLUMNS = {
  name: (example: string) =>
    column(
      "name",
      "Name",
      example,
      "monster",
      "creature",
      "character",
      "monster name",
      "creature name",
      "character name",
      "npc",
      "pc",
    ),
  hp: (example: string) => column("hp", "HP", example, "hit points", "max hp", "hp max", "health"),
  ac: (example: string) => column("ac", "AC", example, "armor class", "armour class"),
  level: (example: string) => column("level", "Level", example, "lvl", "lv"),
  player: column("player", "Player", "", "played by", "player name"),
  coins: column("coins", "Gold", "20", "gp", "coins"),
  description: (example: string) => column("description", "Description", example, "flavor", "flavour"),
  notes: column("notes", "Notes", "", "note", "comments"),
};

const ABILITY_NAMES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
export const ABILITY_COLUMNS = ABILITIES.map((key, index) =>
  column(key, capitalised(key), String(16 - index), ABILITY_NAMES[index]!),
);

/** For the games that have only an AC. */
export const NO_DEFENCES = { pd: null, md: null, initiative: null };

/** The columns that open every game's sheet of characters. */
export function characterColumns(calling: string, level: string): Column[] {
  const { name, player } = SHARED_COLUMNS;
  return [
    name("Ada"),
    player,
    column("class", "Class", calling),
    column("race", "Race", "human"),
    SHARED_COLUMNS.level(level),
    ...ABILITY_COLUMNS,
  ];
}

/** The whole numbers among the cells. */
export function numbersIn<Key extends string>(cells: Cells, ...keys: readonly Key[]): Partial<Record<Key, number>> {
  const numbers = keys.map((key) => [
    key,
    wholeNumber(cells[key] ?? "", key.length === 2 ? key.toUpperCase() : capitalised(key)),
  ]);
  return Object.fromEntries(numbers.filter(([, number]) => number !== null));
}

/** As the words of an `add` or a `pc` line. */
export function asKeys(values: Record<string, string | number | undefined>): Keys {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
}

export function noteMissing(cells: Cells, keys: string[], from: string, remarks: string[]): void {
  const missing = keys.filter((key) => !cells[key]).map((key) => (key.length === 2 ? key.toUpperCase() : key));
  if (missing.length > 0) remarks.push(`Not given, and so ${from}: ${listed(missing)}.`);
}
