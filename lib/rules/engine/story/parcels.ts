import { z } from "zod";
import { readParcel } from "@/lib/story/cards";
import { notationOf } from "@/lib/story/rolls";
import { secret, seen } from "../events";
import type { Encounter } from "../commands";
import { refuse } from "@/lib/refusal";
import { fightOf, isFighting, partyOf, sideOf } from "../context";
import type { CommandContext } from "../context";
import { suggest } from "../prompts/prompts";
import type { PromptKind } from "../prompts/prompts";
import { rollFor } from "../rolls";
import { describeItems } from "../roster/loot";
import { hoardFound } from "../roster/stash";
import { MAX_COINS } from "../schemas";
import type { Id } from "../state";
import { inOrder } from "../turns/lineup";
import { storyState } from "./state";
import { isSubdued } from "../combat/captives";

/** Written loot goes to the stash, from where it is shared out. */
export function handOutParcel(
  play: CommandContext,
  { key, title, text }: { key: string; title: string; text: string },
): void {
  const party = partyOf(play);
  if (storyState.used.of(party, key)) refuse(`${title} was handed out already.`, "stale");
  const { coins: fixed, coinDice, items } = readParcel(text);
  const rolls = coinDice.map((dice) => rollFor(play, null, notationOf(dice), "gold"));
  const coins = rolls.reduce((sum, { total }) => sum + total, fixed);
  if (coins + items.length === 0) refuse(`${title} holds nothing. Write what is in it, such as: 50 gp, a silver ring.`);
  if (party.stash.coins + coins > MAX_COINS) refuse("A stash holds at most 1,000,000,000 gp.", "too-large");
  storyState.used.set(party, key, true);
  party.stash.coins += coins;
  party.stash.items.push(...items.map((item) => ({ id: play.newId(), ...item })));
  const contents = describeItems(items, coins > 0 ? [`${coins.toLocaleString("en")} gp`] : []);
  play.emit?.(seen(play, "parcel", null, { facts: { contents }, numbers: { title }, rolls }));
  for (const { name } of items.filter((item) => /^[\d.,k ]+ ?(?:gp|gold)$/i.test(item.name)))
    play.emit?.(
      secret(play, "remark", null, {
        facts: { text: `"${name}" is not a plain number of coins, so it is in the stash as an item.` },
      }),
    );
}

/** The key of `storyState.used` for an encounter's loot. */
export function lootKey(encounter: string): string {
  return `${encounter}/loot`;
}

/** Notes what winning this encounter would give. */
export function awaitVictory(play: CommandContext, { key, loot = "" }: Encounter, hoards: Id[]): void {
  const fight = fightOf(play);
  for (const id of hoards) storyState.hoards.set(fight, id, true);
  if (!key) return;
  storyState.encounters.set(fight, key, true);
  storyState.parcels.set(fight, key, loot);
}

/** As a fight ends, its encounters count as played, and if it was won their loot is offered. */
export function offerLoot(play: CommandContext): void {
  const fight = fightOf(play);
  for (const key of Object.keys(storyState.encounters.all(fight))) storyState.used.set(partyOf(play), key, true);
  const standing = inOrder(play).filter(
    (who) => isFighting(play, who) && (who.kind === "character" || !isSubdued(who)),
  );
  if (standing.length === 0 || standing.some((who) => sideOf(play, who) === "foes")) return;
  for (const hoard of Object.keys(storyState.hoards.all(fight))) suggest(play, hoardFound, [], { hoard });
  for (const [key, text] of Object.entries(storyState.parcels.all(fight)))
    suggest(play, parcelWon, [], { key: lootKey(key), title: `The loot of ${fight.name || "the fight"}`, text });
}

const parcelWonFacts = z.object({ key: z.string(), title: z.string(), text: z.string() });

export const parcelWon: PromptKind<undefined, z.infer<typeof parcelWonFacts>> = {
  name: "parcel",
  facts: parcelWonFacts,
  isDue: (scene, { facts }) => !storyState.used.of(partyOf(scene), facts.key),
  question: (_, { facts }, answer) => ({
    title: `${facts.title}.`,
    detail: facts.text,
    choices: [{ label: "Hand out", line: answer }],
    skip: "Leave it",
  }),
  resolve: (play, { facts }) => handOutParcel(play, facts),
};
