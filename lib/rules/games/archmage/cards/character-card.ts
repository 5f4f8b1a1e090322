import { TOP_LEVEL } from "@/content/archmage/advancement";
import { POTIONS } from "@/content/archmage/tables";
import { capitalised, plural, quoted, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Card, CardRow } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { around } from "../../../engine/turns/lineup";
import { isPicked } from "../building/changes";
import { powersOf } from "../catalogue/known";
import { iconResults, skillCheck } from "../characters/checks";
import { recoveriesLeft } from "../characters/reserves";
import { profileOf, sheetOf } from "../profile";
import { POTION_TIERS } from "../characters/recoveries";
import { describeUses, usesLeft } from "../combat/uses";
import { archmageState } from "../state";
import { spendAction } from "./between-fights";
import { gearRows } from "./item-cards";
import { linkActions } from "./power-cards";

export function characterCard(scene: ReadContext, who: Character): Omit<Card, "attacks"> {
  const sheet = sheetOf(who);
  const { recovery, recoveries, attacks, traits } = profileOf(scene, who);
  const left = recoveriesLeft(scene, who);
  const act = (label: string, words: string, rolls = true): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const checks = (background: string): Action[] =>
    ABILITIES.map((ability) =>
      act(
        `${capitalised(ability)} ${signed(sumOf(skillCheck(who, ability, background, null).modifiers))}`,
        `check ${ability} ${background && quoted(background)}`.trim(),
      ),
    );
  const dying = around(scene, who, "allies").filter((ally) => ally.kind === "character" && ally.status === "down");
  const fighting = scene.table.fight?.started ?? false;

  const healing: CardRow[] = [
    {
      label: fighting ? "Rally" : "Recover",
      text: `Spend a recovery: ${recovery}${fighting && archmageState.rallies.of(who) ? ", after a save of 11+" : ""}.`,
      actions: fighting ? [act("Rally", "rally"), act("Just heal", "recover")] : [act("Heal", "recover")],
    },
    {
      label: "Recoveries",
      text: `${left} of ${recoveries} left.`,
      actions: [
        ...(left > 0 ? [act("Lose one", `recoveries ${left - 1}`, false)] : []),
        ...(left < (recoveries ?? 0) ? [act("Regain one", `recoveries ${left + 1}`, false)] : []),
      ],
    },
    ...POTION_TIERS.filter((tier) => sheet.potions[tier] > 0).map((tier) => ({
      label: plural(sheet.potions[tier], `${tier} potion`),
      text: `A recovery + ${POTIONS[tier].dice}, at most ${POTIONS[tier].cap}.`,
      actions: [
        act("Drink", `potion ${tier}`),
        ...dying.map((ally) => act(`Give to ${ally.name}`, `potion ${tier} on ${at(ally)}`)),
      ],
    })),
    ...dying.map((ally) => ({
      label: `${ally.name} is dying`,
      text: "A Wisdom check, DC 10.",
      actions: [act("Stabilise", `stabilise ${at(ally)}`)],
    })),
  ];
  const icons = sheet.icons.map(({ name, relationship, points }) => ({
    label: name,
    text: `${points} ${relationship}`,
    actions: [6, 5].flatMap((face) =>
      Array.from({ length: iconResults(face).of(who, name.toLowerCase()) }, () => ({
        ...spendAction(who, name, face),
        label: `Spend a ${face}`,
      })),
    ),
  }));
  const scores = ABILITIES.map((ability) => `${capitalised(ability)} ${sheet.abilities[ability]}`).join(" · ");
  const limited = attacks.filter(
    (attack) => describeUses(scene, who, attack) !== "" && usesLeft(scene, who, attack) < Infinity,
  );

  return {
    subtitle: [
      !sheet.companion && `Level ${sheet.level}`,
      sheet.summoned
        ? `Level ${sheet.level} ${sheet.race}, until the battle ends`
        : sheet.companion
          ? capitalised(sheet.race)
          : sheet.race,
      sheet.class,
    ]
      .filter(Boolean)
      .join(" "),
    stats: who.maxHp === null || sheet.companion ? [] : [{ label: "Recoveries", value: String(left) }],
    sections: [
      { title: "Healing", rows: who.maxHp === null || sheet.summoned ? [] : healing },
      {
        title: "Checks and saves",
        placement: "quick" as const,
        rows: [
          ...(sheet.class ? [{ label: "No background", text: scores, actions: checks("") }] : []),
          ...sheet.backgrounds.map(({ name, points }) => ({
            label: name,
            text: signed(points),
            actions: checks(name),
          })),
          {
            label: "Saves",
            text: "A d20.",
            actions: [act("Easy 6+", "save easy"), act("Normal 11+", "save"), act("Hard 16+", "save hard")],
          },
        ],
      },
      { title: "Icon relationships", rows: icons },
      {
        title: "Story",
        rows: [
          { label: "One unique thing", text: sheet.uniqueThing },
          { label: "Incremental advances", text: sheet.advances.join(", ") },
        ].filter(({ text }) => text),
      },
      {
        title: "Gear",
        placement: "carried" as const,
        rows: [
          ...(sheet.coins > 0 && scene.audience === "referee"
            ? [{ label: "Purse", text: `${sheet.coins.toLocaleString("en")} gp` }]
            : []),
          ...POTION_TIERS.filter((tier) => sheet.potions[tier] > 0).map((tier) => ({
            label: `Healing potions, ${tier}`,
            text: String(sheet.potions[tier]),
          })),
          ...gearRows(scene, who),
        ],
      },
    ],
    actions: [
      {
        label: healing[0]!.label,
        placement: "quick",
        actions:
          who.maxHp === null || sheet.summoned
            ? []
            : healing[0]!.actions!.slice(0, 1).map((action) => ({ ...action, label: healing[0]!.label })),
      },
      {
        label: `Potion ×${POTION_TIERS.reduce((sum, tier) => sum + sheet.potions[tier], 0)}`,
        placement: "quick",
        menu: true,
        actions: POTION_TIERS.filter((tier) => sheet.potions[tier] > 0).flatMap((tier) => [
          act(`Drink ${/^[aei]/.test(tier) ? "an" : "a"} ${tier} potion`, `potion ${tier}`),
          ...dying.map((ally) => act(`Give one to ${ally.name}`, `potion ${tier} on ${at(ally)}`)),
        ]),
      },
      { label: "The catalogue can play this class’s powers", actions: linkActions(who) },
      {
        label: "Mark as used",
        actions: limited
          .filter((attack) => usesLeft(scene, who, attack) > 0)
          .map(({ name }) => act(name, `use ${quoted(name)}`, false)),
      },
      {
        label: "Regain a use",
        actions: [...attacks, ...traits]
          .filter(
            (each) => usesLeft(scene, who, each) < each.uses && each.usage !== "cooldown" && each.usage !== "triggered",
          )
          .map(({ name }) => act(name, `regain ${quoted(name)}`, false)),
      },
      {
        label: "Copy as homebrew",
        menu: true,
        actions: fighting
          ? []
          : powersOf(sheet)
              .known.filter(({ entry }) => isPicked(entry))
              .map(({ entry }) => act(entry.name, `homebrew ${quoted(entry.name)}`, false)),
      },
      {
        label: "Levelling",
        menu: true,
        actions:
          fighting || sheet.level >= TOP_LEVEL || sheet.build || sheet.companion
            ? []
            : [act(`Go up to level ${sheet.level + 1}`, "levelup", false)],
      },
    ],
  };
}
