import { capitalised, dotted, listed, plural, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { ActionGroup, Card, CardAttack, Chip } from "@/lib/rules/engine/cards";
import { findPlace, partyOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Display } from "@/lib/rules/engine/ruleset";
import { SIDES } from "@/lib/rules/engine/state";
import type { Combatant } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { choice, numbers } from "@/lib/rules/engine/forms";
import { rowFor } from "@/lib/rules/engine/tables";
import { around } from "../../../engine/turns/lineup";
import { COUNTERS, isDrained } from "../combat/ailments";
import { casterLevel } from "../magic/spell-lists";
import { GROUNDS, oangbandState } from "../state";
import { characterCard } from "./character-card";
import { groundOf } from "../combat/ground";
import { monsterCard } from "./monster-card";
import { acOf, manaOf, speedOf } from "../numbers";
import { AN_ACTION, energyOf } from "../combat/energy";
import { hasSpecialty, sheetOf } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";
import { describeExperience } from "../characters/levels";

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
  partyNotes: (scene) =>
    [
      dotted(oangbandState.depth.of(partyOf(scene)) > 0 && `Dungeon level ${oangbandState.depth.of(partyOf(scene))}`),
    ].filter(Boolean),
  betweenFights(scene, who) {
    const { left, most } = manaOf(scene, who);
    return {
      lines: [dotted(`XP ${describeExperience(sheetOf(who))}`, most > 0 && `${left} of ${most} mana`)],
      badges: [],
    };
  },
  tableActions(scene) {
    const { fight } = scene.table;
    if (fight)
      return fight.started
        ? []
        : [{ label: "Ambush", actions: SIDES.map((side) => ({ label: `By the ${side}`, line: `ambush ${side}` })) }];
    return delvingActions(scene);
  },
};

function delvingActions(scene: ReadContext): ActionGroup[] {
  const depth = oangbandState.depth.of(partyOf(scene)) || 1;
  const time = [
    { label: "A minute", line: "wait", key: "t", hint: "Ten rounds" },
    { label: "Ten minutes", line: "wait 10" },
    { label: "An hour", line: "wait 60" },
    { label: "Rest", line: "rest", hint: "Eight hours, which restore hit points and mana" },
  ];
  const finds = [
    { label: "Change level…", line: "depth", form: { fields: numbers({ depth: "Dungeon level" }), values: { depth } } },
    { label: "A trap", line: `trap ${depth}`, rolls: true },
    { label: "A chest", line: `chest ${depth}`, rolls: true },
    { label: "A pile of gold", line: `pile ${depth}`, rolls: true },
  ];
  return [
    { label: "Pass time", actions: time },
    { label: `Dungeon level ${depth}`, actions: finds },
  ];
}

const GRADES: Record<(typeof COUNTERS)[number], { upTo: number; name: string }[]> = {
  poison: [{ upTo: Infinity, name: "" }],
  cuts: [
    { upTo: 10, name: "graze" },
    { upTo: 25, name: "light" },
    { upTo: 50, name: "bad" },
    { upTo: 100, name: "nasty" },
    { upTo: 200, name: "severe" },
    { upTo: 1000, name: "deep gash" },
    { upTo: Infinity, name: "mortal wound" },
  ],
  stun: [
    { upTo: 50, name: "" },
    { upTo: 100, name: "heavy" },
    { upTo: Infinity, name: "knocked out" },
  ],
};

function chips(scene: ReadContext, who: Combatant): Chip[] {
  const ground = groundOf(scene, who);
  const lowered = ABILITIES.filter((ability) => isDrained(who, ability)).map(capitalised);
  const all: (Chip | false)[] = [
    ...COUNTERS.map(
      (name): Chip | false =>
        oangbandState[name].of(who) > 0 && {
          text: dotted(
            `${capitalised(name)} ${oangbandState[name].of(who)}`,
            rowFor(GRADES[name], oangbandState[name].of(who)).name,
          ),
          tone: "bad",
          clear: `${at(who)} cure ${name}`,
        },
    ),
    lowered.length > 0 && { text: `Drained ${listed(lowered)}`, tone: "bad", clear: `${at(who)} cure drained` },
    oangbandState.trapsSet.of(who) > 0 && {
      text: `${plural(oangbandState.trapsSet.of(who), "trap")} set`,
      tone: "plain",
    },
    ground !== "floor" && { text: `In ${ground}`, tone: "plain", public: true, clear: `${at(who)} ground floor` },
    oangbandState.fury.of(who) > 0 && {
      text: `${hasSpecialty(who, "fury") ? "Fury" : "Speed"} ${signed(Math.round(oangbandState.fury.of(who) / 10))}`,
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
