import type { Field, Option } from "@/lib/rules/engine/forms";
import { EQUIPMENT } from "@/content/spellcraft/equipment";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { dotted, quoted } from "@/lib/words";
import { around } from "@/lib/rules/engine/turns/lineup";
import { GIVING, priceFor, SELLING } from "../characters/shop";
import { goodsOf, readied } from "../characters/goods";
import { sheetOf } from "../numbers";
const WARES: Option[] = EQUIPMENT.map(({ name, price, shelf, bundle }) => ({
  value: name,
  label: `${name}${bundle ? ` (${bundle})` : ""}, ${price} gp`,
  group: shelf,
}));

const STAPLES = { torch: "torches", ration: "rations", "flask of oil": "oil" };

export function purseActions(scene: ReadContext, who: Character): Action[] {
  if (scene.table.fight) return [];
  const field = fieldsFor(SELLING);
  const choose = (options: Option[]): Field => ({ key: "goods", label: "What", type: "choice", wide: true, options });
  const owned = (priced: boolean): Option[] =>
    [...goodsOf(sheetOf(who))].map(([name, count]) => ({
      value: name,
      label: dotted(
        count > 1 ? `${name} ×${count}` : name,
        priced && (priceFor(name, 1) ? `sells for ${priceFor(name, 1)} gp` : "name a price"),
      ),
    }));
  const takers = [
    { value: "", label: "The stash" },
    ...around(scene, who, "allies").map((other) => ({ value: at(other), label: other.name })),
  ];
  const trade = (label: string, verb: string, options: Option[], ...more: Field[]): Action | [] =>
    options[0]
      ? {
          label,
          line: `${at(who)} ${verb}`,
          form: {
            fields: [choose(options), field("count", "How many"), ...more],
            values: { goods: options[0].value, count: 1 },
            submit: label.replace("…", ""),
          },
        }
      : [];
  return [
    ...Object.entries(STAPLES).map(([ware, label]) => ({ label: `Buy ${label}`, line: `${at(who)} buy ${ware}` })),
    trade("Buy…", "buy", WARES),
    trade("Sell…", "sell", owned(true), field("price", "For how much", { hint: "Empty: the usual" })),
    trade("Give…", "give", owned(false), fieldsFor(GIVING)("targets", "To", { options: takers })),
  ].flat();
}

/** For spare weapons and armor. */
export function packActions(who: Character): Action[] {
  const sheet = sheetOf(who);
  return sheet.pack
    .filter(({ name, count }) => count > 0 && readied(sheet, name))
    .map(({ name }) => ({ label: `Equip ${name}`, line: `${at(who)} equip ${quoted(name)}` }));
}
