import * as parse from "bread-n-butter";
import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { plainly } from "../values";
import { standing } from "./grammar/bonuses";
import type { Standing } from "./grammar/bonuses";
import { RULES_WORD } from "./grammar/clauses";
import type { Setting } from "./grammar/meaning";
import { foe, moment } from "./grammar/moments";
import type { Moment } from "./grammar/moments";
import { readProse, standsAlone } from "./grammar/prose";
import { requirementOf } from "./grammar/requirements";
import { naming, readStartAs, readWholeAs } from "./grammar/speaker";
import type { Speaker } from "./grammar/speaker";
import { SELF, TARGET } from "./grammar/subjects";
import { actionNeeded, frequency, limitsOf } from "./grammar/usage";
import type { Usage } from "./grammar/usage";
import { anyOrder, maybe, meaning, perhaps } from "./grammar/words";

const ABOUT_THE_RULES =
  /\b(?:hp|hit points|crit\w*|bonus|penalty|defen[sc]es?|staggered|dazed|resist\w*|immune|only|this ability|choose|roll)\b/;

/** What the app can do with a trait's text. Null unless every sentence that touches the rules is understood. */
export function readRules(text: string, speaker: Speaker, attack?: string): Partial<Trait> | null {
  const sentences = text
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => RULES_WORD.test(plainly(sentence)) || ABOUT_THE_RULES.test(plainly(sentence)));
  if (sentences.length === 0 || sentences.length > 3) return null;
  const bonuses = sentences
    .flatMap((sentence) => plainly(sentence).split(/, and (?=enemies |it )/))
    .map((part) => readWholeAs(speaker, standing, part));
  if (bonuses.every((each) => each !== null)) return joined(bonuses);
  return readReaction(sentences.join(" "), speaker, attack);
}

/** A trait has one moment, so only one of its sentences can add damage. */
function joined(all: Standing[]): Partial<Trait> | null {
  const bonuses = all.flatMap((each) => each.bonuses ?? []);
  return all.filter(({ effects }) => effects).length > 1
    ? null
    : { ...all.find(({ effects }) => effects), ...(bonuses.length > 0 && { bonuses }) };
}

const often = anyOrder<Usage>(
  frequency,
  actionNeeded,
  meaning(",", {}),
  meaning(String.raw`\(once per round\)`, { perRound: 1 }),
);

const opening = parse.all(often, maybe(aura().or(moment)), often, perhaps(","));

/** "Once per battle, when an enemy misses it, …", or something that it can choose to do. */
function readReaction(text: string, speaker: Speaker, attack: string | undefined): Partial<Trait> | null {
  const {
    value: [before, said, after],
    length,
  } = readStartAs(speaker, opening, plainly(text))!;
  const limits = { ...before, ...after, ...(text.includes("(once per round)") && { perRound: 1 }) };
  if (!said && !limits.limit && !limits.action) return null;
  // A reaction comes after the roll, and an interrupt would have to come before it.
  if (said?.when === "attacked" && /\binterrupt\b/i.test(text)) return null;
  const { provided, first, ...when } = said ?? { when: "use" };
  const isAnswer = /^(?:attacked|foe)/.test(when.when);
  const setting: Setting = {
    speaker,
    ...((attack ?? when.attack) && { attack: (attack ?? when.attack)! }),
    attacker: isAnswer ? TARGET : SELF,
    it: !isAnswer
      ? SELF
      : /^[^,]*?\b(?:when(?:ever)?|time|if|each|any) (?:an? |any )?(?:nearby |engaged )?(?:enemy|creature|attacker|character)\b/.test(
            plainly(text),
          )
        ? TARGET
        : SELF,
    untargeted: !isAnswer && when.when !== "attacks",
  };
  const { clauses, rest } = readProse(
    text
      .slice(length)
      .trim()
      .replace(/ \(once per round\)/, ""),
    setting,
  );
  const effects = clauses.flatMap((clause) => clause.effects);
  const only = provided && requirementOf(provided, null);
  if (rest || effects.length === 0 || only === null || !clauses.every(standsAlone)) return null;
  // A bare amount could be the attack's new damage, and an enemy's blow is not the monster's to halve or double.
  if (
    when.when === "attacks" &&
    clauses.some(({ added, effects: [effect] }) => !added && effect!.kind === "damage" && effect!.subject === "target")
  )
    return null;
  if (when.when !== "attacks" && effects.some(({ kind }) => kind === "halfDamage" || kind === "multiply")) return null;
  const isOnce = when.when === "staggered" || when.when === "death";
  return { ...when, ...(only && { only }), ...limitsOf(limits), ...(first && !isOnce && { usage: "battle" }), effects };
}

/** "Each enemy engaged with the hag at the start of its turn", which goes on with a verb. */
function aura(): parse.Parser<Moment> {
  return foe()
    .and(
      naming(
        "at the (?:start|end) of (?:its|their) turn|(?:that|who) (?:starts?|ends?) (?:its|their) turns? engaged with (?:it|SELF)",
      ),
    )
    .chain(([who, said]) =>
      who.provided || said.includes("engaged")
        ? parse.ok<Moment>({
            when: /\bends?\b/.test(said) ? "foe-turn-end" : "foe-turn-start",
            provided: { engagement: "engaged" },
          })
        : parse.fail<Moment>([]),
    );
}
