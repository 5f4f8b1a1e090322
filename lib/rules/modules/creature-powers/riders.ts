import { z } from "zod";
import { capitalised, dotted, listed } from "@/lib/words";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import { addEffect } from "@/lib/rules/engine/combat/effects";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { isMob, nameOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { callForSave, remind } from "@/lib/rules/engine/prompts/prompts";
import type { Asking, PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant, Sheet } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { adapterOf } from "../../engine/modules";
import { addDegrees } from "./graded-conditions";
import { DRAINS, rider } from "./schema";
import type { Rider } from "./schema";

const LOWEST_SCORE = 3;
/** The check that a house rule allows where Warlock has none. */
export const ORDINARY_CHECK = 15;
const ABILITY_NAMES = { con: "Constitution", wis: "Wisdom" };

/** A certainty takes no die. */
export function happens(play: CommandContext, chance: number, what: string): { passed: boolean; rolls: Roll[] } {
  if (chance >= 100) return { passed: true, rolls: [] };
  const { passed, roll } = makeCheck(play, null, {
    label: what,
    dice: "d100",
    modifiers: [],
    needs: chance,
    under: true,
    against: "chance",
  });
  return { passed, rolls: [roll] };
}

/** `heads` is how many of a mob are struck. A condition in degrees is kept for a whole mob, so for fewer it is left to the referee. */
export function applyRiders(play: CommandContext, who: Combatant, riders: Rider[], heads = 1): void {
  if (isMob(who) && heads < who.mob.members.length && riders.length > 0) {
    const what = listed(riders.map((rider) => wordsFor(rider.what)));
    advise(play, who, `only some of them risk: ${what}`);
    return remind(
      play,
      who,
      `${heads} of ${who.name} risk: ${what}.`,
      "Split them off from the mob, and give it to them by hand.",
    );
  }
  for (const { what, chance, degrees, check } of riders) {
    if (who.status === "dead") return;
    const { passed, rolls } = happens(play, chance, what);
    if (!passed) play.emit?.(secret(play, "spared", who, { facts: { what: wordsFor(what) }, rolls }));
    else if (check === null) suffer(play, who, what, degrees);
    else callForSave(play, powerSave, who, { what, degrees, check });
  }
}

export function wordsFor(what: string): string {
  return isDrain(what) ? `a drain of ${ABILITY_NAMES[DRAINS[what]]}` : what;
}

function isDrain(what: string): what is keyof typeof DRAINS {
  return what in DRAINS;
}

function suffer(play: CommandContext, who: Combatant, what: Rider["what"], degrees: number): void {
  if (!isDrain(what)) return addDegrees(play, who, what, degrees);
  const ability = DRAINS[what];
  if (who.kind === "creature")
    return addEffect(play, who, null, { kind: "tag", text: `−1 ${ABILITY_NAMES[ability]}` }, { kind: "never" });
  const sheet = who.sheet as Sheet & { abilities: Record<Ability, number> };
  const score = Math.max(Math.min(LOWEST_SCORE, sheet.abilities[ability]), sheet.abilities[ability] - 1);
  const drained = { ...sheet, abilities: { ...sheet.abilities, [ability]: score } };
  play.emit?.(seen(play, "score-drained", who, { facts: { ability: ABILITY_NAMES[ability], score } }));
  replaceSheet(play, who, drained);
}

/** What one victim of an area gets. */
const shareSchema = z.object({
  amount: z.number(),
  type: z.string(),
  evades: z.boolean(),
  /** As a percentage. Null leaves it to the stat block or the sheet. */
  resists: z.number().nullable(),
  /** How many mooks are caught. */
  heads: z.int(),
  riders: z.array(rider),
});
export type Share = z.infer<typeof shareSchema>;

const powerSaveFacts = z.discriminatedUnion("what", [
  z.object({ what: z.literal("breath"), check: z.int(), share: shareSchema }),
  z.object({ what: rider.shape.what, check: z.int(), degrees: z.int() }),
]);

function saveFor(scene: ReadContext, { who, facts }: Asking<Combatant, PowerSaveFacts>): Check {
  const ability =
    facts.what === "breath" ? "dex" : ["drain wis", "transfixed", "frightened"].includes(facts.what) ? "wis" : "con";
  return adapterOf(scene.rules).save(scene, who, ability, facts.check);
}

type PowerSaveFacts = z.infer<typeof powerSaveFacts>;

export const powerSave: PromptKind<Combatant, PowerSaveFacts> = {
  name: "power-save",
  facts: powerSaveFacts,
  forPlayers: true,
  isDue: (_, { who }) => who.status !== "dead",
  question(scene, asking) {
    const check = saveFor(scene, asking);
    return {
      title: `${nameOf(scene, asking.who)} saves against ${wordsFor(asking.facts.what)}.`,
      detail: capitalised(check.label),
      check,
      grave: true,
    };
  },
  resolve(play, asking) {
    const { who, facts } = asking;
    const { passed, roll } = makeCheck(play, who, saveFor(play, asking));
    play.emit?.(
      seen(play, passed ? "withstands" : "gives-way", who, {
        facts: { what: wordsFor(facts.what) },
        rolls: [roll],
      }),
    );
    if (facts.what === "breath") return harm(play, who, { ...facts.share, ...(passed && { evades: true }) });
    if (!passed) suffer(play, who, facts.what, facts.degrees);
  },
};

export function harm(
  play: CommandContext,
  who: Combatant,
  { amount, type, evades, resists, heads, riders }: Share,
): void {
  const evaded = evades ? Math.floor(amount / 2) : amount;
  const dealt =
    resists === null
      ? adapterOf(play.rules).areaDamage(play, who, evaded, type)
      : { amount: Math.round((evaded * (100 - resists)) / 100), working: `${resists}% resisted` };
  const working = dotted(evades && `${amount} halved`, dealt.working, heads > 1 && `${dealt.amount} each for ${heads}`);
  hurt(play, who, dealt.amount * heads, { type, working });
  if (dealt.amount > 0) applyRiders(play, who, riders, heads);
}
