import type { Parser } from "bread-n-butter";
import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { meanOf } from "@/lib/dice/mean";
import type { EffectOf } from "@/lib/rules/games/archmage/effect-schema";
import { firstOf, listOf, maybe, meaning, perhaps, understood, words } from "./words";

const NUMBERS = ["one", "two", "three", "four", "five", "six"];
const DICE = String.raw`(?:[1-9]\d?)?d[1-9]\d{0,2}`;

/** "7", "2d6 + 3" or "2d6 x 10", as dice notation. */
export const amount: Parser<string> = words(
  String.raw`${DICE} ?[x×] ?\d{1,3}|${DICE}(?: ?[+-] ?(?:${DICE}|\d{1,4})){0,4}|\d{1,6}`,
).map((said) => said.replaceAll(" ", "").replace(/[x×]/, "*"));

/** How many: "two", "3" or "1d3 + 1". */
export const count: Parser<string> = words(NUMBERS.join("|"))
  .map((word) => String(NUMBERS.indexOf(word) + 1))
  .or(understood(amount, (dice) => meanOf(dice) >= 1 && meanOf(dice) <= 12 && dice));

export const signedNumber: Parser<number> = words(String.raw`[+-] ?\d{1,2}`).map((said) =>
  Number(said.replace(" ", "")),
);

export const damageType: Parser<string> = words(DAMAGE_TYPES.join("|")).or(meaning("negative", "negative energy"));

/** A choice such as "cold/fire" is "cold or fire". One too long to store is untyped, which likewise slips past a resistance. */
export const damageTypes: Parser<string> = listOf(damageType, "or").map((types) =>
  types.join(" or ").length <= 40 ? types.join(" or ") : "",
);

export type Scale = Pick<EffectOf<"damage">, "per" | "kin" | "most">;

/** "The escalation die", or "twice" it, as what each of its points is worth. */
export const escalationTimes: Parser<number> = maybe(
  firstOf(
    meaning("twice|double", 2),
    meaning("triple", 3),
    understood(count.skip(words("times|[x×]")), (times) => Number(times) || null),
  ),
)
  .skip(words("the (?:current )?(?:value of the )?escalation die(?: value)?"))
  .map((times) => times ?? 1);

/** What an amount is equal to, as so much for each point of something. */
export const equalTo: Parser<Scale & { amount: string }> = words("equal to").next(
  firstOf(
    escalationTimes.map((times) => ({ amount: String(times), per: "escalation" as const })),
    meaning("half (?:of )?the damage(?: dealt| it deals| taken)?", { amount: "1", per: "halfBlow" }),
    meaning("the (?:amount of )?damage(?: dealt| it deals| taken)", { amount: "1", per: "blow" }),
    meaning("the natural (?:attack )?roll", { amount: "1", per: "natural" }),
  ),
);

/** "Per point on the escalation die". */
export const perPoint: Parser<Scale> = meaning(
  "(?:for each|per) point (?:on|of) the escalation die|[x×] the escalation die",
  { per: "escalation" },
);

/** "For each other orc engaged with the target". */
export const perFlanker: Parser<Scale> = words("for each|per")
  .next(words(String.raw`(?:other )?ally|other (?:[a-z]+ ){0,2}?[a-z]+(?= engaged)`))
  .skip(words("engaged with the target(?: it's attacking)?"))
  .map((who) => {
    const kin = who.replace(/^other |\bally$/g, "").trim();
    return { per: "flanker", ...(kin && { kin }) };
  });

/** "(max +4d4)": the most that an amount can come to. */
export const limit: Parser<string> = words(
  String.raw`\((?:max(?:imum)?|cumulative,? (?:up )?to|(?:up )?to a maximum of) [+-]?`,
)
  .next(amount)
  .skip(perhaps("bonus|damage"))
  .skip(words(String.raw`\)`));

/** How many times `each` goes into `most`. Null unless it goes exactly. */
export function timesIn(most: string, each: string | number): number | null {
  const times = meanOf(most) / Math.abs(meanOf(String(each).replace("-", "")));
  return Number.isInteger(times) && times >= 1 && times <= 99 ? times : null;
}
