import type { PowerData } from "@/lib/rules/modules/creature-powers/schema";

export const BROODS: Record<string, PowerData> = {
  "Black pudding": { kind: "split", floor: 8 },
  "Charnel heap": { kind: "split", floor: 8 },
  Hydra: { kind: "brood", calls: "hydra head", count: "1d4", within: 1 },
  Wormhost: { kind: "brood", calls: "grave worm", count: "2d4", within: 1 },
  Wormlord: { kind: "brood", calls: "grave worm", count: "3d6", within: 2 },
};
