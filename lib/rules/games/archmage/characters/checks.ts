import { refuse } from "@/lib/refusal";
import { capitalised, folded, listed } from "@/lib/words";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck, nonZero, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Checks, Way } from "@/lib/rules/engine/ruleset";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import {
  ABILITY,
  after,
  freeText,
  integer,
  keyed,
  last,
  nameOfA,
  oneOf,
  optional,
} from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { readArguments } from "@/lib/rules/engine/verbs/reading";
import type { KeyedCount } from "../../../engine/declared-state";
import { numberOf } from "../catalogue/formulas";
import { isConstant, powersOf } from "../catalogue/known";
import { archmageState } from "../state";
import { modifierOf } from "./modifiers";
import { sheetOf } from "../profile";
import { hazardAttack } from "../combat/hazards";

export function skillCheck(who: Character, ability: Ability, backgroundName: string, dc: number | null): Check {
  const sheet = sheetOf(who);
  const background = backgroundName
    ? named(sheet.backgrounds, backgroundName, `${who.name} has no such background.`)
    : null;
  const modifiers = nonZero([
    { label: capitalised(ability), amount: modifierOf(sheet, ability) },
    { label: "level", amount: sheet.level },
    { label: background?.name ?? "", amount: background?.points ?? 0 },
    { label: "advance", amount: Number(sheet.advances.includes("skills")) },
    ...(powersOf(sheet).bonuses.skill ?? [])
      .filter((each) => each.type === ability && isConstant(each))
      .map(({ amount, known }) => ({ label: known.entry.name, amount: numberOf(amount ?? 1, known.numbers) })),
  ]);
  return { label: `${capitalised(ability)} check`, dice: "d20", modifiers, needs: dc, against: "DC", failsOn: 1 };
}

export const BACKGROUND = optional(nameOfA("BACKGROUND"), "");
const DC = optional(last(after("dc", integer("the DC", 0, 99, "DC"))), null);
export const SKILL_CHECK = { ability: ABILITY, background: BACKGROUND, dc: DC };

export function rollSkill(
  play: CommandContext,
  who: Character,
  { ability, background, dc }: ValuesOf<typeof SKILL_CHECK>,
): void {
  const { passed, natural, roll } = makeCheck(play, who, skillCheck(who, ability, background, dc));
  const judged = dc !== null || natural === 1 || roll.total === null;
  if (dc === null) delete roll.needs;
  if (roll.total !== null) play.result = { total: roll.total };
  const facts = { ability: capitalised(ability), total: roll.total ?? "" };
  play.emit?.(seen(play, judged ? (passed ? "check-passed" : "check-failed") : "check", who, { facts, rolls: [roll] }));
}

export const PLAIN_SAVE = {
  kind: optional(oneOf(["easy", "normal", "hard", "save"], { usage: "easy|hard" }), "normal"),
};

function plainSave(scene: ReadContext, who: Combatant, { kind }: ValuesOf<typeof PLAIN_SAVE>): Check {
  return d20Save(scene, who, SAVES[kind === "normal" ? "save" : kind], "save");
}

export function rollSave(play: CommandContext, who: Combatant, save: ValuesOf<typeof PLAIN_SAVE>): void {
  const { passed, roll } = makeCheck(play, who, plainSave(play, who, save));
  play.emit?.(seen(play, passed ? "save-passed" : "save-failed", who, { rolls: [roll] }));
}

/** The menu offers a DC with every roll, and a save has no use for it. */
const ASKED_SAVE = { ...PLAIN_SAVE, dc: { ...DC, usage: "" } };

export const checks: Checks = {
  menu: [
    ...ABILITIES.map((word) => ({ label: capitalised(word), word })),
    ...["easy", "normal", "hard"].map((kind) => ({ label: `${capitalised(kind)} save`, word: `save ${kind}` })),
  ],
  difficulties: [
    { label: "No DC", word: "" },
    ...[10, 15, 20, 25, 30, 35].map((dc) => ({ label: `DC ${dc}`, word: String(dc) })),
  ],
  hazardAttack,
  fromPage({ ability, save, dc, difficulty }) {
    const kind = ["easy", "hard"].includes(difficulty) ? difficulty : "normal";
    if (save && dc === null)
      return { words: `save ${kind}`, ...(ability && { remark: "A save adds no ability in this game." }) };
    return {
      words: `${ability} ${dc ?? ""}`.trim(),
      ...(difficulty && { remark: `A check needs a DC in this game, so "${difficulty}" is left out.` }),
    };
  },
  ways(scene, who, said) {
    const words = said.split(" ");
    if (words[0] === "save")
      return [{ label: "", check: plainSave(scene, who, readArguments("ask save", ASKED_SAVE, words.slice(1))) }];
    const { ability, dc } = readArguments("ask", { ability: ABILITY, dc: DC }, words);
    const way = (label: string): Way => ({ label, check: skillCheck(who, ability, label, dc) });
    return [way(""), ...sheetOf(who).backgrounds.map(({ name }) => way(name))];
  },
};

/** A new roll replaces whatever was left unspent. */
export function rollIcons(play: CommandContext, who: Character): void {
  for (const { name, points } of sheetOf(who).icons) {
    const roll = rollFor(play, who, `${points}d6`, name);
    const count = (face: number): number => roll.dice.filter((die) => die.face === face).length;
    for (const face of [5, 6]) iconResults(face).set(who, name.toLowerCase(), count(face));
    const results =
      listed([count(6) && `${count(6)} × 6`, count(5) && `${count(5)} × 5`].filter((each) => each !== 0)) || "nothing";
    play.emit?.(
      seen(play, "icon", who, {
        facts: { icon: name, results },
        rolls: [{ dice: roll.dice, modifiers: [], total: null, open: true }],
      }),
    );
  }
}

export const SPENT_ICON = {
  face: oneOf(["5", "6"]),
  icon: nameOfA("ICON"),
  note: optional(keyed(freeText("TEXT")), ""),
};

export function spendIcon(play: CommandContext, who: Character, face: "5" | "6", icon: string, note: string): void {
  const { name } = named(sheetOf(who).icons, icon, `${who.name} has no such icon.`);
  if (!iconResults(Number(face)).of(who, name.toLowerCase()))
    refuse(`${who.name} has no unspent ${face} with ${name}.`);
  iconResults(Number(face)).add(who, name.toLowerCase(), -1);
  play.emit?.(seen(play, "icon-spent", who, { facts: { icon: name, face, note } }));
}

function named<T extends { name: string }>(all: T[], name: string, missing: string): T {
  const found =
    all.find((each) => folded(each.name) === folded(name)) ??
    all.find((each) => folded(each.name).includes(folded(name)));
  return (
    found ??
    refuse(
      all.length > 0
        ? `${missing} Try ${listed(
            all.map((each) => each.name),
            "or",
          )}.`
        : missing,
    )
  );
}

/** Where the unspent fives or sixes are kept, by the icon's name in lower case. */
export function iconResults(face: number): KeyedCount<Combatant> {
  return face === 6 ? archmageState.iconSixes : archmageState.iconFives;
}
