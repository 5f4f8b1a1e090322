import { partyMembers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { chance, die } from "@/lib/rules/modules/traps-and-devices/dice";
import { CHEST_COLUMNS, CHEST_CONTENTS, PILES } from "@/content/oangband/treasure";
import { asItem, DEVICE_KINDS } from "@/lib/rules/modules/traps-and-devices/carried";
import { rollDevice } from "@/lib/rules/modules/traps-and-devices/devices";
import { capitalised, listed } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { addCoins } from "@/lib/rules/engine/roster/stash";
import { sheetOf } from "../characters/sheet";
import { depthOf, hasFlag, levelOf } from "../numbers";
import { oangbandState } from "../state";
import type { Hazard } from "@/lib/rules/modules/traps-and-devices/random-traps";
import { describeItems } from "@/lib/rules/engine/roster/loot";
import type { Item } from "@/lib/rules/engine/roster/loot";

const { floor } = Math;

/** What it holds goes to the stash. One roll, by the opener's class, gives the kind of it all. */
export function emptyChest(play: CommandContext, opener: Character, { level, large, traps }: Hazard): void {
  const count = (large ? 4 : 2) + die(play, 3, "how many things");
  const column = CHEST_COLUMNS[sheetOf(opener).class];
  let face = die(play, 100, "what kind");
  const { kind, gear } = CHEST_CONTENTS.find(({ chances }) => (face -= chances[column]!) <= 0)!;
  const device = DEVICE_KINDS.find((each) => each === kind);
  const items = Array.from({ length: count }, (): Item => {
    if (device) return asItem(rollDevice(play, { device: Math.max(level, SHALLOWEST_ROD), kind: device }));
    return { name: `${capitalised(kind)} (${qualityOf(play, kind, gear, level)}, depth ${level})`, value: null };
  });
  if (traps.includes("scatter"))
    return remind(play, opener, "To be found about the level.", `${listed(items.map(({ name }) => name))}.`);
  partyOf(play).stash.items.push(...items.map((item) => ({ id: play.newId(), ...item })));
  play.emit?.(seen(play, "chest-holds", opener, { facts: { contents: describeItems(items) } }));
  if (!device)
    remind(
      play,
      opener,
      "Say what the things in the chest are.",
      "They are in the stash by kind and quality, since the rules text has no list of objects.",
    );
}

const SHALLOWEST_ROD = 10;

function qualityOf(play: CommandContext, kind: string, gear: true | undefined, level: number): string {
  const isUnder = (number: number, sides: number): boolean => die(play, sides, "its quality") < number;
  if (gear && isUnder(level, 200)) return "great";
  const isGood = gear
    ? isUnder(level, 40)
    : kind === "spell book"
      ? isUnder(level, 80)
      : isUnder(floor((level - 10) / 2), 100);
  return isGood ? "good" : "ordinary";
}

/** Its worth goes to the stash. */
export function findPile(play: CommandContext, treasureLevel: number): void {
  const roll = (sides: number, label: string): number => die(play, Math.max(1, sides), label);
  let grade = floor(treasureLevel / 2) + roll(floor((treasureLevel + 1) / 2), "its grade");
  if (chance(play, 1, 25, "a better grade")) grade += roll(grade, "its grade");
  const { kind, most } = PILES.findLast(({ level }) => level <= grade)!;
  const worth = floor(most / 2) + roll(floor((most + 1) / 2), "its worth");
  play.emit?.(seen(play, "pile", null, { facts: { kind, worth } }));
  addCoins(play, worth);
}

/** A monster from shallower levels sometimes carries this level's treasure. */
export function dropPile(play: CommandContext, who: Combatant): void {
  const [depth, level] = [depthOf(play, who), levelOf(play, who)];
  const usual = chance(play, Math.min(40, 2 * (depth - level)), 100, "this level's treasure")
    ? depth
    : floor((depth + level) / 2);
  findPile(play, usual + (hasFlag(play, who, "drop_plus_5") ? 5 : 0) + (hasFlag(play, who, "drop_plus_10") ? 10 : 0));
}

/** Traps that characters set are left behind. */
export function setDepth(play: CommandContext, depth: number): void {
  if (depth !== oangbandState.depth.of(partyOf(play)))
    for (const who of partyMembers(play)) oangbandState.trapsSet.set(who, 0);
  oangbandState.depth.set(partyOf(play), depth);
  play.emit?.(seen(play, "depth", null, { facts: { depth, feet: (depth * 50).toLocaleString("en") } }));
}
