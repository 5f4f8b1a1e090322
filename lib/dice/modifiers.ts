import { refuse } from "@/lib/refusal";
import type { Scanner } from "./scanner";
import { facesOf, matches } from "./tree";
import type { Comparator, Comparison, Explosion, Pool, Selection } from "./tree";

const EXPLOSIONS: Record<string, Explosion> = {
  "!!": "compound",
  "!p": "penetrate",
  "!": "add",
  xo: "once",
  x: "add",
  e: "add",
};

/** Reads the modifiers that follow `NdS` into the pool. Where dialects conflict, Foundry's meaning holds. */
export function readModifiers(scanner: Scanner, pool: Pool): void {
  const readers = [readReroll, readExplosion, readBounds, readKeep, readCount];
  for (const read of readers) read(scanner, pool);

  const bare = scanner.take(/\s*[<>=]=?\s*(\d+)/y);
  if (bare) refuse(`Dice programs disagree on "${bare[0].trim()}". To count successes, write cs>=${bare[1]}.`);
  const unknown = scanner.take(/[\p{L}!%][\p{L}\d!%<>=]*/uy);
  if (unknown) {
    refuse(`"${unknown[0]}" is not a dice modifier here. They go in this order: r, x, min, max, kh or kl, cs.`);
  }
}

export function readSelection(scanner: Scanner): Selection | undefined {
  const match = scanner.take(/(?:(k)([hl]?)|[dp]([hl])|d(?=\d))(\d*)/iy);
  if (!match) return undefined;
  const [, keep, keepEnd, dropEnd, count] = match;
  const end = (keep ? keepEnd || "h" : (dropEnd ?? "l")).toLowerCase();
  return { action: keep ? "keep" : "drop", end: end === "h" ? "highest" : "lowest", count: Number(count || 1) };
}

function readComparison(scanner: Scanner): Comparison | undefined {
  const match = scanner.take(/(<=|>=|<|>|=)?(\d+)/y);
  return match ? { is: (match[1] ?? "=") as Comparator, value: Number(match[2]) } : undefined;
}

function readReroll(scanner: Scanner, pool: Pool): void {
  const match = scanner.take(/rr|ro|r/iy);
  if (!match) return;
  const when = readComparison(scanner) ?? { is: "=", value: 1 };
  const repeats = match[0].toLowerCase() === "rr";
  if (repeats && facesOf(pool).every((face) => matches(face, when))) {
    refuse("That is an endless reroll: every face is rolled again.");
  }
  pool.reroll = { when, repeats };
}

function readExplosion(scanner: Scanner, pool: Pool): void {
  const mark = scanner.take(/!!|!p|!|xo|x|e(?=[\d<>=])/iy)?.[0].toLowerCase();
  const style = mark && EXPLOSIONS[mark];
  if (!style) return;
  const faces = facesOf(pool);
  const when = readComparison(scanner) ?? { is: "=", value: Math.max(...faces) };
  if (mark.startsWith("!") && (when.is === "<" || when.is === ">")) {
    refuse(`Dice programs disagree on "${mark}${when.is}${when.value}". Write ${mark}${when.is}=N instead.`);
  }
  const exploding = faces.filter((face) => matches(face, when)).length;
  if (exploding === 0) refuse(`No face of that die explodes on ${when.value}. To multiply, write *${when.value}.`);
  if (exploding === faces.length && style !== "once") refuse("That is an endless explosion: every face explodes.");
  pool.explode = { when, style };
}

function readBounds(scanner: Scanner, pool: Pool): void {
  const min = scanner.take(/min?(\d{1,6})/iy);
  if (min) pool.min = Number(min[1]);
  const max = scanner.take(/max?(\d{1,6})/iy);
  if (max) pool.max = Number(max[1]);
}

function readKeep(scanner: Scanner, pool: Pool): void {
  const select = readSelection(scanner);
  if (select) pool.select = select;
}

function readCount(scanner: Scanner, pool: Pool): void {
  if (!scanner.take(/cs|(?=[<>]=\d)/iy)) return;
  pool.success = readComparison(scanner) ?? refuse("Say what counts as a success, as in cs>=4.");
  if (scanner.take(/d?f/iy)) pool.failure = readComparison(scanner) ?? { is: "=", value: 1 };
}
