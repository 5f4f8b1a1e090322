import { dotted, listed, plus, quoted, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Card, CardAttack, CardRow, CardUsage, Chip } from "@/lib/rules/engine/cards";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { isHelplessInLastGasp } from "@/lib/rules/engine/combat/last-gasp";
import { isMob, nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Display } from "@/lib/rules/engine/ruleset";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "../../../engine/turns/lineup";
import { fatalDeathSaves } from "../characters/reserves";
import { escalation } from "../combat/escalation";
import { isRuledByQuirks } from "../items/carrying";
import { usesCatalogue } from "../powers/occasion";
import { archmageState } from "../state";
import { hazardActions, movementActions, tableActions } from "./actions";
import { DEEP, isUnderground } from "../monsters/burrowing";
import { characterCard } from "./character-card";
import { attackModifiers, defenceOf, exhaustion, isFurious, isInFearAura } from "../combat/conditions";
import { describeAmount, describeHit, describeLine, MOMENT_WORDS, describeTraitRules } from "./describe";
import { aboutItem, homebrewRows } from "./item-cards";
import { monsterCard } from "./monster-card";
import { isStaggered, profileOf, sheetOf } from "../profile";
import { describeRequirement } from "../combat/requirements";
import { describeUses, inPlay, usesLeft } from "../combat/uses";
import { DEFENCES, isAimed, isKindly } from "../effect-schema";
import type { Attack, Trait } from "../attack-schema";
import type { ArchmageSheet } from "../characters/sheet";
import { betweenFights } from "./between-fights";
import { counterChips, errandsOf, hasCard, powerSections, withPowers } from "./power-cards";
import { traitModifiers } from "../combat/trait-bonuses";

export const display: Display = {
  brief: (scene, who) => dotted(...defences(scene, who).map(({ label, value }) => `${label} ${value}`)),
  gauges: (scene) =>
    scene.table.fight?.started ? [{ key: "escalation", label: "Escalation", value: escalation(scene) }] : [],
  chips,
  card,
  tableActions,
  homebrew: homebrewRows,
  aboutItem,
  betweenFights,
  looks: ({ class: calling }: ArchmageSheet) => calling,
};

function defences(scene: ReadContext, who: Combatant): Card["stats"] {
  return DEFENCES.flatMap((defence) => {
    const value = defenceOf(scene, who, defence);
    return value === null ? [] : { label: defence.toUpperCase(), value: String(value) };
  });
}

function chips(scene: ReadContext, who: Combatant): Chip[] {
  const failures = archmageState.failedDeathSaves.of(who);
  const pips = { filled: failures, of: fatalDeathSaves(who) };
  const penalty = exhaustion(who, profileOf(scene, who));
  const all: (Chip | false)[] = [
    who.status === "up" && isStaggered(who) && { text: "Staggered", tone: "bad", public: true, health: true },
    who.status === "down" &&
      who.kind === "character" && {
        text: archmageState.stabilised.of(who) ? "Stabilised" : "Dying",
        tone: "bad",
        pips,
      },
    who.status === "up" && failures > 0 && { text: "Death saves", tone: "plain", pips },
    isInFearAura(scene, who) &&
      !hasCondition(who, "fear") && { text: "Fear", tone: "effect", condition: "fear", public: true },
    isHelplessInLastGasp(scene, who) &&
      !hasCondition(who, "helpless") && { text: "Helpless", tone: "effect", condition: "helpless", public: true },
    penalty < 0 && { text: `No recoveries ${signed(penalty)}`, tone: "bad" },
    isFurious(who, profileOf(scene, who)) && { text: "Fury", tone: "effect" },
    who.kind === "character" && isRuledByQuirks(sheetOf(who)) && { text: "Quirks in charge", tone: "bad" },
    isUnderground(who) && {
      text: archmageState.burrowDepth.of(who) === DEEP ? "Underground" : "Nearing the surface",
      tone: "plain",
      public: true,
    },
    scene.table.fight?.surprise?.leader === who.id &&
      scene.table.fight.round === 0 &&
      scene.audience === "referee" && { text: "Springs the ambush", tone: "good" },
  ];
  return [...all.filter((chip) => chip !== false), ...(who.kind === "character" ? counterChips(scene, who) : [])];
}

