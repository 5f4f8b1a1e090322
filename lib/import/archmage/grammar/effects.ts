import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { capitalised } from "@/lib/words";
import type { EffectOf, MODIFIED_STATS, PlainEffect } from "@/lib/rules/games/archmage/effect-schema";
import { CONDITION_NAMES } from "@/lib/rules/games/archmage/requirement-schema";
import { TAGS } from "@/lib/rules/games/archmage/combat/conditions";
import {
  amount,
  count,
  damageType,
  damageTypes,
  equalTo,
  limit,
  perFlanker,
  perPoint,
  signedNumber,
  timesIn,
} from "./amounts";
import { save } from "./durations";
import type { Save } from "./durations";
import { attackNamed, naming, speakersName } from "./speaker";
import { mention, mentions, TARGET, THE_TARGET } from "./subjects";
import type { Mention } from "./subjects";
import { anyOrder, firstOf, listOf, maybe, meaning, perhaps, understood, words } from "./words";

/** What befalls a clause's subject, or what that subject does. The clause then sets each effect's subject and duration. */
export interface Predicate {
  effects: PlainEffect[];
  /** It is said to be on top of the hit. */
  added?: boolean;
  /** The monster does it, and it befalls these. */
  on?: Mention[];
  /** It is the monster's alone, or never the monster's. */
  only?: "self" | "others";
  /** Its effects have their subjects already. */
  isAimed?: boolean;
  /** It may follow from itself only once. */
  once?: boolean;
  /** Its subject turns on a friend. */
  againstAlly?: boolean;
  /** A free attack, with no target named. */
  unaimed?: boolean;
  /** It is a save, and the rest of the sentence is what follows a failure. */
  save?: Save;
  /** The save against the hit becomes this one. */
  harder?: Save;
}

type Stat = (typeof MODIFIED_STATS)[number];
type ConditionName = (typeof CONDITION_NAMES)[number];

const subject = "target";
/** Stands until the clause has read its duration. */
const TIMED = { subject, duration: "save", shared: false } as const;
const CONDITION = CONDITION_NAMES.filter((name) => name !== "grabbed" && name !== "fear").join("|");
const GLOSS = String.raw`\((?:-4 |attacks vs|makes? (?:only|a) basic|in addition to|see below)[^()]*\)`;
const ANY_ENERGY = "of (?:an|any|the) energy type of [a-z' -]{1,50} choice(?:: [a-z, ]+(?=[.]|$))?";
const HIT_POINTS = words("hp|hit points?");

const one = (effect: PlainEffect, more: Omit<Predicate, "effects"> = {}): Predicate => ({ effects: [effect], ...more });

export const conditionName = words(CONDITION) as Parser<ConditionName>;

/** "+2d6 extra fire damage", "5 ongoing poison", or "damage equal to twice the escalation die". */
export const damage: Parser<Predicate> = (() => {
  const kind = anyOrder<{ extra: boolean; ongoing: boolean; type: string }>(
    meaning("extra|additional|more|bonus", { extra: true }),
    meaning("ongoing", { ongoing: true }),
    damageTypes.map((type) => ({ type })),
  );
  const fixed = understood(
    parse.all(
      perhaps(String.raw`an (?:extra|additional)(?: \+)?|\+`),
      amount,
      kind,
      perhaps("damage").skip(perhaps(ANY_ENERGY)),
      maybe(perFlanker.or(perPoint)),
      maybe(limit),
    ),
    ([plus, dice, { extra, ongoing, type = "" }, noun, scale, most]) => {
      const added = Boolean(plus ?? extra);
      if ((!noun && !type) || (most && !scale) || (ongoing && scale)) return null;
      if (ongoing) return one({ kind: "ongoing", subject, amount: dice, type, save: "save", shared: false }, { added });
      const times = most && timesIn(most, dice);
      return (
        times !== null &&
        one({ kind: "damage", subject, amount: dice, type, ...scale, ...(times && { most: times }) }, { added })
      );
    },
  );
  const rising = understood(
    kind.skip(words("damage")).and(equalTo),
    ([{ extra, ongoing, type = "" }, scaled]) =>
      !ongoing && one({ kind: "damage", subject, type, ...scaled }, { added: extra === true }),
  );
  return firstOf(
    fixed,
    rising,
    words("half[ -]damage").map(() => one({ kind: "halfDamage", subject })),
    words("(?:double|triple) damage").map((said) =>
      one({ kind: "multiply", subject, times: said.startsWith("double") ? 2 : 3 }, { added: true }),
    ),
  );
})();

