import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Who } from "@/lib/rules/engine/commands";
import { addEffect, endCondition, endEffects, hasCondition } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import {
  combatant,
  findCombatant,
  houseRule,
  isFighting,
  isMob,
  knownName,
  nameOf,
  partyOf,
} from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import { keepBlock } from "@/lib/rules/engine/roster/roster";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { contest } from "../characters/checks";
import { wound } from "../combat/damage";
import { isInHumanForm, levelOf, MINUTES_A_TURN, monsterOf, specialOf } from "../numbers";
import type { Special } from "../schemas";
import { surrounding } from "../combat/light-and-terrain";
import { impose, threaten } from "../combat/special-saves";
import { spellcraftState } from "../state";
import { isSupernaturalEvil } from "../combat/defence";

/** Those that a monster chooses to use, in place of its routine. */
export const DEEDS = ["breath", "burst", "whirlwind", "trample", "engulf", "alternate form"];

/** Why it should wait, or nothing when it is ready. */
export function waitFor(scene: ReadContext, who: Combatant, { name, amount }: Special): string {
  if (name === "breath" && spellcraftState.breathsToday.of(who) >= (amount ?? 1)) return "no breath is left today";
  return spellcraftState.readyAtMinute.of(who, name) > partyOf(scene).clock ? `${name} is not ready yet` : "";
}

/** One roll of damage for all who are caught, and a save for each. */
export function useSpecial(play: CommandContext, who: Creature, name: string, targets: Who[]): void {
  const own = monsterOf(play, who).specials.filter((each) => DEEDS.includes(each.name));
  const special =
    own.find((each) => each.name.startsWith(name)) ??
    refuse(
      `${who.name} can use ${
        listed(
          own.map((each) => each.name),
          "or",
        ) || "nothing of the kind"
      }.`,
    );
  if (special.name === "alternate form")
    return isInHumanForm(who) ? endCondition(play, who, "in human form") : impose(play, who, "in human form", null);
  if (targets.length === 0) refuse(`Say who is caught, as in: use ${special.name} on ada,bo.`);
  if (waitFor(play, who, special)) advise(play, who, waitFor(play, who, special));
  const victims = targets.flatMap(({ id, mook, count }) => {
    const victim = combatant(play, id);
    const heads =
      isMob(victim) && !mook && special.name !== "engulf" ? victim.mob.members.slice(0, count) : [mook ?? null];
    return heads.map((head) => ({ victim, mook: head }));
  });
  endCondition(play, who, "invisible");

  if (special.name === "engulf") {
    for (const { victim, mook } of victims) {
      closeWith(play, who, victim);
      addEffect(play, victim, mook, { kind: "condition", name: "engulfed", by: who.id }, { kind: "never" });
      advise(play, victim, "the slime stays on until it is washed off, and ruins gear in 1d6 rounds");
      remind(
        play,
        victim,
        `${victim.name} is engulfed.`,
        "By hand: it clings until washed off, even if the victim runs or it dies. It ruins gear in 1d6 rounds, and grows by the hit points of one that it kills.",
      );
    }
    return;
  }
  const dice =
    special.name === "whirlwind" ? `${Math.max(1, Math.floor(levelOf(play, who) / 2))}d6` : special.dice || "3d6";
  const roll = rollFor(play, who, dice, special.name);
  play.emit?.(seen(play, "unleashes", who, { facts: { what: special.name }, rolls: [roll] }));
  if (special.name === "breath") spellcraftState.breathsToday.add(who);
  if (special.name === "breath" || special.name === "whirlwind")
    spellcraftState.readyAtMinute.set(
      who,
      special.name,
      partyOf(play).clock + (special.name === "breath" ? 2 : MINUTES_A_TURN),
    );
  const threat = special.name === "whirlwind" || special.name === "trample" ? special.name : "blast";
  for (const { victim, mook } of victims)
    threaten(play, victim, threat, {
      amount: roll.total,
      type: special.detail,
      mook,
      ...(isSupernaturalEvil(play, who) && { against: "evil" }),
      ...(threat === "whirlwind" && { minutes: Math.max(1, Math.floor(levelOf(play, who) / 2)) }),
    });
}

