import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Sheet } from "@/lib/rules/engine/state";
import type { KnownBonus, KnownTrigger } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import type { Moment, Stat } from "../catalogue/vocabulary";
import { sheetOf } from "../profile";

// Every character's rules by stat and by moment, so that asking about one that nobody has costs almost nothing.

/** `owner` is a place in `table.characters`. */
interface Owned<Kind> {
  owner: number;
  rule: Kind;
}

interface RuleIndex {
  sheets: Sheet[];
  bonuses: Map<Stat, Owned<KnownBonus>[]>;
  triggers: Map<Moment, Owned<KnownTrigger>[]>;
  /** The stats that a trigger can change for one strike. */
  ofStrikes: Set<Stat>;
}

let latest: RuleIndex | undefined;

/** It is good for as long as the table has the same sheets in the same order. */
export function ruleIndexOf({ table: { characters } }: ReadContext): RuleIndex {
  if (latest?.sheets.length === characters.length) {
    let index = 0;
    while (index < characters.length && latest.sheets[index] === characters[index]!.sheet) index++;
    if (index === characters.length) return latest;
  }
  return (latest = indexed(characters));
}

function indexed(characters: Character[]): RuleIndex {
  const index: RuleIndex = {
    sheets: characters.map(({ sheet }) => sheet),
    bonuses: new Map(),
    triggers: new Map(),
    ofStrikes: new Set(),
  };
  const add = <Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void =>
    void lists.set(key, [...(lists.get(key) ?? []), value]);
  characters.forEach((who, owner) => {
    for (const { bonuses, triggers } of powersOf(sheetOf(who)).known) {
      for (const rule of bonuses) for (const stat of [rule.stat].flat()) add(index.bonuses, stat, { owner, rule });
      for (const rule of triggers) {
        add(index.triggers, rule.on, { owner, rule });
        for (const stat of rule.bonuses?.flatMap((bonus) => bonus.stat) ?? []) index.ofStrikes.add(stat);
      }
    }
  });
  return index;
}
