import { POISON_SHIFTS } from "@/content/mass-battle/tables";
import { capitalised, plural, rounded } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, ActionGroup, Card, CardRow, Chip } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Creature } from "@/lib/rules/engine/state";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import {
  blastAction,
  breathActions,
  clashActions,
  editAction,
  fearActions,
  moraleAction,
  NEW_UNITS,
  shootActions,
} from "./forms";
import { needsRallying } from "./morale";
import { fallenOf } from "./regeneration";
import { unitState } from "./state";
import { awedBy, inContact, isClosed, isRouting, phaseNow, roundOf, survivorsOf, unitOf, unitsIn } from "./unit-state";
import {
  attackRating,
  commandRadius,
  disciplineOf,
  headsOf,
  hitDiceOf,
  hitDicePerFigure,
  moraleRating,
  perFigure,
} from "./unit";
import type { Unit } from "./unit";
import { GUARDS, UNIT_ORDER } from "./arguments";

export function describeUnit(unit: Unit): string {
  return unit.individual
    ? `An individual of ${rounded(hitDiceOf(unit))} HD`
    : `${plural(unit.hp, "figure")} of ${perFigure(unit)} · ${unit.troops}`;
}

export function briefOf(scene: ReadContext, who: Creature): string {
  const unit = unitOf(scene, who);
  return `AR ${attackRating(unit)} · AC ${unit.ac} · morale ${moraleRating(unit)}`;
}

export function unitChips(scene: ReadContext, who: Creature): Chip[] {
  const unit = unitOf(scene, who);
  const chip = (text: string, tone: Chip["tone"], clear?: string): Chip => ({
    text,
    tone,
    public: true,
    ...(clear && { clear: `${at(who)} ${clear}` }),
  });
  const chips = [
    !unit.individual && { ...chip(describeHeads(survivorsOf(scene, who), headsOf(unit)), "plain"), health: true },
    unitState.wounds.of(who) && { ...chip(plural(unitState.wounds.of(who), "wound"), "bad"), health: true },
    unitState.paralysed.of(who) && chip(`${plural(unitState.paralysed.of(who), "figure")} paralysed`, "effect"),
    fallenOf(who) && {
      ...chip(`${fallenOf(who)} fallen, ${unitState.guards.of(who) ? "guarded" : "will rise"}`, "effect"),
      public: false,
    },
    unitState.openFormation.of(who) && !isRouting(scene, who) && chip("Open formation", "bad", "is closed"),
    unitState.attackingWithoutOrders.of(who)
      ? chip("Attacking without orders", "bad")
      : unitState.outOfCommand.of(who) && chip("Out of command", "bad", "is in command"),
    unitState.ralliedInRound.of(who) === roundOf(scene) && chip("Just rallied", "good"),
    scene.audience === "referee" && awedBy(scene, who) && chip("Awed", "effect"),
  ];
  return chips.filter((each): each is Chip => Boolean(each));
}

function describeHeads(living: number, heads: number): string {
  return living === heads ? `${heads} strong` : `about ${living} of ${heads}`;
}

function abilitiesOf(unit: Unit): CardRow[] {
  const rows: Record<string, string | false> = {
    Situational: unit.quirks,
    Poison:
      unit.poison === "paralysing"
        ? "Its damage paralyses."
        : unit.poison && `Its last attack is read again, ${plural(POISON_SHIFTS[unit.poison], "column")} to the right.`,
    Invulnerable: unit.needs && `Only ${unit.needs === "silver" ? "silver or magic" : "magic"} weapons harm it.`,
    Paralysis: unit.paralyses && "Any part of a figure's damage paralyses all of it, for the battle.",
    "Level drain": unit.drains && "Double damage in melee, and its foes check morale at −2.",
    Fear:
      unit.fear === "divine"
        ? "While it is seen, both sides stand stunned."
        : unit.fear && "Foes within 12″ check morale.",
    Breath: unit.breath && `${unit.breath}, once a round, as magical artillery.`,
    Regeneration: unit.regenerates && "Wounds lift and the fallen rise after two rounds, but not from fire or acid.",
    Mindless: unit.mindless && "It never checks. Out of command, it keeps its last order.",
    Draconian: unit.draconian && capitalised(unit.draconian),
    Command: !unit.individual && unit.troops !== "mob" && `Its commander's radius is ${commandRadius(unit)}″.`,
  };
  return Object.entries(rows).flatMap(([label, text]) => (text ? { label, text } : []));
}

