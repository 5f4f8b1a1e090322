import { DELIVERIES } from "@/content/spellcraft/specials";
import { LONG_WEAPONS } from "@/content/spellcraft/tables";
import { capitalised, dotted, plural, plus, signed } from "@/lib/words";
import type { Card, CardAttack, Chip } from "@/lib/rules/engine/cards";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { moraleOf } from "@/lib/rules/engine/combat/morale";
import { findPlace, sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Display } from "@/lib/rules/engine/ruleset";
import type { Combatant } from "@/lib/rules/engine/state";
import { spellcraftState } from "../state";
import { deedActions, tableActions } from "./actions";
import { slaughterBlows } from "../combat/attack";
import { characterCard } from "./character-card";
import { hirelingLimit, hirelingsOf } from "../characters/days";
import { defencesOf } from "../combat/defence";
import { isBleeding } from "../combat/dying";
import { hasEarnedLevel } from "../characters/experience";
import { matrixRow, missileOf, RANGES } from "../combat/attack-matrix";
import { hitDiceOf, monsterCard } from "./monster-card";
import { monsterOf, sheetOf } from "../numbers";
import { routinesOf } from "../combat/attack-routines";
import type { Blow, Routine } from "../combat/attack-routines";
import { spellRows } from "./spell-rows";
import { isBlind, speedOf } from "../combat/light-and-terrain";
import type { SpellcraftSheet } from "../schemas";
import { partyNotes, betweenFights } from "./between-fights";

export const display: Display = {
  brief: (scene, who) =>
    dotted(
      armorOf(scene, who) && `AC ${armorOf(scene, who)}`,
      who.kind === "creature" && `${hitDiceOf(monsterOf(scene, who))} HD`,
    ),
  gauges: () => [],
  chips,
  card,
  tableActions,
  partyNotes,
  betweenFights,
  looks: ({ class: calling }: SpellcraftSheet) => calling,
};

function armorOf(scene: ReadContext, who: Combatant): string {
  const [{ ac, modifiers }] = defencesOf(scene, who);
  return ac === null ? "" : `${ac}${sumOf(modifiers) ? ` (${signed(sumOf(modifiers))})` : ""}`;
}

function chips(scene: ReadContext, who: Combatant): Chip[] {
  const { fight } = scene.table;

  const surprised =
    fight?.surprise && fight.round === 0 && findPlace(scene, who) && sideOf(scene, who) !== fight.surprise.ahead;
  const all: (Chip | false)[] = [
    who.status === "down" && { text: isBleeding(who) ? "Bleeding out" : "Unconscious", tone: "bad", public: true },
    Boolean(surprised) && { text: "Surprised", tone: "effect", public: true },
    isBlind(scene, who) &&
      !hasCondition(who, "blind") && { text: "Blind in the dark", tone: "effect", condition: "blind" },
    spellcraftState.bladePoison.of(who) > 0 && {
      text: `Blade poisoned, class ${spellcraftState.bladePoison.of(who) - 1}`,
      tone: "good",
    },
    spellcraftState.poisonTurns.of(who) > 0 && { text: "Poisoned", tone: "bad", public: true },
    spellcraftState.temporaryDamage.of(who) > 0 && {
      text: `${spellcraftState.temporaryDamage.of(who)} damage is temporary`,
      tone: "plain",
    },
    spellcraftState.daysInBed.of(who) > 0 && {
      text: `${plural(spellcraftState.daysInBed.of(who), "day")} in bed`,
      tone: "plain",
    },
    who.kind === "character" && hasEarnedLevel(sheetOf(who)) && { text: "Level earned", tone: "good" },
    who.kind === "character" &&
      hirelingsOf(scene, who).length > hirelingLimit(who) && { text: "Too many hirelings", tone: "bad" },
  ];
  return all.filter((chip) => chip !== false);
}

function card(scene: ReadContext, who: Combatant): Card {
  const { subtitle, sections } = who.kind === "character" ? characterCard(scene, who) : monsterCard(scene, who);
  const speed = speedOf(scene, who);
  const stats = [
    { label: "AC", value: armorOf(scene, who) },
    { label: "Move", value: speed === null ? "" : `${Math.floor(speed)}′` },
    {
      label: "Morale",
      value:
        who.kind === "creature" && monsterOf(scene, who).mindless ? "" : signed(sumOf(moraleOf(scene, who).modifiers)),
    },
  ];
  return {
    subtitle,
    stats: stats.filter(({ value }) => value),
    attacks: routinesOf(scene, who).map((routine) => cardAttack(scene, who, routine)),
    sections: [{ title: "Spells", placement: "powers", rows: spellRows(scene, who) }, ...sections],
    actions: deedActions(scene, who),
  };
}

function cardAttack(scene: ReadContext, who: Combatant, routine: Routine): CardAttack {
  const { name, blows } = routine;
  const [first] = blows;
  const kinds = blows.filter((blow, index) => blow.name !== blows[index - 1]?.name);
  const [extra, slaughter] = [sumOf(first.toDamage), slaughterBlows(scene, who, routine).length];
  const row = ({ weapon }: Blow): string =>
    matrixRow(weapon, undefined, 0)
      .map((cell) => cell ?? "–")
      .join(" ");
  const pips = blows.reduce((sum, blow) => sum + blow.pips, 0);
  const options = [
    { label: "From behind", word: "behind" },
    { label: "Unnoticed", word: "unnoticed" },
    { label: "Half cover", word: "cover=3" },
    { label: "Half concealed", word: "concealed=3" },
    ...(blows.length > 1 && pips > 1 ? [{ label: "All pips on the first", word: `pips=${pips}` }] : []),
    ...(missileOf(first.weapon)
      ? RANGES.slice(1).map((range) => ({ label: `${capitalised(range)} range`, word: `range=${range}` }))
      : []),
    ...(LONG_WEAPONS.includes(first.weapon)
      ? [
          { label: "Set against a charge", word: "charge" },
          { label: "Unhorse", word: "unhorse" },
        ]
      : []),
    ...(first.item?.item === "staff of power" ? [{ label: "Smite, for a charge", word: "smite" }] : []),
    ...(first.weapon === "fist"
      ? [
          { label: "At an exposed spot", word: "exposed" },
          { label: "In metal gauntlets", word: "gauntlets" },
        ]
      : []),
  ];
  return {
    name,
    summary: dotted(
      blows.length > 1 && `${blows.length} attacks`,
      blows.map((blow) => signed(sumOf(blow.toHit) + blow.pips)).join(" / "),
      `${first.damage}${extra ? signed(extra) : ""} damage`,
    ),
    lines: [
      ...kinds.map(
        (blow) => `${kinds.length > 1 ? `${blow.name}, as` : "As"} a ${blow.weapon}, against AC 1–8: ${row(blow)}`,
      ),
      ...new Set(
        kinds.flatMap(({ delivers, onHit }) =>
          [...delivers.map((delivery) => DELIVERIES[delivery]), onHit]
            .filter(Boolean)
            .map((text) => `On a hit: ${text}`),
        ),
      ),
    ],
    state:
      slaughter > 0
        ? `Slaughter +${slaughter}`
        : first.weapon === "heavy crossbow" && !first.item
          ? "slow to reload"
          : "",
    spent: false,
    spreads: blows.length + slaughter > 1,
    dice: [
      { label: `Roll ${signed(sumOf(first.toHit) + first.pips)}`, text: plus("2d6", sumOf(first.toHit) + first.pips) },
      { label: "Damage", text: plus(first.damage, extra) },
    ],
    options,
  };
}
