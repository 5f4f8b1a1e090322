import { DIFFICULTIES } from "@/content/archmage/tables";
import { capitalised, percent, plural } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, ActionGroup } from "@/lib/rules/engine/cards";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import { findPlace, nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { chanceOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { disengageCheck } from "../combat/movement";
import { BATTLES_PER_HEAL_UP, battlesFought } from "../characters/rests";
import { archmageState } from "../state";

export function movementActions(scene: ReadContext, who: Combatant): ActionGroup[] {
  if (!findPlace(scene, who) || who.status !== "up") return [];
  const me = at(who);
  const referee = scene.audience === "referee";
  const enemies = around(scene, who, "enemies")
    .filter(({ status }) => status === "up")
    .slice(0, 12);
  const each = (verb: string, all: Combatant[]): Action[] =>
    all.map((enemy) => ({ label: nameOf(scene, enemy), line: `${me} ${verb} ${at(enemy)}` }));
  const ambush =
    referee && !scene.table.fight?.started
      ? [
          {
            label: "Ambush",
            actions: [
              {
                label: scene.table.fight?.surprise?.leader === who.id ? "Call it off" : "Springs an ambush",
                line: `${me} ambush`,
              },
            ],
          },
        ]
      : [];
  if (engagedWith(scene, who).length === 0)
    return [...ambush, { label: "Intercept", actions: each("intercept", enemies) }];
  const leaving = [
    {
      label: `Disengage ${percent(chanceOf(disengageCheck(scene, who)))}${hasCondition(who, "stuck") ? ", but stuck" : ""}`,
      line: `${me} disengage`,
      rolls: true,
    },
    { label: "Move away", line: `${me} leave`, hint: "Provokes opportunity attacks" },
  ];
  return [
    ...ambush,
    { label: "Engaged", placement: "turn" as const, actions: leaving },
    { label: "Grab", actions: referee ? each("grab", engagedWith(scene, who)) : [] },
  ];
}

export function hazardActions(who: Combatant): ActionGroup {
  const actions = DIFFICULTIES.map((difficulty) => ({
    label: capitalised(difficulty),
    line: `${at(who)} hazard ${difficulty}`,
    rolls: true,
  }));
  return { label: "Springs a trap of its tier", actions, menu: true };
}

export function tableActions(scene: ReadContext): ActionGroup[] {
  const { fight } = scene.table;
  if (fight?.started) {
    const held = archmageState.escalationHeld.of(fight);
    const faces = [0, 1, 2, 3, 4, 5, 6].map((face) => ({ label: String(face), line: `escalation ${face}` }));
    return [
      {
        label: "Escalation",
        actions: [
          ...faces,
          { label: held ? "Let it rise" : "Hold it still", line: `escalation ${held ? "free" : "hold"}` },
        ],
      },
      {
        label: "Fleeing",
        actions: [{ label: "The party flees", line: "retreat", hint: "Everyone escapes, and suffers a campaign loss" }],
      },
    ];
  }
  const battles = battlesFought(scene);
  const rests = [
    { label: "Quick rest", line: "rest quick", rolls: true },
    { label: "Full heal-up", line: "rest full", hint: `Due after about ${BATTLES_PER_HEAL_UP} battles` },
  ];
  const rewards = [
    { label: "Roll loot", line: "loot", rolls: true },
    { label: "Give gold", line: "loot gold" },
  ];
  return [
    { label: `Rest · ${plural(battles, "battle")} since the last full heal-up`, actions: rests },
    { label: "For a full heal-up", actions: rewards },
    {
      label: "Treasure",
      actions: [{ label: "Roll a magic item", line: "loot item", hint: "One that suits the party, into the stash" }],
    },
    { label: "Icons", actions: [{ label: "Roll relationships", line: "icons", rolls: true }] },
  ];
}