export function rollOnArrival(play: CommandContext, who: Creature): void {
  const monster = monsterOf(play, who);
  if (houseRule(play, "monster_hp") === "rolled" && !isMob(who)) {
    const roll = rollFor(play, who, `${monster.hd}d6`, "hit points", [{ label: "pips", amount: monster.hdPips }]);
    who.hp = who.maxHp = Math.max(1, roll.total);
    play.emit?.(secret(play, "hp-rolled", who, { facts: { hp: who.hp }, rolls: [roll] }));
  }
  const rare = specialOf(play, who, "rare breath");
  if (!rare || rollFor(play, who, "2d6", "whether it breathes").total > 2) return;
  const breath: Special = { ...rare, name: "breath", detail: play.dice(2, "fire or frost") === 1 ? "fire" : "cold" };
  const breathing = { ...monster, specials: monster.specials.map((special) => (special === rare ? breath : special)) };
  who.blockId = keepBlock(play, breathing);
  advise(play, who, `this one breathes ${breath.detail}`);
}

export function monsterTurnStarts(play: CommandContext, who: Creature): void {
  if (specialOf(play, who, "light sensitivity")?.detail === "full" && surrounding(play, "lighting") === "daylight") {
    remind(
      play,
      who,
      `${who.name} is in daylight.`,
      "It loses its powers, cannot attack, and must make for the shadows. Sunlight can destroy a wight.",
    );
  }
  if (!specialOf(play, who, "fear") || knownName(play, who) === null) return;
  for (const foe of around({ ...play, audience: "referee" }, who, "enemies")) {
    // One save answers for every terror of the fight.
    if (!isFighting(play, foe) || spellcraftState.facedFear.of(foe)) continue;
    spellcraftState.facedFear.set(foe, true);
    threaten(play, foe, "terror", { against: "evil" });
  }
}

/** What goes on by itself as a round ends: coils, slime, a whirlwind, and regeneration. */
export function sufferRound(play: CommandContext, who: Combatant): void {
  for (const { what, mook } of who.effects) {
    if (
      what.kind !== "condition" ||
      !["constricted", "engulfed", "suspended"].includes(what.name) ||
      who.status === "dead"
    )
      continue;
    const holder = findCombatant(play, what.by);
    const slime = holder && what.name === "engulfed" ? specialOf(play, holder, "engulf") : undefined;
    const roll = rollFor(play, null, slime?.dice || "1d6", what.name);
    wound(play, who, roll.total, [slime?.detail ?? ""], {
      rolls: [roll],
      working: what.name,
      first: mook ? [mook] : [],
    });
  }
  const regeneration = specialOf(play, who, "regenerate");
  if (!regeneration?.dice || who.status === "dead" || hasCondition(who, "burning") || who.hp >= (who.maxHp ?? 0))
    return;
  if (regeneration.detail && !hasCondition(who, "attuned"))
    return remind(
      play,
      who,
      `${who.name} regenerates ${regeneration.detail}.`,
      "If it is, give it the condition attuned.",
    );
  const roll = rollFor(play, who, regeneration.dice, "regeneration");
  heal(play, who, roll.total, roll.dice.length > 0 ? [roll] : []);
}

export function breakFree(play: CommandContext, who: Combatant): void {
  const coil = who.effects.find(({ what }) => what.kind === "condition" && what.name === "constricted");
  const holder = coil?.what.kind === "condition" ? findCombatant(play, coil.what.by) : undefined;
  if (!coil || !holder) refuse(`${nameOf(play, who)} is not in anything's coils.`);
  if (contest(play, who, holder, "str") === who) endEffects(play, who, [coil]);
}
