import type { SampleAdventure } from "@/lib/rules/engine/sample";

export const ADVENTURE: SampleAdventure = {
  pages: [
    {
      title: "The toll bridge",
      kind: "scene",
      text: `> [!read-aloud]
> The causeway ends at a bridge of black planks. The toll bar is down, the booth is empty, and the reeds on both sides have stopped moving.

A hero who makes a Wisdom DC 15 check sees spear points among the reeds.

[[Ambush at the Toll Bridge]]

## Afterwards

- [ ] The goblins were paid in wet coins
- [ ] [[The toll keeper's letter]] is nailed up inside the booth
- [ ] Boat tracks lead to [[The eel-keeper's mill]]`,
    },
    {
      title: "The eel-keeper's mill",
      kind: "place",
      text: `![[The mill.png|The eel-keeper's mill]]

The mill has stood dry for nine years, and last week its wheel began to turn. [[Mother Sedge]] is using it to wind a drowned bell up out of the cistern. It will break the surface at dawn.

The party comes ashore at [[1 The landing]]. Whenever they make a noise, roll on [[Wanderers in the mill]].`,
    },
    {
      title: "1 The landing",
      kind: "room",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> A punt is tied to the steps, and its pole is still dripping. The mill door hangs by its top hinge.

The punt is [[Odo the ferryman]]'s.

> [!trap] The rotten step
> Attack: +5 vs PD
> Damage: 2d6
> Effect: stuck, save ends

Exits: east [[2 The wheel room]]`,
    },
    {
      title: "2 The wheel room",
      kind: "room",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> The great wheel turns, though the race outside is dry. Wet prints circle it and stop at the wall.

Crossing the axle is Dexterity DC 20, and a fall deals 2d8. [[Odo the ferryman]] hides in the rafters. If he is treated kindly, roll on [[Marsh rumours]].

> [!secret]
> Odo sold the party's route. The coins in his boot are [[Mother Sedge]]'s.

[[The Eel Weir]]

> [!loot] Under the millstone
> 200 gp, 2 healing potions, a +1 cloak

Exits: west [[1 The landing]], east [[3 The cistern]], south [[4 Smokehouse]]`,
    },
    {
      title: "3 The cistern",
      kind: "room",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> A chain as thick as your wrist climbs out of black water, one link at a time. Far down, something green is coming up with it.

[[Mother Sedge]] sits on the rim with two tall birds. Jamming the chain takes a Strength DC 20 check. She would rather bargain than fight.

[[Stilts in the Fog]]

Exits: west [[2 The wheel room]]`,
    },
    {
      title: "4 Smokehouse",
      kind: "room",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> Eels hang in rows from the beams. The fire under them is out, and they are still swinging.

The toll keeper's daughter is shut in the salt bin, cross and unhurt. %%She saw Odo take the money.%%

\`\`\`encounter
name: Goblins at supper
creatures:
  - 6: Reed Goblins
\`\`\`

Exits: north [[2 The wheel room]]`,
    },
    {
      title: "Odo the ferryman",
      kind: "person",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> A long, stooped man with a hat full of fish hooks. He apologises before he says anything.

**Wants:** his punt back, and nobody angry with him.

**Knows:** that the wheel turns by itself, and only after dark.`,
    },
    {
      title: "Mother Sedge",
      kind: "person",
      under: "The eel-keeper's mill",
      text: `> [!read-aloud]
> A small old woman in a cape of rushes. Water runs out of her sleeves while she talks.

**Wants:** to hear the bell of her drowned village once more.

> [!secret]
> If it rings in the air, the sea will come inland to fetch it back.`,
    },
    {
      title: "The toll keeper's letter",
      kind: "handout",
      under: "The eel-keeper's mill",
      text: `To whoever finds the bar down,

They have my girl at the old mill. I am to stop anyone who carries a lantern, and I am sorry for it.

*Do not let the bell come up.*

%%He wrote this the night before the ambush.%%`,
    },
    {
      title: "Marsh rumours",
      kind: "table",
      under: "The eel-keeper's mill",
      text: `1. The bell rings under water before a death.
2. The herons have been seen wearing collars.
3. Somebody bought 2d6×10 yards of chain at the autumn fair.
4. Odo has new boots.
5. There was a village where the mere is.
6. The eels are leaving, overland, by night.`,
    },
    {
      title: "Wanderers in the mill",
      kind: "table",
      under: "The eel-keeper's mill",
      text: `| d6 | What comes |
| --- | --- |
| 1–2 | The wheel groans, and nothing more |
| 3 | A lost pedlar, who says: [[Marsh rumours]] |
| 4–5 | 1d4 [[Eel Poacher]]s with a full sack |
| 6 | A [[Dire Heron]] looks in at the window |`,
    },
  ],
  map: {
    name: "The mill",
    rooms: [
      { page: "1 The landing", box: [1, 2, 5, 5] },
      { page: "2 The wheel room", box: [9, 1, 6, 6] },
      { page: "3 The cistern", box: [18, 2, 5, 5] },
      { page: "4 Smokehouse", box: [7, 9, 10, 4], joins: 1 },
    ],
  },
};
