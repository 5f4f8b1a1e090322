import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { listed, plural } from "@/lib/words";
import { at } from "../cards";
import { secret, seen } from "../events";
import { partyOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { PromptKind } from "../prompts/prompts";
import { replaceSheet } from "./characters";
import { setCoins } from "./sheets";
import type { Character, Facts, Id } from "../state";
import { MAX_COINS } from "../schemas";
import { describeHoard, describeItem, describeItems, itemsOf } from "./loot";
import type { Hoard, Stash } from "./loot";

const hoardFoundFacts = z.object({ hoard: z.string() });
type HoardFoundFacts = z.infer<typeof hoardFoundFacts>;

export const hoardFound: PromptKind<undefined, HoardFoundFacts> = {
  name: "hoard",
  facts: hoardFoundFacts,
  isDue: (scene, { facts }) => partyOf(scene).stash.hoards.some(({ id }) => id === facts.hoard),
  question(scene, { facts }) {
    const hoard = hoardById(scene, facts.hoard);
    return {
      title: `A hoard of ${describeHoard(hoard)}.`,
      detail: "It is in the stash, and the players cannot see it yet.",
      choices: [
        { label: "Reveal", line: `stash reveal ${at(hoard)}` },
        { label: "Throw away", line: `stash drop ${at(hoard)}` },
      ],
    };
  },
};

export function revealHoard(play: CommandContext, id: Id): void {
  const { stash } = partyOf(play);
  const hoard = hoardById(play, id);
  stash.hoards = stash.hoards.filter((other) => other !== hoard);
  hoard.magic = play.rules.nameItems?.(play, hoard.magic) ?? hoard.magic;
  stash.coins += hoard.coins;
  stash.items.push(...itemsOf(hoard).map((item) => ({ id: play.newId(), ...item })));
  play.emit?.(seen(play, "hoard-revealed", null, { facts: contentsOf(hoard) }));
}

export function addCoins(play: CommandContext, amount: number): void {
  const { stash } = partyOf(play);
  if (stash.coins + amount < 0) refuse(`The stash holds only ${stash.coins.toLocaleString("en")} gp.`);
  if (stash.coins + amount > MAX_COINS) refuse("A stash holds at most 1,000,000,000 gp.", "too-large");
  stash.coins += amount;
  const facts = { change: amount < 0 ? "loses" : "gains", amount: Math.abs(amount), coins: stash.coins };
  play.emit?.(seen(play, "stash-coins", null, { facts }));
}

export function addItem(play: CommandContext, name: string): void {
  partyOf(play).stash.items.push({ id: play.newId(), name, value: null });
  play.emit?.(seen(play, "stash-item", null, { facts: { name } }));
}

/** Equal shares of whole coins. What does not divide stays in the stash. */
export function splitCoins(play: CommandContext, among: Character[], amount: number | null): void {
  const { stash } = partyOf(play);
  const pot = amount ?? stash.coins;
  if (pot > stash.coins) refuse(`The stash holds only ${stash.coins.toLocaleString("en")} gp.`);
  if (among.length === 0) refuse("There is nobody to share it among.");
  const share = Math.floor(pot / among.length);
  if (share === 0) refuse(`${pot} gp do not go round ${plural(among.length, "character")}.`);
  for (const who of among) setCoins(play, who, who.sheet.coins + share);
  stash.coins -= share * among.length;
  const names = listed(among.map(({ name }) => name));
  play.emit?.(seen(play, "stash-split", null, { facts: { share, names, coins: stash.coins } }));
}

export function handOut(play: CommandContext, id: Id, who: Character): void {
  const { stash } = partyOf(play);
  const item = stash.items.find((each) => each.id === id) ?? refuse("That is no longer in the stash.", "conflict");
  const name = describeItem(item);
  const { stats } = play.rules;
  const sheet = checked(stats.sheet, stats.withItem(who.sheet, name.length > 80 ? item.name : name, play.table));
  stash.items = stash.items.filter((each) => each !== item);
  play.emit?.(seen(play, "stash-given", who, { facts: { name } }));
  replaceSheet(play, who, sheet);
}
/** Each fetches its listed value. */
export function sellFromStash(play: CommandContext, ids: Id[]): void {
  const { stash } = partyOf(play);
  const sold = [...new Set(ids)].map(
    (id) => stash.items.find((each) => each.id === id) ?? refuse("That is no longer in the stash.", "stale"),
  );
  const price = sold.reduce(
    (sum, { name, value }) =>
      sum + (value ?? refuse(`${name} has no price. Add the gold that it fetches, and remove it.`)),
    0,
  );
  stash.items = stash.items.filter((each) => !sold.includes(each));
  play.emit?.(seen(play, "stash-sold", null, { facts: { what: describeItems(sold) } }));
  addCoins(play, price);
}

export function dropFromStash(play: CommandContext, id: Id): void {
  const { stash } = partyOf(play);
  const item = stash.items.find((each) => each.id === id);
  play.emit?.(
    item
      ? seen(play, "stash-drop", null, { facts: { name: describeItem(item) } })
      : secret(play, "hoard-dropped", null, { facts: contentsOf(hoardById(play, id)) }),
  );
  stash.items = stash.items.filter((each) => each.id !== id);
  stash.hoards = stash.hoards.filter((each) => each.id !== id);
}

function hoardById(scene: ReadContext, id: Id): Stash["hoards"][number] {
  return (
    partyOf(scene).stash.hoards.find((hoard) => hoard.id === id) ?? refuse("That is no longer in the stash.", "stale")
  );
}

export function contentsOf(hoard: Hoard): Facts {
  return {
    contents: describeHoard(hoard),
    worth: itemsOf(hoard)
      .reduce((sum, { value }) => sum + (value ?? 0), hoard.coins)
      .toLocaleString("en"),
  };
}
