import type { SPELLS } from "@/content/spellcraft/spells";
import { spellCalled } from "@/content/spellcraft/spells";
import { POISONS, THIEF_SKILLS } from "@/content/spellcraft/tables";
import { CLASS_TRAITS, RACE_TRAITS } from "@/content/spellcraft/traits";
import { capitalised, dotted, listed, plural, quoted, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card, CardRow } from "@/lib/rules/engine/cards";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { abilityCheck, chancesIn6, DIFFICULTY_WORDS, savingThrow, sightPenalty } from "../characters/checks";
import { hirelingLimit, hirelingsOf, UPKEEP_PER_LEVEL } from "../characters/days";
import { nextLevelAt } from "../characters/experience";
import { chargesOf, itemName, kitOf, magicOf } from "../characters/equipment";
import { callingOf, slotsOf, spellsOf, spellsToChoose } from "../magic/spell-memory";
import { isOfClass, sheetOf } from "../numbers";
import { touchLeft } from "../magic/priests";
import type { Item } from "../schemas";
import { skillCheck } from "../characters/skills";
import { spellcraftState } from "../state";
import { aimed } from "./spell-rows";
import { describeLanguages, describeLoad } from "./traits";
import { canTakeWolfsbane } from "../combat/special-saves";
import { packActions, purseActions } from "./shopping";
import { DAILY_ITEMS } from "../magic/magic-items";

const difficulties = DIFFICULTY_WORDS;

const act = (who: Character, label: string, words: string, rolls = false): Action => ({
  label,
  line: `${at(who)} ${words}`,
  rolls,
});
const present = (rows: (CardRow | false)[]): CardRow[] =>
  rows.filter((row): row is CardRow => row !== false && row.text !== "");

export function characterCard(scene: ReadContext, who: Character): Pick<Card, "subtitle" | "sections"> {
  const sheet = sheetOf(who);
  const subtitle = dotted(`Level ${sheet.level} ${sheet.race} ${sheet.class}`, sheet.alignment);
  const [next, hired] = [nextLevelAt(sheet), hirelingsOf(scene, who)];
  const standing = [
    {
      label: "Experience",
      text: `${sheet.xp.toLocaleString("en")}${next ? ` of ${next.toLocaleString("en")} for level ${sheet.level + 1}` : ""}`,
    },
    {
      label: "Hirelings",
      text: who.employerId
        ? `Hired at ${UPKEEP_PER_LEVEL * sheet.level} gp a day, for a quarter share of experience`
        : `${hired.length} of at most ${hirelingLimit(who)}`,
    },
  ];
  if (who.paper) return { subtitle, sections: [{ title: "", rows: standing }] };

  const traits = [
    { label: capitalised(sheet.race), text: RACE_TRAITS[sheet.race] },
    { label: capitalised(sheet.class), text: CLASS_TRAITS[sheet.class] },
  ];
  return {
    subtitle,
    sections: [
      { title: "", placement: "powers" as const, rows: classRows(scene, who) },
      { title: "Checks", placement: "quick" as const, rows: checkRows(scene, who) },
      { title: "Gear", placement: "carried" as const, rows: gearRows(scene, who) },
      {
        title: "About",
        rows: present([
          ...standing,
          { label: "Mastery", text: sheet.mastery && `${sheet.mastery}, +${Math.floor(sheet.level / 4)}` },
          ...traits,
          { label: "Languages", text: describeLanguages(sheet) },
          { label: "Load", text: describeLoad(who) },
        ]),
      },
    ],
  };
}

function classRows(scene: ReadContext, who: Character): CardRow[] {
  const sheet = sheetOf(who);
  const calling = callingOf(scene, who);
  const priest = isOfClass(scene, who, "priest");
  const choices = calling && !scene.table.fight?.started ? spellsToChoose(sheet, calling) : [];
  const slots = listed(slotsOf(sheet).flatMap((count, index) => (count > 0 ? `${count} of level ${index + 1}` : [])));
  const owed = spellcraftState.spellsToLearn.of(who);
  return present([
    priest && {
      label: "Healing Touch",
      text: `${plural(touchLeft(who), "point")} left today.`,
      power: { usage: "daily", state: "daily", spent: touchLeft(who) < 1 },
      actions:
        touchLeft(who) > 0
          ? aimed(scene, who, `${at(who)} touch`, "friend", "Heal").map((action) => ({ ...action, rolls: false }))
          : [],
    },
    priest && {
      label: "Bane of the Dead",
      text: spellcraftState.baneUsed.of(who) ? "Used today." : "Once a day.",
      power: { usage: "daily", state: "daily", spent: spellcraftState.baneUsed.of(who) },
      actions: spellcraftState.baneUsed.of(who) ? [] : [act(who, "Call it down", "bane", true)],
    },
    choices.length > 0 && {
      label: "Memorise",
      text: `Each morning: ${slots}.`,
      actions: choices.map((spell) => act(who, spell, `memorise ${quoted(spell)}`)),
    },
    owed > 0 && {
      label: "New spells",
      text: `Add ${owed} to the book.`,
      actions: spellsOf("wizard")
        .filter((spell) => !sheet.spellbook.includes(spell))
        .map((spell) => act(who, spell, `learn ${quoted(spell)}`)),
    },
    canTakeWolfsbane(scene, who) && {
      label: "Lycanthropy",
      text: "Wolfsbane cures it within an hour of the bite, and is a class 2 poison.",
      actions: [act(who, "Eat wolfsbane", "wolfsbane", true)],
    },
    isOfClass(scene, who, "thief") &&
      scene.audience === "referee" && {
        label: "Poison",
        text: "A coated blade poisons its next victim. A foe who sees it may fight the harder.",
        actions: POISONS.map((_, rank) => act(who, `Class ${rank}`, `envenom ${rank}`)),
      },
    hasCondition(who, "constricted") && {
      label: "In the coils",
      text: "A Strength contest frees you.",
      actions: [act(who, "Struggle", "struggle", true)],
    },
  ]);
}

