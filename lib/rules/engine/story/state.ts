import { declareState, flagForEach, words, wordsForEach } from "../declared-state";

/** How far a party has come in the referee's pages. The pages themselves are no part of the table. */
export const storyState = declareState("story", {
  /** The id of the page where the party is. */
  page: words("party"),
  /** By page. */
  visited: flagForEach("party"),
  /** Parcels handed out, hazards sprung and encounters played: by an encounter's id, or a page's id and a card's key. */
  used: flagForEach("party"),
  /** The id of the handout that is on the television and the phones. */
  showing: words("party"),
  /** By character: the handout that is on that one's phone alone. */
  showingTo: wordsForEach("party"),
  /** What phones keep: by a handout's id, and after it a character's if it was for that one alone. */
  shown: flagForEach("party"),

  /** The prepared encounters that are in the fight, by the keys of `used`. */
  encounters: flagForEach("fight"),
  /** By the same keys: written loot that winning would give. */
  parcels: wordsForEach("fight"),
  /** By id: the hoards in the stash that winning would give. */
  hoards: flagForEach("fight"),
});
