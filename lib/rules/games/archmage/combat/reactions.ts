import { memoized } from "@/lib/memoized";
import type { Outcome } from "@/lib/rules/engine/combat/attacks";
import { isFighting } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { secret } from "@/lib/rules/engine/events";
import type { Combatant, Fight } from "@/lib/rules/engine/state";
import type { Trait } from "../attack-schema";
import { describeTraitRules } from "../cards/describe";
import type { Monster } from "../monsters/monster";
import { profileOf } from "../profile";
import { facesIn } from "../requirement-schema";
import type { Cause, FreeAttack } from "./causes";
import { applyEffects } from "./effect-lists";
import { groupOf } from "./effect-subjects";
import { THIS_TURN } from "./opportunity-attacks";
import { judge } from "./requirements";
import { isAbout } from "./trait-bonuses";
import type { AttackKind } from "./trait-bonuses";
import { inPlay, spendUse, usesLeft } from "./uses";
import { leaveToReferee } from "./waiting-effects";

// Traits that answer an attack roll, or something that an enemy does.

/** One that is not `sure` hangs on something that the app cannot know, and is only shown. */
interface Reaction {
  trait: Trait;
  cause: Cause;
  sure: boolean;
}

export function traitCause(source: Combatant, target: Combatant | null, followUp: Cause["followUp"]): Cause {
  return {
    source,
    name: "",
    target,
    by: null,
    mook: null,
    attack: null,
    natural: null,
    critical: false,
    blow: 0,
    followUp,
  };
}

function reactionsAt(play: CommandContext, moment: Trait["when"], cause: Cause): Reaction[] {
  return inPlay(cause.source, profileOf(play, cause.source).traits).flatMap((trait) => {
    const verdict = trait.when === moment && judge(play, trait.only, cause);
    return verdict === false ? [] : { trait, cause: { ...cause, name: trait.name }, sure: verdict === true };
  });
}

/** Those of the attacker and of the target. They are found before the attack's other effects, and applied after. */
export function reactionsToRoll(play: CommandContext, cause: Cause, attack: AttackKind, outcome: Outcome): Reaction[] {
  const { source, target, natural, followUp } = cause;
  const answering = { ...traitCause(target!, source, followUp), by: cause.mook, mook: cause.by };
  return [...reactionsAt(play, "attacks", cause), ...reactionsAt(play, "attacked", answering)].flatMap((reaction) => {
    const { faces = "", outcome: wanted } = reaction.trait;
    const isOutcome =
      wanted === "crit"
        ? outcome === "critical"
        : !wanted || wanted === "any" || (wanted === "miss") === (outcome === "miss");
    if (!isOutcome || !isAbout(reaction.trait, attack)) return [];
    if (natural === null) return { ...reaction, sure: reaction.sure && faces === "" };
    // An attacker's natural 1 does nothing to its target, unless the trait names it.
    const isFumble = natural === 1 && reaction.cause.source === source && !/^\d/.test(faces);
    return facesIn(faces)!.includes(natural) && !(isFumble && reaction.trait.effects.length > 0) ? reaction : [];
  });
}

export function react(play: CommandContext, reactions: Reaction[]): void {
  for (const { trait, cause, sure } of reactions) {
    const { source } = cause;
    if (usesLeft(play, source, trait) < 1) continue;
    if (!sure || trait.effects.length === 0) {
      leaveToReferee(
        play,
        cause,
        trait.text || describeTraitRules(trait, profileOf(play, source).diceScale),
        THIS_TURN,
      );
      continue;
    }
    // The fallen can still burn whoever struck them, but they make no attacks.
    const effects = trait.effects.filter(
      ({ kind, subject }) => source.status === "up" || (kind !== "extraAttack" && subject !== "self"),
    );
    if (effects.length === 0) continue;
    spendUse(play, source, trait);
    play.emit?.(secret(play, "trait", source, { facts: { power: trait.name } }));
    applyEffects(play, cause, effects);
  }
}

/** For a roll whose outcome is on a paper sheet. */
export function remindOfTraits(play: CommandContext, cause: Cause, attack: AttackKind, outcomes: Outcome[]): void {
  const possible = outcomes.flatMap((outcome) => reactionsToRoll(play, cause, attack, outcome));
  react(
    play,
    possible.map((reaction) => ({ ...reaction, sure: false })),
  );
}

const watchesFoes = memoized((blocks: Fight["blocks"]) =>
  Object.values(blocks).some((block) => (block as Monster).traits.some(({ when }) => when.startsWith("foe-"))),
);

/** `foe` has done something that `watchers`, or else any of its enemies, may answer. */
export function reactToFoe(
  play: CommandContext,
  foe: Combatant,
  moment: Trait["when"],
  followUp: (play: CommandContext, made: FreeAttack, depth: number) => void,
  watchers?: Combatant[],
): void {
  const { fight } = play.table;
  if (!fight?.started || !watchesFoes(fight.blocks) || !isFighting(play, foe)) return;
  for (const watcher of groupOf(play, { source: foe, target: null }, { subject: "nearby" })) {
    if (watchers && !watchers.includes(watcher)) continue;
    react(
      play,
      reactionsAt(
        play,
        moment,
        traitCause(watcher, foe, (made) => followUp(play, made, 0)),
      ),
    );
  }
}
