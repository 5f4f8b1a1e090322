import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id, StatBlock } from "@/lib/rules/engine/state";
import { folded } from "@/lib/words";
import { isSame } from "../json";

/** Knows which creatures a referee has. Another format's copy of a monster is one of the same name, rank and kind. */
export class KnownCreatures {
  private readonly byKey = new Map<string, { id: Id; block: StatBlock }[]>();

  constructor(
    private readonly rules: Ruleset,
    entries: { id: Id; block: StatBlock }[] = [],
  ) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: { id: Id; block: StatBlock }): void {
    const key = this.keyOf(entry.block);
    this.byKey.set(key, [...(this.byKey.get(key) ?? []), entry]);
  }

  /** With `exact`, only one that is the same in every field. */
  find(block: StatBlock, exact = false): Id | undefined {
    const alike = this.byKey.get(this.keyOf(block)) ?? [];
    return (alike.find((entry) => isSame(entry.block, block)) ?? (exact ? undefined : alike[0]))?.id;
  }

  private keyOf(block: StatBlock): string {
    return `${this.rules.stats.rank(block)} ${block.mook} ${folded(block.name).replace(/[^\p{L}\d]/gu, "") || block.name}`;
  }
}
