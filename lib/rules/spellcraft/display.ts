import { capitalised, dotted, percent, plural, signed } from "@/lib/words";
import type { ActionGroup, Card, CardAttack, Chip } from "../fight/cards";
import { moraleOf } from "../fight/morale";
import { findPlace, sideOf } from "../fight/play";
import type { Scene } from "../fight/play";
import { chanceOf, sumOf } from "../fight/rolls";
import type { Display } from "../fight/ruleset";
import type { Combatant } from "../fight/state";
import { ABILITIES } from "../schemas";
import { isBleeding } from "./dying";
import { missileOf, RANGES, rowFor } from "./matrix";
import { abilityModifier, defenceOf, monsterOf, sheetOf } from "./numbers";
import { routinesOf } from "./routines";
import type { Routine } from "./routines";
import type { Monster } from "./schemas";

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
};

export function describeMonster(monster: Monster): string {
  return dotted(
    `${hitDiceOf(monster)} HD${monster.mook ? " mook" : ""}`,
    `AC ${monster.ac}${monster.penalty ? ` (−${monster.penalty})` : ""}`,
  );
}

function hitDiceOf({ hd, hdPips }: Monster): string {
  return `${hd}${hdPips ? signed(hdPips) : ""}`;
}

function armorOf(scene: Scene, who: Combatant): string {
  const { ac, modifiers } = defenceOf(scene, who);
  return ac === null ? "" : `${ac}${sumOf(modifiers) ? ` (${signed(sumOf(modifiers))})` : ""}`;
}

function chips(scene: Scene, who: Combatant): Chip[] {
  const { fight } = scene.table;
  const surprised =
    fight?.surprise && fight.round === 0 && findPlace(scene, who) && sideOf(scene, who) !== fight.surprise.ahead;
  const told = scene.audience === "referee" || fight?.started;
  const all: (Chip | false)[] = [
    who.status === "down" && { text: isBleeding(who) ? "Bleeding out" : "Unconscious", tone: "bad" },
    Boolean(surprised && told) && { text: "Surprised", tone: "effect", public: true },
  ];
  return all.filter((chip) => chip !== false);
}

function card(scene: Scene, who: Combatant): Card {
  const armor = armorOf(scene, who) ? [{ label: "AC", value: armorOf(scene, who) }] : [];
  const morale = moraleOf(scene, who);
  const nerve = { label: "Morale", value: signed(sumOf(morale.modifiers)) };
  const attacks = routinesOf(scene, who).map(cardAttack);

  if (who.kind === "character") {
    const sheet = sheetOf(who);
    const scores = ABILITIES.map(
      (ability) =>
        `${capitalised(ability)} ${sheet.abilities[ability]} (${signed(abilityModifier(who, ability).amount)})`,
    );
    const worn = dotted(
      sheet.armor !== "none" && sheet.armor,
      sheet.shield && "shield",
      sheet.magicArmor > 0 && `magic ${signed(sheet.magicArmor)}`,
    );
    const gear = [
      { label: "Armor", text: worn },
      { label: "Purse", text: sheet.coins ? `${sheet.coins.toLocaleString("en")} gp` : "" },
      { label: "Carried", text: sheet.gear },
    ];
    return {
      subtitle: `Level ${sheet.level} ${sheet.race} ${sheet.class}`,
      stats: [...armor, { label: "Initiative", value: signed(abilityModifier(who, "dex").amount) }, nerve],
      attacks,
      sections: [
        { title: "", rows: who.paper ? [] : [{ label: "Abilities", text: scores.join(" · ") }] },
        { title: "Gear", rows: gear.filter(({ text }) => text) },
      ],
      actions: [],
    };
  }

  const monster = monsterOf(scene, who);
  const type = monster.treasureType;
  const rows = [
    { label: "Specials", text: monster.specials && `${monster.specials} These are yours to apply.` },
    { label: "Move", text: monster.move },
    {
      label: "Morale",
      text: monster.mindless ? "Mindless, so it never checks." : `It holds ${percent(chanceOf(morale))} of the time.`,
    },
    {
      label: "Treasure",
      text: type ? `Type ${type}.` : "",
      actions: [{ label: "Roll its hoard", line: `treasure ${type}`, rolls: true }],
    },
  ];
  return {
    subtitle: `${plural(monster.hd, "hit die", "hit dice")}${monster.hdPips ? ` ${signed(monster.hdPips)}` : ""}${monster.mook ? " · mooks" : ""}`,
    stats: [...armor, ...(monster.mindless ? [] : [nerve])],
    attacks,
    sections: [{ title: "", rows: rows.filter(({ text }) => text) }],
    actions: [],
  };
}

function cardAttack({ name, blows }: Routine): CardAttack {
  const [first] = blows;
  const kinds = blows.filter((blow, index) => blow.name !== blows[index - 1]?.name);
  const extra = sumOf(first.toDamage);
  const needs = (blow: Routine["blows"][number]): string =>
    rowFor(blow.weapon, undefined, 0)
      .map((cell) => cell ?? "–")
      .join(" ");
  const ranges = missileOf(first.weapon)
    ? RANGES.slice(1).map((range) => ({ label: `${capitalised(range)} range`, word: `range=${range}` }))
    : [];
  return {
    name,
    summary: dotted(
      blows.length > 1 && `${blows.length} attacks`,
      blows.map(({ toHit }) => signed(sumOf(toHit))).join(" / "),
      `${first.damage}${extra ? signed(extra) : ""} damage`,
    ),
    lines: [
      ...kinds.map(
        (blow) => `${kinds.length > 1 ? `${blow.name}, as` : "As"} a ${blow.weapon}, against AC 1–8: ${needs(blow)}`,
      ),
      ...new Set(kinds.flatMap(({ onHit }) => (onHit ? `On a hit: ${onHit}` : []))),
    ],
    state: missileOf(first.weapon)?.rate === 0.5 ? "every second round" : "",
    spent: false,
    spreads: blows.length > 1,
    options: [{ label: "From behind", word: "behind" }, ...ranges],
  };
}

function tableActions({ table }: Scene): ActionGroup[] {
  if (!table.fight || table.fight.started) return [];
  const declared = [
    { label: "Party surprised", line: "surprised party" },
    { label: "Foes surprised", line: "surprised foes" },
    { label: "Nobody", line: "surprised nobody" },
  ];
  return [{ label: "Surprise", actions: [{ label: "Roll for surprise", line: "surprise", rolls: true }, ...declared] }];
}
