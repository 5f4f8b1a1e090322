import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { CONDITION_NAMES, OWN_STATES } from "@/lib/rules/games/archmage/requirement-schema";
import type { Requirement } from "@/lib/rules/games/archmage/requirement-schema";
import { damageType } from "./amounts";
import { naming } from "./speaker";
import { THE_TARGET } from "./subjects";
import { firstOf, listOf, maybe, meaning, perhaps, understood, words } from "./words";

/** A requirement as it was said. `it` holds states whose bearer was only called "it". */
export type Condition = Partial<Requirement> & { it?: string[] };

const OPPOSITES: Record<string, string> = {
  staggered: "unstaggered",
  unstaggered: "staggered",
  engaged: "unengaged",
  unengaged: "engaged",
  grabbing: "not grabbing",
};

function states(): Parser<string[]> {
  const state = firstOf(
    words("(?:currently |already )?taking ongoing")
      .next(maybe(damageType))
      .skip(words("damage"))
      .map((type) => (type ? `ongoing ${type}` : "ongoing")),
    meaning("already staggered", "staggered already"),
    meaning("staggered by (?:this|the) attack", "staggered by this"),
    meaning("(?:already |currently )?grabbing (?:an?|another) (?:creature|enemy|foe|target)", "grabbing"),
    naming("grabbed by (?:it|SELF)").map(() => "grabbed"),
    naming("smaller than (?:it|SELF)").map(() => "smaller"),
    meaning("(?:in|wearing) heavy armou?r", "in heavy armor"),
    meaning("(?:in|wearing) light(?: armou?r)? or no armou?r", "in light or no armor"),
    perhaps("already|now|still").next(
      words(`(?:un)?staggered|damaged|(?:un)?engaged(?! with)|${CONDITION_NAMES.join("|")}`),
    ),
  );
  return listOf(state, "or");
}

/** "Natural roll is above the target's Wisdom". */
export const rollAbove: Parser<Condition> = words(
  "(?:the )?natural(?: attack)? roll (?:is )?(?:above|over|exceeds|(?:higher|greater) than) (?:the )?target's",
)
  .next(words("strength|constitution|dexterity|intelligence|wisdom|charisma|str|con|dex|int|wis|cha"))
  .skip(perhaps("(?:ability )?score"))
  .map((said) => ({ above: ABILITIES.find((each) => said.startsWith(each))! }));

const escalationDie: Parser<Condition> = words("the escalation die (?:is|shows)(?: at)?")
  .next(words(String.raw`even|odd|[1-6](?:\+| or (?:higher|more|greater))`))
  .map((said) => ({ escalation: said.replace(/ or .*/, "+") }));

