import { SPELL_LISTS } from "@/content/oangband/spells";
import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { DISTANCES } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import type { Ailment } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { advanceClock } from "@/lib/rules/engine/turns/clock";
import { secret, seen } from "@/lib/rules/engine/events";
import type { Phrasebook } from "@/lib/rules/engine/events";
import { adventurers } from "@/lib/rules/engine/context";
import type { Checks, Verb, VerbCall } from "@/lib/rules/engine/ruleset";
import { SIDES } from "@/lib/rules/engine/state";
import { onAnyone, onCharacter, onlyRolls, onTable, said, target, whole } from "@/lib/rules/engine/verbs/verbs";
import { COUNTERS, cure, rest, saves } from "./combat/ailments";
import { cast } from "./magic/casting";
import { setGround } from "./combat/ground";
import { byStat, gainMana, manaOf, percentCheck, saveOf } from "./numbers";
import { sheetOf } from "./characters/sheet";
import { snare, SNARES } from "./characters/monster-traps";
import { GROUNDS } from "./state";

const AILMENTS: Ailment[] = [...COUNTERS, "drained stats"];
const A_NIGHT = 8 * 60;

function oneOf<Word extends string>(words: readonly Word[], call: VerbCall): Word {
  const typed = said(call).replace(/^\w+=/, "");
  return words.find((word) => typed !== "" && word.startsWith(typed)) ?? refuse(`Give ${listed(words, "or")}.`);
}

export const verbs: Record<string, Verb> = {
  cast: {
    ...onAnyone(
      "WHO cast SPELL [on TARGETS]",
      "Rolls against failure and spends mana; orc:2 is two squares from the centre",
      cast,
      true,
    ),
    marks: DISTANCES,
    completions: [...new Set(Object.values(SPELL_LISTS).flatMap((list) => list.map(({ name }) => name)))],
  },
  mana: onAnyone(
    "WHO mana ±N",
    "Gains or spends mana",
    (play, who, call) => {
      gainMana(play, who, whole(call, "the mana to gain or spend, as in: mana +5"));
      play.emit?.((who.kind === "character" ? seen : secret)(play, "mana", who, { facts: { ...manaOf(play, who) } }));
    },
    true,
  ),
  ground: {
    ...onAnyone(`WHO ground ${GROUNDS.join("|")}`, "Says what it stands on", (play, who, call) =>
      setGround(play, who, oneOf(GROUNDS, call)),
    ),
    completions: GROUNDS,
  },
  snares: {
    ...onCharacter("WHO snares TARGET [KIND]", "A monster steps on a trap that this character set", (play, who, call) =>
      snare(play, who, target(play, call), said(call) ? oneOf(Object.keys(SNARES), call) : "basic"),
    ),
    completions: Object.keys(SNARES),
  },
  cure: {
    ...onAnyone(
      "WHO cure poison|cuts|stun|drained",
      "Clears a counter, or restores drained stats",
      (play, who, call) => cure(play, who, oneOf(AILMENTS, call)),
      true,
    ),
    completions: AILMENTS,
  },
  save: onlyRolls(onAnyone("WHO save", "Rolls a saving throw", (play, who) => void saves(play, who))),
  ambush: onTable("ambush party|foes", "Gives that side a round to itself", (play, word) => {
    if (play.table.fight?.started) refuse("An ambush is settled before the fight starts.");
    play.rules.schedule.surprise(
      play,
      SIDES.find((side) => side === word) ?? refuse("Say who lies in wait: party or foes."),
    );
  }),
  rest: onTable("rest", "Eight hours: restores hit points and mana, and clears poison, cuts and stuns", (play) => {
    if (play.table.fight?.started) refuse("End the fight before resting.");
    advanceClock(play, A_NIGHT);
    for (const who of adventurers(play)) rest(who);
    play.emit?.(seen(play, "rests", null));
  }),
};

export const phrases: Phrasebook = {
  ground: { says: "{who} (is|are) now on this ground: {ground}" },
  bashes: { says: "{who} bashes {other} with a shield", tone: "good" },
  ails: { says: "{who} (suffers|suffer) {counter}", detail: "[+{amount}, to {now}]", tone: "bad" },
  "save-made": { says: "{who} (makes|make) the saving throw", tone: "good" },
  "save-failed": { says: "{who} (fails|fail) the saving throw", tone: "bad" },
  gestures: { says: "{who} (tries|try) a harmless {method} on {other}" },
  "offers-trade": {
    says: "{who} (offers|offer) {other} 600 to 1,000 gold over the price for torches, oil, food or recall scrolls, and then (leaves|leave)",
  },
  unleashes: { says: "{who} (lets|let) fly: {name}", detail: "[power {power}]" },
  casts: { says: "{who} (casts|cast) {name}", detail: "[{text} ][Mana left: {mana}]" },
  miscasts: { says: "{who} fails to cast {name}", detail: "[Mana left: {mana}]", tone: "bad" },
  mana: { says: "{who} (has|have) {left} of {most} mana" },
  snares: { says: "{other} comes to {who}'s {name} trap" },
  earns: { says: "{who} earns {amount} experience", journal: "Experience" },
  ambush: { says: "The first round is for the {ahead} alone" },
  rests: { says: "The party rests", tone: "good" },
};

export const checks: Checks = {
  menu: [
    { label: "Saving throw", word: "save" },
    { label: "Dexterity, against theft", word: "dex" },
  ],
  difficulties: [],
  ways(scene, who, words) {
    if (/^sav/i.test(words))
      return [{ label: "Saving throw", check: percentCheck("saving throw", saveOf(scene, who)) }];
    if (!/^dex/i.test(words)) refuse("Oangband has no ability checks. Ask for save, or for dex against theft.");
    return [
      {
        label: "Against theft",
        check: percentCheck("against theft", byStat(who, "dex", "avoidsTheft") + sheetOf(who).level),
      },
    ];
  },
};
