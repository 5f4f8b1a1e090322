import { SPECIALTIES } from "@/content/oangband/characters";
import { keysOf } from "@/lib/json";
import { capitalised, dotted, listed, quoted, signed } from "@/lib/words";
import { workingAction } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import { diceAt, isStatusSpell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { SpellEffect } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card, CardAttack, CardRow } from "@/lib/rules/engine/cards";
import { nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { around } from "../../../engine/turns/lineup";
import { deadlinessPercent, deadlySides } from "../combat/arithmetic";
import { armsOf, countAndSides, diceOf } from "../combat/weapons";
import type { Arm } from "../combat/weapons";
import { casterLevel, knownSpells, NOT_IN_SOURCE, spellsOf } from "../magic/casting";
import { evasionOf, saveOf, statOf } from "../numbers";
import { hasSpecialty, isOfClass, sheetOf, statName } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";
import { deviceSkill, failureRate } from "../characters/skills";
import { SNARING } from "../characters/monster-traps";

const RANGES = [3, 6, 10];

function cardAttack(who: Character, arm: Arm): CardAttack {
  const { name, how, blows, dice, deadliness, slays, range, launcher } = arm;
  const skill = sumOf(arm.skill);
  const sides =
    deadlySides(countAndSides(dice)[1], 10 * (launcher?.multiplier ?? 1), deadlinessPercent(deadliness)) / 1000;
  const left = launcher?.ammunition ?? null;
  const count = diceOf(who, arm, 0);
  const rolled = listed(
    [...new Set([Math.floor(sides), Math.ceil(sides)])].map((each) => `${count}d${each}`),
    "or",
  );
  return {
    name,
    summary: dotted(
      `skill ${skill}`,
      blows > 1 && `${blows} blows`,
      dice ? `about ${Math.round((count * (sides + 1)) / 2)} damage` : "no dice in the rules text",
      how !== "melee" && `range ${range}`,
    ),
    lines: [
      dotted(
        dice && (rolled === dice ? dice : `${dice} at deadliness ${signed(deadliness)} rolls as ${rolled}`),
        slays.join(", "),
        launcher?.power,
      ),
    ].filter(Boolean),
    state: left === null ? "" : `${left} to shoot`,
    spent: left === 0,
    spreads: blows > 1,
    dice: [
      { label: "To hit", text: `1d${Math.max(1, skill)}` },
      ...(dice ? [{ label: "Damage", text: `${Math.min(100, count)}d${Math.max(1, Math.round(sides))}` }] : []),
    ],
    options: [
      { label: "Unseen", word: "unseen" },
      ...RANGES.filter((squares) => squares <= range).map((squares) => ({
        label: `${squares} squares`,
        word: `range=${squares}`,
      })),
    ],
  };
}

function describeSpellEffect(working: SpellEffect, level: number): string {
  if (working.does === "project")
    return isStatusSpell(working.kind)
      ? `power ${diceAt(working.power, level)}`
      : `${diceAt(working.power, level)} ${working.kind} damage`;
  return working.does === "heal"
    ? `heals ${diceAt(working.amount, level)}`
    : working.does === "boon"
      ? `${working.name} for ${diceAt(working.turns, level)}`
      : "";
}

function spellRows(scene: ReadContext, who: Character): CardRow[] {
  if (spellsOf(who).length === 0)
    return isOfClass(who, "warrior")
      ? []
      : [{ label: "Absent", text: `The rules text has no spell list for the ${sheetOf(who).class}.` }];
  return knownSpells(who).map((spell) => {
    const figures = dotted(
      `${spell.mana} mana`,
      `fails ${failureRate(scene, who, spell)}%`,
      ...spell.effects.map((working) => describeSpellEffect(working, casterLevel(who))),
    );
    return {
      label: spell.name,
      power: { usage: "recharge", state: `${spell.mana} mana`, spent: false },
      text: `${figures}. ${spell.text ?? NOT_IN_SOURCE}`,
      actions: [
        workingAction(
          scene,
          who,
          { label: "Cast", line: `${at(who)} cast ${quoted(spell.name)}` },
          spell,
          casterLevel(who),
        ),
      ],
    };
  });
}

function snareAction(scene: ReadContext, who: Character): Action[] {
  const foes = around(scene, who, "enemies").map((foe) => ({ value: at(foe), label: nameOf(scene, foe) }));
  const field = fieldsFor(SNARING);
  const fields = [field("targets", "Who steps on it", { options: foes }), field("kind", "Kind")];
  return isOfClass(who, "rogue") && foes[0]
    ? [
        {
          label: "Trap is stepped on…",
          line: `${at(who)} snares`,
          rolls: true,
          form: { fields, values: { targets: foes[0].value, kind: "basic" } },
        },
      ]
    : [];
}

/** The source gives these weights for no other class. */
function mageArmour(who: Character): string {
  const [free, most] = hasSpecialty(who, "armor proficiency") ? [30, 105] : [25, 85];
  return `Mana falls above ${free} lb of it, and is gone at ${most} lb`;
}

function describeSheet({ level, race, class: calling, shape }: OangbandSheet): string {
  return `Level ${level} ${race} ${calling}${shape === "normal" ? "" : `, as a ${shape}`}`;
}

function missingFrom(who: Character): string[] {
  const { hp, ac, save, mana } = sheetOf(who);
  const lacks = {
    "Hit points": hp === null,
    AC: ac === null,
    "a saving throw": save === 0,
    mana: mana === 0 && knownSpells(who).length > 0,
  };
  return who.paper ? [] : keysOf(lacks).filter((name) => lacks[name]);
}

export function characterCard(scene: ReadContext, who: Character): Card {
  const sheet = sheetOf(who);
  const rows = (all: Record<string, string>): CardRow[] =>
    Object.entries(all).flatMap(([label, text]) => (text ? { label, text } : []));
  const mana = [1, -1].map((amount) => ({
    label: signed(amount),
    line: `${at(who)} mana ${amount > 0 ? "+" : ""}${amount}`,
  }));
  return {
    subtitle: describeSheet(sheet),
    stats: [{ label: "Save", value: `${saveOf(scene, who)}%` }],
    attacks: armsOf(who)
      .filter(({ dice }, index) => dice || index === 0)
      .map((arm) => cardAttack(who, arm)),
    sections: [
      { title: "", placement: "powers", rows: rows({ "Still to enter": listed(missingFrom(who)) }) },
      { title: "Spells", placement: "powers", rows: spellRows(scene, who) },
      {
        title: "Specialties",
        rows: sheet.specialties.map((name) => ({ label: capitalised(name), text: SPECIALTIES[name] })),
      },
      {
        title: "Sheet",
        rows: rows({
          Stats: dotted(...ABILITIES.map((ability) => `${capitalised(ability)} ${statName(statOf(who, ability))}`)),
          Skills: dotted(
            `Devices ${deviceSkill(who)}`,
            sheet.disarming > 0 && `Disarming ${sheet.disarming}`,
            evasionOf(who) > 0 && `Evasion ${evasionOf(who)}%`,
          ),
          Armour: isOfClass(who, "mage") ? mageArmour(who) : "",

          Resists: sheet.resists.join(", "),
          "Immune to": sheet.immune.join(", "),
          Has: sheet.protections.join(", "),
          Experience: sheet.xp.toLocaleString("en"),
        }),
      },
      {
        title: "Gear",
        placement: "carried" as const,
        rows: rows({ Shield: capitalised(sheet.shield), Pack: sheet.pack.map(({ name }) => name).join(", ") }),
      },
    ],
    actions: [
      {
        label: "Rolls",
        actions: [{ label: "Saving throw", line: `${at(who)} save`, rolls: true }, ...snareAction(scene, who)],
      },
      ...(sheet.mana > 0
        ? [{ label: "Mana", actions: mana.map((action) => ({ ...action, label: `Mana ${action.label}` })) }]
        : []),
    ],
  };
}
