import { seededDice } from "@/lib/dice/source";
import { applyMove } from "../fight/engine";
import type { Ruleset } from "../fight/ruleset";
import { emptyTable } from "../fight/state";
import type { StatBlock } from "../fight/state";
import { cardView } from "./card";
import type { CardView } from "./card";

/** A bestiary entry as it would stand at the table, alone and with no buttons. */
export function statBlockView(rules: Ruleset, block: StatBlock): CardView {
  let ids = 0;
  const arrival = { block, count: 1, hidden: false, alias: "", round: null, side: "foes" } as const;
  // What is rolled on arrival, such as a dire feature, is no part of the entry.
  const unrolled = { ...rules, hooks: {} };
  const applied = applyMove(
    emptyTable(rules.name, "party"),
    { command: { do: "add", arrival } },
    { rules: unrolled, dice: seededDice(0), newId: () => String(ids++), asks: false },
  );
  if (!applied.ok) throw applied.refusal;
  const card = cardView({ table: applied.table, rules, audience: "referee" }, applied.table.fight!.creatures[0]!);
  const sections = card.sections.map(({ title, rows }) => ({
    title,
    rows: rows.map(({ label, text }) => ({ label, text })),
  }));
  return { ...card, chips: [], actions: [], mooks: [], sections };
}