export const stats: Parser<Stat[]> = listOf(
  perhaps("all(?: of)?")
    .next(perhaps("its|their"))
    .next(
      firstOf(
        meaning("attacks?(?: rolls?)?|hit", "attacks"),
        meaning("defen[sc]es?", "defences"),
        meaning("saves?|saving throws?", "saves"),
        meaning("disengage(?: checks?| attempts)?", "disengage"),
        words("ac|pd|md|damage(?! rolls)") as Parser<Stat>,
        meaning("damage rolls", "damage"),
      ),
    ),
  "and",
).or(words("all (?:its )?d20 rolls").map((): Stat[] => ["attacks", "saves", "disengage"]));

export interface Bonus {
  bonus: number;
  stats: Stat[];
  range?: "melee" | "ranged";
  cumulative: boolean;
}

/** "A +2 attack bonus", or "a cumulative −1 penalty to all defenses". */
export const bonus: Parser<Bonus> = understood(
  parse.all(
    perhaps("an?"),
    perhaps("cumulative"),
    signedNumber,
    perhaps("melee|ranged"),
    maybe(stats),
    perhaps("bonus|penalty"),
    perhaps(String.raw`\((?:non-)?cumulative!?\)`),
    maybe(words("to|on").next(stats)),
  ),
  ([, before, size, range, first, noun, after, last]) => {
    const named = first && last ? null : (first ?? last);
    if (!named || (noun === "penalty" && size > 0) || (!noun && named.includes("damage"))) return null;
    const cumulative = Boolean(before) || after?.startsWith("(cum") === true;
    return { bonus: size, stats: named, cumulative, ...(range && { range: range as "melee" | "ranged" }) };
  },
);

/** What follows "takes" or "gains". */
function gains(): Parser<Predicate> {
  const backlash = understood(
    damage.and(naming("(?:each time|whenever) it (?:attacks SELF|attacks|makes an attack)")),
    ([
      {
        effects: [effect],
      },
      when,
    ]) =>
      effect?.kind === "damage" &&
      !effect.per &&
      one(
        { kind: "backlash", ...TIMED, amount: effect.amount, type: effect.type, onSource: /attacks ./.test(when) },
        { added: true, only: "others" },
      ),
  );
  const modifier = understood(bonus.and(maybe(limit)), ([said, most]): Predicate | false => {
    const stacks = most ? timesIn(most, said.bonus) : said.cumulative ? 99 : undefined;
    const effects = said.stats.map((stat): EffectOf<"modifier"> => ({
      kind: "modifier",
      ...TIMED,
      stat,
      bonus: said.bonus,
      ...(stacks && stacks > 1 && { stacks }),
    }));
    return !said.range && stacks !== null && { effects, added: true };
  });
  return firstOf(
    amount
      .skip(words("temporary"))
      .skip(HIT_POINTS)
      .map((dice) => one({ kind: "temp", subject, amount: dice })),
    words("the escalator ability")
      .skip(perhaps(String.raw`\([^()]*\)`))
      .map(() => one({ kind: "tag", ...TIMED, label: TAGS.escalator }, { only: "self" })),
    words(`(?:a )?fear(?: aura| ability)? against (?:${THE_TARGET})`).map(() =>
      one({ kind: "tag", ...TIMED, label: TAGS.fearAura(speakersName()) }, { on: [TARGET], only: "self" }),
    ),
    words("an? (?:additional|extra|free) move action(?: this turn)?").map(() =>
      one({ kind: "move", subject, teleports: false }),
    ),
    backlash,
    damage.map((predicate) => ({ ...predicate, added: true })),
    modifier,
  );
}

