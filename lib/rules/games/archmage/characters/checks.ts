import { DIFFICULTIES, OBSTACLES, TIERS } from "@/content/archmage/tables";
import { refuse } from "@/lib/refusal";
import { capitalised, folded, listed } from "@/lib/words";
import { SAVES } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import { makeCheck, nonZero, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Checks, Way } from "@/lib/rules/engine/ruleset";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { ABILITIES, abilityIn } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { KeyedCount } from "../../../engine/declared-state";
import { defenceOf } from "../combat/conditions";
import { archmageState } from "../state";
import { modifierOf, tierOf } from "./derive";
import { profileOf, sheetOf } from "../profile";
import { DEFENCES } from "../attack-schema";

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
  ]);
  return { label: `${capitalised(ability)} check`, dice: "d20", modifiers, needs: dc, against: "DC", failsOn: 1 };
}

/** The words are an ability, then a background if one helps, then a DC if there is one. */
export function rollSkill(play: CommandContext, who: Character, [first = "", ...rest]: string[]): void {
  const ability = abilityIn(first);
  const dc = /^\d{1,2}$/.test(rest.at(-1) ?? "") ? Number(rest.pop()) : null;
  const { passed, natural, roll } = makeCheck(
    play,
    who,
    skillCheck(who, ability, rest.filter((word) => word.toLowerCase() !== "dc").join(" "), dc),
  );
  const judged = dc !== null || natural === 1 || roll.total === null;
  if (dc === null) delete roll.needs;
  if (roll.total !== null) play.result = { total: roll.total };
  const facts = { ability: capitalised(ability), total: roll.total ?? "" };
  play.emit?.(seen(play, judged ? (passed ? "check-passed" : "check-failed") : "check", who, { facts, rolls: [roll] }));
}

function plainSave(who: Combatant, word: string): Check {
  const kind = word === "" || word === "normal" ? "save" : word;
  if (!Object.hasOwn(SAVES, kind)) refuse("A save is easy, normal or hard.");
  return d20Save(who, SAVES[kind as keyof typeof SAVES], "save");
}

export function rollSave(play: CommandContext, who: Combatant, word: string): void {
  const { passed, roll } = makeCheck(play, who, plainSave(who, word));
  play.emit?.(seen(play, passed ? "save-passed" : "save-failed", who, { rolls: [roll] }));
}

export const checks: Checks = {
  menu: [
    ...ABILITIES.map((word) => ({ label: capitalised(word), word })),
    ...["easy", "normal", "hard"].map((kind) => ({ label: `${capitalised(kind)} save`, word: `save ${kind}` })),
  ],
  difficulties: [
    { label: "No DC", word: "" },
    ...[10, 15, 20, 25, 30, 35].map((dc) => ({ label: `DC ${dc}`, word: String(dc) })),
  ],
  ways(_, who, words) {
    const [first = "", ...rest] = words.split(" ").filter((word) => word !== "dc");
    if (first === "save") return [{ label: "", check: plainSave(who, rest[0] ?? "") }];
    if (!/^\d{0,2}$/.test(rest.join(" ")))
      refuse("Give an ability and perhaps a DC, as in: ask dex 15. Or: ask save hard.");
    const way = (label: string): Way => ({
      label,
      check: skillCheck(who, abilityIn(first), label, rest[0] ? Number(rest[0]) : null),
    });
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

export function spendIcon(play: CommandContext, who: Character, [face = "", ...words]: string[]): void {
  if (face !== "5" && face !== "6") refuse("Say which result is spent: spend 5 ICON, or spend 6 ICON.");
  const { name } = named(sheetOf(who).icons, words.join(" "), `${who.name} has no such icon.`);
  if (!iconResults(Number(face)).of(who, name.toLowerCase()))
    refuse(`${who.name} has no unspent ${face} with ${name}.`);
  iconResults(Number(face)).add(who, name.toLowerCase(), -1);
  play.emit?.(seen(play, "icon-spent", who, { facts: { icon: name, face } }));
}

/** A trap or obstacle attacks each victim and rolls its damage once. The tier is the place's, and defaults to the victim's. */
export function springHazard(play: CommandContext, victims: Combatant[], input: string[]): void {
  const words = input.map((word) => word.toLowerCase());
  const known: string[] = [...TIERS, ...DIFFICULTIES, ...DEFENCES, "harsh"];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) refuse(`A hazard is not "${unknown}". It takes ${listed(known, "or")}.`);
  const tier = TIERS.find((each) => words.includes(each)) ?? tierOf(profileOf(play, victims[0]!).level);
  const obstacle = OBSTACLES[tier][DIFFICULTIES.find((each) => words.includes(each)) ?? "normal"];
  const defence = DEFENCES.find((each) => words.includes(each)) ?? "pd";
  const dice = obstacle[victims.length > 1 ? "several" : "one"].at(words.includes("harsh") ? -1 : 0)!;

  let damage: ReturnType<typeof rollFor> | undefined;
  for (const who of victims) {
    const needs =
      defenceOf(play, who, defence) ?? refuse(`${who.name}'s ${defence.toUpperCase()} is not on the sheet.`);
    const modifiers = [{ label: "attack", amount: obstacle.attack }];
    const check = {
      label: "hazard",
      dice: "d20",
      modifiers,
      needs,
      against: defence.toUpperCase(),
      failsOn: 1,
      passesFrom: 20,
    };
    const { passed, natural, roll } = makeCheck(play, null, check);
    play.emit?.(seen(play, passed ? "hazard-hits" : "hazard-misses", who, { rolls: [roll] }));
    if (!passed) continue;
    damage ??= rollFor(play, null, dice, "hazard damage");
    hurt(play, who, damage.total * (natural === 20 ? 2 : 1), {
      rolls: [damage],
      working: natural === 20 ? `${damage.total} doubled` : "",
    });
  }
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
