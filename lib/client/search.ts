import { memoized } from "@/lib/memoized";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { folded } from "@/lib/words";

interface Indexed {
  creature: CreatureSummary;
  name: string;
  summary: string;
}

/** Folded and sorted once for each list, since it is searched at every key. */
const indexOf = memoized((all: CreatureSummary[]): Indexed[] =>
  all
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => Number(b.custom) - Number(a.custom) || a.name.length - b.name.length)
    .map((creature) => ({ creature, name: folded(creature.name), summary: folded(creature.summary) })),
);

/** By name, or by what the summary says, such as "level 3", "mook" or "orc 2". Among equals, the plainest name wins. */
export function searchCreatures(all: CreatureSummary[], text: string): CreatureSummary[] {
  const sought = folded(text.trim());
  if (!sought) return all.filter(({ deleted }) => !deleted);
  const words = sought.split(/\s+/);
  const ranks: CreatureSummary[][] = [[], [], [], [], [], []];
  for (const { creature, name, summary } of indexOf(all)) {
    const at = `${name}s`.indexOf(sought);
    if (at === 0) ranks[sought.length >= name.length ? 0 : 1]!.push(creature);
    else if (at > 0) ranks[`${name}s`.includes(` ${sought}`) ? 2 : 3]!.push(creature);
    else if (summary.includes(sought)) ranks[4]!.push(creature);
    else if (words.length > 1 && words.every((word) => name.includes(word) || summary.includes(word)))
      ranks[5]!.push(creature);
  }
  return ranks.flat();
}
