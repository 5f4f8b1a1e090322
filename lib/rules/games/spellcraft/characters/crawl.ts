import { z } from "zod";
import { BURNS_FOR } from "@/content/spellcraft/house-tables";
import { checked, refuse } from "@/lib/refusal";
import { capitalised, describeSpan, quoted } from "@/lib/words";
import { advanceClock, dropTimer, setTimer } from "@/lib/rules/engine/turns/clock";
import { endEffects } from "@/lib/rules/engine/combat/effects";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { adventurers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { callForSave, isAsked, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { name as nameSchema } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { either, freeText, integer, oneOf } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { bleedingSave, isBleeding } from "../combat/dying";
import { takeFromPacks } from "../magic/magic-items";
import { abilityModifier, MINUTES_A_TURN, sheetOf } from "../numbers";
import { notebookSchema } from "../schemas";
import type { Notebook } from "../schemas";
import { poisonTurn } from "../combat/special-saves";
import { spellcraftState } from "../state";
import { rollOnTable } from "@/lib/rules/engine/story/random-tables";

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

/** Moves the clock, with everything that goes by the round, the turn or the hour. */
export function passTime(play: CommandContext, minutes: number): void {
  const from = partyOf(play).clock;
  const crossings = (span: number): number => Math.floor((from + minutes) / span) - Math.floor(from / span);
  advanceClock(play, minutes);
  for (const who of [...adventurers(play), ...(play.table.fight?.creatures ?? [])]) {
    for (
      let turn = crossings(MINUTES_A_TURN);
      turn > 0 && spellcraftState.poisonTurns.of(who) && who.status !== "dead";
      turn--
    )
      poisonTurn(play, who);
    mend(play, who, minutes, crossings(60));
  }
}

/** Temporary damage heals a point an hour, and a ring of regeneration heals one a round. */
function mend(play: CommandContext, who: Combatant, minutes: number, hours: number): void {
  const ring =
    who.kind === "character" &&
    sheetOf(who).items.some(({ item, equipped }) => equipped && item === "ring of regeneration");
  const temporary = Math.min(spellcraftState.temporaryDamage.of(who), ring ? minutes * 3 : hours);
  spellcraftState.temporaryDamage.add(who, -temporary);
  const amount = Math.min(Math.max(temporary, ring ? minutes : 0), (who.maxHp ?? 0) - who.hp);
  if (amount > 0 && who.status !== "dead") heal(play, who, amount);
}

/** Stops early when something wanders in. */
export function passTurns(play: CommandContext, turns: number): void {
  if (play.table.fight?.started) refuse("In a fight, time goes by the round. End it first.");

  const { checkEvery, chanceIn6 } = notebookOf(play);

  for (let passed = 1; passed <= turns; passed++) {
    passTime(play, MINUTES_A_TURN);
    const due = checkEvery > 0 && spellcraftState.turnsExplored.add(partyOf(play)) % checkEvery === 0;
    const roll = due ? rollFor(play, null, "1d6", "wandering monsters") : null;
    const met = roll !== null && roll.total <= chanceIn6;
    if (roll && !met && turns === 1) play.emit?.(secret(play, "no-wanderers", null, { rolls: [roll] }));
    if (!met && passed < turns) continue;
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

export function kindle(play: CommandContext, source: "torch" | "lantern"): void {
  const party = adventurers(play);
  const fuel = source === "torch" ? "torch" : "flask of oil";
  const bearer = takeFromPacks(party, fuel);
  if (!bearer && party[0]) advise(play, party[0], `nobody has a ${fuel} in their pack`);
  setTimer(play, bearer ? `${bearer.name}'s ${source}` : capitalised(source), BURNS_FOR[source], true);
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
