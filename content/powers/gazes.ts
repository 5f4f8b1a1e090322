import type { PowerData } from "@/lib/rules/modules/creature-powers/schema";

export const GAZES: Record<string, PowerData> = {
  Basilisk: { kind: "gaze", reach: 6, chance: 100, averted: 25, riders: [{ what: "stiffening", check: 15 }] },
  "Duergar mindbreaker": {
    kind: "gaze",
    reach: 4,
    chance: 30,
    riders: [{ what: "frightened" }, { what: "transfixed" }],
  },
  "Elder vampire": { kind: "gaze", reach: 6, chance: 45, riders: [{ what: "transfixed", degrees: 3 }] },
  "Eldest vampire": { kind: "gaze", reach: 6, chance: 50, riders: [{ what: "transfixed", degrees: 3 }] },
  "Ghost lord": { kind: "gaze", reach: 5, chance: 35, riders: [{ what: "transfixed", degrees: 2 }] },
  "Hand of glory": { kind: "gaze", reach: 3, chance: 30, riders: [{ what: "transfixed" }] },
  Incubus: { kind: "gaze", reach: 4, chance: 30, riders: [{ what: "transfixed" }] },
  "Night mare": { kind: "gaze", reach: 5, chance: 35, riders: [{ what: "transfixed", degrees: 2 }] },
  Nosferatu: { kind: "gaze", reach: 5, chance: 35, riders: [{ what: "transfixed" }] },
  Rakshasa: {
    kind: "gaze",
    reach: 5,
    chance: 35,
    riders: [{ what: "transfixed", degrees: 2 }, { what: "frightened" }],
  },
  "Sea hag": {
    kind: "gaze",
    reach: 4,
    chance: 35,
    riders: [
      { what: "frightened", degrees: 2 },
      { what: "drain con", check: 17 },
    ],
  },
  Spectre: { kind: "gaze", reach: 4, chance: 40, riders: [{ what: "drain wis", check: 14 }] },
  Succubus: { kind: "gaze", reach: 4, chance: 30, riders: [{ what: "transfixed" }] },
  Ultroloth: {
    kind: "gaze",
    reach: 5,
    chance: 40,
    riders: [{ what: "transfixed", degrees: 2 }, { what: "frightened" }],
  },
  Vampire: { kind: "gaze", reach: 5, chance: 30, riders: [{ what: "transfixed" }] },
  "Vampire lord": { kind: "gaze", reach: 5, chance: 40, riders: [{ what: "transfixed", degrees: 2 }] },
  "Vampire spawn": { kind: "gaze", reach: 4, chance: 25, riders: [{ what: "transfixed" }] },
  "White lady": { kind: "gaze", reach: 5, chance: 35, riders: [{ what: "transfixed", degrees: 2 }] },
};
