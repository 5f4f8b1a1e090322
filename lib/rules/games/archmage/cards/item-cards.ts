import { ITEM_STATS } from "@/content/archmage/tables";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { at } from "@/lib/rules/engine/cards";
import type { Action, CardRow } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import { options } from "@/lib/rules/engine/forms";
import type { Character } from "@/lib/rules/engine/state";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { capitalised, dotted, quoted, signed } from "@/lib/words";
import { describeKnown } from "../catalogue/describe";
import { describeUsage } from "../catalogue/describe-usage";
import { automationOf, entryById } from "../catalogue/entries";
import { knownAlone, knownItem, powersOf } from "../catalogue/known";
import type { Gear } from "../characters/sheet";
import { adviceOnItems, capacityOf, isUsedUp, magicCalled } from "../items/carrying";
import { homebrewOf } from "../items/homebrew";
import { NEW_ITEM, usesLeftOf } from "../items/lines";
import { chakrasOf, tiersOf } from "../items/names";
import { ownHeld } from "../powers/occasion";
import { describePowerUses } from "../powers/power-uses";
import { sheetOf } from "../profile";

export function gearRows(scene: ReadContext, who: Character): CardRow[] {
  const sheet = sheetOf(who);
  const { used, most } = capacityOf(sheet);
  const tally = { label: "Magic items", text: adviceOnItems(sheet).join(" ") || `${used} of ${most}` };
  return [
    ...(used > 0 ? [tally] : []),
    ...sheet.gear
      .filter((item) => !isUsedUp(item) || usesLeftOf(scene, who, item) !== 0)
      .map((item) => (item.magic ? magicRow(scene, who, item) : plainRow(item))),
  ];
}

const typedBonus = ({ stat, bonus }: Gear): string => stat && `${signed(bonus)} ${stat}`;

function plainRow(item: Gear): CardRow {
  return { label: item.name, text: dotted(typedBonus(item), !item.equipped && "not in use", item.text) };
}

function magicRow(scene: ReadContext, who: Character, item: Gear): CardRow {
  const known =
    powersOf(sheetOf(who)).known.find(({ entry }) => entry.kind === "item" && entry.name === item.name) ??
    knownItem(item, sheetOf(who));
  const limited = known.triggers.find(({ usage }) => usage);
  const line = (verb: string): string => `${at(who)} ${verb} ${quoted(item.name)}`;
  const kinds =
    chakrasOf(known.entry).length > 1
      ? Object.keys(known.entry.options!).filter((option) => !known.options.includes(option))
      : [];
  const actions: Action[] = [
    ...(isUsedUp(item) && item.equipped
      ? []
      : [
          item.equipped ? { label: "Put away", line: line("unequip") } : { label: "Put into use", line: line("equip") },
        ]),
    ...kinds.map((option) => ({ label: `Make it ${option}`, line: `${line("equip")} option=${option}` })),
    { label: "To the stash", line: line("stow") },
  ];
  const state = !item.equipped ? "not in use" : limited && describePowerUses(scene, ownHeld(who, limited));
  return {
    label: item.name,
    text: `${dotted(`${capitalised(item.magic!.tier)} ${known.data.chakra}`, state, typedBonus(item))}. ${describeKnown(known).join(" ")}`,
    actions: scene.table.fight?.started && scene.audience === "referee" ? [] : actions,
  };
}

/** The Library's button for making one's own from it. */
export function copyAction(item: Gear): Action {
  const entry = item.magic && entryById.get(item.magic.id)!;
  const field = fieldsFor(NEW_ITEM);
  const recharges = entry && knownItem(item).triggers.some(({ usage }) => usage === "recharge");
  const fields = [
    field("name", "Name", { wide: true }),
    ...(entry ? [field("tier", "Tier", { options: options(tiersOf(entry)) })] : []),
    ...(recharges ? [field("recharge", "Recharges on")] : []),
    field("stat", "A further bonus to", {
      options: options(ITEM_STATS, "nothing").map(({ value, label }) => ({
        value,
        label: label.length === 2 ? label.toUpperCase() : label,
      })),
    }),
    field("bonus", "Size of that bonus"),
    ...(entry ? [field("quirk", "Quirk", { wide: true })] : []),
    field("text", "What else it does", { wide: true, hint: "Shown on its card, for the table to apply." }),
  ];
  const values = {
    name: `My ${item.name}`.slice(0, 80),
    tier: item.magic?.tier,
    stat: item.stat,
    quirk: item.magic?.quirk || entry?.quirk,
    text: item.text,
  };
  return {
    label: "Make my own",
    line: `newitem ${quoted(item.name)}`,
    form: { title: `A new item from ${item.name}`, fields, values },
  };
}

export function homebrewRows({ table }: ReadContext): CatalogueRow[] {
  return homebrewOf(table).map(({ name, gear, power, talent, entry }) => {
    const known = gear?.magic ? knownItem(gear) : entry ? knownAlone(entryById.get(entry)!) : undefined;
    const typed = [gear && typedBonus(gear), power?.printed, known ? "" : (gear ?? talent)?.text].flatMap((text) =>
      text ? text.split("\n") : [],
    );
    return {
      ...{
        id: `homebrew/${name}`,
        name,
        kind: gear ? "item" : "power",
        class: null,
        level: known?.slot ?? 1,
        of: null,
        inFight: true,
      },
      automated: known
        ? gear?.text
          ? "part"
          : automationOf(known.entry)
        : power
          ? power.text
            ? "part"
            : "whole"
          : gear?.stat
            ? "part"
            : "text",
      usage: dotted(
        gear?.magic?.tier,
        known?.triggers.find(({ usage }) => usage) && describeUsage(known.triggers.find(({ usage }) => usage)!),
        (power ?? talent)?.usage,
      ),
      lines: [...(known ? describeKnown(known) : []), ...typed],
      chakra: known?.data.chakra ?? null,
      gifts: [{ label: "Give", name }],
      actions: [...(gear ? [copyAction(gear)] : []), { label: "Remove", line: `dropitem ${quoted(name)}` }],
    };
  });
}

/** What an item in the stash is, if its name is that of a magic item. */
export function aboutItem({ table }: ReadContext, name: string): string {
  const item = magicCalled(table, name);
  if (!item?.magic) return item?.text ?? "";
  const known = knownItem(item);
  return `${capitalised(item.magic.tier)} ${known.data.chakra}. ${describeKnown(known).join(" ")}`;
}
