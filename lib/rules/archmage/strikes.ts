import type { Outcome } from "../fight/attacks";
import { hasCondition, modifiersTo } from "../fight/effects";
import type { Roll } from "../fight/events";
import type { Play, Scene } from "../fight/play";
import { addModifier, makeCheck } from "../fight/rolls";
import type { Check } from "../fight/rolls";
import type { Combatant } from "../fight/state";
import { damageAfter, rollAmount } from "./attack-effects";
import type { Amount } from "./attack-effects";
import { attackModifiers, critsFrom, defenceOf, isFurious, resists } from "./conditions";
import { isDire, isStaggered, profileOf } from "./profile";
import { holds } from "./provisos";
import { inPlay } from "./uses";
import { facesIn } from "./vocabulary";
import type { Attack, TriggerLine } from "./vocabulary";

/** One attack as it is being made, across all its strikes. */
export interface Assault {
  attacker: Combatant;
  attack: Attack;
  modifier: number;
  coupDeGrace: boolean;
  /** Damage that is rolled once for several targets. Null when each strike rolls its own. */
  shared: { damage: Amount | null } | null;
  /** How many follow-up attacks led here. */
  depth: number;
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
}

const DEFENCE_NAMES = { ac: "AC", pd: "PD", md: "MD" };
export function attackCheck(
  scene: Scene,
  assault: Pick<Assault, "attacker" | "attack" | "modifier">,
  target: Combatant,
  { by, at }: Swing,
): Check {
  const { attacker, attack } = assault;
  const modifiers = attackModifiers(scene, attacker, by, attack, target);
  addModifier(modifiers, "situation", assault.modifier);
  return {
    label: `${attack.name}, to hit`,
    dice: "d20",
    modifiers,
    needs: defenceOf(scene, target, attack.defence, at),
    against: DEFENCE_NAMES[attack.defence],
    secretNumber: target.kind === "creature",
    failsOn: 1,
    passesFrom: critsFrom(scene, target, at, attack),
  };
}

export function rollStrike(play: Play, assault: Assault, target: Combatant, swing: Swing): Strike {
  const { attacker, attack } = assault;
  const check = attackCheck(play, assault, target, swing);
  if (assault.coupDeGrace) play.given = { outcome: "pass" };
  const { passed, natural, roll } = makeCheck(play, attacker, check);
  const critical = assault.coupDeGrace || (natural !== null && natural >= check.passesFrom!);
  const outcome = critical ? "critical" : passed ? "hit" : "miss";

  const lines = attack.lines.length > 0 ? firingLines(play, assault, target, swing, outcome, natural) : attack.lines;
  const replaced = lines.length > 0 && lines.some(({ instead }) => instead);
  const base = replaced || natural === 1 ? null : passed ? hitDamage(play, assault, swing) : missDamage(play, assault);
  const dealt = base && damageAfter(base.total, critical, resists(play, target, attack.type, attack, natural));
  const damage = dealt && { amount: dealt.amount, working: dealt.working, rolls: base.rolls };
  return { by: swing.by, at: swing.at, outcome, natural, roll, lines, replaced, damage };
}

/** A line that replaces the hit has its proviso judged now, before the blow lands. Any other's is judged after. */
function firingLines(
  scene: Scene,
  { attacker, attack }: Assault,
  target: Combatant,
  { by, at }: Swing,
  outcome: Outcome,
  natural: number | null,
): TriggerLine[] {
  if (attacker.kind === "creature" && hasCondition(attacker, "hampered", by)) return [];
  return inPlay(attacker, attack.lines).filter(
    (line) => fires(line, outcome, natural) && (!line.instead || holds(scene, line.only, attacker, target, at)),
  );
}

const DAMAGE = ["damage"];
const facesByText = new Map<string, Set<number>>();

function fires({ faces, outcome: wanted }: TriggerLine, outcome: Outcome, natural: number | null): boolean {
  if (wanted === "crit" ? outcome !== "critical" : wanted !== "any" && (wanted === "miss") !== (outcome === "miss"))
    return false;
  if (natural === null) return faces === "";
  // A fumble fires only a line that names the 1 by number.
  if (natural === 1 && !/^\d/.test(faces)) return false;
  if (!facesByText.has(faces)) facesByText.set(faces, new Set(facesIn(faces)));
  return facesByText.get(faces)!.has(natural);
}

function hitDamage(play: Play, { attacker, attack, shared }: Assault, { by }: Swing): Amount | null {
  if (!attack.damage) return null;
  if (shared?.damage) return shared.damage;
  const modifiers = modifiersTo(attacker, DAMAGE, by);
  if (isFurious(play, attacker)) addModifier(modifiers, "fury", 4);
  const damage = rollAmount(play, attacker, attack.damage, "damage", modifiers);
  if (shared) shared.damage = damage;
  return damage;
}

function missDamage(play: Play, { attacker, attack }: Assault): Amount | null {
  const carnage = isDire(play, attacker, "carnage")
    ? profileOf(play, attacker).level * (isStaggered(attacker) ? 2 : 1)
    : 0;
  if (!attack.miss && carnage === 0) return null;
  const own = rollAmount(play, attacker, attack.miss || "0", "miss damage");
  return { ...own, total: own.total + carnage };
}
