import { refuse } from "@/lib/refusal";
import type { Card } from "@/lib/rules/engine/cards";
import { popFree } from "@/lib/rules/engine/combat/engagement";
import type { Phrasebook } from "@/lib/rules/engine/events";
import { extended, isSwitchedOff } from "@/lib/rules/engine/modules";
import type { RulesModule } from "@/lib/rules/engine/modules";
import { houseRuleOf, onOrOff } from "@/lib/rules/engine/house-rules";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Display, Ruleset } from "@/lib/rules/engine/ruleset";
import { onTable } from "@/lib/rules/engine/verbs/verbs";
import { deathThroes } from "./artillery";
import { battleActions, briefOf, describeUnit, unitCard, unitChips } from "./display";
import { NEW_UNITS } from "./forms";
import { statusOfUnit } from "./losses";
import { disciplineOwed, moraleOwed, rallyOwed } from "./morale";
import { CELL, correctCell } from "./results-table";
import { battleSchedule, fearNear, tellSurvivors } from "./phases";
import { unitState } from "./state";
import { MASS_BATTLE, unitSchema } from "./unit";
import { BATTLE_VERBS } from "./verbs";

const phrases: Phrasebook = {
  phase: { says: "{phase}", tone: "heading" },
  "side-wins": { says: "{side} has the initiative" },
  "unit-strikes": { says: "{who} (strikes|strike) {other} for {hitDice} HD", detail: "[{working}]" },
  "unit-shoots": { says: "{who} (shoots|shoot) at {other} for {hitDice} HD", detail: "[{working}]" },
  losses: {
    says: "{who} (loses|lose) {told}[, about {about} of them]",
    detail: "[{working} · ]{left} left",
    tone: "bad",
  },
  "no-losses": { says: "{who} (loses|lose) nobody", detail: "[{working}]" },
  "figure-saves": { says: "A figure of {who} saves against {what}" },
  "figure-fails": { says: "A figure of {who} fails to save against {what}" },
  "owes-unit-morale": { says: "{who} (owes|owe) a morale check, as {reason}" },
  "owes-unit-discipline": { says: "{who} (owes|owe) a discipline check, as {reason}" },
  "unit-holds": { says: "{who} (holds|hold) firm", detail: "[{working}]" },
  "unit-opens": { says: "{who} (wavers|waver), and the formation opens", detail: "[{working}]", tone: "bad" },
  "unit-routs": { says: "{who} (routs|rout)", detail: "[{working}]", tone: "bad" },
  "unit-obeys": { says: "{who} (keeps|keep) to orders", detail: "[{working}]" },
  "unit-unruly": { says: "{who} (breaks|break) ranks and (attacks|attack)", detail: "[{working}]", tone: "bad" },
  "unit-rallies": { says: "{who} (rallies|rally)", detail: "[{working}]", tone: "good" },
  "unit-runs-on": { says: "{who} will not rally", detail: "[{working}]" },
  "unit-is": { says: "{who} (is|are) {state}" },
  "unit-changed": { says: "{who} (is|are) changed", detail: "[{changes}]" },
  "unit-guarded": { says: "The fallen of {who} are guarded by {figures}" },
  "wound-lifts": { says: "The wounds of {who} close" },
  "figures-rise": { says: "Of {who}, {figures} will fight again", tone: "bad" },
  "acid-strip": {
    says: "Where {who} fell lies a strip of acid, {figures} wide",
    detail: "Each creature that touches it takes a die of damage",
  },
  survivors: { says: "{who}: {survivors} of {heads} survive[, {state}]", journal: "Fights" },
  "cell-corrected": { says: "Results table: a roll of {roll} on the D{sides} gives {value}" },
};

const houseRules = {
  draconian_deaths: onOrOff(
    "Mass battles: draconian deaths",
    "Ask whether a Bozak, Kapak or Sivak takes a figure with it.",
    "off",
  ),
  split_fire: houseRuleOf("Mass battles: split-fire", "When a moving unit may breathe.", {
    strict: "At half its move",
    loose: "Any time before that",
  }),
};

const crt = onTable("Corrects a cell of the mass battles' results table, or puts it back", CELL, correctCell);

export const massBattles: RulesModule = {
  key: "mass_battles",
  title: "Mass battles",
  help: "Armies in units of figures, fought in phases.",
  verbs: { ...BATTLE_VERBS, crt },
  conditions: [],
  houseRules: Object.keys(houseRules),
  blockFields: [],
  isInUse: ({ table }) => table.fight?.ruleset === MASS_BATTLE,
  addTo: withMassBattles,
};

function withMassBattles(own: Ruleset): Ruleset {
  const under = (name: string | undefined): Ruleset => (name === MASS_BATTLE ? battle : campaign);
  const tableActions: Display["tableActions"] = (scene) => [
    ...own.display.tableActions(scene),
    ...(scene.table.fight || isSwitchedOff(scene, massBattles.key)
      ? []
      : [{ label: "A mass battle", actions: NEW_UNITS, menu: true }]),
  ];
  const campaign = extended(own, {
    under,
    houseRules,
    state: [unitState],
    phrases,
    verbs: { crt },
    display: { ...own.display, tableActions },
  });
  const battle = battleIn(campaign);
  return campaign;
}

/** Units follow the battle's rules, while the characters who look on keep their campaign's. */
function battleIn(campaign: Ruleset): Ruleset {
  const { combat, display, stats } = campaign;
  const notHere = (): never => refuse("In a mass battle, units strike or clash. Type ? for the words.");
  return {
    ...campaign,
    name: MASS_BATTLE,
    title: "Mass battle",
    schedule: battleSchedule,
    verbs: {
      ...Object.fromEntries(Object.entries(campaign.verbs).filter(([, { inAnyFight }]) => inAnyFight)),
      ...BATTLE_VERBS,
      crt,
    },
    prompts: [...campaign.prompts, moraleOwed, disciplineOwed, rallyOwed, fearNear, deathThroes],
    hooks: { fightEnds: tellSurvivors },
    stats: { ...stats, block: unitSchema, summary: describeUnit, appearing: undefined },
    combat: {
      options: combat.options,
      attack: notHere,
      chance: notHere,
      calledHit: notHere,
      moraleModifiers: () => [],
      dyingEvents: combat.dyingEvents,
      disengage: (play, who) => popFree(play, who),
      statusOf: (scene, who) => (who.kind === "character" ? combat.statusOf(scene, who) : statusOfUnit(who)),
      healedHp: (who, amount, scene) =>
        who.kind === "character" ? combat.healedHp(who, amount, scene) : Math.max(0, who.hp) + amount,
    },
    display: {
      terms: { hp: "Figures", fled: "Routing", engaged: "in contact" },
      brief: (scene, who) => (who.kind === "character" ? display.brief(aside(scene), who) : briefOf(scene, who)),
      chips: (scene, who) => (who.kind === "character" ? display.chips(aside(scene), who) : unitChips(scene, who)),
      card: (scene, who) =>
        who.kind === "character" ? lookingOn(display.card(aside(scene), who)) : unitCard(scene, who),
      gauges: () => [],
      tableActions: battleActions,
    },
  };

  function aside(scene: ReadContext): ReadContext {
    return { ...scene, rules: campaign, table: { ...scene.table, fight: null } };
  }
}

/** The sheet can be read, and its buttons wait until the battle is over. */
function lookingOn(card: Card): Card {
  return {
    ...card,
    actions: [],
    sections: card.sections.map(({ rows, ...section }) => ({
      ...section,
      rows: rows.map(({ label, text }) => ({ label, text })),
    })),
  };
}
