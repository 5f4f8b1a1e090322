import { saveKey } from "@/lib/rules/engine/combat/saves";
import { findCombatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Effect } from "@/lib/rules/engine/state";
import type { TriggerLine } from "../attack-schema";
import { describeLine } from "../cards/describe";
import type { AttackEffect } from "../effect-schema";
import { direPoison } from "../monsters/dire";
import { profileOf } from "../profile";
import { archmageState } from "../state";
import type { Cause } from "./causes";
import { applyEffects, judged } from "./effect-lists";
import { judge } from "./requirements";
import type { AttackInProgress, Strike } from "./strikes";
import { inPlay } from "./uses";
import { leaveToReferee } from "./waiting-effects";

/** What a strike does beside its damage. It is the `nth` of the attack's hits on this target, or of its misses. */
export function applyLines(
  play: CommandContext,
  { attacker, profile, attack, tally }: AttackInProgress,
  cause: Cause,
  strike: Strike,
  nth: number,
): void {
  const isHit = strike.outcome !== "miss";
  const isItsTurn = (line: TriggerLine): boolean => {
    if (line.onHit && line.onHit !== (line.anyTarget ? tally[isHit ? "hits" : "misses"] : nth)) return false;
    if (!line.instead && judge(play, line.only, cause) === false) return false;
    if (!line.once && !line.nth) return true;
    return archmageState.timesFired.add(attacker, `${attack.name} ${attack.lines.indexOf(line)}`) === (line.nth ?? 1);
  };
  const own = isHit && !strike.replaced ? [...attack.effects, ...direPoison(profile, attack)] : [];
  const lines = strike.lines.filter(isItsTurn).flatMap((line) => effectsOfLine(play, cause, line));
  applyEffects(play, cause, judged(play, cause, [...own, ...lines]));
  if (strike.natural !== null) return;
  for (const line of inPlay(attacker, attack.lines))
    if (line.faces !== "") leaveToReferee(play, cause, `If the die says so. ${describeLine(line, profile.diceScale)}`);
}

/** A note, for a line that is only text or whose requirement the app cannot judge. */
function effectsOfLine(play: CommandContext, cause: Cause, line: TriggerLine): AttackEffect[] {
  return line.effects.length > 0 && (line.instead || judge(play, line.only, cause))
    ? line.effects
    : [{ kind: "note", subject: "target", text: describeLine(line, profileOf(play, cause.source).diceScale) }];
}

/** The lines that follow a save against what an attack left behind. */
export function applySaveLines(
  play: CommandContext,
  who: Combatant,
  effects: Effect[],
  passed: boolean,
  followUp: Cause["followUp"],
): void {
  const origins = effects.flatMap(({ ends }) => (ends.kind === "save" && ends.from) || []);
  const source = findCombatant(play, origins[0]?.who);
  const attack = source && profileOf(play, source).attacks.find(({ name }) => name === origins[0]!.attack);
  if (!source || !attack) return;
  const failures = Math.max(...origins.map((origin) => origin.failures)) + Number(!passed);
  for (const origin of origins) origin.failures = failures;
  const cause: Cause = {
    ...{
      source,
      name: attack.name,
      target: who,
      by: null,
      mook: effects[0]!.mook,
      natural: null,
      critical: false,
      blow: 0,
    },
    // What an aftereffect leaves is no part of the attack, or it would follow from itself for ever.
    ...(passed ? { attack: null } : { attack, failures, link: saveKey(effects[0]!)! }),
    followUp,
  };
  const lines = inPlay(source, attack.lines).filter(
    ({ outcome, nth, only }) =>
      outcome === (passed ? "aftereffect" : "failed-save") &&
      (passed || (nth ?? failures) === failures) &&
      judge(play, only, cause) !== false,
  );
  applyEffects(
    play,
    cause,
    lines.flatMap((line) => effectsOfLine(play, cause, line)),
  );
}