/** What follows "is" or "becomes". */
function becomes(): Parser<Predicate> {
  const tag = (label: string): Predicate => one({ kind: "tag", ...TIMED, label }, { added: true });
  const attacker = firstOf(
    naming("(?:all (?:of )?)?(?:SELF's attacks|attacks (?:by|from) (?=the )SELF)").map(() =>
      speakersName().slice(0, 60),
    ),
    words("(?:all )?attacks (?:by|from)")
      .next(words("undead|demons|devils|dragons|giants|plants|constructs"))
      .skip(perhaps("creatures"))
      .map((kin) => kin.replace(/s$/, "")),
    damageType.skip(perhaps("damage|attacks")),
  );
  return firstOf(
    words("(?:knocked |rendered )?unconscious|put to sleep").map(() =>
      one({ kind: "condition", ...TIMED, names: ["helpless"] }, { added: true }),
    ),
    naming(
      "(?:thrown|hurled|flung|knocked|pushed|blown|tossed|shoved|teleported) (?:back(?:wards?)?|(?:a short distance |far ?)?away|(?:to )?somewhere (?:nearby|far ?away)|nearby|free)(?: from SELF| from it)?",
    ).map(() => one({ kind: "popFree", subject, fromAll: true }, { only: "others" })),
    words(`vulnerable(?: ${GLOSS})? to`)
      .next(attacker)
      .map((to) => tag(`Vulnerable to ${to}`)),
    listOf(conditionName.skip(perhaps(GLOSS)), "and")
      .skip(perhaps("to (?:all )?attacks(?! by| from)"))
      .map((names) => one({ kind: "condition", ...TIMED, names }, { added: true })),
    words("grabbed").map(() => one({ kind: "grab", subject }, { only: "others" })),
    naming(
      "(?:pulled|dragged) (?:next )?to SELF,? \\(?(?:who|which) engages it\\)?|(?:moved|pulled|dragged|teleported) into engagement with SELF|engaged with SELF(?= ?[.,]|$| and)",
    ).map(() => one({ kind: "engage", subject }, { only: "others" })),
  );
}

/** "Make another bite attack against a different target as a quick action". An empty name stands for the attack at hand. */
function attacks(): Parser<Predicate> {
  const article = perhaps(
    String.raw`a second \(but not a third\)|a (?:single|second|third|fourth|fifth|follow-up|final|free)|an (?:additional|extra)|one (?:more|additional)|another|an?|its|one`,
  );
  const name = firstOf(
    attackNamed.skip(perhaps("attack(?: roll)?|ability|power")),
    meaning("attack", ""),
    meaning("(?:basic|melee|basic melee|at-will|at-will melee|basic or at-will) attack", null),
  );
  const details = anyOrder<{ on: Mention; single: boolean; quick: boolean }>(
    words(String.raw`against|on|vs\.?`)
      .next(mention)
      .map((on) => ({ on })),
    meaning(String.raw`\((?:one|a single|1) attack(?: roll)?\)`, { single: true }),
    meaning("as a quick action", { quick: true }),
    meaning(
      String.raw`as an? (?:free|interrupt) action|this turn|immediately|after (?:the|this) attack|(?:that doesn't provoke|without provoking) (?:an )?opportunity attacks?|\(see (?:below|above)\)|of its choice`,
      {},
    ),
  );
  const verb = parse
    .all(words("makes?|uses?|rolls?|gets? to make|follows? up with"), article, name)
    .or(meaning("repeats? the attack|attacks? again", ["", "another", ""]));
  return understood(verb.and(details), ([[, said = "", attack], { on, single, quick }]) => {
    const isAgain = /second|third|fourth|fifth|another|additional|more|extra/.test(said);
    if (attack === null || (attack === "" && !isAgain)) {
      const isOnTarget = on === TARGET || on === "it";
      const isOnAlly = typeof on === "object" && on.pick === "chosen" && ["allies", "others"].includes(on.subject);
      return (
        (!on || isOnTarget || isOnAlly) &&
        one({ kind: "basicAttack", subject, onTarget: isOnTarget }, { againstAlly: isOnAlly })
      );
    }
    const effect: PlainEffect = {
      kind: "extraAttack",
      subject,
      attack,
      ...((single || isAgain || said === "a single") && { single: true }),
    };
    const aim = on ?? (quick ? { subject: "nearby" as const, pick: "chosen" as const } : TARGET);
    return one(effect, {
      on: [aim],
      only: "self",
      unaimed: !on && !quick,
      once: /second|third|fourth|fifth/.test(said) || quick === true,
    });
  });
}

