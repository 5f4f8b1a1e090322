import type { Patch } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { bonus, damage, feat, offered, ongoing, whenever } from "./blocks";

/** For a wizard's or a sorcerer's familiar, and a ranger's pet. */
export const FAMILIAR_ABILITIES: Record<string, Patch> = {
  Agile: { rules: { agile: { ...bonus("skill", 2), type: "dex" } } },
  Alert: { rules: { alert: { ...bonus("skill", 2), type: "wis" } } },
  "Counter-bite": {
    rules: {
      bite: whenever("after-attacked", ["melee", "hit"], {
        name: "Counter-bite",
        usage: "battle",
        do: [damage("(level)d4")],
      }),
    },
  },
  Poisonous: {
    rules: {
      poison: offered("struck", ["hit", "target engaged"], {
        name: "Familiar’s poison",
        usage: "battle",
        do: [ongoing("5*tier", "poison")],
      }),
    },
  },
  Tough: { rules: { tough: bonus("saves", 1) }, left: "Tough counts as two abilities." },
  Flight: { left: "It flies like a hawk." },
  Mimic: { left: "For one battle a day, you have a nearby ally’s racial power." },
  Scout: { left: "Once a day it scouts, unseen on an easy check." },
  Talkative: { left: "It talks, mostly in the referee’s voice." },
};

export const FAMILIAR_CASTS = feat("Once a level, it casts one of your spells for free, even a spent one.");
