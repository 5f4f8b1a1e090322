import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { kindOfTarget } from "./requirements";
import type { Condition } from "./requirements";
import { attackNamed, naming } from "./speaker";
import { naturalFaces, outcome } from "./triggers";
import { anyOrder, firstOf, maybe, meaning, perhaps, understood, words } from "./words";

/** When a trait comes into play. */
export interface Moment extends Pick<Trait, "when" | "faces" | "outcome" | "range" | "attack"> {
  provided?: Condition;
  /** Only the first time in a battle. */
  first?: boolean;
}

type Roll = Omit<Moment, "when">;

/** "A natural odd melee attack roll", or "its bite attack". */
function anAttack(own: boolean): Parser<Roll> {
  const parts = anyOrder<Roll>(
    naturalFaces.map((faces) => ({ faces })),
    words("melee|ranged").map((range) => ({ range: range as "melee" | "ranged" })),
    ...(own ? [attackNamed.map((attack) => ({ attack }))] : []),
  );
  return understood(
    parse.all(perhaps("an?|its|any"), parts, maybe(outcome), perhaps("attack roll|attacks?|roll")),
    ([, roll, result, noun]) =>
      (Boolean(noun) || Object.keys(roll).length > 0) && { ...roll, ...(result && { outcome: result }) },
  );
}

const VERBS = firstOf(
  meaning("scores a critical hit(?: against| on)?|crits", { outcome: "crit" }),
  meaning("hits", { outcome: "hit" }),
  meaning("misses", { outcome: "miss" }),
  meaning("attacks|targets", {}),
);

/** "An enemy", "a nearby creature" or "an enemy engaged with the hag". */
export function foe(): Parser<{ provided?: Condition }> {
  return parse
    .all(
      words("an?|any|each|all"),
      perhaps("nearby|engaged"),
      words("enem(?:y|ies)|creatures?|attacker|character|foe"),
      maybe(naming("(?:that is |that's )?engaged with (?:it|SELF)")),
    )
    .map(([, before, , after]) => (before === "engaged" || after ? { provided: { engagement: "engaged" } } : {}));
}

const ENGAGED = { provided: { engagement: "engaged" } } as const;

/** What an enemy does to the monster. */
function ofFoe(): Parser<Moment> {
  const it = naming("it|SELF");
  const more = anyOrder<Roll>(
    words("with|on|and rolls").next(anAttack(false)),
    meaning("and hits", { outcome: "hit" }),
    meaning("and misses", { outcome: "miss" }),
  );
  const deed = firstOf(
    parse.all(VERBS, it, more).map(([verb, , roll]): Moment => ({ when: "attacked", ...verb, ...roll })),
    parse
      .all(words("makes|rolls").next(anAttack(false)), more, words("against").next(it), more)
      .map(([roll, before, , after]): Moment => ({ when: "attacked", ...roll, ...before, ...after })),
    words("engages|moves (?:to engage|into engagement with)")
      .next(it)
      .map((): Moment => ({ when: "foe-engages" })),
    words("(?:successfully )?disengages from")
      .next(it)
      .map((): Moment => ({ when: "foe-disengages" })),
    words("(?:tries|attempts) to disengage from")
      .next(it)
      .next(words("and fails"))
      .or(words("fails to disengage from").next(it))
      .map((): Moment => ({ when: "foe-held" })),
    naming(
      "is engaged with (?:it|SELF)(?: \\(or grabbed by it\\))? at the (?:start|end) of its turn|(?:starts|ends) its turn engaged with (?:it|SELF)",
    ).map((said): Moment => ({ when: /\bends?\b/.test(said) ? "foe-turn-end" : "foe-turn-start", ...ENGAGED })),
  );
  return firstOf(
    foe()
      .and(deed)
      .map(([who, moment]) => ({ ...who, ...moment })),
    parse.all(anAttack(false), VERBS, it).map(([roll, verb]): Moment => ({ when: "attacked", ...roll, ...verb })),
    parse
      .all(it, words("is (?:hit|missed) (?:by|with)"), anAttack(false))
      .map(([, said, roll]): Moment => ({ when: "attacked", outcome: said.includes("hit") ? "hit" : "miss", ...roll })),
  );
}

/** What the monster does, or what befalls it. */
function ofSelf(): Parser<Moment> {
  const more = anyOrder<Roll>(
    words("with|on").next(anAttack(true)),
    meaning("and hits", { outcome: "hit" }),
    meaning("(?:an?|the|its) (?:target|enemy|creature)(?= with| ?,)", {}),
    perhaps("against")
      .next(kindOfTarget)
      .map((provided) => ({ provided })),
  );
  const self = naming("SELF|it(?:'s)?");
  return firstOf(
    maybe(self).next(
      meaning(
        "(?:is |becomes )?(?:first )?(?:becomes )?staggered(?: for the first time)?(?: (?:in|each|this) (?:a |the )?battle)?",
        { when: "staggered" },
      ),
    ),
    self.next(
      meaning("dies|is (?:slain|killed|destroyed)|drops to 0 (?:hp|hit points)(?: or (?:below|fewer|less))?", {
        when: "death",
      }),
    ),
    self
      .next(VERBS.or(words("rolls").next(anAttack(true))))
      .and(more)
      .map(([verb, roll]): Moment => ({ when: "attacks", ...verb, ...roll })),
  );
}

export const moment: Parser<Moment> = firstOf(
  naming("at the (?:start|beginning|end) of (?:each of )?(?:its|SELF's) turns?").map((said): Moment => ({
    when: said.startsWith("at the end") ? "turn-end" : "turn-start",
  })),
  words("when(?:ever)?|each time|if|as|the first time(?: each battle| in a battle)?")
    .and(ofFoe().or(ofSelf()))
    .chain(([lead, said]) =>
      lead === "if" && said.when === "staggered"
        ? parse.fail<Moment>([])
        : parse.ok({ ...said, ...(lead.startsWith("the first") && { first: true }) }),
    ),
);
