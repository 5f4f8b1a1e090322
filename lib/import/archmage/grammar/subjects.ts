import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import type { AttackEffect, Subject } from "@/lib/rules/games/archmage/effect-schema";
import { count } from "./amounts";
import { naming } from "./speaker";
import { anyOrder, firstOf, maybe, meaning, perhaps, understood, words } from "./words";

/** Whom an effect befalls. */
export type Aim = Pick<AttackEffect, "subject" | "pick" | "count" | "kin">;

/** "It" and "the attacker" depend on what was said before. */
export type Mention = Aim | "it" | "attacker";

export const TARGET: Aim = { subject: "target" };
export const SELF: Aim = { subject: "self" };

export const THE_TARGET =
  "(?:the|that|the same|the triggering|the targeted) (?:target|enemy|foe|victim|opponent)|that (?:creature|character|pc)|the target (?:creature|enemy)|targeted enemy|(?:its )?target";

interface Narrowing {
  other: boolean;
  random: boolean;
  engaged: "self" | "target" | "not";
  allies: boolean;
  /** They are the target's allies. */
  theirs: boolean;
}

/** Some of those around it, as in "1d3 random nearby enemies" or "each other enemy engaged with the hag". */
function group(): Parser<Aim> {
  const number = firstOf(
    meaning("each|every|all", { every: true }),
    meaning("another|a second", { count: "1", other: true }),
    meaning("an?|any one", { count: "1" }),
    perhaps("up to")
      .next(count)
      .map((some) => ({ count: some })),
  );
  const before = anyOrder<Narrowing>(
    meaning("other|different|new", { other: true }),
    meaning("random", { random: true }),
    meaning("engaged", { engaged: "self" }),
    meaning("(?:close|nearby)(?: or far ?-?away)?|conscious|visible", {}),
    meaning("unengaged", { engaged: "not" }),
    meaning("of the target's", { theirs: true }),
    naming("of (?:its|SELF's)").map(() => ({})),
  );
  const noun = firstOf(
    meaning("all(?:y|ies) of the target", { side: "others" }),
    meaning("mooks?(?: all(?:y|ies))?", { side: "allies", kin: "mook" }),
    meaning("enem(?:y|ies)|foes?|targets?", { side: "enemies" }),
    meaning("creatures?", { side: "everyone" }),
    words("(?:[a-z]+ )?all(?:y|ies)").map((said) => ({
      side: "allies" as const,
      kin: said.replace(/ ?all(?:y|ies)$/, ""),
    })),
  );
  const after = anyOrder<Narrowing>(
    naming("(?:that is |that's )?engaged with (?:it|SELF)").map(() => ({ engaged: "self" as const })),
    meaning(`(?:that is |that's )?engaged with (?:${THE_TARGET})`, { engaged: "target" }),
    naming("(?:that is |that's )?not engaged with (?:it|SELF)|(?:that )?(?:it|SELF) is(?:n't| not) engaged with").map(
      () => ({ engaged: "not" as const }),
    ),
    naming("(?:that )?(?:it|SELF)(?: is|'s) engaged with").map(() => ({ engaged: "self" as const })),
    meaning("(?:that is |that's )?(?:near|nearby|near to) the target|other than the target", { other: true }),
    meaning("(?:chosen )?at random", { random: true }),
    meaning(String.raw`\(including (?:its )?allies\)`, { allies: true }),
    naming(
      String.raw`of (?:its|SELF's) choice|of SELF|in the battle|nearby|(?:that )?it can see|\(including the target\)`,
    ).map(() => ({})),
  );
  return understood(parse.all(number, before, noun, after), ([some, first, named, last]) => {
    const { other, random, engaged, allies, theirs } = { ...some, ...first, ...last };
    const kin = "kin" in named ? named.kin : "";
    // "A conscious ally" is narrower than any kind of creature.
    if (/^(?:conscious|staggered|lower|living|dead|mook|non|closest|engaged)/.test(kin)) return null;

    const subject = subjectOf(theirs ? "others" : named.side, other === true, engaged, allies === true);
    const pick = "count" in some && {
      pick: random ? ("random" as const) : ("chosen" as const),
      ...(some.count !== "1" && { count: some.count }),
    };
    return subject && { subject, ...pick, ...(kin && { kin }) };
  });
}

function subjectOf(
  side: string,
  other: boolean,
  engaged: Narrowing["engaged"] | undefined,
  allies: boolean,
): Subject | null {
  if (side === "allies") return engaged === "target" ? "flankers" : engaged ? null : "allies";
  if (engaged === "target") return null;
  if (engaged === "not") return side === "enemies" ? "apart" : null;
  if (engaged) return side === "others" || other ? "beside" : "engaged";
  if (side === "everyone") return other && !allies ? null : "everyone";
  return side === "others" || other ? "others" : "nearby";
}

export const mention: Parser<Mention> = firstOf(
  meaning(
    "(?:the same|that) (?:target|enemy) or (?:a different|another)(?: nearby)? (?:one|target|enemy)|the same or a different(?: nearby)? (?:target|enemy)",
    { subject: "nearby", pick: "chosen" },
  ),
  meaning("the target's (?:closest|nearest)(?: nearby)? ally", { subject: "others", pick: "chosen" }),
  meaning(
    `(?:${THE_TARGET})(?:'s(?= (?:also|now)))?|(?:each|any) (?:target|enemy|creature)(?: that is| that's)? hit(?: by (?:this|the) attack)?|(?:each|the|all) targets?(?= takes?| is| are)`,
    TARGET,
  ),
  meaning("(?:the|that) attacker", "attacker"),
  group(),
  naming("SELF|itself").map(() => SELF),
  meaning("it(?:'s)?|s?he(?:'s)?|they(?:'re)?|them", "it"),
);

/** One, or two as in "the target and one other nearby enemy". */
export const mentions: Parser<Mention[]> = parse.lazy(() => {
  const second = words("and(?: to)?").next(understood(mention, (said) => said !== "it" && said));
  // Without "both", a verb after the second one starts a new clause.
  const noVerb = parse.match(
    /(?! (?:takes|is|can|must|gains|makes|pops|loses|heals|also|grabs|becomes|may|regains)\b)/,
  );
  return words("both")
    .next(mention.and(second))
    .or(mention.and(maybe(second.skip(noVerb))))
    .map(([first, other]) => (other ? [first, other] : [first]));
});
