import { seededDice } from "@/lib/dice/source";
import type { Command } from "@/lib/rules/engine/commands";
import { applyMove } from "@/lib/rules/engine/apply-move";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { emptyTable } from "@/lib/rules/engine/state";
import type { Sheet, StatBlock } from "@/lib/rules/engine/state";
import { inOrder } from "../engine/turns/lineup";
import { cardView } from "./card";
import type { CardView } from "./card";

export function statBlockView(rules: Ruleset, block: StatBlock, ruleset?: string): CardView {
  return aloneAtTable(rules.under?.(ruleset) ?? rules, {
    do: "add",
    ruleset,
    arrival: { block, count: 1, hidden: false, alias: "", round: null, side: "foes" },
  });
}

export function sheetView(rules: Ruleset, name: string, sheet: Sheet): CardView {
  const blank = { player: "", paper: false, absent: false, partyId: "party", employerId: null, notes: "" };
  return aloneAtTable(rules, { do: "enlist", details: { ...blank, name, sheet } });
}

/** Whoever the command brings, as they would stand at the table, with no buttons. */
function aloneAtTable(rules: Ruleset, command: Command): CardView {
  let ids = 0;
  // What is rolled on arrival, such as a dire feature, is no part of the entry.
  const unrolled = { ...rules, hooks: {}, under: undefined };
  const applied = applyMove(
    emptyTable(rules.name, "party"),
    { command },
    { rules: unrolled, dice: seededDice(0), newId: () => String(ids++), asks: false },
  );
  if (!applied.ok) throw applied.refusal;
  const scene = { table: applied.table, rules, audience: "referee" } as const;
  const card = cardView(scene, inOrder(scene)[0]!);
  const sections = card.sections.map(({ title, rows }) => ({
    title,
    rows: rows
      .filter(({ text, actions }) => text !== "" || !actions || !rules.schedule.phases)
      .map(({ label, text, power }) => ({ label, text, power })),
  }));
  return { ...card, chips: [], actions: [], sections };
}
