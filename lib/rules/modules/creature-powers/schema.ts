import { z } from "zod";
import { DEGREED } from "@/content/powers/conditions";
import { keysOf } from "@/lib/json";
import { bonus, dice, MAX_HP, name, statBlock, text } from "@/lib/rules/engine/schemas";

export const DRAINS = { "drain con": "con", "drain wis": "wis" } as const;
export const RIDERS = [...keysOf(DEGREED), ...keysOf(DRAINS)];
export const LEAVINGS = ["", "fire", "reek", "slick", "gust", "wave"] as const;

const percentage = z.int().min(1).max(100);
const cells = z.int().min(1).max(99);
const seconds = z.number().min(0).max(86_400);
const type = text(40).toLowerCase().default("");
const amount = dice.refine(Boolean, "Give a number or dice.");

/** Something that a power may add to its damage. */
export const rider = z.object({
  what: z.enum(RIDERS),
  chance: percentage.default(100),
  degrees: z.int().min(1).max(10).default(1),
  /** The number that Warlock's 2d12 must reach to resist it. */
  check: z.int().min(2).max(24).nullable().default(null),
});

export type Rider = z.infer<typeof rider>;
const riders = z.array(rider).max(5).default([]);

/** "goblin (40%), warg (60%)" draws by those weights. With none given, the odds are equal. */
export function callsIn(said: string): { name: string; weight: number }[] {
  return said.split(",").flatMap((part) => {
    const [ending = "", weight = "1"] = /\((\d{1,3})%?\)$/.exec(part.trim()) ?? [];
    const name = part
      .trim()
      .slice(0, -ending.length || undefined)
      .trim();
    return name && Number(weight) > 0 ? { name: name.slice(0, 72), weight: Number(weight) } : [];
  });
}

const calls = text(2000).refine((said) => callsIn(said).length > 0, "Name a creature, or several with commas between.");
const leaves = z.enum(LEAVINGS).default("");

export const powerSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("summon"),
    calls,
    count: amount.default("1"),
    seconds: seconds.default(30),
    mana: z.int().min(0).max(999).default(0),
    /** All the mana that it has. Null is enough for three summonings. */
    pool: z.int().min(0).max(9999).nullable().default(null),
    reach: cells.default(8),
    within: cells.default(2),
    most: z.int().min(1).max(99).default(4),
  }),
  z.object({
    kind: z.literal("gaze"),
    reach: cells.default(5),
    chance: percentage.default(100),
    /** A forced gaze makes its foes avert their eyes, and this is its chance against those who do. */
    averted: percentage.nullable().default(null),
    riders,
    seconds: seconds.default(12),
  }),
  z.object({
    kind: z.literal("breath"),
    element: text(40).default(""),
    damage: amount,
    type,
    cone: cells.default(6),
    riders,
    seconds: seconds.default(36),
  }),
  z.object({
    kind: z.literal("throw"),
    missile: name.default("stone"),
    damage: amount,
    type,
    orType: type,
    bonus: bonus.default(0),
    range: cells.default(6),
    seconds: seconds.default(6),
    riders,
  }),
  z.object({
    kind: z.literal("flask"),
    missile: name.default("flask"),
    damage: dice.default(""),
    type,
    radius: cells.default(1),
    leaves,
    range: cells.default(6),
    seconds: seconds.default(6),
  }),
  z.object({
    kind: z.literal("burst"),
    vortex: z.boolean().default(false),
    damage: amount,
    type,
    radius: cells.default(1),
    riders,
    leaves,
  }),
  z.object({ kind: z.literal("split"), floor: z.int().min(1).max(MAX_HP).default(8) }),
  z.object({ kind: z.literal("brood"), calls, count: amount.default("1d4"), within: cells.default(1) }),
  z.object({ kind: z.literal("touch"), riders }),
]);
export type Power = z.infer<typeof powerSchema>;
export type PowerData = z.input<typeof powerSchema>;
export type PowerKind = Power["kind"];
export type PowerOf<Kind extends PowerKind> = Extract<Power, { kind: Kind }>;

/** In the order in which a creature prefers them. */
export const POWER_KINDS = powerSchema.options.map(({ shape }) => shape.kind.value);

const powers = z
  .array(powerSchema)
  .default([])
  .superRefine((all, context) => {
    const index = all.findIndex(({ kind }, place) => all.findIndex((other) => other.kind === kind) !== place);
    if (index >= 0)
      context.addIssue({ code: "custom", path: [index, "kind"], message: "A creature has one power of each kind." });
  });

/** What every character-scale ruleset's stat block begins with. */
export const creatureBlock = statBlock.extend({ powers });
export type Powered = z.infer<typeof creatureBlock>;
