import { PHASES } from "@/content/mass-battle/tables";
import { dotted } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { fightOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { reminder, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Schedule } from "@/lib/rules/engine/ruleset";
import { SIDES } from "@/lib/rules/engine/state";
import type { Creature } from "@/lib/rules/engine/state";
import { headRound, openRound } from "@/lib/rules/engine/turns/turns";
import { NO_FACTS } from "../../engine/prompts/prompts";
import { fearActions } from "./forms";
import { oweDiscipline, oweMorale, rallyOwed } from "./morale";
import { regenerate } from "./regeneration";
import { unitState } from "./state";
import {
  canHarm,
  inContact,
  isInCommand,
  isRouting,
  PHASE_NAMES,
  phaseNow,
  survivorsOf,
  unitOf,
  unitsIn,
} from "./unit-state";
import { headsOf } from "./unit";

export const battleSchedule: Schedule = {
  rerolls: true,
  missilesFirst: false,
  initiative: () => ({ dice: "1d6", modifiers: [] }),
  rollsWith: sideOf,
  compare: (_, a, b) => Number(a.place.side === "foes") - Number(b.place.side === "foes"),
  nextUp: () => undefined,
  surprise: () => {},
  openRound(play) {
    unitState.phase.set(fightOf(play), 0);
    headRound(play);
    rollForSides(play);
  },
  phases: {
    names: PHASE_NAMES,
    hints: Object.values(PHASES),
    current: (scene) => unitState.phase.of(fightOf(scene)),
    close(play) {
      const fight = fightOf(play);
      if (phaseNow(play) === "Melee") meleeEnds(play);
      if (phaseNow(play) === "End of round") {
        for (const who of fight.creatures)
          if (unitOf(play, who).regenerates && who.status !== "dead") regenerate(play, who);
        return openRound(play, fight.round + 1);
      }
      unitState.phase.add(fight);
      play.emit?.(seen(play, "phase", null, { facts: { phase: phaseNow(play)! } }));
      for (const who of unitsIn(play)) phaseOpens(play, who);
    },
  },
};

/** Ties are rolled again. */
function rollForSides(play: CommandContext): void {
  const rolls: Roll[] = [];
  let totals = [0, 0];
  while (totals[0] === totals[1]) {
    rolls.push(
      ...SIDES.map((side) => rollFor(play, null, "1d6", `initiative of the ${side}`)).map((roll) => ({
        ...roll,
        open: true,
      })),
    );
    totals = rolls.slice(-2).map(({ total }) => total!);
  }
  for (const place of fightOf(play).places) place.initiative = totals[SIDES.indexOf(place.side)]!;
  play.emit?.(
    seen(play, "side-wins", null, {
      facts: { side: totals[0]! > totals[1]! ? "The party's side" : "The enemy" },
      rolls,
    }),
  );
}

function phaseOpens(play: CommandContext, who: Creature): void {
  const unit = unitOf(play, who);
  if (phaseNow(play) === "Rally" && rallyOwed.isDue(play, { who, all: [who], facts: {} }))
    suggest(play, rallyOwed, [who], {}, 1);
  if (phaseNow(play) === "Missile and magic" && unit.fear && unit.fear !== "divine")
    suggest(play, fearNear, [who], {}, 1);
  if (phaseNow(play) !== "Movement" || isRouting(play, who)) return;
  if (unit.mindless && !isInCommand(play, who)) {
    const facts = {
      title: `${who.name} keeps to its last order: ${lastOrder(who) || "none was noted"}.`,
      text: "If it is moving, it fights friend or foe in its path, and marches off the table or over a cliff.",
    };
    suggest(play, reminder, [who], facts, 1);
  }
  if ((unit.troops === "mob" || unit.troops === "berserker") && inContact(play, who).length === 0)
    oweDiscipline(play, who, "a foe may be in charge range");
}

function meleeEnds(play: CommandContext): void {
  for (const who of unitsIn(play)) {
    const foes = inContact(play, who);
    if (foes.some((foe) => !canHarm(play, who, foe))) oweMorale(play, who, "it cannot harm its foe");
    if (foes.some((foe) => unitOf(play, foe).drains)) oweMorale(play, who, "its foe drains levels", -2);
  }
}

export const ORDER = "Order: ";

function lastOrder(who: Creature): string {
  return who.effects
    .flatMap(({ what }) => (what.kind === "tag" && what.text.startsWith(ORDER) ? what.text.slice(ORDER.length) : []))
    .join();
}

export const fearNear: PromptKind<Creature> = {
  name: "unit-fear",
  facts: NO_FACTS,
  isDue: (scene, { who }) => who.status === "up" && fearActions(scene, who).length > 0,
  question: (scene, { who }) => ({
    title: `Who has come within 12″ of ${who.name}?`,
    detail: "Each owes a morale check.",
    choices: fearActions(scene, who),
    skip: "Nobody",
  }),
};

export function tellSurvivors(play: CommandContext): void {
  if (!fightOf(play).started) return;
  const counts = fightOf(play).creatures.map((who) => {
    const facts = {
      survivors: survivorsOf(play, who),
      heads: headsOf(unitOf(play, who)),
      state: isRouting(play, who) ? "routed" : "",
    };
    play.emit?.(seen(play, "survivors", who, { facts }));
    return `${who.name}: ${facts.survivors} of ${facts.heads}`;
  });
  suggest(play, reminder, [], { title: "The survivors.", text: dotted(...counts) });
}
