import { POISONS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { integer, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";

const ENCHANT_ITEM = 600;

export interface Quote {
  what: string;
  cost: number;
  time: string;
}

function quote({ kind, first, levels, price }: ValuesOf<typeof MAKING>): Quote {
  if (kind === "scroll" || kind === "potion")
    return {
      what: `A level ${first} ${kind}`,
      cost: 100 * first,
      time: plural(first, kind === "scroll" ? "day" : "week"),
    };
  if (kind === "poison") {
    const { cost, weeks } = POISONS[first] ?? refuse("Poisons run from class 0 to 4.");
    return { what: `Five doses of class ${first} poison`, cost, time: plural(weeks, "week") };
  }

  const permanent = 5 * price + 500 * Math.max(1, first) + 100 * levels + ENCHANT_ITEM;
  const cost = Math.floor(kind === "item" ? permanent : permanent * 0.75);
  return {
    what: `A ${kind === "item" ? "permanent" : "25-charge"} +${Math.max(1, first)} item`,
    cost,
    time: plural(Math.ceil(cost / 100), "week"),
  };
}

export const MAKING = {
  kind: oneOf(["scroll", "potion", "poison", "item", "charged"]),
  first: integer("its level, class or bonus", 0, 99_999),
  levels: optional(integer("the spell levels", 0, 99_999, "SPELL-LEVELS"), 0),
  price: optional(integer("the plain price", 0, 99_999, "PRICE"), 0),
};

export function tellQuote(play: CommandContext, making: ValuesOf<typeof MAKING>): void {
  const { what, cost, time } = quote(making);
  play.result = { total: cost };
  play.emit?.(seen(play, "quote", null, { facts: { what, cost, time } }));
}
