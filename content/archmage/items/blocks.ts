// Short ways to write items. Each only builds data.

import type { EntryData, Formula, Rule, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { action, offered } from "../catalogue/blocks";
import type { Chakra } from "./chakras";
import { CHAKRAS } from "./chakras";

export type Item = Partial<EntryData>;
type Terms = Omit<Trigger, "on">;

export const CHAMPION = { level: 5 };
export const EPIC = { level: 8 };

/** For one chakra's items, each of which has its default bonus unless it says otherwise. */
export function itemsFor(chakra: Chakra): (name: string, quirk: string, ...parts: Item[]) => EntryData {
  const { gives, rules, limits } = CHAKRAS[chakra];
  return (name, quirk, ...parts) => ({
    ...{ name, kind: "item", chakra, ...(quirk && { quirk }), ...(gives && { gives }), ...limits },
    ...Object.assign({}, ...parts),
    rules: Object.assign({}, rules, ...parts.map((part) => part.rules)),
  });
}

export const always = (...rules: Rule[]): Item => ({
  rules: Object.fromEntries(rules.map((rule, index) => [`always${index}`, rule])),
});
/** It is offered at its moment. */
export const recharges = (recharge: Formula, on: Trigger["on"], tests: Test[], terms: Terms): Item => ({
  rules: { power: offered(on, tests, { usage: "recharge", recharge, ...terms }) },
});
/** It is used from its card, with a free action unless it says otherwise. */
export const activated = (recharge: Formula, terms: Terms = {}): Item => ({
  rules: { power: action({ action: "free", usage: "recharge", recharge, ...terms }) },
});
/** Its values, from its lowest tier up. */
export const tiers = (values: Record<string, Formula[]>): Item => ({ values });
export const says = (text: string): Item => ({ text });
/** Its power is for the players to apply. */
export const byHand = (left: string): Item => ({ left });
/** Its power does nothing in a fight. */
export const peaceful = (text: string): Item => ({ text, peaceful: true });
