import type { Field } from "./forms";
import type { Id } from "./state";

/** A button, and the line of the command language that it sends. */
export interface Action {
  label: string;
  line: string;
  hint?: string;
  /** Its line rolls dice, so a person may give their own. */
  rolls?: boolean;
  /** For the box that asks for them. `outcomes` is null where there is nothing to pass or fail. */
  ownDice?: { title: string; hint?: string; outcomes?: null };
  /** A letter that presses it, among the table's own actions. */
  key?: string;

  /** Asked first. Each answer is added to the line as `key=value`, or as the key alone for a toggle. */
  form?: ActionForm;
}

export interface ActionForm {
  fields: Field[];
  values: object;
  title?: string;
  hint?: string;
  /** What its main button says, where "Done" would not do. */
  submit?: string;
  /** Answers that were left as they were are not sent. */
  onlyChanges?: boolean;
}

/** Several buttons under one heading. */
export interface ActionGroup {
  label: string;
  actions: Action[];
  /** They are many or seldom wanted, so they fold into a menu. */
  menu?: boolean;
  /** Where screens put it: first of all, with the turn's own buttons, in a phone's first row, or by default among the rest. */
  placement?: "top" | "turn" | "quick";
}

export interface Chip {
  text: string;
  tone: "plain" | "bad" | "effect" | "good";
  /** Failed saves out of those allowed. */
  pips?: { filled: number; of: number };
  /** The condition that it stands for. */
  condition?: string;
  /** A line that takes it away. */
  clear?: string;
  /** Players see it on a creature too. */
  public?: boolean;
  /** It tells of its health, which a campaign may keep from players. */
  health?: boolean;
}

/** How often a power can be used, which gives its card a colour. */
export type CardUsage = "at-will" | "battle" | "recharge" | "daily";

export interface CardAttack {
  usage?: CardUsage;
  /** The heading that a phone lists it under, where that is not "Attacks". */
  heading?: string;
  /** It is open only just now, so a phone lists it first. */
  timely?: boolean;
  /** The order in which a person gives their own dice. */
  diceHint?: string;
  /** Powers that can be declared with it, as words for its line. */
  riders?: { label: string; word: string }[];
  /** A word that makes its line find the rest of its targets. Where the rules choose them all, `label` is its one button. */
  spread?: { word: string; label?: string };
  name: string;
  summary: string;
  lines: string[];
  /** Such as "used" or "ready in 1 round". */
  state: string;
  spent: boolean;
  /** It can strike several targets at once. */
  spreads: boolean;
  /** Its plain dice, for when there is no target to name. */
  dice: { label: string; text: string }[];
  /** Words that can be added to its line, such as `behind`. */
  options: { label: string; word: string }[];
}

export interface CardRow {
  /** For a power's card. `text` is then its summary. */
  power?: { usage: CardUsage; state: string; spent: boolean; lines?: string[]; timely?: boolean };
  label: string;
  text: string;
  actions?: Action[];
  /** Words that can be added to its lines, to make the roll easier or harder. */
  difficulties?: { label: string; word: string }[];
}

/** A stat block or a sheet, worked out for this moment. */
export interface Card {
  subtitle: string;
  /** A minor one is the first to go on a narrow screen. */
  stats: { label: string; value: string; minor?: boolean }[];
  attacks: CardAttack[];
  /** A phone shows powers as cards, offers as chips, what is quick behind a button, what is carried on its Gear tab, and the rest folded. */
  sections: { title: string; placement?: "powers" | "offers" | "quick" | "carried"; rows: CardRow[] }[];
  actions: ActionGroup[];
  /** The reasons for which the builder can be opened just now. One that is `due` is put first. */
  errands?: { label: string; errand: string; due?: boolean }[];
}

/** How a line names something by its id. */
export function at({ id }: { id: Id }): string {
  return `@${id}`;
}
