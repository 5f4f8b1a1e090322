import { z } from "zod";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { suggest } from "@/lib/rules/engine/prompts/prompts";
import { adventurers, combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { at } from "@/lib/rules/engine/cards";
import { dotted } from "@/lib/words";
import { secret } from "@/lib/rules/engine/events";
import { refuse } from "@/lib/refusal";
import { hazardSchema } from "./random-traps";
import type { Hazard } from "./random-traps";
import { describeHazard, springOn } from "./traps";
import { scaled } from "./trap-adapter";

const hazardWaitsFacts = z.object({ hazard: hazardSchema });

type HazardWaitsFacts = z.infer<typeof hazardWaitsFacts>;

export const hazardWaits: PromptKind<undefined, HazardWaitsFacts> = {
  name: "hazard",
  facts: hazardWaitsFacts,
  isDue: () => true,
  question(scene, { facts }, answer) {
    const { hazard } = facts;
    const { title, text } = describeHazard(hazard);
    const choices = adventurers(scene).map((who) => ({
      label: `${who.name} ${hazard.kind === "chest" ? "opens" : "springs"} it`,
      line: `${answer} ${at(who)}`,
      rolls: true,
    }));
    return {
      title: `${title}.`,
      detail: dotted(text, scaled(scene, 1).working && `Damage ${scaled(scene, 1).working.slice(2)}`),
      choices,
      skip: "Disarmed or avoided",
    };
  },
  skipped: (play, { facts }) =>
    play.emit?.(secret(play, "hazard-passed", null, { facts: describeHazard(facts.hazard) })),
  resolve: (play, { facts }, choice = "") =>
    springOn(
      play,
      choice.startsWith("@")
        ? combatant(play, choice.slice(1))
        : refuse("Say who springs it, with the buttons under Due now."),
      facts.hazard,
    ),
};

/** It waits under Due now for a victim. */
export function lay(play: CommandContext, hazard: Hazard): void {
  play.result = { traps: hazard.traps };
  play.emit?.(secret(play, "hazard", null, { facts: describeHazard(hazard) }));
  if (hazard.traps.length > 0) suggest(play, hazardWaits, [], { hazard });
}
