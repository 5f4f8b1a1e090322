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
  print(options, rows, () => [
    ...rows.map(({ name, kind, class: calling, level, automated }) =>
      dotted(name, calling, `level ${level} ${kind}`, automated),
    ),
    `Wholly automated: ${share(rows.filter(({ kind, inFight }) => kind !== "feat" && inFight))} entries that act in a fight, and ${share(rows.filter(({ kind }) => kind === "feat"))} feats.`,
  ]);
}
