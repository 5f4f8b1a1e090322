import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import type { TriggerLine } from "@/lib/rules/games/archmage/attack-schema";
import { facesIn } from "@/lib/rules/games/archmage/requirement-schema";
import { plainly } from "../../values";
import { count } from "./amounts";
import { condition, requirementOf, rollAbove } from "./requirements";
import { readWholeAs } from "./speaker";
import type { Speaker } from "./speaker";
import { firstOf, maybe, meaning, perhaps, readStart, understood, words } from "./words";

export type Trigger = Pick<TriggerLine, "faces" | "outcome" | "once" | "nth" | "only" | "onHit" | "anyTarget">;

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const ordinal = words(ORDINALS.join("|")).map((word) => ORDINALS.indexOf(word) + 1);

/** "Natural even", "natural 16+" or "natural 5, 10, 15, or 20". */
export const naturalFaces: Parser<string> = understood(
  words("natural(?: attack)?(?: roll)?(?: of)?").next(
    words(String.raw`even|odd|\d{1,2}(?:\+| ?- ?\d{1,2}| or (?:less|lower|higher|more))?(?:(?:,? or |, ?)\d{1,2}\+?)*`),
  ),
  (said) => {
    const faces = said
      .replace(/ or (?:higher|more)/, "+")
      .replace(/^(\d+) or (?:less|lower)/, "1-$1")
      .replace(/,? or /g, ", ");
    return facesIn(faces) && faces;
  },
);

export const outcome = firstOf(
  meaning("hit or miss|miss or hit", "any"),
  meaning("crit(?:ical)?(?: hit)?", "crit"),
  meaning("hit", "hit"),
  meaning("miss", "miss"),
);

const onRoll: Parser<Trigger> = understood(
  parse.all(
    perhaps("on an?|any|each"),
    maybe(naturalFaces),
    perhaps("(?:attack )?roll"),
    maybe(firstOf(outcome, outcome.wrap(words(String.raw`\(`), words(String.raw`\)`)))),
  ),
  ([, faces = "", roll, result]) => {
    if (!faces && !result) return null;
    // A bare high roll, or one from a number up, needs a hit. Low ranges and lists fire on the face alone.
    const bare = /^\d/.test(faces) && (faces.endsWith("+") || facesIn(faces)![0]! > 10) && !roll ? "hit" : "any";
    return { faces, outcome: result ?? bare };
  },
);

const onSeveral: Parser<Trigger> = firstOf(
  understood(
    parse.all(
      perhaps("if"),
      meaning("both", "2").or(count),
      perhaps("(?:of the )?attacks"),
      words("hit|miss"),
      perhaps(
        "(?:the same|a single|one) (?:target|enemy)(?: (?:on the same|in (?:a|one|the same)|this) (?:turn|round))?",
      ),
    ),
    ([, many, , result, same]): Trigger | false =>
      Number(many) >= 2 && {
        faces: "",
        outcome: result as "hit" | "miss",
        onHit: Number(many),
        ...(!same && { anyTarget: true }),
      },
  ),
  meaning("miss(?:es)? with both attacks", { faces: "", outcome: "miss", onHit: 2, anyTarget: true }),
  understood(
    ordinal.skip(words("hit (?:against|on) the same target(?: in a (?:turn|round))?")),
    (nth): Trigger | false => nth > 1 && { faces: "", outcome: "hit", onHit: nth },
  ),
);

const onSave: Parser<Trigger> = firstOf(
  ordinal.skip(words("failed save")).map((nth): Trigger => ({ faces: "", outcome: "failed-save", nth })),
  meaning("(?:each|every) failed save", { faces: "", outcome: "failed-save" }),
  meaning("after[ -]?effect", { faces: "", outcome: "aftereffect" }),
);

const trigger: Parser<Trigger> = firstOf(
  onSave,
  onSeveral,
  meaning("effect", { faces: "", outcome: "any" }),
  ordinal
    .and(onRoll)
    .skip(words("(?:each|per|in a) (?:turn|round)"))
    .map(([nth, roll]) => ({ ...roll, ...(nth === 1 ? { once: true } : { nth }) })),
  rollAbove
    .skip(perhaps(String.raw`\([a-z]+\)`))
    .map((above): Trigger => ({ faces: "", outcome: "hit", only: requirementOf(above, null)! })),
  understood(onRoll.and(maybe(perhaps(",").next(condition.or(words("and").next(rollAbove))))), ([roll, said]) => {
    const only = said && requirementOf(said, null);
    return only !== null && { ...roll, ...(only && { only }) };
  }),
);

/** `whole` is false when the label says more than was understood, such as "natural even hit against a dwarf". */
export function triggerIn(label: string, speaker: Speaker): (Trigger & { whole: boolean }) | null {
  const text = plainly(label);
  const whole = readWholeAs(speaker, trigger, text);
  if (whole) return { ...whole, whole: true };
  if (/\bfail(?:s|ed)(?: to| a| the)? save/.test(text)) return { faces: "", outcome: "failed-save", whole: false };
  const part = readStart(onRoll, text.slice(Math.max(0, text.search(/\bnatural (?:even|odd|\d)/))));
  if (part) return { ...part.value, whole: false };
  return /^natural\b/.test(text) ? { faces: "", outcome: "hit", whole: false } : null;
}
