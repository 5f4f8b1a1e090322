import { SPELLS } from "@/content/spellcraft/spells";
import { dotted, percent, quoted } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, CardRow } from "@/lib/rules/engine/cards";
import { nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { chanceOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { castingCheck, DELAY_MARGIN } from "../magic/casting";
import { callingOf, casterLevel, copiesLeft, spellsOf } from "../magic/spell-memory";
import { sheetOf } from "../numbers";

const MOST_BUTTONS = 10;

/** A button for each way to aim a line, such as `@id cast "Sleep"`. */
export function aimed(
  scene: ReadContext,
  who: Combatant,
  line: string,
  on: "foe" | "foes" | "friend" | undefined,
  verb: string,
): Action[] {
  const act = (label: string, targets: Combatant[]): Action => ({
    label,
    line: `${line} on ${targets.map(at).join(",")}`,
    rolls: true,
  });
  const each = (all: Combatant[]): Action[] =>
    all.slice(0, MOST_BUTTONS).map((target) => act(`On ${nameOf(scene, target)}`, [target]));
  const foes = around(scene, who, "enemies").filter(({ status }) => status === "up");
  if (on === "friend") return each([who, ...around(scene, who, "allies")]);
  if (on) return [...(on === "foes" && foes.length > 1 ? [act("On all foes", foes)] : []), ...each(foes)];
  return [{ label: verb, line, rolls: true }];
}

export function spellRows(scene: ReadContext, who: Combatant): CardRow[] {
  const calling = callingOf(scene, who);
  if (!calling) return [];
  const known =
    who.kind === "character"
      ? sheetOf(who).memorised.map(({ spell }) => spell)
      : spellsOf(calling).filter((spell) => SPELLS[spell]!.does && SPELLS[spell]![calling]! <= casterLevel(scene, who));
  return [...new Set(known)]
    .filter((spell) => SPELLS[spell]![calling])
    .map((spell) => {
      const left = copiesLeft(who, spell);
      const check = castingCheck(scene, who, calling, spell);
      const [works, now] = [chanceOf(check), chanceOf({ ...check, needs: check.needs + DELAY_MARGIN })];
      const odds = dotted(`At once ${percent(now)}`, `delayed ${percent(works - now)}`, `lost ${percent(1 - works)}`);
      return {
        label: left > 1 ? `${spell} ×${left}` : spell,
        text: left < 1 ? "Lost for the day." : `${SPELLS[spell]!.text}\n${odds}`,
        power: { usage: "daily", state: left < 1 ? "lost" : "memorised", spent: left < 1 },
        actions:
          left < 1
            ? []
            : aimed(scene, who, `${at(who)} cast ${quoted(spell)}`, SPELLS[spell]!.on, "Cast").map((action) => ({
                ...action,
                ownDice: { title: spell, hint: "The 2d6 for casting, then the spell's own dice" },
              })),
      };
    });
}
