import type { CommandContext } from "@/lib/rules/engine/context";
import { MAX_COMBATANTS } from "@/lib/rules/engine/state";
import type { Side, StatBlock } from "@/lib/rules/engine/state";
import { addCreatures, openFight } from "@/lib/rules/engine/roster/roster";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import { secret } from "@/lib/rules/engine/events";
import { adapterOf } from "@/lib/rules/engine/modules";
import { LEVELS_TO_ONE } from "./trap-adapter";
import { pick, tell } from "./dice";

/** What a creature's name, type or rarity must have in it, and what one is called if the bestiary has none. */
const SUMMONED = {
  monsters: [/./, "Monster"],
  uniques: [/\bunique\b/i, "Unique monster"],
  thieves: [/thief|rogue|brigand|bandit|purse/i, "Thief"],
  undead: [/\bundead\b/i, "Undead"],
  wraiths: [/wraith/i, "Wraith"],
  demons: [/\bdemon/i, "Demon"],
  dragons: [/\bdragon\b/i, "Dragon"],
  trolls: [/\btroll\b/i, "Troll"],
  animals: [/\b(?:animal|beast)\b/i, "Animal"],
  ants: [/\bant\b/i, "Ant"],
  spiders: [/spider|scorpion|\btick\b/i, "Spider"],
  hounds: [/hound/i, "Hound"],
  birds: [/\b(?:crow|raven|crebain|hawk|eagle|vulture|roc)\b/i, "Bird"],
  elementals: [/elemental/i, "Elemental"],
  hybrids: [/harpy|griffon|hippogriff|chim[ae]+ra|manticore|minotaur|gorgimaera/i, "Hybrid"],
  vortices: [/vortex/i, "Vortex"],
  "software bugs": [/software bug/i, "Software bug"],
} as const;

export type Summoned = keyof typeof SUMMONED;

/** It is one of the deepest so many that the level allows. */
const SHORTLIST = 5;

/** The level that suits monsters summoned at this depth, by something of that level. */
export function summoningLevel(depth: number, level = depth, deeper = 1): number {
  return level + deeper + Math.min(4, Math.floor(depth / 5));
}

/** Adds them to the fight, or sets one up. A stat block brings more of its own kind. */
export function summonMonsters(
  play: CommandContext,
  kind: Summoned | StatBlock,
  count: number,
  level: number,
  side: Side = "foes",
): void {
  const rank = play.rules.trapAdapter ? level : Math.ceil(level / LEVELS_TO_ONE);
  const blocks = typeof kind === "string" ? candidates(play, kind, rank) : [kind];
  const room = MAX_COMBATANTS - openFight(play).places.length;
  const picks = Array.from({ length: Math.min(count, room) }, () => pick(play, blocks, "which monster"));
  const drawn = kind === "uniques" ? [...new Set(picks)] : picks;
  tell(
    play,
    null,
    `Summoned: ${drawn.length} ${typeof kind === "string" ? kind : "of its kin"} of about level ${rank}`,
    "referee",
  );
  for (const block of new Set(drawn)) {
    const heads = drawn.filter((each) => each === block).length;
    admitLate(play, addCreatures(play, { block, count: heads, hidden: false, alias: "", round: null, side }));
  }
}

function candidates(play: CommandContext, kind: Summoned, rank: number): StatBlock[] {
  const { stats, planning } = play.rules;
  const [wanted, standIn] = SUMMONED[kind];
  const here = new Set(Object.values(play.table.fight?.blocks ?? {}).map(({ name }) => name));
  const fitting = play.bestiary.filter((block) => {
    if (block.mook || stats.rank(block) > rank) return false;
    const words = [block.name, ...Object.values(planning.facets(block))].join(" ");
    const isUnique = SUMMONED.uniques[0].test(words);
    return wanted.test(words) && (!isUnique || (kind === "uniques" && !here.has(block.name)));
  });
  if (fitting.length > 0) return fitting.sort((a, b) => stats.rank(b) - stats.rank(a)).slice(0, SHORTLIST);
  play.emit?.(secret(play, "stands-in", null, { facts: { name: `${kind} of that level` } }));
  return [adapterOf(play.rules).instant(standIn, rank)];
}
