import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { describeSpan, quoted } from "@/lib/words";
import { advanceClock, dropTimer, setTimer } from "@/lib/rules/engine/turns/clock";
import { endEffects } from "@/lib/rules/engine/combat/effects";
import { secret, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { adventurers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { callForSave, isAsked, remind, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { name as nameSchema } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { either, freeText, integer, oneOf } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { bleedingSave, isBleeding } from "../combat/dying";
import { abilityModifier, MINUTES_A_TURN, wears } from "../numbers";
import { notebookSchema } from "../schemas";
import type { Notebook } from "../schemas";
import { poisonTurn } from "../combat/special-saves";
import { spellcraftState } from "../state";
import { rollOnTable } from "@/lib/rules/engine/story/random-tables";
import { tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { forgoLight, isLight } from "./lights";
import { healByMagic } from "../magic/spell-effects";

export const MOST_TURNS = 144;
/** The clock's first minute is eight in the morning of day 1. */
const DAWN = 8 * 60;

export function describeClock(scene: ReadContext): string {
  const minutes = partyOf(scene).clock + DAWN;
  const two = (value: number): string => String(value).padStart(2, "0");
  return `Day ${Math.floor(minutes / 1440) + 1}, ${two(Math.floor(minutes / 60) % 24)}:${two(minutes % 60)}`;
}

function notebookOf({ table }: ReadContext): Notebook {
  return notebookSchema.parse(table.notebook ?? {});
}

/** Everything that goes by the round, the turn or the hour, once the clock has moved. */
export function timePasses(play: CommandContext, minutes: number): void {
  const now = partyOf(play).clock;
  const crossings = (span: number): number => Math.floor(now / span) - Math.floor((now - minutes) / span);
  if (play.table.prompts.length > 0) forgoLight(play);
  for (const who of [...adventurers(play), ...(play.table.fight?.creatures ?? [])]) {
    for (
      let turn = crossings(MINUTES_A_TURN);
      turn > 0 && spellcraftState.poisonTurns.of(who) && who.status !== "dead";
      turn--
    )
      poisonTurn(play, who);
    mend(play, who, minutes, crossings(60));
    if (who.kind === "character" && !play.table.fight?.started) bleed(play, who, minutes);
  }
}

/** A save for each round, which is a minute, until the bleeding stops or kills. */
function bleed(play: CommandContext, who: Character, rounds: number): void {
  if (!isBleeding(who)) return;
  for (let left = rounds; left > 0 && isBleeding(who); left--)
    bleedingSave.resolve!(play, { who, all: [who], facts: {} });
  if (who.status === "dead")
    remind(
      play,
      who,
      `${who.name} bled to death as time passed.`,
      "If the party would have helped first, undo that step.",
    );
}

/** Temporary damage heals a point an hour, and a ring of regeneration heals one a round. */
function mend(play: CommandContext, who: Combatant, minutes: number, hours: number): void {
  const ring = wears(who, "ring of regeneration");
  const temporary = Math.min(spellcraftState.temporaryDamage.of(who), ring ? minutes * 3 : hours);
  spellcraftState.temporaryDamage.add(who, -temporary);
  const amount = Math.min(Math.max(temporary, ring ? minutes : 0), (who.maxHp ?? 0) - who.hp);
  if (amount <= 0 || who.status === "dead") return;
  if (!ring) return heal(play, who, amount);
  // The first healing only brings the dying up to 0.
  const wasDying = who.hp < 0;
  healByMagic(play, who, wasDying ? 1 : amount);
  if (wasDying && amount > 1) heal(play, who, amount - 1);
}

/** Stops early when something wanders in, or a light goes out.  */
export function passTurns(play: CommandContext, turns: number): void {
  if (play.table.fight?.started) refuse("In a fight, time goes by the round. End it first.");

  const { checkEvery, chanceIn6 } = notebookOf(play);

  for (let passed = 1; passed <= turns; passed++) {
    const lights = lightsBurning(play);
    advanceClock(play, MINUTES_A_TURN);
    const due = checkEvery > 0 && spellcraftState.turnsExplored.add(partyOf(play)) % checkEvery === 0;
    const roll = due ? rollFor(play, null, "1d6", "wandering monsters") : null;
    const met = roll !== null && roll.total <= chanceIn6;
    if (roll && !met && turns === 1) play.emit?.(secret(play, "no-wanderers", null, { rolls: [roll] }));
    if (!met && passed < turns && lightsBurning(play) === lights) continue;
    play.emit?.(
      seen(play, "time-passes", null, {
        facts: { span: describeSpan(passed * MINUTES_A_TURN), clock: describeClock(play) },
      }),
    );
    if (met) wander(play);
    break;
  }
  betweenFights(play);
}

function lightsBurning(scene: ReadContext): number {
  return partyOf(scene).timers.filter(({ name }) => isLight(name)).length;
}

/** What was counted in rounds is over, and anyone left bleeding must save. */
export function betweenFights(play: CommandContext): void {
  for (const who of adventurers(play)) {
    endEffects(
      play,
      who,
      who.effects.filter(({ ends }) => ends.kind === "turns"),
    );
    if (isBleeding(who) && !isAsked(play, bleedingSave, who)) callForSave(play, bleedingSave, who, {});
  }
}

/** Outside a fight no turn would bring the save up, and passing time could kill with no warning. */
export function showBleeding(play: CommandContext, who: Character): void {
  if (isBleeding(who) && !isAsked(play, bleedingSave, who)) suggest(play, bleedingSave, [who], {});
}

/** The area's own table comes before the one in Settings. */
export function wander(play: CommandContext): void {
  if (play.wanderers) return rollOnTable(play, play.wanderers, true);
  const { wanderers } = notebookOf(play);
  if (wanderers.length === 0)
    return play.emit?.(secret(play, "wanderers", null, { facts: { what: "something of your choosing" } }));
  const { creature, number } =
    wanderers[wanderers.length > 1 ? play.dice(wanderers.length, "the wandering table") - 1 : 0]!;
  const count = number ? Math.max(1, Math.min(500, rollFor(play, null, number, "how many").total)) : "some";
  play.emit?.(secret(play, "wanderers", null, { facts: { what: `${count} × ${creature}` } }));
  if (play.table.prompts.some(({ kind }) => kind === wanderersMet.name))
    tell(play, null, "The monsters that wandered in before have moved on", "referee");
  play.table.prompts = play.table.prompts.filter(({ kind }) => kind !== wanderersMet.name);
  suggest(play, wanderersMet, [], { creature, count, since: play.table.fight?.creatures.length ?? 0 });
}

const wanderersMetFacts = z.object({ creature: z.string(), count: z.int().or(z.literal("some")), since: z.int() });
type WanderersMetFacts = z.infer<typeof wanderersMetFacts>;

export const wanderersMet: PromptKind<undefined, WanderersMetFacts> = {
  name: "wandering-monsters",
  facts: wanderersMetFacts,
  isDue: ({ table }, { facts }) => (table.fight?.creatures.length ?? 0) <= facts.since,
  question(_, { facts }) {
    const add = `add ${facts.count} ${quoted(facts.creature)}`;
    return {
      title: `Wandering in: ${facts.count} × ${facts.creature}.`,
      detail: "From your house table.",
      choices: [
        { label: "Start the fight", line: `${add} start` },
        { label: "Set it up", line: add },
        { label: "Reaction", line: "reaction", rolls: true },
      ],
    };
  },
};

/** Whoever leads the march does the talking. */
export function rollReaction(play: CommandContext, modifier: number): void {
  const speaker = adventurers(play).find(({ status }) => status === "up");
  const modifiers = [
    ...(speaker ? [{ ...abilityModifier(speaker, "cha"), label: `${speaker.name}'s Cha` }] : []),
    { label: "situation", amount: modifier },
  ];
  const roll = rollFor(play, null, "2d6", "reaction", modifiers);
  const { text } = rowFor(
    notebookOf(play).reactions.toSorted((a, b) => a.upTo - b.upTo),
    roll.total,
  );
  play.emit?.(secret(play, "reaction", null, { facts: { text }, rolls: [roll] }));
}

export const TIMER = {
  turns: either(integer("the turns", 1, 99_999, "TURNS"), oneOf(["off"])),
  name: freeText("NAME"),
};

/** `timer 3 The guard changes` counts turns. `timer off @id` drops one. */
export function refereeTimer(play: CommandContext, { turns, name }: ValuesOf<typeof TIMER>): void {
  if (turns === "off") return dropTimer(play, name.replace("@", ""));
  setTimer(play, checked(nameSchema, name || "Your timer", ["name"]), turns * MINUTES_A_TURN, false);
}
