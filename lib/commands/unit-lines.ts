import { checked, refuse } from "@/lib/refusal";
import type { Command } from "@/lib/rules/engine/commands";
import { MASS_BATTLE, MOST_FIGURES, mustered, unitFrom, unitKeys } from "@/lib/rules/modules/mass-battle/unit";
import { keysIn } from "@/lib/rules/modules/mass-battle/verbs";
import { name as nameSchema, text } from "@/lib/rules/engine/schemas";
import { listed } from "@/lib/words";
import type { Context } from "./context";
import { lookUp } from "./names";
import { Words } from "./words";
import type { Word } from "./words";

/** `unit 120 orc` makes troops of a creature in the bestiary. With `figures` or `hd` and no head count, it is made by hand. */
export function readUnit(words: Words, { scene, bestiary }: Context): Command {
  const counted = /^\d+$/.test(words.next) ? words.takeNumber("the head count", 1, MOST_FIGURES * 10) : undefined;
  const first = words.pluckValue("name") ?? words.take("the unit's name");
  if (/^[a-z]+=/i.test(first.raw)) refuse("Give the unit a name before its keys, as in: unit Orcs figures=12.");
  const usual: Record<string, unknown> = unitKeys.parse({});
  const isKey = ({ raw, bare }: Word): boolean =>
    /^[a-z0-9]+=/i.test(raw) || bare === "ally" || bare === "hidden" || typeof usual[bare] === "boolean";
  const { ally, hidden, alias = "", ...keys } = keysIn(words.pluck(isKey).map(({ text }) => text));
  const name = checked(nameSchema, `${first.text} ${words.takeText()}`, ["name"]);
  const heads =
    counted ??
    (keys.heads === undefined ? undefined : new Words(keys.heads).takeNumber("the head count", 1, MOST_FIGURES * 10));

  const found =
    heads === undefined || ("hd" in keys && counted === undefined)
      ? []
      : lookUp(bestiary, ({ block }) => block.name, name, "creature");
  if (Array.isArray(found) && heads !== undefined && !("hd" in keys)) {
    const near = listed(
      found.slice(0, 8).map(({ block }) => block.name),
      "or",
    );
    refuse(
      near
        ? `"${name}" could be ${near}.`
        : `The bestiary has no "${name}". To make it by hand, give its hit dice, as in: hd=1.`,
    );
  }
  const block = Array.isArray(found)
    ? unitFrom(name, { ...(heads && { heads: String(heads) }), ...keys })
    : mustered(scene.rules, found.block, heads!, keys);
  const side = ally === undefined ? "foes" : "party";
  return {
    do: "add",
    ruleset: MASS_BATTLE,
    arrival: {
      block,
      count: 1,
      hidden: hidden !== undefined,
      alias: checked(text(80), alias, ["alias"]),
      round: null,
      side,
    },
  };
}
