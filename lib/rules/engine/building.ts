// A game's catalogue and its character builder, as data for the screens.

import type { Action } from "./cards";
import type { Field } from "./forms";
import type { Sheet } from "./state";

export interface CatalogueRow {
  id: string;
  name: string;
  kind: string;
  /** Null for what any class can have. */
  class: string | null;
  level: number;
  automated: "whole" | "part" | "text";
  /** It does something in a fight. */
  inFight: boolean;
  /** For a feat, the entry that it improves. */
  of: string | null;
  usage: string;
  lines: string[];
  /** For an item, where it is worn or held. */
  chakra?: string | null;
  /** The names by which it can be given to someone, such as one for each tier. */
  gifts?: { label: string; name: string }[];
  actions?: Action[];
}

/** It stores nothing. The screen keeps a list of actions, and each call plays them all from the start. */
export interface Builder {
  build(request: BuilderRequest): Built;
}

export interface BuilderRequest {
  /** The sheet to start from, or none for a new character. */
  sheet?: object | undefined;
  /** What it was opened for, such as "level". "all" shows every step. */
  errand: string;
  /** Those of the options that were picked, and the fields that were typed in. */
  actions: (string | object)[];
  step?: string | undefined;
}

export interface Built {
  sheet: Sheet;
  /** For a character who is given no name. */
  suggestedName: string;
  /** `left` is what that step has still to choose. */
  steps: { key: string; title: string; left: string }[];
  page: BuilderPage;
  /** An action that finishes the character at once. */
  readyMade: { label: string; action: string } | null;
}

export interface BuilderPage {
  key: string;
  text: string;
  counters: { label: string; value: number; detail: string; less: string | null; more: string | null }[];
  groups: BuilderGroup[];
  fields: Field[];
  /** What the rules would not allow. */
  advice: string[];
  changes: string[];
  /** The action that fills this step. */
  pick: string | null;
}

export interface BuilderGroup {
  label: string;
  options: BuilderOption[];
  /** Its options are a row of small buttons. */
  compact?: boolean;
}

export interface BuilderOption {
  label: string;
  /** What it does, with this character's numbers. */
  detail: string;
  chosen: boolean;
  action: string;
  note?: string;
}
