import { percent } from "@/lib/words";
import { partyOf, type CommandContext } from "../../engine/context";
import { secret } from "../../engine/events";
import { suggest } from "../../engine/prompts/prompts";
import { isEmpty } from "../../engine/roster/loot";
import { contentsOf, hoardFound } from "../../engine/roster/stash";
import { chanceOfNothing, rollHoard } from "./hoards";

/** The hoard goes into the stash unrevealed, so that the referee can describe it first. */
export function findHoard(play: CommandContext, type: number, untilSomething: boolean): void {
  const { hoard, working } = rollHoard(type, play.dice, untilSomething, play.table.houseRules);
  hoard.magic = play.rules.nameItems?.(play, hoard.magic) ?? hoard.magic;
  play.result = hoard;
  if (isEmpty(hoard)) {
    return play.emit?.(
      secret(play, "hoard-empty", null, {
        facts: { type, working, chance: percent(chanceOfNothing(type, play.table.houseRules), 2) },
      }),
    );
  }
  const id = play.newId();
  partyOf(play).stash.hoards.push({ id, type, ...hoard });
  play.emit?.(secret(play, "hoard", null, { facts: { type, working, ...contentsOf(hoard) } }));
  suggest(play, hoardFound, [], { hoard: id });
}