/** What the monster does to the target, or to itself. */
function deeds(): Parser<Predicate> {
  const toTarget = (effect: PlainEffect): Predicate => one(effect, { on: [TARGET], only: "self" });
  const IT = `(?:${THE_TARGET}|it)`;
  return firstOf(
    attacks(),
    naming(
      `(?:knocks|throws|hurls|pushes|flings|tosses|shoves) ${IT} (?:back|(?:a short distance |far ?)?away|somewhere nearby)(?: from (?:it|SELF))?`,
    ).map(() => toTarget({ kind: "popFree", subject, fromAll: true })),
    words(
      `teleports? (?:next to|to become (?:adjacent to|engaged with)|to and engages(?: with)?|into engagement with) ${IT}(?: and engages it)?`,
    ).map((): Predicate => ({
      effects: [
        { kind: "popFree", subject: "self", fromAll: true },
        { kind: "engage", subject },
      ],
      only: "self",
      isAimed: true,
    })),
    words("(?:teleports? to and )?engages?(?: with)? one (?:of the targets|target it hit)").map((said) =>
      one({ kind: "move", subject, teleports: said.startsWith("tele") }, { only: "self" }),
    ),
    words(`(?:grabs?|grapples?|seizes?) ${IT}`).map(() => toTarget({ kind: "grab", subject })),
    words(`pops? ${IT} (?:free(?: from it)?|off(?: of)? it)`).map(() => toTarget({ kind: "popFree", subject })),
    words(`engages? the target|pulls? ${IT} (?:into engagement with it|to (?:it|itself) and engages it)`).map(() =>
      toTarget({ kind: "engage", subject }),
    ),
    words("regains? (?:the )?use of(?: its)?")
      .next(attackNamed)
      .skip(perhaps("(?:attack|power|ability)"))
      .skip(perhaps("if it's expended"))
      .skip(perhaps("and can use it during its next turn"))
      .map((attack) => one({ kind: "regain", subject, attack }, { only: "self" })),
    words("(?:deals?|does|inflicts?)")
      .next(damage.and(maybe(words("to").next(mentions))))
      .map(([predicate, on]): Predicate => ({ ...predicate, on: on ?? [TARGET], only: "self" })),
  );
}

/** A state of the monster's own invention, or a ban. The app times it and rolls its saves, as it does for hampered. */
const ownState: Parser<Predicate> = firstOf(
  words("(?:is|becomes)(?: also)?").next(
    words(
      String.raw`(?![a-z -]*?\b(?:${CONDITION}|grabbed|takes|unconscious|swallowed|engulfed|slain|dead|killed)\b(?<! and .*))(?!and )[a-z-]+(?: (?!and )[a-z-]+){0,4}?(?= \(| until| and )`,
    ),
  ),
  words(
    String.raw`can(?:'t|not) (?:(?!\b(?:if|unless|while|until|and (?:is|takes))\b)[a-z, -]){1,60}?(?= \(| until| this turn| during its next)`,
  ),
).map((label) => one({ kind: "tag", ...TIMED, label: capitalised(label) }, { added: true, only: "others" }));