function card(scene: ReadContext, who: Combatant): Card {
  const profile = profileOf(scene, who);
  const own = who.kind === "character" ? characterCard(scene, who) : monsterCard(scene, who);
  const resistances = profile.resistances.map(({ type, from, except = [] }) => ({
    label: `Resist ${type} ${from}+`,
    text: `Half damage from a lower natural roll${except.length > 0 ? `, except from ${listed(except)}` : ""}.`,
  }));
  const traits = inPlay(who, profile.traits).map((trait) => traitRow(scene, who, trait));
  return {
    subtitle: own.subtitle,
    stats: [
      ...defences(scene, who),
      ...own.stats,
      { label: "Initiative", value: signed(profile.initiative), minor: true },
    ],
    errands: who.kind === "character" ? errandsOf(scene, who) : [],
    attacks: castersFirst(inPlay(who, profile.attacks))
      .filter((attack) => hasCard(scene, who, attack))
      .map((attack) => cardAttack(scene, who, attack)),
    sections: [
      {
        title: "",
        rows: [...traits, ...resistances],
        ...(who.kind === "character" && { placement: "powers" as const }),
      },
      ...(who.kind === "character" ? powerSections(scene, who) : []),
      ...own.sections,
    ],
    actions: [
      ...movementActions(scene, who),
      ...own.actions,
      ...(scene.audience === "referee" ? [hazardActions(who)] : []),
    ],
  };
}

/** Whoever has better attacks at will has the basic ones last. */
function castersFirst(attacks: Attack[]): Attack[] {
  if (!attacks.some(({ power, usage }) => power && usage === "at-will")) return attacks;
  const rank = ({ arms, usage }: Attack): number => (arms === "basic" ? 2 : Number(usage !== "at-will"));
  return attacks.toSorted((a, b) => rank(a) - rank(b));
}

function usageOnCard({ usage }: Attack | Trait): CardUsage {
  return usage === "battle" || usage === "daily" || usage === "recharge" ? usage : "at-will";
}

function cardAttack(scene: ReadContext, who: Combatant, attack: Attack): CardAttack {
  const { diceScale } = profileOf(scene, who);
  const modifiers = attackModifiers(scene, who, profileOf(scene, who), null, attack);
  const wider = attack.critRange + sumOf(traitModifiers(scene, who, "crit", null, attack));
  const working =
    modifiers.some(({ label, amount }) => label !== "attack" && amount !== 0) &&
    `To hit: ${modifiers.map(({ label, amount }) => `${signed(amount)} ${label}`).join(", ")}`;
  const lines = [
    dotted(
      attack.targets,
      attack.action !== "standard" && `${attack.action} action`,
      wider > 0 && `crits on ${20 - wider}+`,
      describeRequirement(attack.only) && `only when ${describeRequirement(attack.only)}`,
    ),
    ...inPlay(who, attack.lines).map((line) => describeLine(line, diceScale)),
    attack.miss && `Miss: ${describeAmount(attack.miss, diceScale)} damage`,
    attack.text,
    working,
  ];
  const reach = dotted(
    attack.range !== "melee" && attack.range,
    attack.attacks > 1 && `${attack.attacksRolled || attack.attacks} attacks`,
  );
  const plain: CardAttack = {
    name: attack.name,
    usage: usageOnCard(attack),
    summary: dotted(
      reach,
      `${signed(sumOf(modifiers))} vs ${attack.defence.toUpperCase()}`,
      describeHit(attack, diceScale),
    ),
    lines: lines.filter((line) => typeof line === "string" && line !== "") as string[],
    state: dotted(attack.nastier && "nastier", describeUses(scene, who, attack)),
    spent: usesLeft(scene, who, attack) < 1,
    spreads: attack.targets !== "" || attack.attacks > 1 || isMob(who),
    dice: [
      { label: `Roll ${signed(sumOf(modifiers))}`, text: plus("d20", sumOf(modifiers)) },
      ...(attack.damage ? [{ label: "Damage", text: attack.damage }] : []),
    ],
    options: [],
  };
  return who.kind === "character" && usesCatalogue(scene) ? withPowers(scene, who, attack, plain, modifiers) : plain;
}

function traitRow(scene: ReadContext, who: Combatant, trait: Trait): CardRow {
  const rules = describeTraitRules(trait, profileOf(scene, who).diceScale);
  const isOwnMoment = ["turn-start", "turn-end", "staggered", "death"].includes(trait.when);
  const moment =
    isOwnMoment && !/^(?:at|when|the first|once)\b/i.test(trait.text) ? `${MOMENT_WORDS[trait.when]}: ` : "";
  const uses = describeUses(scene, who, trait);
  const line = `${at(who)} use ${quoted(trait.name)}`;
  const aimed = trait.effects.filter(isAimed);

  const helps = aimed.some(isKindly);
  const targets =
    aimed.length > 0 ? (helps ? [who, ...around(scene, who, "allies")] : around(scene, who, "enemies")) : [];
  const actions =
    targets.length > 0
      ? targets.map((target) => ({ label: `On ${nameOf(scene, target)}`, line: `${line} on ${at(target)}` }))
      : [{ label: "Use", line }];
  return {
    label: trait.name,
    text: [...(rules ? [trait.text, rules] : [moment + trait.text]), uses && `(${uses})`].filter(Boolean).join(" "),
    ...(trait.when === "use" && { actions }),
    ...(trait.when === "use" &&
      who.kind === "character" && {
        power: { usage: usageOnCard(trait), state: "", spent: usesLeft(scene, who, trait) < 1 },
      }),
  };
}
