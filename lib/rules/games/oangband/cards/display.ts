import { capitalised, dotted, listed, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { ActionGroup, Card, CardAttack, Chip } from "@/lib/rules/engine/cards";
import { findPlace } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Display } from "@/lib/rules/engine/ruleset";
import { SIDES } from "@/lib/rules/engine/state";
import type { Combatant } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { choice } from "@/lib/rules/engine/forms";
import { around } from "../../../engine/turns/lineup";
import { COUNTERS } from "../combat/ailments";
import { casterLevel } from "../magic/casting";
import { GROUNDS, oangbandState } from "../state";
import { characterCard } from "./character-card";
import { groundOf } from "../combat/ground";
import { monsterCard } from "./monster-card";
import { acOf, manaOf, speedOf } from "../numbers";
import { AN_ACTION, energyOf } from "../combat/energy";
import type { OangbandSheet } from "../characters/sheet";

export const display: Display = {
  looks: ({ class: calling }: OangbandSheet) => calling,
  brief: (scene, who) =>
    dotted(
      acOf(scene, who) !== null && `AC ${acOf(scene, who)}`,
      speedOf(scene, who) !== 0 && `Speed ${signed(speedOf(scene, who))}`,
      scene.table.fight?.started && `Energy ${energyOf(scene, who)}/${AN_ACTION}`,
    ),
  gauges: () => [],
  chips,
  card: (scene, who) => {
    const own = who.kind === "character" ? characterCard(scene, who) : monsterCard(scene, who);
    return {
      ...own,
      stats: [...sharedStats(scene, who), ...own.stats],
      actions: [...own.actions, ...refereeActions(scene, who, own.attacks)],
    };
  },
  tableActions: ({ table: { fight } }) => {
    if (fight)
      return fight.started
        ? []
        : [{ label: "Ambush", actions: SIDES.map((side) => ({ label: `By the ${side}`, line: `ambush ${side}` })) }];
    return [{ label: "Rest", actions: [{ label: "Rest", line: "rest", hint: "Restores hit points and mana" }] }];
  },
};

function chips(scene: ReadContext, who: Combatant): Chip[] {
  const ground = groundOf(scene, who);
  const lowered = ABILITIES.filter((ability) => oangbandState.drains.of(who, ability) > 0).map(capitalised);
  const all: (Chip | false)[] = [
    ...COUNTERS.map(
      (name): Chip | false =>
        oangbandState[name].of(who) > 0 && {
          text: `${capitalised(name)} ${oangbandState[name].of(who)}`,
          tone: "bad",
          clear: `${at(who)} cure ${name}`,
        },
    ),
    lowered.length > 0 && { text: `Drained ${listed(lowered)}`, tone: "bad", clear: `${at(who)} cure drained` },
    ground !== "floor" && { text: `In ${ground}`, tone: "plain", public: true, clear: `${at(who)} ground floor` },
    oangbandState.fury.of(who) > 0 && {
      text: `Fury ${signed(Math.round(oangbandState.fury.of(who) / 10))}`,
      tone: "good",
    },
    who.kind === "character" &&
      oangbandState.heightened.of(who) > 0 && { text: `Casts at level ${casterLevel(who)}`, tone: "good" },
  ];
  return all.filter((chip) => chip !== false);
}

function sharedStats(scene: ReadContext, who: Combatant): Card["stats"] {
  const { left, most } = manaOf(scene, who);
  const stats = {
    AC: String(acOf(scene, who) ?? ""),
    Speed: signed(speedOf(scene, who)),
    Energy: scene.table.fight?.started && findPlace(scene, who) ? String(energyOf(scene, who)) : "",
    Mana: most ? `${left}/${most}` : "",
  };
  return Object.entries(stats).flatMap(([label, value]) => (value ? { label, value } : []));
}

function refereeActions(scene: ReadContext, who: Combatant, attacks: CardAttack[]): ActionGroup[] {
  if (scene.audience !== "referee" || !findPlace(scene, who)) return [];
  const foes = around(scene, who, "enemies").map((foe) => ({ value: at(foe), label: foe.name }));
  const names = attacks.map(({ name }) => name);
  const odds = {
    label: "Odds…",
    line: `${at(who)} odds`,
    hint: "Each step of the working",
    form: {
      fields: [
        choice("attack", "Attack", names),
        { key: "target", label: "Against", type: "choice" as const, options: foes },
      ],
      values: { attack: names[0], target: foes[0]?.value },
    },
  };
  return [
    ...(foes.length > 0 && names.length > 0 ? [{ label: "Odds", placement: "turn" as const, actions: [odds] }] : []),
    {
      label: "Ground",
      placement: "turn" as const,
      menu: true,
      actions: GROUNDS.map((ground) => ({ label: capitalised(ground), line: `${at(who)} ground ${ground}` })),
    },
  ];
}
