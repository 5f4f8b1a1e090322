import { secret } from "../events";
import { springWrittenHazard, type Hazard } from "./hazards";
import { showHandout, type Handout } from "./handouts";
import { refuse } from "@/lib/refusal";
import type { Who } from "@/lib/rules/engine/commands";
import { type CommandContext, asCharacter, combatant, partyOf } from "../context";
import type { Id } from "../state";
import { handOutParcel } from "./parcels";
import { type RollableTable, rollOnTable } from "./random-tables";
import { storyState } from "./state";

export type StoryCommand =
  | { do: "go"; page: Id; title: string }
  /** A null handout clears the screens. */
  | { do: "show-players"; handout: Handout | null; who: Who[] }
  | { do: "roll-table"; table: RollableTable; secret: boolean }
  | { do: "parcel"; key: string; title: string; text: string }
  | { do: "spring"; key: string; hazard: Hazard; who: Who[] }
  | { do: "mark"; key: string; used: boolean };

export function playStory(play: CommandContext, command: StoryCommand): void {
  switch (command.do) {
    case "go":
      return goTo(play, command.page, command.title);
    case "show-players":
      return showHandout(
        play,
        command.handout,
        command.who.map(({ id }) => asCharacter(play, combatant(play, id))),
      );
    case "roll-table":
      return rollOnTable(play, command.table, command.secret);
    case "parcel":
      return handOutParcel(play, command);
    case "spring":
      storyState.used.set(partyOf(play), command.key, true);
      return springWrittenHazard(
        play,
        command.hazard,
        command.who.map(({ id }) => combatant(play, id)),
      );
    case "mark":
      storyState.used.set(partyOf(play), command.key, command.used);
      return play.emit?.(secret(play, command.used ? "marked" : "unmarked", null));
  }
}

function goTo(play: CommandContext, page: Id, title: string): void {
  const party = partyOf(play);
  if (storyState.page.of(party) === page) refuse(`The party is at ${title} already.`, "stale");
  storyState.page.set(party, page);
  storyState.visited.set(party, page, true);
  play.emit?.(secret(play, "party-enters", null, { facts: { title } }));
}
