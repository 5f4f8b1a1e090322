import { BURROWING_SAVES, DIRE_FEATURES } from "@/content/archmage/tables";
import { capitalised, dotted, percent, plural, quoted, signed } from "@/lib/words";
import { at } from "../fight/cards";
import type { Action, ActionGroup, Card, CardAttack, CardRow, Chip } from "../fight/cards";
import { engagedWith } from "../fight/engagement";
import { hasCondition } from "../fight/effects";
import { isHelplessInLastGasp } from "../fight/last-gasp";
import { around, findPlace, isMob, nameOf } from "../fight/play";
import type { Scene } from "../fight/play";
import { chanceOf, sumOf } from "../fight/rolls";
import type { Display } from "../fight/ruleset";
import type { Combatant, Creature } from "../fight/state";
import { DEEP, isUnderground } from "./burrowing";
import { characterCard } from "./character-card";
import { attackModifiers, defenceOf, exhaustion, isFurious, isInFearAura } from "./conditions";
import { describeAmount, describeEffect, describeHit, describeLine, describeMonster } from "./describe";
import { describeDire } from "./dire";
import { FATAL_DEATH_SAVES } from "./dying";
import { disengageCheck } from "./movement";
import { escalation, isStaggered, monsterOf, profileOf } from "./profile";
import { BATTLES_PER_HEAL_UP, battlesFought } from "./rests";
import { describeUses, inPlay, isNasty, usesLeft } from "./uses";
import { DEFENCES, isAimed } from "./vocabulary";
import type { Attack, Trait } from "./vocabulary";

export const display: Display = {
  brief: (scene, who) => dotted(...defences(scene, who).map(({ label, value }) => `${label} ${value}`)),
  gauges: (scene) => (scene.table.fight?.started ? [{ label: "Escalation", value: escalation(scene) }] : []),
  chips,
  card,
  tableActions,
};

function defences(scene: Scene, who: Combatant): Card["stats"] {
  return DEFENCES.flatMap((defence) => {
    const value = defenceOf(scene, who, defence);
    return value === null ? [] : { label: defence.toUpperCase(), value: String(value) };
  });
}

function chips(scene: Scene, who: Combatant): Chip[] {
  const failures = who.counters["death saves"] ?? 0;
  const pips = { filled: failures, of: FATAL_DEATH_SAVES };
  const penalty = exhaustion(scene, who);
  const all: (Chip | false)[] = [
    who.status === "up" && isStaggered(who) && { text: "Staggered", tone: "bad", public: true },
    who.status === "down" &&
      who.kind === "character" && { text: who.counters.stable ? "Stabilised" : "Dying", tone: "bad", pips },
    who.status === "up" && failures > 0 && { text: "Death saves", tone: "plain", pips },
    isInFearAura(scene, who) &&
      !hasCondition(who, "fear") && { text: "Fear", tone: "effect", condition: "fear", public: true },
    isHelplessInLastGasp(scene, who) &&
      !hasCondition(who, "helpless") && { text: "Helpless", tone: "effect", condition: "helpless", public: true },
    penalty < 0 && { text: `No recoveries ${signed(penalty)}`, tone: "bad" },
    isFurious(scene, who) && { text: "Fury", tone: "effect" },
    isUnderground(who) && {
      text: who.counters.depth === DEEP ? "Underground" : "Nearing the surface",
      tone: "plain",
      public: true,
    },
    scene.table.fight?.surprise?.leader === who.id &&
      scene.table.fight.round === 0 &&
      scene.audience === "referee" && { text: "Springs the ambush", tone: "good" },
  ];
  return all.filter((chip) => chip !== false);
}

function card(scene: Scene, who: Combatant): Card {
  const profile = profileOf(scene, who);
  const own = who.kind === "character" ? characterCard(scene, who) : monsterCard(scene, who);
  const resistances = profile.resistances.map(({ type, from }) => ({
    label: `Resist ${type} ${from}+`,
    text: "Half damage from a lower natural roll.",
  }));
  const traits = inPlay(who, profile.traits).map((trait) => traitRow(scene, who, trait));
  return {
    subtitle: own.subtitle,
    stats: [...defences(scene, who), ...own.stats, { label: "Initiative", value: signed(profile.initiative) }],
    attacks: inPlay(who, profile.attacks).map((attack) => cardAttack(scene, who, attack)),
    sections: [{ title: "", rows: [...traits, ...resistances] }, ...own.sections],
    actions: [...movementActions(scene, who), ...own.actions],
  };
}

