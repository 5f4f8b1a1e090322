import { z } from "zod";
import { CHEST_TRAPS, CHESTS } from "@/content/oangband/chests";
import type { CommandContext } from "@/lib/rules/engine/context";
import { ABILITIES, text } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { chance, die, pick, total } from "./dice";

export const DEEPEST = 127;

/** A trap or a chest, rolled as far as what it will do. `level` is a chest's trap level, or a trap's depth. */
export const hazardSchema = z.strictObject({
  kind: z.enum(["trap", "chest"]),
  depth: z.int().min(1).max(DEEPEST),
  level: z.int().min(0).max(DEEPEST),
  traps: z.array(text(40)).max(5),
  large: z.literal(true).optional(),
  unlocked: z.literal(true).optional(),
});
export type Hazard = z.infer<typeof hazardSchema>;

declare module "@/lib/rules/engine/commands" {
  interface Encounter {
    hazards?: Hazard[];
  }
}

export const ELEMENTS = ["fire", "cold", "lightning", "acid"] as const;
const CHANGES = [
  { upTo: 15, name: "drain wands" },
  { upTo: 35, name: "forgetting" },
  { upTo: 50, name: "alter reality" },
  { upTo: 75, name: "remould" },
  { upTo: 90, name: "time ball" },
  { upTo: 100, name: "software bugs" },
];

const LARGE_DEPTHS = Object.entries(CHESTS).flatMap(([name, depth]) => (name.startsWith("Large") ? depth : []));

type Roller = Pick<CommandContext, "dice">;

function nastiness(play: Roller, depth: number): number {
  return die(play, depth, "nastiness") + (chance(play, 1, 5, "extra nastiness") ? 10 : 0);
}

function pit(play: Roller, depth: number): string {
  const nasty =
    die(play, depth, "nastiness") +
    (chance(play, 1, 20, "much more nastiness") ? 20 : chance(play, 1, 5, "extra nastiness") ? 10 : 0);
  if (nasty > 80 && chance(play, 2, 3, "daggers"))
    return chance(play, 1, 6, "morgul blades") ? "morgul pit" : "pit of daggers";
  if (nasty > 55 && chance(play, 2, 3, "poison")) return "poisoned spiked pit";
  return nasty > 30 && chance(play, 2, 3, "spikes") ? "spiked pit" : "pit";
}

function alteration(play: Roller, depth: number): string {
  const nasty = nastiness(play, depth);
  if (nasty > 60 && chance(play, 1, 12, "destruction")) return "destruction";
  if (nasty > 20 && chance(play, 1, 4, "an earthquake")) return "earthquake";
  return nasty >= 5 && chance(play, 1, 2, "a rock") ? "falling rock" : "falling rubble";
}

/** Each with the shallowest level at which it is found. */
const KINDS: [from: number, variant: (play: Roller, depth: number) => string][] = [
  [2, () => "trap door"],
  [2, pit],
  [
    8,
    (play, depth) => {
      const ability = pick(play, ABILITIES, "which stat");
      return `${die(play, depth, "nastiness") > 50 && chance(play, 1, 3, "a strong dart") ? "strong " : ""}${ability} dart`;
    },
  ],
  [
    5,
    (play, depth) =>
      `${nastiness(play, depth) >= 50 && chance(play, 1, 2, "a great spot") ? "great " : ""}${pick(play, ELEMENTS, "which element")} spot`,
  ],
  [1, (play) => `${pick(play, ["blinding", "confusing", "poison", "sleep"], "which gas")} gas`],
  [
    3,
    (play, depth) =>
      depth >= 8 && chance(play, 1, 5, "thieves")
        ? "den of thieves"
        : chance(play, 1, 8, "a unique")
          ? "great summoning rune"
          : "summoning rune",
  ],
  [20, alteration],
  [60, (play) => rowFor(CHANGES, die(play, 100, "which change")).name],
  [1, () => "teleportation"],
  [4, (play) => `${pick(play, ["shot", "arrow", "bolt"], "which missile")} hole`],
];

/** The bottom of the dungeon has no trap doors. */
export function rollTrap(play: Roller, depth: number): Hazard {
  const [, variant] = pick(
    play,
    KINDS.filter(([from], index) => from <= depth && (index > 0 || depth < DEEPEST)),
    "which trap",
  );
  return { kind: "trap", depth, level: depth, traps: [variant(play, depth)] };
}

/** It is large at the depth of one of the game's large chests, unless that is said. */
export function rollChest(play: Roller, depth: number, large = LARGE_DEPTHS.includes(depth)): Hazard {
  const rolled = depth + 20 - total(play, "4d9", "the chest's trap");
  const level = Math.max(5, Math.min(99, rolled > depth ? depth + die(play, 4, "the chest's trap") : rolled));
  return {
    kind: "chest",
    depth,
    level,
    traps: CHEST_TRAPS[level]!.split(", ").filter(Boolean),
    ...(large && { large }),
  };
}

export function rollHazard(play: Roller, kind: Hazard["kind"], depth: number): Hazard {
  return (kind === "trap" ? rollTrap : rollChest)(play, depth);
}
