import { TOP_LEVEL } from "@/content/archmage/advancement";
import type { Action, Card, CardAttack, CardRow, CardUsage, Chip } from "@/lib/rules/engine/cards";
import { at } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";

import type { Modifier } from "@/lib/rules/engine/events";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { capitalised, dotted, listed, plus, quoted, signed } from "@/lib/words";
import type { Attack } from "../attack-schema";
import { linkable } from "../building/changes";
import { describeEffect, describeKnown, describeSummary, describeTrigger, notesOn } from "../catalogue/describe";
import { describeTests } from "../catalogue/describe-tests";
import { describeUsage } from "../catalogue/describe-usage";
import { formulaInWords } from "../catalogue/formulas";
import type { Known, KnownTrigger } from "../catalogue/known";
import { isConstant, powersOf } from "../catalogue/known";
import type { ActionKind, Test } from "../catalogue/vocabulary";
import { PICKS } from "../catalogue/word-tables";
import { bestBonus, bonusesTo, modifiersFrom, triggersAt } from "../powers/bonuses";
import { damageDice } from "../powers/damage";
import { allHold } from "../powers/facts";
import type { Held, Occasion } from "../powers/occasion";
import { diceIn, heldAttack, idsOf, occasionOf, ownHeld, situationOf, strikeFactsFor } from "../powers/occasion";
import { countersOf, isSpent, pointsLeft } from "../powers/pools";
import { describePowerUses, powerUsesLeft, usageOf } from "../powers/power-uses";
import { candidatesFor } from "../powers/subjects";
import { habitOf } from "../powers/triggers";
import { sheetOf } from "../profile";
import { archmageState } from "../state";
import { attackDiceHint, diceFor, targetLabel } from "./power-buttons";
import { diceOf } from "../catalogue/formulas";

// The catalogue's part of a character's card.

const HEADINGS: Record<ActionKind, string> = {
  standard: "Standard action",
  move: "Other actions",
  quick: "Quick action",
  free: "Other actions",
  interrupt: "Interrupts",
};
/** Stances that come and go all the time. A card that needs one is shown even without it. */
const PASSING_STANCES = ["has Momentum", "has Focus"];
/** With more ways than this to use it, an entry gets one card with a button for each. */
const MOST_CARDS = 2;

function headingOf({ group, action = "standard" }: KnownTrigger): string {
  return group ?? HEADINGS[action];
}

/** The tests that put its card away while they fail, such as having a stance. */
function gatesOf({ if: tests = [] }: KnownTrigger): Test[] {
  return tests.filter(
    (test) => typeof test === "string" && /^(?:(?:not )?has |summoning$)/.test(test) && !PASSING_STANCES.includes(test),
  );
}

function isTimely(trigger: KnownTrigger): boolean {
  return trigger.group !== undefined && gatesOf(trigger).length > 0;
}

function isOpen(scene: ReadContext, held: Held): boolean {
  return allHold(gatesOf(held.trigger), situationOf(scene, occasionOf(held.owner), held));
}

/** Ki, command points and the like, for the top of the sheet and the order of battle. */
export function counterChips(scene: ReadContext, who: Character): Chip[] {
  return countersOf(who).map(({ name, counter }) => ({
    text: `${counter} ${pointsLeft(who, name)}`,
    tone: "good",
  }));
}

function counterRow(scene: ReadContext, who: Character, trigger: KnownTrigger): CardRow {
  const left = pointsLeft(who, trigger.name);
  const line = (verb: string): string => `${at(who)} ${verb} ${quoted(trigger.name)}`;
  return {
    label: trigger.name,
    text: `${left} left. You have ${describeUsage(trigger)}.`,
    actions: [
      ...(left > 0 ? [{ label: "Take one off", line: line("use") }] : []),
      { label: "Add one", line: line("regain") },
    ],
  };
}

function cardUsage(owner: Character, trigger: KnownTrigger): CardUsage {
  const usage = usageOf(owner, trigger);
  return usage === "turn" || usage === "round" || trigger.cost ? "at-will" : usage === "once" ? "daily" : usage;
}

function stateOf(scene: ReadContext, held: Held): NonNullable<CardRow["power"]> {
  return {
    usage: cardUsage(held.owner, held.trigger),
    state: describePowerUses(scene, held),
    spent: powerUsesLeft(scene, held) < 1,
    ...(isTimely(held.trigger) && { timely: true }),
  };
}

/** Its dice with the flat bonuses that are sure to apply, such as an oil's. Further dice are rolled on their own. */
function cardDamage(scene: ReadContext, occasion: Occasion): string {
  const dice = damageDice(scene, occasion);
  const flat = bonusesTo(scene, "damage", occasion)
    .map(({ bonus, situation }) => Number(diceIn(situation, bonus.amount!)) || 0)
    .reduce((total, each) => total + each, 0);
  return dice && flat !== 0 ? diceOf(plus(dice, flat), {}) : dice;
}

