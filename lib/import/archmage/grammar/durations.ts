import * as parse from "bread-n-butter";
import type { Parser } from "bread-n-butter";
import { keysOf } from "@/lib/json";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import type { DURATIONS, Subject } from "@/lib/rules/games/archmage/effect-schema";
import { naming } from "./speaker";
import { firstOf, meaning, perhaps, understood, words } from "./words";

export type Lasts = (typeof DURATIONS)[number];
export type Save = keyof typeof SAVES;

/** A turn is the bearer's "own", the monster's or the target's. `shared` is "save ends both". */
export type Duration = { lasts: Lasts; shared?: boolean } | { edge: "start" | "end"; whose: "own" | "self" | "target" };

const NEEDS = String.raw`[,;]? ?\(\d{1,2}\+\)|[,;]? ?\d{1,2}\+`;

/** Null when the word and the number disagree, or the number is none of the three. */
function saveOf(rank: string | undefined, needs: string | undefined): Save | null {
  const named = rank === "easy" ? "easy" : rank === "hard" || rank === "difficult" ? "hard" : "save";
  const number = needs && Number(needs.replace(/\D/g, ""));
  if (!number || number === SAVES[named]) return named;
  return rank ? null : (keysOf(SAVES).find((each) => SAVES[each] === number) ?? null);
}

const rank = perhaps("easy|normal|hard|difficult");

/** "Hard save (16+)". */
export const save: Parser<Save> = understood(
  parse.all(rank, words("save|saving throw"), perhaps(NEEDS)),
  ([said, , needs]) => saveOf(said, needs),
);

const saveEnds: Parser<Duration> = understood(
  parse.all(
    perhaps("same"),
    rank,
    perhaps(NEEDS).skip(words("save")),
    perhaps(NEEDS),
    words("ends"),
    perhaps("both|all"),
    perhaps(NEEDS),
    perhaps("[,;] see [^()]*"),
  ),
  ([same, said, first, before, , all, after]) => {
    const lasts = saveOf(said, first ?? before ?? after);
    return lasts && { lasts, shared: Boolean(all ?? same) };
  },
);

export const duration: Parser<Duration> = firstOf(
  saveEnds.wrap(words(String.raw`\(`), words(String.raw`\)`)),
  words(",").next(saveEnds),
  meaning(
    "(?:until (?:the )?end|for the (?:rest|remainder)) of (?:the |this )?(?:battle|fight|combat)|until the battle ends|this battle",
    { lasts: "battle" },
  ),
  meaning("until (?:the )?end of (?:the|this) turn|this turn", { lasts: "turn" }),
  meaning("(?:on|with|to|for) (?:its|their) next attack(?: roll)?(?: this battle)?", { lasts: "next-attack" }),
  meaning("until it hits(?: with an attack)?", { lasts: "next-hit" }),
  naming("until SELF (?:dies|drops(?: to 0 (?:hp|hit points))?|is (?:slain|killed|dead|destroyed))").map(
    (): Duration => ({ lasts: "source-falls" }),
  ),
  meaning("until (?:it|the target) saves(?= ?[.,]|$)", { lasts: "save" }),
  meaning("for the rest of (?:the|this|that) turn|that turn", { lasts: "turn" }),
  meaning("(?:during|on|for) (?:its|their) next turn", { edge: "end", whose: "own" }),
  naming("while (?:it's |it is |it remains )?(?:still )?engaged(?: with SELF)?(?! with)").map((): Duration => ({
    lasts: "engaged",
  })),
  naming("until it(?:'s| is) no longer engaged with SELF").map((): Duration => ({ lasts: "engaged" })),
  words("until(?: the)?")
    .next(
      parse.all(
        meaning("end of", "end").or(meaning("(?:start|beginning) of", "start")),
        firstOf(
          meaning("its|their|his|her", "own"),
          meaning("(?:the )?target's", "target"),
          naming("SELF's?").map(() => "self" as const),
        ),
      ),
    )
    .skip(words("next turn"))
    .map(([edge, whose]): Duration => ({ edge, whose })),
);

/** Null where it is timed by a turn that is neither its bearer's nor the monster's. */
export function lastsFor(said: Duration, bearer: Subject): Lasts | null {
  if ("lasts" in said) return said.lasts;
  if (said.whose === "target" && bearer !== "target") return null;
  return `${said.edge}-${said.whose === "self" || bearer === "self" ? "source" : "target"}`;
}

export function isSave(lasts: Lasts | null): lasts is Save {
  return lasts !== null && lasts in SAVES;
}