/** Something that is so, or with `denied`, is not. */
function fact(denied: boolean): Parser<Condition> {
  const who = firstOf(
    meaning(`${THE_TARGET}|a target`, "target"),
    naming("SELF").map(() => "self" as const),
    parse.match(/ ?(?:it|s?he)\b/).map(() => "it" as const),
  );
  const is = parse.match(/(?:'s| is| was| are)(?: not|n't)?(?= )/).map((said) => /n.t$/.test(said) !== denied);
  const being = understood(
    parse.all(
      who.and(is).or(parse.ok(["it", denied] as const)),
      states(),
      perhaps("after (?:taking the damage|the attack|being hit)"),
    ),
    ([[whose, isNot], all]): Condition | null => {
      if (isNot && (all.length > 1 || !OPPOSITES[all[0]!])) return null;
      return { [whose]: isNot ? [OPPOSITES[all[0]!]!] : all };
    },
  );
  if (denied) return being;
  return firstOf(
    escalationDie,
    rollAbove,
    words("(?:(?:it's|it is|the attack is) )?used (?:against|on)|the (?:attack|breath) (?:targets|targeted)").next(
      meaning("(?:a single|(?:only )?one) (?:target|enemy|creature)", { self: ["aimed at one target"] as string[] }).or(
        meaning("(?:multiple|several|two or more) (?:targets|enemies|creatures)", {
          self: ["aimed at several"] as string[],
        }),
      ),
    ),
    meaning("(?:this|the) (?:attack|damage|hit) staggers (?:the target|it)", {
      target: ["staggered by this"] as string[],
    }),
    meaning(
      "(?:this|the) (?:attack|damage|hit) (?:drops|reduces) (?:the target|it) to 0 (?:hp|hit points)(?: or (?:below|fewer|less))?",
      { target: ["down"] as string[] },
    ),
    words(`(?:${THE_TARGET}|it) (?:now )?has (?:fewer|less) than`)
      .next(words(String.raw`[1-9]\d{1,3}`))
      .skip(words("hp|hit points"))
      .map((hp): Condition => ({ targetHp: Number(hp) - 1 })),
    words(`(?:${THE_TARGET}|it) (?:now )?has`)
      .next(words(String.raw`\d{1,4}`))
      .skip(
        words(
          "(?:(?:hp|hit points) or (?:fewer|less)|or (?:fewer|less) (?:hp|hit points))(?: after (?:being hit|the attack|taking the damage))?",
        ),
      )
      .map((hp): Condition => ({ targetHp: Number(hp) })),
    meaning(`(?:${THE_TARGET}) drops to 0 (?:hp|hit points)(?: or (?:below|fewer|less))?`, {
      target: ["down"] as string[],
    }),
    naming(`(?:${THE_TARGET}) is (?:not )?engaged with (?:it|SELF)`).map((said): Condition => ({
      engagement: / not /.test(said) ? "unengaged" : "engaged",
    })),
    being,
  );
}

/** "A staggered enemy", or "a creature taking ongoing fire damage". It is so before the blow. */
export const kindOfTarget: Parser<Condition> = parse.lazy(() => {
  const noun = words("targets?|enem(?:y|ies)|creatures?|foes?");
  return perhaps("any|an?")
    .next(
      states()
        .skip(noun)
        .or(
          noun
            .next(perhaps("(?:that|who)(?:'s| is| are)"))
            .next(states().or(naming("(?:it|SELF)(?: is|'s) grabbing").map(() => ["grabbed"]))),
        ),
    )
    .map((all) => ({ target: all.map((state) => (state === "staggered" ? "staggered already" : state)) }));
});

/** "If …", "unless …" or "against …". */
export const condition: Parser<Condition> = firstOf(
  understood(words("(?:only )?(?:if|when|as long as|provided)").next(fact(false).sepBy(words("and"), 1, 3)), together),
  words("unless").next(fact(true)),
  words(String.raw`against|vs\.?`).next(kindOfTarget),
);

/** Of a bonus or a use, "while" is a condition too. Of an effect it would be a duration. */
export const lastingCondition: Parser<Condition> = firstOf(
  condition,
  words("(?:only )?(?:while|whenever)").next(fact(false)),
  words("(?:but )?not (?:while|when)").next(fact(true)),
);

/** Null if two of them ask about the same thing, since a requirement holds only one answer for each. */
export function together(all: (Condition | undefined)[]): Condition | null {
  const entries = all.flatMap((each) => Object.entries(each ?? {}));
  return new Set(entries.map(([key]) => key)).size === entries.length ? Object.fromEntries(entries) : null;
}

/** `it` says whom that word stands for. Null if that cannot be told, or the state is none that a monster can ask of itself. */
export function requirementOf({ it: said, ...rest }: Condition, it: "self" | "target" | null): Requirement | null {
  const whose = said?.some((state) => state.endsWith("grabbing")) ? "self" : said?.includes("smaller") ? "target" : it;
  if (said && (!whose || rest[whose])) return null;
  const only = { target: [], self: [], targetHp: null, escalation: "", ...rest, ...(said && { [whose!]: said }) };
  return only.self.every((state) => OWN_STATES.includes(state)) ? only : null;
}
