import type { PowerData } from "@/lib/rules/modules/creature-powers/schema";

export const BREATHS: Record<string, PowerData> = {
  "Fire drake": { kind: "breath", element: "fire", damage: "10d8", type: "fire", cone: 9, seconds: 36 },
  Gorgon: {
    kind: "breath",
    element: "vapour",
    damage: "4d6",
    type: "poison",
    cone: 5,
    seconds: 60,
    riders: [{ what: "stiffening", check: 17 }],
  },
  "Hrīmwyrm the White": { kind: "breath", element: "frost", damage: "14d8", type: "cold", cone: 10, seconds: 36 },
  "Nīðdraca the Hate-Wyrm": { kind: "breath", element: "fire", damage: "22d8", type: "fire", cone: 12, seconds: 30 },
};
