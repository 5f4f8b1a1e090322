import { at } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { CharacterNotes } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { quoted } from "@/lib/words";
import type { Action } from "@/lib/rules/engine/cards";
import { iconResults, SPENT_ICON } from "../characters/checks";
import { sheetOf } from "../profile";

export function betweenFights(_: ReadContext, who: Character): CharacterNotes {
  const { uniqueThing, backgrounds, icons } = sheetOf(who);
  const badges = icons.flatMap(({ name }) =>
    [6, 5].flatMap((face) =>
      Array.from({ length: iconResults(face).of(who, name.toLowerCase()) }, () => ({
        ...spendAction(who, name, face),
        label: String(face),
      })),
    ),
  );
  return {
    lines: [uniqueThing, backgrounds.map(({ name, points }) => `${name} +${points}`).join(", ")].filter(Boolean),
    badges,
  };
}

export function spendAction(who: Character, icon: string, face: number): Action {
  const title = `Spend a ${face} with ${icon}`;
  const fields = [
    fieldsFor(SPENT_ICON)("note", "What it does", { hint: "For the journal. It can be left empty.", wide: true }),
  ];
  return {
    label: title,
    hint: title,
    line: `${at(who)} spend ${face} ${quoted(icon)}`,
    form: { title, fields, values: { note: "" } },
  };
}
