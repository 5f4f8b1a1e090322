export const DICE_LIMITS = { text: 500, nesting: 32, dice: 1000, sides: 10_000, number: 1_000_000_000 } as const;

export type Comparator = "=" | "<" | "<=" | ">" | ">=";
export interface Comparison {
  is: Comparator;
  value: number;
}

export interface Selection {
  action: "keep" | "drop";
  end: "highest" | "lowest";
  count: number;
}

export type Explosion = "add" | "once" | "compound" | "penetrate";

/** Modifiers apply in the order of these fields. */
export interface Pool {
  kind: "pool";
  count: number;
  sides: number;
  /** Fudge dice show −1, 0 and +1. */
  fudge: boolean;
  reroll?: { when: Comparison; repeats: boolean };
  explode?: { when: Comparison; style: Explosion };
  min?: number;
  max?: number;
  select?: Selection;
  success?: Comparison;
  failure?: Comparison;
}

export type Operator = "+" | "-" | "*" | "/";

export type DiceTree =
  | Pool
  | { kind: "number"; value: number }
  | { kind: "negate"; term: DiceTree }
  | { kind: "sum"; operator: Operator; left: DiceTree; right: DiceTree }
  | { kind: "group"; terms: DiceTree[]; select?: Selection }
  | { kind: "label"; term: DiceTree; label: string };

export interface DiceExpression {
  /** The dice alone, without a command prefix or the note. */
  text: string;
  tree: DiceTree;
  note: string;
}

export function matches(face: number, { is, value }: Comparison): boolean {
  switch (is) {
    case "=":
      return face === value;
    case "<":
      return face < value;
    case "<=":
      return face <= value;
    case ">":
      return face > value;
    case ">=":
      return face >= value;
  }
}

export function isModified({ reroll, explode, min, max, select, success }: Pool): boolean {
  return (reroll ?? explode ?? min ?? max ?? select ?? success) !== undefined;
}

export function facesOf(pool: Pool): number[] {
  return Array.from({ length: pool.sides }, (_, index) => index + (pool.fudge ? -1 : 1));
}

export function clamped(pool: Pool, face: number): number {
  return Math.min(Math.max(face, pool.min ?? face), pool.max ?? Infinity);
}

/** What one kept die adds to the total. */
export function scored(pool: Pool, face: number): number {
  if (!pool.success) return face;
  return Number(matches(face, pool.success)) - Number(pool.failure !== undefined && matches(face, pool.failure));
}

/** Any selection, said as "keep this many from this end". */
export function kept(select: Selection, among: number): { end: Selection["end"]; count: number } {
  if (select.action === "keep") return { end: select.end, count: Math.min(select.count, among) };
  return { end: select.end === "highest" ? "lowest" : "highest", count: Math.max(0, among - select.count) };
}
