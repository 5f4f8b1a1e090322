import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { plural, rounded } from "@/lib/words";
import { advise, seen } from "@/lib/rules/engine/events";
import { fightOf, houseRule } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { remind, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Creature } from "@/lib/rules/engine/state";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { takeLosses } from "./losses";
import { unitState } from "./state";
import { mustBeAble, saves } from "./unit-checks";
import { phaseNow, roundOf, unitOf } from "./unit-state";
import { hitDiceOf } from "./unit";
import type { BLAST } from "./arguments";

interface Area {
  figures: number | undefined;
  near: number | undefined;
  with: string[];
}
const DRACONIAN_DICE = 10;

/** One hit die for each d6 or d8, and otherwise a quarter of the hit points. */
function hitDiceIn(play: CommandContext, dice: string): number {
  const [, count] = /^(\d*)d[68](?:[+-]\d+)?$/i.exec(dice) ?? [];
  return count === undefined ? Math.round(rollFor(play, null, dice, "damage").total / 4) : Number(count || 1);
}

/** Each figure saves, and its damage is set against one creature's hit dice. `near` are in a line, or a cone's nearer half. */
function bombard(play: CommandContext, target: Creature, hitDice: number, area: Area): void {
  const unit = unitOf(play, target);
  if (unit.individual)
    return remind(
      play,
      target,
      `${target.name} takes ordinary damage.`,
      "Roll it against their own hit points. If they fall, type: kill.",
    );
  const figures = Math.min(target.hp, area.figures ?? refuse("Say how many figures are touched, as in: figures=3."));
  const flanked = area.with.includes("flank") && unit.troops !== "mob" && unit.troops !== "skirmisher";
  const near = flanked ? 0 : (area.near ?? 0);
  const losses = { figures: 0, wounds: 0 };
  for (let figure = 0; figure < figures; figure++) {
    const saved = !area.with.includes("nosave") && saves(play, target, "the blast");
    const taken = !saved ? hitDice : area.with.includes("negates") ? 0 : hitDice / 2;
    if (taken > 0) losses[taken >= hitDiceOf(unit) && figure >= near ? "figures" : "wounds"]++;
  }
  const working = `${hitDice} HD on ${plural(figures, "figure")} of ${rounded(hitDiceOf(unit))} HD creatures`;
  takeLosses(play, target, {
    ...losses,
    magical: true,
    burnt: area.with.includes("fire") || area.with.includes("acid"),
    working,
  });
}

export function blast(play: CommandContext, target: Creature, { dice, ...area }: ValuesOf<typeof BLAST>): void {
  bombard(
    play,
    target,
    area.with.includes("missiles") ? rollFor(play, null, dice, "magic missiles").total : hitDiceIn(play, dice),
    area,
  );
}

/** Why it cannot breathe just now. `moving` is split-fire or pass-through fire. */
export function whyNoBreath(scene: ReadContext, who: Creature, moving: boolean): string {
  const phase = phaseNow(scene);
  if (phase === null) return "";
  if (unitState.breathedInRound.of(who) === roundOf(scene)) return "it has breathed this round";
  if (phase === "Missile and magic" || (phase === "Movement" && moving)) return "";
  return "breath comes in the Missile and magic phase, or during movement as split or passing fire";
}

export function breatheOn(play: CommandContext, who: Creature, targets: Creature[], area: Area): void {
  const dice = unitOf(play, who).breath || refuse(`${who.name} has no breath. Give it one with: set breath=8d6.`);
  mustBeAble(play, who);
  const why = whyNoBreath(play, who, area.with.includes("split") || area.with.includes("passing"));
  if (why) refuse(`${who.name} cannot breathe: ${why}.`);
  unitState.breathedInRound.set(who, fightOf(play).round);
  unitState.foughtInRound.set(who, roundOf(play));
  play.emit?.(seen(play, "breathes", who));
  if (area.with.includes("split") && houseRule(play, "split_fire") === "strict")
    advise(play, who, "split-fire comes at exactly half its move");
  const hitDice = hitDiceIn(play, dice);
  for (const target of targets) bombard(play, target, hitDice, area);
}

/** A Baaz only turns to stone, which a battle ignores. */
export function draconianDeaths(play: CommandContext, dead: Creature, killer: Creature, figures: number): void {
  const { draconian } = unitOf(play, dead);
  if (figures === 0 || draconian === "" || draconian === "baaz" || houseRule(play, "draconian_deaths") === "off")
    return;
  const facts = {
    dice: figures * DRACONIAN_DICE,
    with: { bozak: "", sivak: "fire", kapak: "acid" }[draconian],
    name: dead.name,
  };
  if (play.asks) suggest(play, deathThroes, [killer], facts);
  else deathThroes.resolve!(play, { who: killer, all: [killer], facts });
  if (draconian === "kapak")
    play.emit?.(seen(play, "acid-strip", dead, { facts: { figures: plural(figures, "figure") } }));
}

const deathThroesFacts = z.object({ name: z.string(), dice: z.number(), with: z.string() });
type DeathThroesFacts = z.infer<typeof deathThroesFacts>;

export const deathThroes: PromptKind<Creature, DeathThroesFacts> = {
  name: "draconian-deaths",
  facts: deathThroesFacts,
  isDue: (_, { who }) => who.status === "up",
  question: (_, { who, facts }, answer) => ({
    title: `Do the deaths of ${facts.name} cover a whole figure of ${who.name}?`,
    detail: `If so, it takes ${facts.dice}d6 as from any magic.`,
    choices: [{ label: "They do", line: answer, rolls: true }],
    skip: "No",
  }),
  resolve: (play, { who, facts }) => bombard(play, who, facts.dice, { figures: 1, near: 0, with: [facts.with] }),
};
