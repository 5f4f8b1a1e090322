import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { at } from "../cards";
import { engineState } from "../engine-state";
import { lineupOf } from "../turns/lineup";
import { breakEngagements } from "./engagement";
import { secret, seen } from "../events";
import type { Modifier } from "../events";
import {
  blockOf,
  fightOf,
  findPlace,
  houseRule,
  isFighting,
  isMob,
  knownName,
  nameOf,
  placeOf,
  sideOf,
} from "../context";
import type { CommandContext, ReadContext } from "../context";
import { NO_FACTS, REMINDER_TURNS, suggest } from "../prompts/prompts";
import type { PromptKind } from "../prompts/prompts";
import { makeCheck } from "../rolls";
import type { Check } from "../rolls";
import type { Break, Character, Combatant, Side } from "../state";

const FIRST_DEATH = 1;
const HALF_STRENGTH = 2;

/** +2 for each three hit dice, or part of three. */
export function hitDiceMorale(hitDice: number, label: string): Modifier[] {
  return [{ label, amount: 2 * Math.ceil(hitDice / 3) }];
}

export function moraleOf(scene: ReadContext, who: Combatant, modifier = 0): Check {
  const modifiers = [...scene.rules.combat.moraleModifiers(scene, who), { label: "situation", amount: modifier }];
  return { label: "morale", dice: "2d6", modifiers, needs: 11, failsOn: 2, passesFrom: 12 };
}

/** Like creatures roll once for all of them. */
export function checkMorale(play: CommandContext, all: Combatant[], modifier: number): void {
  const groups = new Map<string, Combatant[]>();
  for (const who of all) {
    placeOf(play, who);
    if (who.status === "dead") continue;
    if (isMindless(play, who)) play.emit?.(secret(play, "mindless", who));
    else groups.set(groupOf(who), [...(groups.get(groupOf(who)) ?? []), who]);
  }
  if (all.every(({ status }) => status === "dead")) refuse("The dead have no morale to check.");

  for (const group of groups.values()) {
    const [first] = group as [Combatant];
    const { passed, roll } = makeCheck(play, first, moraleOf(play, first, modifier));
    // Hidden ones go uncounted, or the number would betray them.
    const [shown = first, ...others] = group.filter((who) => knownName(play, who) !== null);
    play.emit?.(
      seen(play, passed ? "morale-holds" : "routed", shown, { facts: { more: others.length || "" }, rolls: [roll] }),
    );
    if (passed) continue;
    for (const who of group) {
      placeOf(play, who).broken = "fled";
      breakEngagements(play, who);
    }
    suggest(play, brokenChoice, group, {}, REMINDER_TURNS);
  }
}

export function setBroken(play: CommandContext, who: Combatant, how: Break | null): void {
  placeOf(play, who).broken = how;
  if (how) breakEngagements(play, who);
  play.emit?.(seen(play, how ?? "returns", who));
}

export function changeSides(play: CommandContext, who: Combatant, side: Side | null): void {
  const place = placeOf(play, who);
  place.side = side ?? (place.side === "party" ? "foes" : "party");
  place.broken = null;
  if (who.kind === "creature" && !who.mob) who.group = who.group.replace(/^\w+/, place.side);
  breakEngagements(play, who);
  play.emit?.(seen(play, `side-${place.side}`, who));
}

/** Suggests a check at a group's first death and at half strength, once each. Hirelings watch the whole party. */
export function watchMorale(play: CommandContext, loser: Combatant): void {
  const watchesMorale = (play.asks || play.simulated === true) && play.rules.schedule.phases === undefined;
  if (watchesMorale && houseRule(play, "morale_prompts") !== "off" && findPlace(play, loser)) weighLosses(play, loser);
}

function weighLosses(play: CommandContext, loser: Combatant): void {
  const key = loser.kind === "creature" ? loser.group : sideOf(play, loser);
  const reached = engineState.moraleStage.of(fightOf(play), key);
  if (reached === HALF_STRENGTH) return;
  const group: Combatant[] = [];
  for (const { who, place } of lineupOf(play).inTurn)
    if (place.arrives === null && (who.kind === "creature" ? who.group : place.side) === key) group.push(who);
  const stage = stageOf(group);
  if (stage <= reached) return;
  engineState.moraleStage.set(fightOf(play), key, stage);

  const standing = group.filter((who) => isFighting(play, who) && !isMindless(play, who));
  const checkers = loser.kind === "creature" ? [standing] : standing.filter(isHireling).map((who) => [who]);
  for (const all of checkers.filter(({ length }) => length > 0)) {
    // A check that is still waiting gives way to the graver one.
    play.table.prompts = play.table.prompts.filter(
      ({ kind, who }) => kind !== moraleCheck.name || !all.some(({ id }) => who.includes(id)),
    );
    if (play.simulated) checkMorale(play, all, 0);
    else suggest(play, moraleCheck, all, { stage });
  }
}

const moraleCheckFacts = z.object({ stage: z.int() });
type MoraleCheckFacts = z.infer<typeof moraleCheckFacts>;

export const moraleCheck: PromptKind<Combatant, MoraleCheckFacts> = {
  name: "morale-check",
  facts: moraleCheckFacts,
  isDue: (scene, { all }) => all.some((who) => findPlace(scene, who) && isFighting(scene, who)),
  question(scene, { who, all, facts }) {
    const cause = facts.stage === FIRST_DEATH ? "the first death" : "down to half";
    return { title: `${groupName(scene, all)}: ${cause}.`, detail: "Morale", check: moraleOf(scene, who) };
  },
  resolve: (play, { all }) =>
    checkMorale(
      play,
      all.filter((who) => findPlace(play, who) && isFighting(play, who)),
      0,
    ),
};

export const brokenChoice: PromptKind = {
  name: "broken",
  facts: NO_FACTS,
  isDue: (scene, { all }) => all.every((who) => findPlace(scene, who)?.broken === "fled"),
  question(scene, { all }) {
    const who = all.map(at).join(",");
    return {
      title: `${groupName(scene, all)} broke and fled.`,
      detail: "Or, instead:",
      choices: [
        { label: "Surrender", line: `${who} surrender` },
        { label: "Refuse to fight", line: `${who} refuse` },
      ],
    };
  },
};

function stageOf(group: Combatant[]): number {
  let heads = 0;
  let lost = 0;
  for (const who of group) {
    const size = isMob(who) ? (who.maxHp ?? 0) / who.mob.each : 1;
    heads += size;
    lost += isMob(who) ? size - who.mob.members.length : Number(who.status !== "up");
  }
  // One alone has no comrades to lose, so its own wounds are its strength.
  if (heads === 1) return group.every(({ hp, maxHp }) => hp * 2 <= (maxHp ?? 0)) ? HALF_STRENGTH : 0;
  if (lost * 2 >= heads) return HALF_STRENGTH;
  return group.some((who) => who.status === "dead" || (isMob(who) && lost > 0)) ? FIRST_DEATH : 0;
}

function groupOf(who: Combatant): string {
  return who.kind === "creature" ? who.group : who.id;
}

function groupName(scene: ReadContext, all: Combatant[]): string {
  const [first] = all as [Combatant];
  return all.length > 1 && first.kind === "creature"
    ? `${blockOf(scene, first).name} ×${all.length}`
    : nameOf(scene, first);
}

function isMindless(scene: ReadContext, who: Combatant): boolean {
  return who.kind === "creature" && blockOf(scene, who).mindless;
}

function isHireling(who: Combatant): who is Character {
  return who.kind === "character" && who.employerId !== null;
}
