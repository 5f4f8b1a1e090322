import { SPECIALTIES } from "@/content/oangband/specialties";
import { capitalised, dotted, listed, quoted, signed } from "@/lib/words";
import { aimingAction } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card, CardAttack, CardRow } from "@/lib/rules/engine/cards";
import { nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { meanOf } from "@/lib/dice/mean";
import { hazardOpenTo } from "@/lib/rules/modules/traps-and-devices/waiting-hazards";
import { describeSpellEffects } from "@/lib/rules/modules/traps-and-devices/describe-effects";
import type { HazardAttempt } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import { around } from "../../../engine/turns/lineup";
import { deadlinessPercent, deadlySides } from "../combat/arithmetic";
import { armsOf, countAndSides, diceOf } from "../combat/weapons";
import type { Arm } from "../combat/weapons";
import { casterLevel, knownSpells, spellsOf } from "../magic/spell-lists";
import { disarmingOf, evasionOf, manaOf, saveOf, statOf } from "../numbers";
import { isOfClass, sheetOf, statName } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";
import { deviceSkill, failureRate } from "../characters/skills";
import { SNARING } from "../characters/monster-traps";
import { isMartialArtist, meanUnarmedDamage } from "../combat/bare-hands";
import { armourLimits } from "../characters/vitals";
import { describeExperience, hasEarnedLevel } from "../characters/levels";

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
      `about ${Math.round(dice ? (count * (sides + 1)) / 2 : meanUnarmedDamage(who, deadliness))} damage`,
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
      ...(launcher ? [{ label: "Supershot", word: "supershot" }] : []),
      ...RANGES.filter((squares) => squares <= range).map((squares) => ({
        label: `${squares} squares`,
        word: `range=${squares}`,
      })),
    ],
  };
}

/** Bare hands and things from the pack are on the card only if they do real harm. */
function isWorthShowing(who: Character, { dice, weapon }: Arm): boolean {
  if (!dice) return isMartialArtist(who);
  return !weapon || sheetOf(who).weapons.includes(weapon) || meanOf(dice) >= 5;
}

function spellRows(scene: ReadContext, who: Character): CardRow[] {
  if (spellsOf(who).length === 0)
    return isOfClass(who, "warrior")
      ? []
      : [{ label: "No list", text: `The rules text has no spell list for the ${sheetOf(who).class}.` }];
  return knownSpells(who).map((spell) => {
    const short = spell.mana - manaOf(scene, who).left;
    const warning = short > 0 ? `${short} mana short: ${who.name} will faint, and may lose Con. ` : "";
    const ownDice = { title: spell.name, hint: "The d100 for failure, then the spell's own dice" };
    return {
      label: spell.name,
      power: { usage: "recharge", state: `${spell.mana} mana`, spent: false },
      text: `${spell.mana} mana · fails ${failureRate(scene, who, spell)}%. ${warning}${describeSpellEffects(spell.effects, casterLevel(who))}`,
      actions: [
        aimingAction(
          scene,
          who,
          { label: short > 0 ? "Cast, and faint" : "Cast", line: `${at(who)} cast ${quoted(spell.name)}`, ownDice },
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
  const fields = [
    field("targets", "Who steps on it", { options: foes, hint: "and then any who are caught by gas or an explosion" }),
    field("kind", "Kind"),
  ];
  return isOfClass(who, "rogue") && foes[0]
    ? [
        {
          label: "Trap is stepped on…",
          line: `${at(who)} snares`,
          rolls: true,
          form: { fields, values: { targets: foes.length === 1 ? [foes[0].value] : [], kind: "basic" } },
        },
      ]
    : [];
}

function describeArmourLimits(sheet: OangbandSheet): string {
  const limits = armourLimits(sheet);
  return limits
    ? `Mana falls above ${limits.allowance} lb of it, and is gone at ${limits.allowance + limits.span} lb`
    : "";
}

/** Only the referee knows that a trap or a chest is waiting. */
function dungeonActions(scene: ReadContext, who: Character): Action[] {
  const tries = (attempt: HazardAttempt, label: string): Action | [] =>
    scene.audience === "referee" && hazardOpenTo(scene, attempt)
      ? { label, line: `${at(who)} ${attempt}`, rolls: true }
      : [];
  return [
    tries("disarm", "Disarm it"),
    tries("unlock", "Pick the lock"),
    isOfClass(who, "rogue") ? { label: "Set a trap", line: `${at(who)} lays` } : [],
  ].flat();
}

function describeSheet({ level, race, class: calling, shape }: OangbandSheet): string {
  return `Level ${level} ${race} ${calling}${shape === "normal" ? "" : `, as a ${shape}`}`;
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
      .filter((arm, index) => index === 0 || isWorthShowing(who, arm))
      .map((arm) => cardAttack(who, arm)),
    sections: [
      { title: "", placement: "powers", rows: rows({ "Still to enter": sheet.ac === null && !who.paper ? "AC" : "" }) },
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
            `Disarming ${disarmingOf(who)}`,
            evasionOf(who) > 0 && `Evasion ${evasionOf(who)}%`,
          ),
          Armour: describeArmourLimits(sheet),

          Resists: sheet.resists.join(", "),
          "Immune to": sheet.immune.join(", "),
          Has: sheet.protections.join(", "),
          Experience: describeExperience(sheet),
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
        label: "A level is earned",
        placement: "top",
        actions: hasEarnedLevel(sheet) ? [{ label: "Gain a level", line: `${at(who)} levelup` }] : [],
      },
      {
        label: "Rolls",
        actions: [
          { label: "Saving throw", line: `${at(who)} save`, rolls: true },
          ...snareAction(scene, who),
          ...dungeonActions(scene, who),
        ],
      },
      ...(manaOf(scene, who).most > 0
        ? [{ label: "Mana", actions: mana.map((action) => ({ ...action, label: `Mana ${action.label}` })) }]
        : []),
    ],
  };
}
