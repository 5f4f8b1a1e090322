import { isRefusal, refuse } from "@/lib/refusal";
import type { CharacterDetails } from "@/lib/rules/engine/commands";
import type { StatBlock } from "@/lib/rules/engine/state";
import type { Option } from "@/lib/rules/engine/forms";
import type { Homebrew } from "@/lib/rules/games/archmage/items/homebrew";
import type { Plan } from "@/lib/rules/prep/plans";
import type { CampaignFile, CampaignSource } from "./own-files";
import type { VaultManifest } from "./story/manifest";

export const MOST_CREATURES = 20_000;

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
  /** It came in a folder or a zip, so if it is nothing that we read, that is no problem. */
  incidental?: boolean;
}

export interface ReadOptions {
  /** The game that a spreadsheet or an Improved Initiative file is read for. Otherwise a sheet's columns decide. */
  ruleset?: string | undefined;
  /** Our column for each of a spreadsheet's headings, where the reader's guess was wrong. Empty leaves it out. */
  columns?: Record<string, string> | undefined;
  /** What a spreadsheet's rows are, where the guess was wrong. */
  rows?: RowKind | undefined;
  /** The folders of vaults that we wrote, in which every note is a page whatever it holds. */
  ownVaults?: string[] | undefined;
  /** The stat blocks in the import's other notes, for those that build on one. */
  bases?: Reading["bases"] | undefined;
}

export type RowKind = "creatures" | "characters";

export type Newcomer = Pick<CharacterDetails, "name" | "player" | "notes" | "sheet">;

/** `linked` is true for one that was found in the catalogue. */
export interface PowerListing {
  name: string;
  linked: boolean;
}

export type Thing = { ruleset: string } &
  /** `exact` is for our own files, where two creatures of one name and level are still two. */
  (
    | { kind: "creature"; block: StatBlock; exact?: boolean }
    | { kind: "character"; details: Newcomer; powers?: PowerListing[] }
    | { kind: "power" | "item"; homebrew: Homebrew }
    /** `cast` has the stat block for each creature in the plan that is not shipped. */
    | { kind: "encounter"; name: string; notes: string; plan: Plan; cast: Record<string, StatBlock>; exact?: boolean }
    | { kind: "campaign"; name: string; rows: CampaignFile | CampaignSource }
  );

export interface Spot {
  file: string;
  line: number | null;
}

/** `remarks` say what was assumed, or did not carry over. */
export type Find = Thing & Spot & { remarks: string[] };
export type Fault = Spot & { message: string };

/** A spreadsheet's headings, and what each was taken for. */
export interface SheetShape {
  file: string;
  rows: RowKind;
  columns: { heading: string; example: string; key: string }[];
  choices: Option[];
}

/** A Markdown or Word file that is to become a page. */
export interface Note {
  file: string;
  text: string;
  incidental: boolean;
}

export interface Reading {
  notes: Note[];
  /** Pictures that a note names, or that were dropped on their own. */
  pictures: SourceFile[];
  /** What one of our own vaults says of its pages. */
  manifests: { file: string; manifest: VaultManifest }[];
  finds: Find[];
  problems: Fault[];
  passedOver: string[];
  sheets: SheetShape[];
  /** The fields of notes' stat blocks, by folded name. */
  bases: Record<string, unknown>;
  /** Notes that build on a stat block that was not at hand. */
  unresolved: string[];
}

export function emptyReading(): Reading {
  return {
    notes: [],
    pictures: [],
    manifests: [],
    finds: [],
    problems: [],
    passedOver: [],
    sheets: [],
    bases: {},
    unresolved: [],
  };
}

/** What a reader writes to, for one file. */
export class Finder {
  constructor(
    readonly file: string,
    readonly options: ReadOptions,
    readonly reading: Reading,
  ) {}

  /** Reads one record. If it is refused, that is noted under its name and the rest go on. */
  record(line: number | null, name: string, read: (remarks: string[]) => Thing): Thing | undefined {
    checkCount(this.reading.finds);
    const remarks: string[] = [];
    try {
      const thing = read(remarks);
      this.reading.finds.push({ ...thing, file: this.file, line, remarks });
      return thing;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.problem(line, name ? `${name.slice(0, 80)}: ${error.message}` : error.message);
      return undefined;
    }
  }

  problem(line: number | null, message: string): void {
    if (this.reading.problems.length > MOST_CREATURES) refuseTooMany();
    this.reading.problems.push({ file: this.file, line, message });
  }
}

/** Our own files have no limit, since whatever was exported must come back in. */
export function checkCount(finds: Find[]): void {
  if (finds.length > MOST_CREATURES && !("exact" in finds.at(-1)!)) refuseTooMany();
}

function refuseTooMany(): never {
  return refuse(
    `An import holds at most ${MOST_CREATURES.toLocaleString("en")} creatures or other records. Split it up.`,
    "too-large",
  );
}

export function nameOfThing(thing: Thing): string {
  return thing.kind === "creature"
    ? thing.block.name
    : thing.kind === "character"
      ? thing.details.name
      : "homebrew" in thing
        ? thing.homebrew.name
        : thing.name;
}
