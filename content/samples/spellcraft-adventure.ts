import type { SampleAdventure } from "@/lib/rules/engine/sample";

export const ADVENTURE: SampleAdventure = {
  pages: [
    {
      title: "The gallows door",
      kind: "scene",
      text: `> [!read-aloud]
> Under the gallows is a trapdoor, and under the trapdoor are stairs. Someone below is shaking dice.

The reeve has hired the party with [[The reeve's notice]]. Light a torch before going down to [[The gaol under the hill]].

[[The Guardroom]]

- [ ] The goblins are lodgers, and fear what lives further in
- [ ] The sergeant carries a key with a hen on it`,
    },
    {
      title: "The gaol under the hill",
      kind: "place",
      text: `![[The gaol.png|The gaol under the hill]]

Each room takes a turn to search. The stairs come down in [[1 The guardroom stair]].

## Wandering monsters

| d6 | What comes |
| --- | --- |
| 1–3 | 1d4+1 [[Goblin]]s, late for their watch |
| 4–5 | 1d3 [[Skeleton]]s in leg irons |
| 6 | A [[Ghoul]], which smells the party first |`,
    },
    {
      title: "1 The guardroom stair",
      kind: "room",
      under: "The gaol under the hill",
      text: `> [!read-aloud]
> A table, six stools and a barrel. Two arches lead on, and one has been chalked with a skull.

> [!loot] The dice pot
> 3d6 gp, 2 torches, a pair of loaded dice (5 gp)

Exits: east [[2 The bone store]], south [[3 The hen run]]`,
    },
    {
      title: "2 The bone store",
      kind: "room",
      under: "The gaol under the hill",
      text: `> [!read-aloud]
> The hanged are shelved here by size. Four of the shelves are empty.

A Wisdom check notices that the dust has been swept from the middle flagstone.

> [!trap] The drop
> Save: Dexterity save
> Damage: 1d6

[[The Ossuary]]

Exits: west [[1 The guardroom stair]]`,
    },
    {
      title: "3 The hen run",
      kind: "room",
      under: "The gaol under the hill",
      text: `> [!read-aloud]
> Straw covers the floor. A very good statue of a young man stands in it, holding out a handful of corn.

> [!secret]
> The statue is [[Tam the reeve's son]]. A broth of the bird's eggs will turn him back.

[[The Hen House]]

Exits: north [[1 The guardroom stair]]`,
    },
    {
      title: "Tam the reeve's son",
      kind: "person",
      under: "The gaol under the hill",
      text: `> [!read-aloud]
> A freckled lad of seventeen, who finishes the sentence that he began a week ago.

**Wants:** nobody to tell his father about the bet.`,
    },
    {
      title: "The reeve's notice",
      kind: "handout",
      under: "The gaol under the hill",
      text: `**One hundred in gold** for my son Tam, who went under Gallows Hill on a dare.

Fifty, if he is not in a state to be scolded.`,
    },
  ],
  map: {
    name: "The gaol",
    rooms: [
      { page: "1 The guardroom stair", box: [2, 1, 7, 5] },
      { page: "2 The bone store", box: [14, 1, 8, 7] },
      { page: "3 The hen run", box: [3, 9, 9, 4], joins: 0 },
    ],
  },
};
