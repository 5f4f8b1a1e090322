import { z } from "zod";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { popFree } from "@/lib/rules/engine/combat/engagement";
import { count, declareState } from "@/lib/rules/engine/declared-state";
import { engineState } from "@/lib/rules/engine/engine-state";
import { seen } from "@/lib/rules/engine/events";
import { sharedHouseRules } from "@/lib/rules/engine/house-rules";
import { rollFor } from "@/lib/rules/engine/rolls";
import { characterSheet, statBlock } from "@/lib/rules/engine/schemas";
import { byInitiative, callForInitiative } from "@/lib/rules/engine/turns/initiative";
import { headRound } from "@/lib/rules/engine/turns/turns";
import { onAnyone } from "@/lib/rules/engine/verbs/verbs";
import { firstDue } from "../../../engine/turns/initiative";

// A toy game, with only the parts that a fight needs. A throw deals 1d6, and 1 more for each pebble picked up.

const pebbleState = declareState("pebbles", { held: count("combatant") });
const sheet = characterSheet.extend({ level: z.int().default(1) });

export const pebbles = {
  name: "pebbles",
  title: "Pebbles",
  game: "Pebbles",
  state: [engineState, pebbleState],
  modules: [],
  ownModules: [],
  content: { creatures: { crow: { name: "Crow", hp: 7 } } },
  houseRules: sharedHouseRules("off"),
  conditions: {},
  defences: [],
  hooks: {},
  prompts: [],
  stats: {
    block: statBlock,
    sheet,
    improviseSheet: () => sheet.parse({}),
    maxHp: () => 10,
    summary: ({ name }) => name,
  },
  schedule: {
    initiative: () => ({ dice: "d6", modifiers: [] }),
    rollsWith: (_, { id }) => id,
    compare: byInitiative,
    openRound(play) {
      headRound(play);
      callForInitiative(play);
    },
    nextUp: (play) => firstDue(play),
  },
  combat: {
    options: { attack: [], hit: [] },
    attack(play, { attacker, aims: [{ target }] }) {
      const roll = rollFor(play, attacker, "1d6", "throw", [
        { label: "pebbles", amount: pebbleState.held.of(attacker) },
      ]);
      pebbleState.held.set(attacker, 0);
      hurt(play, target, roll.total, { rolls: [roll] });
    },
    disengage: popFree,
    statusOf: (_, { hp }) => (hp > 0 ? "up" : "dead"),
    healedHp: ({ hp }, amount) => hp + amount,
    moraleModifiers: () => [],
  },
  verbs: {
    gather: onAnyone("Picks up a pebble", {}, (play, who) => {
      pebbleState.held.add(who);
      play.emit?.(seen(play, "gathers", who));
    }),
  },
  phrases: { gathers: { says: "{who} picks up a pebble" } },
  display: { brief: () => "", chips: () => [], gauges: () => [] },
};