/** An attack's card, with the numbers that powers give it just now. */
export function withPowers(
  scene: ReadContext,
  who: Character,
  attack: Attack,
  plain: CardAttack,
  modifiers: Modifier[],
): CardAttack {
  const occasion = occasionOf(who, null, strikeFactsFor(who, attack));
  const declared = triggersAt(scene, "declare", occasion).filter((held) => powerUsesLeft(scene, held) > 0);
  occasion.strike!.taken.push(...declared.filter(({ trigger }) => !trigger.offer).map(idsOf));
  const all = [...modifiers, ...modifiersFrom(scene, "attack", occasion)];
  const held = heldAttack(scene, who, attack);
  const { targets, pick, only } = held?.trigger.attack ?? {};
  const dice = cardDamage(scene, occasion);
  const times = bestBonus(scene, "damageTimes", occasion);
  const type =
    bonusesTo(scene, "damageType", occasion)[0]?.bonus.type ??
    (attack.type.startsWith("random") ? "random energy" : attack.type);
  const count = targets ? formulaInWords(targets, held!.trigger.known.numbers) : "";
  const reach = pick ? PICKS[pick].replace("#", count) : count && `${count} foes`;
  const working = all.some(({ label, amount }) => label !== "attack" && amount !== 0) && !attack.alwaysHits;
  const lines = held
    ? describeKnown(held.trigger.known, held.trigger)
    : plain.lines.filter((line) => !line.startsWith("To hit"));
  return {
    ...plain,
    summary:
      attack.power || attack.arms === "basic"
        ? dotted(
            attack.alwaysHits ? "Always hits" : `${signed(sumOf(all))} vs ${attack.defence.toUpperCase()}`,
            reach,
            pick && only && `only ${describeTests(only)}`,
            dice
              ? `${dice.replace("*", "×")} ${type || "damage"}${times > 1 ? ", doubled" : ""}`
              : lines.find((line) => !line.startsWith("By hand"))?.replace(/\.$/, ""),
          )
        : plain.summary,
    lines: [
      ...(held && attack.miss && attack.miss !== "0" ? [`Miss: ${attack.miss} damage.`] : []),
      ...lines,
      ...(working ? [`To hit: ${all.map(({ label, amount }) => `${signed(amount)} ${label}`).join(", ")}`] : []),
    ],
    heading: held ? headingOf(held.trigger) : HEADINGS[attack.action],
    diceHint: attackDiceHint(attack.alwaysHits === true, count, Boolean(pick ?? targets)),
    dice: [
      ...(attack.alwaysHits ? [] : [{ label: `Roll ${signed(sumOf(all))}`, text: plus("d20", sumOf(all)) }]),
      ...(dice ? [{ label: "Damage", text: dice }] : []),
    ],
    riders: declared
      .filter(({ trigger }) => trigger.offer)
      .map((each) => ({
        label: `${each.trigger.name} · ${describePowerUses(scene, each)}`,
        word: `with ${quoted(each.trigger.name)}`,
      })),
    ...(held && { usage: cardUsage(who, held.trigger) }),
    ...(held && isTimely(held.trigger) && { timely: true }),
    ...(attack.arms === "basic" && { state: "at will" }),
    ...((pick ?? targets) && {
      spread: { word: "spread", ...(pick && { label: attack.spell ? "Cast it" : "Attack" }) },
      spreads: pick === undefined || pick === "all" || pick === "engaged" || pick === "fewest hp",
    }),
  };
}

/** One that only follows from another has no card, and nor has one whose stance is not on. */
export function hasCard(scene: ReadContext, who: Combatant, attack: Attack): boolean {
  const held = heldAttack(scene, who, attack);
  if (!held) return true;
  const { on, known } = held.trigger;
  return on === "use" && !(known.entry.peaceful && scene.table.fight?.started) && isOpen(scene, held);
}

function useActions(scene: ReadContext, held: Held, label = "Use"): Action[] {
  const { owner, trigger } = held;
  const [line, dice] = [`${at(owner)} use ${quoted(trigger.name)}`, diceFor(trigger)];
  const candidates =
    trigger.aim && label === "Use" ? candidatesFor(trigger.aim, situationOf(scene, occasionOf(owner), held)) : [];
  return candidates.length > 0
    ? candidates.map((who) => ({ label: targetLabel(scene, who), line: `${line} on ${at(who)}`, ...dice }))
    : [{ label, line, ...dice }];
}

