import type { PageKind } from "./kinds";

/** What a new page of each kind is called, and what it starts with. */
export const TEMPLATES: Record<PageKind, { label: string; text: string }> = {
  page: { label: "Blank page", text: "" },
  scene: {
    label: "Scene",
    text: `> [!read-aloud]
> What the players see and hear first.

## What is going on

Who is here, and what do they want?

## Clues

- [ ] Something that the party can learn here

> [!secret]
> What only you know.`,
  },
  place: { label: "Place", text: "Paste a map here, and pin its rooms.\n\n## What is known of it\n" },
  room: {
    label: "Room",
    text: `> [!read-aloud]
> What can be seen from the door.

What a search turns up.

> [!loot] What is hidden here
> 10 gp

Exits: `,
  },
  person: {
    label: "Person",
    text: `> [!read-aloud]
> How they look and speak.

**Wants:** 

**Fears:** 

**Knows:** 

> [!secret]
> What they are hiding.`,
  },
  handout: { label: "Handout", text: "" },
  table: { label: "Random table", text: "1. One thing\n2. Another" },
  prep: {
    label: "Night’s prep",
    text: `## Where we left off

## The opening

> [!read-aloud]
> The first thing that happens.

## Likely scenes

## Clues to find

- [ ] A clue

## People

## Fights

## Rewards`,
  },
};

/** What the editor's Insert menu writes. */
export const SNIPPETS: Record<string, string> = {
  "Read-aloud text": "> [!read-aloud]\n> What the players see.",
  Secret: "> [!secret]\n> What only you know.",
  "Random table": "| d4 | Result |\n| --- | --- |\n| 1–2 | One thing |\n| 3 | Another |\n| 4 | A third |",
  Loot: "> [!loot] Its name\n> 50 gp, 2 healing potions, a silver ring (25 gp)",
  "Trap or hazard": "> [!trap] Its name\n> Save: Dexterity save\n> Damage: 2d6, half on a success",
  Encounter: "```encounter\nname: Its name\ncreatures:\n  - 3: Goblin\n```",
  Exits: "Exits: north [[A room]], down [[Another room]]",
};
