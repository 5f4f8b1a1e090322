import { memoizedByText } from "@/lib/memoized";
import type { Outcome } from "@/lib/rules/engine/combat/attacks";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Roll } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { addModifier, makeCheck } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import type { PowersInPlay, StrikeFacts } from "../powers/occasion";
import { plainPowers, usesCatalogue } from "../powers/occasion";
import { damageAfter, rollAmount } from "./attack-effects";
import type { Amount } from "./attack-effects";
import { attackModifiers, critsFrom, defenceOf, isFurious, resists } from "./conditions";
import { isGrabbedBy, judge } from "./requirements";
import { isDire, isStaggered, profileOf } from "../profile";
import type { Profile } from "../profile";
import { inPlay } from "./uses";
import { facesIn } from "../requirement-schema";
import type { Attack, TriggerLine } from "../attack-schema";
import { describeResult } from "../cards/describe";

/** One attack as it is being made, across all its strikes. */
export interface AttackInProgress {
  attacker: Combatant;
  profile: Profile;
  attack: Attack;
  modifier: number;
  coupDeGrace: boolean;
  /** Damage that is rolled once for several targets. Null when each strike rolls its own. */
  shared: { damage: Amount | null } | null;
  /** How many it is aimed at. Unknown once a strike has waited for an answer. */
  targets?: number | undefined;
  /** Of its strikes so far, on any target. */
  tally: { hits: number; misses: number };
  /** How many follow-up attacks led here. */
  depth: number;
  /** Null when nobody has powers from the catalogue. */
  powers: PowersInPlay | null;
}

/** With nothing special about it. */
export function assaultBy(
  scene: ReadContext,
  attacker: Combatant,
  attack: Attack,
  profile = profileOf(scene, attacker),
): AttackInProgress {
  const powers = usesCatalogue(scene) ? plainPowers(scene, attacker, attack) : null;
  return {
    attacker,
    profile,
    attack,
    modifier: 0,
    coupDeGrace: false,
    shared: null,
    tally: { hits: 0, misses: 0 },
    depth: 0,
    powers,
  };
}

/** Which mook strikes, and which is struck. */
export interface Swing {
  by: number | null;
  at: number | null;
}

export interface Strike extends Swing {
  outcome: Outcome;
  natural: number | null;
  roll: Roll;
  lines: TriggerLine[];
  /** A line stands in for the ordinary hit or miss. */
  replaced: boolean;
  damage: { amount: number; working: string; rolls: Roll[] } | null;
  /** Where powers are in play. */
  facts?: StrikeFacts;
}

const DEFENCE_NAMES = { ac: "AC", pd: "PD", md: "MD" };
const toHitWith = memoizedByText((attack) => `${attack}, to hit`);

export function attackCheck(
  scene: ReadContext,
  { attacker, profile, attack, modifier }: AttackInProgress,
  target: Combatant,
  { by, at }: Swing,
  theirs = profileOf(scene, target),
): Check {
  const modifiers = attackModifiers(scene, attacker, profile, by, attack, target);
  if (target.effects.length > 0 && isGrabbedBy(target, attacker)) addModifier(modifiers, "grab", 4);
  addModifier(modifiers, "situation", modifier);
  return {
    label: toHitWith(attack.name),
    dice: attack.d20s ? `${attack.d20s}d20kh1` : "d20",
    modifiers,
    needs: defenceOf(scene, target, attack.defence, at, theirs, attacker, attack),
    against: DEFENCE_NAMES[attack.defence],
    secretNumber: target.kind === "creature",
    failsOn: 1,
    passesFrom: critsFrom(scene, attacker, target, at, attack),
  };
}

export function rollStrike(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  theirs: Profile,
  swing: Swing,
): Strike {
  const { attacker, attack } = assault;
  const check = attackCheck(play, assault, target, swing, theirs);
  if (assault.coupDeGrace) play.given = { outcome: "pass" };
  const { passed, natural, roll } = makeCheck(play, attacker, check);
  const critical = assault.coupDeGrace || (natural !== null && natural >= check.passesFrom!);
  const outcome = critical ? "critical" : passed ? "hit" : "miss";

  const lines = attack.lines.length > 0 ? firingLines(play, assault, target, swing, outcome, natural) : attack.lines;
  const replaced = lines.length > 0 && lines.some(({ instead }) => instead);
  const base =
    replaced || natural === 1 || (!passed && theirs.evasive)
      ? null
      : passed
        ? hitDamage(play, assault, swing)
        : missDamage(play, assault);
  const strike: Strike = { by: swing.by, at: swing.at, outcome, natural, roll, lines, replaced, damage: null };
  if (base === null) return strike;
  const { amount, working } = damageAfter(base.total, critical, resists(theirs, attack.type, attack, natural));
  strike.damage = { amount, working, rolls: base.rolls };
  return strike;
}

/** A line that replaces the hit has its requirement judged now, before the blow lands. Any other's is judged after. */
export function firingLines(
  scene: ReadContext,
  { attacker, attack, targets, powers }: AttackInProgress,
  target: Combatant,
  { by, at }: Swing,
  outcome: Outcome,
  natural: number | null,
): TriggerLine[] {
  if (attacker.kind === "creature" && hasCondition(attacker, "hampered", by)) return [];
  return inPlay(attacker, attack.lines).flatMap((line) => {
    if (!fires(line, outcome, natural)) return [];
    const verdict =
      !line.instead ||
      judge(scene, line.only, {
        source: attacker,
        target,
        mook: at,
        natural,
        blow: 0,
        targets: targets ?? powers?.strike.targets,
      });
    return verdict === null
      ? { ...line, instead: false, only: undefined, effects: [], text: describeResult(line, 1) }
      : verdict
        ? line
        : [];
  });
}

const DAMAGE = ["damage"];
const facesNamed = memoizedByText((text) => new Set(facesIn(text)));

export function fires(
  { faces, outcome: wanted }: Pick<TriggerLine, "faces" | "outcome">,
  outcome: Outcome,
  natural: number | null,
): boolean {
  if (wanted === "failed-save" || wanted === "aftereffect") return false;
  if (wanted === "crit" ? outcome !== "critical" : wanted !== "any" && (wanted === "miss") !== (outcome === "miss"))
    return false;
  if (natural === null) return faces === "";
  // A fumble fires only a line that names the 1 by number.
  if (natural === 1 && !/^\d/.test(faces)) return false;
  return facesNamed(faces).has(natural);
}

function hitDamage(
  play: CommandContext,
  { attacker, profile, attack, shared }: AttackInProgress,
  { by }: Swing,
): Amount | null {
  if (attack.damage === "") return null;
  if (shared?.damage) return shared.damage;
  const modifiers = modifiersTo(attacker, DAMAGE, by);
  if (isFurious(attacker, profile)) addModifier(modifiers, "fury", 4);
  const damage = rollAmount(play, attacker, attack.damage, "damage", modifiers);
  if (shared !== null) shared.damage = damage;
  return damage;
}

export function missDamage(play: CommandContext, { attacker, profile, attack }: AttackInProgress): Amount | null {
  const carnage = isDire(profile, "carnage") ? profile.level * (isStaggered(attacker) ? 2 : 1) : 0;
  if (attack.miss === "" && carnage === 0) return null;
  const own = rollAmount(play, attacker, attack.miss || "0", "miss damage");
  return { ...own, total: own.total + carnage };
}
