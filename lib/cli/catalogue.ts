import { refuse } from "@/lib/refusal";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { rulesetNamed } from "@/lib/rules/games";
import { dotted, percent } from "@/lib/words";
import { print } from "./output";

export function catalogue(ruleset: string, options: { json?: boolean }): void {
  const rules = rulesetNamed(ruleset.toLowerCase());
  const rows = rules.catalogue?.() ?? refuse(`${rules.title} has no catalogue.`);
  const share = (some: CatalogueRow[]): string => {
    const whole = some.filter(({ automated }) => automated === "whole").length;
    return `${whole} of ${some.length} (${percent(whole / some.length)})`;
  };
  const inFight = rows.filter((row) => row.kind !== "feat" && row.inFight);
  print(options, rows, () => [
    ...rows.map(({ name, kind, class: calling, level, automated }) =>
      dotted(name, calling, `level ${level} ${kind}`, automated),
    ),
    `Wholly automated: ${share(inFight.filter(({ kind }) => kind !== "item"))} entries that act in a fight, ${share(inFight.filter(({ kind }) => kind === "item"))} such items, and ${share(rows.filter(({ kind }) => kind === "feat"))} feats.`,
  ]);
}
