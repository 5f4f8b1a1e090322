import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { amount, damageType } from "./amounts";
import { duration, save } from "./durations";
import type { Duration } from "./durations";
import { conditionName, damage, predicate } from "./effects";
import type { Predicate } from "./effects";
import { condition } from "./requirements";
import type { Condition } from "./requirements";
import { naming } from "./speaker";
import { mentions, SELF, TARGET, THE_TARGET } from "./subjects";
import type { Mention } from "./subjects";
import { anyOrder, firstOf, maybe, meaning, perhaps, understood, words } from "./words";

/** A clause as it was said: any subject with any predicate, and what stands around them. */
export interface SaidClause extends Partial<Opening>, Partial<Closing> {
  /** Left out, it carries on from the clause before. */
  subjects?: Mention[];
  predicate: Predicate;
}

interface Opening {
  /** It governs the rest of the sentence. */
  given: Condition;
  duration: Duration;
  /** It lasts as long as the ongoing damage that the attack deals. */
  withOngoing: boolean;
  /** It happens at each failed save against the attack. */
  onFailedSave: boolean;
  /** It happens when the target saves against the attack. */
  onSave: boolean;
}

interface Closing {
  duration: Duration;
  provided: Condition;
  /** The condition or the amount that it stands in for, or true if that is not said. */
  replaces: string | true;
  onFailedSave: boolean;
}

/** Any word of the rules makes a phrase more than colour. */
export const RULES_WORD =
  /\d|\b(?:if|unless|until|while|when|instead|or|each|per|for|saves?|turn|round|damage|attacks?|action|can|can't|cannot|must|moves?|enemy|enemies|ally|allies|target|away|free|engage\w*|pull\w*|push\w*)\b/;

const colour = understood(
  words(
    String.raw`(?:,? ?as (?:it|its|it's|they|their|the|a|an|s?he|her|his)|from|by the|under|released by|with (?:fear|terror|pain)|due to|thanks to) ?[a-z' -]*?(?=[.!]|$| \(| until|, and)`,
  ),
  (said) => !RULES_WORD.test(said) && {},
);

/** A bracket that only explains. */
const aside = understood(
  words(String.raw`\([^()]{1,160}\)`),
  (said) =>
    ((!RULES_WORD.test(said) && !/\b(?:see|only|not|no|except|but|including|even)\b/.test(said)) ||
      /^\((?:see (?:below|above)\)|-4 |non-cumulative|(?:your|gm's) choice|in addition to|making it|because|it will take opportunity|(?:possibly )?provoking opportunity|engaging it is not|it can move if)/.test(
        said,
      )) &&
    {},
);

const ON_FAILED_SAVE = `(?:each time|whenever) (?:${THE_TARGET}|it) fails (?:the |this |its |to )save`;

export const clause: Parser<SaidClause> = parse.lazy(() => {
  const timed = duration.map((said) => ({ duration: said }));
  const opening = anyOrder<Opening>(
    meaning("(?:as an? (?:free|interrupt) action|after the attack|in addition|additionally),?|then|also", {}),
    condition.skip(perhaps(",")).map((given) => ({ given })),
    timed.skip(perhaps(",")),
    words(`while (?:${THE_TARGET}|it)(?: is|'s) taking (?:the |this )?ongoing`)
      .next(maybe(damageType))
      .next(meaning("damage,", { withOngoing: true })),
    meaning(`until (?:${THE_TARGET}|it) saves,`, { duration: { lasts: "save", shared: true } }),
    meaning(`${ON_FAILED_SAVE},?`, { onFailedSave: true }),
    meaning(
      `(?:after|when|once) (?:${THE_TARGET}|it) (?:saves(?: against (?:it|(?:the|this) [a-z ]{1,30}))?|is no longer [a-z]+),?`,
      { onSave: true },
    ),
  );
  const closing = anyOrder<Closing>(
    timed,
    meaning(ON_FAILED_SAVE, { onFailedSave: true }),
    condition.map((provided) => ({ provided })),
    words("instead of")
      .next(conditionName.or(amount))
      .map((replaces) => ({ replaces })),
    meaning("instead(?! of)", { replaces: true }),
    meaning("as an? (?:free|interrupt) action|after (?:the|this) attacks?|as well|too|immediately", {}),
    aside,
    colour,
  );
  const bareDamage = damage
    .and(maybe(words("to").next(mentions)))
    .map(([said, subjects]) => ({ predicate: said, ...(subjects && { subjects }) }));
  const ofTheAttack = words("(?:the|this) attack")
    .next(predicate)
    .map((said) => ({ subjects: [SELF], predicate: said }));
  const worsens = firstOf(
    words("the (?:target's )?ongoing").next(maybe(damageType)).next(words("damage increases by")),
    words("increase the (?:target's )?ongoing").next(maybe(damageType)).next(words("damage by")),
  )
    .next(perhaps(String.raw`\+`))
    .next(amount)
    .skip(perhaps(String.raw`\(cumulative\)`))
    .map((dice): Predicate => ({ effects: [{ kind: "worsen", subject: "target", amount: dice }], added: true }));
  const escalation = words(
    "(?:in|de)crease the escalation die by [1-3]|the escalation die (?:in|de)creases by [1-3]",
  ).map((said): Predicate => ({
    effects: [
      { kind: "escalation", subject: "self", bonus: Number(said.at(-1)) * (said.includes("decrease") ? -1 : 1) },
    ],
  }));
  const addsDie = words("add the escalation die to the damage").map((): Predicate => ({
    effects: [{ kind: "damage", subject: "target", amount: "1", type: "", per: "escalation" }],
    added: true,
  }));
  const harder = words("the save(?: against [a-z ]{1,30}?)? (?:is|becomes)(?: an?)?")
    .next(save.or(meaning(String.raw`hard(?: \(16\+\))?`, "hard")))
    .map((needs) => ({ subjects: [TARGET], predicate: { effects: [], harder: needs }, replaces: true as const }));
  const widens = naming("(?:its|SELF's) crit range (?:expands|increases) by")
    .next(words("[1-5]"))
    .and(perhaps(String.raw`\(cumulative\)`))
    .map(([size, stacks]): Predicate => ({
      effects: [
        {
          kind: "modifier",
          subject: "self",
          stat: "crit",
          bonus: Number(size),
          duration: "save",
          shared: false,
          ...(stacks && { stacks: 18 }),
        },
      ],
    }));
  // Only the monster has its attacks, whatever it is called here.
  const byAnyName = understood(
    words("the [a-z-]+(?: [a-z-]+)?(?= (?:can|may|makes))").next(predicate),
    (said) => said.effects[0]?.kind === "extraAttack" && said,
  );
  const body = firstOf(
    harder,
    bareDamage,
    understood(ofTheAttack, (said) => /damage|ongoing|multiply/i.test(said.predicate.effects[0]?.kind ?? "") && said),
    worsens.or(addsDie).map((said) => ({ subjects: [TARGET], predicate: said })),
    escalation.or(widens).map((said) => ({ subjects: [SELF], predicate: said })),
    parse
      .all(mentions, perhaps("is instead|instead"), predicate)
      .map(([subjects, instead, said]) => ({ subjects, predicate: said, ...(instead && { replaces: true as const }) })),
    predicate.map((said) => ({ predicate: said })),
    byAnyName.map((said) => ({ subjects: [SELF], predicate: said })),
  );
  // Two durations would need to end it together.
  return understood(
    parse.all(opening, body, closing),
    ([before, said, after]) => !(before.duration && after.duration) && { ...before, ...said, ...after },
  );
});
