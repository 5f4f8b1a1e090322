/** The book has no such tables. These are house rules of our own, which each campaign can edit. */

export const WANDERERS = [
  { creature: "Goblin", number: "2d4" },
  { creature: "Kobold", number: "2d4" },
  { creature: "Orc", number: "1d6" },
  { creature: "Skeleton", number: "1d6" },
  { creature: "Giant Ant", number: "1d4" },
  { creature: "Ghoul", number: "1d2" },
];

/** On 2d6 and the speaker's Charisma. */
export const REACTIONS = [
  { upTo: 3, text: "They attack at once." },
  { upTo: 6, text: "They threaten, and want a reason not to." },
  { upTo: 8, text: "They wait to see what you do." },
  { upTo: 11, text: "They will talk, or trade." },
  { upTo: 12, text: "They are glad of the company." },
];

/** In minutes. */
export const BURNS_FOR = { torch: 60, lantern: 240 };
