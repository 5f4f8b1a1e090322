import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import type { Trait, TraitBonus } from "@/lib/rules/games/archmage/attack-schema";
import type { AttackEffect } from "@/lib/rules/games/archmage/effect-schema";
import { escalationTimes, limit, perFlanker, timesIn } from "./amounts";
import type { Scale } from "./amounts";
import { bonus, damage, stats } from "./effects";
import { lastingCondition, requirementOf, together } from "./requirements";
import type { Condition } from "./requirements";
import { attackNamed, naming } from "./speaker";
import { anyOrder, firstOf, maybe, meaning, perhaps, understood, words } from "./words";

/** What a trait adds for as long as its conditions hold. More damage is an effect of each hit. */
export type Standing = Pick<Trait, "bonuses"> &
  Partial<Pick<Trait, "when" | "outcome" | "range" | "attack" | "only" | "effects">>;

interface Scope extends Scale {
  range: "melee" | "ranged";
  /** It is about attacks on the monster. */
  isDefence: boolean;
  attack: string;
  provided: Condition;
  limit: string;
  outcome: "hit" | "miss" | "any";
}

interface Gain extends Partial<Scope> {
  bonuses?: Pick<TraitBonus, "stat" | "bonus" | "onEngaged">[];
  effect?: AttackEffect;
}

const range = words("melee|ranged").map((said) => ({ range: said as "melee" | "ranged" }));

function sized(named: (TraitBonus["stat"] | "damage")[], size: number): Gain {
  const bonuses = named.flatMap((stat) => (stat === "damage" ? [] : { stat, bonus: size }));
  return {
    bonuses,
    ...(named.includes("damage") && { effect: { kind: "damage", subject: "target", amount: String(size), type: "" } }),
  };
}

function gain(): Parser<Gain> {
  const self = naming("SELF|it");
  const whichAttacks = perhaps("its|their|all")
    .next(maybe(range.or(attackNamed.map((attack) => ({ attack })))))
    .skip(words("attacks?(?: rolls?)?"));
  const extra = understood(
    damage,
    ({ effects: [effect], added }): Gain | false =>
      (added === true || effect!.kind === "halfDamage") && { effect: effect! },
  );
  const byHowMuch = words("expands by").next(
    words("[1-9]")
      .map((size) => sized(["crit"], Number(size)))
      .or(
        perhaps("a number equal to")
          .next(escalationTimes)
          .map((size): Gain => ({ ...sized(["crit"], size), per: "escalation" })),
      ),
  );
  const ownGain = firstOf(
    understood(
      words("gains?|ha(?:s|ve)|takes?|gets?").next(bonus),
      (said) =>
        !said.cumulative &&
        (said.bonus > 0 || !said.stats.includes("damage")) && {
          ...sized(said.stats, said.bonus),
          ...(said.range && { range: said.range }),
        },
    ),
    words("(?:gains?|has) a bonus to")
      .next(stats)
      .and(words("equal to").next(escalationTimes))
      .map(([named, size]): Gain => ({ ...sized(named, size), per: "escalation" })),
    words("(?:may |can )?adds? the escalation die to")
      .next(whichAttacks)
      .map((which): Gain => ({ ...sized(["attacks"], 1), per: "escalation", ...which })),
    words("deals?").next(extra),
  );
  return firstOf(
    self.next(ownGain),
    naming("SELF's?|its").next(
      firstOf(
        words("crit range")
          .next(maybe(words("with").next(whichAttacks)))
          .and(byHowMuch)
          .map(([which, wider]) => ({ ...wider, ...which })),
        whichAttacks
          .skip(words("(?:also )?deals?"))
          .and(extra)
          .map(([which, more]) => ({ ...more, ...which })),
      ),
    ),
    words("the crit range of")
      .next(whichAttacks)
      .skip(words("by").next(self))
      .and(byHowMuch)
      .map(([which, wider]) => ({ ...wider, ...which })),
    understood(
      naming("(?:enemies|creatures) engaged with (?:it|SELF) (?:take|suffer)").next(bonus),
      (said) =>
        !said.range &&
        !said.stats.includes("damage") &&
        !said.cumulative && {
          bonuses: sized(said.stats, said.bonus).bonuses!.map((each) => ({ ...each, onEngaged: true })),
        },
    ),
    understood(
      words("enemies (?:take|suffer)").next(bonus).skip(naming("(?:against|from) (?:it|them|SELF)")),
      (said) =>
        said.stats.join() === "disengage" && {
          bonuses: [{ stat: "disengage" as const, bonus: said.bonus, onEngaged: true }],
        },
    ),
    parse
      .all(
        maybe(range),
        words("attacks against").next(self),
        words("take an?")
          .next(words(String.raw`-\d`))
          .skip(words("penalty")),
      )
      .map(([which, , size]): Gain => ({ ...sized(["defences"], -Number(size)), ...which, isDefence: true })),
  );
}

/** One sentence, such as "While staggered, the hag gains a +2 attack bonus against dazed enemies". */
export const standing: Parser<Standing> = parse.lazy(() => {
  const scope = anyOrder<Scope>(
    perFlanker,
    limit.map((most) => ({ limit: most })),
    words("against")
      .next(range)
      .skip(words("attacks"))
      .map((which) => ({ ...which, isDefence: true })),
    words("with(?: its)?")
      .next(range.or(attackNamed.map((attack) => ({ attack }))))
      .skip(perhaps("attacks?")),
    meaning("on a hit", { outcome: "hit" }),
    meaning("on a miss", { outcome: "miss" }),
    meaning(", hit or miss", { outcome: "any" }),
    lastingCondition.map((provided) => ({ provided })),
    meaning("unless they are staggered", { provided: { self: ["unstaggered"] as string[] } }),
  );
  return understood(parse.all(maybe(lastingCondition.skip(words(","))), gain(), scope), ([given, said, after]) => {
    const {
      bonuses = [],
      effect,
      per,
      kin,
      limit: most,
      range: reach,
      attack,
      isDefence,
      outcome = "hit",
    } = { ...said, ...after };
    const asked = together([given, after.provided]);
    const only = asked && Object.keys(asked).length > 0 ? requirementOf(asked, "self") : undefined;
    const times = most && timesIn(most, bonuses[0]?.bonus ?? (effect && "amount" in effect ? effect.amount : 0));
    const isGuard = ({ stat }: Pick<TraitBonus, "stat">): boolean => /^(?:defences|ac|pd|md)$/.test(stat);
    // The engine gives a grabber its bonus already.
    if (only?.target.includes("grabbed") && bonuses.some(({ stat }) => stat === "attacks")) return null;
    if (!asked || only === null || times === null || (most && !per)) return null;
    if (isDefence ? effect || !bonuses.every(isGuard) : (reach || attack) && bonuses.some(isGuard)) return null;
    if (effect && ((per && effect.kind !== "damage") || (effect.kind === "halfDamage" && outcome !== "miss")))
      return null;
    const scale = { ...(per && { per }), ...(kin && { kin }), ...(times && { most: times }) };
    const about = { ...(reach && { range: reach }), ...(attack && { attack }), ...(only && { only }) };
    return {
      ...(bonuses.length > 0 && { bonuses: bonuses.map((each) => ({ ...each, ...scale, ...about })) }),
      ...(effect && { when: "attacks" as const, outcome, ...about, effects: [{ ...effect, ...scale }] }),
    };
  });
});
