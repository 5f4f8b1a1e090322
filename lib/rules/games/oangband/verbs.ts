import { refuse } from "@/lib/refusal";
import type { Ailment } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { secret, seen } from "@/lib/rules/engine/events";
import { adventurers, asCharacter } from "@/lib/rules/engine/context";
import { SIDES } from "@/lib/rules/engine/state";
import { forPlayers, maySummon, onAnyone, onCharacter, onlyRolls, onTable } from "@/lib/rules/engine/verbs/verbs";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import { integer, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import { DEPTH } from "@/lib/rules/modules/traps-and-devices/depth";
import { COUNTERS, cure, saves, wound } from "./combat/ailments";
import { rest, wait } from "./characters/time";
import { cast, CASTING } from "./magic/casting";
import { setGround } from "./combat/ground";
import { gainMana, manaOf } from "./numbers";
import { setSnare, snare, SNARING } from "./characters/monster-traps";
import { GROUNDS } from "./state";
import { tryHazard } from "./dungeon/disarming";
import { gainLevel, giveExperience } from "./characters/levels";
import { dropPile, findPile, setDepth } from "./dungeon/treasure";

const AILMENTS: Ailment[] = [...COUNTERS, "drained stats", "drained experience"];
const A_NIGHT = 8 * 60;

export const verbs: Record<string, Verb> = {
  cast: forPlayers(
    maySummon(onAnyone("Rolls against failure and spends mana; orc:2 is two squares from the centre", CASTING, cast)),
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
    snare(play, who, targets, kind),
  ),
  lays: onCharacter("Sets a trap for monsters", {}, setSnare),
  disarm: maySummon(
    onAnyone("Tries to disarm the trap or chest that waits under Due now", {}, (play, who) =>
      tryHazard(play, asCharacter(play, who), "disarm"),
    ),
  ),
  unlock: maySummon(
    onAnyone("Tries to pick the lock of the chest that waits", {}, (play, who) =>
      tryHazard(play, asCharacter(play, who), "unlock"),
    ),
  ),
  xp: onAnyone(
    "Gives experience",
    { points: integer("the experience", -9_999_999, 9_999_999, "±N") },
    (play, who, { points }) => giveExperience(play, asCharacter(play, who), points),
  ),
  levelup: onCharacter("Gains a level", {}, gainLevel),
  drops: onAnyone("Rolls the gold that a monster carried, for the stash", {}, dropPile),
  pile: onTable("Rolls a pile of gold for the stash", { depth: DEPTH }, (play, { depth }) => findPile(play, depth)),
  depth: onTable("Says which dungeon level the party is on", { depth: DEPTH }, (play, { depth }) =>
    setDepth(play, depth),
  ),
  wait: onTable(
    "Passes a minute, which is ten rounds, or N minutes",
    { minutes: optional(integer("the minutes", 1, 1440), 1) },
    (play, { minutes }) => wait(play, minutes),
  ),
  cure: forPlayers(
    onAnyone(
      "Clears a counter, or restores drained stats",
      { ailment: oneOf(AILMENTS, { loose: true }) },
      (play, who, { ailment }) => cure(play, who, ailment),
    ),
  ),
  ails: onAnyone(
    "Adds to a counter of poison, cuts or stun",
    { counter: oneOf(COUNTERS, { loose: true }), amount: integer("the amount", 1, 10_000) },
    (play, who, { counter, amount }) => wound(play, who, counter, amount),
  ),
  save: onlyRolls(onAnyone("Rolls a saving throw", {}, (play, who) => void saves(play, who))),
  ambush: onTable("Gives that side a round to itself", { side: oneOf(SIDES) }, (play, { side }) => {
    if (play.table.fight?.started) refuse("An ambush is settled before the fight starts.");
    play.rules.schedule.surprise(play, side);
  }),
  rest: onTable("Eight hours: poison and cuts run their course, and those who live are restored", {}, (play) => {
    if (play.table.fight?.started) refuse("End the fight before resting.");
    advanceClock(play, A_NIGHT);
    for (const who of adventurers(play)) rest(who);
    play.emit?.(seen(play, "rests", null));
  }),
};
