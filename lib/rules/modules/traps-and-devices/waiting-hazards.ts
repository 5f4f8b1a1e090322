import { z } from "zod";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { adventurers, asCharacter, combatant } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import { dotted } from "@/lib/words";
import { secret } from "@/lib/rules/engine/events";
import { refuse } from "@/lib/refusal";
import type { Character, Combatant, Prompt } from "@/lib/rules/engine/state";
import { keysOf } from "@/lib/json";
import { hazardSchema } from "./random-traps";
import type { Hazard } from "./random-traps";
import { describeHazard, springOn } from "./traps";
import { scaled, trapAdapterOf } from "./trap-adapter";
import type { HazardAttempt } from "./trap-adapter";
import { tell } from "./dice";

const hazardWaitsFacts = z.object({ hazard: hazardSchema });

type HazardWaitsFacts = z.infer<typeof hazardWaitsFacts>;

export const hazardWaits: PromptKind<undefined, HazardWaitsFacts> = {
  name: "hazard",
  facts: hazardWaitsFacts,
  isDue: () => true,
  question(scene, { facts }, answer) {
    const { hazard } = facts;
    const { title, text } = describeHazard(hazard);
    const victims = adventurers(scene).map((who) => ({
      label: `${who.name} ${hazard.kind === "chest" ? "opens" : "springs"} it`,
      line: `${answer} ${at(who)}`,
      rolls: true,
    }));
    return {
      title: `${title}.`,
      detail: dotted(text, scaled(scene, 1).working && `Damage ${scaled(scene, 1).working.slice(2)}`),
      choices: [...attemptsOn(scene, hazard, answer), ...victims],
      skip: trapAdapterOf(scene).dungeon ? "Leave it" : "Disarmed or avoided",
    };
  },
  skipped: (play, { facts }) =>
    play.emit?.(secret(play, "hazard-passed", null, { facts: describeHazard(facts.hazard) })),
  resolve(play, { facts: { hazard } }, choice = "") {
    const [, attempt, id] =
      /^@(?:(disarm|unlock)-)?(.+)$/.exec(choice) ?? refuse("Say who springs it, with the buttons under Due now.");
    const who = combatant(play, id!);
    if (attempt) makeAttempt(play, asCharacter(play, who), attempt as HazardAttempt, hazard);
    else setOff(play, who, hazard);
  },
};

/** It waits under Due now for a victim. */
export function lay(play: CommandContext, hazard: Hazard): void {
  play.result = { traps: hazard.traps };
  play.emit?.(secret(play, "hazard", null, { facts: describeHazard(hazard) }));
  if (hazard.traps.length > 0 || trapAdapterOf(play).dungeon) suggest(play, hazardWaits, [], { hazard });
}

/** Springs a trap, or opens a chest with whatever traps it still has. */
export function setOff(play: CommandContext, who: Combatant, hazard: Hazard): void {
  springOn(play, who, hazard);
  if (hazard.kind === "chest" && !hazard.traps.includes("explode") && who.kind === "character")
    trapAdapterOf(play).dungeon?.emptyChest(play, who, hazard);
}

const ATTEMPTS: Record<HazardAttempt, { says: string; isOpen: (hazard: Hazard) => boolean }> = {
  disarm: { says: "disarms it", isOpen: ({ traps }) => traps.length > 0 },
  unlock: { says: "picks the lock and opens it", isOpen: ({ kind, unlocked }) => kind === "chest" && !unlocked },
};

/** A button for the character with the best chance. The others try from their own cards. */
function attemptsOn(scene: ReadContext, hazard: Hazard, answer: string): Action[] {
  const { dungeon } = trapAdapterOf(scene);
  return keysOf(ATTEMPTS).flatMap((attempt) => {
    if (!dungeon || !ATTEMPTS[attempt].isOpen(hazard)) return [];
    const odds = adventurers(scene).map((who) => ({ who, chance: dungeon.chance(scene, who, attempt, hazard) }));
    return odds
      .sort((a, b) => b.chance - a.chance)
      .slice(0, 1)
      .map(({ who, chance }) => ({
        label: `${who.name} ${ATTEMPTS[attempt].says}, ${Math.min(100, chance)}%`,
        line: `${answer} @${attempt}-${who.id}`,
        rolls: true,
      }));
  });
}

function makeAttempt(play: CommandContext, who: Character, attempt: HazardAttempt, hazard: Hazard): void {
  const dungeon = trapAdapterOf(play).dungeon ?? refuse("This game has no roll for that.");
  const outcome = dungeon.attempt(play, who, attempt, hazard);
  if (outcome === "failed") return suggest(play, hazardWaits, [], { hazard });
  if (outcome === "done") return attempt === "unlock" ? setOff(play, who, hazard) : disarmed(play, hazard);
  springOn(play, who, hazard, false);
  if (hazard.kind === "chest" && !hazard.traps.includes("explode"))
    suggest(play, hazardWaits, [], { hazard: { ...hazard, traps: [] } });
}

/** Disarming a chest unlocks it too, and it waits to be opened. */
function disarmed(play: CommandContext, hazard: Hazard): void {
  if (hazard.kind !== "chest" || !trapAdapterOf(play).dungeon) return;
  if (!hazard.unlocked) tell(play, null, "That frees the lock too");
  suggest(play, hazardWaits, [], { hazard: { ...hazard, traps: [], unlocked: true } });
}

/** The prompt that has waited longest, of those on which this can be tried. */
export function hazardOpenTo({ table }: ReadContext, attempt: HazardAttempt): Prompt | undefined {
  return table.prompts.find(
    ({ kind, facts }) => kind === hazardWaits.name && ATTEMPTS[attempt].isOpen(hazardWaitsFacts.parse(facts).hazard),
  );
}

/** False if no trap is waiting. The source gives no odds, so it always works. */
export function disarmByMagic(play: CommandContext): boolean {
  const prompt = hazardOpenTo(play, "disarm");
  if (!prompt) return false;
  play.table.prompts = play.table.prompts.filter((each) => each !== prompt);
  tell(play, null, "The trap is disarmed");
  disarmed(play, hazardWaitsFacts.parse(prompt.facts).hazard);
  return true;
}
