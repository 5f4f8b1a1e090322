import type { Phrasebook } from "@/lib/rules/engine/events";

export const phrases: Phrasebook = {
  ground: { says: "{who} (is|are) now on this ground: {ground}" },
  bashes: { says: "{who} bashes {other} with a shield", tone: "good" },
  ails: { says: "{who} (suffers|suffer) {counter}", detail: "[+{amount}, to {now}]", tone: "bad" },
  "save-made": { says: "{who} (makes|make) the saving throw", tone: "good" },
  "save-failed": { says: "{who} (fails|fail) the saving throw", tone: "bad" },
  gestures: { says: "{who} (tries|try) a harmless {method} on {other}" },
  "offers-trade": {
    says: "{who} (offers|offer) {other} 600 to 1,000 gold over the price for torches, oil, food or recall scrolls, and then (leaves|leave)",
  },
  unleashes: { says: "{who} (lets|let) fly: {name}", detail: "[power {power}]" },
  casts: { says: "{who} (casts|cast) {name}", detail: "[{text} ][Mana left: {mana}]" },
  miscasts: { says: "{who} fails to cast {name}", detail: "[Mana left: {mana}]", tone: "bad" },
  mana: { says: "{who} (has|have) {left} of {most} mana" },
  snares: { says: "{other} comes to {who}'s {name} trap" },
  earns: { says: "{who} earns {amount} experience", journal: "Experience", totalled: "amount" },
  ambush: { says: "The first round is for the {ahead} alone" },
  initiative: { says: "{who}[ and {more} more]: starting energy {initiative}" },
  waits: { says: "Time passes: {span}" },
  level: {
    says: "{who} reaches level {level}, and gains {gain} hp",
    detail: "[New spells: {spells}]",
    tone: "good",
    journal: "Experience",
  },
  manages: { says: "{who} tries to {deed}, and succeeds", tone: "good" },
  "does-not-manage": { says: "{who} tries to {deed}, and fails" },
  "chest-holds": { says: "The chest holds {contents}", detail: "It is all in the stash", journal: "Loot" },
  pile: { says: "A pile of {kind}, worth {worth} gold" },
  depth: { says: "The party is on level {depth}, {feet} feet down" },
  rests: { says: "The party rests", tone: "good" },
};
