import type { Row } from "@/lib/rules/views/referee";
import { listed } from "@/lib/words";
import type { AmountQuestion } from "../play/amount-dialog";
import { named } from "./selection";

// What the table's buttons ask for. The keys beside them start the same lines in the command bar.

function about(rows: Row[]): { who: string; names: string } {
  return {
    who: named(rows.map(({ id }) => id)),
    names: rows.length > 3 ? `${rows.length} selected` : listed(rows.map(({ name }) => name)),
  };
}

export function damageTo(rows: Row[]): AmountQuestion {
  const { who, names } = about(rows);
  return { title: `Damage to ${names}`, ways: [{ label: "Deal it", line: `${who} -` }] };
}

export function healingOf(rows: Row[]): AmountQuestion {
  const { who, names } = about(rows);
  return {
    title: `Heal ${names}`,
    ways: [
      { label: "Heal it", line: `${who} +` },
      { label: "As temporary hit points", line: `${who} temp ` },
      { label: "Set the hit points to this", line: `${who} hp ` },
    ],
  };
}

export function calledHitOn(rows: Row[]): AmountQuestion {
  const { who, names } = about(rows);
  const boxes = [{ label: "Total to hit" }, { label: "Damage" }, { label: "The die, if known", before: "nat" }];
  return { title: `A called hit on ${names}`, boxes, ways: [{ label: "Apply it", line: `${who} hit ` }] };
}

export function initiativeOf(rows: Row[]): AmountQuestion {
  const { who, names } = about(rows);
  return {
    title: `Initiative of ${names}`,
    signed: true,
    boxes: [{ label: "Initiative" }],
    ways: [{ label: "Set it", line: `${who} init ` }],
  };
}