function cardAttack(scene: Scene, who: Combatant, attack: Attack): CardAttack {
  const { diceScale } = profileOf(scene, who);
  const modifiers = attackModifiers(scene, who, null, attack);
  const working =
    modifiers.some(({ label }) => label !== "attack") &&
    `To hit: ${modifiers.map(({ label, amount }) => `${signed(amount)} ${label}`).join(", ")}`;
  const lines = [
    dotted(
      attack.targets,
      attack.action !== "standard" && `${attack.action} action`,
      attack.critRange > 0 && `crits on ${20 - attack.critRange}+`,
    ),
    ...inPlay(who, attack.lines).map((line) => describeLine(line, diceScale)),
    attack.miss && `Miss: ${describeAmount(attack.miss, diceScale)} damage`,
    attack.text,
    working,
  ];
  const reach = dotted(attack.range !== "melee" && attack.range, attack.attacks > 1 && `${attack.attacks} attacks`);
  return {
    name: attack.name,
    summary: dotted(
      reach,
      `${signed(sumOf(modifiers))} vs ${attack.defence.toUpperCase()}`,
      describeHit(attack, diceScale),
    ),
    lines: lines.filter((line) => typeof line === "string" && line !== "") as string[],
    state: dotted(attack.nastier && "nastier", describeUses(scene, who, attack)),
    spent: usesLeft(scene, who, attack) < 1,
    spreads: attack.targets !== "" || attack.attacks > 1 || isMob(who),
    options: [],
  };
}

function traitRow(scene: Scene, who: Combatant, trait: Trait): CardRow {
  const effects = trait.effects.map((effect) => describeEffect(effect, profileOf(scene, who).diceScale)).join(", ");
  const moment = {
    always: "",
    use: "",
    "turn-start": "Start of its turn: ",
    "turn-end": "End of its turn: ",
    staggered: "When first staggered: ",
    death: "At its death: ",
  }[trait.when];
  const uses = describeUses(scene, who, trait);
  const line = `${at(who)} use ${quoted(trait.name)}`;
  const aimed = trait.effects.filter(isAimed);
  const reach = moment && aimed.length > 0 ? "to each engaged enemy, " : "";
  const helps = aimed.some(
    (effect) => effect.kind === "heal" || effect.kind === "temp" || (effect.kind === "modifier" && effect.bonus > 0),
  );
  const targets =
    aimed.length > 0 ? (helps ? [who, ...around(scene, who, "allies")] : around(scene, who, "enemies")) : [];
  const actions =
    targets.length > 0
      ? targets.map((target) => ({ label: `On ${nameOf(scene, target)}`, line: `${line} on ${at(target)}` }))
      : [{ label: "Use", line }];
  return {
    label: trait.name,
    text: [
      ...(effects ? [trait.text, `${capitalised(moment + reach + effects)}.`] : [moment + trait.text]),
      uses && `(${uses})`,
    ]
      .filter(Boolean)
      .join(" "),
    ...(trait.when === "use" && { actions }),
  };
}

