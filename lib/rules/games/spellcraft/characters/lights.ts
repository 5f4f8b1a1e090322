import { z } from "zod";
import { adventurers, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { advise } from "@/lib/rules/engine/events";
import { setTimer } from "@/lib/rules/engine/turns/clock";
import { capitalised, folded } from "@/lib/words";
import { BURNS_FOR } from "@/content/spellcraft/house-tables";
import { reminder, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { inPack, takeFromPacks } from "./goods";
import { setSurrounding, surrounding } from "../combat/light-and-terrain";
import { sheetOf } from "../numbers";
export const LIGHT_SOURCES = ["torch", "lantern"] as const;
type Source = (typeof LIGHT_SOURCES)[number];

const FUEL: Record<Source, string> = { torch: "torch", lantern: "flask of oil" };

/** A light is a timer that is named for its source. */
export function isLight(timerName: string): boolean {
  return /\b(?:torch|lantern)$|'s Light$/i.test(timerName);
}

export function kindle(play: CommandContext, source: Source): void {
  const party = adventurers(play);
  const bearer = takeFromPacks(party, FUEL[source]);
  const stashed = bearer ? -1 : placeInStash(play, FUEL[source]);
  if (stashed >= 0) partyOf(play).stash.items.splice(stashed, 1);
  else if (!bearer && party[0]) advise(play, party[0], `nobody has a ${FUEL[source]} in their pack`);
  setTimer(play, bearer ? `${bearer.name}'s ${source}` : capitalised(source), BURNS_FOR[source], true);
  liftDarkness(play);
}

function placeInStash(scene: ReadContext, name: string): number {
  return partyOf(scene).stash.items.findIndex((item) => folded(item.name) === name);
}

export function liftDarkness(play: CommandContext): void {
  if (surrounding(play, "lighting") === "dark") setSurrounding(play, "lighting", "lit");
}

/** Oil is of use only to a party that has a lantern, or was burning one. */
function spareLights(scene: ReadContext, burntOut: string): Source[] {
  const carried = (name: string): boolean =>
    adventurers(scene).some((who) => inPack(sheetOf(who), name) > 0) || placeInStash(scene, name) >= 0;
  return LIGHT_SOURCES.filter(
    (source) =>
      carried(FUEL[source]) && (source === "torch" || carried(source) || burntOut.toLowerCase().endsWith(source)),
  );
}

function isUnlit(scene: ReadContext): boolean {
  return surrounding(scene, "lighting") !== "daylight" && !partyOf(scene).timers.some(({ name }) => isLight(name));
}

function darkFalls(play: CommandContext): void {
  if (isUnlit(play) && surrounding(play, "lighting") !== "dark") setSurrounding(play, "lighting", "dark");
}

/** False for a timer that is no light. */
export function lightGoesOut(play: CommandContext, name: string): boolean {
  if (!isLight(name)) return false;
  if (spareLights(play, name).length > 0) suggest(play, lightOut, [], { name, at: partyOf(play).clock });
  else {
    darkFalls(play);
    suggest(play, reminder, [], {
      title: `${name} has gone out.`,
      text: `Nobody has another.${isUnlit(play) ? " The party is in the dark." : ""}`,
    });
  }
  return true;
}

const lightOutFacts = z.object({ name: z.string(), at: z.int() });

export const lightOut: PromptKind<undefined, z.infer<typeof lightOutFacts>> = {
  name: "light-out",
  facts: lightOutFacts,
  isDue: (scene, { facts }) =>
    !partyOf(scene).timers.some(({ name, at }) =>
      LIGHT_SOURCES.some((source) => name.toLowerCase().endsWith(source) && at - BURNS_FOR[source] >= facts.at),
    ),
  question: (scene, { facts }, answer) => ({
    title: `${facts.name} has gone out.`,
    detail: isUnlit(scene) ? "No other light is burning." : "",
    choices: spareLights(scene, facts.name).map((source) => ({
      label: source === "torch" ? "Light another torch" : "Fill the lantern",
      line: `${answer} @${source}`,
    })),
    skip: isUnlit(scene) ? "Go on in the dark" : "Leave it",
  }),
  resolve(play, { facts }, choice) {
    const spares = spareLights(play, facts.name);
    const source = spares.find((each) => choice === `@${each}`) ?? spares[0];
    return source ? kindle(play, source) : darkFalls(play);
  },
  skipped: darkFalls,
};

/** Time has gone on while the offer of another light waited. */
export function forgoLight(play: CommandContext): void {
  if (play.table.prompts.some(({ kind, facts }) => kind === lightOut.name && facts.at !== partyOf(play).clock))
    darkFalls(play);
}
