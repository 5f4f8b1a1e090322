import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import type { BestiaryEntry } from "./bestiary";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";

/** As shares of a fair fight by the budget, which is where generating starts. The rules name no bands, so these are ours. */
export const GENERATED = { easy: 0.7, fair: 1, hard: 1.3, deadly: 1.7 };
const TRIES = 60;
const MOST_HEADS = 15;

/** One to three kinds of creature that fit the theme, in numbers that come close to this share of a fair fight. */
export function generateGroups(
  { planning }: Ruleset,
  party: Character[],
  bestiary: BestiaryEntry[],
  { share: wanted, theme }: { share: number; theme: string },
  dice: DiceSource,
): { creature: string; count: number }[] {
  const words = folded(theme)
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => word.replace(/s$/, ""));
  const themed = bestiary.filter(
    ({ block }) =>
      words.length === 0 ||
      words.some((word) =>
        folded([block.name, block.description, ...Object.values(planning.facets(block))].join(" ")).includes(word),
      ),
  );
  const fitting = themed
    .map(({ id, block }) => ({ id, share: planning.share(party, block) ?? Infinity }))
    .filter(({ share }) => share <= wanted * 1.1);
  if (fitting.length === 0)
    refuse(
      themed.length === 0
        ? `No creature has to do with "${theme}".`
        : "No creature of that theme suits this party at that difficulty.",
    );

  const tries = Array.from({ length: TRIES }, () => {
    const kinds = [
      ...new Set(
        Array.from({ length: dice(3, "kinds of creature") }, () => fitting[dice(fitting.length, "a creature") - 1]!),
      ),
    ].sort((a, b) => b.share - a.share);
    let left = wanted;
    const groups = kinds.map(({ id, share }, index) => {
      const count = Math.max(1, Math.min(MOST_HEADS, Math.round(left / (kinds.length - index) / share)));
      left -= count * share;
      return { creature: id, count };
    });
    return { groups, miss: Math.abs(left) };
  });
  return (
    tries.find(({ miss, groups }) => miss <= wanted * 0.08 && groups.length > 1) ??
    tries.sort((a, b) => a.miss - b.miss)[0]!
  ).groups;
}
