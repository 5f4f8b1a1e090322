import { describeSpan } from "@/lib/words";
import { BURNS_FOR, REACTIONS, WANDERERS } from "../house-tables";
import { banded } from "./entries";
import type { Entry } from "./entries";

export const CRAWL: Entry[] = [
  {
    slug: "time",
    title: "Turns and timers",
    paragraphs: [
      "A round is a minute, and a turn is ten. Each party has a clock, which starts at eight in the morning of day 1. As it moves, spells run out, lights burn down and poison calls for saves.",
      "You can also time anything of your own, which players do not see.",
    ],
    commands: ["turn [N]", "timer TURNS NAME"],
  },
  {
    slug: "days",
    title: "Days and natural healing",
    paragraphs: [
      "A day of rest heals the character's level plus the Con modifier, and at least 1. A day on the move heals half, which may be nothing. Anyone who fell below 0 first needs 1d6 days in bed, unless magic has healed them.",
      "Each day also restores spells and priests' powers, pays the hirelings, and takes a ration for everyone. The app names those who go hungry, and leaves the consequences to you.",
    ],
    commands: ["day rest|active"],
  },
  {
    slug: "light",
    title: "Light and darkness",
    paragraphs: [
      "Attacks are at −2 in shadowy light and −4 in dim light, and in the dark everyone is blind. Dwarves and creatures with darkvision ignore all three. Elves and creatures with nightvision see one step better, except in the dark.",
      `A torch burns for ${describeSpan(BURNS_FOR.torch)}, and a flask of oil in a lantern for ${describeSpan(BURNS_FOR.lantern)}. These times are our own house rule. Lighting one starts a timer, and the level of light stays yours to set.`,
    ],
    commands: ["lighting lit|shadowy|dim|dark|daylight", "light torch|lantern"],
  },
  {
    slug: "ground",
    title: "Ground and marching order",
    paragraphs: [
      "Rough ground, marsh, a climb and wading each halve speed, and going downhill adds half. Wading also gives −2 to attacks, thief skills, and Str and Dex checks. Distance, swimming and drowning are yours.",
      "Whoever is first in the marching order, and on their feet, speaks for the party.",
    ],
    commands: ["ground clear|rough|marsh|uphill|downhill|wading", "WHO march [N]"],
  },
  {
    slug: "wandering-monsters",
    title: "Wandering monsters",
    paragraphs: [
      "This is our own house rule, and not the book's. Every second turn the app rolls a d6 in secret, and on a 1 time stops and something from the table arrives.",
      "These are the rows that a campaign starts with. Change them, the chance and the interval in Settings.",
    ],
    table: { head: ["Creature", "How many"], rows: WANDERERS.map(({ creature, number }) => [creature, number]) },
    commands: ["wander"],
  },
  {
    slug: "reactions",
    title: "Reactions",
    paragraphs: [
      "This is our own house rule, and not the book's. The roll is a secret 2d6 with the Charisma modifier of whoever leads the march. These are the rows that a campaign starts with, and you can change them in Settings.",
    ],
    table: { head: ["2d6", "Reaction"], rows: banded(REACTIONS, 2, ({ text }) => [text]) },
    commands: ["reaction [±N]"],
  },
];
