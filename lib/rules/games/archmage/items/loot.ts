import { adventurers, heroesOf } from "@/lib/rules/engine/context";
import { seen } from "@/lib/rules/engine/events";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import { MAX_COINS } from "@/lib/rules/engine/schemas";
import type { Combatant } from "@/lib/rules/engine/state";
import { tierNumber } from "../characters/modifiers";
import { declining } from "../powers/trigger-prompts";
import { changeSheet, sheetOf } from "../profile";
import { withGear } from "./carrying";
import { gearOf, ITEMS } from "./names";
import { z } from "zod";
import { GOLD_PER_HEAL_UP, LOOT, TIERS } from "@/content/archmage/tables";
import { plural } from "@/lib/words";
import type { CommandContext } from "@/lib/rules/engine/context";

// What a full heal-up brings: gold, or a roll for potions, oils and runes.

export function awardGold(play: CommandContext): void {
  for (const who of heroesOf(adventurers(play))) {
    const sheet = sheetOf(who);
    const gold = GOLD_PER_HEAL_UP[sheet.level - 1]!;
    changeSheet(who, { coins: Math.min(sheet.coins + gold, MAX_COINS) });
    play.emit?.(seen(play, "gold", who, { facts: { gold } }));
  }
}

export function rollLoot(play: CommandContext): void {
  for (const who of heroesOf(adventurers(play))) {
    const sheet = sheetOf(who);
    const roll = rollFor(play, who, "d20", `${who.name}'s loot`);
    const row = LOOT.find(({ upTo }) => roll.total <= upTo) ?? LOOT.at(-1)!;
    const tier = TIERS[Math.max(0, tierNumber(sheet.level) - (row.lowerTier ? 2 : 1))]!;
    changeSheet(who, { potions: { ...sheet.potions, [tier]: Math.min(sheet.potions[tier] + row.potions, 999) } });
    const loot = row.potions ? plural(row.potions, `${tier} potion`) : "nothing of value";
    play.emit?.(
      seen(play, "loot", who, {
        facts: { loot, choice: row.choice ? "Any of them may be an oil or a rune instead" : "" },
        rolls: [roll],
      }),
    );
    if (row.choice) suggest(play, lootChoice, [who], { tier, left: row.potions });
  }
}

const lootChoiceFacts = z.object({ tier: z.enum(TIERS), left: z.int() });
const SWAPS = ["Magic Oil", "Rune"];

/** The higher rolls let a player take oils and runes in place of potions. */
export const lootChoice: PromptKind<Combatant, z.infer<typeof lootChoiceFacts>> = {
  name: "loot-choice",
  facts: lootChoiceFacts,
  forPlayers: true,
  isDue: (scene, { who, facts }) =>
    !scene.table.fight?.started && who.kind === "character" && sheetOf(who).potions[facts.tier] > 0,
  question(scene, { who, facts }, answer) {
    const { choices, ...rest } = declining(scene, answer, "Keep the potions");
    return {
      title: `${who.name} can swap ${plural(facts.left, "new potion")}.`,
      detail: "An oil gives a weapon, an implement or armor a bonus for one battle. A rune adds a random power.",
      choices: [
        ...SWAPS.map((name, index) => ({ label: `One for a ${name.toLowerCase()}`, line: `${answer} @${index + 1}` })),
        ...choices,
      ],
      ...rest,
    };
  },
  resolve(play, { who, facts: { tier, left } }, choice) {
    const entry = ITEMS.find(({ name }) => name === SWAPS.find((_, index) => choice === `@${index + 1}`));
    if (!entry || who.kind !== "character") return;
    const { potions } = sheetOf(who);
    changeSheet(
      who,
      withGear({ ...sheetOf(who), potions: { ...potions, [tier]: potions[tier] - 1 } }, gearOf(entry, tier)),
    );
    play.emit?.(seen(play, "loot-swapped", who, { facts: { item: gearOf(entry, tier).name } }));
    if (left > 1) suggest(play, lootChoice, [who], { tier, left: left - 1 });
  },
};