function checkRows(scene: ReadContext, who: Character): CardRow[] {
  const sheet = sheetOf(who);
  const button = (label: string, check: Check, words: string): Action =>
    act(who, `${capitalised(label)} ${signed(sumOf(check.modifiers))}`, words, true);
  const scores = { ...sheet.abilities, str: kitOf(sheet).strength };
  const skills = Object.keys(THIEF_SKILLS).flatMap((skill) => {
    const check = skillCheck(scene, who, skill);
    return check ? button(skill, check, `skill ${skill}`) : [];
  });
  return present([
    {
      label: "Abilities",
      text: dotted(...ABILITIES.map((ability) => `${capitalised(ability)} ${scores[ability]}`)),
      actions: [
        ...ABILITIES.map((ability) => button(ability, abilityCheck(scene, who, ability), `check ${ability}`)),
        ...(sightPenalty(scene, who).amount < 0
          ? [button("Wis, to see", abilityCheck(scene, who, "wis", [sightPenalty(scene, who)]), "check wis sight")]
          : []),
      ],
      difficulties,
    },
    {
      label: "Saves",
      text: "2d6, and 11 succeeds.",
      actions: ABILITIES.map((ability) =>
        button(`${ability} save`, savingThrow(scene, who, ability, []), `save ${ability}`),
      ),
      difficulties,
    },
    skills.length > 0 && { label: "Thief skills", text: "A 7 or less springs a trap.", actions: skills, difficulties },
    {
      label: "On a d6",
      text: "Low succeeds.",
      actions: Object.entries(chancesIn6(who)).map(([what, chance]) =>
        act(who, `${capitalised(what)}, ${chance} in 6`, `try ${what}`, true),
      ),
    },
  ]);
}

function gearRows(scene: ReadContext, who: Character): CardRow[] {
  const sheet = sheetOf(who);
  const worn = dotted(
    sheet.armor !== "none" && sheet.armor,
    sheet.shield && "shield",
    sheet.magicArmor > 0 && `magic ${signed(sheet.magicArmor)}`,
    kitOf(sheet).untrainedArmor && "untrained: −2",
  );
  return present([
    ...sheet.items.map((item) => itemRow(scene, who, item)),
    { label: "Armor", text: worn },
    {
      label: "Purse",
      text: `${sheet.coins.toLocaleString("en")} gp`,
      actions: purseActions(scene, who),
    },
    {
      label: "Pack",
      text: sheet.pack.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", "),
      actions: packActions(who),
    },
    { label: "Spell book", text: sheet.spellbook.join(", ") },
    { label: "Carried", text: sheet.gear },
  ]);
}

function itemRow(scene: ReadContext, who: Character, item: Item): CardRow {
  const { text, spells, weapon, gives } = magicOf(item);
  const [name, charges] = [itemName(item), chargesOf(item)];
  const use = `${at(who)} use ${quoted(name)}`;
  const on = (spell: string): (typeof SPELLS)[string]["on"] => spellCalled(spell)?.on;
  const uses = spells
    ? Object.keys(spells).flatMap((spell) =>
        aimed(scene, who, `${use} ${quoted(spell)}`, on(spell), "")
          .slice(0, 4)
          .map((action) => ({ ...action, label: `${spell} ${action.label.replace("On", "on")}`.trim() })),
      )
    : aimed(scene, who, use, on(item.detail), "Use");
  const wearable = weapon ?? gives ?? item.item === "ring of regeneration";
  return {
    label: capitalised(name),
    text: dotted(
      text,
      charges !== undefined && magicOf(item).charges !== 1 && plural(charges, "charge"),
      Boolean(wearable) && !item.equipped && "stowed",
    ),
    actions: [
      ...(wearable
        ? [act(who, item.equipped ? "Stow" : "Equip", `${item.equipped ? "stow" : "equip"} ${quoted(name)}`)]
        : []),
      ...(charges ? uses : []),
      ...(DAILY_ITEMS.includes(item.item) && !spellcraftState.usedToday.of(who, item.item)
        ? [act(who, "Use it for today", `use ${quoted(name)}`)]
        : []),
    ],
  };
}