export function unitCard(scene: ReadContext, who: Creature): Card {
  const unit = unitOf(scene, who);
  const act = (label: string, words: string, rolls = false): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const some = (...actions: (Action | false)[]): Action[] => actions.filter((action) => action !== false);
  const able = who.status === "up" && !isRouting(scene, who);
  const deeds = [
    { label: "Clash with", text: "", actions: clashActions(scene, who) },
    { label: "Shoot at", text: "", actions: shootActions(scene, who) },
    { label: "Breathe on", text: "", actions: breathActions(scene, who) },
    { label: "Frighten", text: "", actions: fearActions(scene, who) },
  ];
  const nerve = some(
    able && moraleAction(scene, who),
    able && act("Check discipline", "discipline", true),
    needsRallying(scene, who) && act("Rally", "rally", true),
    who.status === "up" && blastAction(who),
  );
  const guard = {
    ...act("Guard its fallen…", "guarded"),
    form: { fields: [fieldsFor(GUARDS)("figures", "Enemy figures within 1″", { wide: true })], values: { figures: 1 } },
  };
  const stats = {
    AR: attackRating(unit),
    AC: unit.ac,
    Damage: unit.damage,
    "HD a figure": rounded(hitDicePerFigure(unit)),
    Morale: moraleRating(unit),
    Discipline: disciplineOf(unit),
  };
  return {
    subtitle: describeUnit(unit),
    stats: Object.entries(stats).map(([label, value]) => ({ label, value: String(value) })),
    attacks: [],
    sections: [
      {
        title: "",
        rows: [
          ...(able ? deeds : []),
          { label: "Checks", text: "", actions: some(...nerve, fallenOf(who) > 0 && guard) },
        ].filter(({ actions }) => actions.length > 0),
      },
      { title: "Abilities", rows: abilitiesOf(unit) },
    ],
    actions: [
      {
        label: "Formation",
        placement: "turn" as const,
        actions: some(
          able &&
            (isClosed(scene, who)
              ? act("Open up", "is open")
              : unitState.openFormation.of(who) && act("Close up", "is closed")),
          inContact(scene, who).length > 0 && act("Break contact", "free"),
          able && act("Rout", "rout"),
        ),
      },
      {
        label: "Command",
        placement: "turn" as const,
        actions: [
          unitState.outOfCommand.of(who)
            ? act("Back in command", "is in command")
            : act("Leaves command", "is out of command"),
          act("Commander killed", "is leaderless"),
          {
            ...act("Give an order…", "order"),
            form: {
              fields: [fieldsFor(UNIT_ORDER)("text", "Order", { hint: "Such as: Advance on the gate", wide: true })],
              values: { text: "" },
            },
          },
        ],
      },
      {
        label: "On the table",
        actions: some(
          editAction(scene, who),
          act("Changes sides", "side"),
          who.hidden ? act("Show to players", "show") : act("Hide", "hide"),
          who.status !== "dead" && act("Destroyed", "hp 0"),
          act("Remove", "remove"),
        ),
      },
    ],
  };
}

/** What the phase is for, as buttons. */
export function battleActions(scene: ReadContext): ActionGroup[] {
  const phase = phaseNow(scene);
  const able = unitsIn(scene).filter((who) => !isRouting(scene, who));
  const byUnit = (
    deed: string,
    actionsOf: (scene: ReadContext, who: Creature) => Action[],
    units = able,
  ): ActionGroup[] =>
    units.map((who) => ({ label: `${who.name} ${deed}`, actions: actionsOf(scene, who), menu: deed === "shoots at" }));
  const groups = [
    ...(phase === "Melee" ? byUnit("clashes with", clashActions) : []),
    ...(phase === "Missile and magic" || phase === "Movement" ? byUnit("breathes on", breathActions) : []),
    ...(phase === "Missile and magic" || phase === "Initial missile" ? byUnit("shoots at", shootActions) : []),
    { label: "Units", actions: NEW_UNITS, menu: phase !== null },
  ];
  return groups.filter(({ actions }) => actions.length > 0);
}
