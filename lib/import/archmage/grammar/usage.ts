import type { Parser } from "bread-n-butter";
import type { Attack } from "@/lib/rules/games/archmage/attack-schema";
import { count } from "./amounts";
import { lastingCondition } from "./requirements";
import type { Condition } from "./requirements";
import { attackNamed, naming } from "./speaker";
import { anyOrder, firstOf, meaning, perhaps, understood, words } from "./words";

export interface Usage {
  /** So many in a battle or a day. */
  limit: Pick<Attack, "usage" | "uses" | "usesRolled"> & { recharge?: number };
  perRound: number;
  action: Attack["action"];
  rests: boolean;
  untilSaved: boolean;
  provided: Condition;
}

const times = firstOf(
  meaning("once", "1"),
  meaning("twice", "2"),
  perhaps("up to").next(count).skip(perhaps("times?")),
);
const PER = "/|per|an?|each";

export const frequency: Parser<Partial<Usage>> = understood(
  times.skip(words(PER)).and(words("battle|day|round|turn")),
  ([many, span]): Partial<Usage> | null => {
    const uses = Number(many);
    if (span === "round" || span === "turn") return uses ? { perRound: uses } : null;
    if (uses) return { limit: { usage: span === "day" ? "daily" : "battle", uses } };
    return span === "battle" ? { limit: { usage: "battle", uses: 1, usesRolled: many } } : null;
  },
);

export const actionNeeded: Parser<Partial<Usage>> = perhaps(
  "as|each requiring|(?:this (?:attack|power|ability) )?(?:only requires|requires only)",
)
  .next(perhaps("an?"))
  .next(words("standard|move|quick|free|interrupt"))
  .skip(words(String.raw`action(?: \(?instead of a standard action\)?)?(?: to use)?`))
  .map((said) => ({ action: said === "interrupt" ? "free" : (said as Attack["action"]) }));

/** What follows "Limited use:". */
export const usage: Parser<Partial<Usage>> = anyOrder<Usage>(
  meaning("[,;.]|and|but(?! not wh)", {}),
  naming(
    "once (?:SELF|it|s?he) hits with [a-z' -]{1,40}, (?:it|s?he) can't use it again until the target saves(?: against it)?",
  ).map(() => ({ untilSaved: true })),
  words("recharges?(?: on)?(?: an?)?")
    .next(words(String.raw`(?:[2-9]|1\d|20)\+`))
    .map((needs) => ({ limit: { usage: "recharge" as const, uses: 1, recharge: parseInt(needs) } })),
  frequency,
  frequency.wrap(words(String.raw`\(`), words(String.raw`\)`)),
  actionNeeded,
  meaning(
    "every other (?:turn|round)|(?:never|not|(?:it )?can(?:not|'t) be used)(?: on| in)? (?:two )?(?:(?:turns|rounds) in a row|consecutive (?:turns|rounds))",
    { rests: true },
  ),
  lastingCondition.map((provided) => ({ provided })),
  naming("(?:SELF|it) can(?: only)? (?:use|make)(?: an?| its)?")
    .next(words("this (?:attack|power|ability)").or(attackNamed.skip(perhaps("attack"))))
    .map(() => ({})),
  meaning("(?:(?:this (?:attack|power|ability) )?can(?: only)? be used|use|usable)(?= only| when| if| while)", {}),
);

/** The fields of an attack or a trait that say how often it can be used. Several a round are the table's to count. */
export function limitsOf({
  limit,
  perRound,
  rests,
}: Partial<Usage>): Partial<Pick<Attack, "usage" | "uses" | "usesRolled" | "rests" | "onceARound">> {
  return {
    ...(limit ?? (perRound === 1 && { usage: "round" })),
    ...(rests && { rests }),
    ...(limit && perRound === 1 && { onceARound: true }),
  };
}
