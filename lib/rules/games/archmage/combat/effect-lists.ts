import { SAVES } from "@/lib/rules/engine/combat/effects";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import { isMob } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { seen } from "@/lib/rules/engine/events";
import { isAsked, rollsOwnSaves, suggest } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck, rollCount } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { describeEffects } from "../cards/describe";
import { isLeftToReferee } from "../effect-schema";
import type { AttackEffect, EffectOf } from "../effect-schema";
import { profileOf } from "../profile";
import { applyEffect } from "./attack-effects";
import { stored } from "./causes";
import type { Cause, FreeAttack } from "./causes";
import { drawLots, groupOf } from "./effect-subjects";
import { reachOf } from "./reach";
import { judge } from "./requirements";
import { inPlay } from "./uses";
import { EFFECT_CHOICE, EFFECT_MOVE, EFFECT_PICK, EFFECT_SAVE, FREE_ATTACK, leaveToReferee } from "./waiting-effects";

// Whether each of a list of effects applies, and to whom. Where nobody is there to ask, the first answer is taken.

const EVERY_ENEMY = "99";

/** Requirements are judged before any of the effects can change the answer. One that cannot be judged becomes a note. */
export function judged(play: CommandContext, cause: Cause, effects: AttackEffect[]): AttackEffect[] {
  if (!effects.some(({ only }) => only)) return effects;
  return effects.flatMap((effect): AttackEffect | [] => {
    const verdict = judge(play, effect.only, cause);
    if (verdict === null) return { kind: "note", subject: "target", text: inWords(play, cause, effect) };
    return verdict ? { ...effect, only: undefined } : [];
  });
}

export function applyEffects(play: CommandContext, cause: Cause, effects: AttackEffect[]): void {
  for (const effect of judged(play, cause, effects)) {
    if (isLeftToReferee(effect) || (effect.subject === "target" && !cause.target))
      leaveToReferee(play, cause, inWords(play, cause, effect));
    else if (effect.kind === "extraAttack") callAttack(play, cause, effect);
    else for (const who of subjectsOf(play, cause, effect)) applyTo(play, cause, effect, who);
  }
}

function inWords(play: CommandContext, { source }: Cause, effect: AttackEffect): string {
  return describeEffects([effect], profileOf(play, source).diceScale);
}

function countOf(play: CommandContext, { source, name }: Cause, dice: string | undefined): number {
  return dice ? rollCount(play, source, dice, `how many ${name} reaches`).total : 1;
}

/** Empty while the referee is asked. */
function subjectsOf(play: CommandContext, cause: Cause, effect: AttackEffect): Combatant[] {
  const group = groupOf(play, cause, effect);
  if (!effect.pick && effect.subject !== "random") return group;
  const count = countOf(play, cause, effect.count);
  if (effect.pick !== "chosen") return drawLots(play, group, count);
  if (!play.asks || count >= group.length) return group.slice(0, count);
  suggest(play, EFFECT_PICK, [cause.source], {
    cause: stored(cause),
    effect,
    among: group.map(({ id }) => id),
    left: count,
  });
  return [];
}

export function applyTo(play: CommandContext, cause: Cause, effect: AttackEffect, who: Combatant): void {
  if (who.status === "dead") return;
  switch (effect.kind) {
    case "choice":
      return play.asks
        ? suggest(play, EFFECT_CHOICE, [cause.source], { cause: stored(cause), effect })
        : applyEffects(play, cause, effect.options[0]!.effects);
    case "save":
      return rollsOwnSaves(play, who)
        ? suggest(play, EFFECT_SAVE, [who], { cause: stored(cause), effect, source: cause.source.id })
        : saveOrSuffer(play, cause, effect, who);
    case "extraAttack":
      return cause.followUp({
        attacker: cause.source,
        by: cause.by,
        name: effect.attack,
        targets: [who],
        single: effect.single,
      });
    case "move": {
      const facts = { teleports: effect.teleports };
      return isAsked(play, EFFECT_MOVE, who, facts) ? undefined : suggest(play, EFFECT_MOVE, [who], facts, 1);
    }
    case "basicAttack":
      return callBasicAttack(play, cause, effect, who);
    default: {
      // What fills the whole field hurts every mook of a mob.
      const isBlast =
        effect.kind === "damage" && !effect.pick && ["nearby", "others", "apart", "everyone"].includes(effect.subject);
      for (
        let left = isBlast && isMob(who) ? who.mob.members.length : 1;
        left > 0 && (who.hp > 0 || !isMob(who));
        left--
      )
        applyEffect(play, cause, effect, who);
    }
  }
}

export function saveOrSuffer(play: CommandContext, cause: Cause, effect: EffectOf<"save">, who: Combatant): void {
  const { passed, roll } = makeCheck(play, who, d20Save(play, who, SAVES[effect.save], "save"));
  play.emit?.(seen(play, passed ? "saved" : "not-saved", who, { facts: { effect: "it" }, rolls: [roll] }));
  if (!passed)
    applyEffects(
      play,
      who === cause.target ? cause : { ...cause, target: who, mook: null, attack: null, critical: false },
      effect.effects,
    );
}

function callAttack(play: CommandContext, cause: Cause, effect: EffectOf<"extraAttack">): void {
  const { source, by, target } = cause;
  const { attack: name, subject, pick, single = false } = effect;
  const group = subject === "self" ? [target ?? source] : groupOf(play, cause, effect);
  if (pick !== "chosen" && subject !== "other") {
    const targets = pick || subject === "random" ? drawLots(play, group, countOf(play, cause, effect.count)) : group;
    return cause.followUp({ attacker: source, by, name, targets, single });
  }
  const made = profileOf(play, source).attacks.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const reach =
    single || !made?.targets ? "" : made.attacks > 1 ? String(made.attacks) : reachOf(made.targets, EVERY_ENEMY);
  offerAttack(
    play,
    cause,
    { attacker: source, by, name, targets: group, single },
    countOf(play, cause, effect.count || reach),
  );
}

function callBasicAttack(
  play: CommandContext,
  cause: Cause,
  effect: EffectOf<"basicAttack">,
  attacker: Combatant,
): void {
  const basic = inPlay(attacker, profileOf(play, attacker).attacks).find(
    ({ usage, power }) => usage === "at-will" && !power,
  );
  if (!basic) return leaveToReferee(play, cause, `${attacker.name} makes a basic attack.`);
  const targets = groupOf(play, cause, { subject: effect.onTarget ? "target" : "nearby" }).filter(
    (who) => who !== attacker,
  );
  const made = { attacker, by: isMob(attacker) ? attacker.mob.members[0]! : null, name: basic.name, targets };
  if (effect.onTarget) cause.followUp(made);
  else offerAttack(play, cause, made, 1);
}

/** The referee picks at most `most` of its targets. */
function offerAttack(play: CommandContext, { followUp }: Cause, made: FreeAttack, most: number): void {
  const { attacker, name, targets, single = false } = made;
  if (!play.asks) return followUp({ ...made, targets: targets.slice(0, most) });
  const facts = { attack: name, spared: "", among: targets.map(({ id }) => id), most, picked: [], single };
  if (targets.length > 0) suggest(play, FREE_ATTACK, [attacker], facts, 1);
}
