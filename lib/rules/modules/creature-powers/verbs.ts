import { DEGREED } from "@/content/powers/conditions";
import type { DegreedName } from "@/content/powers/conditions";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import { advise, secret } from "@/lib/rules/engine/events";
import { blockOf, fightOf, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { keepBlock } from "@/lib/rules/engine/roster/roster";
import type { Verb, VerbCall } from "@/lib/rules/engine/ruleset";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { onAnyone, onTable, said, whole } from "@/lib/rules/engine/verbs/verbs";
import { inOrder } from "../../engine/turns/lineup";
import { avertEyes, gaze, hurl, watchForGazers } from "./gazes-and-throws";
import { breathe, burst, MARKS, throwFlask } from "./breaths-and-bursts";
import { CATALOGUED, cataloguedAs, powersNamed, scaledTo, withPowers } from "./catalogue";
import { addDegrees, ease, letTimePass } from "./graded-conditions";
import { describePower } from "./describe";
import { powerState } from "./state";
import { summon } from "./summoning";
import { hindrance, powerOf } from "./readiness";
import type { Powered, PowerKind, PowerOf } from "./schema";

type VerbHandler<Kind extends PowerKind> = (
  play: CommandContext,
  who: Creature,
  power: PowerOf<Kind>,
  call: VerbCall,
) => void;

/** A wait is the referee's to overrule. What would make a summoning impossible is not. */
function using<Kind extends PowerKind>(
  kind: Kind,
  deed: VerbHandler<Kind>,
): (play: CommandContext, who: Combatant, call: VerbCall) => void {
  return (play, who, call) => {
    const power =
      powerOf(play, who, kind) ?? refuse(`${nameOf(play, who)} has no such power. To give it one, type: power NAME.`);
    if (who.status === "dead" && kind !== "burst") refuse(`${who.name} is dead.`);
    const why = hindrance(play, who, power);
    if (why && kind === "summon") refuse(`${who.name} cannot summon: it is ${why}.`);
    if (why) advise(play, who, `by the rules not now, as it is ${why}`);
    powerState.usedInRound.set(who, fightOf(play).round + 1);
    deed(play, who as Creature, power, call);
  };
}

function onArea<Kind extends PowerKind>(verb: string, summary: string, kind: Kind, deed: VerbHandler<Kind>): Verb {
  return {
    ...onAnyone(
      `WHO ${verb} TARGETS`,
      `${summary}; add evasion=WHO, resist=WHO:PERCENT or immune=WHO`,
      using(kind, deed),
    ),
    marks: MARKS,
  };
}

function givePowers(play: CommandContext, who: Combatant, { words }: VerbCall): void {
  if (who.kind !== "creature") refuse(`Powers are for creatures, and ${who.name} is a character.`);
  const block = blockOf(play, who);
  const scale = words.find((word) => /^(?:scaled|level=\d{1,2})$/i.test(word));
  const typed = words.filter((word) => word !== scale).join(" ");
  const name = folded(typed) === "none" ? "" : cataloguedAs(typed);
  const level = Number(scale?.split("=")[1] ?? play.rules.stats.rank(block));
  const given = powersNamed(name).map((power) => (scale ? scaledTo(play.rules, power, level) : power));
  who.blockId = keepBlock(play, withPowers(name ? block : ({ ...block, powers: [] } as Powered), given));
  powerState.inFight.set(fightOf(play), true);
  const what = given.map((power) => describePower(play, power)).join("; ");
  play.emit?.(secret(play, name ? "empowered" : "powerless", who, { facts: { name, what } }));
  watchForGazers(play);
}

function dose(name: DegreedName): Verb {
  const { most, does } = DEGREED[name];
  return onAnyone(`WHO ${name} [DEGREES]`, does, (play, who, call) => {
    const degrees = call.words.length > 0 ? whole(call, `the degrees, from 1 to ${most}`) : 1;
    addDegrees(play, who, name, degrees > 0 ? degrees : refuse(`Give the degrees, from 1 to ${most}.`));
  });
}

export const POWER_VERBS: Record<string, Verb> = {
  power: {
    ...onAnyone(
      "WHO power NAME [scaled|level=N]",
      "Gives it the powers of that creature in the catalogue, or none",
      givePowers,
    ),
    completions: CATALOGUED,
  },
  summon: onAnyone("WHO summon", "Calls up its creatures", using("summon", summon)),
  gaze: onAnyone(
    "WHO gaze TARGET",
    "Uses its gaze",
    using("gaze", (play, who, power, { targets }) => gaze(play, who, power, targets[0]!)),
  ),
  throw: onAnyone("WHO throw TARGET", "Uses its throw, or its flask", (play, who, call) =>
    powerOf(play, who, "throw")
      ? using("throw", (_, thrower, power) => hurl(play, thrower, power, call.targets[0]!))(play, who, call)
      : using("flask", throwFlask)(play, who, call),
  ),
  lob: onArea("lob", "Throws its flask", "flask", throwFlask),
  breathe: onArea("breathe", "Uses its breath", "breath", breathe),
  burst: onArea("burst", "Bursts, and is gone", "burst", burst),
  averting: onAnyone("WHO averting", "Looks away from a forced gaze", avertEyes, true),
  ease: onAnyone("WHO ease [CONDITION]", "Takes one degree away", (play, who, call) => ease(play, who, said(call))),
  elapse: onTable("elapse SECONDS", "Lets conditions in degrees run their course", (play, word) => {
    const seconds = /^[1-9]\d{0,5}$/.test(word)
      ? Number(word)
      : refuse("Give the seconds that pass, as in: elapse 120.");
    play.emit?.(secret(play, "elapses", null, { facts: { seconds } }));
    for (const who of inOrder(play)) letTimePass(play, who, seconds);
  }),
  ...Object.fromEntries(keysOf(DEGREED).map((name) => [name, dose(name)])),
};
