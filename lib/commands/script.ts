import { typedDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";
import { isRefusal, refuse } from "@/lib/refusal";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { changesBetween } from "@/lib/rules/engine/history/changes";
import type { Result } from "@/lib/rules/engine/commands";
import { applyMove } from "@/lib/rules/engine/apply-move";
import type { GameEvent } from "@/lib/rules/engine/events";
import type { ReadContext } from "@/lib/rules/engine/context";
import { emptyTable } from "@/lib/rules/engine/state";
import type { Table } from "@/lib/rules/engine/state";
import { takeBack } from "@/lib/rules/engine/history/undo";
import { MASS_BATTLE } from "@/lib/rules/modules/mass-battle/unit";
import { rulesetNamed, RULESETS, rulesFor } from "@/lib/rules/games";
import { parseLine, takeFaces } from "./parse";
import { Words } from "./words";
import type { PastEntry } from "@/lib/rules/engine/history/health-history";

/** A table held in memory, with its own undo. */
export class Script {
  table: Table;
  result: Result = null;
  /** The lines that stand, oldest first. */
  readonly entries: PastEntry[] = [];
  private readonly undone: PastEntry[] = [];
  private queued: number[] = [];
  private ids = 0;

  /** With `asks`, rolls wait under Due now as they do at the table. */
  constructor(
    ruleset: string,
    private readonly dice: DiceSource,
    private readonly asks = false,
  ) {
    // A mass battle is run inside a campaign, and any campaign will do.
    this.table = emptyTable(ruleset === MASS_BATTLE ? RULESETS[0]!.name : rulesetNamed(ruleset).name, "party");
  }

  get scene(): ReadContext {
    return { table: this.table, rules: rulesFor(this.table), audience: "referee" };
  }

  /** Without those that were undone. */
  get events(): GameEvent[] {
    return this.entries.flatMap((entry) => entry.events);
  }

  run(line: string): void {
    const words = new Words(line);
    if (words.accept("dice")) return void this.queued.push(...takeFaces(words));

    const { scene } = this;
    const bestiary = shippedCreatures(rulesetNamed(this.table.ruleset));
    const parsed = parseLine(line, { scene, selected: [], bestiary, encounters: [], log: this.entries });
    if ("step" in parsed)
      return parsed.entry ? refuse("A script can only step back through its newest lines.") : this.step(parsed.step);
    // A refused line leaves the queue as it was.
    const queue = [...this.queued];
    const applied = applyMove(this.table, parsed, {
      rules: scene.rules,
      bestiary: bestiary.map(({ block }) => block),
      dice: typedDice(queue, this.dice),
      newId: () => `id${++this.ids}`,
      asks: this.asks,
    });
    if (!applied.ok) throw applied.refusal;

    this.entries.push({
      id: `entry${this.entries.length + 1}`,
      changes: changesBetween(this.table, applied.table),
      events: applied.events,
    });
    this.undone.length = 0;
    [this.table, this.result, this.queued] = [applied.table, applied.result, queue];
  }

  private step(direction: "undo" | "redo"): void {
    const [from, to] = direction === "undo" ? [this.entries, this.undone] : [this.undone, this.entries];
    const entry = from.pop() ?? refuse(`There is nothing to ${direction}.`);
    const taken = takeBack(this.table, entry.changes, direction);
    if (!taken.ok) throw new Error(`The newest entry would not ${direction}.`);
    to.push(entry);
    [this.table, this.result] = [taken.table, null];
  }
}

/** Plays a whole fight script. A bad line is refused with its number. */
export function playScript(text: string, dice: DiceSource): Script {
  let script: Script | undefined;
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = withoutComment(raw).trim();
    if (line === "") continue;
    try {
      if (script) script.run(line);
      else
        script = new Script(
          /^rules\s+(\S+)$/i.exec(line)?.[1]?.toLowerCase() ??
            refuse("A script begins with its rules, as in: rules archmage."),
          dice,
        );
    } catch (error) {
      if (isRefusal(error)) refuse(`Line ${index + 1}: ${error.message}`);
      throw error;
    }
  }
  return script ?? refuse("The script is empty. It begins with its rules, as in: rules archmage.");
}

/** A # starts a comment, unless it is inside quotes or picks a mook, as in `rat#3`. */
function withoutComment(line: string): string {
  return /^(?:["“”](?:\\.|[^"“”\\])*["“”]|(?<=\p{L})#(?=\d)|[^#])*/u.exec(line)![0];
}