function monsterCard(scene: Scene, who: Creature): Omit<Card, "attacks"> {
  const monster = monsterOf(scene, who);
  const nastier = [...monster.attacks, ...monster.traits].filter((each) => each.nastier).map(({ name }) => name);
  const nastierLines = monster.attacks
    .filter((attack) => !attack.nastier && attack.lines.some((line) => line.nastier))
    .map(({ name }) => `a worse ${name}`);
  const act = (label: string, words: string, rolls = false): Action => ({ label, line: `${at(who)} ${words}`, rolls });
  const grounds = Object.entries(BURROWING_SAVES).map(([ground, needs]) =>
    act(`${capitalised(ground)} ${needs}+`, `burrow ${ground}`, true),
  );
  const surfacing = act(
    who.counters.depth === DEEP ? "Come close (move action)" : "Break out (quick action)",
    "surface",
  );

  const rows: (CardRow | false)[] = [
    monster.fear !== null && {
      label: "Fear",
      text: `Engaged enemies with ${monster.fear} hp or fewer are dazed and lose the escalation die.`,
    },
    monster.escalates && { label: "Escalator", text: "It adds the escalation die to its attacks." },
    monster.vulnerabilities.length > 0 && {
      label: `Vulnerable to ${monster.vulnerabilities.join(", ")}`,
      text: "Such attacks crit on 18+.",
    },
    monster.disengage !== 0 && { label: "Disengaging", text: `${signed(monster.disengage)} to the check.` },
    ...monster.dire.map((feature) => ({
      label: capitalised(feature),
      text: `${describeDire(feature, monster.level)}.`,
    })),
    (monster.burrows || isUnderground(who)) && {
      label: "Burrows",
      text: "Digging in takes a standard action and a save.",
      actions: isUnderground(who) ? [surfacing] : grounds,
    },
    nastier.length + nastierLines.length > 0 && {
      label: "Nastier specials",
      text: `${isNasty(who) ? "On" : "Off"}: ${[...nastier, ...nastierLines].join(", ")}.`,
      actions: [isNasty(who) ? act("Switch off", "nastier off") : act("Switch on", "nastier")],
    },
  ];
  const features = DIRE_FEATURES.filter((feature) => !monster.dire.includes(feature));
  return {
    subtitle: describeMonster(monster),
    stats: [],
    sections: [{ title: "", rows: rows.filter((row) => row !== false) }],
    actions: [
      {
        label: "Change it",
        actions: [
          act("Level +1", "level +1"),
          act("Level −1", "level -1"),
          ...(monster.mook ? [] : [act("Into 5 mooks", "mooks 5")]),
        ],
      },
      {
        label: "Dire feature",
        actions:
          features.length > 0
            ? [
                act("Roll one", "dire", true),
                ...features.map((feature) => act(capitalised(feature), `dire ${feature}`)),
              ]
            : [],
      },
    ],
  };
}

function movementActions(scene: Scene, who: Combatant): ActionGroup[] {
  if (!findPlace(scene, who) || who.status !== "up") return [];
  const me = at(who);
  const referee = scene.audience === "referee";
  const enemies = around(scene, who, "enemies")
    .filter(({ status }) => status === "up")
    .slice(0, 12);
  const each = (verb: string, all: Combatant[]): Action[] =>
    all.map((enemy) => ({ label: nameOf(scene, enemy), line: `${me} ${verb} ${at(enemy)}` }));
  const ambush =
    referee && !scene.table.fight?.started
      ? [
          {
            label: "Ambush",
            actions: [
              {
                label: scene.table.fight?.surprise?.leader === who.id ? "Call it off" : "Springs an ambush",
                line: `${me} ambush`,
              },
            ],
          },
        ]
      : [];
  if (engagedWith(scene, who).length === 0)
    return [...ambush, { label: "Intercept", actions: each("intercept", enemies) }];
  const leaving = [
    { label: `Disengage ${percent(chanceOf(disengageCheck(scene, who)))}`, line: `${me} disengage`, rolls: true },
    { label: "Move away", line: `${me} leave`, hint: "Provokes opportunity attacks" },
  ];
  return [
    ...ambush,
    { label: "Engaged", actions: leaving },
    { label: "Grab", actions: referee ? each("grab", engagedWith(scene, who)) : [] },
  ];
}

function tableActions(scene: Scene): ActionGroup[] {
  const { fight } = scene.table;
  if (fight?.started) {
    const held = fight.counters["escalation held"];
    const faces = [0, 1, 2, 3, 4, 5, 6].map((face) => ({ label: String(face), line: `escalation ${face}` }));
    return [
      {
        label: "Escalation",
        actions: [
          ...faces,
          { label: held ? "Let it rise" : "Hold it still", line: `escalation ${held ? "free" : "hold"}` },
        ],
      },
      {
        label: "Fleeing",
        actions: [{ label: "The party flees", line: "retreat", hint: "Everyone escapes, and suffers a campaign loss" }],
      },
    ];
  }
  const battles = battlesFought(scene);
  const rests = [
    { label: "Quick rest", line: "rest quick", rolls: true },
    { label: "Full heal-up", line: "rest full", hint: `Due after about ${BATTLES_PER_HEAL_UP} battles` },
  ];
  const rewards = [
    { label: "Roll loot", line: "loot", rolls: true },
    { label: "Give gold", line: "loot gold" },
  ];
  return [
    { label: `Rest · ${plural(battles, "battle")} since the last full heal-up`, actions: rests },
    { label: "For a full heal-up", actions: rewards },
    { label: "Icons", actions: [{ label: "Roll relationships", line: "icons", rolls: true }] },
  ];
}
