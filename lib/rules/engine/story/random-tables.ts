import { z } from "zod";
import { secret, seen, type Roll } from "../events";
import { refuse } from "@/lib/refusal";
import { at, type Action } from "../cards";
import type { CommandContext } from "../context";
import { suggest, type PromptKind } from "../prompts/prompts";
import { rollFor } from "../rolls";
import { type Id, MAX_COMBATANTS } from "../state";

/** A random table, with its links looked up. */
export interface RollableTable {
  name: string;
  dice: string;
  /** Null where no row has that number. */
  rowAt(total: number): RowPart[] | null;
}

export type RowPart =
  | { text: string }
  | { dice: string }
  | { table: RollableTable }
  /** `count` is a number or dice. */
  | { creature: { id: Id; name: string }; count: string; called: string }
  | { encounter: { id: Id; name: string } };

const DEEPEST = 8;
const MOST_ROLLS = 200;

interface Rolling {
  rolls: Roll[];
  creatures: { id: Id; name: string; count: number }[];
  encounters: { id: Id; name: string }[];
}

export function rollOnTable(play: CommandContext, table: RollableTable, inSecret: boolean): void {
  const rolling: Rolling = { rolls: [], creatures: [], encounters: [] };
  const result = resultOf(play, table, rolling, 0);
  const rolls = rolling.rolls.map((roll) => ({ ...roll, open: !inSecret }));
  play.result = { text: result };
  // A table's name is the referee's own, as its page's is.
  play.emit?.(
    (inSecret ? secret : seen)(play, "table-rolled", null, {
      facts: { result, secret: inSecret ? "secret" : "" },
      numbers: { table: table.name },
      rolls,
    }),
  );
  const { creatures, encounters } = rolling;
  if (creatures.length + encounters.length === 0) return;
  play.table.prompts = play.table.prompts.filter(({ kind }) => kind !== fightRolled.name);
  suggest(play, fightRolled, [], {
    table: table.name,
    result,
    creatures,
    encounters,
    since: play.table.fight?.creatures.length ?? 0,
  });
}

function resultOf(play: CommandContext, table: RollableTable, rolling: Rolling, depth: number): string {
  if (depth > DEEPEST || rolling.rolls.length > MOST_ROLLS)
    refuse(`${table.name} keeps leading to more tables. Tables can nest ${DEEPEST} deep.`);
  const roll = (dice: string, label: string): number => {
    const rolled = rollFor(play, null, dice, label);
    if (rolled.dice.length > 0) rolling.rolls.push(rolled);
    return rolled.total;
  };
  const total = roll(table.dice, table.name);
  const words = table.rowAt(total)?.map((part): string => {
    if ("table" in part) return resultOf(play, part.table, rolling, depth + 1);
    if ("dice" in part) return String(roll(part.dice, "the row"));
    if ("encounter" in part) return (rolling.encounters.push(part.encounter), part.encounter.name);
    if ("text" in part) return part.text;
    const count = Math.max(1, Math.min(MAX_COMBATANTS, part.count ? roll(part.count, "how many") : 1));
    rolling.creatures.push({ ...part.creature, count });
    return part.count ? `${count} ${part.called}` : part.called;
  });
  return words?.join("").trim().slice(0, 2000) ?? `(no row has ${total})`;
}

const named = z.object({ id: z.string(), name: z.string() });
const fightRolledFacts = z.object({
  table: z.string(),
  result: z.string(),
  creatures: z.array(named.extend({ count: z.int() })),
  encounters: z.array(named),
  since: z.int(),
});

/** A row has named someone to fight. */
export const fightRolled: PromptKind<undefined, z.infer<typeof fightRolledFacts>> = {
  name: "fight-rolled",
  facts: fightRolledFacts,
  isDue: ({ table }, { facts }) => (table.fight?.creatures.length ?? 0) <= facts.since,
  question({ rules }, { facts: { table, result, creatures, encounters } }) {
    const meet = `meet ${creatures.map((each) => `${each.count} ${at(each)}`).join(" ")}`;
    const choices: (Action | false)[] = [
      creatures.length > 0 && { label: "Start the fight", line: `${meet} start` },
      creatures.length > 0 && { label: "Set it up", line: meet },
      ...encounters.map((each) => ({ label: `Run ${each.name}`, line: `run ${at(each)}` })),
      Object.hasOwn(rules.verbs, "reaction") && { label: "Reaction", line: "reaction", rolls: true },
    ];
    return { title: result, detail: `From ${table}.`, choices: choices.filter((choice) => choice !== false) };
  },
};
