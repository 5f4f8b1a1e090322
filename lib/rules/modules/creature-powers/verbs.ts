import { DEGREED } from "@/content/powers/conditions";
import type { DegreedName } from "@/content/powers/conditions";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import { advise, secret } from "@/lib/rules/engine/events";
import { blockOf, fightOf, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { keepBlock } from "@/lib/rules/engine/roster/roster";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { forPlayers, onAnyone, onlyTarget, onTable } from "@/lib/rules/engine/verbs/verbs";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import { integer, nameOfA, optional, TARGET } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { inOrder } from "../../engine/turns/lineup";
import { avertEyes, gaze, hurl, watchForGazers } from "./gazes-and-throws";
import { AREA, breathe, burst, throwFlask } from "./breaths-and-bursts";
import { cataloguedAs, GIVEN_POWERS, powersNamed, scaledTo, withPowers } from "./catalogue";
import { addDegrees, ease, letTimePass } from "./graded-conditions";
import { describePower } from "./describe";
import { powerState } from "./state";
import { summon } from "./summoning";
import { hindrance, powerOf } from "./readiness";
import type { Powered, PowerKind, PowerOf } from "./schema";

type PowerHandler<Kind extends PowerKind, Values> = (
  play: CommandContext,
  who: Creature,
  power: PowerOf<Kind>,
  values: Values,
) => void;

/** A wait is the referee's to overrule. What would make a summoning impossible is not. */
function using<Kind extends PowerKind, Values>(
  kind: Kind,
  deed: PowerHandler<Kind, Values>,
): (play: CommandContext, who: Combatant, values: Values) => void {
  return (play, who, values) => {
    const power = powerOf(play, who, kind);
    if (!power || who.kind !== "creature")
      refuse(`${nameOf(play, who)} has no such power. To give it one, type: power NAME.`);
    if (who.status === "dead" && kind !== "burst") refuse(`${who.name} is dead.`);
    const why = hindrance(play, who, power);
    if (why && kind === "summon") refuse(`${who.name} cannot summon: it is ${why}.`);
    if (why) advise(play, who, `by the rules not now, as it is ${why}`);
    powerState.usedInRound.set(who, fightOf(play).round + 1);
    deed(play, who, power, values);
  };
}

function onArea<Kind extends PowerKind>(
  summary: string,
  kind: Kind,
  deed: PowerHandler<Kind, ValuesOf<typeof AREA>>,
): Verb {
  return onAnyone(`${summary}; resist=WHO:PERCENT says how much is resisted`, AREA, using(kind, deed));
}

function givePowers(
  play: CommandContext,
  who: Combatant,
  { creature, scaled, level }: ValuesOf<typeof GIVEN_POWERS>,
): void {
  if (who.kind !== "creature") refuse(`Powers are for creatures, and ${who.name} is a character.`);
  const block = blockOf(play, who);
  const name = folded(creature) === "none" ? "" : cataloguedAs(creature);
  const rank = level ?? (scaled ? play.rules.stats.rank(block) : null);
  const given = powersNamed(name).map((power) => (rank === null ? power : scaledTo(play.rules, power, rank)));
  who.blockId = keepBlock(play, withPowers(name ? block : ({ ...block, powers: [] } as Powered), given));
  powerState.inFight.set(fightOf(play), true);
  const what = given.map((power) => describePower(play, power)).join("; ");
  play.emit?.(secret(play, name ? "empowered" : "powerless", who, { facts: { name, what } }));
  watchForGazers(play);
}

function dose(name: DegreedName): Verb {
  const { most, does } = DEGREED[name];
  const degrees = { ...integer("the degrees", 1, 999, "DEGREES"), wanted: `the degrees, from 1 to ${most}` };
  return onAnyone(does, { degrees: optional(degrees, 1) }, (play, who, values) =>
    addDegrees(play, who, name, values.degrees),
  );
}

export const POWER_VERBS: Record<string, Verb> = {
  power: onAnyone("Gives it the powers of that creature in the catalogue, or none", GIVEN_POWERS, givePowers),
  summon: onAnyone("Calls up its creatures", {}, using("summon", summon)),
  gaze: onAnyone(
    "Uses its gaze",
    { targets: TARGET },
    using("gaze", (play, who, power, { targets }) => gaze(play, who, power, onlyTarget(targets))),
  ),
  throw: onAnyone("Uses its throw, or its flask", { targets: TARGET }, (play, who, { targets }) =>
    powerOf(play, who, "throw")
      ? using("throw", hurl)(play, who, onlyTarget(targets))
      : using("flask", throwFlask)(play, who, { targets, marks: {} }),
  ),
  lob: onArea("Throws its flask", "flask", throwFlask),
  breathe: onArea("Uses its breath", "breath", breathe),
  burst: onArea("Bursts, and is gone", "burst", burst),
  averting: forPlayers(onAnyone("Looks away from a forced gaze", {}, avertEyes)),
  ease: onAnyone(
    "Takes one degree away",
    { condition: optional(nameOfA("CONDITION", keysOf(DEGREED)), "") },
    (play, who, { condition }) => ease(play, who, condition),
  ),
  elapse: onTable(
    "Lets conditions in degrees run their course, and between fights moves the clock",
    { seconds: integer("the seconds that pass", 1, 999_999, "SECONDS") },
    (play, { seconds }) => {
      play.emit?.(secret(play, "elapses", null, { facts: { seconds } }));
      // Between fights the clock moves too, and its whole minutes reach these conditions through the hook.
      const minutes = play.table.fight?.started ? 0 : Math.floor(seconds / 60);
      if (minutes > 0) advanceClock(play, minutes);
      for (const who of inOrder(play)) letTimePass(play, who, seconds - 60 * minutes);
    },
  ),
  ...Object.fromEntries(keysOf(DEGREED).map((name) => [name, dose(name)])),
};
