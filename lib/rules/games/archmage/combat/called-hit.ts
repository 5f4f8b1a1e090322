import { checked, refuse } from "@/lib/refusal";
import { reportStrikes } from "@/lib/rules/engine/combat/attacks";
import type { CalledHit } from "@/lib/rules/engine/commands";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import type { Roll } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { passes } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { usesCatalogue } from "../powers/occasion";
import { goOn, openStrike } from "../powers/strike";
import type { OpenStrike } from "../powers/strike";
import { afterHit, followUp, land, spendBonuses } from "./attack";
import { damageAfter, sufferBacklash } from "./attack-effects";
import { isUnderground } from "../monsters/burrowing";
import { critsFrom, defenceOf, resists } from "./conditions";
import { profileOf } from "../profile";
import { attackSchema } from "../attack-schema";
import { DEFENCES } from "../effect-schema";
import { assaultBy } from "./strikes";
import type { AttackInProgress } from "./strikes";
import { react, reactionsToRoll, traitCause } from "./reactions";

/** The total is the player's final one, with the escalation die and any penalty already in it. */
export function calledHit(
  play: CommandContext,
  actor: Combatant | undefined,
  target: Combatant,
  mook: number | null,
  call: CalledHit,
): void {
  const { total, natural, type, options } = call;
  if (natural !== null && (natural < 1 || natural > 20)) refuse(`A d20 cannot show ${natural}.`);
  if (isUnderground(target)) refuse(`${nameOf(play, target)} is underground, and safe from attacks.`);
  if (!/^\d{1,6}$/.test(options.miss ?? "0")) refuse("Give miss damage as a number, as in miss=3.");
  if (!/^(?:[2-9]|1\d|20)$/.test(options.crit ?? "20"))
    refuse("For a crit, give the die, as in nat 20. For a wider crit range, add crit=18.");
  const attacker = actor === target ? undefined : actor;
  const defence = DEFENCES.find((each) => each in options) ?? "ac";
  const usual = defence === "ac" && !("spell" in options) ? "melee" : "close";
  const range = (["melee", "close", "ranged"] as const).find((each) => each in options) ?? usual;
  const needs =
    defenceOf(play, target, defence, mook, undefined, attacker, { name: "", range }) ??
    refuse(
      `${target.name}'s ${defence.toUpperCase()} is not on the sheet. Ask the player, and deal the damage with -N.`,
    );

  const critical =
    natural !== null &&
    natural >=
      critsFrom(play, attacker, target, mook, { name: "", range, type, critRange: 20 - Number(options.crit ?? 20) });
  const hit = critical || passes({ label: "", dice: "d20", modifiers: [], needs, failsOn: 1 }, natural, total);
  const roll: Roll = {
    dice: natural === null ? [] : [{ sides: 20, face: natural, dropped: false }],
    modifiers: natural === null || natural >= total ? [] : [{ label: "as called", amount: total - natural }],
    total,
    needs: { value: needs, label: defence.toUpperCase(), secret: target.kind === "creature" },
    open: attacker?.kind === "character",
  };
  if (attacker) sufferBacklash(play, attacker, [target]);
  if (attacker && range === "melee") closeWith(play, attacker, target);
  if (attacker && target.kind === "character" && usesCatalogue(play)) {
    const made = {
      name: "Attack",
      range,
      defence,
      type,
      spell: "spell" in options,
      damage: String(call.damage),
      miss: options.miss ?? "",
    };
    return callWithPowers(play, assaultBy(play, attacker, checked(attackSchema, made)), target, roll, {
      passed: hit,
      total,
      critical,
    });
  }
  reportStrikes(play, attacker, target, "", [{ outcome: critical ? "critical" : hit ? "hit" : "miss", roll }]);

  const base = hit ? call.damage : natural === 1 || profileOf(play, target).evasive ? 0 : Number(options.miss ?? 0);
  const { amount, working } = damageAfter(
    base,
    critical,
    resists(profileOf(play, target), type, { range, spell: "spell" in options }, natural),
  );
  if (hit || base > 0) hurt(play, target, amount, { type, working, first: mook ? [mook] : [] });
  if (!attacker) return;
  spendBonuses(play, attacker, hit);
  const cause = {
    ...traitCause(attacker, target, (made) => followUp(play, made, 0)),
    mook,
    natural,
    critical,
    blow: amount,
  };
  react(play, reactionsToRoll(play, cause, { name: "", range }, critical ? "critical" : hit ? "hit" : "miss"));
  if (hit) afterHit(play, attacker, null, target, range);
}

/** The target's reactions are offered, as if the app had rolled it. */
function callWithPowers(
  play: CommandContext,
  assault: AttackInProgress,
  target: Combatant,
  { dice, needs }: Roll,
  said: OpenStrike["said"],
): void {
  const check = { label: "", dice: "d20", modifiers: [], needs: needs!.value, passesFrom: 20 };
  const open = openStrike(assault.powers!.strike, target, check);
  const strike = goOn(play, assault, target, { ...open, stage: "attacked", dice, said });
  if (strike) land(play, assault, target, strike);
}
