import { POISONS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";

const ENCHANT_ITEM = 600;

export interface Quote {
  what: string;
  cost: number;
  time: string;
}

function quote(kind: string, [first, levels = 0, price = 0]: number[]): Quote {
  if (first === undefined) return quote("", [0]);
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
  if (kind !== "item" && kind !== "charged") {
    refuse(
      "Try making scroll LEVEL, making potion LEVEL, making poison CLASS, or making item (or charged) BONUS SPELL-LEVELS PLAIN-PRICE.",
    );
  }
  const permanent = 5 * price + 500 * Math.max(1, first) + 100 * levels + ENCHANT_ITEM;
  const cost = Math.floor(kind === "item" ? permanent : permanent * 0.75);
  return {
    what: `A ${kind === "item" ? "permanent" : "25-charge"} +${Math.max(1, first)} item`,
    cost,
    time: plural(Math.ceil(cost / 100), "week"),
  };
}

export function tellQuote(play: CommandContext, said: string): void {
  const [kind = "", ...numbers] = said.split(" ");
  const { what, cost, time } = quote(
    numbers.every((each) => /^\+?\d{1,5}$/.test(each)) ? kind : "",
    numbers.map(Number),
  );
  play.result = { total: cost };
  play.emit?.(seen(play, "quote", null, { facts: { what, cost, time } }));
}
