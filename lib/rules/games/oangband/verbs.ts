import { refuse } from "@/lib/refusal";
import type { Ailment } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { secret, seen } from "@/lib/rules/engine/events";
import { adventurers } from "@/lib/rules/engine/context";
import { SIDES } from "@/lib/rules/engine/state";
import { firstTarget, forPlayers, onAnyone, onCharacter, onlyRolls, onTable } from "@/lib/rules/engine/verbs/verbs";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import { integer, oneOf } from "@/lib/rules/engine/verbs/arguments";
import { COUNTERS, cure, rest, saves } from "./combat/ailments";
import { cast, CASTING } from "./magic/casting";
import { setGround } from "./combat/ground";
import { gainMana, manaOf } from "./numbers";
import { snare, SNARING } from "./characters/monster-traps";
import { GROUNDS } from "./state";

const AILMENTS: Ailment[] = [...COUNTERS, "drained stats"];
const A_NIGHT = 8 * 60;

export const verbs: Record<string, Verb> = {
  cast: forPlayers(
    onAnyone("Rolls against failure and spends mana; orc:2 is two squares from the centre", CASTING, cast),
  ),
  mana: forPlayers(
    onAnyone(
      "Gains or spends mana",
      { amount: integer("the mana to gain or spend", -999, 999, "±N") },
      (play, who, { amount }) => {
        gainMana(play, who, amount);
        play.emit?.((who.kind === "character" ? seen : secret)(play, "mana", who, { facts: { ...manaOf(play, who) } }));
      },
    ),
  ),
  ground: onAnyone("Says what it stands on", { ground: oneOf(GROUNDS, { loose: true }) }, (play, who, { ground }) =>
    setGround(play, who, ground),
  ),
  snares: onCharacter("A monster steps on a trap that this character set", SNARING, (play, who, { targets, kind }) =>
    snare(play, who, firstTarget(play, targets), kind),
  ),
  cure: forPlayers(
    onAnyone(
      "Clears a counter, or restores drained stats",
      { ailment: oneOf(AILMENTS, { loose: true }) },
      (play, who, { ailment }) => cure(play, who, ailment),
    ),
  ),
  save: onlyRolls(onAnyone("Rolls a saving throw", {}, (play, who) => void saves(play, who))),
  ambush: onTable("Gives that side a round to itself", { side: oneOf(SIDES) }, (play, { side }) => {
    if (play.table.fight?.started) refuse("An ambush is settled before the fight starts.");
    play.rules.schedule.surprise(play, side);
  }),
  rest: onTable("Eight hours: restores hit points and mana, and clears poison, cuts and stuns", {}, (play) => {
    if (play.table.fight?.started) refuse("End the fight before resting.");
    advanceClock(play, A_NIGHT);
    for (const who of adventurers(play)) rest(who);
    play.emit?.(seen(play, "rests", null));
  }),
};
