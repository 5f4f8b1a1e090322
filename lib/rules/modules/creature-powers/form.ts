import { choice, only, text, toggle, worded } from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { POWER_TITLES } from "./describe";
import { LEAVINGS, RIDERS } from "./schema";

const of = (kinds: string, field: Field): Field => only(field, "kind", ...kinds.split(" "));
const number = (key: string, label: string, hint?: string): Field => ({
  key,
  label,
  type: "number",
  ...(hint && { hint }),
});

const riderFields: Field[] = [
  choice("what", "Effect", RIDERS),
  number("chance", "Chance in 100"),
  number("degrees", "Degrees"),
  number("check", "Save", "15 is ordinary"),
];

export const powersField: Field = {
  key: "powers",
  label: "Creature powers",
  type: "list",
  noun: "creature power",
  blank: { kind: "breath", damage: "4d6", type: "fire", cone: 6, seconds: 36 },
  fields: [
    worded("kind", "Kind", POWER_TITLES),
    of("summon brood", {
      key: "calls",
      label: "Creatures",
      type: "long-text",
      hint: "Such as: goblin (60%), wolf (40%)",
    }),
    of("summon brood", text("count", "How many")),
    of("summon", number("most", "Most alive")),
    of("summon", number("mana", "Mana each time")),
    of("summon", number("pool", "Mana in all", "Empty for three times")),
    of("throw flask", text("missile", "What it throws")),
    of("breath throw flask burst", text("damage", "Dice")),
    of("breath throw flask burst", text("type", "Type of damage")),
    of("throw", text("orType", "Or this, if worse")),
    of("throw", number("bonus", "To hit")),
    of("gaze", number("chance", "Catches the eye, %")),
    of("gaze", number("averted", "Averted eyes, %", "Makes it forced")),
    of("gaze summon", number("reach", "Reach in cells")),
    of("breath", number("cone", "Cone in cells")),
    of("throw flask", number("range", "Range in cells")),
    of("flask burst", number("radius", "Radius in cells")),
    of("summon gaze breath throw flask", number("seconds", "Seconds between uses")),
    of("flask burst", choice("leaves", "Leaves", LEAVINGS.slice(1), "as its type does")),
    of("burst", toggle("vortex", "On contact, not death")),
    of("split", number("floor", "Least hp in a half")),
    of("gaze breath throw burst touch", {
      key: "riders",
      label: "Added effects",
      type: "list",
      noun: "added effect",
      blank: { what: "burning", chance: 100, degrees: 1 },
      fields: riderFields,
    }),
  ],
};