/** A verb and what it takes. After "it's", or with no subject at all, the verb can be left out. */
export const predicate: Parser<Predicate> = parse.lazy(() => {
  const verb = firstOf(
    words("(?:takes?|suffers?|gains?|gets?|receives?)(?: also)?").next(gains()),
    words("(?:is|are|becomes?)(?: also| now)?").next(becomes()),
    deeds(),
    words("pops? free")
      .next(
        maybe(
          words("from|of").next(
            firstOf(
              meaning("(?:all enemies|each enemy|all creatures)(?: engaged with it| it's engaged with)?", "all"),
              meaning(`${THE_TARGET}|it`, "target"),
              naming("SELF").map(() => "self" as const),
            ),
          ),
        ),
      )
      .map((from) =>
        one(
          { kind: "popFree", subject, ...(from === "all" ? { fromAll: true } : from && { fromAll: false }) },
          from === "self" ? { only: "others" } : {},
        ),
      ),
    words("moves?|teleports?")
      .skip(perhaps("again"))
      .skip(
        perhaps(
          "(?:to )?(?:somewhere |anywhere |(?:a|any) (?:nearby )?(?:point|location|spot) ?)(?:nearby(?: or far ?away)?)?(?: (?:that )?it can see)?|away(?: from the target)?|(?:to engage|into engagement with) (?:a|an|another)(?: different)?(?: nearby)?(?: or far ?away)? enemy",
        ),
      )
      .skip(parse.match(/(?= ?[.,(]|$| and | as a (?:free|quick)| this turn| after )/))
      .skip(perhaps("this turn"))
      .skip(perhaps("as a quick action"))
      .map((said) => one({ kind: "move", subject, teleports: said.startsWith("tele") })),
    words("falls? (?:unconscious|asleep)").map(() =>
      one({ kind: "condition", ...TIMED, names: ["helpless"] }, { added: true, only: "others" }),
    ),
    words(
      "(?:can't|cannot|doesn't|does not|don't|do not) (?:add|use|benefit from) the escalation die(?: to (?:its|their) attack(?:s| rolls))?",
    ).map(() => one({ kind: "tag", ...TIMED, label: TAGS.noEscalation }, { added: true, only: "others" })),
    words(
      "(?:rolls?|makes?) (?:a|an immediate) save against (?:a|one) (?:save ends|ongoing) effect(?: (?:on|affecting) it)?",
    ).map(() => one({ kind: "shakeOff", subject })),
    words("(?:heals?|regains?)(?: hp| hit points| damage)?")
      .next(equalTo)
      .map((scaled) => one({ kind: "heal", subject, ...scaled })),
    words(
      "(?:(?:makes?|rolls?|attempts?) a (?:free )?disengage check|(?:attempts? to )?disengages?)(?: this turn)?",
    ).map(() => one({ kind: "disengage", subject })),
    words("(?:heals?|regains?)")
      .next(amount)
      .skip(HIT_POINTS.or(words("(?:points of )?damage")))
      .map((dice) => one({ kind: "heal", subject, amount: dice })),
    words("loses?").next(
      firstOf(
        amount
          .skip(HIT_POINTS)
          .map((dice) => one({ kind: "damage", subject, amount: dice, type: "" }, { added: true })),
        count
          .or(meaning("a", "1"))
          .skip(words("recover(?:y|ies)"))
          .chain((many) =>
            Number(many)
              ? parse.ok<Predicate>({
                  effects: Array<PlainEffect>(Number(many)).fill({ kind: "loseRecovery", subject }),
                  only: "others",
                })
              : parse.fail<Predicate>([]),
          ),
        words("(?:its|their) next")
          .next(words("move|standard|quick"))
          .skip(words("action"))
          .map((action) =>
            one(
              { kind: "tag", subject, label: `No ${action} action`, duration: "end-target", shared: false },
              { added: true, only: "others" },
            ),
          ),
      ),
    ),
    words("moves? down")
      .next(amount)
      .skip(words("(?:points )?in (?:the )?initiative(?: order)?"))
      .map((dice) => one({ kind: "slow", subject, amount: dice })),
    words("(?:(?:starts?|begins?) (?:making|to make|rolling)|make) last[ -]gasp saves")
      .next(maybe(words(",? ?as (?:it|they)(?: is| are|'s)?").next(words("[a-z ]{1,60}"))))
      .map((fate) =>
        one({ kind: "lastGasp", subject, fate: fate?.replace(/^turns?\b/, "turned") ?? "dead" }, { only: "others" }),
      ),
    words("(?:rolls?|makes?|succeed (?:at|on)) an?")
      .next(save)
      .skip(words("[;,.] (?:on a failure|on a failed save|if it fails|if they fail),?|or"))
      .map((needs): Predicate => ({ effects: [], save: needs, only: "others" })),
  );
  return words("can|may|must|will|also|then|immediately|each|both|now")
    .repeat(0, 3)
    .next(verb.or(ownState))
    .or(perhaps("also|now").next(becomes()));
});
