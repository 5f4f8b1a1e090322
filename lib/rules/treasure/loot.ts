import { z } from "zod";
import { MAX_COINS, text } from "../schemas";

/** `value` is in gp, and null for what has no price. */
const item = z.object({ name: text(200), value: z.int().nullable() });
export type Item = z.infer<typeof item>;

const hoard = z.object({
  coins: z.int().min(0).max(MAX_COINS),
  gems: z.array(item),
  extraordinary: z.array(item),
  magic: z.array(item),
});
export type Hoard = z.infer<typeof hoard>;

export const rolledAheadSchema = hoard.extend({ type: z.int().min(1).max(9) });
export type RolledAhead = z.infer<typeof rolledAheadSchema>;
export const stashSchema = z.object({
  coins: z.int(),
  items: z.array(item.extend({ id: z.string() })),
  /** Found, and not yet shown to the players. */
  hoards: z.array(rolledAheadSchema.extend({ id: z.string() })),
});
export type Stash = z.infer<typeof stashSchema>;

export function itemsOf({ gems, extraordinary, magic }: Hoard): Item[] {
  return [...gems, ...extraordinary, ...magic];
}

export function isEmpty(found: Hoard): boolean {
  return found.coins === 0 && itemsOf(found).length === 0;
}