function useRows(scene: ReadContext, who: Character, known: Known): { heading: string; row: CardRow }[] {
  const ways = known.triggers
    .filter(({ on, attack }) => on === "use" && !attack)
    .map((trigger) => ownHeld(who, trigger))
    .filter((held) => isOpen(scene, held));
  const { entry } = known;
  const isOneCard = ways.length > MOST_CARDS;
  return (isOneCard ? ways.slice(0, 1) : ways).map((held) => {
    const text = isOneCard && known.summary ? describeSummary(known) : describeEffect(held.trigger);
    const power = { ...stateOf(scene, held), lines: notesOn(known).filter((line) => !line.endsWith(text)) };
    const actions = isOneCard
      ? ways.flatMap((way) => useActions(scene, way, capitalised(way.trigger.name.replace(`${entry.name}, `, ""))))
      : useActions(scene, held);
    const back =
      isSpent(who, held.trigger) && !held.trigger.cost
        ? [{ label: "Give a use back", line: `${at(who)} regain ${quoted(held.trigger.name)}` }]
        : [];
    const row = {
      label: isOneCard ? entry.name : held.trigger.name,
      text,
      power,
      actions: [...(power.spent && (!isOneCard || held.trigger.usage === "once") ? [] : actions), ...back],
    };
    return { heading: known.entry.peaceful ? "Outside a fight" : headingOf(held.trigger), row };
  });
}

function offerRow(scene: ReadContext, who: Character, trigger: KnownTrigger): CardRow {
  const now = habitOf(who, trigger);
  const habits = {
    ask: trigger.on === "declare" ? "When I pick it" : "Ask me",
    always: "Always",
    ...(trigger.on !== "declare" && { never: "Never" }),
  };
  const line = (verb: string): string => `${at(who)} ${verb} ${quoted(trigger.name)}`;
  return {
    label: trigger.name,
    text: describeTrigger(trigger),
    power: {
      ...stateOf(scene, ownHeld(who, trigger)),
      lines: notesOn(trigger.known),
    },
    actions: [
      ...Object.entries(habits).map(([habit, label]) => ({
        label: habit === now ? `✓ ${label}` : label,
        line: `${line("offers")} ${habit}`,
      })),
      ...(isSpent(who, trigger) && !trigger.cost ? [{ label: "Give a use back", line: line("regain") }] : []),
    ],
  };
}

export function powerSections(scene: ReadContext, who: Character): Card["sections"] {
  const { known } = powersOf(sheetOf(who));
  const used = known.flatMap((each) => useRows(scene, who, each));
  const under = (title: string): CardRow[] => used.flatMap(({ heading, row }) => (heading === title ? row : []));
  const offers = known.flatMap(({ triggers }) => triggers.filter(({ offer }) => offer));
  const hasOwnCard = ({ triggers }: Known): boolean =>
    triggers.some(({ on }) => on === "use") || (triggers.length > 0 && triggers.every(({ offer }) => offer));
  const textRow = (each: Known): CardRow => ({ label: each.entry.name, text: describeKnown(each).join(" ") });
  const rest = known.filter(
    (each) => each.entry.kind !== "item" && (!hasOwnCard(each) || each.bonuses.some(isConstant)),
  );
  const closed = known.flatMap(({ triggers }) =>
    triggers.filter((trigger) => trigger.on === "use" && !isOpen(scene, ownHeld(who, trigger))),
  );
  return [
    ...[
      ...new Set([
        ...Object.values(HEADINGS),
        ...used.flatMap(({ heading }) => (heading === "Outside a fight" ? [] : heading)),
      ]),
    ].map((title) => ({
      title,
      placement: "powers" as const,
      rows: under(title),
    })),
    {
      title: "Offered when they apply",
      placement: "offers",
      rows: offers
        .filter(({ name }, index) => offers.findIndex((other) => other.name === name) === index)
        .map((trigger) => offerRow(scene, who, trigger)),
    },
    { title: "Points", rows: countersOf(who).map((trigger) => counterRow(scene, who, trigger)) },
    {
      title: "Not open just now",
      rows: closed.map((trigger) => ({ label: trigger.name, text: dotted(trigger.group, describeEffect(trigger)) })),
    },
    {
      title: "Outside a fight",
      rows: [...under("Outside a fight"), ...rest.filter(({ entry }) => entry.kind === "spell").map(textRow)],
    },
    { title: "Features, talents and feats", rows: rest.filter(({ entry }) => entry.kind !== "spell").map(textRow) },
  ];
}

export function errandsOf(scene: ReadContext, who: Character): NonNullable<Card["errands"]> {
  const { build, level, class: calling } = sheetOf(who);
  if (!build || !calling || scene.table.fight?.started) return [];
  return [
    ...(archmageState.mayChooseSpells.of(who) ? [{ label: "Choose spells again", errand: "spells", due: true }] : []),
    ...(level < TOP_LEVEL
      ? [
          { label: `Go up to level ${level + 1}`, errand: "level" },
          { label: "Take an advance", errand: "advance" },
        ]
      : []),
    { label: "Change choices", errand: "all" },
  ];
}

export function linkActions(who: Character): Action[] {
  const sheet = sheetOf(who);
  const names = linkable(sheet).map(({ name }) => name);
  if (!sheet.class || who.paper || (sheet.build && names.length === 0)) return [];
  return [
    {
      label: names.length > 0 ? `Link ${listed(names)}` : `Add the ${sheet.class}’s features`,
      line: `${at(who)} link`,
      hint: "Your numbers and other typed powers stay as they are",
    },
  ];
}
