import type { SampleAdventure } from "@/lib/rules/engine/sample";

export const ADVENTURE: SampleAdventure = {
  pages: [
    {
      title: "The way down",
      kind: "scene",
      text: `> [!read-aloud]
> Ten flights down, the stair is barred by an iron turnstile. A board beside it lists the charges.

Show the players [[The board of charges]]. Beyond it lies [[The undercroft]], where the bathhouse's boiler has gone cold.

[[The Turnstile]]

- [ ] The orcs have not been paid since the boiler stopped`,
    },
    {
      title: "The undercroft",
      kind: "place",
      text: `![[The undercroft.png|The undercroft]]

[[Sexton Grice]] has been feeding the boiler's coal money to his hounds. The party enters at [[1 The coal hole]].

## Wandering monsters

| d4 | What comes |
| --- | --- |
| 1–2 | 1d4 [[Cellar Kobold]]s with a barrow |
| 3 | A [[Barrow Hound]], off its chain |
| 4 | A knock in the pipes |`,
    },
    {
      title: "1 The coal hole",
      kind: "room",
      under: "The undercroft",
      text: `> [!read-aloud]
> A room built for forty tons of coal holds one scuttle. Small bare feet have been through the dust.

> [!loot] In the scuttle
> 120 gp, a wand of sleep

Exits: east [[2 The boilers]]`,
    },
    {
      title: "2 The boilers",
      kind: "room",
      under: "The undercroft",
      text: `> [!read-aloud]
> Two copper drums fill the room. Something inside the nearer one is snoring.

> [!trap] The loose valve
> Save: saving throw
> Damage: 3d6 fire, half on a success

[[The Boiler Room]]

Exits: west [[1 The coal hole]], south [[3 The kennels]]`,
    },
    {
      title: "3 The kennels",
      kind: "room",
      under: "The undercroft",
      text: `> [!read-aloud]
> Five bowls stand in a row. The fifth is a horse trough.

> [!secret]
> The trough is for a troll. [[Sexton Grice]] is more afraid of it than of the party.

[[Feeding Time]]

Exits: north [[2 The boilers]]`,
    },
    {
      title: "Sexton Grice",
      kind: "person",
      under: "The undercroft",
      text: `> [!read-aloud]
> A grey man with a whistle, and bandages on most of his fingers.

**Wants:** someone else to tell the troll that the meat has run out.`,
    },
    {
      title: "The board of charges",
      kind: "handout",
      under: "The undercroft",
      text: `| Who | Pays |
| --- | --- |
| Going down | All of it |
| Coming up | The rest |
| Carried out | No charge |`,
    },
  ],
  map: {
    name: "The undercroft",
    rooms: [
      { page: "1 The coal hole", box: [1, 2, 6, 4] },
      { page: "2 The boilers", box: [11, 1, 9, 6] },
      { page: "3 The kennels", box: [12, 9, 11, 4] },
    ],
  },
};
