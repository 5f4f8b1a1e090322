import { type CommandContext, partyOf } from "../context";
import { secret, seen } from "../events";
import type { Character, Id, Party } from "../state";
import { storyState } from "./state";

/** A passage, a picture or a page, as players are sent it. */
export interface Handout {
  id: Id;
  /** Empty unless it was written for players. */
  title: string;
  text: string;
  /** The referee's name for it, and the page that it is from. */
  source: string;
  pageId: Id | null;
}

/** With nobody named, it goes to the television and to every phone. */
export function showHandout(play: CommandContext, handout: Handout | null, only: Character[]): void {
  const party = partyOf(play);
  if (only.length === 0) {
    storyState.showing.set(party, handout?.id ?? "");
    storyState.showingTo.clear(party);
  }
  if (!handout) return play.emit?.(secret(play, "handout-cleared", null));
  const { id, title, source } = handout;
  if (only.length === 0) {
    storyState.shown.set(party, id, true);
    const facts = { title: title || (handout.pageId ? "a passage" : "a picture") };
    play.emit?.(seen(play, "handout", null, { facts, numbers: { source: source === title ? "" : source } }));
  }
  for (const who of only) {
    storyState.showingTo.set(party, who.id, id);
    storyState.shown.set(party, `${id} ${who.id}`, true);
    play.emit?.(secret(play, "handout-for-one", who, { facts: { source } }));
  }
}

/** The handouts that a phone with these characters has been shown. With none, those that everyone has. */
export function handoutsFor(party: Party, mine: Id[]): Id[] {
  const kept = Object.keys(storyState.shown.all(party)).map((key) => key.split(" "));
  return [...new Set(kept.flatMap(([id, only]) => (only === undefined || mine.includes(only) ? id! : [])))].sort();
}

export function showingFor(party: Party, mine: Id[]): Id | null {
  return mine.map((id) => storyState.showingTo.of(party, id)).find(Boolean) ?? (storyState.showing.of(party) || null);
}
